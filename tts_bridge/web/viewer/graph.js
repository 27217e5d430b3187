/** A line for each player through the game. A click or a drag goes to that move. */

/** @import { Frame } from "viewer/types.js" */
import { h, svg } from "shared/base.js";
import { mark, marksOf } from "viewer/marks.js";
import { colourOf, nameOf, token } from "viewer/players.js";
import { drawn, frame, go, lastIndex, view, watch } from "viewer/view.js";

/** They tell the lines apart without their colours. */
export const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3], [14, 4], [4, 6]];

/** @param {number} index */
const across = (index) => (100 * index) / Math.max(1, lastIndex());

/** @param {string} seat @param {number} index @param {string} d */
const stroke = (seat, index, d) =>
  svg("path", { d, style: `--seat: ${colourOf(seat)}`, "stroke-dasharray": DASHES[index % DASHES.length].join(" ") });

/**
 * @param {string} title
 * @param {(frame: Frame) => Record<string, number>} valuesOf
 * @param {(value: number) => string} format
 * @param {number} step The top of the graph is a multiple of it.
 * @param {boolean} graded Whether it marks the review's grades too.
 */
export function graph(title, valuesOf, format, step, graded = false) {
  function curves() {
    const { frames, players } = view.replay;
    const top =
      step * Math.max(1, Math.ceil(Math.max(...frames.flatMap((each) => Object.values(valuesOf(each)))) / step));
    const down = (/** @type {number} */ value) => 100 - (100 * value) / top;
    const lines = players.map(({ seat }, index) => {
      const points = frames.flatMap((each, at) =>
        seat in valuesOf(each) ? `${across(at)} ${down(valuesOf(each)[seat])}` : [],
      );
      return stroke(seat, index, points.length ? `M${points.join("L")}` : "");
    });
    const marks = frames.map((each, at) => {
      const kind = marksOf(each, graded)[0];
      const style = `left: ${across(at)}%; top: ${down(valuesOf(each)[each.move?.seat ?? ""] ?? 0)}%`;
      return kind && h("i", { style }, mark(kind));
    });
    return [
      [top, top / 2, 0].map((value) => h("small", { style: `top: ${down(value)}%` }, format(value))),
      [svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines)],
      marks,
    ];
  }

  const key = () =>
    view.replay.players.map(({ seat }, index) =>
      h(
        "li",
        { title: nameOf(seat) },
        svg("svg", { "aria-hidden": true }, stroke(seat, index, "M0 3H99")),
        token(seat),
        h("span", { class: "unseen" }, nameOf(seat)),
        h("b", {}, seat in valuesOf(frame()) ? format(valuesOf(frame())[seat]) : "–"),
      ),
    );

  /** @param {PointerEvent} event */
  function seek(event) {
    const { left, width } = plot.getBoundingClientRect();
    const index = Math.round(((event.clientX - left) / width) * lastIndex());
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (plot.hasPointerCapture(event.pointerId) && index !== view.at) go(index);
  }

  const plot = h("div", { class: "plot", "aria-hidden": true, onpointerdown: seek, onpointermove: seek });
  watch(() => plot.style.setProperty("--at", `${across(view.at)}%`));
  return h(
    "figure",
    { class: "panel graph" },
    h("figcaption", {}, h("b", {}, title), drawn(h("ul"), key)),
    drawn(plot, curves, ["replay"]),
  );
}
