/** Forms that show progress, point at what was refused, and keep what was typed whatever happens. */

import { explained, faults, worthRetrying } from "../service/refusals.js";
import { whileBusy } from "./buttons.js";
import { fill, h } from "./dom.js";
import { guard } from "./unsaved.js";

/** @import { Fault } from "../../shared/client.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Purpose
 * @property {string} submit The button's label.
 * @property {() => unknown} run
 * @property {Child} [beside] Other buttons.
 * @property {boolean} [guarded] Whether it holds enough typing to ask before it is thrown away.
 */

/**
 * @param {Purpose} purpose
 * @param {Child[]} fields
 */
export function form({ submit, run, beside, guarded }, ...fields) {
  const trouble = h("div.refusal", { role: "alert" });
  const submitter = h("button.primary", { type: "submit" }, submit);
  const progress = h("progress", { "aria-label": "Working" });
  const closing = h("div.closing", trouble, h("div.buttons", submitter, beside, progress));
  const element = h("form", { onsubmit }, fields, closing);
  if (guarded) guard(element);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    fill(trouble);
    element.querySelectorAll("[aria-invalid]").forEach((input) => (input.ariaInvalid = null));
    try {
      await whileBusy(submitter, run);
    } catch (error) {
      fill(trouble, refusal(element, error));
    }
  }

  return element;
}

/**
 * @param {HTMLFormElement} element
 * @param {unknown} error
 */
function refusal(element, error) {
  if (faults(error).length) return faults(error).map((fault) => blame(element, fault));
  const retryable = worthRetrying(error);
  return h("p", explained(error), retryable && " What you typed is still here, so try again in a moment.");
}

/**
 * Names the field by its label, since a JSON pointer means nothing to a referee.
 * @param {HTMLFormElement} element
 * @param {Fault} fault
 */
function blame(element, { pointer, detail }) {
  const input = /** @type {HTMLInputElement?} */ (element.elements.namedItem(pointer.slice(1)));
  if (!input?.labels) return h("p", detail);
  input.ariaInvalid = "true";
  input.closest("details")?.setAttribute("open", "");
  input.focus();
  return h("p", h("strong", `${input.labels[0].textContent}: `), detail);
}
