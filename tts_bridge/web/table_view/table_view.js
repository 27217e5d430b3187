/** The table from above, with its buttons. It takes the place of the viewer's board. */

/** @import { Painting } from "table_view/drawing.js" */
/** @import { Sprite } from "table_view/sprites.js" */
/** @import { Contents, TableThing } from "table_view/types.js" */
import { h, iconButton, t } from "shared/base.js";
import { CHANGED, CHOSEN, paint } from "table_view/drawing.js";
import { ASPECT, arrivals, faceOf, prepareFaces, withinTimeLimit } from "table_view/faces.js";
import { goToSnapshot, inspector } from "table_view/inspector.js";
import {
  cardsIn,
  isPresent,
  knows,
  contentsAt,
  snapshotIndex,
  snapshotOf,
  stopsOf,
  table,
} from "table_view/contents.js";
import { keepTableLoaded } from "table_view/loading.js";
import { spritesOf } from "table_view/sprites.js";
import { Viewport } from "table_view/viewport.js";
import { shortcuts } from "viewer/controls.js";
import { clock } from "viewer/moves.js";
import { drawn, showsTable, update, view, watch } from "viewer/view.js";

const ICONS = {
  earlier: "M14 7l-5 5 5 5",
  later: "M10 7l5 5-5 5",
  in: "M12 6v12M6 12h12",
  out: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};
const ZOOM_STEP = 1.5;
const GLIDE_MILLISECONDS = 300;
/** A thing that lies this many times further from the middle than nine in ten has fallen off the table. */
const STRAY = 2.5;

const canvas = h("canvas", { role: "img", "aria-label": t("tableview-label") });
export const viewport = new Viewport(canvas, repaintSoon, choose);
/** What is on the canvas. @type {Painting} */
export let painting = { zones: [], sprites: [], outline: () => false, trail: [] };
/** Where the cards that are gliding came from, and when they set out. */
let glide = { from: /** @type {Map<number | undefined, Sprite>} */ (new Map()), start: 0 };
let scheduled = 0;

const isShown = () => showsTable() && Boolean(view.table);

function repaint() {
  cancelAnimationFrame(scheduled);
  scheduled = 0;
  if (!isShown() || !viewport.size.width) return;
  const left = Math.max(0, 1 - (performance.now() - glide.start) / GLIDE_MILLISECONDS) ** 2;
  const onTheWay = (/** @type {Sprite} */ sprite) => {
    const from = glide.from.get(sprite.card);
    return from
      ? { ...sprite, x: sprite.x + (from.x - sprite.x) * left, z: sprite.z + (from.z - sprite.z) * left }
      : sprite;
  };
  const sprites = left ? painting.sprites.map(onTheWay) : painting.sprites;
  const isComplete = withinTimeLimit(() => paint(viewport, { ...painting, sprites }));
  if (left || !isComplete) repaintSoon();
}

function repaintSoon() {
  scheduled ||= requestAnimationFrame(repaint);
}

/** Choose the topmost sprite at a point, or nothing. @param {DOMPoint} point */
function choose(point) {
  const hit = painting.sprites.findLast(({ x, z, width, thing, angle = viewport.upright }) => {
    const local = new DOMMatrix().rotate(-angle).transformPoint({ x: point.x - x, y: point.y + z });
    return Math.abs(local.x) <= width / 2 && Math.abs(local.y) <= ((!thing.seat && thing.depth) || width * ASPECT) / 2;
  });
  const onlyCard = hit?.thing.count === 1 ? cardsIn(contentsAt(snapshotIndex()), hit.key)[0] : undefined;
  update({ chosen: hit ? { key: hit.key, card: hit.card ?? onlyCard } : null });
  document.querySelector(".inspector")?.scrollIntoView({ block: "nearest" });
}

/** An empty chair is left out. @param {TableThing} thing */
const isInUse = ({ seat, count }) => !seat || Boolean(count) || view.replay.players.some((each) => each.seat === seat);

/** Fit all that the game ever uses, seen from the chair of the seat whose hand is open. */
function frameTable() {
  const ever = table().snapshots.flatMap(({ things }) => Object.values(things).flatMap((thing) => thing ?? []));
  const things = ever.filter((thing) => thing.kind !== "zone" && !thing.carried && isInUse(thing) && isPresent(thing));
  /** @type {(values: number[], share: number) => number} */
  const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(values.length * share)];
  const [x, z] = [
    quantile(
      things.map((each) => each.x),
      0.5,
    ),
    quantile(
      things.map((each) => each.z),
      0.5,
    ),
  ];
  const distance = (/** @type {TableThing} */ thing) => Math.hypot(thing.x - x, thing.z - z);
  const reach = STRAY * Math.max(20, quantile(things.map(distance), 0.9));
  const chair = ever.find(({ seat }) => seat === view.hands);
  viewport.frame(
    things.filter((thing) => thing.seat || distance(thing) <= reach),
    chair?.angle ?? 0,
  );
}

/** Gold marks what has changed since the move or the snapshot before, and blue what is chosen. @param {Contents} contents @returns {Painting["outline"]} */
function outlines({ places, things }) {
  const earlier = contentsAt(
    view.snapshot === null ? snapshotOf(Math.max(0, view.at - 1)) : Math.max(0, snapshotIndex() - 1),
  );
  const followed = view.chosen?.card;
  const chosenKey = followed === undefined ? view.chosen?.key : places.get(String(followed));
  const holder = things.get(chosenKey ?? "");
  const isMarked = holder && (followed === undefined || knows(followed, holder));
  return ({ key, thing, card }) => {
    if (isMarked && key === chosenKey && (!thing.seat || card === followed)) return CHOSEN;
    if (thing.seat) return card !== undefined && earlier.places.get(String(card)) !== key && CHANGED;
    const was = earlier.things.get(key);
    return (!was || was.top !== thing.top || was.count !== thing.count || was.value !== thing.value) && CHANGED;
  };
}

function showSnapshot() {
  const contents = contentsAt(snapshotIndex());
  const stops = view.chosen?.card === undefined ? [] : stopsOf(view.chosen.card);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const faceUp = painting.sprites.filter(({ card }) => card !== undefined);
  glide = {
    from: new Map(faceUp.map((sprite) => [sprite.card, sprite])),
    start: isCalm ? -Infinity : performance.now(),
  };
  painting = {
    zones: [...contents.things.values()].filter((thing) => ["zone", "hand"].includes(thing.kind) && isInUse(thing)),
    sprites: spritesOf(contents, viewport.upright),
    outline: outlines(contents),
    trail: stops.filter(({ index }) => index <= snapshotIndex()).map(({ thing }) => thing),
  };
  const latest = painting.trail.at(-1);
  if (latest) viewport.reveal(latest);
  repaint();
}

function toolbar() {
  const time = h("time");
  watch(() => view.table && (time.textContent = clock(table().snapshots[snapshotIndex()].time)));
  /** @type {(key: string, text: string, path: string, run: () => void) => HTMLElement} */
  const button = (key, text, path, run) => {
    shortcuts.set(key, [key, text, () => isShown() && run()]);
    return iconButton(path, t(text), run);
  };
  return h(
    "div",
    { class: "toolbar" },
    button(",", "tableview-earlier", ICONS.earlier, () => goToSnapshot(snapshotIndex() - 1)),
    time,
    button(".", "tableview-later", ICONS.later, () => goToSnapshot(snapshotIndex() + 1)),
    h("span", { class: "grow" }, t("tableview-hint")),
    button("-", "tableview-zoom-out", ICONS.out, () => viewport.zoomBy(1 / ZOOM_STEP)),
    button("+", "tableview-zoom-in", ICONS.in, () => viewport.zoomBy(ZOOM_STEP)),
    button("0", "tableview-fit", ICONS.fit, () => viewport.reset()),
  );
}

/** The table, and the panel for what is chosen on it. They show while `showsTable()`. */
export function tableViewParts() {
  const surface = h("div", { class: "table-view" }, canvas, toolbar());
  const note = h("p", { class: "remark table-missing" });
  const panel = h("section", { class: "panel inspector" });
  watch(() => {
    surface.hidden = !isShown();
    note.hidden = !showsTable() || isShown();
    note.textContent = t(view.table === null ? "tableview-missing" : "tableview-loading");
  });
  watch(() => view.table && frameTable(), ["table", "hands"]);
  watch(() => view.table && prepareFaces(), ["table"]);
  watch(() => isShown() && showSnapshot());
  drawn(panel, () => (isShown() ? inspector() : []));
  watch(() => {
    const stop = panel.querySelector(".stops [aria-current='true']");
    if (stop instanceof HTMLElement) stop.parentElement?.scrollTo({ top: stop.offsetTop - 2 * stop.offsetHeight });
  });
  keepTableLoaded();
  arrivals.addEventListener("load", (event) => {
    const { detail: address } = /** @type {CustomEvent} */ (event);
    const shows = (/** @type {number | undefined} */ card) => card !== undefined && faceOf(card).picture === address;
    if (!isShown()) return;
    if (view.chosen && shows(view.chosen.card)) update({});
    else if (table().backs.includes(address) || painting.sprites.some(({ card }) => shows(card))) repaintSoon();
  });
  return { table: [surface, note], inspector: panel };
}
