/** The review: what else a player could have done, and how each did. */

/** @import { Candidate, Decision, Frame, Grade, Summary } from "viewer/types.js" */
import { h, t } from "shared/base.js";
import { withCards } from "viewer/cards.js";
import { shortcuts } from "viewer/controls.js";
import { graph } from "viewer/graph.js";
import { MISTAKES, isMistake, mark, markName } from "viewer/marks.js";
import { nameOf, who } from "viewer/players.js";
import { answer, mistakesOf, pickCard, practise, practiseNext, progress, question, tryAgain } from "viewer/practice.js";
import { drawn, frame, go, next, sees, update, view } from "viewer/view.js";

/** @type {Grade[]} */
const COUNTED = ["great", ...MISTAKES];

/** @param {number} share */
const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

function nextMistake() {
  if (view.practice) practiseNext(view.practice);
  else if (next(isMistake) >= 0) update({ at: next(isMistake), reviewing: true, guessing: false, candidate: null });
}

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
    { onclick: () => answer(chosen ? null : candidate), style: `--win: ${percent(win)}` },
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
function verdict({ grade, explanation, candidates }) {
  const shown = view.candidate?.grade ?? grade;
  const heading = shown && [mark(shown), h("b", {}, markName(shown))];
  if (!sees([frame().move?.seat ?? ""])) return [h("p", { class: "verdict" }, heading, t("viewer-review-hidden"))];
  const words = view.candidate
    ? [...withCards(view.candidate.text), ": ", ...withCards(view.candidate.fact)]
    : withCards(explanation);
  const heads = ["candidate", "win", "expected"].map((key) => h("th", { scope: "col" }, t(`viewer-${key}`)));
  return [
    h("p", { class: "verdict" }, heading, words),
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
  const { practice, guessing } = view;
  const again = guessing
    ? h("button", { id: "again", onclick: () => answer(null) }, t("viewer-show-answer"))
    : h("button", { id: "again", onclick: tryAgain, disabled: !decision?.grade }, t("viewer-try-again"));
  const more = practice ? practice.found.length < practice.mistakes.length : next(isMistake) >= 0;
  const onward = h("button", { id: "onward", onclick: nextMistake, disabled: !more }, t("viewer-next-mistake"));
  const heading = [practice && progress(practice), h("div", { class: "row" }, onward, again)];
  if (!decision) return [...heading, h("p", { class: "muted" }, t("viewer-review-start"))];
  return [...heading, ...(guessing ? question() : verdict(decision))];
}

/** The index of the frame at which a seat lost the most, or -1. @param {string} seat */
function worstMove(seat) {
  const loss = (/** @type {Frame} */ { move, decision }) =>
    (move?.seat === seat && decision?.candidates.find(({ chosen }) => chosen)?.loss) || 0;
  const losses = view.replay.frames.map(loss);
  const mistakes = mistakesOf(seat);
  const among = mistakes.length ? mistakes : [...losses.keys()].filter((index) => losses[index] > 0);
  return among.sort((a, b) => losses[b] - losses[a])[0] ?? -1;
}

/** @param {Summary} summary */
function playerSummary({ seat, accuracy, grades }) {
  const count = (/** @type {Grade} */ grade) => {
    const onclick = () => go(next((each) => each.move?.seat === seat && each.decision?.grade === grade));
    const label = [mark(grade), h("span", { class: "grow" }, markName(grade)), h("b", {}, grades[grade])];
    return h("button", { class: "quiet count", onclick, disabled: !grades[grade] }, label);
  };
  const worst = worstMove(seat);
  return h(
    "section",
    { "aria-label": nameOf(seat) },
    who(seat),
    h("p", {}, t("viewer-accuracy"), h("b", {}, accuracy === null ? "–" : `${Math.round(accuracy)}%`)),
    COUNTED.map(count),
    h("button", { onclick: () => go(worst), disabled: worst < 0 }, t("viewer-worst-move")),
    h("button", { onclick: () => practise(seat), disabled: !mistakesOf(seat).length }, t("viewer-practise")),
  );
}

function summary() {
  const { players, playouts } = view.replay.review ?? { players: [], playouts: 0 };
  return [
    h("div", {}, players.map(playerSummary)),
    h("p", { class: "muted small" }, t("viewer-review-note", { playouts })),
  ];
}

/** The parts of the page that a review adds. They show while `view.reviewing`. */
export function reviewParts() {
  shortcuts.set("m", ["M", "viewer-next-mistake", nextMistake]).set("t", ["T", "viewer-try-again", tryAgain]);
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
