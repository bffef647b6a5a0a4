/** The ready-made macros. Each is one call on the module's API, so none holds a token. */

import { MODULE } from "./settings.js";

const MACROS = [
  { name: "Kill selected tokens", call: "killSelected", icon: "skull" },
  { name: "Roll an encounter", call: "encounter", icon: "pawprint" },
  { name: "Enter a room", call: "enterRoom", icon: "door-exit" },
  { name: "Return to town", call: "returnToTown", icon: "village" },
  { name: "Restock", call: "restock", icon: "chest" },
  { name: "Rival check", call: "rivalCheck", icon: "sword" },
];

/** Adds those that the world lacks, under any name. */
export async function addMacros() {
  for (const { name, call, icon } of MACROS) {
    const command = `game.modules.get("${MODULE}").api.${call}();`;
    if (game.macros.some((macro) => macro.command === command)) continue;
    await Macro.create({
      name: `Bigger Fish: ${name}`,
      type: "script",
      command,
      img: `icons/svg/${icon}.svg`,
    });
  }
}
