/** What a RollTable remembers of the living table that it follows. */

import { MODULE, campaignId } from "./settings.js";

/**
 * @typedef {object} Link
 * @property {string} campaign
 * @property {string} table
 * @property {string | null} etag The living table's export, when the two last agreed.
 * @property {string} rows The RollTable's fingerprint at that moment.
 * @property {Record<string, string>} names What the table calls each actor that it links to, by UUID.
 */

/**
 * @param {RollTable} rollTable
 * @returns {Link | null}
 */
export function linkOf(rollTable) {
  const link = JSON.parse(rollTable.getFlag(MODULE, "link") ?? "null");
  return link?.campaign === campaignId() ? link : null;
}

/**
 * @param {RollTable} rollTable
 * @param {Link} link
 */
export async function keepLink(rollTable, link) {
  await rollTable.setFlag(MODULE, "link", JSON.stringify(link));
}

/** @param {RollTable} rollTable */
export async function unlink(rollTable) {
  await rollTable.unsetFlag(MODULE, "link");
}

/**
 * A row that links to an actor is that actor's row, whatever either is called.
 * @param {string[]} uuids
 * @param {string} [table] Any linked table, unless given.
 */
export function nameOnTable(uuids, table) {
  const links = game.tables.contents.flatMap((rollTable) => linkOf(rollTable) ?? []);
  const here = links.filter((link) => !table || link.table === table);
  const names = new Set(here.flatMap((link) => uuids.flatMap((uuid) => link.names[uuid] ?? [])));
  return names.size === 1 ? [...names][0] : undefined;
}
