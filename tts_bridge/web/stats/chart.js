/** A line plot over a run of games. Lines differ in the shape of their marks as well as in colour. */

import { h, lang, svg } from "shared/base.js";
import { gameLink } from "shared/links.js";

/** @typedef {{id: string, started: string}} Game */
/** @typedef {{name: string, look: number, points: {id: string, value: number}[]}} Line */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 200, 38, 334, 10, 176];
const MOST_MARKS = 24;
const COLOURS = 8;
const SHAPES = [
  "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-5 4.5 3.5h-9z",
  "M0-5 5 0 0 5-5 0z",
  "M0 5 4.5-3.5h-9z",
  "M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z",
  "M-4-4.5h8l-8 9h8z",
];

/** @param {number} look */
const colour = (look) => `line line-${look % COLOURS}`;
/** @param {number} look @param {number} x @param {number} y */
const mark = (look, x, y) => svg("path", { d: SHAPES[look % SHAPES.length], transform: `translate(${x} ${y})` });
/** @param {Game} game */
const day = (game) => new Date(game.started).toLocaleDateString(lang, { dateStyle: "medium" });

/** A line's mark, for a legend. @param {number} look */
export const swatch = (look) =>
  svg("svg", { class: `swatch ${colour(look)}`, viewBox: "-6 -6 12 12", "aria-hidden": true }, mark(look, 0, 0));

/** Round values, evenly spaced that span all these. @param {number[]} values */
function ticks(values) {
  const [lowest, highest] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const rough = (highest - lowest || 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.max(2, Math.ceil(highest / step) - first + 1) }, (_, index) => (first + index) * step);
}

/**
 * The games are evenly spaced, as on a true time axis an evening's would lie on top of each other.
 * @param {string} title
 * @param {Game[]} games The oldest first.
 * @param {Line[]} lines
 */
export function plot(title, games, lines) {
  const places = new Map(games.map((game, index) => [game.id, index]));
  const levels = ticks(lines.flatMap((line) => line.points).map(({ value }) => value));
  const x = (index = 0) => LEFT + 8 + (RIGHT - LEFT - 16) * (games.length > 1 ? index / (games.length - 1) : 0.5);
  const y = (value = 0) => BOTTOM - ((BOTTOM - TOP) * (value - levels[0])) / (levels[levels.length - 1] - levels[0]);
  const figure = (value = 0) => value.toLocaleString(lang, { maximumSignificantDigits: value < 1000 ? 3 : 5, useGrouping: false });

  const grid = levels.map((level) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
    svg("text", { x: LEFT - 5, y: y(level) + 4, "text-anchor": "end" }, figure(level)),
  ]);
  const dates = ["start", "middle", "end"].map((anchor, third) => {
    const game = games[Math.round(((games.length - 1) * third) / 2)];
    return svg("text", { x: LEFT + ((RIGHT - LEFT) * third) / 2, y: HEIGHT - 5, "text-anchor": anchor }, day(game));
  });
  const drawn = lines.map(({ name, look, points }) => {
    const stride = Math.ceil(points.length / MOST_MARKS);
    const marks = points
      .filter((_, index) => (points.length - 1 - index) % stride === 0)
      .map(({ id, value }) => {
        const index = places.get(id) ?? 0;
        const hint = svg("title", {}, `${name} · ${day(games[index])} · ${figure(value)}`);
        return svg("a", { href: gameLink(id), tabindex: -1 }, hint, mark(look, x(index), y(value)));
      });
    const path = points.map(({ id, value }) => `${x(places.get(id))},${y(value)}`).join(" ");
    return svg("g", { class: colour(look) }, svg("polyline", { points: path }), marks);
  });
  const latest = lines.map(({ name, points }) => `${name} ${figure(points[points.length - 1].value)}`).join(", ");
  const attributes = { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title}: ${latest}` };
  return h("div", {}, h("h3", {}, title), svg("svg", attributes, grid, dates, drawn));
}
