/** The move list. */

/** @import { Frame } from "viewer/types.js" */
import { h, t } from "shared/base.js";
import { mark, marksOf } from "viewer/marks.js";
import { mover } from "viewer/players.js";
import { moveText, startName } from "viewer/commentary.js";
import { drawn, go, view, watch } from "viewer/view.js";

const [WHOLE_LIST, GROUP] = [300, 25];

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

/** In groups, so that the browser lays out only those in sight. A long game has thousands of moves. */
function groups() {
  const entries = view.replay.frames.map(entry);
  const isLong = entries.length > WHOLE_LIST;
  const size = isLong ? GROUP : WHOLE_LIST;
  return Array.from({ length: Math.ceil(entries.length / size) }, (_, group) =>
    h("ol", { class: isLong && "group" }, entries.slice(group * size, (group + 1) * size)),
  );
}

export function moves() {
  const list = h("div", { class: "moves", role: "group", "aria-label": t("viewer-moves") });
  drawn(list, groups, ["replay", "hands", "reviewing"]);
  /** @type {HTMLElement | null} */
  let current = null;
  const point = () => {
    Object.assign(current ?? {}, { ariaCurrent: null, tabIndex: -1 });
    current = list.querySelector(`#move-${view.at}`);
    if (!current) return;
    Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    const { top, height } = current.getBoundingClientRect();
    const down = top - list.getBoundingClientRect().top;
    if (down < height || down > list.clientHeight - 2 * height)
      list.scrollTop += down - (list.clientHeight - height) / 2;
  };
  watch(point, ["replay", "hands", "reviewing", "at"]);
  new ResizeObserver(point).observe(list);
  return list;
}
