/** The form for a whole table, whether just read or long in play. */

import { confirmDeletion } from "../campaign/deleting.js";
import { Edit } from "../campaign/edit.js";
import { path } from "../service/campaign.js";
import { explained, faults } from "../service/refusals.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { abreast, among, choice, several, strings, text } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { cautions, section, titled } from "../ui/parts.js";
import { leaveFor } from "../ui/unsaved.js";
import { merger } from "./merging.js";
import { RowEditor } from "./row-editor.js";

/** @import { DraftTable, Named, Table } from "../shapes.js" */
/** @import { Purpose } from "../ui/form.js" */
/** @import { Page } from "../ui/page.js" */

const HABITATS = "forest grassland hills mountains swamp desert arctic jungle water dungeon town".split(" ");

/**
 * @param {Page} page
 * @param {string} id
 */
export async function editTablePage({ campaign }, id) {
  const route = path("tables", id);
  /** @type {[Edit<Table>, Table[]]} */
  const [edit, tables] = await Promise.all([Edit.begin(campaign, route), campaign.tables()]);
  const { draft, original } = edit;
  const merge = merger(original, draft);
  const back = campaign.href("tables", id);

  async function run() {
    if (await edit.replace(merge)) leaveFor(back);
  }

  const remove = () =>
    confirmDeletion(campaign, route, original.name, () => leaveFor(campaign.href("tables")));
  const others = tables.filter((table) => table.id !== id);
  const check = () => campaign.preview("PUT", route, { body: draft });
  return [
    titled(`Edit ${original.name}`, "Nothing changes until you save", button("Delete", remove)),
    tableForm(
      { draft, checked: original, others, check },
      { submit: "Save the table", run, beside: h("a.button", { href: back }, "Cancel") },
    ),
  ];
}

/**
 * @param {object} subject
 * @param {DraftTable} subject.draft
 * @param {Table} subject.checked The draft, as the service last understood it.
 * @param {() => Promise<Table>} subject.check Asks the service again, for fresh odds, guesses and warnings.
 * @param {Named[]} subject.others The campaign's other tables.
 * @param {Purpose} purpose
 */
export function tableForm({ draft, checked, check, others }, purpose) {
  const warnings = h("div", { role: "status" }, cautions(checked.warnings));
  const rows = new RowEditor(draft.entries, checked.entries);
  let checks = 0;

  async function recheck() {
    if (!element.checkValidity()) return;
    const turn = ++checks;
    const table = await check().catch((error) => ({
      entries: [],
      warnings: [faults(error)[0]?.detail ?? explained(error)],
    }));
    if (turn !== checks) return;
    rows.annotate(table.entries);
    fill(warnings, cautions(table.warnings));
  }

  const element = form(
    { ...purpose, guarded: true },
    abreast(
      text("Name", draft, "name", { required: true }),
      text("Dice", draft, "dice", { required: true }),
      text("Extinction die", draft, "extinction_die", { hint: "A bigger die is gentler." }),
      choice("Habitat", draft, "habitat", among(HABITATS, "Guess"), {
        hint: "Newcomers are drawn to suit it.",
      }),
    ),
    section(
      "Rows",
      h("p.hint", "Common creatures belong on low numbers, and rare ones on high."),
      rows.element,
      warnings,
    ),
    section("When a species dies out", h("div.columns", succession(draft, others))),
  );
  element.classList.add("long", "roomy");
  element.addEventListener("change", recheck);
  return element;
}

/**
 * @param {DraftTable} draft
 * @param {Named[]} others
 */
function succession({ candidates, neighbours, extinct }, others) {
  return [
    several(
      {
        legend: "Candidates",
        hint: "Newcomers of your own, who move in first and in this order.",
        add: "Add a candidate",
        ordered: true,
      },
      candidates,
      () => ({ name: "", role: /** @type {const} */ ("predator") }),
      (candidate) => [
        text("Candidate", candidate, "name", { required: true }),
        text("Number", candidate, "number", { placeholder: "Guess", size: 5 }),
        choice("Role", candidate, "role", among(["prey", "predator"], "Guess")),
      ],
    ),
    others.length > 0
      ? several(
          {
            legend: "Neighbours",
            hint: "With no candidate left, newcomers wander in from these tables.",
            add: "Add a neighbour",
          },
          neighbours,
          () => (others.find(({ id }) => !neighbours.includes(id)) ?? others[0]).id,
          (_, index) => choice("Table", neighbours, index, among(others)),
        )
      : h(
          "fieldset",
          h("legend", "Neighbours"),
          h(
            "p.hint",
            "Add a second table, and newcomers can wander in from it. Until then the bestiary supplies them.",
          ),
        ),
    extinct.length > 0 &&
      strings({ legend: "Died out", hint: "These are never picked again.", add: "Add a name" }, extinct),
  ];
}
