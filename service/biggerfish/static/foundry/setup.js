/** The set-up dialog, and telling why a connection failed. */

import { ApiError, Client } from "../shared/client.js";
import { GLANCE, playableCampaigns, reason } from "../shared/tabletop.js";
import { ask, field, fieldsOf, select } from "./dialogs.js";
import { html } from "./html.js";
import { addMacros } from "./macros.js";
import { MODULE, announce, campaignId, connection, keepConnection } from "./settings.js";

/** @import { Connection } from "./settings.js" */
/** @import { Named } from "../shared/tabletop.js" */

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Opens the dialog the first time that this browser sees this world. */
export async function welcome() {
  if (connection()) return;
  const manifest = game.modules.get(MODULE)?.manifest ?? "";
  await keepConnection({ address: manifest.replace(/\/foundry\/module\.json$/, ""), token: "" });
  await setUp();
}

/**
 * @param {Connection} typed
 * @param {string} [trouble] What was wrong with the last try.
 * @returns {Promise<void>}
 */
export async function setUp(typed = connection() ?? { address: "", token: "" }, trouble) {
  const answer = await ask({
    title: "Connect",
    content: form(typed, trouble),
    buttons: { save: "Save" },
    opened: (dialog) => offerTest(dialog, Boolean(typed.token) && !trouble),
  });
  if (!answer) return;
  const made = connectionIn(answer.fields);
  const { campaigns, verdict } = await test(made);
  if (!campaigns.length) return setUp(made, verdict);
  const only = campaigns.length === 1 ? campaigns[0] : undefined;
  const chosen = campaigns.find(({ id }) => id === answer.fields.campaign) ?? only;
  if (!chosen) return setUp(made);
  await keepConnection(made);
  await game.settings.set(MODULE, "campaign", chosen.id);
  await announce();
  if (answer.fields.macros) await addMacros();
  ui.notifications.info("Connected. Now right-click a rollable table, and link it to Bigger Fish.");
}

/**
 * @param {Connection} typed
 * @param {string} [trouble]
 */
function form({ address, token }, trouble) {
  return html`${field("Address", html`<input type="text" name="address" value="${address}" />`)}
    ${field(
      "Token",
      html`<input type="password" name="token" value="${token}" />`,
      "A referee's token, from Settings in the console. It stays in this browser, where players cannot read it.",
    )}
    <button type="button" name="test">Test connection</button>
    <p class="verdict ${trouble && "trouble"}" role="status">${trouble}</p>
    ${field("Campaign", select("campaign", [{ id: "", name: "Test the connection first" }]))}
    <label class="tick"><input type="checkbox" name="macros" checked /> Add the ready-made macros</label>`;
}

/**
 * @param {HTMLElement} dialog
 * @param {boolean} atOnce
 */
function offerTest(dialog, atOnce) {
  const list = dialog.querySelector("select");
  const status = dialog.querySelector(".verdict");
  if (!list || !status) return;
  const run = async () => {
    status.textContent = "Testing…";
    const { campaigns, verdict } = await test(connectionIn(fieldsOf(list.form)));
    status.textContent = verdict;
    status.classList.toggle("trouble", !campaigns.length);
    list.replaceChildren(
      ...campaigns.map(({ id, name }) => new Option(name, id, false, id === campaignId())),
    );
  };
  dialog.querySelector("[name=test]")?.addEventListener("click", run);
  if (atOnce) run();
}

/**
 * Forgives an address copied from the console's own pages, or from the module's.
 * @param {Record<string, string>} fields
 */
function connectionIn({ address, token }) {
  return { address: address.replace(/(\/foundry\/module\.json|\/*(#.*)?)$/, ""), token };
}

/**
 * @param {Connection} made
 * @returns {Promise<{campaigns: Named[], verdict: string}>}
 */
async function test(made) {
  try {
    if (!/^https?:\/\//i.test(made.address) || !URL.canParse(made.address)) {
      throw new Error("The address should start with http:// or https://, as it does in your browser.");
    }
    if (!made.token) throw new Error("Paste a referee's token.");
    return { campaigns: await playableCampaigns(new Client(made)), verdict: "Connected." };
  } catch (error) {
    return { campaigns: [], verdict: await diagnosis(error, made.address) };
  }
}

/**
 * A browser reports every blocked or failed call alike, so the cause is worked out from around it.
 * @param {unknown} error
 * @param {string} address
 */
async function diagnosis(error, address) {
  if (!(error instanceof ApiError)) return reason(error);
  if (error.status === 401) return `The address is right, but the token is wrong. ${error.message}`;
  if (error.status === 404) return "Something answers at this address, but it is not Bigger Fish.";
  if (!error.unreachable) return error.message;
  const { protocol, hostname } = new URL(address);
  if (location.protocol === "https:" && protocol === "http:" && !THIS_COMPUTER.test(hostname)) {
    return (
      "This Foundry uses HTTPS, so your browser will not call a plain http:// address. " +
      "Use an https:// address, or run Bigger Fish on this computer and use http://localhost:8420."
    );
  }
  if (await answersAtAll(address)) {
    return (
      "Something answers at this address, but will not talk to this page. " +
      `If it is Bigger Fish, its host must add ${location.origin} to BIGGERFISH_CORS_ORIGINS.`
    );
  }
  return (
    "Nothing answers at this address. Check that Bigger Fish is running, and that the address opens in a " +
    "new tab. If your browser asked about reaching your local network, allow it."
  );
}

/** @param {string} address */
function answersAtAll(address) {
  const signal = AbortSignal.timeout(GLANCE.timeout);
  return fetch(`${address}/health`, { mode: "no-cors", signal }).then(Boolean, () => false);
}
