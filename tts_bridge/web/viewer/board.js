/** The board, and the parts from which each game's `board.js` builds what lies on it. */

/** @import { Children } from "shared/base.js" */
import { fill, h, icon, say, t } from "shared/base.js";
import { UNKNOWN, card } from "viewer/cards.js";
import { mark } from "viewer/marks.js";
import { withAnimation } from "viewer/animation.js";
import { nameOf, player, who } from "viewer/players.js";
import { asPlayed, frame, lastIndex, position, sees, showsTable, view, watch } from "viewer/view.js";

const CROWN = "M4 18h16l1.5-11-5.5 4-4-6.5L8 11 2.5 7Z";

/** Each game's `board.js` adds its drawing here, and `default_board.js` that of all others as `*`.
 * @type {Record<string, () => Children>} */
export const boards = {};

export function board() {
  const element = h("div");
  watch(() => {
    element.hidden = showsTable();
    if (element.hidden) return element.replaceChildren();
    withAnimation(element, () => {
      element.className = `board ${view.replay.game}`;
      fill(element, (boards[view.replay.game] ?? boards["*"])());
    });
  });
  return element;
}

/** @param {string} label What it is the sign of. */
export const crown = (label) => h("span", { class: "crown", role: "img", "aria-label": label }, icon(CROWN));

/** The review's best move, while another is on the board. */
export function betterMove() {
  const best = view.reviewing && asPlayed() && frame().decision?.candidates[0];
  return best && !best.chosen ? best.outcome : null;
}

/** Of two cards with one name, a violation means the one that was played. @param {string} name */
const wasPlayed = (name) =>
  Object.values(frame().places).some(({ pieces }) =>
    pieces.some(([id, each]) => each === name && frame().played.includes(id)),
  );

/** The played card that carries the move's sign: the last one, but rather one that the best move does without. */
function signedCard() {
  const { played } = position();
  return played.findLast((id) => !betterMove()?.played.includes(id)) ?? played.at(-1);
}

/** The sign that a card carries, if any. @param {number} id @param {string} name */
function signOn(id, name) {
  if (view.candidate) return id === signedCard() && mark(view.candidate.grade);
  if (view.guessing) return false;
  const { violations, decision, move, played } = frame();
  const violation = violations.find(({ cards }) => cards.includes(name));
  if (violation && (played.includes(id) || !wasPlayed(name)))
    return mark(violation.dismissed ? "dismissed" : "violation");
  if (id !== signedCard()) return betterMove()?.played.includes(id) && mark("best");
  if (move?.uncertain) return mark("uncertain");
  return view.reviewing && decision?.grade && mark(decision.grade);
}

/** The best move's cards that the move gave up, as they would be lost to sight in a pile. @param {string} seat */
function givenUp(seat) {
  const best = betterMove();
  if (!best || frame().move?.seat !== seat || !sees([seat])) return [];
  const stillHeld = frame().places[`hand:${seat}`].pieces.map(([id]) => id);
  return view.replay.frames[view.at - 1].places[`hand:${seat}`].pieces
    .filter(([id]) => best.played.includes(id) && !stillHeld.includes(id) && !frame().played.includes(id))
    .map(([, name]) => {
      const element = card(name);
      element.classList.add("given-up");
      element.append(mark("best"));
      return element;
    });
}

/** The cards in a place, as the reader may see them. @param {string} place */
export function cardsAt(place, faceDown = false) {
  const { places, played } = position();
  const { pieces, viewers } = places[place] ?? { pieces: [], viewers: null };
  const open = !faceDown && sees(viewers);
  return pieces.map(([id, name]) => {
    const element = open ? card(name) : card();
    Object.assign(element.dataset, { piece: id, place }, open && name !== UNKNOWN && { card: name });
    element.classList.toggle("played", played.includes(id));
    element.classList.toggle("picked", open && view.guessing && view.picked.includes(name));
    element.append((open && signOn(id, name)) || "");
    return element;
  });
}

/** Things side by side, which overlap and then wrap as room runs out. @param {HTMLElement[]} items @param {string} label */
export const line = (items, label) =>
  h("div", { class: "line", style: `--count: ${items.length}`, role: "group", "aria-label": label }, items);

/** A stack with its count. @param {string} place @param {string} label */
export function pile(place, label, faceDown = false, topFirst = false) {
  const cards = cardsAt(place, faceDown);
  if (topFirst) cards.reverse();
  return h(
    "div",
    { class: "pile", role: "img", "aria-label": `${label}: ${cards.length}`, title: label },
    cards,
    h("b", {}, cards.length),
  );
}

/** @param {string} place @param {string} label */
export const namedPile = (place, label, faceDown = false) =>
  h("div", { class: "named" }, pile(place, label, faceDown), h("span", { "aria-hidden": true }, label));

/** A player's corner: the name, the score, the hand, and what the game adds. @param {string} seat @param {Children[]} children */
export function seatPanel(seat, ...children) {
  const { totals, due } = position();
  const won = asPlayed() && view.at === lastIndex() && view.replay.result?.winners.includes(seat);
  const status = !(seat in totals) ? "left" : won ? "won" : seat === due ? "due" : "";
  return h(
    "section",
    { class: `seat ${status}`, "aria-label": nameOf(seat) },
    h("header", {}, who(seat), won && crown(t("viewer-seat-won")), h("b", { class: "total" }, totals[seat])),
    h("small", {}, say(player(seat).label), status && h("b", {}, t(`viewer-seat-${status}`))),
    h(
      "div",
      { class: "hand", role: "group", "aria-label": t("viewer-hand") },
      cardsAt(`hand:${seat}`),
      view.replay.places.filter((each) => each.seat === seat && each.withHand).flatMap(({ place }) => cardsAt(place)),
      givenUp(seat),
    ),
    ...children,
  );
}
