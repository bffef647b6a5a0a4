/** The cards that are whispered to the GMs. Each keeps its own state, so its buttons outlive a reload. */

import { chatHtml, contentLink } from "./html.js";
import { MODULE } from "./settings.js";

/** @import { Order } from "./orders.js" */
/** @import { Fight } from "./fights.js" */

/**
 * As much of the service's answer as a card has use for.
 * @typedef {object} Outcome
 * @property {number} event
 * @property {string} summary
 * @property {string} [outcome]
 * @property {string | null} [table]
 * @property {{name: string, low: number} | null} [newcomer]
 * @property {string[]} [alternatives]
 * @property {string[]} [suggestions]
 * @property {{name: string, link: string | null}} [entry]
 *
 * @typedef {object} Card
 * @property {string} title
 * @property {string[]} [notes]
 * @property {Order} [order]
 * @property {Outcome} [outcome]
 * @property {{detail: string, refused: boolean}} [trouble]
 * @property {Fight} [fight] What "Report" opens, for a kill that has not gone through.
 * @property {string} [closed] Why it no longer stands.
 */

const LABELS = {
  retry: "Try again",
  report: "Report…",
  change: "Change…",
  countAs: "Count it as…",
  chooseNewcomer: "Choose another newcomer",
  nameNewcomer: "Name a newcomer",
  undo: "Undo",
};

/** @typedef {keyof typeof LABELS} Button */

/** @param {Card} card */
export async function whisper(card) {
  const whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  const message = await ChatMessage.create({ ...written(card), whisper, speaker: { alias: "Bigger Fish" } });
  if (!message) throw new Error("Another module stopped Bigger Fish from writing to chat.");
  return message;
}

/**
 * @param {ChatMessage} message
 * @param {Partial<Card>} changes
 */
export async function amend(message, changes) {
  const card = cardOf(message);
  if (card && game.messages.has(message.id ?? "")) await message.update(written({ ...card, ...changes }));
}

/**
 * A player can write a message that looks like a card, so only a GM's is believed.
 * @param {ChatMessage} message
 * @returns {Card | null}
 */
export function cardOf(message) {
  return message.author?.isGM ? JSON.parse(message.getFlag(MODULE, "card") ?? "null") : null;
}

/**
 * @param {Card} card
 * @returns {Button[]}
 */
export function buttonsOf({ order, outcome, trouble, fight, closed }) {
  if (closed) return [];
  if (!order) return fight ? ["report"] : [];
  if (!outcome) return trouble?.refused && fight ? ["change", "retry"] : ["retry"];
  if (order.path === "/undo" || order.path === "/encounters") return [];
  if (outcome.newcomer) return ["chooseNewcomer", "undo"];
  if (outcome.outcome === "eliminated") return ["nameNewcomer", "undo"];
  return outcome.outcome === "unlisted" && outcome.table ? ["countAs", "undo"] : ["undo"];
}

/** @param {Card} card */
function written(card) {
  const { title, notes = [], order, outcome, trouble, closed } = card;
  const buttons = buttonsOf(card).map(
    (button) => chatHtml`<button type="button" data-biggerfish="${button}">${LABELS[button]}</button>`,
  );
  const lines = outcome?.summary.split("\n") ?? notes;
  const content = chatHtml`<div class="biggerfish card ${outcome?.outcome} ${closed && "closed"}">
    <header><strong>${title}</strong> <small>${closed ?? (outcome && `Event ${outcome.event}`)}</small></header>
    ${lines.map((line) => chatHtml`<p>${line}</p>`)}
    ${outcome?.entry?.link && chatHtml`<p>${contentLink(outcome.entry.link, outcome.entry.name)}</p>`}
    ${trouble && chatHtml`<p class="trouble">${trouble.detail}</p>`}
    ${order && !outcome && !trouble && chatHtml`<p>Waiting for an answer…</p>`}
    ${buttons.length > 0 && chatHtml`<footer>${buttons}</footer>`}
  </div>`;
  return { content: content.source, flags: { [MODULE]: { card: JSON.stringify(card) } } };
}
