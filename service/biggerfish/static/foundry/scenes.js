/** A scene can name its table and its dungeon. */

import { field, fillIn, select } from "./dialogs.js";
import { html } from "./html.js";
import { MODULE, campaign } from "./settings.js";

/** @import { Place } from "../shared/tabletop.js" */

/**
 * @param {Scene | null | undefined} scene
 * @returns {Place}
 */
export function placeOf(scene) {
  return {
    table: scene?.getFlag(MODULE, "table") || undefined,
    dungeon: scene?.getFlag(MODULE, "dungeon") || undefined,
  };
}

/** @param {Scene} scene */
export async function choosePlace(scene) {
  const { table, dungeon } = placeOf(scene);
  const [tables, dungeons] = await Promise.all([campaign().list("/tables"), campaign().list("/dungeons")]);
  const none = { id: "", name: "Not set" };
  const content = html`<p>Where in the campaign is ${scene.name}?</p>
    ${field("Table", select("table", [none, ...tables], table))}
    ${field(
      "Dungeon",
      select("dungeon", [none, ...dungeons], dungeon),
      "With a dungeon and no table, each room uses its own.",
    )}`;
  const fields = await fillIn("Table and dungeon", content, "Save");
  if (fields) await scene.update({ flags: { [MODULE]: { table: fields.table, dungeon: fields.dungeon } } });
}
