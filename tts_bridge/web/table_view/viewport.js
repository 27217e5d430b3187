/** Which part of the table is on the canvas: zooming and panning by wheel, drag and pinch. */

/** @import { TableThing } from "table_view/types.js" */

const [FURTHEST, NEAREST] = [0.5, 40];
/** A pointer that has moved fewer pixels than this has clicked. */
const CLICK = 5;
/** Pixels around the table, which leave room for the players' names. */
const MARGIN = 24;

export class Viewport {
  /** Of the canvas, in CSS pixels. Asking the canvas would make the browser lay out the page. */
  size = { width: 0, height: 0 };
  zoom = 1;
  /** How far the table is dragged from the middle, in pixels. */
  pan = { x: 0, y: 0 };
  /** The angle of the table that is up on the screen. */
  upright = 0;
  /** What is to fit in, after turning. */
  #box = { x: 0, y: 0, width: 60, height: 40 };

  /** @param {HTMLCanvasElement} canvas @param {() => void} onchange @param {(point: DOMPoint) => void} onclick */
  constructor(canvas, onchange, onclick) {
    this.canvas = canvas;
    this.onchange = onchange;
    this.#listen(onclick);
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      onchange();
    }).observe(canvas);
  }

  /** From the table's (x, -z) to the canvas's CSS pixels. */
  get matrix() {
    const { width, height } = this.size;
    const fit = Math.min((width - 2 * MARGIN) / this.#box.width, (height - 2 * MARGIN) / this.#box.height);
    return new DOMMatrix()
      .translate(width / 2 + this.pan.x, height / 2 + this.pan.y)
      .scale(Math.max(fit, 1e-6) * this.zoom)
      .translate(-this.#box.x, -this.#box.y)
      .rotate(-this.upright);
  }

  /** Make these things fit at zoom 1. @param {TableThing[]} things @param {number} upright */
  frame(things, upright) {
    this.upright = upright;
    const turn = new DOMMatrix().rotate(-upright);
    const [xs, ys] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (const { x, z, width, depth = 1.4 * width, angle = 0 } of things) {
      const placed = turn.translate(x, -z).rotate(angle);
      for (const [right, down] of [
        [-1, -1],
        [-1, 1],
        [1, -1],
        [1, 1],
      ]) {
        const corner = placed.transformPoint({ x: (right * width) / 2, y: (down * depth) / 2 });
        xs.push(corner.x);
        ys.push(corner.y);
      }
    }
    if (!things.length) return;
    const [[left, right], [top, bottom]] = [xs, ys].map((all) => [all.sort((a, b) => a - b)[0], all[all.length - 1]]);
    this.#box = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
    this.canvas.style.setProperty("--aspect", String(this.#box.width / this.#box.height));
  }

  reset() {
    Object.assign(this, { zoom: 1, pan: { x: 0, y: 0 } });
    this.onchange();
  }

  /** @param {number} factor @param {{x: number, y: number}} [around] The pixel that stays put. */
  zoomBy(factor, around) {
    const [x, y] = around ? [around.x - this.size.width / 2, around.y - this.size.height / 2] : [0, 0];
    const zoom = Math.max(FURTHEST, Math.min(this.zoom * factor, NEAREST));
    const growth = zoom / this.zoom;
    Object.assign(this, { zoom, pan: { x: x + (this.pan.x - x) * growth, y: y + (this.pan.y - y) * growth } });
    this.onchange();
  }

  /** Pan to a point of the table if it is out of sight. @param {{x: number, z: number}} point */
  reveal(point) {
    const { x, y } = this.matrix.transformPoint({ x: point.x, y: -point.z });
    const { width, height } = this.size;
    if (Math.min(x, y, width - x, height - y) > MARGIN) return;
    this.pan = { x: this.pan.x + width / 2 - x, y: this.pan.y + height / 2 - y };
  }

  /** @param {(point: DOMPoint) => void} onclick Gets the table's (x, -z). */
  #listen(onclick) {
    const { canvas } = this;
    /** @type {Map<number, {x: number, y: number}>} */
    const pointers = new Map();
    let travelled = 0;
    const pixel = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      travelled = pointers.size ? Infinity : 0;
      pointers.set(event.pointerId, pixel(event));
    };
    canvas.onpointermove = (event) => {
      const [from, to] = [pointers.get(event.pointerId), pixel(event)];
      if (!from) return;
      const other = [...pointers.values()].find((each) => each !== from);
      pointers.set(event.pointerId, to);
      travelled += distance(from, to);
      if (travelled < CLICK) return;
      this.pan = { x: this.pan.x + (to.x - from.x) / pointers.size, y: this.pan.y + (to.y - from.y) / pointers.size };
      if (other)
        this.zoomBy(distance(to, other) / (distance(from, other) || 1), {
          x: (to.x + other.x) / 2,
          y: (to.y + other.y) / 2,
        });
      else this.onchange();
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const wasDown = pointers.delete(event.pointerId);
      if (wasDown && event.type === "pointerup" && travelled < CLICK)
        onclick(this.matrix.inverse().transformPoint(pixel(event)));
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), pixel(event));
    };
  }
}

/** @param {{x: number, y: number}} a @param {{x: number, y: number}} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
