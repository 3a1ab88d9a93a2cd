// A board as rows of squares, each big enough for a finger.
/** @import { Sign } from "../race/types.js" */
import { meaning } from "../race/map.js";
import { picture, signPicture } from "../race/pictures.js";
import SCENERY from "../race/scenery.json" with { type: "json" };
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import LIMITS from "./limits.json" with { type: "json" };

const COLUMNS = 6;

/** @param {Sign[]} signs @param {(square: number) => void} [open] @param {number} [faulty] A square. */
export function road(signs, open, faulty) {
  /** @param {number} square */
  function cell(square) {
    if (square === 0) return h("span.studio-end.start", null, t("race.road.start"));
    if (square === LIMITS.goal) {
      return h("span.studio-end.goal", null, t("race.road.goal"), picture("flag"));
    }
    const sign = signs.find((each) => each.square === square);
    const name = t("studio.sign.square", { square });
    return h(
      "button.studio-square",
      {
        type: "button",
        class: square === faulty && "faulty",
        "data-square": square,
        onclick: () => open?.(square),
      },
      sign && signPicture(sign, Math.floor(square / COLUMNS) % 2 ? -1 : 1),
      h("span", { "aria-hidden": true }, square),
      h("span.unseen", null, sign ? `${name}. ${meaning(sign)}` : name),
    );
  }
  const squares = Array.from({ length: LIMITS.goal + 1 }, (_, square) => square);
  const lanes = squares
    .filter((square) => square % COLUMNS === 0)
    .map((first, lane) =>
      h(
        "div.studio-lane",
        null,
        squares.slice(first, first + COLUMNS).map(cell),
        picture(SCENERY[lane % SCENERY.length], {
          class: "studio-scenery",
          style: { left: `${22 + ((lane * 17) % 48)}%` },
        }),
      ),
    );
  return h("div.studio-road", null, lanes);
}
