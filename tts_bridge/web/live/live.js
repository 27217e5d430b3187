/** The page of the running game. It keeps up with the table, unless its reader has stepped back. */

/** @import { TableStatus } from "shared/table_status.js" */
import { fill, h, iconButton, main, say, t } from "shared/base.js";
import { chooseTable } from "live/choice.js";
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
    button.hidden = following && view.replay.status !== "running";
    button.className = following ? "quiet on-air" : "primary";
    fill(button, t(following ? "viewer-live-now" : "viewer-live-return"));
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

/** Such as "GAME: Ann, Ben (Running)". @param {TableStatus} table */
function describe({ title, players, status, connected }) {
  const state = connected ? t(`viewer-status-${status}`) : t("viewer-live-disconnected");
  return `${title ? say(title) : ""}: ${players.join(", ")} (${state})`;
}

/** Choose the table to show, and offer the others. @param {TableStatus[]} tables */
function choose(tables) {
  const withGames = tables.filter(({ stamp }) => stamp);
  const picked = options.get("table");
  const table = chooseTable(withGames, picked ?? shown.id, picked !== null);
  if (table && picked !== null && table.id !== picked) pick(null);
  const choices = withGames
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map((each) => h("option", { value: each.id }, describe(each)));
  if (choices.map(({ outerHTML }) => outerHTML).join("") !== picker.innerHTML) fill(picker, choices);
  Object.assign(picker, { hidden: choices.length < 2, value: table?.id });
  return table;
}

/** @param {string | null} id With null, the page chooses again. */
function pick(id) {
  if (id === null) options.delete("table");
  else options.set("table", id);
  history.replaceState(null, "", `?${options}`);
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
  const fault = !tables ? "no-bridge" : !table?.connected && "silent";
  Object.assign(trouble, { hidden: !fault, textContent: fault ? t(`viewer-live-${fault}`) : "" });
  wait(tables);
  if (!table?.stamp || (table.id === shown.id && table.stamp === shown.stamp)) return;
  const replay = await ask(`/live/game?${new URLSearchParams({ table: table.id })}`);
  if (!replay) return;
  load(replay, replay.id === view.replay.id && view.at < lastIndex() ? view.at : Infinity);
  if (!shown.id) showViewer(actions(), []);
  document.body.classList.remove("idle");
  shown = { id: table.id, stamp: table.stamp };
}

picker.onchange = () => pick(picker.value);
document.body.classList.add("idle", options.has("plain") ? "plain" : "framed");
main.before(waiting);
watchTables(0.5, keepUp);
