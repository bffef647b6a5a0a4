/** Connecting one Roll20 game to a campaign, and handing over the macros. */

import { Client } from "../shared/client.js";
import { playableCampaigns, reason } from "../shared/tabletop.js";
import { SCRIPT_MACROS } from "./macros.js";
import { recall, remember } from "./memory.js";
import { button, element, show } from "./panel.js";
import { managerFetch } from "./transport.js";

let closeSetUp = () => {};

/** @param {string} address */
export function setUp(address) {
  const known = recall("connection");
  // A saved token is never put back into the page.
  const token = element("input", {
    type: "password",
    autocomplete: "off",
    placeholder: known ? "Saved" : "",
  });
  const campaigns = element("select", {});
  const choice = element("label", {}, "Campaign", campaigns);
  const status = element("p", { role: "status" }, `Paste a referee's token from Settings at ${address}.`);

  const connect = async () => {
    const secret = token.value.trim() || recall("connection")?.token || "";
    status.textContent = "Connecting…";
    try {
      const found = await playableCampaigns(new Client({ address, token: secret, fetch: managerFetch }));
      campaigns.replaceChildren(
        ...found.map(({ id, name }) => new Option(name, id, false, id === known?.campaign)),
      );
      campaigns.onchange = () => keep(secret, campaigns.value);
      keep(secret, campaigns.value);
      Object.assign(token, { value: "", placeholder: "Saved" });
      status.textContent = "Connected. Now add the macros below, in Roll20's Collections tab.";
      status.after(choice);
    } catch (error) {
      status.textContent = reason(error);
    }
  };

  closeSetUp();
  closeSetUp = show(
    element("label", {}, "Token", token),
    status,
    element("details", {}, element("summary", {}, "Macros to paste"), ...SCRIPT_MACROS.map(macroToCopy)),
    element(
      "footer",
      {},
      button("Connect", connect),
      button("Close", () => closeSetUp()),
    ),
  );
}

/**
 * @param {string} token
 * @param {string} campaign
 */
function keep(token, campaign) {
  if (campaign !== recall("connection")?.campaign) remember("place", {});
  remember("connection", { token, campaign });
}

/** @param {import("./macros.js").Macro} macro */
function macroToCopy({ name, text, tokenAction }) {
  const box = element("input", { readOnly: true, value: text, onfocus: () => box.select() });
  return element("label", {}, tokenAction ? `${name} (tick “Show as Token Action”)` : name, box);
}
