/** Who holds a key to the campaign. */

import { path } from "../service/campaign.js";
import { ADDRESS } from "../service/keyring.js";
import { button } from "../ui/buttons.js";
import { formDialog, tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, choice, text } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { copyable, nothingYet, ruled, unseen } from "../ui/parts.js";
import { day } from "../ui/words.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Token } from "../shapes.js" */
/** @import { Watched } from "../ui/page.js" */

/**
 * @param {Campaign} campaign
 * @param {Watched<Token[]>} issued
 */
export function tokens(campaign, issued) {
  const wanted = { label: "", role: "referee" };

  /** @param {Token} token */
  function line(token) {
    const revoker = button("Revoke", () => revoke(campaign, issued, token), {
      class: "small",
      "aria-label": `Revoke ${token.label}`,
    });
    return h("tr", h("td", token.label), h("td", token.role), h("td", day(token.created)), h("td", revoker));
  }

  return [
    issued.show((all) =>
      all.length
        ? ruled("tokens", ["Held by", "Role", "Made", unseen("Actions")], all.map(line))
        : nothingYet("Only the host can open this campaign. Make a token below."),
    ),
    form(
      { submit: "Make a token", run: () => issue(campaign, issued, wanted) },
      abreast(
        text("Who or what is it for?", wanted, "label", { required: true, placeholder: "My phone" }),
        choice("It may", wanted, "role", [
          ["referee", "Run the game"],
          ["reader", "Only read"],
        ]),
      ),
      h("p.hint", "Even a token that only reads sees traps and treasure, so none is for players."),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Watched<Token[]>} issued
 * @param {{label: string, role: string}} body
 */
export async function issue(campaign, issued, body) {
  const { data } = await campaign.api.send("POST", "/tokens", { body });
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  tell(
    `A token for ${body.label}`,
    h("p", "Copy it now, since it is not shown again."),
    copyable("Token", data.token),
    copyable(
      "Sign-in link",
      `${ADDRESS}/#token=${data.token}`,
      onlyHere
        ? "This address only works on this computer. For a phone, start Bigger Fish with --host 0.0.0.0 and put this computer’s network address in the link."
        : "Open it on a phone or another computer.",
    ),
  );
  await issued.refresh();
}

/**
 * @param {Campaign} campaign
 * @param {Watched<Token[]>} issued
 * @param {Token} token
 */
async function revoke(campaign, issued, { id, label }) {
  const revoked = await formDialog(
    {
      title: `Revoke the token for ${label}?`,
      submit: "Revoke it",
      run: () => campaign.api.send("DELETE", path("tokens", id)),
    },
    h(
      "p",
      "Whatever holds it is signed out at once. That includes this browser, if it is the one you signed in with.",
    ),
  );
  if (revoked) await issued.refresh();
}
