/** Push Man's board: the seats, then the rows with their piles and who leads each. */

import { h, say, t } from "shared/base.js";
import { mark } from "viewer/marks.js";
import { nameOf, token } from "viewer/players.js";
import { betterMove, boards, cardsAt, crown, line, namedPile, pile, seatPanel } from "viewer/board.js";
import { position, view } from "viewer/view.js";

/** A visible card, on those that it hides. @param {HTMLElement} top @param {HTMLElement[]} under */
function stack(top, under) {
  const label = t("pushman-board-hides", { count: under.length });
  return h(
    "div",
    { class: "stacked" },
    under.length > 0 && h("div", { class: "under", role: "img", "aria-label": label }, under),
    top,
    under.length > 0 && h("b", { title: label, "aria-hidden": true }, `+${under.length}`),
  );
}

/** Each team's weight in a row, the leader's first. @param {string} row */
function influence(row) {
  const lines = (position().lines[row] ?? []).filter(({ values }) => "weight" in values);
  lines.sort((a, b) => Number(b.leads) - Number(a.leads) || b.values.weight - a.values.weight);
  const weights = lines.map(({ seat, leads, why, values }) => {
    const label = `${nameOf(seat)}: ${say(why)}`;
    const attributes = { class: leads && "leads", role: "img", "aria-label": label, title: label };
    return h("span", attributes, token(seat), values.weight, leads && crown(label));
  });
  return h("div", { class: "influence" }, weights);
}

/** @param {string} row */
function lane(row) {
  const number = row.split(":")[1];
  const stacks = cardsAt(row).map((top, index) => stack(top, cardsAt(`under:${number}:${index}`)));
  return h(
    "div",
    { class: `lane ${position().scene?.row === row ? "active" : ""}` },
    h("div", { class: "label" }, number, betterMove()?.scene?.row === row && mark("best")),
    line(stacks, say(view.replay.items[row])),
    influence(row),
  );
}

boards.pushman = () => [
  h(
    "div",
    { class: "teams" },
    view.replay.players.map(({ seat }) => seatPanel(seat, pile(`deck:${seat}`, t("viewer-deck"), true))),
    h("div", { class: "piles" }, namedPile("used", t("pushman-board-used")), namedPile("discard", t("viewer-discard"))),
  ),
  h("div", { class: "lanes" }, Object.keys(view.replay.items).map(lane)),
];
