/** The board of a game that draws none of its own: the shared places in the middle, and the seats around. */

/** @import { ShownPlace } from "viewer/types.js" */
import { h, say } from "shared/base.js";
import { boards, cardsAt, line, pile, seatPanel } from "viewer/board.js";
import { card } from "viewer/cards.js";
import { position, view } from "viewer/view.js";

/** By suit and rank. Unknown cards come last. @param {Element[]} cards */
function sorted(cards) {
  const order = Object.keys(view.replay.art.cards);
  /** @param {Element} each */
  const index = (each) => order.indexOf(each.getAttribute("data-card") ?? "?");
  return cards.sort((a, b) => index(a) - index(b));
}

/** @param {ShownPlace} shown */
function contents({ place, name, shape, visibleTo }) {
  const faceDown = visibleTo === "nobody";
  if (shape === "pile") return pile(place, say(name), faceDown, true);
  const cards = cardsAt(place, faceDown);
  const collected = (position().collected[place] ?? []).map((each) => h("div", { class: "collected" }, card(each)));
  return line([...collected, ...(shape === "set" ? /** @type {HTMLElement[]} */ (sorted(cards)) : cards)], say(name));
}

/** @param {ShownPlace} shown */
const labelled = (shown) =>
  h("div", { class: `place ${shown.shape}-place` }, contents(shown), h("span", { "aria-hidden": true }, say(shown.name)));

/** @param {string} seat */
function panel(seat) {
  const own = view.replay.places.filter((each) => each.seat === seat && !each.withHand);
  const element = seatPanel(seat, own.length > 0 && h("div", { class: "places" }, own.map(labelled)));
  const hand = /** @type {Element} */ (element.querySelector(".hand"));
  hand.prepend(...sorted([...hand.querySelectorAll(`[data-place^="hand:"]`)]));
  return element;
}

boards["*"] = () => {
  const seats = view.replay.players.map(({ seat }) => seat);
  const half = Math.ceil(seats.length / 2);
  const shared = view.replay.places.filter((each) => !each.seat);
  return h(
    "div",
    { class: "default-board" },
    h("div", { class: "side" }, seats.slice(0, half).map(panel)),
    h("div", { class: "places middle" }, shared.map(labelled)),
    h("div", { class: "side near" }, seats.slice(half).map(panel)),
  );
};
