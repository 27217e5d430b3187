/** The list of games under its filters. The address holds the filters, and the controls follow it. */

/** @import { Children } from "shared/base.js" */
/** @import { Game, GameList } from "library/game_list.js" */
import { fill, h, say, t } from "shared/base.js";
import { gameList } from "library/game_list.js";

/** @typedef {GameList & {players: Record<string, string[]>}} Listing `players` has each one's names, the present first. */

const SUGGESTIONS = 8;
/** @type {Record<string, (game: Game) => boolean>} */
const KINDS = {
  all: () => true,
  finished: (game) => game.status === "finished",
  unfinished: (game) => ["unfinished", "running"].includes(game.status),
  violations: (game) => game.violations > 0,
  people: (game) => !game.simulated,
  void: (game) => game.status === "void",
};

/** @param {string} name */
const comparable = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** The ids of those who bear the name, or else of those who once did. @param {Listing} listing @param {string} name */
function bearers({ players }, name) {
  const [all, wanted] = [Object.entries(players), comparable(name)];
  const now = all.filter(([, names]) => comparable(names[0]) === wanted);
  const ever = all.filter(([, names]) => names.map(comparable).includes(wanted));
  return (now.length ? now : ever).map(([id]) => id);
}

/** The names in the search box: one, or several between commas. @param {Listing} listing @param {string} text */
const namesIn = (listing, text) => (bearers(listing, text).length ? [text] : text.split(",").filter(comparable));

/** @param {Listing} listing @param {Record<string, string>} filter */
function matching(listing, { player, game: title, kind, since, until }) {
  const wanted = namesIn(listing, player).map((name) => bearers(listing, name));
  return listing.games.filter(
    (game) =>
      [game.title, ""].includes(title) &&
      KINDS[kind || "all"](game) &&
      game.day >= since &&
      game.day <= (until || game.day) &&
      wanted.every((ids) => game.players.some(({ id }) => ids.includes(id))),
  );
}

/** @param {HTMLSelectElement} select @param {string[][]} choices Each with its label. */
const offer = (select, choices) => fill(select, choices.map(([value, label]) => h("option", { value }, label)));

/** @param {(game: Game) => Children} [actions] The buttons of a game's row. */
export function gameFinder(actions) {
  const label = (/** @type {string} */ name) => t(`library-filter-${name}`);
  const controls = {
    player: h("input", { type: "search", class: "grow", placeholder: label("player"), "aria-label": label("player") }),
    game: h("select", { "aria-label": label("game") }),
    kind: h("select", { "aria-label": label("kind") }),
    since: h("input", { type: "date", max: "9999-12-31", "aria-label": label("since") }),
    until: h("input", { type: "date", max: "9999-12-31", "aria-label": label("until") }),
  };
  const count = h("span", { class: "muted", role: "status" });
  const results = h("div", { class: "stack" });
  const form = h(
    "form",
    { class: "row filters", role: "search", autocomplete: "off", oninput: keep, onsubmit: (event) => event.preventDefault() },
    [controls.player, controls.game, controls.kind],
    h("span", { class: "row" }, controls.since, "–", controls.until),
    count,
  );
  /** @type {Listing} */
  let listing;

  function keep() {
    const address = new URL(location.href);
    for (const [name, { value }] of Object.entries(controls)) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(null, "", address);
    draw();
  }

  /** Whose name holds what has been typed so far, as buttons that complete it. */
  function suggestions() {
    const names = namesIn(listing, controls.player.value);
    const unknown = names.find((name) => !bearers(listing, name).length);
    if (!unknown) return h("p", { class: "note" }, t("library-no-match"));
    const similar = Object.values(listing.players).filter((its) =>
      its.some((name) => comparable(name).normalize("NFD").includes(comparable(unknown).normalize("NFD"))),
    );
    /** @param {string} chosen */
    function complete(chosen) {
      controls.player.value = names.map((name) => (name === unknown ? chosen : name.trim())).join(", ");
      keep();
      controls.player.focus();
    }
    const buttons = [...new Set(similar.map(([name]) => name))]
      .slice(0, SUGGESTIONS)
      .map((name) => h("button", { onclick: () => complete(name) }, name));
    const key = buttons.length ? "library-which-player" : "library-no-player";
    return h("div", { class: "note row" }, t(key, { name: unknown.trim() }), buttons);
  }

  function draw() {
    const filter = Object.fromEntries(Object.entries(controls).map(([name, { value }]) => [name, value]));
    const games = matching(listing, filter);
    fill(count, t("library-count", { count: games.length }));
    fill(results, games.length ? gameList({ ...listing, games }, actions) : suggestions());
  }

  /** @param {Listing} latest */
  function show(latest) {
    listing = latest;
    const titles = Object.entries(listing.titles).map(([id, title]) => [id, say(title)]);
    offer(controls.game, [["", t("library-every-game")], ...titles]);
    offer(controls.kind, Object.keys(KINDS).map((name) => [name === "all" ? "" : name, t(`library-kind-${name}`)]));
    const query = new URLSearchParams(location.search);
    for (const [name, control] of Object.entries(controls)) {
      const value = query.get(name) ?? "";
      if (control.value !== value) control.value = value;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = "";
    }
    draw();
  }

  return { element: h("div", { class: "stack" }, form, results), show };
}
