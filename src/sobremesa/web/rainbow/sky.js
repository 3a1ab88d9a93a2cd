// The scenery behind and around the game, which screen readers skip.
import { h } from "../shell/kit/dom.js";
import { colourOf, MIDDLES } from "./colours.js";
import { picture, repeat } from "./pictures.js";
import { storm } from "./storm.js";

/** Spreads things evenly but not regularly, and the same at every redraw. @param {number} n */
const scattered = (n) => ({ "--x": (n * 0.7549 + 0.07) % 1, "--y": (n * 0.5698 + 0.2) % 1 });

/** @param {import("./types.js").View} view */
export function sky(view) {
  return h(
    "div.rb-sky",
    null,
    repeat(18, (n) => picture("sparkle", { class: "rb-star", style: scattered(n) })),
    repeat(4, (n) => picture("cloud", { class: "rb-drift", style: scattered(n) })),
    storm(view),
  );
}

export function land() {
  return h(
    "div.rb-land",
    null,
    picture("hills"),
    picture("house"),
    picture("meadow"),
    repeat(2, () => picture("tree")),
  );
}

export function rainfall() {
  return h(
    "div.rb-falling.rain",
    { key: "rain" },
    repeat(36, (n) => h("i", { style: scattered(n) })),
  );
}

export function confetti() {
  const piece = (/** @type {number} */ n) => {
    const { band, fill } = colourOf(MIDDLES[n % MIDDLES.length]);
    return picture(band.symbol, { color: fill, style: scattered(n) }, "bands");
  };
  return h("div.rb-falling.confetti", { key: "confetti" }, repeat(35, piece));
}
