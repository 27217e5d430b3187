/** How a player is named and marked. */

/** @import { Text } from "shared/base.js" */
/** @import { Move, Player } from "viewer/types.js" */
import { h, say } from "shared/base.js";
import { symbol } from "viewer/cards.js";
import { view } from "viewer/view.js";

/** @type {Record<string, string>} */
const SEAT_COLOURS = {
  White: "#c9ced4",
  Brown: "#b07c50",
  Red: "#f0655c",
  Orange: "#f79445",
  Yellow: "#ecd23c",
  Green: "#58c15a",
  Teal: "#38c2b0",
  Blue: "#5aa5ff",
  Purple: "#b97cf2",
  Pink: "#f78ed4",
};

/** @param {string} seat @returns {Player} */
export const player = (seat) =>
  view.replay.players.find((each) => each.seat === seat) ?? { seat, name: seat, team: null, label: {} };

/** @param {string} seat */
export const nameOf = (seat) => player(seat).name || say(player(seat).label);

/** The name, then the colour in brackets. @param {Player} someone @param {string} lang */
export function nameAndColour({ name, label }, lang) {
  const space = lang === "ko" ? "" : " ";
  return name && label[lang] ? `${name}${space}(${label[lang]})` : name || label[lang];
}

/** Fills a sentence's placeholders, such as `{Red}`, with the players' names. @param {Text} text @returns {Text} */
export function withNames(text) {
  const filled = Object.entries(text).map(([lang, sentence]) => [
    lang,
    sentence.replace(/\{([\w-]+)\}/g, (placeholder, seat) => {
      const someone = view.replay.players.find((each) => each.seat === seat);
      return someone ? nameAndColour(someone, lang) : placeholder;
    }),
  ]);
  return Object.fromEntries(filled);
}

/** @param {string} seat */
const suitOf = (seat) => view.replay.art.suits[player(seat).team ?? ""];

/** The colour of the seat's team, or else its own. @param {string} seat */
export const colourOf = (seat) => suitOf(seat)?.fill ?? SEAT_COLOURS[seat] ?? SEAT_COLOURS.White;

/** A disc with the team's symbol or the seat's number, so that its colour is never needed. @param {string} seat */
export function token(seat) {
  const suit = suitOf(seat);
  return h(
    "span",
    { class: "token", style: `background: ${colourOf(seat)}; color: ${suit?.ink ?? "#16181d"}`, "aria-hidden": true },
    suit ? symbol(suit.symbol) : view.replay.players.indexOf(player(seat)) + 1,
  );
}

/** @param {string} seat */
export const who = (seat) => h("span", { class: "who", title: nameOf(seat) }, token(seat), h("bdi", {}, nameOf(seat)));

/** Without rules, a move's own words say who made it, and some are nobody's. @param {Move} move */
export const mover = ({ seat }) => (view.replay.hasRules ? who(seat) : Boolean(seat) && token(seat));
