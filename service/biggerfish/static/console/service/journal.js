/** Follows a campaign's journal, which is how the console learns of every change, its own included. */

/** @import { Client } from "../../shared/client.js" */
/** @import { JournalEvent } from "../shapes.js" */

/**
 * @typedef {object} Follower
 * @property {(events: JournalEvent[]) => void} heard Called after each answer, with what was new in it.
 * @property {(error: unknown) => void} lost
 */

const EVERY_MS = 2000;
const REMEMBERED = 20;

export class Journal {
  /** @type {JournalEvent[]} Newest first. */
  recent = [];
  #api;
  /** @type {Follower | null} */
  #follower = null;
  /** @type {string | null} */
  #etag = null;
  #asking = Promise.resolve();

  /** @param {Client} api */
  constructor(api) {
    this.#api = api;
  }

  get newest() {
    return this.recent[0]?.event ?? 0;
  }

  /** @param {Follower} follower */
  async follow(follower) {
    this.#follower = follower;
    while (this.#follower) {
      await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
      if (this.#follower && !document.hidden) await this.catchUp();
    }
  }

  stop() {
    this.#follower = null;
  }

  /** Calls queue up, so that no event is heard twice. */
  catchUp() {
    this.#asking = this.#asking
      .then(() => this.read())
      .then((events) => this.#follower?.heard(events))
      .catch((error) => this.#follower?.lost(error));
    return this.#asking;
  }

  /** @returns {Promise<JournalEvent[]>} The events since the last reading. */
  async read() {
    const query = { order: "newest", after: this.newest, limit: REMEMBERED };
    const { data, etag } = await this.#api.send("GET", "/events", { query, ifNoneMatch: this.#etag });
    this.#etag = etag;
    /** @type {JournalEvent[]} */
    const events = data?.items ?? [];
    const undone = new Set(events.filter(({ kind }) => kind === "undo").map(({ data }) => data.undone));
    const earlier = this.recent.map((one) => (undone.has(one.event) ? { ...one, undone: true } : one));
    this.recent = [...events, ...earlier].slice(0, REMEMBERED);
    return events;
  }
}
