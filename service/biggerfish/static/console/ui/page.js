/**
 * A page is built once. Only the parts drawn from something it watches are ever drawn again, and
 * forms stand outside those, so news from another screen never wipes what is being typed.
 */

import { h, repaint } from "./dom.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { JournalEvent } from "../shapes.js" */
/** @import { Child } from "./dom.js" */

export class Page {
  /** @type {(event: JournalEvent) => boolean} Whether the page tells of this event itself. */
  tells = () => false;
  /** @type {Watched<any>[]} */
  #watched = [];

  /** @param {Campaign} campaign */
  constructor(campaign) {
    this.campaign = campaign;
  }

  /**
   * Loads something now, and again whenever the journal moves.
   * @template T
   * @param {() => T | Promise<T>} load
   */
  async watch(load) {
    const watched = new Watched(load, await load());
    this.#watched.push(watched);
    return watched;
  }

  async refresh() {
    await Promise.all(this.#watched.map((watched) => watched.refresh()));
  }
}

/** @template T */
export class Watched {
  #load;
  #asked = 0;
  /** @type {(() => void)[]} */
  #painters = [];

  /**
   * @param {() => T | Promise<T>} load
   * @param {T} value
   */
  constructor(load, value) {
    this.#load = load;
    this.value = value;
  }

  /**
   * An element that always shows the current value.
   * @param {(value: T) => Child} draw
   * @param {HTMLElement} element
   */
  show(draw, element = h("div")) {
    const paint = () => repaint(element, draw(this.value));
    this.#painters.push(paint);
    paint();
    return element;
  }

  async refresh() {
    const asked = ++this.#asked;
    const value = await this.#load();
    const overtaken = asked !== this.#asked;
    if (overtaken || JSON.stringify(value) === JSON.stringify(this.value)) return;
    this.value = value;
    this.redraw();
  }

  redraw() {
    this.#painters.forEach((paint) => paint());
  }
}
