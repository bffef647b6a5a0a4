/** The slip of paper at the foot of the screen. */

import { fill, h, region } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SHOWN_MS = 10_000;
let timer = 0;

/**
 * Says something in passing.
 * @param {string} text
 * @param {Child} [offer] A button or a link to go with it.
 */
export function notify(text, offer) {
  const slip = show(h("div.slip", h("p", text), offer));
  timer = setTimeout(() => slip.matches(":hover, :focus-within") || slip.remove(), SHOWN_MS);
}

/**
 * Says what went wrong, until it is dismissed.
 * @param {unknown} error
 * @param {Child} [offer]
 */
export function complain(error, offer) {
  show(h("div.slip.trouble", h("p", { role: "alert" }, explained(error)), offer));
}

export function dismiss() {
  clearTimeout(timer);
  fill(region("notice"));
}

/** @param {unknown} error */
export function explained(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {HTMLElement} slip */
function show(slip) {
  dismiss();
  slip.append(h("button.quiet", { type: "button", "aria-label": "Dismiss", onclick: dismiss }, "×"));
  fill(region("notice"), slip);
  return slip;
}
