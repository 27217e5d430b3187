/** A button that opens a short list of things that are rarely needed. */

/** @import { Children } from "shared/base.js" */
import { h, t } from "shared/base.js";

/** @param {Children[]} items Buttons and links. What is false or null is left out. */
export function moreMenu(...items) {
  const menu = h(
    "details",
    { class: "menu" },
    h("summary", { class: "button" }, t("page-more")),
    h("div", {}, ...items),
  );
  addEventListener("click", ({ target }) => {
    if (!menu.firstChild?.contains(/** @type {Node} */ (target))) menu.open = false;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
  return menu;
}
