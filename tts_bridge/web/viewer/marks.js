/** The signs that single out a move: on the board, in the move list and on the graph. */

/** @import { Frame, Grade } from "viewer/types.js" */
import { h, t } from "shared/base.js";
import { view } from "viewer/view.js";

const GRADES = { great: "!", best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
const SIGNS = { ...GRADES, violation: "✕", dismissed: "✕", uncertain: "≈", bookmark: "⚑" };
/** @typedef {keyof typeof SIGNS} Mark */

export const MARKS = /** @type {Mark[]} */ (Object.keys(SIGNS));
/** @type {Grade[]} */
export const MISTAKES = ["inaccuracy", "mistake", "blunder"];

/** @param {Mark} kind */
export const markName = (kind) => t(kind in GRADES ? `review-grade-${kind}` : `viewer-mark-${kind}`);

/** @param {Mark} kind */
export const mark = (kind) =>
  h(
    "span",
    { class: `mark is-${kind}`, role: "img", "aria-label": markName(kind), title: markName(kind) },
    SIGNS[kind],
  );

/** @param {Frame} frame */
export const isMistake = ({ decision }) => MISTAKES.some((grade) => grade === decision?.grade);

/** @param {Frame} frame */
export const isBookmarked = ({ overrides }) => overrides.some(({ type }) => type === "bookmark");

/** What is remarkable about a frame. @param {Frame} frame @returns {Mark[]} */
export function marksOf(frame, graded = view.reviewing) {
  const grade = graded && (isMistake(frame) || frame.decision?.grade === "great") && frame.decision?.grade;
  const kinds = /** @type {Mark[]} */ ([
    ...frame.violations.map(({ dismissed }) => (dismissed ? "dismissed" : "violation")),
    frame.move?.uncertain && "uncertain",
    isBookmarked(frame) && "bookmark",
    grade,
  ]);
  return [...new Set(kinds.filter(Boolean))];
}
