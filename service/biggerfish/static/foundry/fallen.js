/** Who died in a combat. */

import { MODULE } from "./settings.js";

/**
 * @typedef {object} Body
 * @property {string} id The token's or the combatant's.
 * @property {string} name The actor's, since tokens get numbers and adjectives.
 * @property {string[]} uuids The actor, and the compendium entry that it came from.
 */

/**
 * By combat, then by combatant. Deleting a dead token takes it out of the combat, so the dead are
 * noted as they fall. One death can fire several hooks, and noting it twice changes nothing.
 * @type {WeakMap<Combat, Map<string, Body>>}
 */
const noted = new WeakMap();

export function noteTheFallen() {
  if (game.user.isGM) for (const combat of game.combats) fallenIn(combat);
}

/** @param {Combat} combat */
export function fallenIn(combat) {
  const fallen = noted.get(combat) ?? new Map();
  noted.set(combat, fallen);
  for (const combatant of combat.combatants) {
    const body = combatant.isDefeated && !combatant.getFlag(MODULE, "reported") && bodyOf(combatant);
    if (body) fallen.set(combatant.id, body);
    else fallen.delete(combatant.id);
  }
  return [...fallen.values()];
}

/**
 * @param {Combatant | TokenDocument} creature
 * @returns {Body | null} Null for a player's character, or anything else that a player owns.
 */
export function bodyOf(creature) {
  if (creature.actor?.hasPlayerOwner) return null;
  const actor = game.actors.get(creature.actorId ?? "");
  return {
    id: creature.id ?? "",
    name: actor?.name ?? creature.name ?? "",
    uuids: [actor?.uuid, actor?._stats.compendiumSource].flatMap((uuid) => uuid ?? []),
  };
}
