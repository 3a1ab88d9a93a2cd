/** @import { RaceView, Scene, Sign } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { openSheet } from "../shell/kit/sheet.js";
import { picture, signed, signPicture } from "./pictures.js";
import { signsBefore } from "./road.js";

/** The wishes in full, and every sign in words. @param {Scene} scene */
export function openMap({ me }) {
  const signs = () => signsBefore(me.welcome, me.view.goal).sort((a, b) => a.square - b.square);
  openSheet({
    title: () => t("race.map.title"),
    body: () => [
      h("ul.slips", null, wish(me.view, 0), wish(me.view, 1)),
      h("p.hint", null, t("race.map.left", { count: me.view.cards_left })),
      h("ul.legend", null, signs().map(entry)),
    ],
  });
}

/** @param {RaceView} view @param {number} seat */
function wish({ seats, cars, positions, wishes }, seat) {
  const owner = t("race.map.player", { name: seats[seat].name, square: positions[seat] });
  return h(
    "li",
    null,
    picture(`car-${cars[seat]}`),
    h("div", null, h("small", null, owner), h("p", { dir: "auto" }, wishes[seat]?.text)),
  );
}

/** @param {Sign} sign */
function entry(sign) {
  return h("li", null, h("b", null, sign.square), signPicture(sign), meaning(sign));
}

/** @param {Sign} sign */
export function meaning(sign) {
  if (sign.kind === "stop") return t("race.sign.stop");
  if (sign.kind === "light") return t("race.sign.light", { move: signed(sign.move) });
  return t("race.sign.arrow", { yes: signed(sign.yes), no: signed(sign.no) });
}
