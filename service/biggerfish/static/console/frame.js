/** What surrounds every page: the masthead, the outage banner and the foot. */

import { keys, signOut } from "./service/keyring.js";
import { button } from "./ui/buttons.js";
import { fill, h, region, repaint } from "./ui/dom.js";
import { among, choice } from "./ui/fields.js";
import { spelledOut } from "./ui/words.js";

/** @import { Campaign } from "./service/campaign.js" */

const CHAPTERS = ["tables", "dungeons", "rivals", "journal", "settings"];
const LIGHT_STORED_AS = "biggerfish.light";

/**
 * @param {Campaign} [campaign]
 * @param {string} [current] The chapter that is open.
 */
export function drawFrame(campaign, current) {
  const chapters = CHAPTERS.map((chapter) =>
    h("a", { href: campaign?.href(chapter), "aria-current": chapter === current }, spelledOut(chapter)),
  );
  repaint(region("masthead"), [
    h(
      "a.brand",
      { href: "#/campaigns" },
      h("img", { src: "static/console/fish.svg", alt: "" }),
      "Bigger Fish",
    ),
    campaign && [h("span.running-head", campaign.name), h("nav", { "aria-label": "Campaign" }, chapters)],
  ]);
  repaint(region("colophon"), [
    keys().length > 0 && [
      h("a", { href: "#/campaigns" }, "Campaigns"),
      button("Sign out", leave, { class: "link" }),
    ],
    h("a", { href: "docs" }, "API"),
    lightSwitch(),
  ]);
  document.body.classList.toggle("reading", campaign?.key.role === "reader");
}

/** @param {boolean} down */
export function showOutage(down) {
  const banner = region("outage");
  if (down === banner.hasChildNodes()) return;
  fill(
    banner,
    down && h("p", "Bigger Fish is not answering, so this may be out of date. It will catch up by itself."),
  );
}

function leave() {
  signOut();
  location.assign(location.pathname);
}

function lightSwitch() {
  const chosen = { light: localStorage.getItem(LIGHT_STORED_AS) };
  const apply = () => (document.documentElement.style.colorScheme = chosen.light ?? "");

  function onchange() {
    localStorage.setItem(LIGHT_STORED_AS, chosen.light ?? "");
    apply();
  }

  apply();
  return choice("Paper", chosen, "light", among(["light", "dark"], "As this device"), { onchange });
}
