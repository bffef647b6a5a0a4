/**
 * Carrying out what the GM asked for. An order is written on its card, key and all, before it is sent.
 * So whatever goes wrong it can be sent again, by any GM, and the service acts on it only once.
 */

import { ApiError, newKey } from "../shared/client.js";
import { reason } from "../shared/tabletop.js";
import { amend, cardOf, whisper } from "./cards.js";
import { rolledInFoundry } from "./dice.js";
import { MODULE, campaign, campaignId } from "./settings.js";

/** @import { Client } from "../shared/client.js" */
/** @import { Card, Outcome } from "./cards.js" */

/**
 * @typedef {object} Order
 * @property {string} campaign
 * @property {string} path
 * @property {Record<string, any>} body
 * @property {string} key
 * @property {boolean} [needsDice] Foundry has yet to roll for it.
 * @property {Correction} [corrects]
 * @property {{message: string, as: string}} [closes] A card that stops standing when this goes through.
 *
 * @typedef {{event: number, table: string, creature: string}} Correction An unlisted kill, and who it was.
 */

/** @type {Set<ChatMessage>} */
const underWay = new Set();

/**
 * @param {string} path
 * @param {Record<string, any>} body
 * @param {Partial<Order>} [more]
 * @returns {Order}
 */
export function order(path, body, more) {
  const rolls = ["/kills", "/encounters"].includes(path) && body.roll === undefined;
  const needsDice = rolls && game.settings.get(MODULE, "ownDice");
  return { campaign: campaignId(), path, body, key: newKey(), needsDice, ...more };
}

/** @param {Card} card */
export async function place(card) {
  return carryOut(await whisper(card));
}

/**
 * @param {ChatMessage} message
 * @returns {Promise<any>} The service's answer, or null if the card now shows what went wrong.
 */
export async function carryOut(message) {
  const written = cardOf(message)?.order;
  if (!written || underWay.has(message)) return null;
  underWay.add(message);
  try {
    const service = campaign(written.campaign);
    const { path, body, key, closes } = await prepared(service, written, message);
    const answer = await service.write("POST", path, { body, key });
    await amend(message, { outcome: outcomeOf(answer), trouble: undefined });
    const earlier = closes && game.messages.get(closes.message);
    if (earlier) await amend(earlier, { closed: closes.as });
    return answer;
  } catch (error) {
    const refused = error instanceof ApiError && !error.retryable;
    const comfort = refused ? "" : " Trying again is safe: it will only count once.";
    await amend(message, { trouble: { detail: reason(error) + comfort, refused } });
    return null;
  } finally {
    underWay.delete(message);
  }
}

/**
 * Does what must come first, and writes each step down so that a retry sends the very same call.
 * @param {Client} service
 * @param {Order} order
 * @param {ChatMessage} message
 */
async function prepared(service, order, message) {
  if (order.corrects) {
    order = { ...order, body: await corrected(service, order, order.corrects), corrects: undefined };
    await amend(message, { order });
  }
  if (order.needsDice) {
    order = {
      ...order,
      body: { ...order.body, roll: await rolledInFoundry(service, order) },
      needsDice: false,
    };
    await amend(message, { order });
  }
  return order;
}

/**
 * Teaches the table the name and takes back the unlisted kill. Gives the kill to report instead.
 * @param {Client} service
 * @param {Order} order
 * @param {Correction} correction
 */
async function corrected(service, { body, key }, { event, table, creature }) {
  const { data: stored, etag } = await service.send("GET", `/tables/${table}`);
  const entry = stored.entries.findLast((/** @type {{name: string}} */ row) => row.name === creature);
  if (!entry) throw new Error(`${creature} is not on ${stored.name} any more.`);
  if (!entry.aliases.includes(body.creature)) {
    entry.aliases.push(body.creature);
    await service.write("PUT", `/tables/${table}`, { body: stored, ifMatch: etag });
  }
  try {
    await service.write("POST", "/undo", { body: { event }, key: `${key}-undo` });
    return { ...body, table };
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    // The room has changed since, so the dead stay out of it and only the roll is left to make.
    return { ...body, table, dungeon: undefined, room: undefined };
  }
}

/**
 * Chat is kept for ever, and the whole answer to a restock can run to megabytes.
 * @param {any} answer
 * @returns {Outcome}
 */
function outcomeOf({ event, summary, outcome, table, newcomer, suggestions, entry, ...rest }) {
  const { alternatives } = rest.arrivals?.at(-1) ?? rest;
  const met = entry && { name: entry.name, link: entry.link };
  return { event, summary, outcome, table, newcomer, alternatives, suggestions, entry: met };
}
