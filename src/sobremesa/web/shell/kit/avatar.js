/** @import { Seat } from "../types.js" */
import { h } from "./dom.js";

export const ANIMALS = [
  "fox",
  "axolotl",
  "capybara",
  "owl",
  "frog",
  "cat",
  "llama",
  "penguin",
  "jaguar",
  "toucan",
];

/**
 * A seat's round picture: its animal, a robot, or else its initial. Set `--avatar` for its size.
 * @param {Pick<Seat, "name"> & Partial<Seat>} seat
 */
export function avatar({ name, avatar: animal, bot, away, kind }) {
  const robot = kind === "beginner" || kind === "sharp" ? `robot-${kind}` : "robot";
  const picture = ANIMALS.find((known) => known === animal) ?? (bot ? robot : null);
  const src = new URL(`../animals/${picture}.svg`, import.meta.url);
  const initial = [...name.trim()][0]?.toUpperCase() ?? "";
  const tint = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 4;
  return h(
    "span.avatar",
    { class: away && !bot && "away", "data-tint": tint, "aria-hidden": true },
    picture ? h("img", { src: src.href, alt: "" }) : h("b", { "data-initial": initial }),
  );
}
