/** What the viewer shows now. Each part of the page draws itself from this, and changes it by `update`. */

/** @import { Children } from "shared/base.js" */
/** @import { Candidate, Frame, Position, Replay } from "viewer/types.js" */
/** @import { Practice } from "viewer/practice.js" */
/** @import { TableData } from "table_view/types.js" */
import { fill } from "shared/base.js";

export const view = {
  replay: /** @type {Replay} */ ({}),
  /** The index of the frame. */
  at: 0,
  /** Whose hands lie open: "all", "none" or a seat. */
  hands: "all",
  reviewing: false,
  /** The reader is looking for a better move than the frame's, so the answer is hidden. */
  guessing: false,
  /** The cards of the hand that the reader has clicked while guessing. @type {string[]} */
  picked: [],
  /** The mistakes that the reader is going through. @type {Practice | null} */
  practice: null,
  /** A move that is shown in place of the frame's. @type {Candidate | null} */
  candidate: null,
  /** The reader asked for the real table in place of the board. */
  wantsTable: false,
  /** Undefined until it has been read, and null if there is none. @type {TableData | null | undefined} */
  table: undefined,
  /** A snapshot of the table that is shown in place of the frame's. @type {number | null} */
  snapshot: null,
  /** The thing on the table that the reader clicked, and the card of it. @type {{key: string, card?: number} | null} */
  chosen: null,
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<typeof view>} change */
export function update(change) {
  const focused = document.activeElement?.id ?? "";
  Object.assign(view, "at" in change && { snapshot: null }, change);
  for (const watcher of watchers) watcher();
  if (document.activeElement === document.body) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Run something now, and after each update that changes what it depends on.
 * @param {() => void} run
 * @param {(keyof typeof view)[]} [dependsOn] Everything, if left out.
 */
export function watch(run, dependsOn) {
  let before = { ...view };
  watchers.push(() => {
    const changed = dependsOn?.some((key) => view[key] !== before[key]) ?? true;
    before = { ...view };
    if (changed) run();
  });
  run();
}

/**
 * Keep an element's children up to date.
 * @template {Element} E
 * @param {E} element
 * @param {() => Children} draw
 * @param {(keyof typeof view)[]} [dependsOn]
 */
export function drawn(element, draw, dependsOn) {
  watch(() => fill(element, draw()), dependsOn);
  return element;
}

/** Show a game, whose frames come as changes. @param {Replay} replay @param {number} at */
export function load(replay, at) {
  replay.frames.forEach((frame, index, frames) => (frames[index] = after(frames[index - 1], frame)));
  if (replay.id !== view.replay.id) Object.assign(view, { table: undefined, chosen: null });
  update({ replay, at: Math.min(at, replay.frames.length - 1), candidate: null });
}

/** @template {Position} P @param {Position | undefined} before @param {P} change @returns {P} */
const after = (before, change) => ({
  ...change,
  places: { ...before?.places, ...change.places },
  lines: { ...before?.lines, ...change.lines },
});

export const frame = () => view.replay.frames[view.at];
export const lastIndex = () => view.replay.frames.length - 1;
/** Whether the board shows the game as it went. */
export const asPlayed = () => !view.guessing && !view.candidate;
export const showsTable = () => !view.replay.hasRules || (view.wantsTable && asPlayed());

/** What lies on the board. @returns {Position} */
export function position() {
  const before = view.replay.frames[view.at - 1];
  if (view.candidate) return after(before, view.candidate.outcome);
  return view.guessing ? { ...before, played: [], scene: null } : frame();
}

/** Whether the reader sees what only these seats may see. @param {string[] | null} viewers */
export function sees(viewers) {
  const hands = asPlayed() ? view.hands : (frame().move?.seat ?? "");
  return !viewers || hands === "all" || viewers.includes(hands);
}

/** @param {string} hands */
export const showHands = (hands) => update({ hands, chosen: null, guessing: false, practice: null, candidate: null });

/** @param {number} index @param {number | null} snapshot */
export function go(index, snapshot = null) {
  update({ at: Math.max(0, Math.min(index, lastIndex())), snapshot, guessing: false, practice: null, candidate: null });
}

/** The next frame of a kind, starting over after the last; -1 if there is none. @param {(frame: Frame) => unknown} fits */
export function next(fits) {
  const { frames } = view.replay;
  const later = frames.findIndex((each, index) => index > view.at && fits(each));
  return later < 0 ? frames.findIndex(fits) : later;
}
