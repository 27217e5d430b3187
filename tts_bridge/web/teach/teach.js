/** The page that teaches nameless cards: it asks for a card, and the host clicks it on the sheet. */

import { api, data, fill, h, main, recall, remember, say, svg, t, toast } from "shared/base.js";
import { deckList, mapLoader, storeMap } from "decks/list.js";
import { sheetView, showCell } from "teach/sheet.js";

/** @import { Text } from "shared/base.js" */
/** @import { Sheet } from "teach/sheet.js" */
/** @typedef {{card: string, colour: string, rank: string, copy: number, optional: boolean, name: Text}} BoxCard */
/** @typedef {[card: number, cell: number | null][]} Answers A null says that the sheet has no such card. */
/** @typedef {{answers: Answers, history: Answers[], guess: boolean}} Draft */
/**
 * @typedef {object} Teaching
 * @property {string} id The deck's.
 * @property {string} game
 * @property {Text} name The game's.
 * @property {string | null} mod
 * @property {Sheet[]} sheets
 * @property {BoxCard[]} box The game's cards. Answers go by their numbers in this list.
 * @property {Answers} answers From the card map that was taught before.
 * @property {Record<string, {fill: string, ink: string, symbol: string}>} suits
 * @property {Record<string, string>} emblems
 * @property {Record<string, string>} letters
 */

/** A click handler that ignores the second click of a double click. @param {() => unknown} act */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail > 1 || act();

/**
 * The clicks so far, kept in the browser for as long as the sheets and the stored map stay the same.
 * @param {Teaching} teaching
 */
function draftStore({ id, sheets, answers }) {
  const key = `teach-${id}`;
  const basis = JSON.stringify([sheets.map(({ url, size }) => [url, size]), answers]);
  const kept = JSON.parse(recall(key) || "{}");
  /** @type {Draft} */
  const draft = kept.basis === basis ? kept.draft : { answers, history: [], guess: true };
  return { draft, keep: () => remember(key, JSON.stringify({ basis, draft })), discard: () => remember(key, "") };
}

/** @param {Teaching} teaching */
function teach(teaching) {
  const { game, sheets, box, suits, emblems, letters } = teaching;
  const cells = sheets.flatMap((sheet, number) =>
    Array.from({ length: sheet.size }, (_, slot) => ({ sheet, number, slot, blank: sheet.blank.includes(slot) })),
  );
  const blank = cells.flatMap((at, cell) => (at.blank ? [cell] : []));
  const { draft, keep, discard } = draftStore(teaching);
  /** @type {{cells: (number | null)[], question: number | null}} By card, its cell. */
  let proposal = { cells: [], question: null };
  /** @type {number | null} The card that the host has picked to correct. */
  let picked = null;
  let queue = Promise.resolve();

  const prompt = h("div", { class: "row grow", id: "prompt", role: "status" });
  const guess = h("input", { type: "checkbox", checked: draft.guess });
  guess.onchange = () => change(() => void (draft.guess = guess.checked));
  const goBack = () => change(() => (draft.answers = draft.history.pop() ?? draft.answers));
  const undo = h("button", { onclick: goBack }, t("teach-undo"));
  const restart = h("button", { onclick: once(() => change(() => revise([]))) }, t("teach-restart"));
  const cellButtons = cells.map((at, cell) =>
    h("button", { class: at.blank ? "card blank" : "card", onclick: once(() => change(() => answer(cell))) }),
  );
  const cardButtons = box.map((_, card) => h("button", { class: "card", onclick: once(() => pick(card)) }));

  /**
   * Changes take turns, so that a quick click answers the question that follows.
   * @param {() => unknown} edit Gives false if it changed nothing.
   */
  function change(edit) {
    queue = queue.then(async () => {
      if (edit() === false) return;
      keep();
      picked = null;
      const request = { game, size: cells.length, blank, answers: draft.answers, guess: draft.guess };
      proposal = (await api("/api/teach/proposal", request)) ?? proposal;
      draw();
    });
  }

  /** @param {Answers} answers */
  function revise(answers) {
    draft.history.push(draft.answers);
    draft.answers = answers;
  }

  /** @param {string} key */
  function refuse(key) {
    toast(t(key));
    return false;
  }

  /** @param {number | null} cell */
  function answer(cell) {
    const card = picked ?? proposal.question;
    if (card === null) return refuse("teach-choose-first");
    if (cell !== null && cells[cell].blank) return refuse("teach-blank");
    if (cell !== null && proposal.question === null) return swap(card, cell);
    if (cell !== null && picked === null && draft.answers.at(-1)?.[1] === cell) return refuse("teach-same-again");
    const others = draft.answers.filter(([other, at]) => other !== card && (at === null || at !== cell));
    revise([...others, [card, cell]]);
  }

  /**
   * Correct a finished map: the card trades places with the one on that cell, and no other moves.
   * @param {number} card
   * @param {number} cell
   */
  function swap(card, cell) {
    const placed = proposal.cells.map((at, other) => (other === card ? cell : at === cell ? proposal.cells[card] : at));
    const absent = draft.answers.filter(([other, at]) => at === null && other !== card);
    /** @type {Answers} */
    const present = placed.flatMap((at, other) => (at === null ? [] : [[other, at]]));
    revise([...absent, ...present]);
  }

  /** @param {number} card */
  function pick(card) {
    queue = queue.then(() => {
      picked = picked === card ? null : card;
      draw();
    });
  }

  async function save() {
    const cardAt = (/** @type {number} */ cell) => box[proposal.cells.indexOf(cell)]?.card ?? null;
    const slots = (/** @type {Sheet} */ sheet) => cells.flatMap((at, cell) => (at.sheet === sheet ? [cardAt(cell)] : []));
    const used = sheets.filter((sheet) => slots(sheet).some(Boolean));
    const named = Object.fromEntries(used.map((sheet) => [sheet.url, slots(sheet)]));
    const map = { format: "tts-card-map", version: 1, game, sheets: named };
    if (await storeMap(new Blob([JSON.stringify(map)]))) discard();
  }

  /** @param {BoxCard} card */
  function tag({ colour, rank }) {
    const { fill, ink, symbol } = suits[colour];
    const sign = (/** @type {string} */ d) => svg("svg", { viewBox: "-1 -1 2 2" }, svg("path", { d }));
    const style = `background: ${fill}; color: ${ink}`;
    return h("span", { class: "tag", style, "aria-hidden": true }, sign(symbol), rank in emblems ? sign(emblems[rank]) : (letters[rank] ?? rank));
  }

  function draw() {
    const question = picked ?? proposal.question;
    cellButtons.forEach((button, cell) => {
      const card = box[proposal.cells.indexOf(cell)];
      showCell(fill(button, card && tag(card)), cells[cell]);
      button.ariaLabel = `${cell + 1}: ${card ? say(card.name) : t("teach-unnamed")}`;
      button.classList.toggle("told", draft.answers.some(([, at]) => at === cell));
    });
    cardButtons.forEach((button, index) => {
      const [card, cell] = [box[index], proposal.cells[index]];
      showCell(fill(button, tag(card)), cell === null ? null : cells[cell]);
      button.ariaLabel = say(card.name);
      button.ariaPressed = String(index === question);
      button.classList.toggle("unplaced", cell === null);
      button.hidden = card.copy > 0 && cell === null && index !== question;
    });
    undo.disabled = !draft.history.length;
    fill(prompt, question === null ? checkPrompt() : questionPrompt(box[question]));
  }

  const checkPrompt = () => [
    h("strong", { class: "grow" }, t("teach-check")),
    h("button", { class: "primary", onclick: once(save) }, t("teach-save")),
  ];

  /** @param {BoxCard} card */
  const questionPrompt = (card) => [
    tag(card),
    h("strong", {}, t("teach-ask", { name: say(card.name), copy: card.copy + 1 })),
    card.optional && h("button", { onclick: once(() => change(() => answer(null))) }, t("teach-absent")),
  ];

  /** @param {string} title @param {string} hint @param {(HTMLElement | false)[]} content */
  const panel = (title, hint, ...content) =>
    h("section", { class: "panel stack" }, h("h2", {}, t(title)), h("p", { class: "muted small" }, t(hint)), content);
  const views = sheets.map((sheet, number) =>
    sheetView(sheet, number, cellButtons.filter((_, cell) => cells[cell].sheet === sheet), draw),
  );
  const isShown = (/** @type {Sheet} */ sheet) =>
    sheet.likely || draft.answers.some(([, cell]) => cell !== null && cells[cell].sheet === sheet);
  const shown = views.filter((_, number) => isShown(sheets[number]));
  const others = views.filter((view) => !shown.includes(view));
  const summary = h("summary", {}, t("teach-other-sheets", { count: others.length }));
  const more = others.length > 0 && h("details", {}, summary, h("div", { class: "row sheets" }, others));
  const sorted = Object.keys(suits).map((colour) =>
    h("div", { class: "cards" }, cardButtons.filter((_, index) => box[index].colour === colour)),
  );
  const ranks = new Set(box.map((card) => card.rank)).size;

  fill(
    main,
    h(
      "header",
      { class: "row" },
      h("h1", { class: "grow" }, [t("teach-title"), say(teaching.name), teaching.mod].filter(Boolean).join(" · ")),
      h("a", { href: "/decks" }, t("teach-all-decks")),
    ),
    h("div", { class: "panel row question" }, prompt, h("label", {}, guess, t("teach-guess")), undo, restart),
    h(
      "div",
      { class: "columns" },
      panel("teach-sheet", "teach-sheet-hint", h("div", { id: "sheets" }, h("div", { class: "row sheets" }, shown), more)),
      panel("teach-sorted", "teach-sorted-hint", h("div", { id: "sorted", style: `--columns: ${ranks}` }, sorted)),
    ),
    mapLoader(),
  );
  change(() => {});
}

if (data.sheets) {
  // A reload must show this deck again, whichever is the most urgent by then.
  const address = new URL(location.href);
  for (const name of ["save", "game"]) address.searchParams.delete(name);
  address.searchParams.set("deck", data.id);
  history.replaceState(null, "", address);
  teach(data);
} else fill(main, h("h1", {}, t("teach-title")), h("section", { class: "panel stack" }, deckList(data.decks)));
