/** The window in which the host corrects a game. `correction_routes.py` says what can be corrected. */

/** @import { Children, Text } from "shared/base.js" */
import { api, dialog, fill, h, say, t } from "shared/base.js";

/** @typedef {{type: string, [field: string]: unknown}} Correction */
/** @typedef {(corrections: Correction[]) => void} Send */
/**
 * @typedef {object} Offers
 * @property {string} status
 * @property {boolean} hasRules Without rules, the host may also say who won.
 * @property {Correction[]} actions
 * @property {{seat: string, label: Text, name: string, total: number | null, won: boolean}[]} players
 * @property {string[]} knownNames
 * @property {{text: Text, ruling: Correction}[]} violations
 * @property {{label: Text, fix: Correction, choices: Record<string, Text>}[]} moves
 * @property {{texts: Text[], undo: Correction}[]} made
 */

const pathOf = (/** @type {string} */ id) => `/games/${id}/corrections`;

/** @param {string} title @param {Children[]} children */
const section = (title, ...children) => h("section", { class: "stack" }, h("h3", {}, t(title)), ...children);

/** @param {Children} text @param {Correction} correction @param {Send} send */
const offerRow = (text, correction, send) =>
  h(
    "li",
    {},
    h("span", { class: "grow" }, text),
    h("button", { onclick: () => send([correction]) }, t(`amend-do-${correction.type}`)),
  );

/** @param {() => void} submit @param {Children[]} children */
function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "stack", onsubmit }, ...children);
}

/** Sends only what the host has changed. @param {Offers} offers @param {Send} send */
function playersForm({ status, hasRules, players, knownNames }, send) {
  const isOpen = !hasRules && status === "finished";
  const fields = players.map((player) => {
    const label = (/** @type {string} */ key) => t(key, { who: say(player.label) });
    const { name, total, won } = player;
    return {
      player,
      name: h("input", { value: name, maxlength: 100, list: "known-names", "aria-label": label("amend-name-of") }),
      total:
        (isOpen || total !== null) &&
        h("input", { type: "number", required: total !== null, value: total, "aria-label": label("amend-score-of") }),
      won: h("input", { type: "checkbox", checked: won }),
    };
  });

  function changes() {
    const renamed = fields.filter(({ player, name }) => name.value !== player.name);
    const scores = fields.flatMap(({ player, total }) =>
      total && total.value && total.valueAsNumber !== player.total ? [[player.seat, total.valueAsNumber]] : [],
    );
    const winners = fields.filter(({ won }) => won.checked).map(({ player }) => player.seat);
    return [
      ...renamed.map(({ player, name }) => ({ type: "player", seat: player.seat, to: name.value })),
      ...(scores.length ? [{ type: "score", scores: Object.fromEntries(scores) }] : []),
      ...(fields.some(({ player, won }) => won.checked !== player.won) ? [{ type: "winners", winners }] : []),
    ];
  }

  const save = h("button", { class: "primary", disabled: true }, t("amend-save"));
  const rows = fields.map(({ player, name, total, won }) =>
    h("div", {}, h("span", {}, say(player.label)), name, total, isOpen && h("label", {}, won, t("amend-won"))),
  );
  return form(
    () => send(changes()),
    h("div", { class: "seats", oninput: () => (save.disabled = !changes().length) }, rows),
    h("datalist", { id: "known-names" }, knownNames.map((value) => h("option", { value }))),
    h("div", { class: "row" }, save),
  );
}

/** The true move is chosen from a list, or typed if the log has no hands. @param {Offers["moves"]} moves @param {number} first @param {Send} send */
function moveForm(moves, first, send) {
  const options = moves.map(({ label }, index) => h("option", { selected: index === first }, say(label)));
  const which = h("select", { "aria-label": t("amend-which-move"), onchange: offerChoices }, options);
  const answer = h("div", { class: "row" });
  /** @type {HTMLSelectElement | HTMLInputElement} */
  let trueMove;

  function offerChoices() {
    const { fix, choices } = moves[which.selectedIndex];
    const others = Object.entries(choices).map(([value, text]) => h("option", { value }, say(text)));
    const attributes = { class: "grow", required: true, "aria-label": t("amend-true-move") };
    trueMove = others.length
      ? h("select", attributes, h("option", { value: "" }, t("amend-true-move")), others)
      : h("input", { ...attributes, value: String(fix.was) });
    fill(answer, trueMove, h("button", {}, t("amend-do-move")));
  }

  offerChoices();
  return form(() => send([{ ...moves[which.selectedIndex].fix, to: trueMove.value }]), which, answer);
}

/** @param {Offers} offers @param {number} move @param {Send} send */
function sections(offers, move, send) {
  const { status, actions, violations, moves, made } = offers;
  const list = (/** @type {Children} */ rows) => h("ul", {}, rows);
  const lines = (/** @type {Text[]} */ texts) => texts.map((text) => h("div", {}, say(text)));
  const isVoid = status === "void";
  const about = (/** @type {Correction} */ { type }) => t(`amend-about-${type}`, { status });
  return [
    made.length > 0 && section("amend-made", list(made.map(({ texts, undo }) => offerRow(lines(texts), undo, send)))),
    !isVoid && section(status === "finished" ? "amend-players-and-scores" : "amend-players", playersForm(offers, send)),
    moves.length > 0 && section("amend-moves", moveForm(moves, move, send)),
    !isVoid &&
      violations.length > 0 &&
      section("amend-violations", list(violations.map(({ text, ruling }) => offerRow(say(text), ruling, send)))),
    section("amend-game", list(actions.map((action) => offerRow(about(action), action, send)))),
  ];
}

/**
 * The page behind is loaded again when the window closes, if anything was corrected.
 * @param {string} id
 * @param {number} move The index of the move that is offered first.
 */
export async function openCorrections(id, move = 0) {
  /** @type {Offers | null} */
  const offers = await api(pathOf(id));
  if (!offers || document.querySelector(".corrections")) return;
  const outcome = h("div", { class: "outcome", role: "status", tabindex: -1 });
  const body = h("fieldset", { class: "corrections stack" });
  const box = dialog(t("amend-title"), outcome, body);
  const refuse = (/** @type {string} */ why) => fill(outcome, h("p", { class: "note bad" }, why));

  /** @param {Correction[]} corrections */
  async function send(corrections) {
    body.disabled = true;
    const answer = await api(pathOf(id), corrections, refuse);
    body.disabled = false;
    if (answer) {
      fill(outcome, h("p", { class: "note good" }, t("amend-saved")));
      fill(body, sections(answer, move, send));
      box.onclose = () => location.reload();
    }
    outcome.focus();
  }

  /** The second click of a double click would land on whatever has taken the button's place. @param {MouseEvent} event */
  function ignoreSecondClick(event) {
    if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest("button"))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  box.addEventListener("click", ignoreSecondClick, true);
  box.setAttribute("closedby", "closerequest");
  fill(body, sections(offers, move, send));
}

/** For the note on a doubtful game. @param {string} id @param {Record<string, number>} scores As the page shows them. */
export function confirmButton(id, scores) {
  async function confirm() {
    button.disabled = true;
    if (await api(pathOf(id), [{ type: "confirm", scores }])) location.reload();
    else button.disabled = false;
  }
  const button = h("button", { onclick: confirm }, t("amend-do-confirm"));
  return button;
}
