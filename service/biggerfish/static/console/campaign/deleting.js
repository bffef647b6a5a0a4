import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { Campaign } from "../service/campaign.js" */

/**
 * Deletes a table, a dungeon or a room, once the referee has confirmed it.
 * @param {Campaign} campaign
 * @param {string} route
 * @param {string} name
 * @param {() => unknown} leave Gets away from whatever was showing it.
 */
export function confirmDeletion(campaign, route, name, leave) {
  return formDialog(
    { title: `Delete ${name}?`, submit: "Delete it", run: () => campaign.write("DELETE", route).then(leave) },
    h("p", "If you change your mind, undo it in the journal."),
  );
}
