/** The statistics page: for each game a table of its players, and plots of how they fare over time. */

import { api, data, fill, h, lang, main, say, t } from "shared/base.js";
import { plot, swatch } from "stats/chart.js";

/**
 * @typedef {{id: string, started: string, score: number, won: boolean, accuracy: number | null, violations: number}} Result
 * @typedef {object} Tally A `Record` of `stats.py`.
 * @property {string} game
 * @property {string} player
 * @property {string[]} earlier_names
 * @property {number} games
 * @property {number} wins
 * @property {number} average_score
 * @property {number | null} accuracy
 * @property {number} violations
 * @property {Result[]} history
 * @typedef {{id: string, name: import("shared/base.js").Text, lowestWins: boolean}} Game
 */

/** @type {{games: Game[], records: Tally[], unreviewed: string[]}} */
const { games, records, unreviewed } = data;
const query = new URLSearchParams(location.search);
const WINDOW = 10;
const PLOTTED_AT_FIRST = 6;

/** @type {Record<string, (result: Result) => number | null>} */
const MEASURES = {
  "stats-plot-wins": (result) => (result.won ? 100 : 0),
  "stats-plot-score": (result) => result.score,
  "stats-plot-accuracy": (result) => result.accuracy,
  "stats-plot-violations": (result) => result.violations,
};
/** @type {Record<string, (record: Tally) => string | number>} */
const COLUMNS = {
  "stats-games": (record) => record.games,
  "stats-wins": (record) => `${record.wins} (${Math.round((100 * record.wins) / record.games)}%)`,
  "stats-average-score": (record) => record.average_score.toFixed(1),
  "stats-accuracy": (record) => record.accuracy?.toFixed(0) ?? "–",
  "stats-violations": (record) => record.violations,
};

/** @param {Result[]} history @param {(result: Result) => number | null} measure */
function runningMean(history, measure) {
  const known = history.filter((result) => measure(result) !== null);
  return known.map(({ id }, index) => {
    const last = known.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return { id, value: last.reduce((sum, result) => sum + (measure(result) ?? 0), 0) / last.length };
  });
}

/** @param {Tally[]} players @param {Set<Tally>} plotted */
function plots(players, plotted) {
  const byId = new Map(players.flatMap((record) => record.history).map((result) => [result.id, result]));
  const played = [...byId.values()].sort((a, b) => Date.parse(a.started) - Date.parse(b.started) || (a.id < b.id ? -1 : 1));
  return Object.entries(MEASURES).map(([key, measure]) => {
    const lines = [...plotted]
      .map((record) => ({ name: record.player, look: players.indexOf(record), points: runningMean(record.history, measure) }))
      .filter((line) => line.points.length);
    const picture = lines.length ? plot(t(key), played, lines) : h("p", { class: "muted" }, t("stats-plot-empty"));
    return h("div", {}, h("h3", {}, t(key)), picture);
  });
}

/** @param {Game} game */
function section(game) {
  const players = records.filter((record) => record.game === game.id);
  const plotted = new Set(players.toSorted((a, b) => b.games - a.games).slice(0, PLOTTED_AT_FIRST));
  const pictures = h("div", { class: "plots" }, plots(players, plotted));
  const rows = players.map((record, look) => {
    const onchange = () => {
      if (!plotted.delete(record)) plotted.add(record);
      fill(pictures, plots(players, plotted));
    };
    const label = t("stats-plot-player", { name: record.player });
    const box = h("input", { type: "checkbox", checked: plotted.has(record), "aria-label": label, onchange });
    const names = record.earlier_names.join(", ");
    const earlier = names && h("div", { class: "muted small" }, t("stats-earlier", { names }));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("label", {}, box, swatch(look), h("span", {}, record.player, earlier))),
      Object.values(COLUMNS).map((cell) => h("td", { class: "number" }, cell(record))),
    );
  });
  const headings = Object.keys(COLUMNS).map((key) => h("th", { class: "number" }, t(key)));
  const head = h("thead", {}, h("tr", {}, h("th", {}, t("stats-player")), headings));
  const aim = h("span", { class: "muted small" }, t(game.lowestWins ? "stats-lowest-wins" : "stats-highest-wins"));
  return h(
    "section",
    { class: "panel stack" },
    h("div", { class: "row" }, h("h2", {}, say(game.name)), aim),
    h("div", { class: "scroll" }, h("table", { class: "records" }, head, h("tbody", {}, rows))),
    pictures,
    h("p", { class: "muted small" }, t("stats-plot-note", { count: WINDOW })),
  );
}

function choices() {
  const since = h("input", { type: "date", name: "since", max: "9999-12-31", value: query.get("since") });
  const bots = h("input", { type: "checkbox", name: "bots", value: "yes", checked: query.get("bots") === "yes" });
  const chosen = new URLSearchParams({ ...Object.fromEntries(query), lang });
  /** @type {(name: string, key: string) => HTMLElement} */
  const download = (name, key) => h("a", { class: "button", href: `/stats/${name}.csv?${chosen}` }, t(key));
  return h(
    "form",
    { class: "row choice" },
    h("label", {}, t("stats-since"), since),
    h("label", {}, bots, t("stats-bots")),
    query.has("lang") && h("input", { type: "hidden", name: "lang", value: lang }),
    h("button", {}, t("stats-apply")),
    h("span", { class: "grow" }),
    records.length > 0 && h("span", { class: "row" }, download("totals", "stats-csv"), download("history", "stats-history")),
  );
}

function reviewOffer() {
  const text = h("span", { class: "grow", role: "status" }, t("stats-unreviewed", { count: unreviewed.length }));
  async function onclick() {
    button.remove();
    for (const id of unreviewed.toReversed()) if (!(await api(`/games/${id}/review`, {}))) return;
    fill(text, t("stats-reviewing"));
  }
  const button = h("button", { onclick }, t("stats-review"));
  return h("div", { class: "note row" }, text, button);
}

fill(
  main,
  h("h1", {}, t("stats-title")),
  choices(),
  unreviewed.length > 0 && reviewOffer(),
  games.filter((game) => records.some((record) => record.game === game.id)).map(section),
  !records.length && h("p", { class: "panel" }, t("stats-none")),
);
