/** Switching to the table view, and getting its data from the bridge when it is first needed. */

import { api, h, served, t } from "shared/base.js";
import { shortcuts } from "viewer/controls.js";
import { update, view, watch } from "viewer/view.js";

/** A game without rules has no other board. */
export function tableButton() {
  const toggle = () =>
    view.replay.hasTable && update({ wantsTable: !view.wantsTable, guessing: false, practice: null, candidate: null });
  const button = h("button", { onclick: toggle, title: t("tableview-toggle") }, t("tableview-button"));
  shortcuts.set("v", ["V", "tableview-toggle", toggle]);
  watch(() => {
    const hidden = !view.replay.hasTable || !view.replay.hasRules;
    Object.assign(button, { hidden, ariaPressed: view.wantsTable, className: view.wantsTable ? "primary" : "" });
  });
  return button;
}

/** Ask for the table whenever it is on view and the game has changed. */
export function keepTableLoaded() {
  /** The replay that was last asked for. @type {unknown} */
  let asked = null;
  watch(async () => {
    const { replay } = view;
    if (!served || !replay.hasTable || asked === replay || (replay.hasRules && !view.wantsTable)) return;
    asked = replay;
    const table = await api(`/games/${replay.id}/table?hands=${replay.hasHands ? "yes" : "no"}`);
    if (asked === replay) update({ table });
  });
}
