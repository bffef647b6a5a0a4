/** The macro API. Each action whispers a card, and gives the service's answer, or null if there is none. */

import { roomList, withPartyRoom } from "../shared/tabletop.js";
import { field, fillIn } from "./dialogs.js";
import { html } from "./html.js";
import { order, place } from "./orders.js";
import { placeOf } from "./scenes.js";
import { campaign } from "./settings.js";

export { killSelected } from "./fights.js";
export { setUp } from "./setup.js";
export { link } from "./sync.js";

/** @typedef {Record<string, unknown>} Fields Any that the API takes. The scene supplies the rest. */

/**
 * @param {string} creature
 * @param {Fields} [fields]
 */
export async function kill(creature, fields) {
  const body = { ...placeOf(canvas.scene), creature, ...fields };
  return place({ title: `Kill: ${creature}`, order: order("/kills", body) });
}

/** @param {Fields} [fields] */
export async function encounter(fields) {
  const asked = { ...placeOf(canvas.scene), ...fields };
  const body = await withPartyRoom(campaign(), asked).catch(() => asked);
  return place({ title: "Encounter", order: order("/encounters", body) });
}

/**
 * @param {string | number} [room] Asks, unless given.
 * @param {Fields} [fields]
 */
export async function enterRoom(room, fields) {
  const input = html`<input type="text" name="room" autofocus />`;
  room ??= (await fillIn("Enter a room", field("Room", input), "Enter"))?.room;
  return room === undefined || room === "" ? null : inDungeon(`Room ${room}`, "/visits", { room, ...fields });
}

/** @param {Fields} [fields] */
export async function returnToTown(fields) {
  return inDungeon("Back to town", "/town-trips", fields);
}

/** @param {Fields} [fields] Asks which rooms, unless given. */
export async function restock(fields) {
  fields ??= await whichRooms("Restock");
  return fields ? inDungeon("Restock", "/restocks", fields) : null;
}

/** @param {Fields} [fields] Asks which rooms, unless given. */
export async function rivalCheck(fields) {
  fields ??= await whichRooms("Rival check");
  return fields ? inDungeon("Rival check", "/rival-checks", fields) : null;
}

/** @param {number} [event] The newest, unless given. */
export async function undo(event) {
  return place({ title: "Undo", order: order("/undo", { event }) });
}

/**
 * @param {string} title
 * @param {string} path
 * @param {Fields} [fields]
 */
function inDungeon(title, path, fields) {
  return place({ title, order: order(path, { dungeon: placeOf(canvas.scene).dungeon, ...fields }) });
}

/** @param {string} title */
async function whichRooms(title) {
  const input = html`<input type="text" name="rooms" placeholder="Every room that is due" autofocus />`;
  const hint = "Such as 1-12, 14. Entering a room makes its roll anyway, so this is only for rolling ahead.";
  const fields = await fillIn(title, field("Rooms", input, hint), "Roll");
  return fields && { rooms: roomList(fields.rooms) };
}
