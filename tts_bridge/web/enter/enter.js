/** The form for a game that was played without the object. */

/** @import { Text } from "shared/base.js" */
import { api, data, fill, h, main, say, t } from "shared/base.js";

/** @type {{games: Text[], titles: string[], people: string[], most: number}} */
const { games, titles, people, most } = data;

const today = new Date().toLocaleDateString("sv"); // Swedish writes a date as the input wants it.
const game = h("input", { list: "games", required: true, maxlength: 100, autocomplete: "off" });
const day = h("input", { type: "date", value: today, max: today, required: true });
const rows = h("tbody");
const more = h("button", { type: "button", onclick: () => addPlayer().focus() }, t("enter-add-player"));
const save = h("button", { class: "primary" }, t("enter-save"));
const refusal = h("p", { class: "note bad", role: "alert", hidden: true });

/** @type {{name: HTMLInputElement, score: HTMLInputElement, won: HTMLInputElement}[]} */
const players = [];

function addPlayer() {
  const label = (/** @type {string} */ key) => ({ "aria-label": `${t(key)} ${players.length + 1}` });
  const name = h("input", { list: "people", maxlength: 100, autocomplete: "off", ...label("enter-player") });
  const score = h("input", { type: "number", step: 1, ...label("enter-score") });
  const won = h("input", { type: "checkbox", ...label("enter-won") });
  players.push({ name, score, won });
  rows.append(h("tr", {}, [name, score, won].map((input) => h("td", {}, input))));
  more.disabled = players.length >= most;
  return name;
}

/** @param {Event} event */
async function submit(event) {
  event.preventDefault();
  const typed = players
    .filter(({ name, score, won }) => name.value.trim() || score.value || won.checked)
    .map(({ name, score, won }) => ({ name: name.value, score: score.value ? Number(score.value) : null, won: won.checked }));
  save.disabled = true;
  const stored = await api("/api/enter", { game: game.value, day: day.value, players: typed }, (why) => {
    fill(refusal, why).hidden = false;
  });
  if (stored) location.replace("/");
  else save.disabled = false;
}

/** @param {string} id @param {string[]} values */
const suggestions = (id, values) => h("datalist", { id }, values.map((value) => h("option", { value })));

for (let count = 0; count < 4; count += 1) addPlayer();
const headings = ["enter-player", "enter-score", "enter-won"].map((key) => h("th", {}, t(key)));
fill(
  main,
  h("h1", {}, t("enter-title")),
  h(
    "form",
    { class: "panel stack entry", onsubmit: submit },
    h("p", { class: "muted" }, t("enter-intro")),
    h("div", { class: "row" }, h("label", { class: "grow" }, t("enter-game"), game), h("label", {}, t("enter-day"), day)),
    h("table", {}, h("thead", {}, h("tr", {}, headings)), rows),
    h("p", { class: "muted small" }, t("enter-result-hint")),
    refusal,
    h("div", { class: "row" }, more, h("span", { class: "grow" }), h("a", { class: "button quiet", href: "/" }, t("enter-cancel")), save),
  ),
  suggestions("games", [...games.map(say), ...titles]),
  suggestions("people", people),
);
