/** The review: what else a player could have done, how each did, and trying a move again. */

/** @import { Candidate, Decision, Grade, Summary } from "viewer/types.js" */
import { h, say, t } from "shared/base.js";
import { withCards } from "viewer/cards.js";
import { shortcuts } from "viewer/controls.js";
import { graph } from "viewer/graph.js";
import { MISTAKES, isMistake, mark, markName } from "viewer/marks.js";
import { nameOf, who } from "viewer/players.js";
import { drawn, frame, go, next, update, view } from "viewer/view.js";

/** @type {Grade[]} */
const COUNTED = ["great", ...MISTAKES];

/** @param {number} share */
const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

/** @param {string | null} seat Anybody's, if null. */
const mistakeOf = (seat) => next((each) => isMistake(each) && (!seat || each.move?.seat === seat));

/** Go to the next mistake. One of the seat that is practised comes with its answer hidden. */
function nextMistake(practising = view.practising) {
  const at = mistakeOf(practising);
  if (at >= 0) update({ at, practising, reviewing: true, guessing: Boolean(practising), candidate: null });
}

function tryAgain() {
  if (frame().decision?.grade) update({ reviewing: true, guessing: true, candidate: null });
}

/** Show a candidate on the board, or with null the move that was played. @param {Candidate | null} candidate */
const show = (candidate) => update({ guessing: false, candidate });

/** A click on a card of the hand makes its move, or narrows the choice to its moves. @param {MouseEvent} event */
function pickCard({ target }) {
  const name =
    view.guessing && target instanceof Element && target.closest(".hand [data-card]")?.getAttribute("data-card");
  if (!name) return;
  const hand = view.replay.frames[view.at - 1].places[`hand:${frame().move?.seat}`].pieces;
  const uses = (/** @type {Candidate} */ each) =>
    hand.some(([id, card]) => card === name && each.outcome.played.includes(id));
  const all = choices();
  if (all.filter(uses).length === 1) return show(all.find(uses) ?? null);
  document
    .querySelectorAll(".choices button")
    .forEach((button, index) => button.classList.toggle("unlikely", !uses(all[index])));
}

/** In an order that gives nothing away. */
const choices = () =>
  (frame().decision?.candidates ?? []).toSorted((a, b) =>
    say(a.text).localeCompare(say(b.text), [], { numeric: true }),
  );

const question = () => [
  h("p", {}, t("viewer-find", { name: nameOf(frame().move?.seat ?? "") })),
  h(
    "div",
    { class: "choices" },
    choices().map((each) => h("button", { onclick: () => show(each) }, h("span", {}, withCards(each.text)))),
  ),
];

/** @param {Candidate} candidate @param {number} index */
function candidateRow(candidate, index) {
  const { text, fact, grade, chosen, win, score, loss, error } = candidate;
  const shown = view.candidate ? view.candidate === candidate : chosen;
  const button = h(
    "button",
    { id: `candidate-${index}`, "aria-pressed": shown },
    mark(grade),
    h("span", {}, withCards(text), chosen && h("b", {}, " · ", t("viewer-played")), h("small", {}, withCards(fact))),
  );
  return h(
    "tr",
    { onclick: () => show(chosen ? null : candidate), style: `--win: ${percent(win)}` },
    h("td", {}, button),
    h(
      "td",
      {},
      h("b", {}, percent(win, 1)),
      index > 0 && h("small", {}, `−${(100 * loss).toFixed(1)} ±${(100 * error).toFixed(1)}`),
    ),
    h("td", {}, score.toFixed(1)),
  );
}

/** @param {Decision} decision */
function answer({ grade, explanation, candidates }) {
  const shown = view.candidate?.grade ?? grade;
  const words = view.candidate
    ? [...withCards(view.candidate.text), ": ", ...withCards(view.candidate.fact)]
    : withCards(explanation);
  const heads = ["candidate", "win", "expected"].map((key) => h("th", { scope: "col" }, t(`viewer-${key}`)));
  return [
    h("p", { class: "verdict" }, shown && [mark(shown), h("b", {}, markName(shown))], words),
    candidates.length > 0 &&
      h(
        "div",
        { class: "candidates" },
        h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, candidates.map(candidateRow))),
      ),
  ];
}

function advice() {
  const { decision } = frame();
  const again = view.guessing
    ? h("button", { id: "again", onclick: () => show(null) }, t("viewer-show-answer"))
    : h("button", { id: "again", onclick: tryAgain, disabled: !decision?.grade }, t("viewer-try-again"));
  const onward = h(
    "button",
    { id: "onward", onclick: () => nextMistake(), disabled: mistakeOf(null) < 0 },
    t("viewer-next-mistake"),
  );
  const words = !decision
    ? [h("p", { class: "muted" }, t("viewer-review-start"))]
    : view.guessing
      ? question()
      : answer(decision);
  return [h("div", { class: "row" }, onward, again), ...words];
}

/** @param {Summary} summary */
function summaryRow({ seat, accuracy, grades }) {
  const count = (/** @type {Grade} */ grade) => {
    const onclick = () => go(next((each) => each.move?.seat === seat && each.decision?.grade === grade));
    const label = `${nameOf(seat)}, ${markName(grade)}: ${grades[grade]}`;
    return h(
      "td",
      {},
      h("button", { class: "quiet", onclick, disabled: !grades[grade], "aria-label": label }, grades[grade]),
    );
  };
  const onclick = () => {
    nextMistake(seat);
    scrollTo({ top: 0 });
  };
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, who(seat)),
    h("td", {}, h("b", {}, accuracy === null ? "–" : `${Math.round(accuracy)}%`)),
    COUNTED.map(count),
    h("td", {}, h("button", { onclick, disabled: mistakeOf(seat) < 0 }, t("viewer-practise"))),
  );
}

function summary() {
  const { players, playouts } = view.replay.review ?? { players: [], playouts: 0 };
  const heads = [t("viewer-player"), t("viewer-accuracy"), ...COUNTED.map(mark)].map((head) =>
    h("th", { scope: "col" }, head),
  );
  return [
    h("table", {}, h("thead", {}, h("tr", {}, heads, h("td"))), h("tbody", {}, players.map(summaryRow))),
    h("p", { class: "muted small" }, t("viewer-review-note", { playouts })),
  ];
}

/** The parts of the page that a review adds. They show while `view.reviewing`. */
export function reviewParts() {
  shortcuts.set("m", ["M", "viewer-next-mistake", () => nextMistake()]).set("t", ["T", "viewer-try-again", tryAgain]);
  addEventListener("click", pickCard);
  const chances = graph(t("viewer-chances"), (each) => each.chances, percent, 0.5, true);
  chances.classList.add("of-review");
  return {
    chances,
    advice: drawn(h("section", { class: "panel of-review advice", "aria-label": t("viewer-review") }), () =>
      view.reviewing ? advice() : [],
    ),
    summary: drawn(h("section", { class: "panel of-review summary" }), summary, ["replay"]),
  };
}
