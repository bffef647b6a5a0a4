/** Where the module meets Foundry. */

import * as actions from "./actions.js";
import { wireButtons } from "./buttons.js";
import { cardOf } from "./cards.js";
import { tellingOfFailure } from "./dialogs.js";
import { noteTheFallen } from "./fallen.js";
import { combatEnded } from "./fights.js";
import { registerMenus } from "./menus.js";
import { MODULE, announce, generation, isOnDuty, registerSettings } from "./settings.js";
import { welcome } from "./setup.js";
import { catchUp, watchJournal } from "./sync.js";

Hooks.once("init", () => {
  registerSettings();
  registerMenus();
  const api = Object.entries(actions).map(([name, action]) => [
    name,
    tellingOfFailure(/** @type {(...given: any[]) => Promise<unknown>} */ (action)),
  ]);
  Object.assign(game.modules.get(MODULE) ?? {}, { api: Object.fromEntries(api) });
  if (generation() > 12) Hooks.on("renderChatMessageHTML", wireButtons);
  else Hooks.on("renderChatMessage", (message, element) => wireButtons(message, element[0]));
});

Hooks.once("ready", async () => {
  if (!game.user.isGM) return;
  noteTheFallen();
  await announce();
  watchJournal();
  await tellingOfFailure(welcome)();
});

Hooks.on("updateCombatant", noteTheFallen);
Hooks.on("createActiveEffect", noteTheFallen);
Hooks.on("deleteActiveEffect", noteTheFallen);

Hooks.on("deleteCombat", (combat, _, endedBy) => {
  if (isOnDuty(endedBy) && game.settings.get(MODULE, "askAfterCombat")) tellingOfFailure(combatEnded)(combat);
});

// Every GM's browser sees a card get its answer, so the one on duty rewrites tables for them all.
Hooks.on("updateChatMessage", (message) => {
  if (isOnDuty() && cardOf(message)?.outcome) catchUp();
});
