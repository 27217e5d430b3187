/** A player's page: their figures and opponents in each kind of game, and then their games. */

/** @import { ForHost } from "club/edit_player.js" */
/** @import { GameList } from "library/game_list.js" */
/** @import { Category, PlayerRecord } from "stats/figures.js" */
import { data, fill, h, main, say, t } from "shared/base.js";
import { playerLink } from "shared/links.js";
import { editButtons, ownChanges } from "club/edit_player.js";
import { gameList } from "library/game_list.js";
import { plot } from "stats/chart.js";
import { FIGURES, PLOTS, provisionalNote } from "stats/figures.js";

/**
 * @typedef {{id: string, name: string, ahead: number, level: number, behind: number}} Opponent
 * @typedef {Category & {record: PlayerRecord, rank: number, players: number, opponents: Opponent[]}} Standing
 */

/** @type {{name: string, earlierNames: string[], simulated: boolean, boards: Standing[], list: GameList, host: ForHost | null}} */
const { name, earlierNames, simulated, boards, list, host } = data;
const gamesById = new Map(list.games.map((game) => [game.id, game]));

/** @param {Opponent[]} opponents */
function opponentTable(opponents) {
  const headings = ["games", "ahead", "level", "behind"].map((key) => h("th", { class: "number" }, t(`stats-${key}`)));
  const rows = opponents.map(({ id, name, ahead, level, behind }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: playerLink(id) }, h("bdi", {}, name))),
      [ahead + level + behind, ahead, level, behind].map((count) => h("td", { class: "number" }, count)),
    ),
  );
  const head = h("thead", {}, h("tr", {}, h("th", {}, t("stats-opponent")), headings));
  return h("div", { class: "scroll" }, h("table", { class: "opponents" }, head, h("tbody", {}, rows)));
}

/** @param {Standing} standing */
function section({ name: title, record, rank, players, opponents }) {
  const games = record.history.flatMap(({ id }) => gamesById.get(id) ?? []);
  const figures = Object.entries(FIGURES).map(([key, figure]) => h("div", {}, h("dt", {}, t(key)), h("dd", {}, figure(record))));
  const plots = ["stats-plot-rating", "stats-plot-accuracy"].map((key) => {
    const points = PLOTS[key](record.history);
    return points.length > 0 && plot(t(key), games, [{ name, look: 0, points }]);
  });
  return h(
    "section",
    { class: "panel stack" },
    h("div", { class: "row" }, h("h2", {}, say(title)), h("span", { class: "muted" }, t("stats-rank", { rank, players }))),
    h("dl", { class: "figures" }, figures),
    record.provisional && h("p", { class: "muted small" }, provisionalNote()),
    h("div", { class: "plots" }, plots, opponents.length > 0 && opponentTable(opponents)),
  );
}

document.title = `${name} · tts-bridge`;
fill(
  main,
  h(
    "header",
    { class: "row" },
    h("h1", {}, h("bdi", {}, name)),
    simulated && h("span", { class: "badge" }, t("viewer-simulated")),
    h("span", { class: "muted grow" }, earlierNames.length > 0 && t("stats-earlier", { names: earlierNames.join(", ") })),
    host && editButtons(name, host),
  ),
  host && ownChanges(host),
  boards.map(section),
  !boards.length && h("p", { class: "panel" }, t("stats-player-none")),
  gameList(list),
);
