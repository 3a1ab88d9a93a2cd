/** @import { RainbowTable } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { openSheet } from "../shell/kit/sheet.js";
import { card } from "./card.js";
import { bands, SHADES } from "./colours.js";
import { repeat } from "./pictures.js";
import { tonesSwitch } from "./tones.js";

/** @type {(() => void) | undefined} */
let close;

export const closeSpectrum = () => close?.();

/** All 49 cards in order, a band to a row. @param {RainbowTable} table */
export function openSpectrum({ me, mode }) {
  const row = (/** @type {(typeof bands)[number]} */ { name }, /** @type {number} */ band) =>
    h(
      "li",
      null,
      h("span.rb-band-name", null, t(`rainbow.band.${name}`)),
      repeat(SHADES, (shade) => card(band * SHADES + shade + 1)),
    );
  close = openSheet({
    title: () => t("rainbow.spectrum.title"),
    body: () => [
      h("ol.rb-spectrum", null, bands.map(row)),
      h("p", null, t("rainbow.spectrum.how")),
      // On a shared device each seat has its own switch, behind the curtain.
      mode !== "shared" && tonesSwitch(me.view.hand),
    ],
  });
}
