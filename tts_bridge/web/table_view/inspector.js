/** The panel that enlarges a card, lists what lies with it, and follows it through the game. */

/** @import { TableThing } from "table_view/types.js" */
import { dialog, h, iconButton, t } from "shared/base.js";
import { faceImage, faceName, faceOf } from "table_view/faces.js";
import { asSeen, cardsIn, isPresent, contentsAt, snapshotIndex, stopsOf, table } from "table_view/contents.js";
import { clock } from "viewer/moves.js";
import { nameOf } from "viewer/players.js";
import { go, lastIndex, update, view } from "viewer/view.js";

const CLOSE = "M6 6l12 12M18 6 6 18";
const MOST_LISTED = 60;

/** Show a snapshot, at the move that it belongs to. @param {number} index */
export function goToSnapshot(index) {
  const snapshot = Math.max(0, Math.min(index, table().snapshots.length - 1));
  const at = table().shown.findIndex((shown) => shown >= snapshot);
  go(at < 0 ? lastIndex() : at, snapshot);
}

/** @param {number} card @param {number} width In CSS pixels. */
function picture(card, width) {
  const image = faceImage(card, width * devicePixelRatio);
  const { width: pixels, height } = image;
  const canvas = h("canvas", { width: pixels, height, role: "img", "aria-label": faceName(faceOf(card)) });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

/** Such as "In Ann's hand". @param {TableThing} thing @param {number} card */
function whereabouts({ kind, seat, top, count = 1 }, card) {
  if (seat) return t("tableview-in-hand", { name: nameOf(seat) });
  if (kind === "bag") return t("tableview-in-bag");
  if (top === card) return t("tableview-face-up");
  return count > 1 ? t("tableview-in-pile", { count }) : t("tableview-face-down");
}

/** @param {number} card */
function history(card) {
  const stops = stopsOf(card);
  const current = stops.findLast(({ index }) => index <= snapshotIndex());
  const words = stops.map(({ thing }) => whereabouts(thing, card));
  const entry = (/** @type {(typeof stops)[number]} */ stop, /** @type {number} */ number) =>
    h(
      "button",
      {
        class: "quiet",
        id: `stop-${stop.index}`,
        "aria-current": stop === current,
        onclick: () => goToSnapshot(stop.index),
      },
      h("small", {}, clock(table().snapshots[stop.index].time)),
      words[number] === words[number - 1] ? t("tableview-moved") : words[number],
    );
  return h("div", { class: "stops", role: "group", "aria-label": t("tableview-history") }, stops.map(entry));
}

/** @param {number} card */
function cardDetails(card) {
  const face = faceOf(card);
  const enlarge = () => dialog(faceName(face), h("div", { class: "enlarged" }, picture(card, 528)));
  return [
    h(
      "div",
      { class: "details" },
      h("button", { onclick: enlarge, title: t("tableview-enlarge") }, picture(card, 264)),
      h("div", {}, h("h3", {}, t("tableview-history")), history(card)),
    ),
  ];
}

/** @param {TableThing} thing */
function thingName({ kind, seat, name, value, count }) {
  const what = seat ? nameOf(seat) : name || t(`tableview-kind-${kind}`);
  const amount = seat || kind === "pile" || kind === "bag" ? count && t("viewer-cards", { count }) : (value ?? count);
  return amount ? `${what}: ${amount}` : what;
}

/** The panel's content, which is nothing while nothing is chosen. */
export function inspector() {
  if (!view.table || !view.chosen) return [];
  const contents = contentsAt(snapshotIndex());
  const { card, key } = view.chosen;
  const thing = contents.things.get(key);
  if (card === undefined && !(thing && isPresent(thing))) return [];
  const title = card === undefined ? thing && thingName(asSeen(thing)) : faceName(faceOf(card));
  const holdsIt = thing && (card === undefined || contents.places.get(String(card)) === key);
  const others = holdsIt ? cardsIn(contents, key).filter((each) => each !== card) : [];
  const choose = (/** @type {number} */ other) =>
    h("button", { onclick: () => update({ chosen: { key, card: other } }) }, picture(other, 66));
  return [
    h(
      "header",
      {},
      h("h2", { class: "grow" }, title),
      iconButton(CLOSE, t("page-close"), () => update({ chosen: null })),
    ),
    ...(card === undefined ? [] : cardDetails(card)),
    others.length > 0 && h("h3", {}, t(card === undefined ? "tableview-known-cards" : "tableview-other-cards")),
    h("div", { class: "others" }, others.slice(0, MOST_LISTED).map(choose)),
  ];
}
