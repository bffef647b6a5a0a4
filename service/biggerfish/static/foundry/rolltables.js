/** Reading and rewriting a RollTable, in the shape of any version from 12 to 14. */

import { escaped } from "./html.js";
import { generation } from "./settings.js";

/**
 * @typedef {Record<string, any>} Result Its keys differ from version to version.
 * @typedef {{formula: string, results: Result[]}} Export
 */

const UNLABELLED = /@(UUID|Actor|Compendium)\[([^\]]+)\](?!\{)/g;

/**
 * What a GM could edit and a rewrite would lose. Drawing a result is no edit.
 * @param {RollTable} rollTable
 */
export function fingerprint(rollTable) {
  const rows = resultsOf(rollTable).map((result) =>
    JSON.stringify([result.range, result.text, result.name, result.description, uuidOf(result)]),
  );
  return [rollTable.formula, ...rows.sort()].join("\n");
}

/**
 * The RollTable as a file for the service, which cannot look up whom a bare link stands for.
 * @param {RollTable} rollTable
 */
export async function asFile(rollTable) {
  const results = await Promise.all(resultsOf(rollTable).map(labelled));
  return JSON.stringify({ name: rollTable.name, formula: rollTable.formula, results });
}

/**
 * The old rows go only once the new ones are in, so a failure never leaves the table empty.
 * @param {RollTable} rollTable
 * @param {Export} living
 */
export async function rewrite(rollTable, { formula, results }) {
  const old = resultsOf(rollTable).map((result) => result._id);
  const rows = await Promise.all(results.map(illustrated));
  await rollTable.createEmbeddedDocuments("TableResult", rows);
  await rollTable.deleteEmbeddedDocuments("TableResult", old);
  await rollTable.update({ formula });
}

export function exportFormat() {
  return generation() > 12 ? "foundry" : "foundry-v12";
}

/**
 * @param {RollTable} rollTable
 * @returns {Result[]}
 */
function resultsOf(rollTable) {
  return rollTable.toObject().results;
}

/**
 * @param {Result} result
 * @returns {string | undefined}
 */
function uuidOf({ type, documentUuid, documentCollection, documentId }) {
  if (type === "text") return undefined;
  return documentUuid ?? `${type === "pack" ? "Compendium." : ""}${documentCollection}.${documentId}`;
}

/** @param {Result} result */
async function labelled(result) {
  const [text, description] = await Promise.all([result.text, result.description].map(withLabels));
  const name = result.name || (text ? undefined : (await lookUp(uuidOf(result)))?.name);
  return { ...result, name, text, description };
}

/** @param {string | undefined} wording */
async function withLabels(wording) {
  const links = [...(wording ?? "").matchAll(UNLABELLED)].map(async ([link, kind, target]) => {
    const uuid = kind === "UUID" ? target : `${kind}.${target}`;
    const name = (await lookUp(uuid))?.name;
    return name ? `@UUID[${uuid}]{${escaped(name.replace(/[{}]/g, ""))}}` : link;
  });
  const inOrder = await Promise.all(links);
  return wording?.replace(UNLABELLED, (link) => inOrder.shift() ?? link);
}

/** @param {Result} result */
async function illustrated(result) {
  const img = (await lookUp(result.flags.biggerfish.link))?.img;
  return { ...result, _id: undefined, range: result.range, ...(img && { img }) };
}

/**
 * @param {string | undefined} uuid
 * @returns {Promise<{name?: string, img?: string} | null>} Null if it has been deleted.
 */
async function lookUp(uuid) {
  // The types want to know a UUID's kind of document beforehand, and any kind will do here.
  const find = /** @type {(uuid: string) => Promise<{name?: string, img?: string} | null>} */ (fromUuid);
  return uuid ? find(uuid).catch(() => null) : null;
}
