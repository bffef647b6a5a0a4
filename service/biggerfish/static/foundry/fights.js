/** One confirmation for a whole fight, and then one kill for each species. */

import { newKey } from "../shared/client.js";
import { GLANCE, withPartyRoom } from "../shared/tabletop.js";
import { whisper } from "./cards.js";
import { ask, field, select } from "./dialogs.js";
import { bodyOf, fallenIn } from "./fallen.js";
import { html } from "./html.js";
import { nameOnTable } from "./links.js";
import { carryOut, order } from "./orders.js";
import { placeOf } from "./scenes.js";
import { MODULE, campaign } from "./settings.js";
import { offerEdits } from "./sync.js";

/** @import { Named, Place } from "../shared/tabletop.js" */
/** @import { Body } from "./fallen.js" */

/**
 * @typedef {{creature: string, count: number, key: string}} Slain
 * @typedef {{label: string, place: Place, slain: Slain[]}} Fight
 */

/** @param {Combat} combat */
export async function combatEnded(combat) {
  const fight = fightOf(
    fallenIn(combat),
    labelOf(combat),
    placeOf(combat.scene ?? canvas.scene),
    labelOf(combat),
  );
  if (!fight.slain.length || (await confirmFight(fight))) return;
  // The combat is gone, and a stray Escape should not take its dead with it.
  await whisper({ title: "Not reported", notes: [fight.slain.map(counted).join(", ")], fight });
}

export async function killSelected() {
  const tokens = (canvas.tokens?.controlled ?? []).map((token) => token.document);
  const bodies = tokens.flatMap((token) => bodyOf(token) ?? []);
  if (!bodies.length) throw new Error("Select the tokens of the dead first. Players' own are left out.");
  const combatants = tokens.flatMap((token) => token.combatant ?? []);
  const combat = combatants[0]?.parent;
  const fight = fightOf(bodies, combat ? labelOf(combat) : newKey(), placeOf(canvas.scene), newKey());
  return confirmFight(fight, async (reporting) => {
    for (const combatant of reporting ? combatants : []) await combatant.setFlag(MODULE, "reported", true);
  });
}

/**
 * @param {Fight} fight
 * @param {(reporting: boolean) => Promise<unknown>} [decided] Called once the cards are safely in chat.
 * @returns {Promise<any[] | null>} The service's answers, or null if the GM closed the dialog.
 */
export async function confirmFight(fight, decided) {
  const offered = await surroundings(fight.place);
  const answer = await ask({
    title: "Report kills",
    content: form(fight.slain, offered.place, offered.tables),
    buttons: { report: "Report", skip: "Don't report" },
  });
  if (!answer) return null;
  const { choice, fields } = answer;
  const place = {
    table: fields.table || undefined,
    dungeon: fields.room ? offered.place.dungeon : fight.place.dungeon,
    room: fields.room || undefined,
  };
  const slain = fight.slain
    .map((one, index) => ({ ...one, count: Number(fields[`count${index}`]) }))
    .filter(({ count }, index) => choice === "report" && fields[`slain${index}`] && count > 0);
  const messages = [];
  for (const one of slain) messages.push(await whisper(cardFor({ ...fight, place, slain: [one] })));
  await decided?.(slain.length > 0);
  if (slain.length) await offerEdits();
  const answers = [];
  for (const message of messages) answers.push(await carryOut(message));
  return answers;
}

/** @param {Combat} combat */
function labelOf(combat) {
  return `combat-${combat.id}`;
}

/**
 * @param {Body[]} bodies
 * @param {string} label
 * @param {Place} place
 * @param {string} occasion Keys are made from it, so that two tabs reporting one combat count once.
 * @returns {Fight}
 */
function fightOf(bodies, label, place, occasion) {
  /** @type {Map<string, Slain>} */
  const species = new Map();
  for (const { id, name, uuids } of bodies) {
    const creature = nameOnTable(uuids, place.table) ?? name;
    const slain = species.get(creature) ?? { creature, count: 0, key: `${occasion}-${id}` };
    species.set(creature, { ...slain, count: slain.count + 1 });
  }
  return { label, place, slain: [...species.values()] };
}

/**
 * With the service down the fight is still confirmed, and its cards wait for it to come back.
 * @param {Place} place
 * @returns {Promise<{place: Place, tables: Named[]}>}
 */
async function surroundings(place) {
  const service = campaign();
  const [found, tables] = await Promise.all([
    withPartyRoom(service, place).catch(() => place),
    service.send("GET", "/tables", { ...GLANCE, query: { limit: 1000 } }).catch(() => null),
  ]);
  const known = place.table ? [{ id: place.table, name: place.table }] : [];
  return { place: found, tables: tables?.data.items ?? known };
}

/**
 * @param {Slain[]} slain
 * @param {Place} place
 * @param {Named[]} tables
 */
function form(slain, place, tables) {
  const rows = slain.map(
    ({ creature, count }, index) =>
      html`<div class="slain">
        <label class="tick"><input type="checkbox" name="slain${index}" checked /> ${creature}</label>
        <input
          type="number"
          name="count${index}"
          value="${count}"
          min="1"
          aria-label="How many: ${creature}"
        />
      </div>`,
  );
  const usual = { id: "", name: "The room's, or else the current one" };
  return html`<p>Each species gets one roll, however many died.</p>
    ${rows} ${field("Table", select("table", [usual, ...tables], place.table))}
    ${field("Room", html`<input type="text" name="room" value="${place.room}" placeholder="Not in a room" />`)}`;
}

/** @param {Fight} fight Of one species. */
function cardFor(fight) {
  const [{ creature, count, key }] = fight.slain;
  const body = { creature, count, encounter: fight.label, ...fight.place };
  return { title: `Kill: ${counted(fight.slain[0])}`, order: order("/kills", body, { key }), fight };
}

/** @param {Slain} slain */
function counted({ creature, count }) {
  return `${count} × ${creature}`;
}
