/** The food web: predators on the left, prey on the right. */

import { h, svg } from "../ui/dom.js";
import { nothingYet } from "../ui/parts.js";
import { listed, shortened } from "../ui/words.js";
import { isAlive } from "./rows.js";

/** @import { Entry, Table } from "../shapes.js" */
/** @typedef {{entry: Entry, left: boolean, y: number}} Spot */
/** @typedef {{kind: "eats" | "competes", from: Spot, to: Spot}} Tie */

const [WIDTH, MARGIN, PLATE, ROW, HEAD] = [460, 44, 132, 50, 26];
const PLATE_HEIGHT = 28;
const CAPTION =
  "Arrows point at what is eaten. Dotted lines join competitors. Choose a creature to trace its ties.";

/** @param {Table} table */
export function foodWeb(table) {
  const { spots, height } = laidOut(table.entries);
  if (!spots.size)
    return nothingYet("Nothing lives on this table. Edit it, and make some rows prey or predators.");
  const ties = tiesAmong(spots);
  const strands = ties.map(strand);
  const caption = h("figcaption", CAPTION);

  /** @param {Spot} [spot] */
  function trace(spot) {
    ties.forEach(({ from, to }, index) =>
      strands[index].classList.toggle("faint", Boolean(spot) && from !== spot && to !== spot),
    );
    caption.textContent = spot ? described(spot, ties) : CAPTION;
  }

  const arrowhead = svg(
    "marker",
    {
      id: "arrowhead",
      viewBox: "0 0 8 8",
      refX: 7,
      refY: 4,
      markerWidth: 7,
      markerHeight: 7,
      orient: "auto",
    },
    svg("path", { d: "M0 1l8 3-8 3z" }),
  );
  const picture = svg(
    "svg.food-web",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "group", "aria-label": "Who eats and competes with whom" },
    arrowhead,
    svg("text.heading", { x: centre(true), y: 10 }, "Predators"),
    svg("text.heading", { x: centre(false), y: 10 }, "Prey"),
    strands,
    [...spots.values()].map((spot) => plate(spot, described(spot, ties), trace)),
  );
  return h("figure", picture, caption);
}

/** @param {Entry[]} entries */
function laidOut(entries) {
  const species = [...new Map(entries.filter(isAlive).map((entry) => [entry.name, entry])).values()];
  const sides = ["predator", "prey"].map((role) => species.filter((entry) => entry.role === role));
  const depth = ROW * Math.max(...sides.map((side) => side.length));
  /** @type {Map<string | null, Spot>} */
  const spots = new Map();
  for (const side of sides) {
    side.forEach((entry, index) => {
      spots.set(entry.name, {
        entry,
        left: side === sides[0],
        y: HEAD + ((index + 0.5) * depth) / side.length,
      });
    });
  }
  return { spots, height: HEAD + depth };
}

/**
 * @param {Map<string | null, Spot>} spots
 * @returns {Tie[]}
 */
function tiesAmong(spots) {
  const named = (/** @type {string[]} */ names) => names.flatMap((name) => spots.get(name) ?? []);
  /** @type {Tie[]} */
  const ties = [];
  const done = new Set();
  for (const from of spots.values()) {
    done.add(from);
    for (const to of named(from.entry.preys_on)) ties.push({ kind: "eats", from, to });
    for (const to of named(from.entry.competes_with)) {
      const drawn = done.has(to) && named(to.entry.competes_with).includes(from);
      if (!drawn) ties.push({ kind: "competes", from, to });
    }
  }
  return ties;
}

/** @param {boolean} left */
function centre(left) {
  return left ? MARGIN + PLATE / 2 : WIDTH - MARGIN - PLATE / 2;
}

/**
 * Ties cross the middle, except that competitors on one side are joined round the outside.
 * @param {Tie} tie
 */
function strand({ kind, from, to }) {
  const sameSide = from.left === to.left;
  const outside = sameSide && kind === "competes";
  const facing = (/** @type {Spot} */ spot) => (spot.left === outside ? -1 : 1);
  const edge = (/** @type {Spot} */ spot) => centre(spot.left) + (facing(spot) * PLATE) / 2;
  const reach = sameSide ? Math.min(MARGIN * 1.25, 12 + Math.abs(from.y - to.y) / 5) : 36;
  // Arrows land a little towards where they came from, so that their heads do not pile up.
  const landing = to.y + (kind === "eats" ? Math.max(-10, Math.min(10, (from.y - to.y) / 12)) : 0);
  const controls = `${edge(from) + facing(from) * reach} ${from.y} ${edge(to) + facing(to) * reach} ${landing}`;
  return svg(`path.${kind}`, {
    d: `M${edge(from)} ${from.y}C${controls} ${edge(to)} ${landing}`,
    "marker-end": kind === "eats" && "url(#arrowhead)",
  });
}

/**
 * @param {Spot} spot
 * @param {string} description
 * @param {(spot?: Spot) => void} trace
 */
function plate(spot, description, trace) {
  const [on, off] = [() => trace(spot), () => trace()];
  const x = centre(spot.left);
  return svg(
    "g.plate",
    { "data-role": spot.entry.role, role: "img", "aria-label": description, tabindex: 0 },
    { onfocus: on, onblur: off, onmouseenter: on, onmouseleave: off },
    svg("rect", {
      x: x - PLATE / 2,
      y: spot.y - PLATE_HEIGHT / 2,
      width: PLATE,
      height: PLATE_HEIGHT,
      rx: spot.left ? 0 : 14,
    }),
    svg("text", { x, y: spot.y }, shortened(String(spot.entry.name), 15)),
  );
}

/**
 * @param {Spot} spot
 * @param {Tie[]} ties
 */
function described(spot, ties) {
  const own = ties.filter(({ from, to }) => from === spot || to === spot);
  const groups = {
    Eats: own.filter(({ kind, from }) => kind === "eats" && from === spot),
    "Eaten by": own.filter(({ kind, to }) => kind === "eats" && to === spot),
    "Competes with": own.filter(({ kind }) => kind === "competes"),
  };
  const other = (/** @type {Tie} */ { from, to }) => String((from === spot ? to : from).entry.name);
  const sentences = Object.entries(groups).flatMap(([verb, some]) =>
    some.length ? `${verb} ${listed(some.map(other))}.` : [],
  );
  return `${spot.entry.name}. ${sentences.join(" ") || "No ties."}`;
}
