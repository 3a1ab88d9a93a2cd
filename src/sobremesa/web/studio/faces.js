// How a card of a deck looks in a race.
/** @import { DeckCard } from "./types.js" */
import { picture } from "../race/pictures.js";
import { t } from "../shell/kit/i18n.js";

export const SUITS = ["memories", "knowing", "play", "romance"];

/** @param {string} suit */
export const nameOfSuit = (suit) => t(`race.category.${suit}`);

/** @param {string} suit */
export const suitPicture = (suit) => picture(suit === "wild" ? "any" : suit);

/**
 * One of `SUITS`, or `wild`, or `any` for a card that takes whichever colour it is dealt on.
 * @param {DeckCard} card @param {boolean} boxed @param {Record<string, string>} colours From the deck's report.
 */
export function suitOf({ category, value }, boxed, colours) {
  if (boxed && value === null) return "wild";
  const reported = category && Object.hasOwn(colours, category) ? colours[category] : null;
  const named = [...SUITS, "wild"].find((suit) => nameOfSuit(suit) === category);
  const suit = reported === "wildcards" ? "wild" : (reported ?? named ?? "any");
  return boxed && suit === "wild" ? "any" : suit;
}
