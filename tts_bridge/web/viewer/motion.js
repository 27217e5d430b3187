/** Lets the cards fly from where they lay to where a new drawing has them. */

const FLIGHT = 380;

/** @param {HTMLElement} board */
function survey(board) {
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
export function withFlights(board, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const hurried = board.getAnimations({ subtree: true }).length > 0;
  const before = survey(board);
  redraw();
  const flights = [...survey(board)].flatMap(([id, to]) => {
    const from = before.get(id);
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 1) return [];
    return { from, to, stage: from.place.startsWith("hand") ? 0 : from.place.startsWith("deck") ? 2 : 1 };
  });
  const stages = [...new Set(flights.map(({ stage }) => stage))].sort();
  for (const { from, to, stage } of flights) {
    const zIndex = from.place === to.place ? "auto" : "5";
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    const delay = hurried ? 0 : stages.indexOf(stage) * FLIGHT * 0.75;
    to.card.animate(
      { transform: [transform, "none"], zIndex: [zIndex, zIndex], transformOrigin: ["0 0", "0 0"] },
      { duration: hurried ? FLIGHT / 2 : FLIGHT, delay, easing: "cubic-bezier(.3, 0, .2, 1)", fill: "backwards" },
    );
  }
}
