/** Which page each address leads to. */

import { journalPage } from "./campaign/journal.js";
import { rivalsPage } from "./campaign/rivals.js";
import { dungeonPage, someDungeonPage } from "./dungeons/dungeon.js";
import { newDungeonPage } from "./dungeons/importing.js";
import { prepPage } from "./dungeons/prep.js";
import { settingsPage } from "./settings/settings.js";
import { editTablePage } from "./tables/editor.js";
import { newTablePage } from "./tables/importing.js";
import { killPage } from "./tables/kill.js";
import { someTablePage, tablePage } from "./tables/table.js";

/** @import { Child } from "./ui/dom.js" */
/** @import { Page } from "./ui/page.js" */

/**
 * @typedef {object} Destination A page inside a campaign.
 * @property {string} campaign
 * @property {string} chapter Its place in the masthead.
 * @property {(page: Page) => Promise<Child>} build
 */

/** @type {[address: RegExp, chapter: string, build: (page: Page, id: string) => Promise<Child>][]} */
const PAGES = [
  [/^(?:tables)?$/, "tables", someTablePage],
  [/^new-table$/, "tables", newTablePage],
  [/^tables\/([\w-]+)$/, "tables", tablePage],
  [/^tables\/([\w-]+)\/edit$/, "tables", editTablePage],
  [/^dungeons$/, "dungeons", someDungeonPage],
  [/^new-dungeon$/, "dungeons", newDungeonPage],
  [/^dungeons\/([\w-]+)$/, "dungeons", dungeonPage],
  [/^dungeons\/([\w-]+)\/prep$/, "dungeons", prepPage],
  [/^rivals$/, "rivals", rivalsPage],
  [/^journal$/, "journal", journalPage],
  [/^settings$/, "settings", settingsPage],
];

/**
 * @param {string} hash
 * @returns {Destination | undefined}
 */
export function destination(hash) {
  if (hash.startsWith("#/kill?")) return killLink(hash.slice("#/kill?".length));
  const [, campaign, rest = ""] = /^#\/c\/([\w-]+)(?:\/(.*))?$/.exec(hash) ?? [];
  for (const [address, chapter, build] of campaign ? PAGES : []) {
    const match = address.exec(rest);
    if (match) return { campaign, chapter, build: (page) => build(page, match[1]) };
  }
}

/**
 * Roll20 does not encode the creature's name, so it comes last and may hold anything, `&` and `%` included.
 * @param {string} query
 * @returns {Destination | undefined}
 */
function killLink(query) {
  const [, before, name = ""] = /^(.*?)(?:(?:^|&)creature=(.*))?$/s.exec(query) ?? [];
  const given = new URLSearchParams(before);
  const campaign = given.get("campaign");
  const report = {
    creature: name.replace(/(?:%[\da-f]{2})+/gi, decoded),
    count: Number(given.get("count")) || null,
  };
  return campaign ? { campaign, chapter: "tables", build: (page) => killPage(page, report) } : undefined;
}

/** @param {string} escapes */
function decoded(escapes) {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}
