/** The page that a referee runs an encounter table from. */

import { news, successions } from "../campaign/news.js";
import { path } from "../service/campaign.js";
import { action, button } from "../ui/buttons.js";
import { tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/fields.js";
import { save } from "../ui/files.js";
import { form } from "../ui/form.js";
import { cautions, facts, nothingYet, section, shelf, titled, turnToNews } from "../ui/parts.js";
import { listed } from "../ui/words.js";
import { foodWeb } from "./food-web.js";
import { historyChart } from "./history.js";
import { newTablePage } from "./importing.js";
import { reportKill } from "./kill.js";
import { chooseNewcomer } from "./newcomer.js";
import { isAlive, rows } from "./rows.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Entry, JournalEvent, Table } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const FORMATS = {
  markdown: "Markdown, for your notes",
  csv: "CSV, for a spreadsheet",
  foundry: "Foundry 13 and later",
  "foundry-v12": "Foundry 12",
  roll20: "Roll20, for the TableExport script",
};

/** @param {Page} page */
export async function someTablePage(page) {
  const { campaign } = page;
  const id =
    (await campaign.sheet()).current_table ?? (await campaign.api.get("/tables", { limit: 1 })).items[0]?.id;
  if (id) return tablePage(page, id);
  if (campaign.key.role !== "reader") return newTablePage(page);
  return [titled("Tables", ""), nothingYet("There are none yet. The campaign’s referee can add one.")];
}

/**
 * @param {Page} page
 * @param {string} id
 */
export async function tablePage(page, id) {
  const { campaign } = page;
  const [table, tables, standings, latest] = await Promise.all([
    page.watch(() => campaign.table(id)),
    page.watch(async () => (await campaign.tables()).map(({ id, name }) => ({ id, name }))),
    page.watch(() => campaign.api.list(path("tables", id, "history"), { limit: 1000 })),
    news(
      page,
      (event) => concerns(id, event),
      "Roll an encounter, or press Kill beside whatever the party has slain. What comes of it is told here.",
    ),
  ]);
  const adder = h("a.writes", { href: campaign.href("new-table") }, "+ Add a table");
  return [
    tables.show((all) => shelf("Tables", all, id, (other) => campaign.href("tables", other), adder)),
    table.show((now) => title(campaign, now)),
    h(
      "div.spread",
      h("div.margin.stack", encounterForm(campaign, id), latest),
      table.show((now) => body(campaign, now), h("div.stack")),
    ),
    h(
      "div.plates",
      section("Who stood where", standings.show(historyChart)),
      section("The food web", table.show(foodWeb)),
    ),
  ];
}

/**
 * @param {string} id
 * @param {JournalEvent} event
 */
function concerns(id, { kind, data }) {
  if (kind === "town_trip") return successions(data).some(({ table }) => table === id);
  return kind === "undo"
    ? data.tables.includes(id)
    : ["kill", "arrival", "encounter"].includes(kind) && data.table === id;
}

/**
 * @param {Campaign} campaign
 * @param {Table} table
 */
function title(campaign, table) {
  const habitat = table.habitat ? ` · ${table.habitat}` : "";
  return titled(
    table.name,
    `Encounters on ${table.dice} · extinction on ${table.extinction_die}${habitat}`,
    h("a.button.writes", { href: campaign.href("tables", table.id, "edit") }, "Edit"),
    button("Export", () => offerExports(campaign, table)),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Table} table
 */
function body(campaign, table) {
  const lastChange = campaign.journal.recent.find(({ event }) => event === table.revision);
  const settled = successions(lastChange?.data ?? {}).filter((one) => one.table === table.id);
  return [
    rows(table, { settled, control: (entry) => control(campaign, table, entry) }),
    facts({
      "Died out": listed(table.extinct),
      Candidates: listed(table.candidates.map(({ name }) => String(name))),
    }),
    cautions(table.warnings),
    h(
      "div.buttons",
      action("Killed something else", () => reportKill(campaign, { table: table.id, creature: "" }, table), {
        class: "small",
      }),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Table} table
 * @param {Entry} entry
 */
function control(campaign, table, entry) {
  if (entry.role === "vacant") {
    const fill = () => chooseNewcomer(campaign, { table: table.id, at: entry.low });
    return action("Fill", fill, { class: "small", "aria-label": `Fill the vacancy at ${entry.low}` });
  }
  const kill = () => reportKill(campaign, { table: table.id, creature: String(entry.name) }, table);
  return isAlive(entry) && action("Kill", kill, { class: "small", "aria-label": `Kill ${entry.name}` });
}

/**
 * @param {Campaign} campaign
 * @param {string} table
 */
function encounterForm(campaign, table) {
  const body = { table, roll: null };

  async function run() {
    await campaign.act("/encounters", body);
    body.roll = null;
    element.reset();
    turnToNews();
  }

  const element = form(
    { submit: "Roll an encounter", run },
    number("Your own roll", body, "roll", { placeholder: "Roll for me" }),
  );
  element.classList.add("one-line", "writes");
  return element;
}

/**
 * @param {Campaign} campaign
 * @param {Table} table
 */
function offerExports(campaign, table) {
  const downloads = Object.entries(FORMATS).map(([format, label]) =>
    button(label, () =>
      campaign.api.download(path("tables", table.id, "export"), { query: { format } }).then(save),
    ),
  );
  return tell(
    `Export ${table.name}`,
    h("p", "A file of the table as it stands now."),
    h("div.choices", downloads),
  );
}
