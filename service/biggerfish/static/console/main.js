/** Opens the page that the address names, and keeps it up with the journal. */

import { campaignsPage } from "./campaign/campaigns.js";
import { signInPage } from "./campaign/sign-in.js";
import { undoButton } from "./campaign/undo.js";
import { drawFrame, showOutage } from "./frame.js";
import { destination } from "./routes.js";
import { Campaign, path } from "./service/campaign.js";
import { campaignsOpened, forget, keys, keyTo, signIn } from "./service/keyring.js";
import { explained, refused, worthRetrying } from "./service/refusals.js";
import { button } from "./ui/buttons.js";
import { closeDialogs } from "./ui/dialog.js";
import { fill, h, region } from "./ui/dom.js";
import { complain, dismiss, notify, withdraw } from "./ui/notice.js";
import { Page } from "./ui/page.js";
import { nothingYet, titled } from "./ui/parts.js";
import { watchAddress } from "./ui/unsaved.js";

/** @import { Destination } from "./routes.js" */
/** @import { JournalEvent } from "./shapes.js" */
/** @import { Child } from "./ui/dom.js" */

/**
 * @typedef {object} Opened
 * @property {Child} contents
 * @property {Page} [page] Only inside a campaign.
 * @property {string} [chapter]
 * @property {number} [drawnAt] The newest event that it is known to show.
 * @property {boolean} [unopened] It stands in for a page that will open once the service answers.
 */

const REVOKED = "Your token no longer works. It may have been revoked, so ask for a new one.";

/** @type {Opened} */
let current = { contents: null };
let turns = 0;

async function turnPage() {
  const turn = ++turns;
  const main = region("page");
  closeDialogs();
  main.ariaBusy = "true";
  const opened = await open().catch(failed);
  if (turn !== turns) return;
  follow(opened.page?.campaign);
  current = opened;
  drawFrame(opened.page?.campaign, opened.chapter);
  fill(main, opened.contents);
  main.ariaBusy = null;
  const heading = main.querySelector("h1");
  document.title = `${heading?.textContent} · Bigger Fish`;
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @returns {Promise<Opened>} */
async function open() {
  if (location.hash.startsWith("#token=")) await takeToken();
  const wanted = destination(location.hash);
  if (wanted) return openInCampaign(wanted);
  const campaigns = await campaignsOpened();
  if (!keys().length) return { contents: signInPage(turnPage) };
  if (campaigns.length !== 1 || location.hash === "#/campaigns") {
    return { contents: campaignsPage(campaigns, turnPage) };
  }
  history.replaceState(null, "", `#${path("c", campaigns[0].id)}`);
  return open();
}

/** The token leaves the address before anything else, so that it is not bookmarked or seen on a stream. */
async function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
  history.replaceState(null, "", "#/");
  const { campaign } = await signIn(token);
  if (campaign) history.replaceState(null, "", `#${path("c", campaign)}`);
}

/**
 * @param {Destination} wanted
 * @returns {Promise<Opened>}
 */
async function openInCampaign({ campaign: id, chapter, build }) {
  const key = keyTo(id);
  if (!key)
    return { contents: signInPage(turnPage, keys().length ? "You hold no token for this campaign." : "") };
  try {
    let campaign = current.page?.campaign;
    if (campaign?.id !== id || campaign.key.token !== key.token) {
      campaign = new Campaign(id, key);
      await Promise.all([campaign.sheet(), campaign.journal.read()]);
    }
    const [page, drawnAt] = [new Page(campaign), campaign.journal.newest];
    return { page, chapter, drawnAt, contents: await build(page) };
  } catch (error) {
    if (!refused(error, 401)) throw error;
    forget(key);
    if (keyTo(id)) return open();
    throw error;
  }
}

/**
 * @param {unknown} error
 * @returns {Opened}
 */
function failed(error) {
  if (refused(error, 401)) return { contents: signInPage(turnPage, REVOKED) };
  const campaign = current.page?.campaign;
  const missing = refused(error, 404);
  const advice = missing
    ? "It may have been deleted."
    : "Check that it is running, and that you are on its network.";
  const back = h(
    "a.button",
    { href: campaign?.href("journal") ?? "#/campaigns" },
    campaign ? "See the journal" : "See your campaigns",
  );
  const contents = [
    titled(missing ? "No such page" : "This page would not open", explained(error)),
    nothingYet(advice, missing ? back : button("Try again", turnPage, { class: "primary" })),
  ];
  const waiting = refused(error, 0) && campaign;
  return waiting ? { contents, page: new Page(campaign), unopened: true } : { contents };
}

/** @param {Campaign} [campaign] */
function follow(campaign) {
  if (campaign === current.page?.campaign) return;
  current.page?.campaign.journal.stop();
  if (current.page) dismiss();
  showOutage(false);
  campaign?.journal.follow({ heard, lost });
}

/** @param {JournalEvent[]} events Newest first. */
function heard(events) {
  const opened = current;
  if (!opened.page) return;
  const { page, chapter } = opened;
  const { campaign } = page;
  showOutage(false);
  if (opened.unopened) return reopen();
  const untold = events.find((event) => !page.tells(event));
  if (events.length) withdraw();
  if (untold)
    notify(
      untold.summary,
      untold.kind !== "undo" && untold.kind !== "encounter" && undoButton(campaign, untold),
    );
  if (events.some(({ kind }) => kind === "campaign_edited" || kind === "undo")) {
    campaign.sheet().then(() => opened === current && drawFrame(campaign, chapter), lost);
  }
  if (opened.drawnAt === campaign.journal.newest) return;
  opened.drawnAt = campaign.journal.newest;
  page.refresh().catch((error) => {
    opened.drawnAt = undefined;
    if (opened === current) lost(error);
  });
}

/** @param {unknown} error */
function lost(error) {
  if (worthRetrying(error)) return showOutage(true);
  if (!refused(error, 401) && !refused(error, 404)) return complain(error);
  // The token or the thing on show is gone. Opening the page afresh finds out which, and says so.
  reopen();
}

function reopen() {
  if (!region("page").ariaBusy) turnPage();
}

watchAddress(turnPage);
document.addEventListener(
  "visibilitychange",
  () => document.hidden || current.page?.campaign.journal.catchUp(),
);
drawFrame();
turnPage();
