/** Labelled inputs. Each writes straight into one property of a draft, and writes null when left blank. */

import { button } from "./buttons.js";
import { describe, fill, h, uniqueId } from "./dom.js";
import { spelledOut } from "./words.js";

/** @import { Named } from "../shapes.js" */
/** @import { Attributes, Child } from "./dom.js" */

/**
 * @typedef {[value: string, label: string][]} Choices
 *
 * @typedef {object} FieldOptions Anything else is an attribute of the input.
 * @property {string} [hint]
 * @property {string} [blank] What to write in place of null.
 * @property {string[]} [suggestions]
 */

/**
 * @template Value
 * @typedef {<Key extends string | number>(
 *   label: string,
 *   draft: {[key in NoInfer<Key>]?: Value | null},
 *   key: Key,
 *   options?: FieldOptions & Record<string, Attributes[string] | string[]>,
 * ) => HTMLElement} Field
 */

/** @type {Field<string | number>} */
export function text(label, draft, key, { blank, suggestions, ...options } = {}) {
  const list = suggestions && suggested(suggestions);
  const input = h("input", { value: draft[key], autocomplete: "off", list: list?.id });
  input.oninput = () => (draft[key] = input.value.trim() || (blank ?? null));
  return labelled(label, input, key, options, list);
}

/** @type {Field<string>} */
export function passage(label, draft, key, { blank, ...options } = {}) {
  const input = h("textarea", { rows: 3 }, draft[key]);
  input.oninput = () => (draft[key] = input.value.trim() ? input.value : (blank ?? null));
  return labelled(label, input, key, options);
}

/** @type {Field<number>} */
export function number(label, draft, key, options = {}) {
  const input = h("input", { type: "number", value: draft[key] });
  input.oninput = () => (draft[key] = input.value ? input.valueAsNumber : null);
  return labelled(label, input, key, options);
}

/** @type {Field<boolean>} */
export function tick(label, draft, key, options = {}) {
  const input = h("input", { type: "checkbox", checked: draft[key] });
  input.oninput = () => (draft[key] = input.checked);
  return labelled(label, input, key, options);
}

/**
 * @template {string | number} Key
 * @param {string} label
 * @param {{[key in NoInfer<Key>]?: string | null}} draft
 * @param {Key} key
 * @param {Choices} choices The empty value stands for null.
 * @param {Attributes} [options]
 */
export function choice(label, draft, key, choices, options = {}) {
  const chosen = draft[key] ?? "";
  const input = h(
    "select",
    choices.map(([value, words]) => h("option", { value, selected: value === chosen }, words)),
  );
  input.oninput = () => (draft[key] = input.value || null);
  return labelled(label, input, key, options);
}

/**
 * @param {(Named | string)[]} things Things with names, or the API's own words.
 * @param {string} [none] What choosing none of them is called, if that is allowed.
 * @returns {Choices}
 */
export function among(things, none) {
  /** @type {Choices} */
  const choices = things.map((one) =>
    typeof one === "string" ? [one, spelledOut(one)] : [one.id, one.name],
  );
  return none ? [["", none], ...choices] : choices;
}

/**
 * A list that can be added to, reordered and taken from, in place.
 * @template Item
 * @param {{legend: string, hint?: string, add: string, ordered?: boolean}} wording
 * @param {Item[]} items
 * @param {() => Item} blank
 * @param {(item: Item, index: number) => Child} fieldsOf
 */
export function several({ legend, hint, add, ordered }, items, blank, fieldsOf) {
  const lines = h("div.lines");
  const adder = button(add, () => edit(() => items.push(blank()), items.length), { class: "small" });

  /**
   * @param {() => unknown} change
   * @param {number} focused The line to go to afterwards.
   */
  function edit(change, focused) {
    change();
    fill(lines, items.map(line));
    const input = /** @type {HTMLElement?} */ (lines.children[focused]?.querySelector("input, select"));
    (input ?? adder).focus();
    lines.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * @param {Item} item
   * @param {number} index
   */
  function line(item, index) {
    const raise = () => edit(() => items.splice(index - 1, 0, ...items.splice(index, 1)), index - 1);
    const remove = () => edit(() => items.splice(index, 1), index);
    return h(
      "div.line",
      fieldsOf(item, index),
      ordered && button("↑", raise, { class: "quiet", "aria-label": "Move up", disabled: index === 0 }),
      button("×", remove, { class: "quiet", "aria-label": "Remove" }),
    );
  }

  fill(lines, items.map(line));
  return h("fieldset", h("legend", legend), hint && h("p.hint", hint), lines, adder);
}

/**
 * A list of plain strings.
 * @param {Parameters<typeof several>[0] & {suggestions?: string[]}} wording
 * @param {string[]} items
 */
export function strings(wording, items) {
  const { legend, suggestions } = wording;
  const fieldOf = (/** @type {string} */ _, /** @type {number} */ index) =>
    text(`${legend}, ${index + 1}`, items, index, { required: true, suggestions });
  const fieldset = several(wording, items, () => "", fieldOf);
  fieldset.classList.add("unlabelled");
  return fieldset;
}

/**
 * Fields side by side, where there is room.
 * @param {Child[]} fields
 */
export function abreast(...fields) {
  return h("div.abreast", fields);
}

/** @param {string[]} names */
function suggested(names) {
  const options = [...new Set(names)].map((value) => h("option", { value }));
  return h("datalist", { id: uniqueId() }, options);
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string | number} key Also its name, by which a refusal finds the field at fault.
 * @param {{hint?: string, [attribute: string]: unknown}} options
 * @param {Child} [list]
 */
function labelled(label, input, key, { hint, ...attributes }, list) {
  const id = uniqueId();
  const description = hint ? h("p.hint", { id: uniqueId() }, hint) : null;
  describe(input, { id, name: key, "aria-describedby": description?.id, ...attributes });
  return h("div.field", h("label", { for: id }, label), input, list, description);
}
