/** The running score by item, and at the end the final score line by line. */

/** @import { Position } from "viewer/types.js" */
import { h, say, t } from "shared/base.js";
import { colours, symbol } from "viewer/cards.js";
import { who } from "viewer/players.js";
import { crown } from "viewer/board.js";
import { asPlayed, drawn, frame, lastIndex, position, view } from "viewer/view.js";

/** The item that makes up the difference to a total that the host typed. */
const CORRECTION = "correction";

/** @param {Position} at */
const itemsAt = (at) => [...Object.keys(view.replay.items), ...(CORRECTION in at.lines ? [CORRECTION] : [])];

/** @param {Position} at @param {string} item @param {string} seat */
const linesOf = (at, item, seat) => at.lines[item]?.filter((line) => line.seat === seat) ?? [];

/** A suit's symbol, a place's number, or else the item's name. @param {string} item */
function itemSign(item) {
  if (item === CORRECTION) return h("span", { role: "img", "aria-label": t("amend-amended") }, "±");
  const suit = view.replay.art.suits[item];
  const label = say(view.replay.items[item]);
  if (!suit && !item.includes(":")) return h("span", { class: "small" }, label);
  const attributes = { class: "item", style: suit && colours(item), role: "img", "aria-label": label, title: label };
  return h("span", attributes, suit ? symbol(suit.symbol) : item.split(":").at(-1));
}

/** @param {string} item @param {string} seat */
function cell(item, seat) {
  const lines = linesOf(position(), item, seat);
  const points = lines.reduce((sum, line) => sum + line.points, 0);
  const why = lines.map((line) => say(line.why)).join("\n");
  return h("td", { title: why }, lines.length > 0 && h(lines.some(({ leads }) => leads) ? "mark" : "span", {}, points));
}

export const runningScore = () =>
  drawn(h("table", { class: "score", "aria-label": t("viewer-score") }), () => {
    const items = itemsAt(position());
    const goal = t(view.replay.lowestWins ? "viewer-lowest-wins" : "viewer-highest-wins");
    const heads = items.map((item) => h("th", { scope: "col" }, itemSign(item)));
    const rows = view.replay.players.map(({ seat }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, who(seat)),
        items.map((item) => cell(item, seat)),
        h("td", {}, h("b", {}, position().totals[seat] ?? "–")),
      ),
    );
    return [
      h("caption", {}, h("b", {}, t("viewer-score")), h("span", { class: "muted small" }, goal)),
      h("thead", {}, h("tr", {}, h("td"), heads, h("th", { scope: "col" }, t("viewer-total")))),
      h("tbody", {}, rows),
    ];
  });

/** @param {string} seat */
function account(seat) {
  const rows = itemsAt(frame()).flatMap((item) =>
    linesOf(frame(), item, seat).map(({ why, points }, index) =>
      h("tr", {}, h("td", {}, !index && itemSign(item)), h("td", {}, say(why)), h("td", { class: "number" }, points)),
    ),
  );
  const won = view.replay.result?.winners.includes(seat);
  return h(
    "table",
    { class: "account" },
    h("caption", {}, h("div", {}, who(seat), won && crown(t("viewer-seat-won")), h("b", {}, frame().totals[seat]))),
    h("tbody", {}, rows),
  );
}

export const finalScore = () =>
  drawn(h("section", { class: "panel stack result" }), () => {
    if (!view.replay.result || view.at < lastIndex() || !asPlayed()) return [];
    return [h("h2", {}, t("viewer-final-score")), h("div", { class: "accounts" }, view.replay.ranking.map(account))];
  });
