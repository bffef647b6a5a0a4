/** Numbers, lists and dates, as a rulebook would print them. */

/** @import { Creature } from "../shapes.js" */

const LIST = new Intl.ListFormat("en-GB");
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Rounding never makes a chance look impossible or certain. */
export function percent(/** @type {number} */ chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** @param {{low: number, high: number}} row */
export function range({ low, high }) {
  return low === high ? String(low) : `${low}–${high}`;
}

/** @param {Iterable<string>} items */
export function listed(items) {
  return LIST.format(items);
}

/**
 * @param {number} count
 * @param {string} noun One whose plural adds an s.
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} code Such as `town_trip`. */
export function spelledOut(code) {
  return code[0].toUpperCase() + code.slice(1).replaceAll("_", " ");
}

/** @param {Creature} creature */
export function appearing({ number, name }) {
  return number ? `${number} ${name}` : String(name);
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shortened(text, length) {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}

/** @param {string | null} text Such as "1-12, 15". */
export function commaSeparated(text) {
  return (text ?? "")
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** @param {string} at */
export const day = (at) => DAY.format(new Date(at));

/** @param {string} at */
export const date = (at) => DATE.format(new Date(at));

/** @param {string} at */
export const time = (at) => TIME.format(new Date(at));
