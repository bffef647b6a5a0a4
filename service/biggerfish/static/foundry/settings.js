/** What the module remembers, and which GM's browser does the work. */

import { Client } from "../shared/client.js";

/** @typedef {{address: string, token: string}} Connection */

export const MODULE = "biggerfish";

export function registerSettings() {
  // Players can read world settings. The address stays beside the token, so nobody else can redirect it.
  game.settings.register(MODULE, "connections", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(MODULE, "campaign", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(MODULE, "askAfterCombat", {
    name: "Offer to report kills when combat ends",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE, "ownDice", {
    name: "Roll the dice in Foundry",
    hint: "Extinction checks and encounter rolls use Foundry's dice, where the GM can see them.",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}

/**
 * Client settings are shared by every world, so each world has its own entry.
 * @returns {Connection | undefined}
 */
export function connection() {
  return game.settings.get(MODULE, "connections")[game.world.id];
}

/** @param {Connection} made */
export async function keepConnection(made) {
  const others = game.settings.get(MODULE, "connections");
  await game.settings.set(MODULE, "connections", { ...others, [game.world.id]: made });
}

export function campaignId() {
  return game.settings.get(MODULE, "campaign");
}

export function isConnected() {
  return Boolean(game.user.isGM && connection()?.token && campaignId());
}

export function campaign(id = campaignId()) {
  if (!isConnected())
    throw new Error("This browser is not connected. See Bigger Fish in Configure Settings.");
  return new Client(connection() ?? {}).campaign(id);
}

/** Lets the other GMs' browsers know whether this one can take a turn. */
export async function announce() {
  if (game.user.getFlag(MODULE, "connected") !== isConnected()) {
    await game.user.setFlag(MODULE, "connected", isConnected());
  }
}

/**
 * True in just one GM's browser. Foundry's own choice, the active GM, may have no token.
 * @param {string} [preferred] The id of the user who started the matter.
 */
export function isOnDuty(preferred) {
  const byId = game.users.contents.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const inLine = [game.users.get(preferred ?? ""), game.users.activeGM, ...byId];
  const first = inLine.find((user) => user?.isGM && user.active && user.getFlag(MODULE, "connected"));
  return isConnected() && Boolean(first?.isSelf);
}

export function generation() {
  return game.release.generation;
}
