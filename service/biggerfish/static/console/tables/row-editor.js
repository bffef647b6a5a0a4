/** The rows of a table being edited, each with what the service makes of it. */

import { button } from "../ui/buttons.js";
import { fill, h, repaint } from "../ui/dom.js";
import { among, choice, number, text } from "../ui/fields.js";
import { listed, percent, range, shortened } from "../ui/words.js";
import { editHabits } from "./habits.js";
import { isAlive } from "./rows.js";

/** @import { Entry, Row } from "../shapes.js" */

const ROLES = among(["prey", "predator", "event", "rivals", "vacant"], "Guess");

export class RowEditor {
  #rows;
  #list = h("div.row-editor");
  /** @type {Map<number, Entry>} */
  #checked = new Map();
  /** @type {Map<Row, HTMLElement>} */
  #notes = new Map();

  /**
   * @param {Row[]} rows Edited in place.
   * @param {Entry[]} checked
   */
  constructor(rows, checked) {
    this.#rows = rows;
    this.element = h(
      "div.stack",
      this.#list,
      h(
        "div.buttons",
        button("Add a row", () => this.#add(), { class: "small" }),
      ),
    );
    this.#draw();
    this.annotate(checked);
  }

  /** @param {Entry[]} checked Empty while the service cannot make sense of the draft. */
  annotate(checked) {
    this.#checked = new Map(checked.map((entry) => [entry.low, entry]));
    for (const [row, note] of this.#notes) {
      const entry = this.#checked.get(row.low);
      if (entry) fill(note, reading(entry));
      note.classList.toggle("stale", !entry);
    }
  }

  #draw() {
    const notes = this.#rows.map(
      (row) => /** @type {const} */ ([row, this.#notes.get(row) ?? h("p.understood")]),
    );
    this.#notes = new Map(notes);
    repaint(
      this.#list,
      notes.map(([row, note], index) => this.#line(row, index, note)),
    );
  }

  #changed() {
    this.#draw();
    this.#list.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * @param {Row} row
   * @param {number} index
   * @param {HTMLElement} note
   */
  #line(row, index, note) {
    const name = (/** @type {string} */ field) => `entries/${index}/${field}`;
    const who = row.name ?? `row ${range(row)}`;
    const role = choice("Role", row, "role", ROLES, { name: name("role") });
    let formerly = row.name;

    const onchange = () => {
      this.#rename(row, formerly);
      formerly = row.name;
      /** @type {HTMLSelectElement} */ (role.querySelector("select")).value = row.role ?? "";
    };

    return h(
      "div.row",
      { role: "group", "aria-label": `Row ${range(row)}` },
      number("From", row, "low", { name: name("low"), required: true }),
      number("To", row, "high", { name: name("high"), required: true }),
      text("Number", row, "number", { name: name("number") }),
      text("Creature", row, "name", { name: name("name"), placeholder: "Vacant", onchange }),
      role,
      h(
        "div.buttons",
        button("Habits", () => this.#habits(row), { class: "small", "aria-label": `Habits of ${who}` }),
        button("↑", () => this.#swap(index, -1), {
          class: "quiet",
          "aria-label": `Move ${who} up`,
          disabled: index === 0,
        }),
        button("↓", () => this.#swap(index, 1), {
          class: "quiet",
          "aria-label": `Move ${who} down`,
          disabled: index === this.#rows.length - 1,
        }),
        button("×", () => this.#remove(index), { class: "quiet", "aria-label": `Remove ${who}` }),
      ),
      note,
    );
  }

  /**
   * What was guessed from the old name is guessed again, and others' lists follow the new one.
   * @param {Row} row
   * @param {Row["name"]} formerly
   */
  #rename(row, formerly) {
    const { name } = row;
    for (const field of row.inferred ?? []) if (field !== "number") row[field] = null;
    if (!name || !formerly) row.role = name ? null : "vacant";
    if (!name || this.#rows.some((other) => other.name === formerly)) return;
    for (const other of this.#rows) {
      other.preys_on &&= other.preys_on.map((one) => (one === formerly ? name : one));
      other.competes_with &&= other.competes_with.map((one) => (one === formerly ? name : one));
    }
  }

  /** @param {Row} row */
  async #habits(row) {
    const others = this.#rows.flatMap(({ name }) => (name && name !== row.name ? name : []));
    if (await editHabits(row, this.#checked.get(row.low), others)) this.#changed();
  }

  /**
   * The occupants change places, and the ranges stay.
   * @param {number} index
   * @param {1 | -1} direction
   */
  #swap(index, direction) {
    const [one, other] = [this.#rows[index], this.#rows[index + direction]];
    [one.low, one.high, other.low, other.high] = [other.low, other.high, one.low, one.high];
    [this.#rows[index], this.#rows[index + direction]] = [other, one];
    this.#changed();
  }

  #add() {
    const low = (this.#rows.at(-1)?.high ?? 0) + 1;
    this.#rows.push({ low, high: low, name: null });
    this.#changed();
    this.#list.lastElementChild?.querySelector("input")?.focus();
  }

  /** @param {number} index */
  #remove(index) {
    this.#rows.splice(index, 1);
    this.#changed();
    (this.#list.children[index] ?? this.#list.lastElementChild)?.querySelector("input")?.focus();
  }
}

/** @param {Entry} entry */
function reading(entry) {
  /** @type {[Entry["inferred"][number] | null, string | false][]} */
  const claims = [
    ["number", entry.inferred.includes("number") && `${entry.number} appear`],
    ["role", entry.inferred.includes("role") && entry.role],
    ["singular", entry.singular && "the only one"],
    ["preys_on", entry.preys_on.length > 0 && `eats ${listed(entry.preys_on)}`],
    ["competes_with", entry.competes_with.length > 0 && `competes with ${listed(entry.competes_with)}`],
    [null, Boolean(entry.text) && `reads “${shortened(String(entry.text), 60)}”`],
    [null, entry.protected && "protected"],
    [null, entry.defenses.length > 0 && `on guard: ${listed(entry.defenses)}`],
  ];
  const said = (/** @type {boolean} */ guessed) =>
    claims
      .flatMap(([field, claim]) =>
        claim && entry.inferred.some((one) => one === field) === guessed ? claim : [],
      )
      .join("; ");
  return [
    h(
      "strong",
      `Met ${percent(entry.odds)}`,
      isAlive(entry) && `, dies out ${percent(entry.extinction_odds)}`,
    ),
    said(false) && ` · ${said(false)}`,
    said(true) && [" · ", h("em", `Guessed: ${said(true)}`)],
  ];
}
