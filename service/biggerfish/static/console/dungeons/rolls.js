/** Many rooms' rolls, set out for reading. */

import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

/** @import { RoomRoll } from "../shapes.js" */

/**
 * Rooms where nothing happens share one line, so that the rest stand out.
 * @param {RoomRoll[]} rolls
 */
export function rollList(rolls) {
  const quiet = rolls.filter(isQuiet).map(({ room }) => room);
  const eventful = rolls
    .filter((roll) => !isQuiet(roll))
    .map(({ room, summary }) => h("li", h("span.key", room), h("p", summary)));
  return [
    eventful.length > 0 && h("ul.rolls", eventful),
    quiet.length > 0 &&
      h("p.quiet-rooms", h("strong", `Nothing new in ${counted(quiet.length, "room")}: `), quiet.join(", ")),
  ];
}

/** @param {RoomRoll} roll */
function isQuiet({ result, note }) {
  return result === "no_change" || (result === "empty" && !note);
}
