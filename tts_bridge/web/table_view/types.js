/** What `tables.py` gives the table view. Lengths are TTS's own, and +z is north. */

/**
 * @typedef {object} TableData
 * @property {TableChange[]} snapshots The first holds the whole table, and each other what has changed.
 * @property {number[]} shown The snapshot that goes with each frame of the replay.
 * @property {number[]} cards The face of each card that anybody saw.
 * @property {ShownFace[]} faces
 * @property {(string | null)[]} backs The addresses of their pictures.
 */

/**
 * @typedef {object} TableChange
 * @property {number} time Seconds since the game began.
 * @property {Record<string, TableThing | null>} things Null for one that has gone.
 * @property {Record<string, string | null>} places For each card that moved, the key of the thing that holds it.
 */

/**
 * @typedef {object} TableThing
 * @property {"zone" | "hand" | "pile" | "bag" | "die" | "counter" | "chip" | "token"} kind A single card is a pile.
 * @property {number} x
 * @property {number} z
 * @property {number} width
 * @property {number} [y]
 * @property {number} [depth]
 * @property {number} [angle] Degrees, clockwise. A card at 180 is upright for a player in the south.
 * @property {number} [count] Of its cards, or of stacked chips.
 * @property {number} [top] The card on top, if it is face up.
 * @property {number} [back]
 * @property {boolean} [carried]
 * @property {boolean} [hidden] It lies in a hidden zone.
 * @property {string} [seat] Of a hand.
 * @property {number} [cardWidth] In a hand.
 * @property {string} [name]
 * @property {string | number} [value] Of a die or a counter.
 * @property {string} [colour]
 * @property {boolean} [faceDown] Of a token.
 * @property {string} [owner] The seat whose hand holds a piece that is no card.
 */

/**
 * @typedef {object} ShownFace
 * @property {string} name
 * @property {string} description
 * @property {number | null} number TTS's CardID.
 * @property {string | null} [card] Which card of the game it is, if the game has rules.
 * @property {string | null} picture Its address.
 */

/** The table at one snapshot. @typedef {{things: Map<string, TableThing>, places: Map<string, string>}} Contents */

export {};
