/** The userscript: hear the referee's whispered commands, and answer them. */

import { Client } from "../shared/client.js";
import { watchWhispers } from "./chat.js";
import { commandIn, spelled } from "./commands.js";
import { isRecorded, onceRecorded, recall, record, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { notice } from "./panel.js";
import { isEcho, isOwn, watchGestures } from "./proof.js";
import { setUp } from "./setup.js";
import { managerFetch } from "./transport.js";

/** @import { Whisper } from "./chat.js" */
/** @import { Command } from "./commands.js" */

/** Enough for a pack of wolves, and too few for a player to bury the map. */
const MOST_QUESTIONS = 12;

/** @type {(() => void)[]} */
const questions = [];

/** @param {string} address The service that handed out this script. */
export function start(address) {
  const loaded = Date.now();
  const outbox = new Outbox(() => connected(address));

  GM_registerMenuCommand("Set up Bigger Fish", () => setUp(address));
  if (!recall("welcomed")) setUp(address);
  remember("welcomed", true);

  watchGestures();
  watchWhispers(async (whisper) => {
    const command = commandIn(whisper);
    if (!command || isRecorded(command.id)) return;
    // A click shows that a command is news even when this computer's clock runs fast.
    const echoed = isEcho(command.verb);
    if (command.sent < loaded && !echoed) return;
    const wanted =
      (await isOwn(whisper, echoed)) || (recall("connection") && (await confirmed(whisper, command)));
    if (wanted && (await claim(command))) outbox.add(command);
  });
}

/** @param {string} address */
function connected(address) {
  const connection = recall("connection");
  if (!connection) throw new Error("Choose “Set up Bigger Fish” in your userscript manager's menu first.");
  return new Client({ address, token: connection.token, fetch: managerFetch }).campaign(connection.campaign);
}

/**
 * @param {Whisper} whisper
 * @param {Command} command
 * @returns {Promise<boolean>}
 */
function confirmed({ by }, command) {
  return new Promise((resolve) => {
    const doubt = by
      ? `This was whispered ${by.replace(/:$/, "")}.`
      : "Roll20 does not say who whispered this.";
    const dismiss = notice([spelled(command), `${doubt} Was it you?`], {
      "Yes, do it": () => resolve(true),
      Ignore: () => record(command, true),
    });
    onceRecorded(command.id, dismiss);
    if (questions.push(dismiss) > MOST_QUESTIONS) questions.shift()?.();
  });
}

/**
 * True in only one of this browser's tabs, which holds the lock for as long as it is open.
 * @param {Command} command
 * @returns {Promise<boolean>}
 */
function claim({ id }) {
  return new Promise((resolve) => {
    navigator.locks.request(`biggerfish${id}`, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock) && !isRecorded(id));
      return lock && new Promise(() => {});
    });
  });
}
