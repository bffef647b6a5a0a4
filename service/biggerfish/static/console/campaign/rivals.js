/** The roster of rival adventuring parties. */

import { path } from "../service/campaign.js";
import { action } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, among, choice, number, passage, several, strings, text, tick } from "../ui/fields.js";
import { facts, nothingYet, ruled, titled } from "../ui/parts.js";
import { listed, spelledOut } from "../ui/words.js";
import { Edit } from "./edit.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Named, Party } from "../shapes.js" */
/** @import { Page } from "../ui/page.js" */

const ALIGNMENTS = ["lawful", "neutral", "chaotic"];
const ATTITUDES = ["murderous", "hostile", "wary", "open", "friendly"];

/** @param {Page} page */
export async function rivalsPage(page) {
  const { campaign } = page;
  const roster = await page.watch(() =>
    Promise.all([campaign.rivals(), campaign.dungeons(), campaign.tables()]),
  );
  return [
    titled(
      "Rivals",
      "The other adventurers, who do not wait for your players",
      action("Add a party", () => addParty(campaign)),
    ),
    roster.show(([parties, dungeons, tables]) =>
      parties.length
        ? h(
            "div.roster",
            parties.map((party) => card(campaign, party, { dungeons, tables })),
          )
        : nothingYet(
            "No rivals have shown themselves. Parties are mustered for you when a room first needs one, so go on playing, or add your own.",
          ),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Party} party
 * @param {{dungeons: Named[], tables: Named[]}} places
 */
function card(campaign, party, places) {
  const members = party.members.map(({ name, class: calling, level }) =>
    h("tr", h("td", name), h("td", calling), h("td", level)),
  );
  const fallen = listed(party.fallen.map(({ name }) => name));
  const meetings = party.meetings.map((meeting) => h("li", whereMet(meeting, places)));
  return h(
    "article.card.stack",
    h(
      "header",
      h(
        "div",
        h("h2", party.name),
        h(
          "p.subtitle",
          `${spelledOut(party.alignment)}, ${party.attitude} `,
          !party.active && h("span.tag", "retired"),
        ),
      ),
      action("Edit", () => editParty(campaign, party.id), {
        class: "small",
        "aria-label": `Edit ${party.name}`,
      }),
    ),
    party.notes && h("p.notes", party.notes),
    members.length > 0 && ruled("members", ["Member", "Class", "Level"], members),
    facts({
      Haul: party.haul.length
        ? h(
            "ul",
            party.haul.map((item) => h("li", item)),
          )
        : "Nothing yet",
      Losses: party.losses ? `${party.losses} dead${fallen && `: ${fallen}`}` : "None",
      Met: meetings.length ? h("ul", meetings) : "Not yet",
    }),
  );
}

/**
 * @param {Party["meetings"][number]} meeting
 * @param {{dungeons: Named[], tables: Named[]}} places
 */
function whereMet({ dungeon, room, table, note }, { dungeons, tables }) {
  const place = dungeons.find(({ id }) => id === dungeon) ?? tables.find(({ id }) => id === table);
  return [place?.name ?? dungeon ?? table, room && `room ${room}`, note].filter(Boolean).join(", ");
}

/** @param {Campaign} campaign */
function addParty(campaign) {
  const party = { name: "" };
  return formDialog(
    {
      title: "Add a rival party",
      submit: "Muster them",
      run: () => campaign.act("/rivals", party.name ? party : {}),
    },
    text("Name", party, "name", {
      hint: "Leave it blank to have one rolled. Members are rolled too, and you can edit them.",
    }),
  );
}

/**
 * @param {Campaign} campaign
 * @param {string} id
 */
async function editParty(campaign, id) {
  /** @type {Edit<Party>} */
  const edit = await Edit.begin(campaign, path("rivals", id));
  const party = edit.draft;
  return formDialog(
    { title: `Edit ${party.name}`, submit: "Save", run: () => edit.patch(), guarded: true },
    text("Name", party, "name", { required: true }),
    abreast(
      choice("Alignment", party, "alignment", among(ALIGNMENTS)),
      choice("Attitude", party, "attitude", among(ATTITUDES)),
      number("Losses", party, "losses", { min: 0, required: true }),
    ),
    passage("Notes", party, "notes", { blank: "" }),
    several(
      { legend: "Members", hint: "The leader comes first.", add: "Add a member", ordered: true },
      party.members,
      () => ({ name: "", class: "fighter", level: 1 }),
      (member) => [
        text("Member", member, "name", { required: true }),
        text("Class", member, "class", { required: true }),
        number("Level", member, "level", { min: 0, required: true }),
      ],
    ),
    strings({ legend: "Haul", add: "Add to the haul" }, party.haul),
    tick("Still adventuring", party, "active", { hint: "A retired party turns up in no more rooms." }),
  );
}
