import { fill, h } from "./dom.js";
import { markUnsaved } from "./unsaved.js";

/** @import { Child } from "./dom.js" */

/** A page in two steps. The first is kept as it was typed, to come back to. */
export class Steps {
  element = h("div.stack");
  #first;

  /** @param {Child[]} first */
  constructor(...first) {
    this.#first = h("div.narrow.stack", first);
    this.element.append(this.#first);
  }

  back() {
    this.next(this.#first);
  }

  /** @param {Child} contents */
  next(contents) {
    fill(this.element, contents);
    markUnsaved(this.element, contents !== this.#first);
    this.element.querySelector("h1")?.focus();
  }
}
