/** Rolling in Foundry. A dry run says which die is wanted, so no rule is repeated here. */

import { chatHtml } from "./html.js";

/** @import { Client } from "../shared/client.js" */
/** @import { Order } from "./orders.js" */

/**
 * @param {Client} service
 * @param {Order} order A kill or an encounter.
 * @returns {Promise<number | undefined>} Nothing, when no roll is called for.
 */
export async function rolledInFoundry(service, { path, body }) {
  const { data: preview } = await service.send("POST", path, { body, query: { dry_run: true } });
  if (path === "/kills") {
    return preview.die ? roll(preview.die, `Extinction check: ${preview.creature}`) : undefined;
  }
  const table = await service.get(`/tables/${preview.table}`);
  return roll(table.dice, `Encounter: ${table.name}`);
}

/**
 * @param {string} dice
 * @param {string} purpose
 */
async function roll(dice, purpose) {
  // Foundry would read d66 as one die with 66 faces.
  const rolled = await new Roll(dice.replace(/\bd66\b/g, "(1d6*10+1d6)")).evaluate();
  await ChatMessage.create({
    flavor: chatHtml`${purpose}`.source,
    rolls: [rolled],
    whisper: ChatMessage.getWhisperRecipients("GM").map((user) => user.id),
  });
  return rolled.total;
}
