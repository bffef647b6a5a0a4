/** Adding a table: paste or drop it, see what was read, correct it, save. */

import { LONG_WORK_MS } from "../service/campaign.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { abreast, text } from "../ui/fields.js";
import { pasteOrDrop } from "../ui/files.js";
import { form } from "../ui/form.js";
import { cautions, folded, titled } from "../ui/parts.js";
import { Steps } from "../ui/steps.js";
import { leaveFor, mayDiscard } from "../ui/unsaved.js";
import { counted } from "../ui/words.js";
import { tableForm } from "./editor.js";
import { rows } from "./rows.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Entry, Row, Table } from "../shapes.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Page } from "../ui/page.js" */
/** @typedef {{file: Blob | string, query: {name?: string, dice?: string, order?: string}}} Upload */
/** @typedef {{tables: Table[], warnings: string[]}} Reading */

// From "Endangered in Dungeons", Prismatic Wasteland.
const EXAMPLE = `Greenwood (2d6)
2. 2d6 White-tailed Deer
3. 2d6 Wild Turkey
4. 2d6 Feral Hogs
5. 2d6 Gray Wolves
6. 1d6 Mountain Elk
7. 1d6 Black Bears
8. 1d6 Gray Foxes
9. 1d4 Wood Bison
10. 1d4 Wolverines
11. 1 Owlbear
12. 1 Unicorn`;

/** @param {Page} page */
export async function newTablePage({ campaign }) {
  const others = await campaign.tables();
  /** @type {Upload} */
  const upload = { file: "", query: {} };

  /** @param {"written" | "rarity"} order */
  async function read(order) {
    upload.query.order = order;
    /** @type {Reading} */
    const reading = await campaign.preview("POST", "/table-imports", upload);
    const reorder =
      order === "written"
        ? button("Sort by rarity", () => mayDiscard(steps.element) && read("rarity"))
        : button("Keep my order", () => mayDiscard(steps.element) && read("written"));
    const buttons = [button("Back", () => mayDiscard(steps.element) && steps.back()), reorder];
    steps.next(
      reading.tables.length === 1
        ? reviewOne(campaign, reading, others, buttons)
        : reviewSeveral(campaign, reading, upload, buttons),
    );
  }

  const steps = new Steps(
    titled(
      others.length ? "Add a table" : "Your first table",
      "Bring one you already use. It needs no notes on who eats whom.",
    ),
    form(
      { submit: "Read it", run: () => read("written") },
      pasteOrDrop(upload, {
        label: "Paste an encounter table, or drop its file here",
        hint: "Text from a PDF or a blog, Markdown, a spreadsheet, or a Foundry or Roll20 export. You see what was read before anything is saved.",
        example: EXAMPLE,
      }),
      abreast(
        text("Name", upload.query, "name", { placeholder: "As written" }),
        text("Dice", upload.query, "dice", { placeholder: "As written" }),
      ),
    ),
  );
  return steps.element;
}

/**
 * @param {Campaign} campaign
 * @param {Reading} reading
 * @param {Table[]} others
 * @param {Child} buttons
 */
function reviewOne(campaign, { tables: [table], warnings }, others, buttons) {
  // The id is made again from the name, which may yet be corrected.
  const draft = { ...structuredClone(table), id: undefined, entries: table.entries.map(unguessed) };

  async function run() {
    const { id } = await campaign.act("/tables", draft);
    leaveFor(campaign.href("tables", id));
  }

  const check = () => campaign.preview("POST", "/tables", { body: draft });
  return [
    titled(
      "Is this right?",
      "Correct anything that was misread. Guesses are marked, and are fine to leave.",
      buttons,
    ),
    cautions(warnings),
    tableForm({ draft, checked: table, others, check }, { submit: "Save the table", run }),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Reading} reading
 * @param {Upload} upload
 * @param {Child} buttons
 */
function reviewSeveral(campaign, { tables, warnings }, upload, buttons) {
  async function run() {
    const { data } = await campaign.write("POST", "/table-imports", { ...upload, timeout: LONG_WORK_MS });
    leaveFor(campaign.href("tables", data.tables[0].id));
  }

  const previews = tables.map((table) =>
    folded(`${table.name}, ${counted(table.entries.length, "row")}`, rows(table)),
  );
  return [
    titled(
      "Is this right?",
      `There are ${tables.length} tables here. Each can be edited once they are saved.`,
      buttons,
    ),
    cautions(warnings),
    form({ submit: `Save all ${tables.length}`, run }, h("div", previews)),
  ];
}

/**
 * Guesses that depend on the other rows are left open, so that they follow each correction.
 * @param {Entry} entry
 */
function unguessed(entry) {
  /** @type {Row} */
  const row = structuredClone(entry);
  for (const field of entry.inferred) if (field !== "role" && field !== "number") row[field] = null;
  return row;
}
