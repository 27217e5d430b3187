/** Puts the viewer's parts together on the page. */

/** @import { Children } from "shared/base.js" */
import { fill, h, lang, main, say, t } from "shared/base.js";
import { moreMenu } from "shared/menu.js";
import { tableButton } from "table_view/loading.js";
import { tableViewParts } from "table_view/table_view.js";
import { controls, handPicker, help } from "viewer/controls.js";
import { graph } from "viewer/graph.js";
import { moves } from "viewer/moves.js";
import { withNames } from "viewer/players.js";
import { finalScore, runningScore } from "viewer/score.js";
import { caption, commentary } from "viewer/commentary.js";
import { board } from "viewer/board.js";
import { drawn, showsTable, view, watch } from "viewer/view.js";

export const startedAt = () =>
  new Date(view.replay.started).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

/** Why the score is no final result, if it is none, and whether the host has amended it. */
export function caveat() {
  const { result, status, doubt, amendments } = view.replay;
  const finality = result ? doubt && t("viewer-doubtful") : t(`viewer-status-${status}`);
  return [finality, amendments.length && t("amend-amended")].filter(Boolean).join(" · ");
}

function heading() {
  const { title, status, simulated, damage, doubt, amendments } = view.replay;
  return [
    h("h1", {}, say(title)),
    h("span", { class: "muted" }, startedAt()),
    status !== "finished" && h("span", { class: "badge warn" }, t(`viewer-status-${status}`)),
    damage && h("span", { class: "badge bad" }, t("viewer-status-damaged")),
    doubt && h("span", { class: "badge warn" }, t("viewer-doubtful")),
    amendments.length > 0 && h("span", { class: "badge" }, t("amend-amended")),
    simulated && h("span", { class: "badge" }, t("viewer-simulated")),
  ];
}

/** @param {Children} settleDoubt */
function warnings(settleDoubt) {
  const { damage, doubt, amendments } = view.replay;
  const changes = amendments.map(({ text }) => h("li", {}, say(text)));
  return [
    damage && h("p", { class: "note bad", role: "alert" }, t("viewer-damaged"), " ", say(damage)),
    doubt && h("p", { class: "note warn doubt" }, h("span", {}, say(withNames(doubt))), settleDoubt),
    changes.length > 0 && h("div", { class: "note amended" }, t("amend-amended-by"), h("ul", {}, changes)),
  ];
}

/** After a click that changed the board, bring the board into sight, and the hand that is to be chosen from. */
function keepBoardInSight() {
  const shown = () => [view.at, view.snapshot, view.candidate, view.guessing];
  let before = shown();
  addEventListener("click", () => (before = shown()), true);
  addEventListener("click", ({ target }) => {
    const fromControls = /** @type {Element} */ (target).closest(".controls, .plot, .toolbar");
    if (fromControls || shown().every((value, index) => value === before[index])) return;
    document.querySelector(".caption")?.scrollIntoView({ block: "nearest" });
    if (view.guessing) document.querySelector(".hand:has([data-card])")?.scrollIntoView({ block: "nearest" });
  });
}

const options = () => view.replay.options.map((option) => h("li", { class: "badge" }, say(option)));

/**
 * Show the game that was loaded.
 * @param {Children} actions What stands beside the heading.
 * @param {Children} rareActions Buttons and links for the More menu.
 * @param {{advice?: Node, chances?: Node, summary?: Node}} review
 * @param {Children} settleDoubt The buttons in the warning of a doubtful game.
 */
export function showViewer(actions, rareActions, { advice, chances, summary } = {}, settleDoubt = null) {
  const score = graph(t("viewer-score"), (frame) => frame.totals, String, 10);
  const { table, inspector } = tableViewParts();
  main.className = "viewer";
  watch(() => {
    main.classList.toggle("without-rules", !view.replay.hasRules);
    main.classList.toggle(
      "result-only",
      view.replay.frames.length < 2 && !view.replay.hasRules && !view.replay.hasTable,
    );
    main.classList.toggle("reviewing", view.reviewing);
    main.classList.toggle("guessing", view.guessing);
    main.classList.toggle("inspecting", Boolean(view.chosen) && showsTable());
    document.documentElement.classList.toggle("trying", Boolean(view.guessing || view.practice || view.candidate));
  });
  keepBoardInSight();
  fill(
    main,
    h(
      "header",
      { class: "row" },
      drawn(h("div", { class: "row heading" }), heading, ["replay"]),
      h(
        "div",
        { class: "row" },
        handPicker(),
        tableButton(),
        actions,
        moreMenu(rareActions, h("button", { onclick: help }, t("viewer-help"))),
      ),
    ),
    drawn(h("div", { class: "stack warnings" }), () => warnings(settleDoubt), ["replay"]),
    h(
      "div",
      { class: "main-column" },
      h("div", { class: "tabletop" }, caption(), board(), table, commentary()),
      h("div", { class: "graphs" }, chances, score),
      finalScore(),
      summary,
    ),
    h(
      "div",
      { class: "side-column" },
      h("div", { class: "panel player" }, controls(), moves()),
      inspector,
      advice,
      h(
        "div",
        { class: "panel running-score" },
        runningScore(),
        drawn(h("ul", { class: "options" }), options, ["replay"]),
      ),
    ),
  );
}
