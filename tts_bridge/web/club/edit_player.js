/** Renaming a player, merging them with another, and splitting a name off. */

/** @import { Text } from "shared/base.js" */
/** @import { Change } from "club/changes.js" */
import { dialog, h, say, t } from "shared/base.js";
import { changeForm, changeList, dayOf } from "club/changes.js";

/**
 * @typedef {{id: string, name: string, earlierNames: string[], games: number, latest: string}} ListedPlayer
 * @typedef {{id: string, name: Text, typed: boolean, games: number}} Alias
 * @typedef {{id: string, aliases: Alias[], others: ListedPlayer[], changes: Change[]}} ForHost
 */

/** @param {string} key @param {Record<string, string>} values */
const hint = (key, values = {}) => h("p", { class: "muted" }, t(key, values));

/** @param {string} name @param {ForHost} player */
function rename(name, { id }) {
  const input = h("input", { name: "name", class: "grow", value: name, required: true, maxlength: 40, "aria-label": t("club-name") });
  const form = changeForm("players", { type: "rename", alias: id }, input, h("button", { class: "primary" }, t("club-rename")));
  dialog(t("club-rename"), hint("club-rename-hint"), form);
  input.focus();
  input.select();
}

/** @param {string} name @param {ForHost} player */
function merge(name, { id, others }) {
  const options = others.map((other) =>
    h("option", { value: other.id }, `${other.name} · ${t("club-played", { count: other.games, day: dayOf(other.latest) })}`),
  );
  const choice = h("select", { name: "alias", class: "grow", required: true, "aria-label": t("club-other") }, h("option"), options);
  const form = changeForm("players", { type: "merge", into: id }, choice, h("button", { class: "primary" }, t("club-merge")));
  dialog(t("club-merge"), others.length ? [hint("club-merge-hint", { name }), form] : hint("club-merge-nobody"));
}

/** @param {ForHost} player */
function split({ aliases }) {
  const rows = aliases.map(({ id, name, typed, games }) =>
    changeForm(
      "players",
      { type: "split", alias: id },
      h("bdi", { class: "grow" }, say(name)),
      h("span", { class: "muted small" }, t(typed ? "club-alias-typed" : "club-alias-account", { count: games })),
      h("button", {}, t("club-split-off")),
    ),
  );
  dialog(t("club-split"), aliases.length > 1 && [hint("club-split-hint"), h("div", { class: "rows" }, rows)], hint("club-split-game"));
}

/** @param {string} name @param {ForHost} player */
export const editButtons = (name, player) => [
  h("button", { onclick: () => rename(name, player) }, t("club-rename")),
  h("button", { onclick: () => merge(name, player) }, t("club-merge")),
  h("button", { onclick: () => split(player) }, t("club-split")),
];

/** @param {ForHost} player */
export const ownChanges = ({ changes }) => changes.length > 0 && h("section", { class: "panel" }, changeList(changes));
