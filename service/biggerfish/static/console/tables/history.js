/** Who stood where over the campaign: a line for each creature, from its arrival to its end. */

import { h, svg } from "../ui/dom.js";
import { nothingYet } from "../ui/parts.js";
import { counted, day, range, shortened } from "../ui/words.js";
import { occupantKeys } from "./rows.js";

/** @import { Place, Standing } from "../shapes.js" */

/**
 * @typedef {object} Life
 * @property {Place} place
 * @property {number} first The column in which it appears.
 * @property {number[]} rows Its row in that column and each one after.
 * @property {number[]} roused The columns in which it took a defensive measure.
 */

const MOST_CHANGES = 200;
const [ROW, HEAD, NUMBERS, NAMES, BEND] = [30, 44, 44, 128, 56];
const [NARROWEST_COLUMN, USUAL_WIDTH] = [112, 300];
/** A creature that leaves in one of these was written out by the referee, and did not die. */
const EDITS = ["table_edited", "table_import", "arrival"];

/** @param {Standing[]} history */
export function historyChart(history) {
  const all = history.filter(({ kind, undone }) => !undone && kind !== "undo");
  if (all.length < 2)
    return nothingYet("Nobody has moved yet. Once a kill changes the table, its history is drawn here.");
  const standings = all.slice(-MOST_CHANGES - 1);
  const label = `Who stood where on the table, over ${counted(standings.length - 1, "change")}. The journal tells each in words.`;
  return h(
    "figure",
    h("div.scroll.from-the-end", { tabindex: 0, role: "img", "aria-label": label }, chart(standings)),
    h(
      "figcaption",
      "Heavy lines are predators, fine ones prey. †\u00a0died out, ●\u00a0arrived, ◇\u00a0turned defensive.",
      standings.length > 4 && " Scroll left for earlier days.",
      all.length > standings.length && ` These are the latest ${MOST_CHANGES} changes.`,
    ),
  );
}

/** @param {Standing[]} standings */
function chart(standings) {
  const step = Math.max(NARROWEST_COLUMN, USUAL_WIDTH / (standings.length - 1));
  const x = (/** @type {number} */ column) => NAMES + column * step;
  const width = x(standings.length - 1) + NAMES + NUMBERS;
  const height = y(Math.max(...standings.map(({ entries }) => entries.length))) - ROW / 2;
  const bands = standings[standings.length - 1].entries.map((place, row) => [
    row % 2 === 0 && svg("rect.band", { y: y(row) - ROW / 2, width, height: ROW }),
    svg("text.result", { x: width - NUMBERS / 2, y: y(row) }, range(place)),
  ]);
  const columns = standings.map(({ event, at, summary }, column) =>
    svg(
      "g.column",
      svg("title", summary),
      svg("line", { x1: x(column), x2: x(column), y1: HEAD - 4, y2: height }),
      svg("text", { x: x(column), y: 10 }, day(at)),
      svg("text", { x: x(column), y: 27 }, `No. ${event}`),
    ),
  );
  const lines = lives(standings).map((life) => line(life, standings, x));
  return svg("svg.history", { width, height }, bands, columns, lines);
}

/** @param {number} row */
function y(row) {
  return HEAD + (row + 0.5) * ROW;
}

/** @param {Standing[]} standings */
function lives(standings) {
  /** @type {Life[]} */
  const all = [];
  /** @type {Map<string, Life>} */
  let living = new Map();
  standings.forEach(({ entries }, column) => {
    const before = living;
    living = new Map();
    occupantKeys(entries).forEach((key, row) => {
      const place = entries[row];
      if (!place.name) return;
      const life = before.get(key) ?? { place, first: column, rows: [], roused: [] };
      if (!before.has(key)) all.push(life);
      if (place.defenses.length > life.place.defenses.length) life.roused.push(column);
      life.place = place;
      life.rows.push(row);
      living.set(key, life);
    });
  });
  return all;
}

/**
 * @param {Life} life
 * @param {Standing[]} standings
 * @param {(column: number) => number} x
 */
function line({ place, first, rows, roused }, standings, x) {
  const name = shortened(String(place.name), 15);
  const last = first + rows.length - 1;
  const ending = standings[last + 1];
  const start = { x: x(first), y: y(rows[0]) };
  const end = { x: ending ? x(last + 1) - BEND : x(last), y: y(rows[rows.length - 1]) };
  const bends = rows.map((row, index) =>
    index && row !== rows[index - 1] ? bend(x(first + index), y(rows[index - 1]), y(row)) : "",
  );
  return svg(
    "g.life",
    { "data-role": place.role },
    svg("title", place.name),
    svg("path", { d: `M${start.x} ${start.y}${bends.join("")}H${end.x}` }),
    first === 0
      ? svg("text.before", { x: start.x - 8, y: start.y }, name)
      : svg("circle", { cx: start.x, cy: start.y, r: 5 }),
    first > 0 &&
      first < standings.length - 1 &&
      svg("text.passing", { x: start.x + 8, y: start.y - 10 }, name),
    roused.map((column) =>
      svg("path.roused", { d: `M${x(column)} ${y(rows[column - first]) - 7}l6 7-6 7-6-7z` }),
    ),
    ending && rows.length > 2 && svg("text.passing.before", { x: end.x - 2, y: end.y - 10 }, name),
    !ending && svg("text", { x: end.x + 11, y: end.y }, name),
    ending && !EDITS.includes(ending.kind) && svg("text.death", { x: end.x + 2, y: end.y }, "†"),
  );
}

/**
 * @param {number} right
 * @param {number} from
 * @param {number} to
 */
function bend(right, from, to) {
  const middle = right - BEND / 2;
  return `H${right - BEND}C${middle} ${from} ${middle} ${to} ${right} ${to}`;
}
