// What this device remembers of each race, and of the prompts played in all of them.
/** @import { Chapter, Choices } from "./types.js" */
import { recall, remember } from "../shell/kit/storage.js";

const KEPT_TABLES = 60;
const KEPT_PROMPTS = 5000;

/**
 * @typedef {object} TableMemory
 * @property {string} code
 * @property {number[]} recorded Hands whose prompts are in the history.
 * @property {number[]} seen The partner's hands that need no retelling.
 * @property {number[]} read Hands whose typed answer has been read.
 * @property {Record<number, string | undefined>} heard By hand, an outline of the reply last read.
 * @property {number[]} placed Seats that have said whether they are together.
 * @property {number[]} proposed Seats that have sent a wish.
 * @property {number[]} adopted Seats whose choices this device has made, or added to its own.
 * @property {number[]} offered Seats that have said whether to play their saved cards.
 * @property {number[]} brought Seats whose own cards were at the table.
 * @property {Record<number, Partial<Choices> | undefined>} unsent Changes that each seat lacks.
 * @property {Record<number, { id: string, revision: number } | undefined>} [decks] What each seat's cards are a copy of.
 * @property {Partial<Choices>} [opening] Chosen in the studio, for the first seat that this device shows.
 * @property {boolean} [offeredSlowPlay]
 * @property {boolean} forgot The history has been emptied for this table.
 */

/** @returns {TableMemory[]} */
const tables = () => recall("race.tables", []);

/** @param {string} code @returns {TableMemory} */
export function tableMemory(code) {
  const story = { recorded: [], seen: [], read: [], heard: {}, forgot: false };
  const setup = { proposed: [], placed: [], adopted: [], offered: [], brought: [], unsent: {} };
  return { code, ...story, ...setup, ...tables().find((table) => table.code === code) };
}

/** @param {string} code @param {Partial<TableMemory>} change */
export function rememberAtTable(code, change) {
  const others = tables().filter((table) => table.code !== code);
  remember("race.tables", [...others, { ...tableMemory(code), ...change }].slice(-KEPT_TABLES));
}

/**
 * @param {string} code
 * @param {"recorded" | "seen" | "read" | "proposed" | "placed" | "adopted" | "offered"} list
 * @param {number[]} items
 */
export function addAtTable(code, list, items) {
  const known = tableMemory(code)[list];
  const added = items.filter((item) => !known.includes(item));
  if (added.length) rememberAtTable(code, { [list]: [...known, ...added] });
}

/** The ids of the prompts played on this device, oldest first. @returns {string[]} */
export const history = () => recall("race.history", []);

/** @param {string[]} earlier @param {string[]} later */
export function joinedHistory(earlier, later) {
  const recent = new Set(later);
  return [...earlier.filter((prompt) => !recent.has(prompt)), ...recent].slice(-KEPT_PROMPTS);
}

/** @param {string} code @param {Chapter[]} story @param {boolean} afresh */
export function recordPlayed(code, story, afresh) {
  if (afresh && !tableMemory(code).forgot) {
    remember("race.history", null);
    rememberAtTable(code, { forgot: true, recorded: [] });
  }
  const { recorded } = tableMemory(code);
  const chapters = story.filter(({ hand }) => !recorded.includes(hand));
  if (!chapters.length) return;
  const played = chapters.flatMap(({ card, question }) =>
    [card.prompt, question?.prompt ?? []].flat(),
  );
  remember("race.history", joinedHistory(history(), played));
  addAtTable(
    code,
    "recorded",
    chapters.map(({ hand }) => hand),
  );
}
