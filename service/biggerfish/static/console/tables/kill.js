/** Reporting a kill: from a row, from a room, or from the link that a Roll20 macro whispers. */

import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, among, choice, number, text, tick } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { folded, titled, turnToNews } from "../ui/parts.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Kill, Table } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

/**
 * @typedef {object} Report
 * @property {string} creature
 * @property {number | null} [count]
 * @property {string | null} [table]
 * @property {string} [dungeon]
 * @property {string} [room]
 * @property {boolean} [looted]
 * @property {number | null} [roll]
 * @property {string | null} [defense]
 * @property {string | null} [replacement] A name.
 */

/** The journal keeps no die for a name that it did not know. @type {Map<string, Report>} */
const sent = new Map();

/**
 * Everything may be left as it is, so a kill takes two taps.
 * @param {Campaign} campaign
 * @param {Report} report What is already known.
 * @param {Table} [table]
 */
export async function reportKill(campaign, report, table) {
  const title = report.creature ? `The party killed ${report.creature}` : "The party killed something";
  const reported = await formDialog(
    { title, submit: "Report the kill", run: () => send(campaign, report) },
    !report.creature && creatureField(report, table ? [table] : []),
    particulars(report, table?.extinction_die),
  );
  if (reported) turnToNews();
}

/**
 * The same kill again, under the name that was meant.
 * @param {Campaign} campaign
 * @param {Kill & {event: number}} kill
 * @param {string} creature
 */
export function correctKill(campaign, { event, table, count, dungeon, room }, creature) {
  const place = { table, dungeon: dungeon ?? undefined, room: room ?? undefined };
  return reportKill(campaign, { ...place, count, ...sent.get(`${campaign.id} ${event}`), creature });
}

/**
 * Opening this changes nothing, since chat programs fetch links by themselves.
 * @param {Page} page
 * @param {Report} report
 */
export async function killPage({ campaign }, report) {
  const [sheet, tables] = await Promise.all([campaign.sheet(), campaign.tables()]);
  report.table = sheet.current_table ?? tables[0]?.id;

  async function run() {
    const { table } = await send(campaign, report);
    location.replace(campaign.href("tables", table));
  }

  return h(
    "div.narrow.stack",
    titled("Report a kill", "Nothing happens until you press the button"),
    form(
      { submit: "Report the kill", run },
      creatureField(report, tables),
      tables.length > 1 && choice("Table", report, "table", among(tables)),
      particulars(report),
    ),
  );
}

/**
 * @param {Report} report
 * @param {Table[]} tables
 */
function creatureField(report, tables) {
  const suggestions = tables.flatMap(({ entries }) => entries.flatMap(({ name }) => name ?? []));
  return text("Creature", report, "creature", { required: true, suggestions });
}

/**
 * @param {Report} report
 * @param {string} [die]
 */
function particulars(report, die) {
  if (report.room) report.looted ??= true;
  return [
    abreast(
      number("How many", report, "count", {
        min: 1,
        placeholder: report.room && report.creature ? "All" : "1",
      }),
      number(`Your own ${die ?? "roll"}`, report, "roll", { placeholder: "Roll for me" }),
    ),
    h("p.hint", "One extinction roll covers the whole fight, however many died."),
    report.room && tick("The party takes the open treasure once the room is clear", report, "looted"),
    folded(
      "Decide what follows",
      text("If they turn defensive, they are", report, "defense", { placeholder: "Chosen for you" }),
      text("If they are wiped out, the newcomer is", report, "replacement", {
        placeholder: "Chosen for you",
      }),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Report} report
 */
async function send(campaign, report) {
  const replacement = report.replacement ? { name: report.replacement } : null;
  const kill = await campaign.act("/kills", { ...report, replacement });
  sent.set(`${campaign.id} ${kill.event}`, report);
  return kill;
}
