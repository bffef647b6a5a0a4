/** The odds of a rival check, now and in trips to come. */

import { h } from "../ui/dom.js";
import { bar, ruled } from "../ui/parts.js";
import { percent, spelledOut } from "../ui/words.js";

/** @import { Outlook } from "../shapes.js" */

const TRIPS_ON = [5, 10, 20];

/** @type {Record<string, string>} */
const FINDS = {
  evidence: "Signs of rivals",
  dead_adventurers_monsters_halved: "Dead adventurers, monsters halved",
  evidence_monsters_slain: "Monsters slain and looted",
  rival_party: "Rivals in person",
};

/** @param {Outlook[]} outlook This trip, and each that follows. */
export function rivalOdds(outlook) {
  const [now, later] = [outlook[0], TRIPS_ON.map((trips) => outlook[trips])];
  const rows = Object.entries(now.rival_odds).map(([result, chance]) =>
    h(
      "tr",
      h("th", { scope: "row" }, FINDS[result] ?? spelledOut(result)),
      h("td", bar(chance)),
      later.map(({ rival_odds }) => h("td", rival_odds[result] ? percent(rival_odds[result]) : "–")),
    ),
  );
  const headings = [now, ...later].map(({ trips, rival_modifier }) => [
    trips === now.trips ? "Now" : `Trip ${trips}`,
    h("span.aside", `+${rival_modifier}`),
  ]);
  return ruled("outlook", ["Rival check", ...headings], rows);
}
