/** Parade's board: the parade across the middle, and the seats around it with their collections. */

/** @import { Frame } from "viewer/types.js" */
import { h, say, t } from "shared/base.js";
import { card, symbol } from "viewer/cards.js";
import { boards, cardsAt, crown, line, namedPile, seatPanel } from "viewer/board.js";
import { position, view } from "viewer/view.js";

/** The parade, with a shadow of each card that the last play took where it stood. */
function parade() {
  /** @type {{safe: string[], taken: [number, string][]}} */
  const { safe, taken } = position().scene ?? { safe: [], taken: [] };
  const slots = cardsAt("parade").map((each) =>
    h("div", { class: safe.includes(each.dataset.card ?? "") && "safe" }, each),
  );
  for (const [index, name] of taken) {
    slots.splice(
      index,
      0,
      h("div", { class: "taken", role: "group", "aria-label": t("parade-board-taken") }, card(name)),
    );
  }
  const legend = h(
    "p",
    { class: "legend" },
    h("b", {}, t("parade-name"), " →"),
    safe.length > 0 && h("span", { class: "safe" }, t("parade-board-safe"), ` ${safe.length}`),
    taken.length > 0 && h("span", { class: "taken" }, t("parade-board-taken"), ` ${taken.length}`),
    position().lastRound && h("b", { class: "last-round" }, t("parade-board-last-round")),
  );
  return h(
    "div",
    { class: "street" },
    h("div", { class: "piles" }, namedPile("deck", t("viewer-deck"), true), namedPile("discard", t("viewer-discard"))),
    h("div", { class: "grow" }, legend, line(slots, t("parade-name"))),
  );
}

/** @param {string} name */
const about = (name = "?") => view.replay.art.cards[name];

/** A seat's cards of one colour, with their points. @param {string} seat @param {HTMLElement[]} cards @param {string} colour */
function column(seat, cards, colour) {
  const own = cards.filter((each) => about(each.dataset.card).suit === colour);
  own.sort((a, b) => Number(about(a.dataset.card).rank) - Number(about(b.dataset.card).rank));
  const score = position().lines[colour]?.find((each) => each.seat === seat);
  return h(
    "div",
    { class: `column ${score?.leads ? "majority" : ""}`, title: score && say(score.why) },
    h("span", { class: "points" }, score?.leads && crown(t("parade-board-majority")), score?.points),
    own.length ? own : h("span", { class: "gap" }, symbol(view.replay.art.suits[colour].symbol)),
  );
}

/** The most cards of a colour that one of these seats ever holds, so that the board keeps its size. @param {string[]} seats */
function deepest(seats) {
  const { places } = /** @type {Frame} */ (view.replay.frames.at(-1));
  const counts = seats.flatMap((seat) =>
    Object.keys(view.replay.items).map(
      (colour) => places[`area:${seat}`]?.pieces.filter(([, name]) => about(name).suit === colour).length ?? 0,
    ),
  );
  return Math.max(1, ...counts);
}

/** @param {string} name @param {string[]} seats */
const side = (name, seats) =>
  h(
    "div",
    { class: `side ${name}`, style: `--deepest: ${deepest(seats)}` },
    seats.map((seat) => {
      const cards = cardsAt(`area:${seat}`);
      const columns = Object.keys(view.replay.items).map((colour) => column(seat, cards, colour));
      return seatPanel(
        seat,
        h("div", { class: "collection", role: "group", "aria-label": t("parade-board-collection") }, columns),
      );
    }),
  );

boards.parade = () => {
  const seats = view.replay.players.map(({ seat }) => seat);
  const half = Math.ceil(seats.length / 2);
  return [side("far", seats.slice(0, half)), parade(), side("near", seats.slice(half))];
};
