/** Buttons that do something and say when it fails. */

import { worthRetrying } from "../service/refusals.js";
import { h } from "./dom.js";
import { complain, dismiss } from "./notice.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child} label
 * @param {() => unknown} run
 * @param {Attributes} [attributes]
 */
export function button(label, run, attributes = {}) {
  const element = h("button", { type: "button", onclick: press, ...attributes }, label);

  async function press() {
    try {
      await whileBusy(element, run);
    } catch (error) {
      const retryable = worthRetrying(error);
      complain(error, retryable && button("Try again", pressAgain));
    }
  }

  function pressAgain() {
    dismiss();
    return press();
  }

  return element;
}

/**
 * A button that changes the world, which a reader is not shown.
 * @type {typeof button}
 */
export function action(label, run, attributes) {
  const element = button(label, run, attributes);
  element.classList.add("writes");
  return element;
}

/**
 * Ignores a second press while the first is at work. Disabling the control would drop its focus.
 * @param {HTMLElement} control
 * @param {() => unknown} run
 */
export async function whileBusy(control, run) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await run();
  } finally {
    control.ariaBusy = null;
  }
}
