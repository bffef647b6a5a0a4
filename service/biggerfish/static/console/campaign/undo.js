/** Taking an event back. */

import { explained, refused } from "../service/refusals.js";
import { action } from "../ui/buttons.js";
import { formDialog, tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { Campaign } from "../service/campaign.js" */
/** @import { Happening } from "../shapes.js" */

/**
 * @param {Campaign} campaign
 * @param {Happening} happening
 */
export function undoButton(campaign, happening) {
  const attributes = { class: "small", "aria-label": `Undo event ${happening.event}` };
  return !happening.undone && action("Undo", () => offerUndo(campaign, happening), attributes);
}

/**
 * An undo cannot itself be undone, so it is confirmed, after the service has said that it is possible.
 * @param {Campaign} campaign
 * @param {Happening} happening
 */
async function offerUndo(campaign, { event, summary }) {
  const quoted = h("blockquote", summary);
  try {
    await campaign.preview("POST", "/undo", { body: { event } });
  } catch (error) {
    if (!refused(error, 409)) throw error;
    return tell("This cannot be undone", quoted, h("p", explained(error)));
  }
  return formDialog(
    { title: "Take this back?", submit: "Undo it", run: () => campaign.act("/undo", { event }) },
    quoted,
  );
}
