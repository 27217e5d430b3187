/** What lies on the table at a snapshot, and how much of it the reader may see. */

/** @import { Contents, TableData, TableThing } from "table_view/types.js" */
import { sees, view } from "viewer/view.js";

/** The whole contents are kept at every so many snapshots, so that none is far from one. */
const SPACING = 100;

/** @type {WeakMap<TableData, Contents[]>} */
const kept = new WeakMap();

export const table = () => /** @type {TableData} */ (view.table);

/** The snapshot that goes with a frame. A live table may be a move ahead of the frames, or behind. @param {number} at */
export const snapshotOf = (at) => table().shown[Math.min(at, table().shown.length - 1)];

/** The snapshot on view. */
export const snapshotIndex = () => Math.min(view.snapshot ?? snapshotOf(view.at), table().snapshots.length - 1);

/** @template T @param {Map<string, T>} map @param {Record<string, T | null>} changes */
function apply(map, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) map.delete(key);
    else map.set(key, value);
  }
}

/** @param {Contents | undefined} contents @param {number} from @param {number} to @returns {Contents} */
function advance(contents, from, to) {
  const next = { things: new Map(contents?.things), places: new Map(contents?.places) };
  for (const change of table().snapshots.slice(from, to)) {
    apply(next.things, change.things);
    apply(next.places, change.places);
  }
  return next;
}

/** @param {number} index */
export function contentsAt(index) {
  if (!kept.has(table())) {
    const all = [advance(undefined, 0, 1)];
    for (let from = 1; from < table().snapshots.length; from += SPACING)
      all.push(advance(all.at(-1), from, from + SPACING));
    kept.set(table(), all);
  }
  const nearest = Math.floor(index / SPACING);
  return advance(kept.get(table())?.[nearest], nearest * SPACING + 1, index + 1);
}

/** What lies in a hidden zone is there only for a reader who sees everything. @param {TableThing} thing */
export const isPresent = ({ hidden, owner }) => (owner ? sees([owner]) : !hidden || view.hands === "all");

/** A token that lies face down keeps its secret, but for a reader who sees everything. @param {TableThing} thing @returns {TableThing} */
export const asSeen = (thing) =>
  thing.faceDown && view.hands !== "all" ? { kind: thing.kind, x: thing.x, z: thing.z, width: 1 } : thing;

/** Whether a card of this thing shows its face to the reader. @param {number} card @param {TableThing} thing */
export function showsFace(card, thing) {
  if (thing.seat) return sees([thing.seat]);
  return thing.top === card && (view.hands === "all" || !(thing.hidden || thing.carried));
}

/** A reader who sees everything may also look under a card. @param {number} card @param {TableThing} thing */
export const knows = (card, thing) => view.hands === "all" || showsFace(card, thing);

/** The cards of a thing that the reader knows, the top one first. @param {Contents} contents @param {string} key */
export function cardsIn({ things, places }, key) {
  const thing = /** @type {TableThing} */ (things.get(key));
  /** @type {number[]} */
  const cards = [];
  places.forEach((place, card) => place === key && knows(Number(card), thing) && cards.push(Number(card)));
  return cards.sort((a, b) => Number(b === thing.top) - Number(a === thing.top) || a - b);
}

/**
 * Each place where a card came to rest, as far as the reader knows.
 * @param {number} card
 * @returns {{index: number, key: string, thing: TableThing}[]}
 */
export function stopsOf(card) {
  /** @type {Map<string, TableThing>} */
  const things = new Map();
  /** @type {ReturnType<typeof stopsOf>} */
  const stops = [];
  /** @type {string | null} */
  let key = null;
  table().snapshots.forEach((change, index) => {
    apply(things, change.things);
    if (card in change.places) key = change.places[card];
    const thing = key && things.get(key);
    if (key && thing && !thing.carried && knows(card, thing) && !isSameStop(stops.at(-1)?.thing, thing, card))
      stops.push({ index, key, thing });
  });
  return stops;
}

/** Being nudged or covered is no new stop. @param {TableThing | undefined} last @param {TableThing} thing @param {number} card */
function isSameStop(last, thing, card) {
  if (!last || last.kind !== thing.kind || last.seat !== thing.seat) return false;
  const turnedUp = thing.top === card && last.top === undefined;
  return !turnedUp && Math.hypot(last.x - thing.x, last.z - thing.z) < thing.width / 2;
}
