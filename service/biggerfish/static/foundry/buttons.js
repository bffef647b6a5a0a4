/** What the buttons on a card do. */

import { amend, buttonsOf, cardOf } from "./cards.js";
import { field, fillIn, insist, select, tellingOfFailure } from "./dialogs.js";
import { confirmFight } from "./fights.js";
import { html } from "./html.js";
import { carryOut, order, place } from "./orders.js";
import { campaign } from "./settings.js";

/** @import { Button, Card } from "./cards.js" */
/** @typedef {(card: Required<Card>, message: ChatMessage) => Promise<any>} Press */

/** @type {Record<Button, Press>} */
const PRESSES = {
  retry: (_, message) => carryOut(message),
  report: reopen,
  change: reopen,
  countAs,
  chooseNewcomer,
  nameNewcomer: chooseNewcomer,
  undo,
};

/**
 * @param {ChatMessage} message
 * @param {HTMLElement} element
 */
export function wireButtons(message, element) {
  const card = cardOf(message);
  for (const name of card ? buttonsOf(card) : []) {
    const button = element.querySelector(`button[data-biggerfish="${name}"]`);
    button?.addEventListener("click", async () => {
      button.toggleAttribute("disabled", true);
      // A card only shows the buttons that it has the makings for.
      await tellingOfFailure(PRESSES[name])(/** @type {Required<Card>} */ (card), message);
      button.toggleAttribute("disabled", false);
    });
  }
}

/** @type {Press} */
async function reopen({ fight }, message) {
  await confirmFight(fight, () => amend(message, { closed: "Dealt with", trouble: undefined }));
}

/** @type {Press} */
function undo({ title, order: done, outcome }, message) {
  const more = { campaign: done.campaign, closes: { message: message.id ?? "", as: "Undone" } };
  return place({ title: `Undo: ${title}`, order: order("/undo", { event: outcome.event }, more) });
}

/** @type {Press} */
async function countAs({ order: kill, outcome }, message) {
  const table = await insist(campaign(kill.campaign).get(`/tables/${outcome.table}`));
  /** @type {{name: string, role: string}[]} */
  const entries = table.entries;
  const living = entries.filter(({ role }) => role === "prey" || role === "predator").map(({ name }) => name);
  const choices = [...new Set([...(outcome.suggestions ?? []), ...living])].map((name) => ({
    id: name,
    name,
  }));
  const hint = `${table.name} will remember this name, and the kill gets its roll now.`;
  const content = field(`Count “${kill.body.creature}” as`, select("creature", choices), hint);
  const creature = (await fillIn("Count it as…", content, "Count it"))?.creature;
  if (!creature) return;
  const again = order("/kills", kill.body, {
    campaign: kill.campaign,
    corrects: { event: outcome.event, table: table.id, creature },
    closes: { message: message.id ?? "", as: `Counted as ${creature}` },
  });
  await place({ title: `Kill: ${kill.body.count ?? 1} × ${creature}`, order: again });
}

/** @type {Press} */
async function chooseNewcomer({ order: done, outcome: { table, newcomer, alternatives = [] } }) {
  const offers = alternatives.map(
    (name, index) =>
      html`<label class="tick">
        <input type="radio" name="offered" value="${name}" ${index === 0 && "checked"} /> ${name}
      </label>`,
  );
  const content = html`<p>Who moves in${newcomer && ` instead of ${newcomer.name}`}?</p>
    ${offers}
    ${field(
      offers.length ? "Or someone else" : "Name",
      html`<input type="text" name="named" />`,
      "Type the name of one of your actors, and the row will link to it.",
    )}`;
  const fields = await fillIn("Newcomer", content, "Move in");
  const name = fields?.named || fields?.offered;
  if (!name) return;
  const link = game.actors.getName(name)?.uuid;
  const body = { table, instead_of: newcomer?.name, newcomer: { name, link } };
  await place({ title: `Newcomer: ${name}`, order: order("/arrivals", body, { campaign: done.campaign }) });
}
