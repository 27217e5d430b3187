/** The faces and backs of cards, as images that are quick to draw. */

/** @import { ShownFace } from "table_view/types.js" */
import { say, t } from "shared/base.js";
import { table } from "table_view/contents.js";
import { view } from "viewer/view.js";

export const ASPECT = 93 / 66;
/** The widths at which an image is kept. Scaling a large one down for every drawing is slow, and looks rough. */
const WIDTHS = [33, 66, 132, 264, 528];
const [PAPER, INK] = ["#fbf7ee", "#24261f"];
const FONT = getComputedStyle(document.body).fontFamily;

const BLANK = Object.assign(document.createElement("canvas"), { width: 66, height: 93 });
Object.assign(/** @type {CanvasRenderingContext2D} */ (BLANK.getContext("2d")), { fillStyle: PAPER }).fillRect(
  0,
  0,
  66,
  93,
);

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const drawings = new Map();
/** Says "load" when a picture has arrived, with its address. */
export const arrivals = new EventTarget();
/** Making an image takes a millisecond or two, and a drawing may need hundreds. */
const MILLISECONDS_FOR_IMAGES = 8;
let timeLeft = Infinity;

/**
 * Run a drawing that spends little time on new images. The rest get a stand-in of another size, or a blank.
 * @param {() => void} draw
 * @returns Whether it had time for all.
 */
export function withinTimeLimit(draw) {
  timeLeft = MILLISECONDS_FOR_IMAGES;
  draw();
  const isComplete = timeLeft > 0;
  timeLeft = Infinity;
  return isComplete;
}

/** Make the small image of every face, one at a time in the background, so that a jump finds them ready. */
export async function prepareFaces() {
  const started = table();
  for (let card = 0; view.table === started && card < started.cards.length; card++) {
    await pictureAt(faceOf(card).picture)
      ?.decode()
      .catch(() => null);
    if (view.table === started) faceImage(card, WIDTHS[0]);
    await new Promise((resume) => setTimeout(resume));
  }
}

/** @param {number} card */
export const faceOf = (card) => table().faces[table().cards[card]];

/** Its name, or else its description or its number. @param {ShownFace} face */
export function faceName({ card, name, description, number }) {
  if (card) return say(view.replay.art.cards[card].name);
  return name || description || t("tableview-card-number", { number: number ?? "?" });
}

/** @param {string | null | undefined} address */
function pictureAt(address) {
  if (!address) return null;
  if (!pictures.has(address)) {
    const onload = () => arrivals.dispatchEvent(new CustomEvent("load", { detail: address }));
    pictures.set(address, Object.assign(new Image(), { id: String(pictures.size), onload, src: address }));
  }
  return pictures.get(address);
}

/**
 * @param {string} name Of what `otherwise` draws, to find it again.
 * @param {number} pixels How wide it will be shown.
 * @param {string | null | undefined} address
 * @param {(pen: CanvasRenderingContext2D) => void} otherwise Draws a card of 66 by 93 while there is no picture.
 */
function image(name, pixels, address, otherwise) {
  const picture = [pictureAt(address)].find((each) => each?.complete && each.naturalWidth);
  const width = WIDTHS.find((each) => each >= pixels) ?? 528;
  const key = (size = width) => `${size} ${picture ? picture.id : name}`;
  const known = drawings.get(key());
  if (known) return known;
  if (timeLeft <= 0) return WIDTHS.map((size) => drawings.get(key(size))).findLast(Boolean) ?? BLANK;
  const start = performance.now();
  const aspect = picture ? picture.naturalHeight / picture.naturalWidth : ASPECT;
  const canvas = Object.assign(document.createElement("canvas"), { width, height: Math.ceil(width * aspect) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(width / 66, width / 66);
  const edge = new Path2D();
  edge.roundRect(0, 0, 66, 66 * aspect, 5);
  pen.clip(edge);
  Object.assign(pen, { imageSmoothingQuality: "high", textAlign: "center", textBaseline: "middle" });
  if (picture) pen.drawImage(picture, 0, 0, 66, 66 * aspect);
  else otherwise(pen);
  Object.assign(pen, { strokeStyle: "#0009", lineWidth: 2 }).stroke(edge);
  drawings.set(key(), canvas);
  timeLeft -= performance.now() - start;
  return canvas;
}

/** @param {number} card @param {number} pixels */
export function faceImage(card, pixels) {
  const face = faceOf(card);
  const name = `${view.replay.id} ${face.number} ${face.name} ${face.card} ${face.description}`;
  return image(name, pixels, face.picture, (pen) => (face.card ? drawSuit(pen, face.card) : drawWords(pen, face)));
}

/** @param {number | undefined} back @param {number} pixels */
export const backImage = (back, pixels) =>
  image(`${view.replay.id} back`, pixels, table().backs[back ?? -1], (pen) => {
    Object.assign(pen, { fillStyle: view.replay.art.back }).fillRect(0, 0, 66, 93);
    Object.assign(pen, { strokeStyle: PAPER, lineWidth: 8 }).strokeRect(0, 0, 66, 93);
    Object.assign(pen, { strokeStyle: "#e3c27a", lineWidth: 1.5 }).strokeRect(10, 10, 46, 73);
    pen.stroke(new Path2D("M33 32 44 46.5 33 61 22 46.5Z"));
  });

/** @param {CanvasRenderingContext2D} pen @param {string} card */
function drawSuit(pen, card) {
  const { suits, emblems, letters, cards } = view.replay.art;
  const { suit, rank } = cards[card];
  /** @type {(path: string, x: number, y: number, size: number) => void} */
  const shape = (path, x, y, size) => {
    const placed = new Path2D();
    placed.addPath(new Path2D(path), new DOMMatrix([size, 0, 0, size, x, y]));
    pen.fill(placed);
  };
  /** @type {(x: number, y: number, size: number) => void} */
  const mark = (x, y, size) =>
    rank in emblems
      ? shape(emblems[rank], x, y, size / 2)
      : Object.assign(pen, { font: `800 ${size}px ${FONT}` }).fillText(letters[rank] ?? rank, x, y, 1.1 * size);
  Object.assign(pen, { fillStyle: suits[suit].fill }).fillRect(0, 0, 66, 93);
  pen.fillStyle = suits[suit].ink;
  mark(15, 15, 22);
  shape(suits[suit].symbol, 51, 14, 8);
  mark(33, 58, 46);
}

/** @param {CanvasRenderingContext2D} pen @param {ShownFace} face */
function drawWords(pen, face) {
  const text = face.name || face.description || String(face.number ?? "?");
  const size = text.length < 5 ? 26 : 12;
  Object.assign(pen, { fillStyle: PAPER }).fillRect(0, 0, 66, 93);
  Object.assign(pen, { fillStyle: INK, font: `700 ${size}px ${FONT}` });
  const lines = [""];
  for (const word of text.split(/\s+/, 30)) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.at(-1) && pen.measureText(longer).width > 60) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  const shown = lines.slice(0, 6);
  shown.forEach((line, row) => pen.fillText(line, 33, 47 + (row - (shown.length - 1) / 2) * size * 1.15, 60));
}
