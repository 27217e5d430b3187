/** What `frames.py` gives the viewer. The page knows no rules: whatever needs one is in here. */

/** @import { Text } from "shared/base.js" */

/**
 * @typedef {object} Replay
 * @property {string} id
 * @property {string} game
 * @property {Text} title
 * @property {string} started
 * @property {"running" | "finished" | "unfinished" | "void"} status
 * @property {boolean} simulated
 * @property {boolean} joinedLate
 * @property {boolean} hasHands
 * @property {boolean} hasRules Without them, the table view is its only board.
 * @property {boolean} hasTable Whether there may be a table view.
 * @property {boolean} lowestWins
 * @property {Text[]} options
 * @property {Player[]} players In turn order.
 * @property {Record<string, Text>} items What the score is itemised by, with the name of each.
 * @property {ShownPlace[]} places All that the game declares, but for the hands.
 * @property {Art} art
 * @property {string[]} ranking The seats at the last frame, the best first.
 * @property {{winners: string[], why: Text} | null} result
 * @property {Text | null} doubt Why the referee cannot vouch for the score.
 * @property {{type: string, text: Text}[]} amendments What the host has corrected.
 * @property {Text | null} damage Why the frames stop early.
 * @property {{playouts: number, players: Summary[]} | null} review
 * @property {Frame[]} frames The deal, then one for each move.
 */

/**
 * @typedef {object} ShownPlace
 * @property {string} place
 * @property {Text} name
 * @property {"line" | "pile" | "set"} shape
 * @property {"all" | "owner" | "nobody"} visibleTo
 * @property {string | null} seat Whose it is.
 * @property {boolean} withHand Its cards are drawn beside those of the hand.
 */

/** @typedef {{seat: string, name: string, team: string | null, label: Text}} Player */

/**
 * @typedef {object} Art
 * @property {string} back
 * @property {Record<string, {fill: string, ink: string, symbol: string}>} suits
 * @property {Record<string, string>} emblems
 * @property {Record<string, string>} letters
 * @property {Record<string, {suit: string, rank: string, name: Text}>} cards
 */

/**
 * As it arrives, `places` and `lines` hold only what changed since the position before.
 * @typedef {object} Position
 * @property {Record<string, {pieces: NumberedCard[], viewers: string[] | null}>} places Public without `viewers`.
 * @property {Record<string, Line[]>} lines The score, by item.
 * @property {Record<string, number>} totals A seat that has left has none.
 * @property {string | null} due
 * @property {boolean} lastRound
 * @property {number[]} played The cards that the move played from the hand, without those that it only gave up.
 * @property {Record<string, string[]>} collected The open places that were cleared after the move, such as a trick.
 * @property {any} scene What the game's `board.py` says of the move.
 */

/** @typedef {[id: number, card: string]} NumberedCard */
/** @typedef {{seat: string, points: number, leads: boolean, why: Text, values: Record<string, any>}} Line */

/**
 * @typedef {object} Events
 * @property {string} anchor Its name in a link: the turn, or `40.2` for the second move after turn 40.
 * @property {Move | null} move
 * @property {Violation[]} violations
 * @property {{type: string, text: Text}[]} overrides
 * @property {Decision | null} [decision]
 * @property {Record<string, number>} chances
 */

/** @typedef {Position & Events} Frame */
/** @typedef {{seat: string, turn: number | null, time: number, uncertain: boolean, text: Text, publicText: Text}} Move */

/**
 * @typedef {object} Violation
 * @property {string} seat
 * @property {string[]} cards
 * @property {boolean} dismissed
 * @property {Text} message
 * @property {Text | null} secret
 * @property {Text} asks
 * @property {Text[]} instead The legal moves.
 * @property {{name: Text, happened: string[], asked: string[]}[]} places
 */

/** @typedef {"great" | "best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {{grade: Grade | null, explanation: Text, candidates: Candidate[]}} Decision The best candidate is first. */
/** @typedef {{seat: string, accuracy: number | null, grades: Record<Grade, number>}} Summary */

/**
 * @typedef {object} Candidate
 * @property {Text} text
 * @property {Text} fact
 * @property {Grade} grade
 * @property {boolean} chosen
 * @property {Position} outcome
 * @property {number} win
 * @property {number} score
 * @property {number} loss
 * @property {number} error
 */

export {};
