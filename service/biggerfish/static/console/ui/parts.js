/** The furniture that pages share. */

import { button } from "./buttons.js";
import { h, uniqueId } from "./dom.js";
import { percent } from "./words.js";

/** @import { Named } from "../shapes.js" */
/** @import { Child } from "./dom.js" */

const CAUTIONS_SHOWN = 6;

/**
 * @param {string} title
 * @param {Child} subtitle
 * @param {Child[]} buttons
 */
export function titled(title, subtitle, ...buttons) {
  return h(
    "div.title",
    h("div", h("h1", { tabindex: -1 }, title), h("p.subtitle", subtitle)),
    buttons.length > 0 && h("div.buttons", buttons),
  );
}

/**
 * @param {string} heading
 * @param {Child[]} contents
 */
export function section(heading, ...contents) {
  const id = uniqueId();
  return h("section.stack", { "aria-labelledby": id }, h("h2", { id }, heading), contents);
}

/**
 * What stands where there is nothing yet. It says what to do next.
 * @param {string} advice
 * @param {Child[]} buttons
 */
export function nothingYet(advice, ...buttons) {
  return h("div.nothing-yet", h("p", advice), buttons.length > 0 && h("div.buttons", buttons));
}

/**
 * @param {string} label
 * @param {Child[]} contents
 */
export function folded(label, ...contents) {
  return h("details", h("summary", label), h("div.stack", contents));
}

/** @param {string[]} warnings */
export function cautions(warnings) {
  const items = warnings.map((warning) => h("li", warning));
  const rest = items.splice(CAUTIONS_SHOWN);
  const more = rest.length > 0 && folded(`${rest.length} more`, h("ul", rest));
  return items.length > 0 && h("div.cautions", h("strong", "Worth a look"), h("ul", items), more);
}

/**
 * Terms and what is said of each. Those with nothing to say are left out.
 * @param {Record<string, Child>} entries
 */
export function facts(entries) {
  const said = Object.entries(entries).filter(([, what]) => (Array.isArray(what) ? what.length : what));
  return h(
    "dl.facts",
    said.map(([term, what]) => [h("dt", term), h("dd", what)]),
  );
}

/**
 * A ruled table.
 * @param {string} kind Its class.
 * @param {Child[]} headings
 * @param {Child[]} rows
 */
export function ruled(kind, headings, rows) {
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h(`table.ruled.${kind}`, h("thead", head), h("tbody", rows));
}

/** @param {string} words For screen readers only. */
export function unseen(words) {
  return h("span.unseen", words);
}

/**
 * @param {number} chance
 * @param {{kind?: "plain" | "dire", full?: number}} [style] `full` is the chance that fills the bar.
 */
export function bar(chance, { kind = "plain", full = 1 } = {}) {
  const filling = h("span");
  filling.style.width = `${(100 * chance) / full}%`;
  return h(`span.odds.${kind}`, h("span.figure", percent(chance)), h("span.bar", filling));
}

/**
 * Links to a campaign's other tables, or its other dungeons.
 * @param {string} label
 * @param {Named[]} things
 * @param {string} current
 * @param {(id: string) => string} hrefOf
 * @param {Child} adder
 */
export function shelf(label, things, current, hrefOf, adder) {
  const links = things.map(({ id, name }) =>
    h("a", { href: hrefOf(id), "aria-current": id === current && "page" }, name),
  );
  return h("nav.shelf", { "aria-label": label }, links, adder);
}

/**
 * Text with a button that copies it.
 * @param {string} label
 * @param {string} value
 * @param {string} [hint]
 */
export function copyable(label, value, hint) {
  const input = h("input", { id: uniqueId(), readonly: true, value });
  const copier = button("Copy", copy, {
    "aria-label": `Copy ${label}`,
    onblur: () => (copier.textContent = "Copy"),
  });

  async function copy() {
    input.select();
    // A plain-HTTP page, such as a laptop's on the home network, has no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    copier.focus();
    copier.textContent = "Copied";
  }

  return h(
    "div.field.copyable",
    h("label", { for: input.id }, label),
    h("div.line", input, copier),
    hint && h("p.hint", hint),
  );
}

/** Brings the result of the referee's own action into view, which on a phone it may not be. */
export function turnToNews() {
  const element = document.getElementById("news");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}
