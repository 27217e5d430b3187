/** The page that says why another could not be shown. Its data is the reason. */

import { data, fill, h, main, say, t } from "shared/base.js";

const links = h(
  "p",
  { class: "row" },
  h("a", { class: "button primary", href: "/" }, t("page-library")),
  h("a", { class: "button", href: "/setup" }, t("page-setup")),
);
const reason = h("p", { class: "note bad", role: "alert" }, say(data));
fill(main, h("h1", {}, t("error-title")), h("section", { class: "panel stack" }, reason, links));
