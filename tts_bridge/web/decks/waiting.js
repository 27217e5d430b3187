/** The note that recorded tables cannot be judged until their cards are taught. */

import { fill, h, say, t } from "shared/base.js";

/** @import { Deck } from "decks/list.js" */

const SECONDS = 5;

/** @param {Deck} deck */
const note = ({ id, title, tables }) =>
  h(
    "p",
    { class: "note warn row" },
    h("span", { class: "grow" }, t("decks-waiting", { count: tables, title: say(title) })),
    h("a", { class: "button primary", href: `/teach?deck=${id}` }, t("decks-teach")),
  );

/** An element that keeps itself up to date, and is hidden while nothing waits. */
export function waitingNotes() {
  const notes = h("div", { class: "stack", id: "waiting", hidden: true });
  let shown = "";

  async function update() {
    /** @type {{decks?: Deck[]} | null} */
    const answer = await fetch("/api/decks")
      .then((response) => response.json())
      .catch(() => null);
    const waiting = answer?.decks?.filter((deck) => deck.state === "waiting");
    const now = JSON.stringify(waiting?.map(({ id, tables }) => [id, tables]));
    if (waiting && now !== shown) fill(notes, waiting.map(note)).hidden = !waiting.length;
    shown = now;
    setTimeout(update, 1000 * SECONDS);
  }

  update();
  return notes;
}
