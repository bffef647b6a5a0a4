/** The module's entries in Foundry's settings and right-click menus. */

import { tellingOfFailure } from "./dialogs.js";
import { linkOf, unlink } from "./links.js";
import { choosePlace } from "./scenes.js";
import { MODULE, generation } from "./settings.js";
import { setUp } from "./setup.js";
import { link, syncNow } from "./sync.js";

/** @typedef {HTMLElement | JQuery} Row Version 12 wraps it in jQuery. */

export function registerMenus() {
  game.settings.registerMenu(MODULE, "setUp", {
    name: "Connection",
    label: "Connect",
    hint: "The service's address, your token and the campaign.",
    icon: "fa-solid fa-fish",
    restricted: true,
    // Foundry insists on an application here, though all it does is render it.
    type: class extends foundry.applications.api.ApplicationV2 {
      async render() {
        tellingOfFailure(setUp)();
        return this;
      }
    },
  });
  const table = (/** @type {string} */ id) => game.tables.get(id);
  addEntry("RollTable", table, "Link to Bigger Fish", link, (found) => !linkOf(found));
  addEntry("RollTable", table, "Sync with Bigger Fish", syncNow, linkOf);
  addEntry("RollTable", table, "Unlink from Bigger Fish", unlink, linkOf);
  addEntry("Scene", (id) => game.scenes.get(id), "Bigger Fish: table and dungeon", choosePlace, Boolean);
}

/**
 * @template Document
 * @param {"RollTable" | "Scene"} kind
 * @param {(id: string) => Document | undefined} find
 * @param {string} label
 * @param {(document: Document) => Promise<unknown>} act
 * @param {(document: Document) => unknown} applies
 */
function addEntry(kind, find, label, act, applies) {
  const documentIn = (/** @type {Row} */ row) => {
    const { entryId, documentId, sceneId } = ("dataset" in row ? row : row[0]).dataset;
    return find(entryId ?? documentId ?? sceneId ?? "");
  };
  const visible = (/** @type {Row} */ row) => {
    const document = documentIn(row);
    return Boolean(game.user.isGM && document && applies(document));
  };
  const chosen = (/** @type {Row} */ row) => {
    const document = documentIn(row);
    if (document) tellingOfFailure(act)(document);
  };
  const icon = '<i class="fa-solid fa-fish"></i>';
  const entry =
    generation() > 13
      ? { icon, label, visible, onClick: (/** @type {Event} */ _, /** @type {Row} */ row) => chosen(row) }
      : { icon, name: label, condition: visible, callback: chosen };
  const hook = generation() > 12 ? `get${kind}ContextOptions` : `get${kind}DirectoryEntryContext`;
  // The types know neither name: one is older than they are, and the other is made up at run time.
  const untyped =
    /** @type {{on(hook: string, listener: (menu: unknown, entries: object[]) => void): void}} */ (Hooks);
  untyped.on(hook, (_, entries) => void entries.push(entry));
}
