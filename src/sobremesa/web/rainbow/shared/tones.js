// "Hear my cards", for one seat of this table: everybody hears a shared speaker.
/** @import { Me, RainbowTable } from "../types.js" */
import { toggle } from "../../shell/kit/controls.js";
import { t } from "../../shell/kit/i18n.js";
import { redraw } from "../../shell/kit/redraw.js";
import { ignoreRinger } from "../../shell/kit/sound.js";
import { recall, remember } from "../../shell/kit/storage.js";
import { picture } from "../pictures.js";
import { sounds } from "../sounds.js";

/** @param {string} code */
function listeners(code) {
  const kept = recall("rainbow.listeners", { code, seats: /** @type {Me["seat"][]} */ ([]) });
  return kept.code === code ? kept.seats : [];
}

/** @param {RainbowTable} table */
export const keepSeatTonesAudible = ({ code }) => ignoreRinger(listeners(code).length > 0);

/** @param {RainbowTable} table @param {Me} me @param {number[]} ranks */
export function soundIfWanted({ code }, me, ranks) {
  if (listeners(code).includes(me.seat)) sounds.colours(ranks);
}

/** @param {RainbowTable} table @param {Me} me */
export function seatTonesSwitch(table, me) {
  const { code } = table;
  return toggle({
    label: t("rainbow.tones.label"),
    hint: t("rainbow.look.headphones"),
    picture: picture("note"),
    checked: listeners(code).includes(me.seat),
    onchange(checked) {
      const others = listeners(code).filter((seat) => seat !== me.seat);
      remember("rainbow.listeners", { code, seats: checked ? [...others, me.seat] : others });
      keepSeatTonesAudible(table);
      soundIfWanted(table, me, me.view.hand);
      redraw();
    },
  });
}
