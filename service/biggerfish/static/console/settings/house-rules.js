/** The campaign's name, its defaults and its house rules. */

import { Edit } from "../campaign/edit.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { abreast, among, choice, number, several, text, tick } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { folded, section } from "../ui/parts.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Band, CampaignSheet, Dungeon, HouseRules, Table } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

/**
 * The form follows an undo, or a change on another screen, unless it is being typed in.
 * @param {Page} page
 */
export async function houseRules(page) {
  const { campaign } = page;
  /** @type {Edit<CampaignSheet> | undefined} */
  let shown;

  async function current() {
    const fresh = await Edit.begin(campaign, "");
    if (!shown || (!shown.touched && fresh.original.revision !== shown.original.revision)) shown = fresh;
    return shown;
  }

  const [edit, tables, dungeons] = await Promise.all([
    page.watch(current),
    campaign.tables(),
    campaign.dungeons(),
  ]);
  return edit.show((now) => settingsForm(campaign, now, tables, dungeons));
}

/**
 * @param {Campaign} campaign
 * @param {Edit<CampaignSheet>} edit
 * @param {Table[]} tables
 * @param {Dungeon[]} dungeons
 */
function settingsForm(campaign, edit, tables, dungeons) {
  const sheet = edit.draft;
  const rules = sheet.house_rules;
  return form(
    { submit: "Save settings", run: () => edit.patch() },
    section(
      "Campaign",
      text("Campaign name", sheet, "name", { required: true }),
      abreast(
        choice("Current table", sheet, "current_table", among(tables, "None")),
        choice("Current dungeon", sheet, "current_dungeon", among(dungeons, "None")),
      ),
      h("p.hint", "These open first here, and are used when Foundry or Roll20 names none."),
    ),
    section(
      "House rules",
      choice("After an extinction, the table reshuffles", rules, "reshuffle", [
        ["at_once", "At once"],
        ["between_games", "Between games, at the next town trip"],
      ]),
      abreast(
        number("Rival bonus for each trip", rules, "rival_step", {
          name: "house_rules/rival_step",
          min: 0,
          required: true,
        }),
        number("Up to at most", rules, "rival_cap", {
          name: "house_rules/rival_cap",
          min: 0,
          placeholder: "No limit",
        }),
      ),
      tick("Rivals’ kills can wipe out a species too", rules, "rival_kills_count"),
      folded("The restock table", restockTable(campaign, rules)),
    ),
  );
}

/**
 * @param {Campaign} campaign
 * @param {HouseRules} rules
 */
function restockTable(campaign, rules) {
  const fields = h("div.stack.bands");

  function draw() {
    const { bands } = rules.restock_table;
    fill(
      fields,
      text("Restock die", rules.restock_table, "die", {
        name: "house_rules/restock_table/die",
        required: true,
      }),
      several(
        { legend: "Results", add: "Add a result" },
        bands,
        () => bandAfter(bands.at(-1)),
        (band) => [
          number("From", band, "low", { required: true }),
          number("To", band, "high", { required: true }),
          number("Treasure, in 6", band, "treasure_in_6", { min: 0, max: 6, required: true }),
          text("Note", band, "note"),
          tick("Monster", band, "monster"),
          tick("Treasure is concealed", band, "concealed"),
        ],
      ),
    );
  }

  async function reset() {
    const { house_rules } = await campaign.preview("PATCH", "", {
      body: { house_rules: { restock_table: null } },
    });
    rules.restock_table = house_rules.restock_table;
    draw();
  }

  draw();
  return [fields, h("div.buttons", button("Go back to the original table", reset, { class: "small" }))];
}

/**
 * @param {Band} [last]
 * @returns {Band}
 */
function bandAfter(last) {
  const low = (last?.high ?? 0) + 1;
  return { low, high: low, monster: false, treasure_in_6: 0, concealed: false, note: null };
}
