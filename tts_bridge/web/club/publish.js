/** The form that writes the club's site, and how far that is. */

import { api, fill, h, recall, remember, say, t } from "shared/base.js";

const PATH = "/api/club/site";

/** The choices are remembered, so that a site without names does not get them by an oversight. @param {string} usualFolder */
export function publishForm(usualFolder) {
  const folder = h("input", { class: "grow", required: true, value: recall("site-folder") ?? usualFolder, "aria-label": t("site-folder") });
  const [names, hands] = ["names", "hands"].map((name) => h("input", { type: "checkbox", checked: recall(`site-${name}`) !== "false" }));
  const button = h("button", { class: "primary" }, t("site-write"));
  const status = h("div", { class: "stack", role: "status" });
  const refuse = (/** @type {string} */ why) => fill(status, h("p", { class: "note bad" }, why));

  async function follow() {
    const bar = h("progress", { "aria-label": t("site-writing") });
    let answer;
    while ((answer = await api(PATH, undefined, refuse))?.share !== undefined) {
      button.disabled = true;
      fill(status, t("site-writing"), Object.assign(bar, { value: answer.share }));
      await new Promise((resume) => setTimeout(resume, 300));
    }
    if (answer?.written) {
      const leftOut = answer.leftOut.map((/** @type {Record<string, string>} */ why) => h("p", { class: "note warn" }, say(why)));
      fill(status, h("p", { class: "note good" }, say(answer.written)), leftOut);
    }
    button.disabled = false;
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    fill(status);
    const asked = { folder: folder.value, names: names.checked, hands: hands.checked };
    for (const [name, value] of Object.entries(asked)) remember(`site-${name}`, String(value));
    if (await api(PATH, asked, refuse)) await follow();
    button.disabled = false;
  }

  follow();
  return h(
    "form",
    { class: "stack", autocomplete: "off", onsubmit },
    h("div", { class: "row choice" }, h("label", {}, names, t("site-names")), h("label", {}, hands, t("site-hands"))),
    h("div", { class: "row" }, folder, button),
    status,
  );
}
