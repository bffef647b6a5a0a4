/** Every room at a glance, by level and state. */

import { h } from "../ui/dom.js";
import { among, choice, text } from "../ui/fields.js";
import { grouped } from "../ui/grouped.js";
import { nothingYet } from "../ui/parts.js";
import { DUE } from "./room.js";

/** @import { Dungeon, Room } from "../shapes.js" */
/** @import { Watched } from "../ui/page.js" */
/** @typedef {{state: string | null, words: string | null}} Filter */

const STATES = ["unexplored", "occupied", "cleared"];

/**
 * @param {Watched<[Room[], Dungeon]>} watched
 * @param {(key: string) => unknown} look
 */
export function plan(watched, look) {
  /** @type {Filter} */
  const filter = { state: null, words: null };
  const oninput = () => watched.redraw();

  /** @param {MouseEvent & {target: HTMLElement}} event */
  function onclick({ target }) {
    if (target.dataset.key) look(target.dataset.key);
  }

  return [
    h(
      "div.abreast",
      text("Find", filter, "words", {
        type: "search",
        placeholder: "Name or contents",
        oninput,
      }),
      choice("Show", filter, "state", [...among(STATES, "All rooms"), ["due", "Due a roll"]], { oninput }),
    ),
    watched.show(
      ([rooms, dungeon]) => levels(rooms, dungeon, filter),
      h("div.stack", { onclick, onkeydown }),
    ),
    h(
      "ul.legend",
      STATES.map((state) => h("li", h(`span.tile.${state}`), state)),
      h("li", h("span.tile.cleared.due"), "roll due"),
      h("li", h("span.tile.cleared.party"), "the party"),
    ),
  ];
}

/**
 * @param {Room[]} rooms
 * @param {Dungeon} dungeon
 * @param {Filter} filter
 */
function levels(rooms, dungeon, filter) {
  if (!rooms.length) {
    return nothingYet(
      dungeon.keyed
        ? "This dungeon has no rooms yet. Add one below."
        : "Its rooms stay in your book. Each appears here once the party has entered it.",
    );
  }
  const wanted = rooms.filter((room) => passes(room, filter));
  if (!wanted.length) return nothingYet("No room is like that. Try other words, or show all rooms.");
  return [...grouped(wanted, ({ level }) => level)]
    .sort(([one], [other]) => one - other)
    .map(([level, its]) => {
      const states = grouped(its, ({ state }) => /** @type {string} */ (state));
      const tally = STATES.flatMap((state) =>
        states.has(state) ? `${states.get(state)?.length} ${state}` : [],
      );
      const tiles = its.map((room, index) => tile(room, room.key === dungeon.party_room, index === 0));
      return h(
        "div",
        h("h3", `Level ${level} `, h("span.hint", tally.join(", "))),
        h("div.tiles", { role: "toolbar", "aria-label": `Rooms on level ${level}` }, tiles),
      );
    });
}

/**
 * @param {Room} room
 * @param {Filter} filter
 */
function passes(room, { state, words }) {
  if (state && (state === "due" ? !room.due : room.state !== state)) return false;
  if (!words) return true;
  const contents = [
    ...room.monsters.map(({ name }) => name),
    ...room.treasure.map(({ description }) => description),
  ];
  return [room.key, room.name, room.notes, room.trap, ...contents]
    .join("\n")
    .toLowerCase()
    .includes(words.toLowerCase());
}

/**
 * @param {Room} room
 * @param {boolean} partyIsHere
 * @param {boolean} first A level is one stop for the Tab key, and the arrow keys move within it.
 */
function tile({ key, name, state, due }, partyIsHere, first) {
  const label = [`Room ${key}`, name, state, due && DUE[due], partyIsHere && "the party is here"]
    .filter(Boolean)
    .join(", ");
  const classes = ["tile", state, due && "due", partyIsHere && "party"].filter(Boolean).join(" ");
  return h(
    "button",
    {
      type: "button",
      class: classes,
      "data-key": key,
      "aria-label": label,
      title: label,
      tabindex: first ? 0 : -1,
    },
    key,
  );
}

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function onkeydown(event) {
  const level = event.target.closest(".tiles");
  if (!level) return;
  const tiles = [...level.querySelectorAll("button")];
  const at = tiles.findIndex((one) => one === event.target);
  const across = getComputedStyle(level).gridTemplateColumns.split(" ").length;
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -across,
    ArrowDown: across,
    Home: -at,
    End: tiles.length - 1 - at,
  };
  const step = new Map(Object.entries(steps)).get(event.key);
  if (step === undefined) return;
  event.preventDefault();
  tiles[at + step]?.focus();
}
