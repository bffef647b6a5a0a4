/** What each `fish` command asks of the service, and what is whispered back. */

import { roomList, withPartyRoom } from "../shared/tabletop.js";
import { recall, record, remember } from "./memory.js";

/** @import { Client } from "../shared/client.js" */
/** @import { Named } from "../shared/tabletop.js" */
/** @import { Whisper } from "./chat.js" */

/**
 * @typedef {object} Command
 * @property {string} id Its message's, which is also its idempotency key.
 * @property {number} sent
 * @property {string} verb
 * @property {string} rest
 * @property {Record<string, unknown>} [body] Fixed before it is first sent, so that a retry is the same call.
 *
 * @typedef {{title: string, rows: Record<string, string | false | null | undefined>}} Reply
 * @typedef {(campaign: Client, command: Command) => Promise<Reply>} Verb
 */

const LULL_MINUTES = 30;
const USAGE =
  "kill NAME, kill 3x NAME, encounter, enter ROOM, town, restock, rivals, undo, fight, travel PLACE";

/** @type {Record<string, Verb>} */
const VERBS = {
  kill,
  encounter,
  enter,
  town,
  restock: (campaign, command) => batch(campaign, command, "/restocks", "Restock"),
  rivals: (campaign, command) => batch(campaign, command, "/rival-checks", "Rival check"),
  undo,
  fight: newFight,
  travel,
};

/**
 * @param {Whisper} whisper
 * @returns {Command | null}
 */
export function commandIn({ id, sent, text }) {
  const [, verb, rest] = /^fish\s+(\w+)(?:\s+(.*))?$/is.exec(text) ?? [];
  const known = verb && (verb.toLowerCase() === "help" || Object.hasOwn(VERBS, verb.toLowerCase()));
  return known ? { id, sent, verb: verb.toLowerCase(), rest: rest ?? "" } : null;
}

/** @param {Command} command */
export function spelled({ verb, rest }) {
  return `fish ${verb} ${rest}`.trim();
}

/** @type {Verb} */
export async function obey(campaign, command) {
  return (
    VERBS[command.verb]?.(campaign, command) ?? {
      title: "Commands",
      rows: { Whisper: `fish and then: ${USAGE}` },
    }
  );
}

/** @type {Verb} */
async function kill(campaign, command) {
  const [, count = "1", creature] = /^(?:(\d+) ?[x×] )?(.*)$/s.exec(command.rest) ?? [];
  const answer = await post(campaign, command, "/kills", async () => ({
    ...(await partyPlace(campaign)),
    creature,
    count: Number(count),
    encounter: fightOf(command),
  }));
  const hint = `Still the same fight. Click New-fight if it is not, or wait ${LULL_MINUTES} minutes.`;
  const rows = {
    Result: answer.summary,
    Room: answer.room,
    Fight: answer.outcome === "already_checked" && hint,
  };
  return { title: answer.creature, rows };
}

/** @type {Verb} */
async function encounter(campaign, command) {
  const answer = await post(campaign, command, "/encounters", () => partyPlace(campaign));
  remember("fight", null);
  return told("Encounter", answer);
}

/** @type {Verb} */
async function enter(campaign, command) {
  const answer = await post(campaign, command, "/visits", () => ({ ...inDungeon(), room: command.rest }));
  remember("place", { dungeon: answer.dungeon });
  remember("fight", null);
  return told(`Room ${answer.room.key}`, answer);
}

/** @type {Verb} */
async function town(campaign, command) {
  const answer = await post(campaign, command, "/town-trips", inDungeon);
  remember("fight", null);
  return told("Back to town", answer);
}

/**
 * @param {Client} campaign
 * @param {Command} command
 * @param {string} path
 * @param {string} title
 */
async function batch(campaign, command, path, title) {
  return told(
    title,
    await post(campaign, command, path, () => ({ ...inDungeon(), rooms: roomList(command.rest) })),
  );
}

/** @type {Verb} */
async function undo(campaign, command) {
  // Anything but a number goes as it is, to be refused, and is never taken to mean the newest event.
  const event = /^\d+$/.test(command.rest) ? Number(command.rest) : command.rest || undefined;
  return told("Undo", await post(campaign, command, "/undo", () => ({ event })));
}

/** @type {Verb} */
async function newFight() {
  remember("fight", null);
  return { title: "New fight", rows: { Result: "The next kill of each species gets its own roll." } };
}

/** @type {Verb} */
async function travel(campaign, { rest }) {
  const [dungeons, tables] = await Promise.all([campaign.list("/dungeons"), campaign.list("/tables")]);
  const meant = (/** @type {Named} */ { id, name }) => [id, name.toLowerCase()].includes(rest.toLowerCase());
  const [dungeon, table] = [dungeons.find(meant), tables.find(meant)];
  if (!dungeon && !table) {
    const places = [...tables, ...dungeons].map(({ name }) => name).join(", ");
    return { title: "Travel", rows: { Result: `No table or dungeon is called ${rest}.`, Places: places } };
  }
  remember("place", dungeon ? { dungeon: dungeon.id } : { table: table.id });
  remember("fight", null);
  return { title: "Travel", rows: { Result: `The party is in ${(dungeon ?? table).name}.` } };
}

/**
 * Roll20 has no end of combat, so kills are one fight until the party moves on or there is a lull.
 * @param {Command} command
 */
function fightOf({ id, sent }) {
  const fight = recall("fight");
  const label = fight && sent - fight.last < LULL_MINUTES * 60_000 ? fight.label : `roll20${id}`;
  remember("fight", { label, last: sent });
  return label;
}

/** @param {Client} campaign */
function partyPlace(campaign) {
  return withPartyRoom(campaign, recall("place") ?? {});
}

function inDungeon() {
  return { dungeon: recall("place")?.dungeon };
}

/**
 * @param {Client} campaign
 * @param {Command} command
 * @param {string} path
 * @param {() => Record<string, unknown> | Promise<Record<string, unknown>>} compose
 */
async function post(campaign, command, path, compose) {
  command.body ??= await compose();
  record(command, false);
  return campaign.write("POST", path, { body: command.body, key: `roll20${command.id}` });
}

/**
 * @param {string} title
 * @param {{summary: string}} answer
 * @returns {Reply}
 */
function told(title, { summary }) {
  return { title, rows: { Result: summary } };
}
