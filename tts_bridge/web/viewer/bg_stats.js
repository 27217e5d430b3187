/** Offers a finished game to the app BG Stats, as a link and as a QR code. */

import { dialog, h, t } from "shared/base.js";

/** @param {{link: string, code: string | null}} play */
export function bgStatsButton({ link, code }) {
  const open = () =>
    dialog(
      t("viewer-bg-stats"),
      h("p", {}, t("viewer-bg-stats-how")),
      code && h("img", { class: "qr-code", src: code, alt: t("viewer-bg-stats-code") }),
      h("a", { class: "button", href: link, target: "_blank", rel: "noreferrer" }, t("viewer-bg-stats-open")),
      h("p", { class: "muted small" }, t("viewer-bg-stats-note")),
    );
  return h("button", { onclick: open }, t("viewer-bg-stats"));
}
