/** Trying a move again, and going through all of a player's mistakes that way. */

/** @import { Candidate } from "viewer/types.js" */
import { h, say, t } from "shared/base.js";
import { withCards } from "viewer/cards.js";
import { MISTAKES, isMistake } from "viewer/marks.js";
import { nameOf } from "viewer/players.js";
import { frame, go, update, view } from "viewer/view.js";

/**
 * @typedef {object} Practice
 * @property {string} seat
 * @property {number[]} mistakes The indexes of their frames.
 * @property {boolean[]} found For each that was answered, whether the first answer was no mistake.
 */

/** @param {string} seat */
export const mistakesOf = (seat) =>
  view.replay.frames.flatMap((each, index) => (isMistake(each) && each.move?.seat === seat ? index : []));

/** @param {Partial<typeof view>} change */
const ask = (change) => update({ reviewing: true, guessing: true, candidate: null, picked: [], ...change });

export const tryAgain = () => frame().decision?.grade && ask({});

/** @param {string} seat */
export function practise(seat) {
  const mistakes = mistakesOf(seat);
  ask({ at: mistakes[0], practice: { seat, mistakes, found: [] } });
}

/** Show a candidate on the board, or with null the move that was played. @param {Candidate | null} candidate */
export function answer(candidate) {
  const { practice } = view;
  if (practice?.found.length === practice?.mistakes.indexOf(view.at))
    practice?.found.push(Boolean(candidate && !MISTAKES.includes(candidate.grade)));
  update({ guessing: false, candidate, picked: [] });
}

/** The mistake on the board counts as missed if it was not answered. @param {Practice} practice */
export function practiseNext({ mistakes, found }) {
  if (view.guessing) answer(null);
  if (found.length < mistakes.length) ask({ at: mistakes[found.length] });
}

/** The names of the cards that a move takes from the hand. @param {Candidate} candidate */
function cardsOf({ outcome }) {
  const hand = view.replay.frames[view.at - 1].places[`hand:${frame().move?.seat}`].pieces;
  return hand.flatMap(([id, name]) => (outcome.played.includes(id) ? name : []));
}

/** The moves that use all of these cards, in an order that gives nothing away. @param {string[]} cards */
const movesWith = (cards) =>
  (frame().decision?.candidates ?? [])
    .filter((candidate) => cards.every((name) => cardsOf(candidate).includes(name)))
    .sort((a, b) => say(a.text).localeCompare(say(b.text), [], { numeric: true }));

/** Each click on a card of the hand narrows the choice, until one move is left. @param {MouseEvent} event */
export function pickCard({ target }) {
  const name = /** @type {Element} */ (target).closest(".hand [data-card]")?.getAttribute("data-card");
  if (!view.guessing || !name) return;
  if (view.picked.includes(name)) return update({ picked: view.picked.filter((each) => each !== name) });
  const picked = [[...view.picked, name], [name]].find((cards) => movesWith(cards).length) ?? [];
  const moves = movesWith(picked);
  if (picked.length && moves.length === 1) answer(moves[0]);
  else update({ picked });
}

export const question = () => [
  h("p", {}, t("viewer-find", { name: nameOf(frame().move?.seat ?? "") })),
  h(
    "div",
    { class: "choices" },
    movesWith(view.picked).map((each) =>
      h("button", { onclick: () => answer(each) }, h("span", {}, withCards(each.text))),
    ),
  ),
];

/** How far the practice is, and in the end its tally. @param {Practice} practice */
export function progress({ seat, mistakes, found }) {
  const values = { name: nameOf(seat), count: mistakes.length, found: found.filter(Boolean).length };
  if (found.length < mistakes.length)
    return h("b", {}, t("viewer-practice-progress", { ...values, number: mistakes.indexOf(view.at) + 1 }));
  const finish = h("button", { onclick: () => go(view.at) }, t("viewer-practice-finish"));
  return h(
    "div",
    { class: "note good row tally" },
    h("b", { class: "grow" }, t("viewer-practice-tally", values)),
    finish,
  );
}
