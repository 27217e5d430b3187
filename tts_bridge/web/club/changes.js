/** Asking the bridge for a change to the club, and the list of changes to its players. */

/** @import { Children, Text } from "shared/base.js" */
import { api, fill, h, lang, say, t } from "shared/base.js";

/** @typedef {{made: string, text: Text, blocked: boolean}} Change */

/** @param {string} moment */
export const dayOf = (moment) => new Date(moment).toLocaleDateString(lang, { dateStyle: "medium" });

/**
 * A form that sends its fields once, and then loads the page anew or shows why the bridge refused.
 * @param {string} path Below /api/club/.
 * @param {object} fixed What is sent beside the fields.
 * @param {Children[]} children
 */
export function changeForm(path, fixed, ...children) {
  const refusal = h("p", { class: "note bad", role: "alert", hidden: true });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const body = { ...fixed, ...Object.fromEntries(new FormData(form)) };
    if (await api(`/api/club/${path}`, body, (why) => (fill(refusal, why).hidden = false))) location.reload();
    else busy = false;
  }
  // After the reload, the second click of a double click would find the next row's button.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.target instanceof HTMLButtonElement && event.preventDefault();
  const form = h("form", { class: "row change", autocomplete: "off", onsubmit, onclick }, ...children, refusal);
  return form;
}

/** @param {Change[]} changes */
export const changeList = (changes) =>
  h(
    "div",
    { class: "rows" },
    changes.map(({ made, text, blocked }) =>
      changeForm(
        "players/undo",
        { made },
        h("span", { class: "grow" }, say(text), " ", blocked && h("span", { class: "badge warn" }, t("club-blocked"))),
        h("span", { class: "muted small" }, dayOf(made)),
        h("button", {}, t("club-undo")),
      ),
    ),
  );
