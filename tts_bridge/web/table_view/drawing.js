/** Paints the table on a canvas. */

/** @import { Sprite } from "table_view/sprites.js" */
/** @import { TableThing } from "table_view/types.js" */
/** @import { Viewport } from "table_view/viewport.js" */
import { h, lang } from "shared/base.js";
import { backImage, faceImage } from "table_view/faces.js";
import { readableAngle } from "table_view/sprites.js";
import { colourOf, nameAndColour, player } from "viewer/players.js";

/**
 * @typedef {object} Painting
 * @property {TableThing[]} zones Those of the hands too.
 * @property {Sprite[]} sprites
 * @property {(sprite: Sprite) => string | false} outline The colour that singles a sprite out.
 * @property {{x: number, z: number}[]} trail Where the card that is followed has been.
 */

export const [CHANGED, CHOSEN] = ["#f0cd7c", "#5fe3ff"];
const FONT = getComputedStyle(document.body).fontFamily;
/** On a thing with fewer pixels across than this, a number or a name cannot be read. */
const LEGIBLE = 13;
/** Each outline fits a square of side 1. */
const SHAPES = {
  bag: new Path2D("M-.2-.5H.2L.12-.3C.6-.05.6.5 0 .5S-.6-.05-.12-.3Z"),
  die: new Path2D("M-.3-.5H.3Q.5-.5.5-.3V.3Q.5.5.3.5H-.3Q-.5.5-.5.3V-.3Q-.5-.5-.3-.5"),
  counter: new Path2D("M-.5-.35H.5V.35H-.5Z"),
  chip: new Path2D("M-.5 0A.5.5 0 0 0 .5 0 .5.5 0 0 0-.5 0"),
  token: new Path2D("M-.5 0-.25-.43H.25L.5 0 .25.43H-.25Z"),
};

/** @param {Viewport} viewport @param {Painting} painting */
export function paint({ canvas, size, matrix, upright }, { zones, sprites, outline, trail }) {
  const [width, height] = [size.width, size.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { a, b, c, d, e, f } = new DOMMatrix().scale(devicePixelRatio).multiply(matrix);
  /** CSS pixels to one unit of the table. */
  const scale = Math.hypot(matrix.a, matrix.b);

  /** Move the pen to a point, where it draws in CSS pixels. Says whether that is near enough to be seen. */
  const moveTo = (/** @type {{x: number, z: number, width: number}} */ at, angle = upright) => {
    const [x, y, turn] = [a * at.x - c * at.z + e, b * at.x - d * at.z + f, ((angle - upright) * Math.PI) / 180];
    const [cos, sin] = [devicePixelRatio * Math.cos(turn), devicePixelRatio * Math.sin(turn)];
    pen.setTransform(cos, sin, -sin, cos, x, y);
    return Math.min(x, y, width - x, height - y) > -2 * at.width * scale * devicePixelRatio;
  };

  pen.reset();
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  for (const zone of zones) {
    moveTo(zone, readableAngle(zone, upright));
    drawZone(pen, zone, scale);
  }
  for (const sprite of sprites) {
    const isCard = Boolean(sprite.thing.seat) || sprite.thing.kind === "pile";
    if (!moveTo(sprite, isCard ? sprite.angle : upright)) continue;
    pen.globalAlpha = sprite.thing.hidden ? 0.55 : 1;
    (isCard ? drawCard : drawMarker)(pen, sprite, sprite.width * scale, outline(sprite));
    const { seat, count = 0 } = sprite.thing;
    if (!seat && count > 1 && sprite.width * scale > LEGIBLE) {
      moveTo(sprite);
      label(pen, String(count), 0, sprite.width * scale * 0.55, 11);
    }
  }
  pen.globalAlpha = 1;
  for (const hand of zones.filter(({ seat }) => seat)) {
    const angle = readableAngle(hand, upright);
    moveTo(hand, angle);
    const outward = angle === (hand.angle ?? 0) ? 1 : -1;
    const reach = (Math.max(hand.depth ?? 0, 1.4 * (hand.cardWidth ?? 0)) * scale) / 2 + 11;
    label(pen, nameAndColour(player(hand.seat ?? ""), lang).slice(0, 30), 0, outward * reach, 13);
  }
  pen.setTransform(a, b, c, d, e, f);
  pen.setLineDash([6 / scale, 5 / scale]);
  Object.assign(pen, { strokeStyle: CHOSEN, lineWidth: 2 / scale });
  if (trail.length > 1) pen.stroke(new Path2D(`M${trail.map(({ x, z }) => `${x} ${-z}`).join("L")}`));
}

/** @param {CanvasRenderingContext2D} pen @param {TableThing} zone @param {number} scale */
function drawZone(pen, { width, depth = 0, seat }, scale) {
  pen.beginPath();
  pen.roundRect((-width * scale) / 2, (-depth * scale) / 2, width * scale, depth * scale, 5);
  Object.assign(pen, { fillStyle: seat ? "#0003" : "#ffffff0a" }).fill();
  if (seat) Object.assign(pen, { strokeStyle: colourOf(seat), lineWidth: 1.5 }).stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Sprite} sprite @param {number} width @param {string | false} outline */
function drawCard(pen, { card, thing }, width, outline) {
  const pixels = width * devicePixelRatio;
  const image = card === undefined ? backImage(thing.back, pixels) : faceImage(card, pixels);
  const height = width * (!thing.seat && thing.depth ? thing.depth / thing.width : image.height / image.width);
  const isRaised = thing.carried || (!thing.seat && (thing.count ?? 0) > 1);
  const lift = width * (thing.carried ? 0.16 : 0.06);
  if (isRaised) Object.assign(pen, { fillStyle: "#0007" }).fillRect(lift - width / 2, lift - height / 2, width, height);
  pen.drawImage(image, -width / 2, -height / 2, width, height);
  if (outline)
    Object.assign(pen, { strokeStyle: outline, lineWidth: 2 }).strokeRect(
      -width / 2 - 1,
      -height / 2 - 1,
      width + 2,
      height + 2,
    );
}

/** @param {CanvasRenderingContext2D} pen @param {Sprite} sprite @param {number} width @param {string | false} outline */
function drawMarker(pen, { thing }, width, outline) {
  const { value, name } = thing;
  const size = Math.max(Math.round(width), value === undefined ? 6 : 18);
  const room = size + 4;
  pen.drawImage(markerImage(thing, size, outline), -room / 2, -room / 2, room, room);
  if (value === undefined && name && size > 3 * LEGIBLE) label(pen, name.slice(0, 20), 0, 0, 11, size);
}

/** @param {string} colour As `#rrggbb`. */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue < 128;
}

/** @type {Map<string, HTMLCanvasElement>} */
const markerImages = new Map();

/**
 * Hundreds of chips look alike, and an image is drawn much faster than a shape.
 * @param {TableThing} thing @param {number} size @param {string | false} outline
 */
function markerImage({ kind, colour, value }, size, outline) {
  const key = [kind, colour, value, size, outline].join();
  const known = markerImages.get(key);
  if (known) return known;
  const pixels = Math.min(Math.ceil((size + 4) * devicePixelRatio), 512);
  const canvas = h("canvas", { width: pixels, height: pixels });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [shape, scale] = [SHAPES[/** @type {keyof typeof SHAPES} */ (kind)], (pixels * size) / (size + 4)];
  pen.setTransform(scale, 0, 0, scale, pixels / 2, pixels / 2);
  Object.assign(pen, { fillStyle: colour ?? (kind === "bag" ? "#8a6440" : "#e8e4d8") }).fill(shape);
  Object.assign(pen, { strokeStyle: outline || "#0009", lineWidth: (outline ? 2 : 1) / size }).stroke(shape);
  pen.scale(1 / size, 1 / size);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", font: `700 ${0.65 * size}px ${FONT}` });
  pen.fillStyle = colour && isDark(colour) ? "#fff" : "#16181d";
  pen.fillText(String(value ?? ""), 0, 0.04 * size, 0.9 * size);
  if (markerImages.size > 500) markerImages.clear();
  markerImages.set(key, canvas);
  return canvas;
}

/**
 * Words that can be read on any ground.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y
 * @param {number} size @param {number} [room]
 */
function label(pen, text, x, y, size, room) {
  Object.assign(pen, { font: `700 ${size}px ${FONT}`, fillStyle: "#fff", strokeStyle: "#11211c", lineWidth: 3 });
  pen.strokeText(text, x, y, room);
  pen.fillText(text, x, y, room);
}
