/** The move list. */

/** @import { Frame } from "viewer/types.js" */
import { h, t } from "shared/base.js";
import { mark, marksOf } from "viewer/marks.js";
import { mover } from "viewer/players.js";
import { moveText, startName } from "viewer/commentary.js";
import { drawn, go, view, watch } from "viewer/view.js";

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @param {Frame} frame @param {number} index */
function entry(frame, index) {
  const { move } = frame;
  return h(
    "li",
    {},
    h(
      "button",
      { id: `move-${index}`, tabindex: -1, onclick: () => go(index), title: move && clock(move.time) },
      h("small", {}, move?.turn),
      move ? [mover(move), h("span", { class: "grow" }, moveText(move))] : h("span", { class: "grow" }, startName()),
      marksOf(frame).map(mark),
    ),
  );
}

export function moves() {
  const list = h("ol", { class: "moves", "aria-label": t("viewer-moves") });
  drawn(list, () => view.replay.frames.map(entry), ["replay", "hands", "reviewing"]);
  const point = () => {
    const current = /** @type {HTMLElement} */ (list.children[view.at].firstChild);
    Object.assign(list.querySelector("[aria-current]") ?? {}, { ariaCurrent: null, tabIndex: -1 });
    Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    const [top, room] = [current.offsetTop - list.scrollTop, current.offsetHeight];
    if (top < room || top > list.clientHeight - 2 * room)
      list.scrollTop = current.offsetTop - (list.clientHeight - room) / 2;
  };
  watch(point);
  new ResizeObserver(point).observe(list);
  return list;
}
