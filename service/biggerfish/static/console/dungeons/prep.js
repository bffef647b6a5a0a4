/** The prep sheet: what each room will hold on this trip, to read ahead or take to the table on paper. */

import { path } from "../service/campaign.js";
import { rows } from "../tables/rows.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { complain } from "../ui/notice.js";
import { nothingYet, section, titled } from "../ui/parts.js";
import { counted } from "../ui/words.js";
import { rollList } from "./rolls.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { PrepSheet, Room, Table } from "../shapes.js" */
/** @import { Choices } from "../ui/fields.js" */
/** @import { Page } from "../ui/page.js" */

/**
 * @param {Page} page
 * @param {string} id
 */
export async function prepPage(page, id) {
  const { campaign } = page;
  const view = { level: null };
  const [prep, rooms] = await Promise.all([
    page.watch(() => gather(campaign, id, view.level)),
    campaign.rooms(id),
  ]);
  return [
    prep.show(({ name, level, sheet }) =>
      titled(
        name,
        `Prep sheet${level ? ` for level ${level}` : ""}, after ${counted(sheet.trips, "trip")} to town · rival checks at +${sheet.rival_modifier}`,
      ),
    ),
    h(
      "div.buttons.unprinted",
      choice("Level", view, "level", levelChoices(rooms), { onchange: () => prep.refresh().catch(complain) }),
      button("Print", () => print(), { class: "primary" }),
      h("a.button", { href: campaign.href("dungeons", id) }, "Back to the dungeon"),
    ),
    h(
      "p.hint",
      "This is what the party will find if they enter each room on this trip. None of it has happened until they do.",
    ),
    prep.show(contents, h("div.prep")),
  ];
}

/**
 * @param {Room[]} rooms
 * @returns {Choices}
 */
export function levelChoices(rooms) {
  const levels = [...new Set(rooms.map(({ level }) => level))].sort((one, other) => one - other);
  return [
    ["", "All levels"],
    ...levels.map((level) => /** @type {Choices[0]} */ ([String(level), `Level ${level}`])),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {string} id
 * @param {string | null} level
 */
async function gather(campaign, id, level) {
  const [dungeon, sheet] = await Promise.all([
    campaign.dungeon(id),
    campaign.api.get(path("dungeons", id, "prep"), { level }),
  ]);
  const byLevel = dungeon.tables_by_level;
  const used = level ? [byLevel[level] ?? dungeon.table] : [dungeon.table, ...Object.values(byLevel)];
  const tables = await Promise.all(
    [...new Set(used)].flatMap((table) => (table ? campaign.table(table) : [])),
  );
  return { name: dungeon.name, level, sheet, tables };
}

/** @param {{sheet: PrepSheet, tables: Table[]}} prep */
function contents({ sheet: { changes, restocks, rival_checks }, tables }) {
  return [
    changes.length > 0 &&
      section(
        "Since last time",
        h(
          "ul",
          changes.map(({ summary }) => h("li", summary)),
        ),
      ),
    restocks.length > 0 && section("Rooms they cleared", rollList(restocks)),
    rival_checks.length > 0 && section("Rooms they have not seen", rollList(rival_checks)),
    !restocks.length &&
      !rival_checks.length &&
      nothingYet(
        "No room is due a roll. Press Return to town on the dungeon’s page, and this sheet fills up.",
      ),
    tables.map((table) => section(`Wandering in ${table.name}`, rows(table))),
  ];
}
