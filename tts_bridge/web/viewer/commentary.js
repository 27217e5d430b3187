/** What is said on the table about a frame: its move, its violations, and what the host did. */

/** @import { Move, Violation } from "viewer/types.js" */
import { h, say, t } from "shared/base.js";
import { card, withCards } from "viewer/cards.js";
import { mark, marksOf } from "viewer/marks.js";
import { mover, token, who, withNames } from "viewer/players.js";
import { line } from "viewer/board.js";
import { asPlayed, drawn, frame, lastIndex, sees, view } from "viewer/view.js";

const MOST_ALTERNATIVES = 5;

/** @param {Move} move */
export const moveText = (move) => withCards(withNames(sees([move.seat]) ? move.text : move.publicText));

export const startName = () => t(view.replay.hasRules ? "viewer-deal" : "viewer-start");

/** One line above the board, which a screen reader speaks at each step. */
export const caption = () =>
  drawn(h("p", { class: "caption", role: "status" }), () => {
    const { move } = frame();
    if (!move) return h("b", {}, view.replay.joinedLate ? t("viewer-joined-late") : startName());
    const words = view.candidate ? withCards(view.candidate.text) : view.guessing ? t("viewer-guess") : moveText(move);
    return [
      move.turn && h("b", {}, t(view.replay.hasRules ? "viewer-turn" : "viewer-step", { turn: move.turn })),
      mover(move),
      h("span", {}, words),
      view.candidate && !view.candidate.chosen && h("i", {}, t("viewer-not-played")),
      ...(asPlayed() ? marksOf(frame()).map(mark) : []),
    ];
  });

/**
 * Some cards, with those picked out that the other side lacks or that the violation concerns.
 * @param {string[]} cards
 * @param {string[]} others
 * @param {string[]} concerned
 * @param {string} label
 */
function contrasted(cards, others, concerned, label) {
  const unmatched = [...others];
  const matched = cards.map((name) => unmatched.includes(name) && unmatched.splice(unmatched.indexOf(name), 1));
  const reordered = matched.every(Boolean) && !unmatched.length;
  const shown = cards.map((name, index) =>
    h("div", { class: (reordered ? concerned.includes(name) : !matched[index]) && "differs" }, card(name)),
  );
  return h("div", {}, h("small", {}, `${label} · ${t("viewer-cards", { count: cards.length })}`), line(shown, label));
}

/** @param {Violation} violation */
function comparison({ seat, cards, dismissed, message, secret, asks, instead, places }) {
  const open = sees([seat]);
  const kind = dismissed ? "dismissed" : "violation";
  const alternatives = instead.slice(0, MOST_ALTERNATIVES).map((text) => h("li", {}, withCards(text)));
  return h(
    "section",
    { class: `violation ${dismissed ? "dismissed" : ""}`, style: `--rows: ${places.length + 3}` },
    h("h2", {}, mark(kind), t(`viewer-mark-${kind}`), who(seat)),
    h(
      "div",
      {},
      h("h3", {}, t("viewer-happened")),
      h("p", {}, withCards(withNames(message)), " ", open && secret && withCards(withNames(secret))),
      places.map(({ name, happened, asked }) => contrasted(happened, asked, cards, say(name))),
    ),
    h(
      "div",
      {},
      h("h3", {}, t("viewer-asked")),
      h("p", {}, say(asks)),
      places.map(({ name, happened, asked }) => contrasted(asked, happened, cards, say(name))),
      open &&
        instead.length > 0 &&
        h("div", {}, h("small", {}, t("viewer-instead", { count: instead.length })), h("ul", {}, alternatives)),
    ),
  );
}

/** Why the last frame is the last. */
function ending() {
  const { damage, status, result } = view.replay;
  if (damage) return `${t("viewer-damaged")} ${say(damage)}`;
  if (result) return [...result.winners.map(token), say(withNames(result.why))];
  return status !== "running" && t(`viewer-ended-${status}`);
}

export const commentary = () =>
  drawn(h("div", { class: "commentary", "aria-live": "polite" }), () => {
    if (!asPlayed()) return [];
    const { move, violations, overrides } = frame();
    const remarks = [
      move?.uncertain && t("viewer-uncertain"),
      ...overrides.map(({ text }) => say(withNames(text))),
      view.at === lastIndex() && ending(),
    ];
    return [violations.map(comparison), remarks.map((text) => text && h("p", { class: "remark" }, text))];
  });
