/** A list of games by date, which grows on request. */

/** @import { Children, Text } from "shared/base.js" */
import { fill, h, lang, say, t } from "shared/base.js";
import { gameLink } from "shared/links.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title A key of `titles`: the game's id, or the name of its mod.
 * @property {string} day
 * @property {string} started
 * @property {string} status
 * @property {boolean} simulated
 * @property {boolean} restorable
 * @property {boolean} doubtful
 * @property {boolean} amended
 * @property {number} violations
 * @property {{id: string, name: string, total: number | null, won: boolean}[]} players
 * @typedef {{titles: Record<string, Text>, games: Game[]}} GameList
 */

const PAGE = 50;

/** @param {Game} game @param {Text} title @param {Children} actions */
function row({ id, started, status, simulated, doubtful, amended, violations, players }, title, actions) {
  const people = players.map(({ name, total, won }) =>
    h(
      "li",
      { class: won && "won" },
      won && h("span", { role: "img", "aria-label": t("viewer-seat-won") }, "★"),
      h("bdi", {}, name),
      total !== null && h("span", { class: "muted" }, total),
    ),
  );
  return h(
    "li",
    { class: `game ${status}` },
    h(
      "a",
      { href: gameLink(id) },
      h("b", {}, say(title)),
      h("time", {}, new Date(started).toLocaleTimeString(lang, { timeStyle: "short" })),
    ),
    h("ul", {}, people),
    h(
      "div",
      { class: "row" },
      status !== "finished" && h("span", { class: "badge warn" }, t(`viewer-status-${status}`)),
      doubtful && h("span", { class: "badge warn" }, t("viewer-doubtful")),
      amended && h("span", { class: "badge" }, t("library-amended")),
      violations > 0 && h("span", { class: "badge bad" }, t("library-violations", { count: violations })),
      simulated && h("span", { class: "badge" }, t("viewer-simulated")),
    ),
    h("div", { class: "actions" }, actions),
  );
}

/**
 * How many games it shows is kept in the browser's history, so that Back finds the list as long as it was.
 * @param {GameList} list
 * @param {(game: Game) => Children} actions
 */
export function gameList({ titles, games }, actions = () => null, element = h("div", { class: "stack" })) {
  const most = history.state?.games ?? PAGE;
  const dayOf = (/** @type {Game} */ game) => new Date(game.started).toLocaleDateString(lang, { dateStyle: "full" });
  const days = [...Map.groupBy(games.slice(0, most), dayOf)].map(([day, its]) => {
    const rows = its.map((game) => row(game, titles[game.title], actions(game)));
    return h("section", {}, h("h2", {}, day), h("ul", { class: "panel games" }, rows));
  });
  function showMore() {
    history.replaceState({ games: most + 4 * PAGE }, "");
    gameList({ titles, games }, actions, element);
  }
  return fill(element, days, games.length > most && h("button", { onclick: showMore }, t("library-more")));
}
