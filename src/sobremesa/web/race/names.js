/** @import { RaceView } from "./types.js" */

const LONGEST = 16;

/** A player's name, cut short enough to sit inside a sentence. @param {RaceView} view @param {number} seat */
export function nameOf(view, seat) {
  const letters = [...view.seats[seat].name];
  if (letters.length <= LONGEST) return letters.join("");
  return `${letters
    .slice(0, LONGEST - 1)
    .join("")
    .trimEnd()}…`;
}
