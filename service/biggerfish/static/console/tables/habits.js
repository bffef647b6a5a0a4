/** One row's place in the food web, and whatever else does not fit on its line. */

import { changes } from "../campaign/edit.js";
import { formDialog } from "../ui/dialog.js";
import { passage, several, strings, text, tick } from "../ui/fields.js";

/** @import { Entry, Row } from "../shapes.js" */

/**
 * Only what is changed here is written to the row, so a guess that is left alone stays a guess.
 * @param {Row} row
 * @param {Entry | undefined} checked What the service guessed for it.
 * @param {string[]} suggestions The other names on the table.
 */
export function editHabits(row, checked, suggestions) {
  const before = {
    preys_on: row.preys_on ?? checked?.preys_on ?? [],
    competes_with: row.competes_with ?? checked?.competes_with ?? [],
    singular: row.singular ?? checked?.singular ?? false,
    protected: row.protected ?? false,
    defenses: row.defenses ?? [],
    aliases: row.aliases ?? [],
    companions: row.companions ?? [],
    text: row.text ?? null,
  };
  const habits = structuredClone(before);
  const ranked = { ordered: true, suggestions };

  function run() {
    const edits = changes(before, habits);
    Object.assign(row, edits, { inferred: (row.inferred ?? []).filter((field) => !(field in edits)) });
  }

  return formDialog(
    { title: `Habits of ${row.name ?? "this row"}`, submit: "Done", run, guarded: true },
    strings({ legend: "Eats", hint: "Most often first.", add: "Add prey", ...ranked }, habits.preys_on),
    strings(
      { legend: "Competes with", hint: "Its main competitor first.", add: "Add a competitor", ...ranked },
      habits.competes_with,
    ),
    tick("It is the only one", habits, "singular", {
      hint: "Its death needs no roll, and moves nobody else.",
    }),
    tick("Protected", habits, "protected", { hint: "It turns defensive where it would die out." }),
    strings({ legend: "Defences", hint: "Told whenever it is met.", add: "Add a defence" }, habits.defenses),
    strings(
      { legend: "Other names", hint: "What its tokens are called in Foundry or Roll20.", add: "Add a name" },
      habits.aliases,
    ),
    several(
      { legend: "Companions", add: "Add companions" },
      habits.companions,
      () => ({ name: "", number: "1" }),
      (companion) => [
        text("Number", companion, "number", { required: true, size: 5 }),
        text("Companion", companion, "name", { required: true }),
      ],
    ),
    passage("The row as written", habits, "text"),
  );
}
