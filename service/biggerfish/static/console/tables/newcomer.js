/** Choosing who moves in, to a vacant row or in place of the service's choice. */

import { clientFor } from "../service/keyring.js";
import { button } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { abreast, text } from "../ui/fields.js";
import { turnToNews } from "../ui/parts.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Creature } from "../shapes.js" */

/**
 * @param {Campaign} campaign
 * @param {{table: string, at?: number, instead_of?: string}} row
 * @param {string[]} alternatives
 */
export async function chooseNewcomer(campaign, row, alternatives = []) {
  /** @type {Creature} */
  const newcomer = { name: null };
  /** @type {Creature[]} */
  const bestiary = await clientFor(campaign.key).list("/bestiary", { limit: 1000 });
  const suggestions = [...alternatives, ...bestiary.map(({ name }) => String(name))];
  const named = text("Newcomer", newcomer, "name", {
    suggestions,
    required: Boolean(row.instead_of),
    placeholder: !row.instead_of && "Chosen for you",
  });

  /** @param {string} name */
  function pick(name) {
    newcomer.name = name;
    const input = /** @type {HTMLInputElement} */ (named.querySelector("input"));
    input.value = name;
    input.form?.requestSubmit();
  }

  const arrived = await formDialog(
    {
      title: row.instead_of ? `Who comes instead of ${row.instead_of}?` : `Who moves in at ${row.at}?`,
      submit: "Move them in",
      run: () => campaign.act("/arrivals", { ...row, newcomer: newcomer.name ? newcomer : null }),
    },
    alternatives.length > 0 &&
      h(
        "div.buttons",
        h("span", "These would fit:"),
        alternatives.map((name) => button(name, () => pick(name))),
      ),
    abreast(named, text("Number appearing", newcomer, "number", { placeholder: "Guess" })),
    h("p.hint", "Any name will do. The newcomer takes over the row’s place in the food web."),
  );
  if (arrived) turnToNews();
}
