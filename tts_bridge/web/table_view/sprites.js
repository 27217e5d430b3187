/** The contents of the table as a list of things to draw, from the bottom up. A hand becomes a row of cards. */

/** @import { Contents, TableThing } from "table_view/types.js" */
import { asSeen, cardsIn, isPresent, showsFace } from "table_view/contents.js";

/**
 * @typedef {object} Sprite
 * @property {string} key Of its thing.
 * @property {TableThing} thing
 * @property {number} x
 * @property {number} z
 * @property {number} width
 * @property {number | undefined} angle Clockwise from upright for the south. Without one it faces the reader.
 * @property {number | undefined} card The card whose face shows.
 */

/** @param {Contents} contents @param {number} upright The angle of the table that is up on the screen. @returns {Sprite[]} */
export function spritesOf(contents, upright) {
  const things = [...contents.things].filter(([, thing]) => thing.kind !== "zone" && isPresent(thing));
  things.sort(([, a], [, b]) => level(a) - level(b) || a.x - b.x);
  return things.flatMap(([key, thing]) => {
    if (thing.seat) return handSprites(key, thing, cardsIn(contents, key), upright);
    const { x, z, width, angle, top } = thing;
    const card = top !== undefined && showsFace(top, thing) ? top : undefined;
    return { key, thing: asSeen(thing), x, z, width, angle: angle === undefined ? angle : angle - 180, card };
  });
}

/** A piece has no height, so a small one is taken to lie on the cards, and a large one under them. @param {TableThing} thing */
function level({ seat, y, width }) {
  if (seat) return 1e6;
  return y ?? (width < 2 ? 1e3 : -width);
}

/** The angle that lays something along a hand's zone, and is nearest to upright. @param {TableThing} hand @param {number} upright */
export const readableAngle = ({ angle = 0 }, upright) =>
  Math.cos(((angle - upright) * Math.PI) / 180) < -0.01 ? angle + 180 : angle;

/** @param {string} key @param {TableThing} thing @param {number[]} cards @param {number} upright @returns {Sprite[]} */
function handSprites(key, thing, cards, upright) {
  const { count = 0, cardWidth: width = 0 } = thing;
  const angle = readableAngle(thing, upright);
  const step = Math.min(1.04 * width, Math.max(thing.width - width, 3 * width) / Math.max(1, count - 1));
  const [east, north] = [Math.cos((angle * Math.PI) / 180), -Math.sin((angle * Math.PI) / 180)];
  return Array.from({ length: count }, (_, index) => {
    const offset = (index - (count - 1) / 2) * step;
    return { key, thing, x: thing.x + offset * east, z: thing.z + offset * north, width, angle, card: cards[index] };
  });
}
