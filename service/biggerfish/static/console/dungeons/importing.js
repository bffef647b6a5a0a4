/** Adding a dungeon, from its key or with its rooms left in their book. */

import { LONG_WORK_MS } from "../service/campaign.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { abreast, among, choice, number, text } from "../ui/fields.js";
import { pasteOrDrop } from "../ui/files.js";
import { form } from "../ui/form.js";
import { cautions, facts, ruled, section, titled } from "../ui/parts.js";
import { Steps } from "../ui/steps.js";
import { leaveFor } from "../ui/unsaved.js";
import { counted, listed } from "../ui/words.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Dungeon, Room, Table } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const EXAMPLE = `# The Goblin Hole

1. Entrance. 3 goblins keep watch. Exits: 2, 3.
2. Larder. Empty barrels and a smell of cheese.
3. Kennel. 2 wolves on long chains. Treasure: a silver collar.
4. Crooked Stair. Trap: a falling block.
5. Throne Room. 6 goblins. Treasure: 300 sp.`;

/** @param {Page} page */
export async function newDungeonPage({ campaign }) {
  const tables = await campaign.tables();
  /** @type {{file: Blob | string, query: {name?: string, table?: string | null}}} */
  const upload = { file: "", query: {} };

  async function read() {
    upload.query.table = null;
    const reading = await campaign.preview("POST", "/dungeon-imports", upload);
    const own = reading.dungeon.table;
    upload.query.table = own ? null : tables[0]?.id;
    const table = choice(
      "Restocks from",
      upload.query,
      "table",
      among(tables, own ? "Its own table" : "No table"),
      {
        hint: "Kills in its rooms count against this table too.",
      },
    );
    steps.next(review(reading, table, keep, () => steps.back()));
  }

  async function keep() {
    const { data } = await campaign.write("POST", "/dungeon-imports", { ...upload, timeout: LONG_WORK_MS });
    leaveFor(campaign.href("dungeons", data.dungeon.id));
  }

  const steps = new Steps(
    titled("Add a dungeon", "Cleared rooms will restock, and rivals will get to the others first"),
    section("Run it from the book", fromTheBook(campaign, tables)),
    section(
      "Or bring its key",
      form(
        { submit: "Read it", run: read },
        pasteOrDrop(upload, {
          label: "Paste a room key, or drop its file here",
          hint: "Numbered rooms, a spreadsheet, or the JSON from donjon or Watabou. You see what was read before anything is saved.",
          example: EXAMPLE,
        }),
        text("Name", upload.query, "name", { placeholder: "As written" }),
      ),
    ),
  );
  return steps.element;
}

/**
 * @param {Campaign} campaign
 * @param {Table[]} tables
 */
function fromTheBook(campaign, tables) {
  const dungeon = { name: "", table: tables[0]?.id, trips: 0 };

  async function run() {
    const { id } = await campaign.act("/dungeons", dungeon);
    location.hash = campaign.href("dungeons", id);
  }

  return form(
    { submit: "Start delving", run },
    h("p", "Its rooms stay in the book. Give room numbers as the party goes, and hear what has changed."),
    abreast(
      text("Dungeon’s name", dungeon, "name", { required: true }),
      choice("Restocks from", dungeon, "table", among(tables, "No table")),
      number("Trips to town so far", dungeon, "trips", { min: 0, required: true }),
    ),
  );
}

/**
 * @param {{dungeon: Dungeon, rooms: Room[], warnings: string[]}} reading
 * @param {HTMLElement} table The field that picks it.
 * @param {() => unknown} keep
 * @param {() => unknown} back
 */
function review({ dungeon, rooms, warnings }, table, keep, back) {
  const element = form(
    { submit: "Save the dungeon", run: keep, beside: button("Back", back) },
    abreast(table),
    ruled("key", ["Room", "What was found in it"], rooms.map(line)),
  );
  element.classList.add("long");
  return [
    titled(
      "Is this right?",
      `${dungeon.name}, ${counted(rooms.length, "room")}. Any room can be edited once it is saved.`,
    ),
    cautions(warnings),
    element,
  ];
}

/** @param {Room} room */
function line({ key, name, level, monsters, treasure, trap, exits }) {
  const found = facts({
    Monsters: listed(monsters.map(({ name, count }) => `${count} ${name}`)),
    Treasure: listed(treasure.map(({ description }) => description)),
    Trap: trap,
    Exits: exits.join(", "),
  });
  return h("tr", h("th", { scope: "row" }, key), h("td", name, " ", h("span.hint", `level ${level}`), found));
}
