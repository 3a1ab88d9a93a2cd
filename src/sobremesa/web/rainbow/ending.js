/** @import { Options, RainbowTable, View } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { toast } from "../shell/kit/toast.js";
import { bestInWords } from "./aside.js";
import { isCloudTooHard } from "./cloud-warning.js";
import { FIRST_STORM } from "./options.js";
import { pictured } from "./parts.js";
import { picture } from "./pictures.js";
import { treasureWords } from "./treasure.js";

/** @param {View} view */
export const endingTitle = (view) => (view.won ? t("rainbow.ending.won") : bestInWords(view));

/** @param {RainbowTable} table */
export function ending(table) {
  const { view } = table.me;
  return [
    h("h2.rb-title", null, endingTitle(view)),
    !view.won && h("p.rb-centred", null, t("rainbow.ending.stopped")),
    view.won && view.treasure && treasureWords(view.treasure),
    view.won && suggestions(table),
    table.mode !== "tv" &&
      h("div.rb-afterwards", null, view.won && certificateButton(table), changeButton(table)),
  ];
}

/** @param {RainbowTable} table */
function certificateButton({ me }) {
  const save = () =>
    import("./certificate.js")
      .then(({ saveCertificate }) => saveCertificate(me.view, Date.now()))
      .catch(() => toast(t("shell.refusal.offline")));
  return button(pictured(icon("download"), t("rainbow.certificate.save")), save);
}

/** @param {RainbowTable} table */
function changeButton({ playAgain }) {
  const label = pictured(icon("people"), t("rainbow.ending.change"));
  return button(label, () => playAgain(undefined, { hold: true }));
}

/** The modes that this game did without. @param {RainbowTable} table */
function suggestions({ me, playAgain }) {
  const { options } = me.view;
  // Once somebody has opened the next table, its options are settled.
  if (me.seat === null || me.rematch || (options.cloud && options.storm)) return null;
  /** @param {string} drawing @param {string} label @param {Partial<Options>} mode */
  const suggest = (drawing, label, mode) => {
    // The lobby has the warning.
    const hold = Boolean(mode.cloud) && isCloudTooHard(me.view, options.levels);
    const again = () => playAgain({ ...options, ...mode }, { hold });
    return button(pictured(picture(drawing), label), again);
  };
  return h(
    "div.rb-suggestions",
    null,
    h("p.rb-centred", null, t("rainbow.ending.dare")),
    !options.cloud && suggest("puff", t("rainbow.options.cloud.label"), { cloud: true }),
    !options.storm && suggest("storm", t("rainbow.options.storm.label"), { storm: FIRST_STORM }),
  );
}
