/** @import { Connection, Seat, Table } from "../shell/types.js" */

/** @typedef {Record<string, string>} Words A text in each language that it has. */

/**
 * @typedef {object} Card
 * @property {number} id
 * @property {number | null} value Null for a wildcard that has not been played.
 * @property {string | null} category Null for a wildcard.
 * @property {Words} text
 * @property {string} prompt
 * @property {string | null} kind
 * @property {string | null} label
 */

/** @typedef {Pick<Card, "value" | "category">} Face */

/**
 * @typedef {{ square: number, kind: "arrow", yes: number, no: number, question?: string }
 *   | { square: number, kind: "light", move: number }
 *   | { square: number, kind: "stop" }} Sign
 */

/**
 * A finished hand.
 * @typedef {object} Chapter
 * @property {number} hand
 * @property {number} seat
 * @property {Card} card
 * @property {boolean} done
 * @property {boolean} served
 * @property {number} start
 * @property {number} landed
 * @property {number} end
 * @property {Sign | null} sign
 * @property {{ prompt: string | null, text: Words } | null} question
 * @property {"yes" | "no" | "declined" | null} reply
 */

/**
 * @typedef {object} RaceView
 * @property {string} phase
 * @property {Seat[]} seats
 * @property {number | null} turn
 * @property {string[]} cars
 * @property {({ text: string, agreed: boolean } | null)[]} wishes
 * @property {number[]} positions
 * @property {boolean[]} stopped
 * @property {Words | null} question
 * @property {Card[]} hand
 * @property {(Card & { seat: number })[]} pile
 * @property {number} hand_number
 * @property {number[]} hand_sizes
 * @property {number} cards_left
 * @property {number | null} passed
 * @property {(number | null)[][]} draws
 * @property {Chapter[]} story
 * @property {number[]} swaps
 * @property {number} goal
 * @property {number[]} autoplay
 * @property {number[]} winners
 * @property {"goal" | "cards" | "quit" | null} ending
 */

/** @typedef {{ text: string, category: string | null, kind?: string | null, apart?: boolean }} OwnPrompt */

/**
 * What a player privately asks of the deck.
 * @typedef {object} Choices
 * @property {string[]} off
 * @property {boolean} apart
 * @property {boolean} spicy
 * @property {boolean} afresh
 * @property {string | null} deck The id of one that this device keeps.
 * @property {"mixed" | "alone" | "unused"} use
 * @property {boolean} surprise
 */

/** @typedef {{ hand: number, seat: number, text: string }} Answer */
/** @typedef {{ hand: number, seat: number, text: string, heart: boolean }} Reply */
/** @typedef {{ hand: number, seat: number }} Star */

/**
 * The table as the player who holds the phone sees it.
 * @typedef {object} Scene
 * @property {Table<RaceView>} table
 * @property {Connection<RaceView>} me
 * @property {RaceView} view
 * @property {number} seat
 * @property {number} partner
 * @property {boolean} shared One phone holds both seats.
 * @property {boolean} veiled The curtain is down.
 * @property {boolean} openHands One phone, and no curtain over the cards.
 * @property {() => void} unveil
 */

export {};
