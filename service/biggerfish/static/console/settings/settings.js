/** The settings page. */

import { LONG_WORK_MS } from "../service/campaign.js";
import { h } from "../ui/dom.js";
import { save } from "../ui/files.js";
import { form } from "../ui/form.js";
import { nothingYet, section, titled } from "../ui/parts.js";
import { houseRules } from "./house-rules.js";
import { foundrySetUp, roll20SetUp } from "./tabletops.js";
import { issue, tokens } from "./tokens.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Page } from "../ui/page.js" */

/** @param {Page} page */
export async function settingsPage(page) {
  const { campaign } = page;
  const title = titled("Settings", "House rules, tokens, backups and virtual tabletops");
  if (campaign.key.role === "reader")
    return [title, nothingYet("Your token can only read. Sign in with a referee’s to change anything.")];
  const [rules, issued] = await Promise.all([
    houseRules(page),
    page.watch(() => campaign.api.list("/tokens")),
  ]);
  const issueFor = (/** @type {string} */ label) => issue(campaign, issued, { role: "referee", label });
  return [
    title,
    h(
      "div.columns",
      h(
        "div.stack.roomy",
        rules,
        section("Tokens", tokens(campaign, issued)),
        section("Backup", backup(campaign)),
      ),
      h(
        "div.stack.roomy",
        section("Foundry", foundrySetUp(campaign, issueFor)),
        section("Roll20", roll20SetUp(campaign, issueFor)),
      ),
    ),
  ];
}

/** @param {Campaign} campaign */
function backup(campaign) {
  return form(
    {
      submit: "Download a backup",
      run: () => campaign.api.download("/backup", { timeout: LONG_WORK_MS }).then(save),
    },
    h(
      "p",
      "One file holds the whole world and its journal, and no tokens. The host restores it from the ",
      h("a", { href: "#/campaigns" }, "list of campaigns"),
      ".",
    ),
  );
}
