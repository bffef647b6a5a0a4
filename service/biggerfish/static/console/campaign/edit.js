/** Editing something that play may change in the meantime. */

import { refused } from "../service/refusals.js";
import { button } from "../ui/buttons.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { Campaign } from "../service/campaign.js" */

/** @template {object} Thing */
export class Edit {
  #campaign;
  #route;
  #etag;
  #since;
  /** What the draft held before the referee typed. */
  #untouched;

  /**
   * @param {Campaign} campaign
   * @param {string} route
   * @param {{data: Thing, etag: string | null}} read
   */
  constructor(campaign, route, { data, etag }) {
    this.#campaign = campaign;
    this.#route = route;
    this.#etag = etag;
    this.#since = campaign.journal.newest;
    this.#untouched = data;
    this.original = data;
    this.draft = structuredClone(data);
  }

  /**
   * @param {Campaign} campaign
   * @param {string} route
   * @returns {Promise<Edit<any>>}
   */
  static async begin(campaign, route) {
    return new Edit(campaign, route, await campaign.api.send("GET", route));
  }

  get touched() {
    return Object.keys(changes(this.#untouched, this.draft)).length > 0;
  }

  /**
   * Sends the fields that were changed. The referee is only asked if play changed the same ones.
   * @returns {Promise<boolean>} False if they chose to go on editing.
   */
  async patch() {
    if (!this.touched) return true;
    const mine = changes(this.#untouched, this.draft);
    return this.#save("PATCH", mine, async (theirs) => {
      const clash = Object.keys(changes(this.original, theirs)).some((field) => field in mine);
      return clash ? this.#choose(mine, null) : mine;
    });
  }

  /**
   * Sends the whole draft.
   * @param {(theirs: Thing) => object | null} merge Both sets of changes, if they can be had together.
   */
  replace(merge) {
    return this.#save("PUT", this.draft, (theirs) => this.#choose(this.draft, merge(theirs)));
  }

  /**
   * @param {"PATCH" | "PUT"} method
   * @param {object} body
   * @param {(theirs: Thing) => Promise<object | undefined>} reconcile
   * @returns {Promise<boolean>}
   */
  async #save(method, body, reconcile, ifMatch = this.#etag) {
    try {
      const { data, etag } = await this.#campaign.write(method, this.#route, { body, ifMatch });
      [this.original, this.#etag, this.#untouched] = [data, etag, structuredClone(this.draft)];
      this.#since = this.#campaign.journal.newest;
      return true;
    } catch (error) {
      if (!refused(error, 412)) throw error;
    }
    const theirs = await this.#campaign.api.send("GET", this.#route);
    const settled = await reconcile(theirs.data);
    return settled ? this.#save(method, settled, reconcile, theirs.etag) : false;
  }

  /**
   * @param {object} mine
   * @param {object | null} both
   */
  async #choose(mine, both) {
    const { journal } = this.#campaign;
    await journal.catchUp();
    const meanwhile = journal.recent.filter(({ event }) => event > this.#since).slice(0, 5);
    const answer = await dialog("This changed while you were editing", (close) => [
      h(
        "ul",
        meanwhile.reverse().map(({ summary }) => h("li", summary)),
      ),
      h(
        "p",
        "Nothing you typed is lost. ",
        both ? "Your edits fit with what happened." : "Saving yours overwrites what changed.",
      ),
      h(
        "div.buttons",
        both && button("Keep both", () => close("both"), { class: "primary" }),
        button("Go on editing", () => close()),
        button("Save mine over it", () => close("mine")),
      ),
    ]);
    return { mine, both: both ?? undefined }[answer];
  }
}

/**
 * The fields of `after` that differ from `before`.
 * @template {object} Thing
 * @param {object} before
 * @param {Thing} after
 * @returns {Partial<Thing>}
 */
export function changes(before, after) {
  const was = new Map(Object.entries(before));
  const changed = Object.entries(after).filter(
    ([field, now]) => JSON.stringify(now) !== JSON.stringify(was.get(field)),
  );
  return /** @type {Partial<Thing>} */ (Object.fromEntries(changed));
}
