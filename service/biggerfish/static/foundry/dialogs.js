/** Asking the GM. */

import { ApiError } from "../shared/client.js";
import { reason } from "../shared/tabletop.js";
import { escaped, html } from "./html.js";

/** @import { Markup } from "./html.js" */
/** @import { Named } from "../shared/tabletop.js" */

/**
 * @param {object} question
 * @param {string} question.title
 * @param {Markup} question.content
 * @param {Record<string, string>} question.buttons Labels by choice. Enter picks the first.
 * @param {(dialog: HTMLElement) => void} [question.opened]
 * @returns {Promise<{choice: string, fields: Record<string, string>} | null>} Null if it was closed.
 */
export async function ask({ title, content, buttons, opened }) {
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: `Bigger Fish: ${title}` },
    position: { width: 480 },
    content: html`<div class="biggerfish">${content}</div>`.source,
    buttons: Object.entries(buttons).map(([choice, label], index) => ({
      action: choice,
      label,
      default: index === 0,
      callback: (/** @type {Event} */ _, /** @type {HTMLButtonElement} */ button) => ({
        choice,
        fields: fieldsOf(button.form),
      }),
    })),
    // Version 12 passes the element, and later versions the application.
    render: (_, dialog) => opened?.(dialog instanceof HTMLElement ? dialog : dialog.element),
    rejectClose: false,
  });
  return typeof answer === "object" ? answer : null;
}

/**
 * @param {string} title
 * @param {Markup} content
 * @param {string} label The only button's.
 */
export async function fillIn(title, content, label) {
  return (await ask({ title, content, buttons: { ok: label } }))?.fields;
}

/** @param {HTMLFormElement | null} form */
export function fieldsOf(form) {
  const fields = [...new FormData(form ?? undefined)];
  return Object.fromEntries(fields.map(([name, value]) => [name, String(value).trim()]));
}

/**
 * @param {string} label
 * @param {Markup} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return html`<label class="field"><span>${label}</span>${control}</label>
    ${hint && html`<p class="hint">${hint}</p>`}`;
}

/**
 * @param {string} name
 * @param {Named[]} choices
 * @param {string} [chosen]
 */
export function select(name, choices, chosen) {
  const options = choices.map(
    ({ id, name }) => html`<option value="${id}" ${id === chosen && "selected"}>${name}</option>`,
  );
  return html`<select name="${name}">
    ${options}
  </select>`;
}

/**
 * Offers to repeat a call that got no answer, for as long as the GM cares to.
 * @template T
 * @param {Promise<T>} call
 * @returns {Promise<T>}
 */
export async function insist(call) {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof ApiError && error.retryable)) throw error;
    if (!(await fillIn("No answer", html`<p>${error.message}</p>`, "Try again"))) throw error;
    return insist(error.retry());
  }
}

/**
 * For what a click or a macro starts, where a failure would otherwise reach only the browser's log.
 * @template {unknown[]} Arguments
 * @template T
 * @param {(...given: Arguments) => Promise<T>} action
 * @returns {(...given: Arguments) => Promise<T | null>}
 */
export function tellingOfFailure(action) {
  return async (...given) => {
    try {
      if (!game.user.isGM) throw new Error("Only a GM can do that.");
      return await action(...given);
    } catch (error) {
      console.warn("Bigger Fish:", error);
      ui.notifications.error(escaped(reason(error)));
      return null;
    }
  };
}
