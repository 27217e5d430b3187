/** Sharing a game: as one file, as a picture of the result, and as a few lines of text. */

import { dialog, fill, h, say, served, t, toast } from "shared/base.js";
import { resultPicture } from "viewer/result_picture.js";
import { nameOf, player } from "viewer/players.js";
import { lastIndex, view } from "viewer/view.js";
import { startedAt } from "viewer/viewer.js";

/** @param {(seat: string) => string} name */
function chatText(name) {
  const { title, frames, result, status, ranking } = view.replay;
  const last = frames[lastIndex()];
  const count = frames.flatMap(({ violations }) => violations).filter(({ dismissed }) => !dismissed).length;
  return [
    [say(title), startedAt(), !result && t(`viewer-status-${status}`)].filter(Boolean).join(" · "),
    ...ranking.map((seat) => `${result?.winners.includes(seat) ? "🏆" : "•"} ${name(seat)} ${last.totals[seat]}`),
    t("viewer-share-summary", { turns: parseInt(last.anchor), count }),
  ].join("\n");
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

/** Only the bridge can write a file. A page that stands on its own is that file already. @param {URLSearchParams} options */
function files(options) {
  const link = (/** @type {string} */ form, /** @type {string} */ style) =>
    h(
      "a",
      { class: style, href: `/games/${view.replay.id}/${form}?${options}`, download: true },
      t(`viewer-share-${form}`),
    );
  return [
    h("div", { class: "row" }, served && [link("page", "button primary"), link("log", "button")]),
    h("p", { class: "muted small" }, t(served ? "viewer-share-note" : "viewer-share-this")),
  ];
}

export function share() {
  const [hands, names] = [true, true].map((checked) => h("input", { type: "checkbox", checked, onchange: draw }));
  const body = h("div", { class: "stack share" });

  function draw() {
    const name = names.checked ? nameOf : (/** @type {string} */ seat) => say(player(seat).label);
    const [canvas, text] = [resultPicture(name), chatText(name)];
    const image = canvas.toDataURL();
    const blob = () => new Promise((done) => canvas.toBlob(done));
    fill(
      body,
      files(new URLSearchParams({ hands: hands.checked ? "yes" : "no", names: names.checked ? "yes" : "no" })),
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
    served && view.replay.hasHands && h("label", {}, hands, t("viewer-share-hands")),
    h("label", {}, names, t("viewer-share-names")),
  ];
  dialog(t("viewer-share"), h("div", { class: "row" }, options), body);
}
