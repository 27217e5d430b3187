/** A player's figures, as the statistics and the player's own page both show them. */

/** @import { Text } from "shared/base.js" */
import { data, h, t } from "shared/base.js";

/**
 * @typedef {object} Result A `PlayerResult` of `stats.py`.
 * @property {string} id The game's.
 * @property {number | null} score
 * @property {boolean} won
 * @property {number | null} accuracy
 * @property {number} violations
 * @property {number} rating
 *
 * @typedef {object} PlayerRecord
 * @property {string} player
 * @property {string} player_id
 * @property {string[]} earlier_names
 * @property {number} games
 * @property {number} wins
 * @property {number | null} average_score
 * @property {number | null} accuracy
 * @property {number} violations
 * @property {number} rating
 * @property {boolean} provisional
 * @property {Result[]} history
 *
 * @typedef {{name: Text, lowestWins: boolean}} Category
 */

/** How many games a point of a plot is the mean of. */
export const WINDOW = 10;

export const provisionalNote = () => t("stats-provisional", { count: data.provisionalBelow });

/** By the key of its heading. @type {Record<string, (record: PlayerRecord) => Node | string | number>} */
export const FIGURES = {
  "stats-rating": ({ rating, provisional }) =>
    provisional ? h("span", { class: "muted", title: provisionalNote() }, `${rating}?`) : h("b", {}, rating),
  "stats-games": (record) => record.games,
  "stats-wins": (record) => `${record.wins} (${Math.round((100 * record.wins) / record.games)}%)`,
  "stats-average-score": (record) => record.average_score?.toFixed(1) ?? "–",
  "stats-accuracy": (record) => record.accuracy?.toFixed(0) ?? "–",
  "stats-violations": (record) => record.violations,
};

/** @param {(result: Result) => number | null} measure */
const runningMean = (measure) => (/** @type {Result[]} */ history) => {
  const known = history.filter((result) => measure(result) !== null);
  return known.map(({ id }, index) => {
    const last = known.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return { id, value: last.reduce((sum, result) => sum + (measure(result) ?? 0), 0) / last.length };
  });
};

/** The points of each plot, by the key of its title. @type {Record<string, (history: Result[]) => {id: string, value: number}[]>} */
export const PLOTS = {
  "stats-plot-rating": (history) => history.map(({ id, rating }) => ({ id, value: rating })),
  "stats-plot-accuracy": runningMean((result) => result.accuracy),
  "stats-plot-wins": runningMean((result) => (result.won ? 100 : 0)),
  "stats-plot-score": runningMean((result) => result.score),
  "stats-plot-violations": runningMean((result) => result.violations),
};
