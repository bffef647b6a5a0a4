/** The slip of paper at the foot of the screen. */

import { explained } from "../service/refusals.js";
import { h, region } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SHOWN_MS = 10_000;
let timer = 0;

/**
 * Says something in passing.
 * @param {string} text
 * @param {Child} [offer] A button or a link to go with it.
 */
export function notify(text, offer) {
  const slip = show(h("div.slip", h("p", text), offer), region("notice"));
  timer = setTimeout(() => slip.matches(":hover, :focus-within") || slip.remove(), SHOWN_MS);
}

/**
 * Says what went wrong, until it is dismissed.
 * @param {unknown} error
 * @param {Child} [offer]
 */
export function complain(error, offer) {
  // Nothing behind an open dialog can be pressed.
  const place = document.querySelector("dialog:last-of-type") ?? region("notice");
  show(h("div.slip.trouble", h("p", { role: "alert" }, explained(error)), offer), place);
}

/** News that has been overtaken goes, with its offer. A complaint stays. */
export function withdraw() {
  document.querySelector(".slip:not(.trouble)")?.remove();
}

export function dismiss() {
  clearTimeout(timer);
  document.querySelector(".slip")?.remove();
}

/**
 * @param {HTMLElement} slip
 * @param {Element} place
 */
function show(slip, place) {
  dismiss();
  slip.append(h("button.quiet", { type: "button", "aria-label": "Dismiss", onclick: dismiss }, "×"));
  place.append(slip);
  return slip;
}
