/** The page that a referee runs a dungeon from, one room at a time. */

import { news } from "../campaign/news.js";
import { path } from "../service/campaign.js";
import { refused } from "../service/refusals.js";
import { action } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { number, text } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { complain } from "../ui/notice.js";
import { nothingYet, section, shelf, titled, turnToNews } from "../ui/parts.js";
import { counted } from "../ui/words.js";
import { rollEveryRoom } from "./batch.js";
import { newDungeonPage } from "./importing.js";
import { rivalOdds } from "./outlook.js";
import { plan } from "./plan.js";
import { roomCard } from "./room.js";
import { addRoom } from "./room-editor.js";
import { catchUp, editDungeon } from "./upkeep.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Dungeon, JournalEvent, Room } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const TRIPS_AHEAD = 20;

/** @param {Page} page */
export async function someDungeonPage(page) {
  const { campaign } = page;
  const id = (await campaign.sheet()).current_dungeon ?? (await campaign.dungeons())[0]?.id;
  if (id) return dungeonPage(page, id);
  if (campaign.key.role !== "reader") return newDungeonPage(page);
  return [titled("Dungeons", ""), nothingYet("There are none yet. The campaign’s referee can add one.")];
}

/**
 * @param {Page} page
 * @param {string} id
 */
export async function dungeonPage(page, id) {
  const { campaign } = page;
  /** @type {string | null} The room being looked at. Otherwise the party's is shown. */
  let looking = null;
  const [dungeon, dungeons, rooms, outlook, shown, latest] = await Promise.all([
    page.watch(() => campaign.dungeon(id)),
    page.watch(() => campaign.dungeons()),
    page.watch(() => Promise.all([campaign.rooms(id), campaign.dungeon(id)])),
    page.watch(
      async () => (await campaign.api.get(path("dungeons", id, "outlook"), { limit: TRIPS_AHEAD + 1 })).items,
    ),
    page.watch(() => roomOnShow(campaign, id, looking)),
    news(
      page,
      (event) => concerns(id, event),
      "Type the number of the room that the party walks into. Any roll that is due is made, and told here.",
    ),
  ]);

  /** @param {{room: string, roll?: number | null, force?: boolean}} visit */
  async function enter(visit) {
    looking = null;
    await campaign.act("/visits", { dungeon: id, ...visit });
  }

  /** @param {string} key */
  async function look(key) {
    looking = key;
    await shown.refresh().catch(complain);
    card.focus();
  }

  const card = shown.show(
    (here) =>
      here
        ? roomCard(campaign, here, { enter, look })
        : nothingYet("The party is outside. Choose any room on the plan to look into it without entering."),
    h("div.margin.room", { tabindex: -1 }),
  );
  const adder = h("a.writes", { href: campaign.href("new-dungeon") }, "+ Add a dungeon");
  return [
    dungeons.show((all) => shelf("Dungeons", all, id, (other) => campaign.href("dungeons", other), adder)),
    dungeon.show((now) => title(campaign, now)),
    h(
      "div.spread.delve",
      h("div.stack", visitForm(enter), latest),
      card,
      h(
        "div.stack.roomy",
        section(
          "Rooms",
          plan(rooms, look),
          h(
            "div.buttons",
            action("Add a room", () => addRoom(campaign, id), { class: "small" }),
            action("Catch up with past play", () => catchUp(campaign, dungeon.value), { class: "small" }),
            action("Roll every room at once", () => rollEveryRoom(campaign, id, rooms.value[0]), {
              class: "small",
            }),
          ),
        ),
        section("What an unexplored room may hold", outlook.show(rivalOdds)),
      ),
    ),
  ];
}

/**
 * @param {string} id
 * @param {JournalEvent} event
 */
function concerns(id, { kind, data }) {
  const wandering = kind === "kill" && !data.dungeon;
  return data.dungeon === id || wandering || ["encounter", "arrival", "undo"].includes(kind);
}

/**
 * It is read apart from the other rooms, so that it shows at once in a dungeon of thousands.
 * @param {Campaign} campaign
 * @param {string} id
 * @param {string | null} looking
 */
async function roomOnShow(campaign, id, looking) {
  const dungeon = await campaign.dungeon(id);
  const key = looking ?? dungeon.party_room;
  if (!key) return null;
  try {
    /** @type {Room} */
    const room = await campaign.api.get(path("dungeons", id, "rooms", key));
    return { dungeon, room, rivals: room.rival ? await campaign.api.get(path("rivals", room.rival)) : null };
  } catch (error) {
    if (refused(error, 404)) return null;
    throw error;
  }
}

/**
 * @param {Campaign} campaign
 * @param {Dungeon} dungeon
 */
function title(campaign, { id, name, trips, rival_modifier }) {
  return titled(
    name,
    trips
      ? `${counted(trips, "trip")} to town · rival checks at +${rival_modifier}`
      : "The first delve: nothing stirs until the party has been to town",
    action("Return to town", () => campaign.act("/town-trips", { dungeon: id }).then(turnToNews)),
    h("a.button", { href: campaign.href("dungeons", id, "prep") }, "Prep sheet"),
    action("Edit", () => editDungeon(campaign, id)),
  );
}

/** @param {(visit: {room: string, roll: number | null}) => Promise<void>} enter */
function visitForm(enter) {
  const visit = { room: "", roll: null };

  async function run() {
    await enter(visit);
    Object.assign(visit, { room: "", roll: null });
    element.reset();
  }

  const element = form(
    { submit: "Enter", run },
    text("The party enters room", visit, "room", {
      required: true,
      autocapitalize: "none",
      enterkeyhint: "go",
    }),
    number("Your own roll", visit, "roll", { placeholder: "Roll for me" }),
  );
  element.classList.add("one-line", "writes");
  return element;
}
