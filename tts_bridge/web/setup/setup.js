/** The set-up page: the checks, and the host's mods and saves, each one click from a copy with our object. */

import { api, data, fill, h, icon, lang, main, say, t } from "shared/base.js";
import { deckList } from "decks/list.js";
import { folderView, followFolder } from "setup/folder.js";

/** @typedef {import("shared/base.js").Text} Text */
/** @typedef {{name: string, tone: "good" | "warn" | "bad", finding: Text, advice: Text | null}} Check */
/** @typedef {{id: string, name: string, kind: string, file: string, changed: number, game: string | null, pictured: boolean}} Save */

/** @type {{games: Record<string, Text>, saves: Save[], folder: string, files: Check[], savesFolder: import("setup/folder.js").SavesFolder, objectLanguage: string | null}} */
const { games, saves, folder, files, savesFolder, objectLanguage } = data;
const SHOWN = 8;
const REPAIRABLE = ["no-object", "other-object", "other-port"];
const MARKS = { good: "M5 13l4.5 4.5L19 7", warn: "M12 5v9M12 19v.1", bad: "M6 6l12 12M18 6 6 18" };

const checks = h("ul", { class: "checks", "aria-live": "polite" });
let shownChecks = "";
const decks = h("div", { class: "stack" });
let shownDecks = "";

/** @param {Check} check */
function checkView({ name, tone, finding, advice }) {
  const repair = async () => (await api("/api/setup/files", {})) && location.reload();
  const outcome = name === "old-script" && h("p", { role: "status" });
  async function renew() {
    const made = await api("/api/setup/renew", {});
    if (made && outcome) fill(outcome, t("setup-copied", { name: made.name, folder })).className = "note good";
  }
  return h(
    "li",
    { class: tone },
    h("span", { class: "badge", role: "img", "aria-label": t(`setup-tone-${tone}`) }, icon(MARKS[tone])),
    h("div", { class: "grow" }, h("p", {}, say(finding)), advice && h("p", { class: "muted small" }, say(advice)), outcome),
    name === "nameless" && h("a", { class: "button primary", href: "/teach" }, t("setup-teach")),
    name === "old-script" && h("button", { class: "primary", onclick: renew }, t("setup-renew")),
    REPAIRABLE.includes(name) && h("button", { class: "primary", onclick: repair }, t("setup-repair")),
  );
}

async function showDecks() {
  const answer = await api("/api/decks");
  if (answer && JSON.stringify(answer) !== shownDecks) fill(decks, deckList(answer.decks));
  shownDecks = JSON.stringify(answer);
}

/** Keeps the page up to date. Stops at the first failure, which `api` has told. */
async function watchBridge() {
  /** @type {{checks: Check[]} | null} */
  const answer = await api("/api/setup/checks");
  if (!answer) return fill(checks, h("li", { class: "note bad" }, t("page-no-bridge")));
  if (JSON.stringify(answer) !== shownChecks) fill(checks, [...files, ...answer.checks].map(checkView));
  shownChecks = JSON.stringify(answer);
  await showDecks();
  await followFolder(savesFolder);
  setTimeout(watchBridge, 2000);
}

/** @param {Save} save */
function saveView({ id, name, kind, file, changed, game, pictured }) {
  const choices = Object.entries(games).map(([value, text]) => h("option", { value, selected: value === (game ?? "any") }, say(text)));
  const chosen = h("select", { "aria-label": t("setup-game") }, choices);
  const button = h("button", { class: game && "primary", onclick: copy }, t("setup-add"));
  const outcome = h("div", { class: "outcome", role: "status" });

  async function copy() {
    const request = { save: id, game: chosen.value };
    button.disabled = true;
    const made = await api("/api/setup/copy", request);
    button.disabled = false;
    if (!made) return;
    showDecks();
    const teach = h("a", { class: "button primary", href: `/teach?${new URLSearchParams(request)}` }, t("setup-teach"));
    fill(
      outcome,
      h("p", { class: "note good" }, t("setup-copied", { name: made.name, folder })),
      made.nameless && h("p", { class: "note warn row" }, h("span", { class: "grow" }, t("setup-nameless")), teach),
    );
  }

  const picture = { src: `/api/setup/thumbnail?${new URLSearchParams({ save: id })}`, alt: "", loading: "lazy" };
  const date = new Date(1000 * changed).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    { class: "row" },
    pictured ? h("img", { class: "thumbnail", ...picture }) : h("span", { class: "thumbnail" }),
    h("div", { class: "grow" }, h("h3", {}, name), h("p", { class: "muted small" }, `${t(`setup-kind-${kind}`)} · ${date} · ${file}`)),
    h("div", { class: "row" }, chosen, button),
    outcome,
  );
}

function saveList() {
  if (!saves.length) return [h("p", { class: "note" }, t("setup-no-saves"))];
  const rows = saves.map(saveView);
  const searchable = saves.map(({ name, file }) => `${name} ${file}`.toLowerCase());
  const list = h("ul", { class: "saves" });
  const search = h("input", { type: "search", placeholder: t("setup-search"), "aria-label": t("setup-search") });
  const more = h("button", { class: "quiet", onclick: () => show(Infinity) });

  /** @param {number} most */
  function show(most) {
    const found = rows.filter((_, index) => searchable[index].includes(search.value.trim().toLowerCase()));
    fill(list, found.length ? found.slice(0, most) : h("li", { class: "muted" }, t("setup-no-match")));
    fill(more, t("setup-more", { count: found.length })).hidden = found.length <= most;
  }

  search.oninput = () => show(SHOWN);
  show(SHOWN);
  return [search, list, more];
}

/** @param {string} title @param {(Node | Node[])[]} content */
const section = (title, ...content) => h("section", { class: "panel stack" }, h("h2", {}, t(title)), ...content);
const steps = ["load", "sit", "play", "replay"].map((step) => h("li", {}, t(`setup-step-${step}`, { folder })));
const folderSection = section("setup-folder", folderView(savesFolder));

fill(
  main,
  h("h1", {}, t("setup-title")),
  !savesFolder.path && folderSection,
  h(
    "div",
    { class: "columns" },
    section("setup-steps", h("ol", { class: "steps" }, steps), h("p", { class: "muted small" }, t("setup-pictures"))),
    section("setup-checks", checks),
  ),
  section("setup-own", h("p", { class: "muted" }, t("setup-own-hint")), saveList()),
  section("decks-title", h("p", { class: "muted" }, t("decks-hint")), decks),
  savesFolder.path && folderSection,
);
watchBridge();
// Our object and the ready tables follow the page's language.
if (objectLanguage && objectLanguage !== lang) api("/api/setup/files", {});
