/** Getting around a game: buttons, a slider, autoplay, keys, and the link to a turn. */

/** @import { Shortcut } from "shared/shortcuts.js" */
import { dialog, h, icon, iconButton, t } from "shared/base.js";
import { listenForKeys } from "shared/shortcuts.js";
import { MARKS, isBookmarked, mark, markName } from "viewer/marks.js";
import { nameOf } from "viewer/players.js";
import { drawn, frame, go, lastIndex, next, showHands, view, watch } from "viewer/view.js";

const SPEEDS = [0.5, 1, 2, 4];
const SECONDS_A_MOVE = 1.6;
const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M7 4.5v15l12-7.5Z",
  pause: "M8 5v14M16 5v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

/** @type {Map<string, Shortcut>} */
export const shortcuts = new Map([
  ["ArrowLeft", ["←", "viewer-back", () => go(view.at - 1)]],
  ["ArrowRight", ["→", "viewer-forward", () => go(view.at + 1)]],
  ["Home", ["Home", "viewer-first", () => go(0)]],
  ["End", ["End", "viewer-last", () => go(lastIndex())]],
  [" ", ["Space", "viewer-autoplay", () => toggleAutoplay()]],
  ["n", ["N", "viewer-next-flag", () => goToFlag()]],
  ["h", ["H", "viewer-next-hands", () => showHands(handChoices()[handChoices().indexOf(view.hands) + 1] ?? "all")]],
  ["?", ["?", "viewer-help", () => help()]],
]);

const nextFlag = () => next((each) => each.violations.length || isBookmarked(each));
const handChoices = () => (view.replay.hasHands ? ["all", ...view.replay.players.map(({ seat }) => seat), "none"] : []);

function goToFlag() {
  if (nextFlag() >= 0) go(nextFlag());
  document.querySelector(".violation")?.scrollIntoView({ block: "nearest" });
}

export function help() {
  const keys = [...shortcuts.values()].map(([sign, text]) => h("li", {}, h("kbd", {}, sign), t(text)));
  const marks = MARKS.map((kind) => h("li", {}, mark(kind), markName(kind)));
  dialog(
    t("viewer-help"),
    h("div", { class: "help" }, h("ul", {}, keys), h("ul", {}, marks)),
    h("p", { class: "muted" }, t("viewer-help-link")),
  );
}

const speed = h(
  "select",
  { "aria-label": t("viewer-speed") },
  SPEEDS.map((value) => h("option", { value, selected: value === 1 }, `${value}×`)),
);
const playButton = iconButton(ICONS.play, t("viewer-autoplay"), toggleAutoplay);
/** While it plays: its timer, and the frame that it went to. @type {{timer: number, at: number} | null} */
let autoplay = null;

function toggleAutoplay() {
  playTo(autoplay ? null : view.at < lastIndex() ? view.at + 1 : 0);
}

/** Go to a frame and play on from there; null stops. @param {number | null} at */
function playTo(at) {
  clearTimeout(autoplay?.timer);
  const wait = (1000 * SECONDS_A_MOVE) / Number(speed.value);
  autoplay = at !== null && at < lastIndex() ? { at, timer: setTimeout(playTo, wait, at + 1) } : null;
  playButton.ariaPressed = String(Boolean(autoplay));
  playButton.replaceChildren(icon(autoplay ? ICONS.pause : ICONS.play));
  if (at !== null) go(at);
}

function slider() {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("viewer-moves"),
    oninput: () => go(input.valueAsNumber),
  });
  watch(() => {
    const ariaValueText = view.at ? t("viewer-turn", { turn: frame().anchor }) : t("viewer-deal");
    Object.assign(input, { max: lastIndex(), value: view.at, ariaValueText });
  });
  return input;
}

export function controls() {
  listenForKeys(shortcuts);
  watch(() => autoplay && (autoplay.at !== view.at || view.guessing) && playTo(null));
  playButton.ariaPressed = "false";
  /** @type {(key: string, path: string) => HTMLButtonElement} */
  const button = (key, path) => {
    const [, text, run] = /** @type {Shortcut} */ (shortcuts.get(key));
    return iconButton(path, t(text), run);
  };
  const flag = button("n", ICONS.flag);
  watch(() => (flag.disabled = nextFlag() < 0), ["replay"]);
  const steps = [
    button("Home", ICONS.first),
    button("ArrowLeft", ICONS.back),
    playButton,
    button("ArrowRight", ICONS.forward),
    button("End", ICONS.last),
  ];
  return h("div", { class: "controls" }, h("div", {}, steps, flag, speed), slider());
}

export function handPicker() {
  const name = (/** @type {string} */ choice) =>
    ["all", "none"].includes(choice) ? t(`viewer-hands-${choice}`) : nameOf(choice);
  /** @type {HTMLSelectElement} */
  const select = h("select", { id: "hands", onchange: () => showHands(select.value) });
  drawn(select, () => handChoices().map((value) => h("option", { value }, name(value))), ["replay"]);
  watch(() => (select.value = view.hands));
  return view.replay.hasHands && h("label", { class: "hands" }, t("viewer-hands"), select);
}

/** Open the turn that the address names, and from then on keep the address up to date. */
export function followLinks() {
  function read() {
    const link = new URLSearchParams(location.hash.slice(1));
    const turn = link.get("turn") ?? "0";
    const at = view.replay.frames.findIndex(({ anchor }) => anchor === turn);
    const hands = handChoices().find((choice) => choice === link.get("hands")) ?? "all";
    const reviewing = link.has("review") && Boolean(view.replay.review);
    Object.assign(view, { hands, reviewing, wantsTable: link.has("table") && view.replay.hasTable });
    go(at < 0 && Number(turn) > 0 ? lastIndex() : at);
  }
  read();
  addEventListener("hashchange", read);
  watch(() => {
    const parts = [
      `turn=${frame().anchor}`,
      view.hands !== "all" && `hands=${view.hands}`,
      view.reviewing && "review",
      view.wantsTable && "table",
    ];
    try {
      history.replaceState(null, "", `#${parts.filter(Boolean).join("&")}`);
    } catch {
      // A mail program's preview forbids it, and Safari does while a key is held down.
    }
  }, ["at", "hands", "reviewing", "wantsTable"]);
}
