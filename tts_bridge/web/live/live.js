/** The page of the running game. It keeps up with the table, unless its reader has stepped back. */

/** @import { TableStatus } from "shared/table_status.js" */
import { fill, h, iconButton, main, say, t } from "shared/base.js";
import { ask, watchTables } from "shared/table_status.js";
import { go, lastIndex, load, view, watch } from "viewer/view.js";
import { showViewer } from "viewer/viewer.js";

const FULLSCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

const options = new URLSearchParams(location.search);
const trouble = h("span", { class: "badge bad", role: "status", hidden: true });
const picker = h("select", { "aria-label": t("viewer-live-table"), hidden: true });
const waiting = h("section", { class: "panel stack waiting" });
/** The table and the stamp of the game on the board. */
let shown = { id: "", stamp: "" };

function actions() {
  const button = h("button", { onclick: () => go(lastIndex()) });
  watch(() => {
    const following = view.at === lastIndex();
    fill(button, t(following ? "viewer-live-now" : "viewer-live-return")).className = following
      ? "quiet on-air"
      : "primary";
  });
  const fullscreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    trouble,
    picker,
    button,
    document.fullscreenEnabled && iconButton(FULLSCREEN, t("viewer-live-fullscreen"), fullscreen),
  ];
}

/** The one that the reader chose, or else the one on the board for as long as it is connected. @param {TableStatus[]} tables */
function choose(tables) {
  const playing = tables.filter(({ stamp }) => stamp).sort((a, b) => a.id.localeCompare(b.id));
  const connected = playing.filter((table) => table.connected);
  /** @type {(among: TableStatus[], id: string | null) => TableStatus | undefined} */
  const find = (among, id) => among.find((table) => table.id === id);
  const table =
    find(playing, options.get("table")) ??
    find(connected, shown.id) ??
    connected[0] ??
    find(playing, shown.id) ??
    playing[0];
  if (playing.map(({ id }) => id).join() !== [...picker.options].map(({ value }) => value).join()) {
    fill(
      picker,
      playing.map(({ id, title }) => h("option", { value: id }, title && say(title), ` (${id})`)),
    );
  }
  Object.assign(picker, { hidden: playing.length < 2, value: table?.id });
  return table;
}

/** @param {TableStatus[] | null} tables */
function wait(tables) {
  const table = tables?.find(({ connected }) => connected);
  const why = table?.problem
    ? say(table.problem)
    : t(`viewer-live-${!tables ? "no-bridge" : table ? "connected" : "no-table"}`);
  fill(
    waiting,
    h("h1", {}, t("viewer-live-waiting")),
    h("p", {}, why),
    h("p", { class: "muted" }, t("viewer-live-safe")),
  );
}

/** @param {TableStatus[] | null} tables */
async function keepUp(tables) {
  const table = tables && choose(tables);
  const fault = !tables ? "no-bridge" : table && !table.connected && "silent";
  Object.assign(trouble, { hidden: !fault, textContent: fault ? t(`viewer-live-${fault}`) : "" });
  wait(tables);
  if (tables) document.body.classList.toggle("idle", !table);
  if (!table?.stamp || (table.id === shown.id && table.stamp === shown.stamp)) return;
  const replay = await ask(`/live/game?${new URLSearchParams({ table: table.id })}`);
  if (!replay) return;
  load(replay, replay.id === view.replay.id && view.at < lastIndex() ? view.at : Infinity);
  if (!shown.id) showViewer(actions());
  shown = { id: table.id, stamp: table.stamp };
}

picker.onchange = () => {
  options.set("table", picker.value);
  history.replaceState(null, "", `?${options}`);
};
document.body.classList.add("idle", options.has("plain") ? "plain" : "framed");
main.before(waiting);
watchTables(0.5, keepUp);
