/** Keeps a page told of the tables that talk to the bridge. */

/** @import { Text } from "shared/base.js" */

/**
 * @typedef {object} TableStatus
 * @property {string} id
 * @property {Text | null} title Its game's.
 * @property {boolean} connected
 * @property {number} quiet Seconds since it was last heard.
 * @property {string[]} players The names in its game.
 * @property {Text | null} problem Why it cannot be read.
 * @property {string | null} status Its game's, if one has begun.
 * @property {string | null} stamp It changes whenever that game does.
 */

/** Like `api`, but silent, as it is asked again soon. @param {string} path */
export const ask = (path) =>
  fetch(path, { signal: AbortSignal.timeout(20_000) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/**
 * @param {number} seconds Between two looks.
 * @param {(tables: TableStatus[] | null) => Promise<unknown>} show Gets null while the bridge does not answer.
 */
export async function watchTables(seconds, show) {
  try {
    await show(await ask("/live/tables"));
  } finally {
    setTimeout(watchTables, 1000 * seconds, seconds, show);
  }
}
