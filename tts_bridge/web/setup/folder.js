/** The part of the set-up page that says which of TTS's folders is used, and lets the host name another. */

import { api, h, t } from "shared/base.js";

/**
 * @typedef {object} SavesFolder
 * @property {string | null} path The Saves folder that is in use.
 * @property {string | null} remembered The one that was named here, even if it is gone.
 * @property {boolean} fixed Whether one was named at the bridge's start, so that this page has no say.
 * @property {string[]} searched Where the bridge looks by itself.
 */

/** True while the bridge writes our files into a folder that was just chosen. */
let choosing = false;

/** @param {string} path An empty one leaves it to the bridge to find the folder. */
async function choose(path) {
  if (choosing) return;
  choosing = true;
  document.body.style.cursor = "progress";
  if (await api("/api/setup/folder", { path })) return location.reload();
  choosing = false;
  document.body.style.cursor = "";
}

/** Reload the page if the bridge has come to use another folder, as when TTS makes one. @param {SavesFolder} shown */
export async function followFolder(shown) {
  const now = await api("/api/setup/folder");
  if (now && now.path !== shown.path && !choosing) location.reload();
}

/** @param {SavesFolder} folder */
export function folderView({ path, remembered, fixed, searched }) {
  if (fixed) return [h("p", {}, path && h("code", {}, path)), h("p", { class: "muted small" }, t("setup-folder-fixed"))];
  const input = h("input", { class: "grow", required: true, value: remembered, "aria-label": t("setup-folder-label") });
  const form = h(
    "form",
    { class: "row", onsubmit: (event) => (event.preventDefault(), choose(input.value)) },
    input,
    h("button", { class: !path && "primary" }, t("setup-folder-use")),
    remembered && h("button", { type: "button", onclick: () => choose("") }, t("setup-folder-forget")),
  );
  const places = h("ul", { class: "searched" }, searched.map((place) => h("li", {}, h("code", {}, place))));
  const naming = [h("p", { class: "muted" }, t("setup-folder-hint")), form, h("p", { class: "muted small" }, t("setup-folder-searched")), places];
  if (!path) return [h("p", { class: "note warn" }, t("setup-folder-none")), ...naming];
  const summary = h("summary", {}, t("setup-folder-other"));
  return [h("p", {}, h("code", {}, path)), h("details", {}, summary, h("div", { class: "stack" }, naming))];
}
