/** One room: what is in it, and what the party can do there. */

import { reportKill } from "../tables/kill.js";
import { action, button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { facts, turnToNews } from "../ui/parts.js";
import { editRoom } from "./room-editor.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Dungeon, Party, Room } from "../shapes.js" */

export const DUE = { restock: "restock roll due", rival_check: "rival check due" };

/**
 * @param {Campaign} campaign
 * @param {{dungeon: Dungeon, room: Room, rivals: Party | null}} here
 * @param {{enter: (visit: {room: string, force?: boolean}) => Promise<void>, look: (key: string) => unknown}} moves
 */
export function roomCard(campaign, { dungeon, room, rivals }, { enter, look }) {
  const where = { dungeon: dungeon.id, room: room.key };
  const partyIsHere = dungeon.party_room === room.key;
  const small = { class: "small" };
  const monsters = room.monsters.map(({ name, count }) =>
    h(
      "li.line",
      h("span", `${count} ${name}`),
      action("Kill", () => reportKill(campaign, { ...where, creature: name }), {
        ...small,
        "aria-label": `Kill ${name}`,
      }),
    ),
  );
  const exits = room.exits.map((key) =>
    button(key, () => look(key), { ...small, "aria-label": `Look at room ${key}` }),
  );
  const clear = () => campaign.act("/clearings", { dungeon: dungeon.id, rooms: [room.key] }).then(turnToNews);
  return h(
    "article.card.stack",
    { "aria-label": `Room ${room.key}` },
    h(
      "header",
      h(
        "div",
        h("h2", `${room.key}. ${room.name || "Unnamed room"}`),
        h(
          "p.subtitle",
          [`Level ${room.level}`, room.state, room.due && DUE[room.due], partyIsHere && "the party is here"]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      action("Edit", () => editRoom(campaign, dungeon.id, room.key), {
        ...small,
        "aria-label": `Edit room ${room.key}`,
      }),
    ),
    room.notes && h("p.notes", room.notes),
    room.in_book && h("p.hint", "It holds whatever your book says, until you mark it cleared."),
    room.book_monsters && h("p.hint", `Rivals have ${room.book_monsters} any monsters that it puts here.`),
    facts({
      Monsters: bare(monsters),
      Rivals: rivals && [
        h("a", { href: campaign.href("rivals") }, rivals.name),
        `, ${rivals.attitude}`,
        room.rival_in_combat && ", in mid-fight",
      ],
      Trap: room.trap,
      Treasure: bare(
        room.treasure.map(({ description, concealed }) =>
          h("li", description, " ", concealed && h("span.tag", "concealed")),
        ),
      ),
      Signs: bare(room.signs.map(({ text, trip }) => h("li", text, " ", h("span.tag", `trip ${trip}`)))),
      Exits: exits.length > 0 && h("div.buttons", exits),
    }),
    h(
      "div.buttons",
      !partyIsHere &&
        action("Enter this room", () => enter({ room: room.key }).then(turnToNews), {
          class: "small primary",
        }),
      room.state !== "cleared" && action("Mark it cleared", clear, small),
      partyIsHere &&
        room.state === "cleared" &&
        room.treasure.some(({ concealed }) => !concealed) &&
        action("Take the treasure", clear, small),
      room.in_book && action("Report a kill", () => reportKill(campaign, { ...where, creature: "" }), small),
      partyIsHere &&
        action("Wandering monster", () => campaign.act("/encounters", where).then(turnToNews), small),
      partyIsHere &&
        room.state === "cleared" &&
        room.restock &&
        action("Restock it now", () => enter({ room: room.key, force: true }).then(turnToNews), small),
    ),
  );
}

/** @param {HTMLElement[]} items */
function bare(items) {
  return items.length > 0 && h("ul.bare", items);
}
