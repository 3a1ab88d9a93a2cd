// Where each of the device's seats sits.
/** @import { Me, RainbowTable } from "../types.js" */
import { redraw } from "../../shell/kit/redraw.js";

/** Clockwise. Of three, nobody has the rainbow upside down. @type {Record<number, string[]>} */
const SIDES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};
const SHORT_ENDS = ["left", "right"];

const laptop = matchMedia("(hover: hover) and (pointer: fine) and (min-width: 700px)");
const sidewaysPhone = matchMedia("(min-aspect-ratio: 5 / 4) and (max-height: 500px)");
for (const query of [laptop, sidewaysPhone]) query.addEventListener("change", redraw);

/** A laptop cannot lie flat, so everybody sits in front of it. */
export const isInARow = () => laptop.matches;

/** @param {RainbowTable} table @param {Me} me */
export function sideOf({ connections }, me) {
  if (isInARow()) return "bottom";
  const { length } = connections;
  const sides = length === 2 && sidewaysPhone.matches ? SHORT_ENDS : SIDES[length];
  return sides[connections.indexOf(me)];
}
