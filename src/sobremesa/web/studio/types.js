/** @import { OwnPrompt, Sign, Words } from "../race/types.js" */

/**
 * A wildcard's `value` is null. A card that has none yet has 0, or lacks the field.
 * @typedef {OwnPrompt & { value?: number | null }} DeckCard
 */

/** @typedef {{ id: string, name: string, revision: number }} Kept */

/** @typedef {Kept & { cards: DeckCard[], boxed: boolean }} Deck `boxed` means that its values count. */

/** @typedef {Kept & { signs: Sign[] }} Board */

/** @typedef {{ prompts: OwnPrompt[], values: (number | null)[] | null }} Draft A deck as the protocol has it. */

/**
 * @typedef {object} FileContents
 * @property {(Draft & { name: string }) | null} deck
 * @property {{ name: string, signs: Sign[] } | null} board
 * @property {{ message: Words }[]} warnings
 */

/**
 * @typedef {object} DeckReport
 * @property {Record<string, number>} faults
 * @property {number[]} played
 * @property {Record<string, string>} colours
 */

/** @typedef {{ deck: string | null, board: string | null }} Selection Null is the game's own. */

export {};
