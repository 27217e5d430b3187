/** The page of one game. */

/** @import { Replay } from "viewer/types.js" */
import { api, data, fill, h, say, served, t } from "shared/base.js";
import { bgStatsButton } from "viewer/bg_stats.js";
import { followLinks } from "viewer/controls.js";
import { confirmButton, openCorrections } from "viewer/corrections.js";
import { nameOf } from "viewer/players.js";
import { reviewParts } from "viewer/review.js";
import { copyLinkButton, share } from "viewer/share.js";
import { lastIndex, load, update, view, watch } from "viewer/view.js";
import { showViewer } from "viewer/viewer.js";

/** @param {string} packed Gzipped JSON, in base64. */
function unpack(packed) {
  const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Have the bridge review the game, and show how far it is. @param {HTMLButtonElement} button */
async function fetchReview(button) {
  const path = `/games/${view.replay.id}/review`;
  button.disabled = true;
  let answer = await api(path, {});
  while (answer && !answer.replay) {
    fill(button, t("viewer-reviewing", { percent: Math.round(100 * answer.progress) }));
    await new Promise((resume) => setTimeout(resume, 500));
    answer = await api(path);
  }
  fill(button, t("viewer-review")).disabled = false;
  if (!answer) return;
  load(answer.replay, view.at);
  update({ reviewing: true });
}

function reviewButton() {
  const toggle = () => update({ reviewing: !view.reviewing, guessing: false, practice: null, candidate: null });
  /** @type {HTMLButtonElement} */
  const button = h(
    "button",
    { onclick: () => (view.replay.review ? toggle() : fetchReview(button)) },
    t("viewer-review"),
  );
  watch(() => Object.assign(button, { ariaPressed: view.reviewing, className: view.reviewing ? "primary" : "" }));
  return button;
}

/** @type {Replay} */
const replay = { ...data.replay, frames: await unpack(data.frames) };
const reviewable = replay.review || (served && replay.hasRules && replay.hasHands && !replay.damage);
const sharing = location.hash === "#share";

load(replay, 0);
if (!served) update({ table: data.table && (await unpack(data.table)) });
followLinks();
const correctButton = (text = "amend-open") =>
  h("button", { onclick: () => openCorrections(replay.id, Math.max(0, view.at - 1)) }, t(text));
const awaitsResult = served && !replay.hasRules && !replay.result && replay.status !== "void";
const actions = [
  reviewable && reviewButton(),
  awaitsResult && correctButton(replay.status === "finished" ? "viewer-enter-scores" : "viewer-end-game"),
  h("button", { onclick: share }, t("viewer-share")),
];
const rareActions = [copyLinkButton(), data.bgStats && bgStatsButton(data.bgStats), served && correctButton()];
const canConfirm = served && replay.result;
const settleDoubt = canConfirm && [confirmButton(replay.id, replay.frames[lastIndex()].totals), correctButton()];
showViewer(actions, rareActions, reviewParts(), settleDoubt);
document.title = `${say(replay.title)} · ${replay.players.map(({ seat }) => nameOf(seat)).join(", ")}`;
if (sharing) share();
