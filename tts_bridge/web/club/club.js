/** The page on which the host runs the club: its seasons, its site and its players. */

/** @import { Children, Text } from "shared/base.js" */
/** @import { Change } from "club/changes.js" */
/** @import { ListedPlayer } from "club/edit_player.js" */
/** @import { Season } from "stats/seasons.js" */
import { data, fill, h, main, say, t } from "shared/base.js";
import { playerLink } from "shared/links.js";
import { changeForm, changeList, dayOf } from "club/changes.js";
import { publishForm } from "club/publish.js";
import { datesOf } from "stats/seasons.js";

/** @type {{seasons: Season[], players: ListedPlayer[], changes: Change[], siteFolder: string, damage: Text | null}} */
const { seasons, players, changes, siteFolder, damage } = data;

/** @param {string} key Of its heading. @param {Children[]} children */
const section = (key, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(key)), h("p", { class: "muted" }, t(`${key}-hint`)), ...children);

/** @param {Season} season */
const seasonRow = (season) =>
  changeForm(
    "seasons/remove",
    season,
    h("a", { href: `/stats?${new URLSearchParams({ season: season.name })}` }, season.name),
    h("span", { class: "muted grow" }, datesOf(season)),
    h("button", {}, t("club-remove")),
  );

function newSeason() {
  /** @param {string} name */
  const day = (name) => h("label", {}, t(`club-${name}`), h("input", { type: "date", name, required: true, max: "9999-12-31" }));
  const label = t("club-season-name");
  const name = h("input", { name: "name", class: "grow", required: true, maxlength: 40, placeholder: label, "aria-label": label });
  return changeForm("seasons", {}, name, day("since"), day("until"), h("button", {}, t("club-add-season")));
}

/** @param {ListedPlayer} player */
const playerRow = ({ id, name, earlierNames, games, latest }) =>
  h(
    "div",
    { class: "row" },
    h("a", { href: playerLink(id) }, h("bdi", {}, name)),
    h("bdi", { class: "muted small grow" }, earlierNames.join(", ")),
    h("span", { class: "muted small" }, t("club-played", { count: games, day: dayOf(latest) })),
  );

fill(
  main,
  h("h1", {}, t("club-title")),
  damage && h("p", { class: "note bad" }, say(damage)),
  section("club-seasons", h("div", { class: "rows" }, seasons.map(seasonRow), newSeason())),
  section("site-title", publishForm(siteFolder)),
  section("club-players", h("div", { class: "rows" }, players.map(playerRow))),
  changes.length > 0 && section("club-changes", changeList(changes)),
);
