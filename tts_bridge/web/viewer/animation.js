/** Lets the cards fly from where they lay to where a new drawing has them. */

const DURATION = 380;

/** @param {HTMLElement} board */
function measure(board) {
  const origin = board.getBoundingClientRect();
  const cards = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-piece]")]);
  return new Map(
    cards.map((card) => {
      const { x, y, width } = card.getBoundingClientRect();
      return [card.dataset.piece, { card, place: card.dataset.place ?? "", x: x - origin.x, y: y - origin.y, width }];
    }),
  );
}

/**
 * Redraw, and show it as a turn goes: the play, then what the play does, then the draw.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
export function withAnimation(board, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const hurried = board.getAnimations({ subtree: true }).length > 0;
  const before = measure(board);
  redraw();
  const movements = [...measure(board)].flatMap(([id, to]) => {
    const from = before.get(id);
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 1) return [];
    return { from, to, phase: from.place.startsWith("hand") ? 0 : from.place.startsWith("deck") ? 2 : 1 };
  });
  const phases = [...new Set(movements.map(({ phase }) => phase))].sort();
  for (const { from, to, phase } of movements) {
    const zIndex = from.place === to.place ? "auto" : "5";
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    const delay = hurried ? 0 : phases.indexOf(phase) * DURATION * 0.75;
    to.card.animate(
      { transform: [transform, "none"], zIndex: [zIndex, zIndex], transformOrigin: ["0 0", "0 0"] },
      { duration: hurried ? DURATION / 2 : DURATION, delay, easing: "cubic-bezier(.3, 0, .2, 1)", fill: "backwards" },
    );
  }
}
