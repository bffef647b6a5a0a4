/** Rolling every due room at once, which is always previewed first. */

import { LONG_WORK_MS } from "../service/campaign.js";
import { formDialog, tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, choice } from "../ui/fields.js";
import { turnToNews } from "../ui/parts.js";
import { counted } from "../ui/words.js";
import { levelChoices } from "./prep.js";
import { rollList } from "./rolls.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Room } from "../shapes.js" */

/**
 * @param {Campaign} campaign
 * @param {string} dungeon
 * @param {Room[]} rooms
 */
export async function rollEveryRoom(campaign, dungeon, rooms) {
  const wanted = { route: "/restocks", level: null };
  const run = () =>
    previewThenKeep(campaign, wanted.route, { dungeon, level: wanted.level && Number(wanted.level) });
  const kept = await formDialog(
    { title: "Roll every room at once", submit: "Preview", run },
    h(
      "p",
      "This rolls for each room that is due and keeps the results, whether or not the party ever goes there. They add up: done on every trip, it soon leaves the unexplored rooms short of monsters and full of bodies.",
    ),
    h(
      "p",
      "Entering rooms one by one avoids that. To read ahead without changing anything, use the ",
      h("a", { href: campaign.href("dungeons", dungeon, "prep") }, "prep sheet"),
      ".",
    ),
    abreast(
      choice("Roll", wanted, "route", [
        ["/restocks", "Restocks, for cleared rooms"],
        ["/rival-checks", "Rival checks, for unexplored rooms"],
      ]),
      choice("Level", wanted, "level", levelChoices(rooms)),
    ),
  );
  if (kept) turnToNews();
}

/**
 * @param {Campaign} campaign
 * @param {string} route
 * @param {object} body
 */
async function previewThenKeep(campaign, route, body) {
  const { results, summary } = await campaign.preview("POST", route, { body });
  if (!results.length) {
    await tell("Nothing to roll", h("p", summary));
    return false;
  }
  return formDialog(
    {
      title: `What ${counted(results.length, "room")} would hold`,
      submit: "Keep these results",
      run: () => campaign.write("POST", route, { body, timeout: LONG_WORK_MS }),
    },
    h("p.hint", "Nothing has changed yet."),
    h("div.scroll.stack", { tabindex: 0, role: "group", "aria-label": "Results" }, rollList(results)),
  );
}
