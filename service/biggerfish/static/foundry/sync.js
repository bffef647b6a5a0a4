/** Keeping each linked RollTable the same as its living table, without ever losing an edit unasked. */

import { ApiError } from "../shared/client.js";
import { reason } from "../shared/tabletop.js";
import { whisper } from "./cards.js";
import { ask, insist, tellingOfFailure } from "./dialogs.js";
import { html } from "./html.js";
import { keepLink, linkOf } from "./links.js";
import { asFile, exportFormat, fingerprint, rewrite } from "./rolltables.js";
import { campaign, campaignId, isOnDuty } from "./settings.js";

/** @import { Answer } from "../shared/client.js" */
/** @import { Link } from "./links.js" */

const POLL_MS = 15_000;

/** What the GM has been asked or told already, and need not hear again until something changes. */
const raised = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Notices what was done in the console, or anywhere else. A quiet campaign costs one 304. */
export function watchJournal() {
  /** @type {string | null} */
  let seen = null;
  const look = async () => {
    if (!isOnDuty()) return;
    const query = { order: "newest", limit: 1 };
    const { status, etag } = await campaign().send("GET", "/events", { query, ifNoneMatch: seen });
    if (status !== 304 && (await catchUp())) seen = etag;
  };
  // Nobody asked for this call, so nobody is told if it fails.
  const keepLooking = () => look().then(again, again);
  const again = () => void setTimeout(keepLooking, POLL_MS);
  keepLooking();
}

/** @returns {Promise<boolean>} False if some table is to be tried again. */
export function catchUp() {
  return inTurn(async () => {
    let complete = true;
    for (const rollTable of game.tables) {
      try {
        await follow(rollTable);
      } catch (error) {
        if (error instanceof ApiError && error.retryable) complete = false;
        else await complain(rollTable, error);
      }
    }
    return complete;
  });
}

/** Before a kill is the last moment at which an edit can be kept without losing that kill's reshuffle. */
export function offerEdits() {
  return inTurn(async () => {
    for (const rollTable of game.tables) {
      const link = linkOf(rollTable);
      if (!link || link.rows === fingerprint(rollTable)) continue;
      const living = await fetchLiving(link.table).catch(() => null);
      if (living && isNew(rollTable, living)) await tellingOfFailure(settle)(rollTable, link, living);
    }
  });
}

/** @param {RollTable} rollTable */
export function syncNow(rollTable) {
  return inTurn(async () => {
    const link = linkOf(rollTable);
    if (!link) return;
    const living = await insist(fetchLiving(link.table));
    if (link.rows !== fingerprint(rollTable)) return settle(rollTable, link, living);
    if (living.etag !== link.etag) await take(rollTable, link.table, living);
    ui.notifications.info("This table is up to date.");
  });
}

/** @param {RollTable} rollTable */
export async function link(rollTable) {
  if (linkOf(rollTable)) return syncNow(rollTable);
  const tables = await insist(campaign().list("/tables"));
  const namesake = tables.find(({ name }) => name.toLowerCase() === rollTable.name.toLowerCase());
  if (!namesake) return give(rollTable);
  const answer = await ask({
    title: "Which side wins?",
    content: html`<p>
      The campaign already has a table called ${namesake.name}. Whose rows should both have?
    </p>`,
    buttons: { service: "Bigger Fish's", foundry: "Foundry's", separate: "Keep them separate" },
  });
  if (answer?.choice === "service")
    await take(rollTable, namesake.id, await insist(fetchLiving(namesake.id)));
  if (answer?.choice === "foundry") await give(rollTable, namesake.id);
  if (answer?.choice === "separate") await give(rollTable);
}

/** @param {RollTable} rollTable */
async function follow(rollTable) {
  const link = linkOf(rollTable);
  const living = link && (await fetchLiving(link.table, link.etag));
  if (!living || living.status === 304) return;
  if (link.rows === fingerprint(rollTable)) await take(rollTable, link.table, living);
  else if (isNew(rollTable, living)) await settle(rollTable, link, living);
}

/**
 * @param {RollTable} rollTable
 * @param {Link} link
 * @param {Answer} living
 */
async function settle(rollTable, link, living) {
  const both = living.etag !== link.etag;
  const answer = await ask({
    title: "Which side wins?",
    content: html`<p>
        ${rollTable.name} was edited in Foundry${both && ", and has also changed in Bigger Fish"}.
      </p>
      <p>
        <strong>Foundry's</strong> rows keep your edits${both && ", and undo the other changes to its rows"}.
        <strong>Bigger Fish's</strong> rows replace your edits.
      </p>`,
    buttons: { later: "Decide later", foundry: "Foundry's", service: "Bigger Fish's" },
  });
  if (answer?.choice === "foundry") await give(rollTable, link.table);
  if (answer?.choice === "service") await take(rollTable, link.table, await insist(fetchLiving(link.table)));
}

/**
 * Foundry's rows go to the service. The RollTable keeps its own wording until the living table changes.
 * @param {RollTable} rollTable
 * @param {string} [into] A new table, unless given.
 */
async function give(rollTable, into) {
  const [rows, file] = [fingerprint(rollTable), await asFile(rollTable)];
  const answer = await insist(campaign().write("POST", "/table-imports", { file, query: { into } }));
  const [{ id }] = answer.tables;
  await agree(rollTable, id, await insist(fetchLiving(id)), rows);
  const promise = "From now on it rewrites itself when a species dies out.";
  await whisper({ title: `Linked: ${rollTable.name}`, notes: [answer.summary, promise, ...answer.warnings] });
}

/**
 * @param {RollTable} rollTable
 * @param {string} table
 * @param {Answer} living
 */
async function take(rollTable, table, living) {
  await rewrite(rollTable, living.data);
  await agree(rollTable, table, living, fingerprint(rollTable));
}

/**
 * @param {RollTable} rollTable
 * @param {string} table
 * @param {Answer} living
 * @param {string} rows
 */
function agree(rollTable, table, { data, etag }, rows) {
  /** @type {{name: string, link?: string}[]} */
  const creatures = data.results.map((/** @type {any} */ result) => result.flags.biggerfish);
  const names = Object.fromEntries(creatures.flatMap(({ name, link }) => (link ? [[link, name]] : [])));
  return keepLink(rollTable, { campaign: campaignId(), table, etag, rows, names });
}

/**
 * @param {string} table
 * @param {string | null} [ifNoneMatch]
 */
function fetchLiving(table, ifNoneMatch) {
  return campaign().send("GET", `/tables/${table}/export`, {
    query: { format: exportFormat() },
    ifNoneMatch,
  });
}

/**
 * @param {RollTable} rollTable
 * @param {unknown} error
 */
async function complain(rollTable, error) {
  if (!isFirstTime(rollTable.id, reason(error))) return;
  await whisper({ title: `Not updated: ${rollTable.name}`, notes: [reason(error)] });
}

/**
 * @param {RollTable} rollTable
 * @param {Answer} living
 */
function isNew(rollTable, living) {
  return isFirstTime(rollTable.id, living.etag, fingerprint(rollTable));
}

/** @param {(string | null)[]} matter */
function isFirstTime(...matter) {
  const key = matter.join("\n");
  return !raised.has(key) && Boolean(raised.add(key));
}

/**
 * A rewrite takes several steps, and one caught halfway looks like the GM's edit.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}
