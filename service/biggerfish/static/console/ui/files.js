/** Files on their way in and out. */

import { button } from "./buttons.js";
import { fill, h, uniqueId } from "./dom.js";

/** @typedef {{file: Blob | string}} Source */

/**
 * A box to paste into or drop a file on. A file goes as its bytes, since the service knows its encoding
 * better than the browser does.
 * @param {Source} source Kept up to date with whichever was given last.
 * @param {{label: string, hint: string, example: string}} wording
 */
export function pasteOrDrop(source, { label, hint, example }) {
  const box = h("textarea.paste", { id: uniqueId(), rows: 12, required: true, spellcheck: "false" });
  const picker = h("input", { type: "file", hidden: true });
  const chosen = h("span.hint", { role: "status" });

  /** @param {File | string | undefined} given */
  function take(given) {
    if (given === undefined) return;
    const isFile = given instanceof File;
    source.file = given;
    box.required = !isFile;
    box.value = isFile ? "" : given;
    fill(chosen, isFile && `Reading from ${given.name}`);
    if (isFile) box.form?.requestSubmit();
    picker.value = "";
  }

  /** @param {DragEvent} event */
  function ondrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }

  picker.onchange = () => take(picker.files?.[0]);
  box.oninput = () => take(box.value);
  return h(
    "div.field",
    { ondrop, ondragover: (/** @type {DragEvent} */ event) => event.preventDefault() },
    h("label", { for: box.id }, label),
    box,
    h("p.hint", hint),
    h(
      "div.buttons",
      button("Choose a file", () => picker.click(), { class: "small" }),
      button("Use an example", () => take(example), { class: "small" }),
      picker,
      chosen,
    ),
  );
}

/** @param {{blob: Blob, filename: string}} download */
export function save({ blob, filename }) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: filename }).click();
  // Safari is still reading it after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
