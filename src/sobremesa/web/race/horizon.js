/** @import { RaceView } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { picture } from "./pictures.js";

/** The end of the road: the chequered flag, with both wishes pinned to its line. @param {RaceView} view */
export function horizon({ wishes, cars }) {
  return h(
    "span.horizon",
    { "aria-hidden": true },
    picture("hills", { class: "horizon-hills" }),
    h(
      "span.horizon-line",
      null,
      wishes.map((wish, seat) =>
        h(
          "span.pinned",
          { key: `${seat} ${Boolean(wish)}`, class: !wish && "blank" },
          picture(`car-${cars[seat]}`),
          h("span", { dir: "auto" }, wish?.text),
        ),
      ),
    ),
    picture("flag", { class: "horizon-flag" }),
  );
}
