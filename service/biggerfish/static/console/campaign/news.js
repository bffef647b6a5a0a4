/** What has just happened. It is read from the journal, so a kill in Foundry looks the same as one here. */

import { correctKill, reportKill } from "../tables/kill.js";
import { chooseNewcomer } from "../tables/newcomer.js";
import { action } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { nothingYet, unseen } from "../ui/parts.js";
import { spelledOut, time } from "../ui/words.js";
import { undoButton } from "./undo.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Group, JournalEvent, Kill, Succession } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const EARLIER_SHOWN = 2;

const OUTCOMES = {
  eliminated: "Wiped out",
  defensive: "On the defensive",
  unchanged: "There are more of them",
  already_checked: "Already rolled for",
  unlisted: "Not on the table",
};

/**
 * @param {Page} page
 * @param {(event: JournalEvent) => boolean} concerns
 * @param {string} advice What to say before anything has happened.
 */
export async function news(page, concerns, advice) {
  const { campaign } = page;
  page.tells = concerns;
  const events = await page.watch(() => campaign.journal.recent.filter(concerns).slice(0, 1 + EARLIER_SHOWN));
  const latest = h("div", { "aria-live": "polite" });
  return h(
    "section.news",
    { id: "news", "aria-label": "Latest news", tabindex: -1 },
    events.show(([event]) => (event ? bulletin(campaign, event) : nothingYet(advice)), latest),
    events.show((all) => all.slice(1).map(earlier), h("ol.earlier")),
  );
}

/**
 * @param {Campaign} campaign
 * @param {JournalEvent} event
 */
function bulletin(campaign, event) {
  const { kind, data } = event;
  const rolled = data.restock ?? data.rival_check ?? data;
  const roll = rolled.total ?? rolled.roll;
  return h(
    "article.bulletin",
    { "data-outcome": data.outcome },
    h(
      "header",
      roll != null && h("span.die", unseen("Rolled "), roll),
      h("div", h("h2", headline(event)), h("p.hint", `No. ${event.event} · ${time(event.at)} · ${event.by}`)),
    ),
    h("p.summary", event.undone ? h("s", event.summary) : event.summary),
    !event.undone &&
      h(
        "div.buttons",
        kind === "encounter" && afterEncounter(campaign, data),
        kind === "kill" && afterKill(campaign, data),
        otherNewcomers(campaign, successions(data)),
        kind !== "encounter" && kind !== "undo" && undoButton(campaign, event),
      ),
  );
}

/** @param {JournalEvent} event */
function earlier({ summary, undone }) {
  return h("li", undone ? h("s", unseen("Undone: "), summary) : summary);
}

/** @param {JournalEvent} event */
function headline({ kind, data }) {
  if (kind === "kill") return OUTCOMES[/** @type {Kill} */ (data).outcome];
  if (kind === "visit") return `Into room ${data.room.key}`;
  return { town_trip: "Back to town", arrival: "A newcomer", undo: "Taken back" }[kind] ?? spelledOut(kind);
}

/**
 * @param {Campaign} campaign
 * @param {{table: string, creatures: Group[]}} encounter
 */
function afterEncounter(campaign, { table, creatures }) {
  return creatures.map(({ name, count }) =>
    action(`Killed the ${name}`, () => reportKill(campaign, { table, creature: name, count }), {
      class: "small",
    }),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Kill & {event: number}} kill
 */
function afterKill(campaign, kill) {
  return kill.suggestions.map((creature) =>
    action(`I meant ${creature}`, () => correctKill(campaign, kill, creature), { class: "small" }),
  );
}

/**
 * Each vacancy that an event settled, be it a kill, an arrival or a town trip.
 * @param {JournalEvent["data"]} data
 * @returns {Succession[]}
 */
export function successions(data) {
  if (data.outcome) return [data];
  /** @type {{table: string, arrivals: Succession[]}[]} */
  const reshuffles = data.reshuffles ?? (data.arrivals ? [data] : []);
  return reshuffles.flatMap(({ table, arrivals }) => arrivals.map((one) => ({ ...one, table })));
}

/**
 * @param {Campaign} campaign
 * @param {Succession[]} settled
 */
function otherNewcomers(campaign, settled) {
  return settled.map(({ table, newcomer, alternatives }) => {
    if (!newcomer) return null;
    const label = settled.length > 1 ? `Not ${newcomer.name}` : "Choose another newcomer";
    const row = { table, at: newcomer.low, instead_of: newcomer.name };
    return action(label, () => chooseNewcomer(campaign, row, alternatives), { class: "small" });
  });
}
