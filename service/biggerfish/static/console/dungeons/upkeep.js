/** A dungeon's settings, and bringing it up to date with play that happened on paper. */

import { confirmDeletion } from "../campaign/deleting.js";
import { Edit } from "../campaign/edit.js";
import { path } from "../service/campaign.js";
import { button } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, among, choice, number, several, text, tick } from "../ui/fields.js";
import { commaSeparated } from "../ui/words.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Dungeon, Table } from "../shapes.js" */

/**
 * @param {Campaign} campaign
 * @param {string} id
 */
export async function editDungeon(campaign, id) {
  const route = path("dungeons", id);
  /** @type {[Edit<Dungeon>, Table[]]} */
  const [edit, tables] = await Promise.all([Edit.begin(campaign, route), campaign.tables()]);
  const dungeon = edit.draft;
  const levels = Object.entries(dungeon.tables_by_level).map(([level, table]) => ({
    level: Number(level),
    table,
  }));
  const leave = () => (location.hash = campaign.href());

  function run() {
    dungeon.tables_by_level = Object.fromEntries(levels.map(({ level, table }) => [level, table]));
    return edit.patch();
  }

  return formDialog(
    {
      title: `Edit ${dungeon.name}`,
      submit: "Save",
      run,
      beside: () => button("Delete", () => confirmDeletion(campaign, route, edit.original.name, leave)),
    },
    abreast(
      text("Name", dungeon, "name", { required: true }),
      number("Trips to town", dungeon, "trips", { min: 0, required: true }),
    ),
    choice("Restocks from", dungeon, "table", among(tables, "No table: I name the monsters")),
    tables.length > 0 &&
      several(
        { legend: "Levels with a table of their own", add: "Add a level" },
        levels,
        () => ({ level: (levels.at(-1)?.level ?? 1) + 1, table: tables[0].id }),
        (one) => [
          number("Level", one, "level", { required: true }),
          choice("Table", one, "table", among(tables)),
        ],
      ),
    tick("All its rooms are keyed here", dungeon, "keyed", {
      hint: "Otherwise a room is added when the party first enters it.",
    }),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Dungeon} dungeon
 */
export function catchUp(campaign, { id, trips }) {
  const past = { trips, rooms: "" };

  async function run() {
    if (past.trips !== trips) {
      await campaign.write("PATCH", path("dungeons", id), { body: { trips: past.trips } });
      trips = past.trips;
    }
    const rooms = commaSeparated(past.rooms);
    if (rooms.length) await campaign.act("/clearings", { dungeon: id, rooms, earlier: true });
  }

  return formDialog(
    { title: "Catch up with past play", submit: "Catch up", run },
    h("p", "Say how far the party has got. Nothing is rolled until they next enter a room."),
    text("Rooms already cleared", past, "rooms", { placeholder: "1-12, 15, 2:1-8" }),
    number("Trips to town so far", past, "trips", { min: 0, required: true }),
  );
}
