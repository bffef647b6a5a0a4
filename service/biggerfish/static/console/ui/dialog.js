/** Dialogs. They stand outside the page, so nothing that redraws it can disturb them. */

import { button } from "./buttons.js";
import { h, uniqueId } from "./dom.js";
import { form } from "./form.js";
import { mayDiscard } from "./unsaved.js";

/** @import { Child } from "./dom.js" */
/** @import { Purpose } from "./form.js" */

/**
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Child} build
 * @returns {Promise<string>} What it was closed with, which is empty if it was dismissed.
 */
export function dialog(title, build) {
  // Starting in a field would raise a phone's keyboard over the button that is wanted next.
  const autofocus = matchMedia("(pointer: coarse)").matches;
  const heading = h("h2", { id: uniqueId(), autofocus, tabindex: autofocus && -1 }, title);
  const element = h("dialog", { "aria-labelledby": heading.id }, heading);
  element.append(
    h(
      "div.stack",
      build((answer) => element.close(answer)),
    ),
  );
  element.oncancel = () => mayDiscard(element);
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.onclose = () => {
      element.remove();
      resolve(element.returnValue);
    };
  });
}

/**
 * A form that closes once it has done its work, unless `run` answers false.
 * @param {Omit<Purpose, "beside"> & {title: string, beside?: (close: () => void) => Child}} purpose
 * @param {Child[]} fields
 * @returns {Promise<boolean>} Whether the work was done.
 */
export async function formDialog({ title, submit, run, beside, guarded }, ...fields) {
  const answer = await dialog(title, (close) =>
    form(
      {
        submit,
        guarded,
        run: async () => (await run()) === false || close("done"),
        beside: [button("Cancel", () => close()), beside?.(close)],
      },
      fields,
    ),
  );
  return answer === "done";
}

/**
 * @param {string} title
 * @param {Child[]} explanation
 */
export function tell(title, ...explanation) {
  return dialog(title, (close) => [
    explanation,
    h(
      "div.buttons",
      button("Close", () => close()),
    ),
  ]);
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((element) => element.close());
}
