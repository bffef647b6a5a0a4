/** The script's own storage, which Roll20's page cannot read. Each Roll20 game has its own part. */

/** @import { Place } from "../shared/tabletop.js" */
/** @import { Command } from "./commands.js" */

/**
 * @typedef {object} Remembered
 * @property {{token: string, campaign: string}} connection
 * @property {boolean} welcomed
 * @property {Place} place
 * @property {{label: string, last: number} | null} fight
 *
 * @typedef {{command: Command, finished: boolean}} Entry
 */

const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * @template {keyof Remembered} Name
 * @param {Name} name
 * @returns {Remembered[Name] | undefined}
 */
export function recall(name) {
  return GM_getValue(storageKey(name), undefined);
}

/**
 * @template {keyof Remembered} Name
 * @param {Name} name
 * @param {Remembered[Name]} value
 */
export function remember(name, value) {
  GM_setValue(storageKey(name), value);
}

/**
 * Each command has a value to itself, so that two tabs never overwrite each other's.
 * @param {Command} command
 * @param {boolean} finished
 */
export function record(command, finished) {
  GM_setValue(storageKey(`command:${command.id}`), { command, finished });
}

/** @param {string} id */
export function isRecorded(id) {
  return GM_getValue(storageKey(`command:${id}`), undefined) !== undefined;
}

/**
 * @param {string} id
 * @param {() => void} listener
 */
export function onceRecorded(id, listener) {
  const watcher = GM_addValueChangeListener(storageKey(`command:${id}`), () => {
    GM_removeValueChangeListener(watcher);
    listener();
  });
}

/** The commands that an earlier page left unfinished, oldest first. Old finished ones are forgotten. */
export function leftOver() {
  const unfinished = [];
  for (const key of GM_listValues().filter((key) => key.startsWith(storageKey("command:")))) {
    const { command, finished } = /** @type {Entry} */ (GM_getValue(key));
    if (!finished) unfinished.push(command);
    else if (Date.now() - command.sent > KEEP_MS) GM_deleteValue(key);
  }
  return unfinished.sort((one, other) => one.sent - other.sent);
}

/** @param {string} name */
function storageKey(name) {
  return `${Reflect.get(unsafeWindow, "campaign_id") ?? "game"}:${name}`;
}
