/** Adding files to the library, by a button or by dropping them, and the list of what came of each. */

import { api, fill, h, t } from "shared/base.js";

/** @typedef {{name: string, outcome: string, message: string, games: string[]}} Report */

/** @type {Record<string, string>} */
const TONES = { added: "good", completed: "good", waiting: "warn", refused: "bad" };

/** @param {File} file @returns {Promise<Report>} */
async function send(file) {
  const { name } = file;
  let why = "";
  const answer = await api(`/games?${new URLSearchParams({ name })}`, file, (refusal) => (why = refusal));
  if (!answer) return { name, outcome: "refused", message: why.replace(`${name}: `, ""), games: [] };
  return { name, outcome: answer.outcome, message: answer.message, games: answer.added };
}

/** @param {Report} report */
const reportRow = ({ name, outcome, message, games }) =>
  h(
    "li",
    {},
    h("span", { class: `badge ${TONES[outcome] ?? ""}` }, t(`library-file-${outcome}`)),
    h(
      "p",
      {},
      h("b", {}, h("bdi", {}, name)),
      " ",
      message,
      " ",
      outcome === "waiting" && h("a", { href: "/decks" }, t("library-file-teach")),
      games.length === 1 && h("a", { href: `/games/${games[0]}` }, t("library-file-open")),
    ),
  );

/**
 * The reports stay until the reader closes them. They scroll, so that many do not push the games away.
 * @param {() => unknown} afterwards Called when the library may have changed.
 */
export function fileAdder(afterwards) {
  const rows = h("ul", { "aria-live": "polite", tabindex: 0 });
  const progress = h("h2", { class: "grow" });
  const close = h("button", { class: "quiet", onclick: clear }, t("page-close"));
  const reports = h("section", { class: "panel file-reports", hidden: true }, h("header", { class: "row" }, progress, close), rows);
  let waiting = 0;

  function clear() {
    reports.hidden = true;
    fill(rows);
  }

  /** @param {File[]} files */
  async function add(files) {
    waiting += files.length;
    for (const file of files) {
      reports.hidden = false;
      fill(progress, t("library-files-reading", { count: waiting }));
      rows.append(reportRow(await send(file)));
      waiting -= 1;
    }
    const refused = rows.querySelectorAll(".bad").length;
    if (!waiting) fill(progress, t("library-files-done", { count: rows.children.length, refused }));
    afterwards();
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") add([...(event.dataTransfer?.files ?? [])]);
  }

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, onDrag);
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => add([...(input.files ?? [])]).then(() => (input.value = ""));
  return { reports, button: [input, h("button", { onclick: () => input.click() }, t("library-add"))] };
}
