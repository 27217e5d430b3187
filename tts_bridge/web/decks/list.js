/** The list of decks with nameless cards, and loading a card map. */

import { api, h, lang, say, t, toast } from "shared/base.js";

/** @import { Text } from "shared/base.js" */

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {Text} title Its game's.
 * @property {string | null} mod The name of the mod that it is from.
 * @property {"waiting" | "untaught" | "taught" | "unused"} state
 * @property {number} tables How many recorded tables show it.
 * @property {number | null} seen When it was last seen, in seconds since 1970.
 * @property {string[]} pictures
 */

const TONES = { waiting: "warn", untaught: "warn", taught: "good", unused: "" };

/** A button that opens the file dialog. @param {string} label @param {string} accept @param {(file: File) => unknown} use */
export function filePicker(label, accept, use) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) use(input.files[0]);
    input.value = "";
  };
  return [h("button", { onclick: () => input.click() }, label), input];
}

/**
 * Hand a card map to the bridge, and go to the list, which says what came of it.
 * @param {Blob} file
 * @returns Whether it was accepted.
 */
export async function storeMap(file) {
  toast(t("decks-judging"));
  const stored = await api("/api/teach/map", file);
  if (stored) location.assign(`/decks?${new URLSearchParams({ saved: stored.deck, judged: stored.judged })}`);
  return Boolean(stored);
}

export const mapLoader = () =>
  h("p", { class: "row muted" }, t("decks-from-friend"), filePicker(t("decks-load"), ".json", storeMap));

/** @param {Deck} deck */
function deckRow({ id, title, mod, state, tables, seen, pictures }) {
  const date = seen !== null && new Date(1000 * seen).toLocaleDateString(lang, { dateStyle: "medium" });
  const facts = [say(title), tables && t("decks-tables", { count: tables }), date && t("decks-seen", { date })];
  const name = mod ?? t(tables ? "decks-from-table" : "decks-from-map");
  const more = pictures.length > 1 && ` ${t("decks-more-pictures", { count: pictures.length - 1 })}`;
  const taught = state === "taught";
  const teach = { class: TONES[state] === "warn" ? "button primary" : "button", href: `/teach?deck=${id}` };
  return h(
    "li",
    { class: "row", id: `deck-${id}` },
    h(
      "div",
      { class: "grow" },
      h("h3", {}, name, " ", h("span", { class: `badge ${TONES[state]}` }, t(`decks-state-${state}`))),
      h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
      h("p", { class: "muted small address" }, pictures[0], more),
    ),
    h("a", teach, t(taught ? "decks-correct" : "decks-teach")),
    taught && h("a", { class: "button", href: `/decks/${id}/map` }, t("decks-download")),
  );
}

/** @param {Deck[]} decks */
export const deckList = (decks) => [
  decks.length ? h("ul", { class: "decks" }, decks.map(deckRow)) : h("p", { class: "note" }, t("decks-none")),
  mapLoader(),
];
