/** The campaigns that this browser can open. The host also creates, restores and deletes them here. */

import { LONG_WORK_MS, path } from "../service/campaign.js";
import { ADDRESS, clientFor, hostKey } from "../service/keyring.js";
import { button } from "../ui/buttons.js";
import { formDialog, tell } from "../ui/dialog.js";
import { h, uniqueId } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { notify } from "../ui/notice.js";
import { copyable, nothingYet, section, titled } from "../ui/parts.js";

/** @import { Client } from "../../shared/client.js" */
/** @import { Named } from "../shapes.js" */

/**
 * @param {Named[]} campaigns
 * @param {() => unknown} reload
 */
export function campaignsPage(campaigns, reload) {
  const key = hostKey();
  const host = key && clientFor(key);
  const items = campaigns.map((campaign) =>
    h(
      "li",
      h("a", { href: `#${path("c", campaign.id)}` }, campaign.name),
      campaigns.some(({ id, name }) => name === campaign.name && id !== campaign.id) &&
        h("span.hint", campaign.id),
      host &&
        button("Delete", () => remove(host, campaign, reload), {
          class: "small",
          "aria-label": `Delete ${campaign.name}`,
        }),
    ),
  );
  return h(
    "div.narrow.stack.roomy",
    titled("Campaigns", "Each is one world, with its own tables, dungeons and rivals"),
    items.length ? h("ul.contents", items) : nothingYet("There are no campaigns yet. Name your first below."),
    host ? [creation(host), restoration(host)] : h("p.hint", "To add another here, open its sign-in link."),
  );
}

/** @param {Client} host */
function creation(host) {
  const body = { name: "" };

  async function run() {
    enter((await host.send("POST", "/campaigns", { body })).data);
  }

  return section(
    "Begin a campaign",
    form(
      { submit: "Begin", run },
      text("Campaign name", body, "name", { required: true, placeholder: "The Westmarch" }),
    ),
  );
}

/** @param {Client} host */
function restoration(host) {
  const picker = h("input", { id: uniqueId(), type: "file", required: true });
  const query = { id: "" };

  async function run() {
    const file = picker.files?.[0];
    enter((await host.send("POST", "/restores", { file, query, timeout: LONG_WORK_MS })).data);
  }

  return section(
    "Restore a backup",
    form(
      { submit: "Restore", run },
      h("div.field", h("label", { for: picker.id }, "Backup file"), picker),
      text("Short name for the copy", query, "id", {
        placeholder: "westmarch-copy",
        hint: "Optional. A restore makes a new campaign, and overwrites nothing.",
      }),
    ),
  );
}

/** @param {Named & {token: string}} campaign */
function enter({ id, name, token }) {
  const link = copyable(
    "Referee’s sign-in link",
    `${ADDRESS}/#token=${token}`,
    "It opens this campaign and no other. Settings can make more.",
  );
  location.hash = path("c", id);
  notify(
    `${name} is ready.`,
    button("Hand it to a referee", () => tell(`The key to ${name}`, link), { class: "small" }),
  );
}

/**
 * @param {Client} host
 * @param {Named} campaign
 * @param {() => unknown} reload
 */
async function remove(host, { id, name }, reload) {
  const typed = { id: "" };

  function run() {
    if (typed.id !== id) throw new Error(`Type ${id} to delete it.`);
    return host.send("DELETE", path("campaigns", id), { timeout: LONG_WORK_MS });
  }

  const deleted = await formDialog(
    { title: `Delete ${name}?`, submit: "Delete for ever", run },
    h(
      "p",
      "Its tables, dungeons, journal and tokens all go, and there is no undo. To keep a copy, first download a backup from its Settings page.",
    ),
    text(`Type ${id} to confirm`, typed, "id", { required: true, autocapitalize: "none" }),
  );
  if (deleted) await reload();
}
