/** The page with the list of decks. After a card map was saved, its address says what came of it. */

import { data, fill, h, main, t } from "shared/base.js";
import { deckList } from "decks/list.js";

const query = new URLSearchParams(location.search);
const count = Number(query.get("judged")) || 0;
const outcome = h(
  "p",
  { class: `note row ${count ? "good" : ""}`, role: "status" },
  h("span", { class: "grow" }, t("decks-stored", { count })),
  count > 0 && h("a", { class: "button primary", href: "/" }, t("page-library")),
);

fill(
  main,
  h("h1", {}, t("decks-title")),
  query.has("saved") && outcome,
  h("section", { class: "panel stack" }, h("p", { class: "muted" }, t("decks-hint")), deckList(data)),
);
document.getElementById(`deck-${query.get("saved")}`)?.classList.add("saved");
