/** Sharing a game: as one file, as a picture of the result, and as a few lines of text. */

import { data, dialog, fill, h, pageWith, say, served, t, toast } from "shared/base.js";
import { resultPicture } from "viewer/result_picture.js";
import { nameOf, player } from "viewer/players.js";
import { lastIndex, showsTable, view } from "viewer/view.js";
import { caveat, startedAt } from "viewer/viewer.js";

/** @param {(seat: string) => string} name */
function chatText(name) {
  const { title, frames, ranking, result, hasRules } = view.replay;
  const last = frames[lastIndex()];
  const count = frames.flatMap(({ violations }) => violations).filter(({ dismissed }) => !dismissed).length;
  return [
    [say(title), startedAt(), caveat()].filter(Boolean).join(" · "),
    ...ranking.map((seat) =>
      `${result?.winners.includes(seat) ? "🏆" : "•"} ${name(seat)} ${last.totals[seat] ?? ""}`.trim(),
    ),
    hasRules && t("viewer-share-summary", { turns: parseInt(last.anchor), count }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {string} type @param {Promise<Blob | string> | string} content */
async function copy(type, content) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
    return true;
  } catch {
    toast(t("viewer-copy-failed"), "bad");
    return false;
  }
}

/** @param {string} label @param {string} type @param {() => Promise<Blob | string> | string} content */
function copyButton(label, type, content) {
  /** @type {HTMLButtonElement} */
  const button = h(
    "button",
    { onclick: async () => (await copy(type, content())) && fill(button, "✓ ", label) },
    label,
  );
  return button;
}

export const copyLinkButton = () =>
  h(
    "button",
    { onclick: async () => (await copy("text/plain", location.href)) && toast(t("viewer-link-copied"), "good") },
    t("viewer-copy-link"),
  );

/** The files that the bridge writes. @param {URLSearchParams} options */
function servedFiles(options) {
  const link = (/** @type {string} */ form, /** @type {string} */ style) =>
    h(
      "a",
      { class: style, href: `/games/${view.replay.id}/${form}?${options}`, download: true },
      t(`viewer-share-${form}`),
    );
  return [
    h("div", { class: "row" }, link("page", "button primary"), link("log", "button")),
    h("p", { class: "muted small" }, t("viewer-share-note")),
  ];
}

/** A page that stands on its own is the file to send, unless the names are to be left out. @param {boolean} names */
function ownFile(names) {
  if (names) return h("p", { class: "muted small" }, t("viewer-share-this"));
  const players = view.replay.players.map((each) => ({ ...each, name: "" }));
  const amendments = view.replay.amendments.filter(({ type }) => type !== "player");
  const href = URL.createObjectURL(pageWith({ ...data, bgStats: null, replay: { ...data.replay, players, amendments } }));
  return [
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href, download: `${view.replay.id}-no-names.html` }, t("viewer-share-copy")),
    ),
    h("p", { class: "note warn small" }, t("viewer-share-has-names")),
  ];
}

export function share() {
  const box = (/** @type {boolean} */ checked) => h("input", { type: "checkbox", checked, onchange: draw });
  const { hasHands, hasRules, hasTable } = view.replay;
  const boxes = { hands: box(true), names: box(true), table: box(hasTable && showsTable()), pictures: box(true) };
  const { hands, names, table, pictures } = boxes;
  const withPictures = h("label", {}, pictures, t("tableview-share-pictures"));
  const body = h("div", { class: "stack share" });

  function draw() {
    const name = names.checked ? nameOf : (/** @type {string} */ seat) => say(player(seat).label);
    const [canvas, text] = [resultPicture(name), chatText(name)];
    const wanted = new URLSearchParams(
      Object.entries(boxes).map(([name, { checked }]) => [name, checked ? "yes" : "no"]),
    );
    const hasPictures = served ? table.checked && pictures.checked : view.table?.faces.some(({ picture }) => picture);
    withPictures.hidden = !served || !table.checked;
    const image = canvas.toDataURL();
    const blob = () => new Promise((done) => canvas.toBlob(done));
    fill(
      body,
      served ? servedFiles(wanted) : ownFile(names.checked),
      hasPictures && h("p", { class: "note small" }, t("tableview-share-credit")),
      h("img", { src: image, alt: t("viewer-share-picture") }),
      h("textarea", { readonly: true, rows: text.split("\n").length, "aria-label": t("viewer-share-text") }, text),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: image, download: `${view.replay.id}.png` }, t("viewer-save-picture")),
        copyButton(t("viewer-copy-picture"), "image/png", blob),
        copyButton(t("viewer-copy-text"), "text/plain", () => text),
      ),
    );
  }

  draw();
  const options = [
    served && hasHands && h("label", {}, hands, t("viewer-share-hands")),
    h("label", {}, names, t("viewer-share-names")),
    served && hasTable && hasRules && h("label", {}, table, t("tableview-share-table")),
    withPictures,
  ];
  dialog(t("viewer-share"), h("div", { class: "row" }, options), body);
}
