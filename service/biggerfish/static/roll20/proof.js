/**
 * Whether a command is provably the referee's own.
 *
 * A whisper headed "(To " was sent from this account. But Roll20 heads only the first of a run of
 * messages, and a heading proves nothing about the ones below it. Those count only as the echo of a real
 * click or key press in this tab, which no player can make.
 */

import { CHAT_BOX } from "./chat.js";
import { SCRIPT_MACROS } from "./macros.js";

/** @import { Whisper } from "./chat.js" */

const ECHO_MS = 2000;
const RIVAL_ECHO_MS = 400;

/** @type {{verb: string, at: number}[]} */
let gestures = [];
/** A macro whose question is open. It sends nothing until that is answered. @type {string | undefined} */
let asking;
let strays = 0;

export function watchGestures() {
  document.addEventListener("click", noteGesture, true);
  document.addEventListener("keydown", (event) => event.key === "Enter" && noteGesture(event), true);
}

/**
 * Uses up the gesture that this command answers, if there is one.
 * @param {string} verb
 */
export function isEcho(verb) {
  gestures = gestures.filter(({ at }) => performance.now() - at < ECHO_MS);
  const index = gestures.findIndex((gesture) => gesture.verb === verb);
  if (index < 0) strays += 1;
  else gestures.splice(index, 1);
  return index >= 0;
}

/**
 * @param {Whisper} whisper
 * @param {boolean} echoed
 */
export async function isOwn({ by, follows }, echoed) {
  if (by) return by.startsWith("(To ");
  if (!echoed || !follows?.startsWith("(To ")) return false;
  // If one click is followed by two commands, there is no telling which of them was the referee's.
  const before = strays;
  await new Promise((resolve) => setTimeout(resolve, RIVAL_ECHO_MS));
  return strays === before;
}

/** @param {Event} event */
function noteGesture({ isTrusted, target, type }) {
  if (!isTrusted || !(target instanceof Element) || target.closest("#textchat .content")) return;
  const button = type === "click" ? target.closest("button") : null;
  const macro = SCRIPT_MACROS.find(({ name }) => name === button?.textContent?.trim());
  if (macro?.text.includes("?{")) {
    asking = macro.verb;
  } else if (macro) {
    expectEcho(macro.verb);
  } else if (button || type === "keydown") {
    if (target.closest(".ui-dialog")) expectEcho(asking);
    if (target.closest("#textchat-input")) expectEcho(typedVerb());
    asking = undefined;
  }
}

function typedVerb() {
  const box = /** @type {HTMLTextAreaElement | null} */ (document.querySelector(CHAT_BOX));
  return /^\/w gm fish (\w+)/i.exec(box?.value ?? "")?.[1].toLowerCase();
}

/** @param {string | undefined} verb */
function expectEcho(verb) {
  if (verb) gestures.push({ verb, at: performance.now() });
}
