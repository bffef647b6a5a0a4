/** Carrying a referee's edits over to a table that play changed while they were typing. */

import { changes } from "../campaign/edit.js";

/** @import { DraftTable, Table } from "../shapes.js" */

/**
 * Call it before the draft is touched, while each of its rows can still be paired with its original.
 * @param {Table} original
 * @param {DraftTable} draft
 * @returns {(theirs: Table) => DraftTable | null} Null if rows were rearranged on both sides, or an edited one is gone.
 */
export function merger(original, draft) {
  const origins = new Map(draft.entries.map((row, index) => [row, original.entries[index]]));

  /** @param {Table} theirs */
  function mergedRows(theirs) {
    if (!changes(original, theirs).entries) return draft.entries;
    if (draft.entries.length !== original.entries.length) return null;
    const entries = structuredClone(theirs.entries);
    for (const row of draft.entries) {
      const origin = origins.get(row);
      if (origin?.low !== row.low || origin.high !== row.high) return null;
      const edits = changes(origin, row);
      const namesakes = entries.filter((_, index) => theirs.entries[index].name === origin.name);
      const target = namesakes.find(({ low }) => low === origin.low) ?? namesakes[0];
      if (target) Object.assign(target, edits);
      else if (Object.keys(edits).length) return null;
    }
    return entries;
  }

  return (theirs) => {
    const entries = mergedRows(theirs);
    return entries && { ...theirs, ...changes(original, draft), entries };
  };
}
