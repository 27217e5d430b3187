/** Cards in the look of the ready tables: whole, and small enough to stand in a sentence. */

/** @import { Text } from "shared/base.js" */
import { h, say, svg } from "shared/base.js";
import { view } from "viewer/view.js";

export const UNKNOWN = "?";
const SPARKLE = "M0-1 .2-.2 1 0 .2.2 0 1-.2.2-1 0-.2-.2Z";

/** A filled shape of the art, as large as a letter. @param {string} path */
export const symbol = (path) =>
  svg("svg", { class: "symbol", viewBox: "-1 -1 2 2", "aria-hidden": true }, svg("path", { d: path }));

/** @param {string} path @param {number} x @param {number} y @param {number} size */
const shape = (path, x, y, size) => svg("path", { d: path, transform: `translate(${x} ${y}) scale(${size})` });

/** @param {string} name */
function face(name) {
  const { suits, emblems, letters, cards } = view.replay.art;
  const { suit, rank } = cards[name];
  const text = letters[rank] ?? rank;
  const fit = Math.min(1, 2.4 / text.length);
  /** @type {(x: number, y: number, size: number) => SVGElement} */
  const mark = (x, y, size) =>
    rank in emblems
      ? shape(emblems[rank], x, y, size * 0.5)
      : svg("text", { x, y: y + fit * size * 0.36, "font-size": fit * size }, text);
  return [
    mark(16, 15, 21),
    shape(suits[suit].symbol, 51, 15, 7.5),
    shape(suits[suit].symbol, 15, 79, 7.5),
    svg("g", { class: "centre" }, svg("circle", { cx: 37, cy: 50, r: 22 }), mark(37, 50, text.length > 1 ? 27 : 31)),
  ];
}

const back = () => [
  svg("rect", { x: 7, y: 7, width: 52, height: 79, rx: 3 }),
  svg("circle", { cx: 33, cy: 46.5, r: 15 }),
  shape(SPARKLE, 33, 46.5, 11),
];

/** The custom properties that colour something in a suit. @param {string} suit */
export function colours(suit) {
  const { fill, ink } = view.replay.art.suits[suit] ?? { fill: view.replay.art.back, ink: "#e3c27a" };
  return `--fill: ${fill}; --on-fill: ${ink};`;
}

/** @type {Record<string, HTMLElement>} */
const drawings = {};

/** A card, face down if it is not known. @param {string} name */
export const card = (name = UNKNOWN) =>
  /** @type {HTMLElement} */ ((drawings[`${view.replay.game} ${name}`] ??= draw(name)).cloneNode(true));

/** @param {string} name */
function draw(name) {
  const known = view.replay.art.cards[name];
  const label = say(known.name);
  return h(
    "span",
    { class: `card ${name === UNKNOWN ? "back" : ""}`, style: colours(known.suit), role: "img", "aria-label": label },
    svg("svg", { viewBox: "0 0 66 93" }, name === UNKNOWN ? back() : face(name)),
  );
}

/** @param {string} name */
function pill(name) {
  const { suits, emblems, letters, cards } = view.replay.art;
  const { suit, rank } = cards[name];
  const label = say(cards[name].name);
  return h(
    "span",
    { class: "pill", style: colours(suit), role: "img", "aria-label": label, title: label },
    name === UNKNOWN
      ? name
      : [symbol(suits[suit].symbol), rank in emblems ? symbol(emblems[rank]) : (letters[rank] ?? rank)],
  );
}

/** A sentence, with a small card for each that it names. @param {Text} text */
export function withCards(text) {
  const named = new Map(Object.entries(view.replay.art.cards).map(([id, { name }]) => [say(name), id]));
  if (!named.size) return [say(text)];
  const pattern = new RegExp(`(${[...named.keys()].join("|")})(?!\\d)(?:, (?=${[...named.keys()].join("|")}))?`);
  return say(text)
    .split(pattern)
    .map((part, index) => (index % 2 ? pill(named.get(part) ?? UNKNOWN) : part));
}
