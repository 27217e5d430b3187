/** The statistics page: for each game the standings, and plots of how the players fare over time. */

/** @import { Text } from "shared/base.js" */
/** @import { Category, PlayerRecord } from "stats/figures.js" */
import { api, data, fill, h, lang, main, say, siteRoot, t } from "shared/base.js";
import { playerLink } from "shared/links.js";
import { plot, swatch } from "stats/chart.js";
import { FIGURES, PLOTS, provisionalNote, WINDOW } from "stats/figures.js";
import { datesOf } from "stats/seasons.js";

/**
 * @typedef {import("stats/seasons.js").Season} Season
 * @typedef {Category & {games: {id: string, started: string}[], records: PlayerRecord[]}} Board
 * @typedef {{since: string | null, until: string | null, simulated: boolean}} Filter
 * @typedef {{filter: Filter, unreviewed: string[], damage: Text | null}} ForHost
 */

/** @type {{boards: Board[], seasons: Season[], season: Season | null, host: ForHost | null}} */
const { boards, seasons, season, host } = data;
const PLOTTED_AT_FIRST = 6;

/** @param {Board} board @param {Set<PlayerRecord>} plotted */
function plots({ games, records }, plotted) {
  return Object.entries(PLOTS).map(([key, pointsOf]) => {
    const lines = [...plotted]
      .map((record) => ({ name: record.player, look: records.indexOf(record), points: pointsOf(record.history) }))
      .filter((line) => line.points.length);
    return lines.some(({ points }) => points.some(({ value }) => value)) && plot(t(key), games, lines);
  });
}

/** @param {Board} board */
function section(board) {
  const plotted = new Set(board.records.toSorted((a, b) => b.games - a.games).slice(0, PLOTTED_AT_FIRST));
  const pictures = h("div", { class: "plots" }, plots(board, plotted));
  const rows = board.records.map((record, look) => {
    const onchange = () => {
      if (!plotted.delete(record)) plotted.add(record);
      fill(pictures, plots(board, plotted));
    };
    const label = t("stats-plot-player", { name: record.player });
    const box = h("input", { type: "checkbox", checked: plotted.has(record), autocomplete: "off", "aria-label": label, onchange });
    const names = record.earlier_names.join(", ");
    const name = [
      h("a", { href: playerLink(record.player_id) }, h("bdi", {}, record.player)),
      names && h("div", { class: "muted small" }, t("stats-earlier", { names })),
    ];
    const rank = h("span", { class: "muted rank" }, look + 1);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div", { class: "who" }, rank, h("label", {}, box, swatch(look)), h("div", {}, name))),
      Object.values(FIGURES).map((cell) => h("td", { class: "number" }, cell(record))),
    );
  });
  const headings = Object.keys(FIGURES).map((key) => h("th", { class: "number" }, t(key)));
  const head = h("thead", {}, h("tr", {}, h("th", {}, t("stats-player")), headings));
  const aim = h("span", { class: "muted small" }, t(board.lowestWins ? "stats-lowest-wins" : "stats-highest-wins"));
  return h(
    "section",
    { class: "panel stack" },
    h("div", { class: "row" }, h("h2", {}, say(board.name)), aim),
    h("div", { class: "scroll" }, h("table", { class: "records" }, head, h("tbody", {}, rows))),
    board.records.some((record) => record.provisional) && h("p", { class: "muted small" }, provisionalNote()),
    pictures,
    h("p", { class: "muted small" }, t("stats-plot-note", { count: WINDOW })),
  );
}

function seasonTabs() {
  /** @type {(href: string, label: string, current: boolean) => HTMLElement} */
  const tab = (href, label, current) =>
    h("a", { href, class: `button ${current ? "primary" : ""}`, "aria-current": current ? "page" : null }, label);
  const links = seasons.map(({ name }, index) => {
    const href = siteRoot ? `${siteRoot}seasons/${seasons.length - index}.html` : `/stats?${new URLSearchParams({ season: name })}`;
    return tab(href, name, name === season?.name);
  });
  const isAllTime = !(season || host?.filter.since || host?.filter.until);
  return h(
    "nav",
    { class: "row", "aria-label": t("stats-seasons") },
    tab(siteRoot ? `${siteRoot}index.html` : "/stats", t("stats-all-time"), isAllTime),
    links,
    season && h("span", { class: "muted" }, datesOf(season)),
  );
}

/** The CSV files follow the controls, applied or not. @param {Filter} filter */
function filterForm(filter) {
  /** @param {"since" | "until"} name */
  const day = (name) =>
    h("label", {}, t(`stats-${name}`), h("input", { type: "date", name, max: "9999-12-31", value: filter[name] }));
  const files = { totals: h("a", { class: "button" }, t("stats-csv")), history: h("a", { class: "button" }, t("stats-history")) };
  const form = h(
    "form",
    { class: "row choice", autocomplete: "off", oninput: aimLinks },
    day("since"),
    day("until"),
    h("label", {}, h("input", { type: "checkbox", name: "bots", value: "yes", checked: filter.simulated }), t("stats-bots")),
    new URLSearchParams(location.search).has("lang") && h("input", { type: "hidden", name: "lang", value: lang }),
    h("button", {}, t("stats-apply")),
    h("span", { class: "grow" }),
    h("span", { class: "row" }, Object.values(files)),
  );
  function aimLinks() {
    const query = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), lang });
    for (const [name, link] of Object.entries(files)) link.href = `/stats/${name}.csv?${query}`;
  }
  aimLinks();
  // Back may bring the page as it was left, with what had been typed for the next one.
  addEventListener("pageshow", () => {
    form.reset();
    aimLinks();
  });
  return form;
}

/** @param {string[]} unreviewed */
function reviewOffer(unreviewed) {
  const text = h("span", { class: "grow", role: "status" }, t("stats-unreviewed", { count: unreviewed.length }));
  async function onclick() {
    button.remove();
    for (const id of unreviewed) if (!(await api(`/games/${id}/review`, {}))) return;
    fill(text, t("stats-reviewing"));
  }
  const button = h("button", { onclick }, t("stats-review"));
  return h("div", { class: "note row" }, text, button);
}

const title = t(host ? "stats-title" : "page-standings");
document.title = [season?.name, title, "tts-bridge"].filter(Boolean).join(" · ");
fill(
  main,
  h("header", { class: "row" }, h("h1", { class: "grow" }, title), host && h("a", { class: "button", href: "/club" }, t("stats-club"))),
  host?.damage && h("p", { class: "note bad" }, say(host.damage)),
  seasons.length > 0 && seasonTabs(),
  host && [filterForm(host.filter), host.unreviewed.length > 0 && reviewOffer(host.unreviewed)],
  boards.map(section),
  !boards.length && h("p", { class: "panel" }, t("stats-none")),
);
