/** Macros to paste into Roll20. None holds a secret, or an entity, which Roll20 loses on reopening. */

/**
 * @typedef {object} Macro
 * @property {string} name Roll20 allows no spaces in it.
 * @property {string} purpose
 * @property {string} text
 * @property {boolean} tokenAction Whether to tick "Show as Token Action".
 * @property {boolean} needsScript Whether it needs the userscript.
 */

const SCRIPTED = [
  ["Kill", "Report the selected token as killed.", "kill @{selected|token_name}"],
  ["Encounter", "Roll on the encounter table as it stands.", "encounter"],
  ["Enter-room", "Enter a room, making any roll that it is due.", "enter ?{Room}"],
  ["Town", "The party returns to town.", "town"],
  ["Restock", "Restock cleared rooms.", "restock ?{Rooms, such as 1-12|all}"],
  ["Rivals", "Check unexplored rooms for rival adventurers.", "rivals ?{Rooms, such as 1-12|all}"],
  ["Undo", "Take back the last change.", "undo"],
  ["New-fight", "The next kill belongs to a new fight, and gets its own roll.", "fight"],
  ["Travel", "Say which table or dungeon the party is in.", "travel ?{Table or dungeon}"],
];

/** @type {(Macro & {verb: string})[]} */
export const SCRIPT_MACROS = SCRIPTED.map(([name, purpose, command]) => ({
  name,
  purpose,
  verb: command.split(" ")[0],
  text: `/w gm fish ${command}`,
  tokenAction: command.includes("@{selected"),
  needsScript: true,
}));

/**
 * Every macro, for one campaign. The last needs nothing installed.
 * @param {string} address Where the service is, such as `https://fish.example.org`.
 * @param {string} campaign The campaign's id.
 * @returns {Macro[]}
 */
export function macros(address, campaign) {
  // Roll20 puts the token's name in without encoding it, so it goes last.
  const query = `campaign=${campaign}&count=?{How many|1}&creature=@{selected|token_name}`;
  const link = {
    name: "Kill-link",
    purpose: "Whisper yourself a link to the kill form, filled in for the selected token.",
    text: `/w gm [Report this kill](${address.replace(/\/+$/, "")}/#/kill?${query})`,
    tokenAction: true,
    needsScript: false,
  };
  return [...SCRIPT_MACROS, link];
}
