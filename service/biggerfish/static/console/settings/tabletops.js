/** Setting up Foundry and Roll20, with everything that has to be copied. */

import { macros } from "../../roll20/macros.js";
import { ADDRESS } from "../service/keyring.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { copyable, folded } from "../ui/parts.js";

/** @import { Macro } from "../../roll20/macros.js" */
/** @import { Campaign } from "../service/campaign.js" */
/** @typedef {(label: string) => Promise<void>} Issue Makes a token and shows it. */

/**
 * @param {Campaign} campaign
 * @param {Issue} issue
 */
export function foundrySetUp(campaign, issue) {
  return h(
    "ol.steps",
    h(
      "li",
      h("p", "In Foundry’s setup screen, choose Add-on Modules, then Install Module, and paste this."),
      copyable("Manifest URL", `${ADDRESS}/foundry/module.json`),
    ),
    h(
      "li",
      h("p", "Enable Bigger Fish in your world, and paste a token into its Connect window."),
      tokenMaker("Foundry", issue),
    ),
    h("li", h("p", `Play. When a combat ends, it offers to report the dead to ${campaign.name}.`)),
  );
}

/**
 * @param {Campaign} campaign
 * @param {Issue} issue
 */
export function roll20SetUp(campaign, issue) {
  const all = macros(ADDRESS, campaign.id);
  const script = h("a", { href: "roll20/biggerfish.user.js" }, "the Bigger Fish userscript");
  return [
    h("p", "With nothing to install: this macro whispers you a link to a kill form, already filled in."),
    all.filter(({ needsScript }) => !needsScript).map(macro),
    h("p", "Or stay in Roll20’s chat altogether:"),
    h(
      "ol.steps",
      h("li", h("p", "Add Tampermonkey or Violentmonkey to your browser, then install ", script, ".")),
      h(
        "li",
        h("p", "Open your game, and paste a token into the script’s panel."),
        tokenMaker("Roll20", issue),
      ),
      h("li", folded("Add the macros you want", all.filter(({ needsScript }) => needsScript).map(macro))),
    ),
  ];
}

/**
 * @param {string} tabletop
 * @param {Issue} issue
 */
function tokenMaker(tabletop, issue) {
  return button(`Make a token for ${tabletop}`, () => issue(tabletop), { class: "small" });
}

/** @param {Macro} one */
function macro({ name, text, purpose, tokenAction }) {
  return copyable(`${name} macro`, text, tokenAction ? `${purpose} Tick “Show as Token Action”.` : purpose);
}
