import { h } from "../shell/kit/dom.js";
import { colourOf } from "./colours.js";
import { repeat } from "./pictures.js";

const OUTER_RADIUS = 98;
const WIDEST_BAND = 15;
const WIDEST_ARC = 52;

/**
 * The rainbow, with a band for each card of the deal, so that every level can complete it.
 * @param {(number | null)[]} cards Those laid so far; one that lies face down is a band of cloud.
 * @param {number} total
 */
export function arc(cards, total) {
  const width = Math.min(WIDEST_BAND, WIDEST_ARC / total);
  const path = (/** @type {number} */ index) => {
    const radius = OUTER_RADIUS - width * (index + 0.5);
    return `M${100 - radius} 170V100a${radius} ${radius} 0 0 1 ${2 * radius} 0v70`;
  };
  const bands = cards.map((rank, index) =>
    h("path.rb-band", {
      key: `${index}-${rank}`,
      class: rank === null && "misty",
      d: path(index),
      pathLength: 1,
      stroke: rank && colourOf(rank).fill,
      "stroke-width": rank === null ? width * 0.84 : width + 0.3,
    }),
  );
  return h(
    "svg.rb-arc",
    { viewBox: "0 0 200 170", "aria-hidden": true },
    h("path.rb-unlaid", { d: repeat(total, path).join(""), "stroke-width": width * 0.84 }),
    bands,
  );
}
