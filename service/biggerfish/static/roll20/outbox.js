/** Commands wait here, in order, until the service has answered them. They survive a reload. */

import { ApiError } from "../shared/client.js";
import { reason } from "../shared/tabletop.js";
import { reply } from "./chat.js";
import { obey, spelled } from "./commands.js";
import { leftOver, record } from "./memory.js";
import { notice } from "./panel.js";

/** @import { Client } from "../shared/client.js" */
/** @import { Command, Reply } from "./commands.js" */

export class Outbox {
  #waiting = leftOver();
  #sending = false;
  #dismiss = () => {};
  #campaign;

  /** @param {() => Client} campaign */
  constructor(campaign) {
    this.#campaign = campaign;
    if (this.#waiting.length) this.#stall("This page was closed before Bigger Fish answered.");
  }

  /** @param {Command} command */
  add(command) {
    record(command, false);
    this.#waiting.push(command);
    this.#send();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    this.#dismiss();
    try {
      while (this.#waiting.length) {
        const [command] = this.#waiting;
        const { title, rows } = await this.#answer(command);
        record(command, true);
        this.#waiting.shift();
        if (!reply(title, rows))
          notice([title, ...Object.values(rows).flatMap((row) => row || [])], { OK() {} });
      }
    } catch (error) {
      this.#stall(reason(error));
    } finally {
      this.#sending = false;
    }
  }

  /**
   * A refusal is an answer too, unless a new token would put it right.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async #answer(command) {
    try {
      return await obey(this.#campaign(), command);
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable || [401, 403].includes(error.status)) throw error;
      return { title: "Not done", rows: { Command: spelled(command), Why: error.message } };
    }
  }

  /** @param {string} why */
  #stall(why) {
    const waiting = `Waiting: ${this.#waiting.map(spelled).join("; ")}`;
    this.#dismiss = notice([why, waiting, "Trying again is safe: each will only count once."], {
      "Try again": () => this.#send(),
      Discard: () => this.#waiting.splice(0).forEach((command) => record(command, true)),
    });
  }
}
