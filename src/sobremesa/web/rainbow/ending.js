/** @import { Options, RainbowTable, View } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { FIRST_STORM } from "./options.js";
import { pictured } from "./parts.js";
import { picture } from "./pictures.js";
import { treasureWords } from "./treasure.js";

/** @param {View} view */
export const endingTitle = ({ won }) => t(won ? "rainbow.ending.won" : "rainbow.ending.stopped");

/** @param {RainbowTable} table */
export function ending(table) {
  const { view } = table.me;
  return [
    h("h2.rb-title", null, endingTitle(view)),
    !view.won && h("p.rb-centred", null, t("rainbow.ending.reached", { level: view.level })),
    view.treasure && treasureWords(view.treasure),
    view.won && suggestions(table),
  ];
}

/** The modes that this game did without. @param {RainbowTable} table */
function suggestions({ me, playAgain }) {
  const { options } = me.view;
  // Once somebody has opened the next table, its options are settled.
  if (me.seat === null || me.rematch || (options.cloud && options.storm)) return null;
  /** @param {string} drawing @param {string} label @param {Partial<Options>} mode */
  const suggest = (drawing, label, mode) =>
    button(pictured(picture(drawing), label), () => playAgain({ ...options, ...mode }));
  return h(
    "div.rb-suggestions",
    null,
    h("p.rb-centred", null, t("rainbow.ending.dare")),
    !options.cloud && suggest("puff", t("rainbow.options.cloud.label"), { cloud: true }),
    !options.storm && suggest("storm", t("rainbow.options.storm.label"), { storm: FIRST_STORM }),
  );
}
