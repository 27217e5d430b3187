/** Which table the live page shows. */

/** @import { TableStatus } from "shared/table_status.js" */

/** Seconds without a word after which a table is not taken to be playing: two heartbeats, and a little more. */
const PATIENCE = 5;

/** @param {TableStatus | undefined} table */
const isPlaying = (table) => table?.status === "running" && table.quiet < PATIENCE;

/** Each table as it was last seen. @type {Map<string, TableStatus>} */
const seen = new Map();

/**
 * A table that begins to play takes over, unless the reader has picked one that is playing too. A picked
 * table that is not playing stays until a move is made at another.
 * @param {TableStatus[]} tables Those with a game, the most recently heard first.
 * @param {string} current The id of the one on the board.
 * @param {boolean} picked Whether the reader picked it.
 */
export function chooseTable(tables, current, picked) {
  const begun = tables.find((table) => isPlaying(table) && !isPlaying(seen.get(table.id)));
  const changed = tables.filter((table) => table.stamp !== seen.get(table.id)?.stamp);
  for (const table of tables) seen.set(table.id, table);

  const shown = tables.find(({ id }) => id === current);
  if (picked) return isPlaying(shown) ? shown : (changed.find(isPlaying) ?? shown ?? changed[0]);
  return begun ?? [shown, ...tables].find(isPlaying) ?? changed[0] ?? shown;
}
