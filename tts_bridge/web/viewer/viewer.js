/** Puts the viewer's parts together on the page. */

/** @import { Children } from "shared/base.js" */
import { fill, h, lang, main, say, t } from "shared/base.js";
import { controls, handPicker, helpButton } from "viewer/controls.js";
import { graph } from "viewer/graph.js";
import { moves } from "viewer/moves.js";
import { finalScore, runningScore } from "viewer/score.js";
import { caption, commentary } from "viewer/commentary.js";
import { board } from "viewer/board.js";
import { drawn, view, watch } from "viewer/view.js";

export const startedAt = () =>
  new Date(view.replay.started).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

function heading() {
  const { title, status, simulated, damage } = view.replay;
  return [
    h("h1", {}, say(title)),
    h("span", { class: "muted" }, startedAt()),
    status !== "finished" && h("span", { class: "badge warn" }, t(`viewer-status-${status}`)),
    damage && h("span", { class: "badge bad" }, t("viewer-status-damaged")),
    simulated && h("span", { class: "badge" }, t("viewer-simulated")),
  ];
}

const options = () => view.replay.options.map((option) => h("li", { class: "badge" }, say(option)));

/**
 * Show the game that was loaded.
 * @param {Children} actions What stands beside the heading.
 * @param {{advice?: Node, chances?: Node, summary?: Node}} review
 */
export function showViewer(actions, { advice, chances, summary } = {}) {
  const score = graph(t("viewer-score"), (frame) => frame.totals, String, 10);
  const { damage } = view.replay;
  watch(() => (main.className = `viewer ${view.reviewing ? "reviewing" : ""} ${view.guessing ? "guessing" : ""}`));
  fill(
    main,
    h(
      "header",
      { class: "row" },
      drawn(h("div", { class: "row heading" }), heading, ["replay"]),
      h("div", { class: "row" }, handPicker(), actions, helpButton()),
    ),
    damage && h("p", { class: "note bad", role: "alert" }, t("viewer-damaged"), " ", say(damage)),
    h(
      "div",
      { class: "main-column" },
      h("div", { class: "tabletop" }, caption(), board(), commentary()),
      h("div", { class: "graphs" }, chances, score),
      finalScore(),
      summary,
    ),
    h(
      "div",
      { class: "side-column" },
      h("div", { class: "panel player" }, controls(), moves()),
      advice,
      h("div", { class: "panel" }, runningScore(), drawn(h("ul", { class: "options" }), options, ["replay"])),
    ),
  );
}
