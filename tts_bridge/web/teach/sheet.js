/** One card sheet on the teaching page: its picture cut into cells, and choosing another picture for it. */

import { api, h, main, t } from "shared/base.js";
import { filePicker } from "decks/list.js";

/**
 * @typedef {object} Sheet
 * @property {string} url
 * @property {number} size How many cells it has.
 * @property {number} columns
 * @property {boolean} seen False if it is known only from a card map, which does not give its columns.
 * @property {number[]} blank The slots that no card shows.
 * @property {boolean} likely Whether the game's cards may well be on it.
 * @property {string | null} picture Where the bridge serves it.
 */

/** @param {Sheet} sheet */
const rowsOf = ({ size, columns }) => Math.ceil(size / columns);

/**
 * Show a cell's part of its picture on a button.
 * @param {HTMLElement} button
 * @param {{sheet: Sheet, number: number, slot: number} | null} cell
 */
export function showCell(button, cell) {
  if (!cell) return button.removeAttribute("style");
  const { sheet, number, slot } = cell;
  const [columns, rows] = [sheet.columns, rowsOf(sheet)];
  const x = (slot % columns) / (columns - 1 || 1);
  const y = Math.floor(slot / columns) / (rows - 1 || 1);
  button.style.background = `var(--picture-${number}, none) ${100 * x}% ${100 * y}% / ${columns}00% ${rows}00%`;
}

/**
 * @param {Sheet} sheet
 * @param {number} number Its place among the sheets.
 * @param {HTMLElement[]} buttons One for each of its cells.
 * @param {() => unknown} redraw Called when its cells have moved.
 */
export function sheetView(sheet, number, buttons, redraw) {
  const address = `/api/teach/picture?${new URLSearchParams({ url: sheet.url })}`;
  const image = h("img", { onload: layOut });
  const grid = h("div", { class: "cards", hidden: true }, buttons);
  const picker = (/** @type {string} */ key) => filePicker(t(key), "image/*", choose);
  const lacking = h("div", { class: "note warn stack" }, t("teach-no-picture"), h("code", {}, sheet.url), h("p", {}, picker("teach-pick")));
  const columns = h("input", { type: "number", min: 1, max: sheet.size, value: sheet.columns, oninput: setColumns });
  const tools = h(
    "p",
    { class: "row small tools", hidden: true },
    picker("teach-replace"),
    !sheet.seen && h("label", {}, t("teach-columns"), columns),
  );

  function layOut() {
    main.style.setProperty(`--picture-${number}`, `url("${image.src}")`);
    grid.style.setProperty("--columns", String(sheet.columns));
    grid.style.setProperty("--shape", String(image.width / sheet.columns / (image.height / rowsOf(sheet))));
    [grid.hidden, tools.hidden, lacking.hidden] = [false, false, true];
  }

  function setColumns() {
    if (!columns.value || !columns.validity.valid) return;
    sheet.columns = columns.valueAsNumber;
    layOut();
    redraw();
  }

  /** The bridge keeps the file. A new address makes the browser fetch it again. @param {File} file */
  async function choose(file) {
    if (await api(address, file)) image.src = `${address}&chosen=${Date.now()}`;
  }

  if (sheet.picture) image.src = sheet.picture;
  return h("div", { class: "sheet", style: `flex-basis: ${Math.min(sheet.columns, 10) * 9.3}%` }, lacking, grid, tools);
}
