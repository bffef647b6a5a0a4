/** The tokens that this browser holds: the host's, and one for each campaign. */

import { Client } from "../../shared/client.js";
import { refused } from "./refusals.js";

/** @import { Named } from "../shapes.js" */
/** @typedef {{token: string, role: "admin" | "referee" | "reader", campaign?: string}} Key */

/** Where the service is. A proxy may have put it below the root. */
export const ADDRESS = new URL(".", location.href).href.replace(/\/$/, "");

const STORED_AS = "biggerfish.keys";

/** @returns {Key[]} */
export function keys() {
  return JSON.parse(localStorage.getItem(STORED_AS) ?? "[]");
}

/** @param {Key[]} held */
function hold(held) {
  localStorage.setItem(STORED_AS, JSON.stringify(held));
}

export function hostKey() {
  return keys().find((key) => key.role === "admin");
}

/** @param {string} campaign */
export function keyTo(campaign) {
  return keys().find((key) => key.campaign === campaign) ?? hostKey();
}

/** @param {{token: string}} key */
export function clientFor({ token }) {
  return new Client({ address: ADDRESS, token });
}

/**
 * Keeps a token, once the service has said what it opens.
 * @param {string} token
 */
export async function signIn(token) {
  const client = clientFor({ token });
  const { role } = await client.get("/whoami");
  const campaign = role === "admin" ? undefined : (await client.list("/campaigns"))[0].id;
  /** @type {Key} */
  const key = { token, role, campaign };
  hold([key, ...keys().filter((other) => other.campaign !== campaign)]);
  return key;
}

/** @param {Key} key */
export function forget({ token }) {
  hold(keys().filter((key) => key.token !== token));
}

export function signOut() {
  localStorage.removeItem(STORED_AS);
}

/**
 * Every campaign that these keys open. Keys that no longer work are forgotten on the way.
 * @returns {Promise<Named[]>}
 */
export async function campaignsOpened() {
  const lists = keys().map((key) =>
    clientFor(key)
      .list("/campaigns")
      .catch((error) => {
        if (!refused(error, 401)) throw error;
        forget(key);
        return [];
      }),
  );
  const campaigns = (await Promise.all(lists)).flat();
  return [...new Map(campaigns.map((campaign) => [campaign.id, campaign])).values()];
}
