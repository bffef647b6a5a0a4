/** An encounter table as it would be printed, with its odds and the marks of its last reshuffle. */

import { h } from "../ui/dom.js";
import { bar, ruled, unseen } from "../ui/parts.js";
import { appearing, listed, range } from "../ui/words.js";

/** @import { Entry, Place, Succession, Table } from "../shapes.js" */
/** @import { Child } from "../ui/dom.js" */

const REASONS = { predator: "lost its prey", competitor: "lost a competitor", prey: "lost a predator" };

/**
 * @param {Table} table
 * @param {{settled?: Succession[], control?: (entry: Entry) => Child}} [extras]
 */
export function rows(table, { settled = [], control } = {}) {
  const commonest = Math.max(...table.entries.map(({ odds }) => odds));
  const keys = occupantKeys(table.entries);
  const lines = table.entries.map((entry, index) => {
    const marks = movement(entry, settled);
    return h(
      "tr",
      { "data-role": entry.role, "data-stirred": marks.length > 0 },
      h("th", { scope: "row" }, range(entry)),
      h("td", h("div", { "data-slides": true, "data-key": keys[index] }, occupant(entry, marks))),
      h("td", bar(entry.odds, { full: commonest })),
      h("td", isAlive(entry) && bar(entry.extinction_odds, { kind: "dire" })),
      control && h("td", control(entry)),
    );
  });
  const headings = [table.dice, "Encounter", "Met", "Dies out if fought"];
  return ruled("encounters", control ? [...headings, unseen("Actions")] : headings, lines);
}

/** @param {Pick<Place, "role">} place */
export function isAlive({ role }) {
  return role === "prey" || role === "predator";
}

/**
 * What to follow each occupant by as it moves, given that a species may hold several rows.
 * @param {Place[]} places
 */
export function occupantKeys(places) {
  const seen = new Map();
  return places.map(({ name }) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${seen.get(name)} ${name}`;
  });
}

/**
 * @param {Entry} entry
 * @param {Child} marks
 */
function occupant(entry, marks) {
  if (entry.role === "vacant") return [h("em", "Vacant"), h("span.aside", vacancy(entry))];
  const tags = [entry.singular && "the only one", entry.protected && "protected"];
  return [
    h("span.creature", entry.number && h("span.appearing", `${entry.number} `), h("span.name", entry.name)),
    entry.companions.length > 0 && ` with ${listed(entry.companions.map(appearing))}`,
    " ",
    h(
      "span.marks",
      h("span.role", entry.role),
      tags.map((tag) => tag && h("span.tag", tag)),
      entry.defenses.map((defense) => h("span.tag.dire", defense)),
      marks,
    ),
    entry.text && h("span.aside", entry.text),
  ];
}

/** @param {Entry} entry */
function vacancy({ niche }) {
  if (!niche) return "Nothing lives here.";
  return `Once ${niche.former}.${niche.reshuffled ? "" : " The reshuffle waits for the next town trip."}`;
}

/**
 * @param {Entry} entry
 * @param {Succession[]} settled
 */
function movement({ name, low, role }, settled) {
  const arrived = settled.some(({ newcomer }) => newcomer?.name === name && newcomer.low === low);
  if (arrived) return [h("span.moved", "newly arrived")];
  const moves = settled.flatMap((one) => one.moves);
  const own = moves.filter((move) => move.name === name);
  const displaced = !own.length && role !== "vacant" && moves.some(({ from }) => from === low);
  if (displaced) return [h("span.moved", "pushed aside")];
  return own.map(({ from, to, reason }) =>
    h("span.moved", `${to < from ? "↑" : "↓"} from ${from}, ${REASONS[reason]}`),
  );
}
