/** The library: the games by date, with filters, and a place to drop files. */

/** @import { Text } from "shared/base.js" */
/** @import { TableStatus } from "shared/table_status.js" */
import { api, data, fill, h, lang, main, say, t, toast } from "shared/base.js";
import { waitingNotes } from "decks/waiting.js";
import { fileAdder } from "library/add_files.js";
import { ask, watchTables } from "shared/table_status.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} game
 * @property {string} started
 * @property {string} status
 * @property {boolean} simulated
 * @property {boolean} restorable
 * @property {boolean} doubtful
 * @property {boolean} amended
 * @property {number} violations
 * @property {{name: string, total: number | null, won: boolean}[]} players
 */

const PAGE = 50;
/** @type {Record<string, (game: Game) => boolean>} */
const KINDS = {
  all: () => true,
  finished: (game) => game.status === "finished",
  unfinished: (game) => ["unfinished", "running"].includes(game.status),
  violations: (game) => game.violations > 0,
  people: (game) => !game.simulated,
  void: (game) => game.status === "void",
};

/** @type {{titles: Record<string, Text>, games: Game[], unreadable: Text[]}} */
let library = data;
let shownAtMost = PAGE;

/** @param {string} name @param {string[][]} choices Each with its label. */
const select = (name, choices) =>
  h(
    "select",
    { name, "aria-label": t(`library-filter-${name}`) },
    choices.map(([value, label]) => h("option", { value }, label)),
  );

const search = h("input", {
  type: "search",
  name: "player",
  class: "grow",
  placeholder: t("library-filter-player"),
  "aria-label": t("library-filter-player"),
});
const which = select("game", [
  ["", t("library-every-game")],
  ...Object.entries(library.titles).map(([id, title]) => [id, say(title)]),
]);
const kind = select(
  "kind",
  Object.keys(KINDS).map((name) => [name, t(`library-kind-${name}`)]),
);
const count = h("span", { class: "muted", role: "status" });
const filters = h(
  "div",
  { class: "row filters", role: "search", oninput: () => show(library, PAGE) },
  search,
  which,
  kind,
  count,
);
const connection = h("span", { class: "grow", role: "status" });
const list = h("div", { class: "stack" });

/** @param {Game} game */
function matches(game) {
  const names = game.players.map(({ name }) => name.toLowerCase()).join(" ");
  const words = search.value.toLowerCase().split(/\s+/);
  return (
    [game.game, ""].includes(which.value) && KINDS[kind.value](game) && words.every((word) => names.includes(word))
  );
}

/** @param {Game} game */
function row({ id, game, started, status, simulated, restorable, doubtful, amended, violations, players }) {
  const action = restorable ? "restore" : "void";
  /** The second click of a double click would find the opposite button. @param {MouseEvent} event */
  async function toggleVoid(event) {
    if (event.detail > 1) return;
    show(await api(`/games/${id}/${action}`, {}));
    document.getElementById(`void-${id}`)?.focus();
  }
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
      { href: `/games/${id}` },
      h("b", {}, say(library.titles[game])),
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
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button quiet", href: `/games/${id}#share` }, t("viewer-share")),
      h(
        "button",
        { class: "quiet", id: `void-${id}`, onclick: toggleVoid },
        t(`library-${action}`),
      ),
    ),
  );
}

/** @param {Game[]} games */
function days(games) {
  const dayOf = (/** @type {Game} */ game) => new Date(game.started).toLocaleDateString(lang, { dateStyle: "full" });
  return [...Map.groupBy(games, dayOf)].map(([day, its]) =>
    h("section", {}, h("h2", {}, day), h("ul", { class: "panel games" }, its.map(row))),
  );
}

const firstSteps = () =>
  h(
    "section",
    { class: "panel stack first-steps" },
    h("h2", {}, t("library-empty")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, t("library-step-setup"), " ", h("a", { href: "/setup" }, t("library-open-setup"))),
      ["load", "play", "return"].map((step) => h("li", {}, t(`library-step-${step}`))),
    ),
    h("p", { class: "muted" }, t("library-demo"), " ", h("code", {}, "tts-bridge demo")),
  );

/** @param {typeof library | null} latest */
function show(latest, most = shownAtMost) {
  [library, shownAtMost] = [latest ?? library, most];
  const games = library.games.filter(matches);
  const { unreadable } = library;
  filters.hidden = !library.games.length;
  fill(count, t("library-count", { count: games.length }));
  fill(
    list,
    !library.games.length
      ? firstSteps()
      : games.length
        ? days(games.slice(0, most))
        : h("p", { class: "note" }, t("library-no-match")),
    games.length > most && h("button", { onclick: () => show(library, most + 4 * PAGE) }, t("library-more")),
    unreadable.length > 0 &&
      h(
        "details",
        { class: "note warn" },
        h("summary", {}, t("library-unreadable", { count: unreadable.length })),
        unreadable.map((why) => h("p", {}, say(why))),
      ),
    h("p", { class: "muted small drop" }, t("library-drop")),
  );
}

/** What the tables were doing at the last look. @type {string | undefined} */
let known;

/** @param {TableStatus[] | null} tables */
async function showTables(tables) {
  const connected = tables?.filter((table) => table.connected) ?? [];
  const now = JSON.stringify(tables?.map(({ id, connected, status }) => [id, connected, status]).sort() ?? null);
  if (now === known) return;
  const text = tables ? t("library-connected", { count: connected.length }) : t("viewer-live-no-bridge");
  const badge = h(
    "span",
    { class: `badge ${connected.length ? "good" : tables ? "" : "bad"}` },
    connected.length ? "● " : "○ ",
    text,
  );
  fill(
    connection,
    badge,
    " ",
    connected.some(({ status }) => status === "running") && h("a", { href: "/live" }, t("library-watch")),
  );
  if (known) show(await ask("/games"));
  known = now;
}

const adder = fileAdder(async () => show(await api("/games")));
const heading = h("header", { class: "row" }, h("h1", {}, t("library-title")), connection, adder.button);
fill(main, heading, adder.reports, waitingNotes(), filters, list);
show(library);
watchTables(2, showTables);
addEventListener("focus", async () => {
  const latest = await ask("/games");
  if (JSON.stringify(latest) !== JSON.stringify(library)) show(latest);
});
if (location.hash === "#missing") toast(t("library-missing"), "bad");
