/** The journal page: everything that has happened, newest first. */

import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { among, choice } from "../ui/fields.js";
import { grouped } from "../ui/grouped.js";
import { complain } from "../ui/notice.js";
import { nothingYet, titled } from "../ui/parts.js";
import { date, spelledOut, time } from "../ui/words.js";
import { undoButton } from "./undo.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { JournalEvent } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const AT_A_TIME = 50;
const KINDS = [
  "kill",
  "encounter",
  "arrival",
  "visit",
  "clearing",
  "town_trip",
  "restock",
  "rival_check",
  "undo",
];

/** @param {Page} page */
export async function journalPage(page) {
  const { campaign } = page;
  /** @type {{kind: string | null, wanted: number}} */
  const view = { kind: null, wanted: AT_A_TIME };
  const journal = await page.watch(() => newest(campaign, view));
  page.tells = () => true;

  function older() {
    view.wanted += AT_A_TIME;
    return journal.refresh();
  }

  const onchange = () => journal.refresh().catch(complain);
  return [
    titled(
      "Journal",
      "All that has happened, newest first",
      choice("Show", view, "kind", among(KINDS, "Everything"), { onchange }),
    ),
    journal.show(
      ({ events, more }) => [
        events.length
          ? days(campaign, events)
          : nothingYet("Nothing of the kind has happened yet. Play, and it is written here for you."),
        more && h("div.buttons", button("Show older", older)),
      ],
      h("div.stack"),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {{kind: string | null, wanted: number}} view
 */
async function newest(campaign, { kind, wanted }) {
  /** @type {JournalEvent[]} */
  const events = [];
  let more = true;
  while (more && events.length < wanted) {
    const query = { kind, order: "newest", before: events.at(-1)?.event, limit: AT_A_TIME };
    const { items, next } = await campaign.api.get("/events", query);
    events.push(...items);
    more = Boolean(next);
  }
  return { events, more };
}

/**
 * @param {Campaign} campaign
 * @param {JournalEvent[]} events
 */
function days(campaign, events) {
  return [...grouped(events, ({ at }) => date(at))].map(([day, its]) => [
    h("h2", day),
    h(
      "ol.journal",
      its.map((event) => entry(campaign, event)),
    ),
  ]);
}

/**
 * @param {Campaign} campaign
 * @param {JournalEvent} event
 */
function entry(campaign, event) {
  return h(
    "li",
    h("span.number", event.event),
    h("p.hint", h("span.kind", spelledOut(event.kind)), ` · ${time(event.at)} · ${event.by}`),
    h("p.summary", event.undone ? h("s", event.summary) : event.summary),
    event.undone ? h("span.tag", "undone") : undoButton(campaign, event),
  );
}
