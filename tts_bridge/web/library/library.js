/** The library: the games by date, with filters, and a place to drop files. */

/** @import { Text } from "shared/base.js" */
/** @import { Listing } from "library/game_finder.js" */
/** @import { Game } from "library/game_list.js" */
/** @import { TableStatus } from "shared/table_status.js" */
import { api, data, fill, h, main, say, t, toast } from "shared/base.js";
import { waitingNotes } from "decks/waiting.js";
import { fileAdder } from "library/add_files.js";
import { gameFinder } from "library/game_finder.js";
import { ask, watchTables } from "shared/table_status.js";

/** @type {Listing & {unreadable: Text[], clubDamage: Text | null}} */
let library = data;

const connection = h("span", { class: "grow", role: "status" });
const finder = gameFinder(actions);
const notes = h("div", { class: "stack" });

/** @param {Game} game */
function actions({ id, restorable }) {
  const action = restorable ? "restore" : "void";
  /** The second click of a double click would find the opposite button. @param {MouseEvent} event */
  async function toggleVoid(event) {
    if (event.detail > 1) return;
    show(await api(`/games/${id}/${action}`, {}));
    document.getElementById(`void-${id}`)?.focus();
  }
  return [
    h("a", { class: "button quiet", href: `/games/${id}#share` }, t("viewer-share")),
    h("button", { class: "quiet", id: `void-${id}`, onclick: toggleVoid }, t(`library-${action}`)),
  ];
}

const firstSteps = () =>
  h(
    "section",
    { class: "panel stack first-steps" },
    h("h2", {}, t("library-empty")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, t("library-step-setup"), " ", h("a", { href: "/setup" }, t("library-open-setup"))),
      ["load", "play", "return"].map((step) => h("li", {}, t(`library-step-${step}`))),
    ),
    h("p", { class: "muted" }, t("library-demo"), " ", h("code", {}, "tts-bridge demo")),
  );

/** @param {typeof library | null} latest */
function show(latest) {
  library = latest ?? library;
  const { games, unreadable, clubDamage } = library;
  finder.element.hidden = !games.length;
  finder.show(library);
  fill(
    notes,
    !games.length && firstSteps(),
    clubDamage && h("p", { class: "note bad" }, say(clubDamage)),
    unreadable.length > 0 &&
      h(
        "details",
        { class: "note warn" },
        h("summary", {}, t("library-unreadable", { count: unreadable.length })),
        unreadable.map((why) => h("p", {}, say(why))),
      ),
    h("p", { class: "muted small drop" }, t("library-drop")),
  );
}

/** What the tables were doing at the last look. @type {string | undefined} */
let known;

/** @param {TableStatus[] | null} tables */
async function showTables(tables) {
  const connected = tables?.filter((table) => table.connected) ?? [];
  const now = JSON.stringify(tables?.map(({ id, connected, status }) => [id, connected, status]).sort() ?? null);
  if (now === known) return;
  const text = tables ? t("library-connected", { count: connected.length }) : t("viewer-live-no-bridge");
  const badge = h(
    "span",
    { class: `badge ${connected.length ? "good" : tables ? "" : "bad"}` },
    connected.length ? "● " : "○ ",
    text,
  );
  fill(
    connection,
    badge,
    " ",
    connected.some(({ status }) => status === "running") && h("a", { href: "/live" }, t("library-watch")),
  );
  if (known) show(await ask("/games"));
  known = now;
}

const adder = fileAdder(async () => show(await api("/games")));
const heading = h("header", { class: "row" }, h("h1", {}, t("library-title")), connection, h("a", { class: "button", href: "/enter" }, t("library-enter")), adder.button);
fill(main, heading, adder.reports, waitingNotes(), finder.element, notes);
show(library);
watchTables(2, showTables);
addEventListener("focus", async () => {
  const latest = await ask("/games");
  if (JSON.stringify(latest) !== JSON.stringify(library)) show(latest);
});
if (location.hash === "#missing") toast(t("library-missing"), "bad");
