/** The open campaign: reading its world, and changing it. */

import { newKey } from "../../shared/client.js";
import { Journal } from "./journal.js";
import { clientFor } from "./keyring.js";
import { worthRetrying } from "./refusals.js";

/** @import { Options } from "../../shared/client.js" */
/** @import { CampaignSheet, Dungeon, Party, Room, Table } from "../shapes.js" */
/** @import { Key } from "./keyring.js" */
/** @typedef {"POST" | "PUT" | "PATCH" | "DELETE"} Method */

/** For imports, batches and backups, which a small host may take a while over. */
export const LONG_WORK_MS = 10 * 60_000;

const WHOLE_PAGES = { limit: 1000 };

export class Campaign {
  name = "";
  /** @type {{request: string, file: Options["file"], key: string} | null} */
  #unanswered = null;

  /**
   * @param {string} id
   * @param {Key} key
   */
  constructor(id, key) {
    this.id = id;
    this.key = key;
    this.api = clientFor(key).campaign(id);
    this.journal = new Journal(this.api);
  }

  /**
   * The address of one of its pages.
   * @param {string[]} parts
   */
  href(...parts) {
    return `#${path("c", this.id, ...parts)}`;
  }

  /** @returns {Promise<CampaignSheet>} */
  async sheet() {
    const sheet = await this.api.get("");
    this.name = sheet.name;
    return sheet;
  }

  /** @returns {Promise<Table[]>} */
  tables() {
    return this.api.list("/tables", WHOLE_PAGES);
  }

  /**
   * @param {string} id
   * @returns {Promise<Table>}
   */
  table(id) {
    return this.api.get(path("tables", id));
  }

  /** @returns {Promise<Dungeon[]>} */
  dungeons() {
    return this.api.list("/dungeons", WHOLE_PAGES);
  }

  /**
   * @param {string} id
   * @returns {Promise<Dungeon>}
   */
  dungeon(id) {
    return this.api.get(path("dungeons", id));
  }

  /**
   * @param {string} dungeon
   * @returns {Promise<Room[]>}
   */
  rooms(dungeon) {
    return this.api.list(path("dungeons", dungeon, "rooms"), WHOLE_PAGES);
  }

  /** @returns {Promise<Party[]>} */
  rivals() {
    return this.api.list("/rivals", WHOLE_PAGES);
  }

  /**
   * Does something in the game, such as a kill or a visit.
   * @param {string} route
   * @param {object} body
   */
  async act(route, body) {
    return (await this.write("POST", route, { body })).data;
  }

  /**
   * A write that got no answer may have happened. Asked for again, it goes under the same key, so
   * pressing a button twice on bad Wi-Fi never kills the wolves twice.
   * @param {Method} method
   * @param {string} route
   * @param {Options} [options]
   */
  async write(method, route, options = {}) {
    const request = JSON.stringify([method, route, options.query, options.body]);
    const last = this.#unanswered;
    const key = last?.request === request && last.file === options.file ? last.key : newKey();
    this.#unanswered = null;
    try {
      const answer = await this.api.send(method, route, { ...options, key });
      await this.journal.catchUp();
      return answer;
    } catch (error) {
      if (worthRetrying(error)) this.#unanswered = { request, file: options.file, key };
      throw error;
    }
  }

  /**
   * What a write would answer. Nothing is stored.
   * @param {Method} method
   * @param {string} route
   * @param {Options} options
   */
  async preview(method, route, options) {
    const query = { ...options.query, dry_run: true };
    return (await this.api.send(method, route, { timeout: LONG_WORK_MS, ...options, query })).data;
  }
}

/** @param {string[]} parts */
export function path(...parts) {
  return parts.map((part) => `/${encodeURIComponent(part)}`).join("");
}
