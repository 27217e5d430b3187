/** Keys that work anywhere on a page. */

/** Its sign in the help, the key of its text there, and what it does. @typedef {[string, string, () => unknown]} Shortcut */

const TYPING = "dialog, textarea, input:not([type='range'], [type='checkbox'])";

/**
 * The control that was clicked last keeps the focus, but not the keys. Only Space on a control that the
 * reader has tabbed to is left to that control.
 * @param {Map<string, Shortcut>} shortcuts By `KeyboardEvent.key`, a letter in lower case.
 */
export function listenForKeys(shortcuts) {
  let tabbed = false;
  addEventListener("pointerdown", () => (tabbed = false), true);
  addEventListener("keydown", (event) => {
    tabbed ||= event.key === "Tab";
    const target = /** @type {HTMLElement} */ (event.target);
    const shortcut = shortcuts.get(keyOf(event));
    if (!shortcut || target.closest(TYPING) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (tabbed && event.key === " " && target.closest("button, select, input, summary")) return;
    if (!tabbed) target.blur(); // Firefox lets no page keep an arrow key from a menu that has the focus.
    event.preventDefault();
    shortcut[2]();
  });
}

/** With Hangul switched on, a letter's key goes by another name. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const name = code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice(3) : key;
  return name.length === 1 ? name.toLowerCase() : name;
}
