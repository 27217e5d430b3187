/** The page that teaches nameless cards: it asks for a card, and the host clicks it on the sheet. */

import { api, data, fill, h, main, say, svg, t, toast } from "shared/base.js";

/** @typedef {import("shared/base.js").Text} Text */
/** @typedef {{url: string, columns: number, rows: number, picture: string | null}} Sheet */
/** @typedef {{card: string, colour: string, rank: string, copy: number, optional: boolean, name: Text}} Piece */
/** @typedef {[piece: number, cell: number | null][]} Answers A null says that the sheet has no such card. */
/**
 * @typedef {object} Lesson
 * @property {string} game
 * @property {Text} name
 * @property {Sheet[]} sheets
 * @property {Piece[]} pieces
 * @property {Answers} answers From the card map that was taught before.
 * @property {Record<string, {fill: string, ink: string, symbol: string}>} suits
 * @property {Record<string, string>} emblems
 */

/** @param {string} label @param {string} accept @param {(file: File) => unknown} use */
function filePicker(label, accept, use) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) use(input.files[0]);
    input.value = "";
  };
  return [h("button", { onclick: () => input.click() }, label), input];
}

/** Hand a card map to the bridge, and say what follows. @param {Blob} file */
async function store(file) {
  const stored = await api("/api/teach/map", file);
  if (!stored) return;
  const download = { class: "button", href: URL.createObjectURL(file), download: `${stored.game}-cards.json` };
  const library = h("a", { class: "button primary", href: "/" }, t("page-library"));
  const links = h("p", { class: "row" }, library, h("a", download, t("teach-download")));
  const done = h("p", { class: "note good", role: "status" }, t("teach-stored"));
  fill(main, h("h1", {}, t("teach-title")), h("section", { class: "panel stack" }, done, links));
}

const importer = () =>
  h("p", { class: "row muted" }, t("teach-from-friend"), filePicker(t("teach-import"), ".json", store));

/** @param {Lesson} lesson */
function teach({ game, name, sheets, pieces, answers, suits, emblems }) {
  const cells = sheets.flatMap((sheet, number) =>
    Array.from({ length: sheet.columns * sheet.rows }, (_, slot) => ({ sheet, number, slot })),
  );
  /** @type {Answers[]} */
  const history = [];
  /** @type {{cells: (number | null)[], question: number | null}} By piece, its cell. */
  let proposal = { cells: [], question: null };
  let queue = Promise.resolve();

  const prompt = h("div", { class: "row grow", id: "prompt", role: "status" });
  const guess = h("input", { type: "checkbox", checked: true, onchange: () => change(() => {}) });
  const undo = h("button", { onclick: () => change(() => (answers = history.pop() ?? answers)) }, t("teach-undo"));
  const restart = h("button", { onclick: () => change(() => revise([])) }, t("teach-restart"));
  const cellButtons = cells.map((_, cell) => h("button", { class: "card", onclick: () => answer(cell) }));
  const pieceButtons = pieces.map((_, index) => h("button", { class: "card", onclick: () => ask(index) }));

  /** Changes take turns, so that a quick click answers the question that follows. @param {() => unknown} edit */
  function change(edit) {
    queue = queue.then(async () => {
      if (edit() === false) return;
      const request = { game, size: cells.length, answers, guess: guess.checked };
      proposal = (await api("/api/teach/proposal", request)) ?? proposal;
      draw();
    });
  }

  /** @param {Answers} revised */
  function revise(revised) {
    history.push(answers);
    answers = revised;
  }

  /** @param {number | null} cell */
  function answer(cell) {
    change(() => {
      const { question } = proposal;
      if (question === null) return toast(t("teach-choose-first")), false;
      const others = answers.filter(([piece, at]) => piece !== question && (at === null || at !== cell));
      revise([...others, [question, cell]]);
    });
  }

  /** @param {number} piece */
  function ask(piece) {
    queue = queue.then(() => {
      proposal.question = piece;
      draw();
    });
  }

  function save() {
    const card = (/** @type {number} */ cell) => pieces[proposal.cells.indexOf(cell)]?.card ?? null;
    const slots = (/** @type {Sheet} */ sheet) => cells.flatMap((at, cell) => (at.sheet === sheet ? [card(cell)] : []));
    const named = Object.fromEntries(sheets.map((sheet) => [sheet.url, slots(sheet)]));
    store(new Blob([JSON.stringify({ format: "tts-card-map", version: 1, game, sheets: named }, null, 1)]));
  }

  /** @param {Piece} piece */
  function tag({ colour, rank }) {
    const { fill, ink, symbol } = suits[colour];
    const sign = (/** @type {string} */ d) => svg("svg", { viewBox: "-1 -1 2 2" }, svg("path", { d }));
    const style = `background: ${fill}; color: ${ink}`;
    return h("span", { class: "tag", style, "aria-hidden": true }, sign(symbol), rank in emblems ? sign(emblems[rank]) : rank);
  }

  /** Show a cell's part of its picture. @param {HTMLElement} button @param {number | null} cell */
  function paint(button, cell) {
    if (cell === null) return button.removeAttribute("style");
    const { sheet, number, slot } = cells[cell];
    const x = (slot % sheet.columns) / (sheet.columns - 1 || 1);
    const y = Math.floor(slot / sheet.columns) / (sheet.rows - 1 || 1);
    button.style.background = `var(--picture-${number}, none) ${100 * x}% ${100 * y}% / ${sheet.columns}00% ${sheet.rows}00%`;
  }

  function draw() {
    const { question } = proposal;
    cellButtons.forEach((button, cell) => {
      const piece = pieces[proposal.cells.indexOf(cell)];
      fill(button, piece && tag(piece)).ariaLabel = `${cell + 1}: ${piece ? say(piece.name) : t("teach-unnamed")}`;
      button.classList.toggle("told", answers.some(([, at]) => at === cell));
    });
    pieceButtons.forEach((button, index) => {
      const [piece, cell] = [pieces[index], proposal.cells[index]];
      paint(fill(button, tag(piece)), cell);
      button.ariaLabel = say(piece.name);
      button.ariaPressed = String(index === question);
      button.classList.toggle("unplaced", cell === null);
      button.hidden = piece.copy > 0 && cell === null && index !== question;
    });
    undo.disabled = !history.length;
    if (question === null) {
      const accept = h("button", { class: "primary", onclick: save }, t("teach-save"));
      return fill(prompt, h("strong", { class: "grow" }, t("teach-check")), accept);
    }
    const piece = pieces[question];
    const words = t("teach-ask", { name: say(piece.name), copy: piece.copy + 1 });
    const absent = piece.optional && h("button", { onclick: () => answer(null) }, t("teach-absent"));
    fill(prompt, tag(piece), h("strong", {}, words), absent);
  }

  /** @param {Sheet} sheet @param {number} number */
  function sheetView(sheet, number) {
    const own = cellButtons.filter((_, cell) => cells[cell].sheet === sheet);
    const grid = h("div", { class: "cards", style: `--columns: ${sheet.columns}`, hidden: true }, own);
    const picker = filePicker(t("teach-pick"), "image/*", (file) => show(URL.createObjectURL(file)));
    const lacking = h("div", { class: "note warn stack" }, t("teach-no-picture"), h("code", {}, sheet.url), h("p", {}, picker));

    /** @param {string} address */
    function show(address) {
      const image = h("img", { src: address, onerror: () => toast(t("teach-bad-picture"), "bad") });
      image.onload = () => {
        main.style.setProperty(`--picture-${number}`, `url("${address}")`);
        grid.style.setProperty("--shape", String(image.width / sheet.columns / (image.height / sheet.rows)));
        [grid.hidden, lacking.hidden] = [false, true];
      };
    }

    if (sheet.picture) show(sheet.picture);
    return h("div", { class: "sheet", style: `flex-basis: ${Math.min(sheet.columns, 10) * 9.3}%` }, lacking, grid);
  }

  /** @param {string} title @param {string} hint @param {HTMLElement} content */
  const panel = (title, hint, content) =>
    h("section", { class: "panel stack" }, h("h2", {}, t(title)), h("p", { class: "muted small" }, t(hint)), content);
  const sorted = Object.keys(suits).map((colour) =>
    h("div", { class: "cards" }, pieceButtons.filter((_, index) => pieces[index].colour === colour)),
  );
  const ranks = new Set(pieces.map((piece) => piece.rank)).size;

  cellButtons.forEach(paint);
  fill(
    main,
    h("h1", {}, `${t("teach-title")} · ${say(name)}`),
    h("div", { class: "panel row question" }, prompt, h("label", {}, guess, t("teach-guess")), undo, restart),
    h(
      "div",
      { class: "columns" },
      panel("teach-sheet", "teach-sheet-hint", h("div", { class: "row", id: "sheets" }, sheets.map(sheetView))),
      panel("teach-sorted", "teach-sorted-hint", h("div", { id: "sorted", style: `--columns: ${ranks}` }, sorted)),
    ),
    importer(),
  );
  change(() => {});
}

if (data) teach(data);
else fill(main, h("h1", {}, t("teach-title")), h("p", { class: "panel" }, t("teach-nothing")), importer());
