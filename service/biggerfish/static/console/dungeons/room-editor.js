/** Adding a room to the key, and editing one. */

import { confirmDeletion } from "../campaign/deleting.js";
import { Edit } from "../campaign/edit.js";
import { path } from "../service/campaign.js";
import { refused } from "../service/refusals.js";
import { button } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { abreast, among, choice, number, passage, several, text, tick } from "../ui/fields.js";
import { folded } from "../ui/parts.js";
import { commaSeparated } from "../ui/words.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Room, Table } from "../shapes.js" */
/** @typedef {Partial<Room> & Pick<Room, "exits" | "monsters" | "treasure" | "signs">} DraftRoom */

/**
 * @param {Campaign} campaign
 * @param {string} dungeon
 */
export async function addRoom(campaign, dungeon) {
  /** @type {DraftRoom & {key: string}} */
  const room = { key: "", restock: true, exits: [], monsters: [], treasure: [], signs: [] };

  async function run() {
    const route = path("dungeons", dungeon, "rooms", room.key);
    const body = { ...room, level: room.level ?? undefined };
    try {
      await campaign.write("PUT", route, { body, ifNoneMatch: "*" });
    } catch (error) {
      if (!refused(error, 412)) throw error;
      throw new Error(`There is already a room ${room.key}. Choose it on the plan to edit it.`);
    }
  }

  return formDialog(
    { title: "Add a room", submit: "Add it", run, guarded: true },
    text("Room number", room, "key", { required: true, hint: "As on your map, such as 14, 2a or 2:14." }),
    fields(room, await campaign.tables()),
  );
}

/**
 * @param {Campaign} campaign
 * @param {string} dungeon
 * @param {string} key
 */
export async function editRoom(campaign, dungeon, key) {
  const route = path("dungeons", dungeon, "rooms", key);
  /** @type {[Edit<Room>, Table[]]} */
  const [edit, tables] = await Promise.all([Edit.begin(campaign, route), campaign.tables()]);
  return formDialog(
    {
      title: `Edit room ${key}`,
      guarded: true,
      submit: "Save",
      run: () => edit.patch(),
      beside: (close) => button("Delete", () => confirmDeletion(campaign, route, `room ${key}`, close)),
    },
    fields(edit.draft, tables),
  );
}

/**
 * @param {DraftRoom} room
 * @param {Table[]} tables
 */
function fields(room, tables) {
  const typed = { exits: room.exits.join(", ") };
  const oninput = () => (room.exits = commaSeparated(typed.exits));
  return [
    abreast(
      text("Name", room, "name", { blank: "" }),
      number("Level", room, "level", { required: "level" in room }),
      text("Exits", typed, "exits", { placeholder: "13, 15", oninput }),
    ),
    passage("Notes", room, "notes", { blank: "" }),
    several(
      { legend: "Monsters", add: "Add monsters" },
      room.monsters,
      () => ({ name: "", count: 1 }),
      (group, index) => [
        text("Number", group, "count", { name: `monsters/${index}/count`, required: true, size: 5 }),
        text("Monster", group, "name", { name: `monsters/${index}/name`, required: true }),
      ],
    ),
    several(
      { legend: "Treasure", add: "Add treasure" },
      room.treasure,
      () => ({ description: "", concealed: false }),
      (item) => [text("What", item, "description", { required: true }), tick("Concealed", item, "concealed")],
    ),
    text("Trap", room, "trap"),
    tick("The party has been here", room, "explored"),
    folded(
      "Restocking and signs",
      tick("It restocks once cleared", room, "restock"),
      choice("Its own table", room, "table", among(tables, "As the rest of its level")),
      several(
        { legend: "Signs of rivals", add: "Add a sign" },
        room.signs,
        () => ({ text: "", trip: 0 }),
        (sign) => text("Sign", sign, "text", { required: true }),
      ),
    ),
  ];
}
