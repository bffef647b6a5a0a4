/** What Foundry and Roll20 both need to ask, besides playing. */

/** @import { Client } from "./client.js" */

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {{table?: string, dungeon?: string, room?: string}} Place Whatever is left out, the service picks.
 */

/** The referee is waiting to get on with the game, and can do without the answer. */
export const GLANCE = { timeout: 4000 };

/**
 * The campaigns that this token can play in.
 * @param {Client} service
 * @returns {Promise<Named[]>}
 */
export async function playableCampaigns(service) {
  if ((await service.get("/whoami")).role === "reader") {
    throw new Error("This token can only read. Use a referee's token.");
  }
  const campaigns = await service.list("/campaigns");
  if (!campaigns.length) throw new Error("There is no campaign yet. Start one in the console.");
  return campaigns;
}

/**
 * Adds the room that the party last entered, unless the place is a table with no dungeon.
 * @param {Client} campaign
 * @param {Place} place
 * @returns {Promise<Place>}
 */
export async function withPartyRoom(campaign, place) {
  if (place.room || (place.table && !place.dungeon)) return place;
  const { data: page } = await campaign.send("GET", "/dungeons", { ...GLANCE, query: { limit: 1000 } });
  /** @type {{id: string, party_room: string | null}[]} */
  const dungeons = page.items;
  const only = dungeons.length > 1 ? null : dungeons[0]?.id;
  const id = place.dungeon ?? only ?? (await campaign.send("GET", "", GLANCE)).data.current_dungeon;
  const room = dungeons.find((dungeon) => dungeon.id === id)?.party_room;
  return room ? { ...place, dungeon: id, room } : place;
}

/**
 * Reads "1-12, 14". Nothing, or "all", leaves it to the service to find the rooms that are due.
 * @param {string} typed
 */
export function roomList(typed) {
  const rooms = typed.split(",").flatMap((room) => room.trim() || []);
  return rooms.length && typed.trim().toLowerCase() !== "all" ? rooms : undefined;
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}
