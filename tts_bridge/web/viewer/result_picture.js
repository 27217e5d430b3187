/** A picture of a game's result, for a group chat. */

import { say } from "shared/base.js";
import { DASHES } from "viewer/graph.js";
import { colourOf } from "viewer/players.js";
import { lastIndex, view } from "viewer/view.js";
import { caveat, startedAt } from "viewer/viewer.js";

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 60];
const PLOT = { left: 680, top: 190, width: 460, height: 350 };
const [PAPER, GOLD, FAINT] = ["#fbf7ee", "#f0cd7c", "#b9c9c0"];

/** @param {(seat: string) => string} nameOf */
export function resultPicture(nameOf) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { frames, players, result, title, ranking, hasRules } = view.replay;
  const last = frames[lastIndex()];

  /** @type {(text: string, x: number, y: number, size: number, colour: string, align?: CanvasTextAlign, room?: number) => void} */
  const write = (text, x, y, size, fillStyle, textAlign = "left", room = WIDTH) => {
    Object.assign(pen, {
      font: `700 ${size}px ${getComputedStyle(document.body).fontFamily}`,
      fillStyle,
      textAlign,
      textBaseline: "middle",
    });
    pen.fillText(text, x, y, room);
  };
  /** @type {(seat: string, points: number[][]) => void} */
  const trace = (seat, points) => {
    const path = new Path2D(`M${points.join("L")}`);
    pen.setLineDash(
      DASHES[players.findIndex((each) => each.seat === seat) % DASHES.length].map((length) => 2 * length),
    );
    Object.assign(pen, {
      strokeStyle: `oklch(from ${colourOf(seat)} 0.78 c h)`,
      lineWidth: 5,
      lineJoin: "round",
    }).stroke(path);
  };

  const background = pen.createRadialGradient(WIDTH / 2, HEIGHT / 2, 0, WIDTH / 2, HEIGHT / 2, WIDTH * 0.6);
  background.addColorStop(0, "#30594a");
  background.addColorStop(1, "#1b352d");
  Object.assign(pen, { fillStyle: background }).fillRect(0, 0, WIDTH, HEIGHT);
  write(say(title), MARGIN, 90, 60, PAPER, "left", 560);
  write([caveat(), startedAt()].filter(Boolean).join(" · "), WIDTH - MARGIN, 96, 28, FAINT, "right");
  write("tts-bridge", WIDTH - MARGIN, HEIGHT - 42, 22, FAINT, "right");
  if (hasRules)
    Object.assign(pen, { fillStyle: "#0003" }).fillRect(
      PLOT.left - 16,
      PLOT.top - 16,
      PLOT.width + 32,
      PLOT.height + 32,
    );

  const top = Math.max(1, ...frames.flatMap(({ totals }) => Object.values(totals)));
  ranking.forEach((seat, place) => {
    const y = PLOT.top + (PLOT.height / ranking.length) * (place + 0.5);
    const won = result?.winners.includes(seat);
    write(`${won ? "★ " : ""}${nameOf(seat)}`, MARGIN + 80, y, 38, won ? GOLD : PAPER, "left", 370);
    write(String(last.totals[seat] ?? ""), 610, y, 44, won ? GOLD : PAPER, "right");
    if (!hasRules) return;
    trace(seat, [
      [MARGIN, y],
      [MARGIN + 60, y],
    ]);
    trace(
      seat,
      frames.map(({ totals }, at) => [
        PLOT.left + (PLOT.width * at) / Math.max(1, lastIndex()),
        PLOT.top + PLOT.height * (1 - totals[seat] / top),
      ]),
    );
  });
  return canvas;
}
