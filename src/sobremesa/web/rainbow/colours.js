import { t } from "../shell/kit/i18n.js";

/** @typedef {{ fill: string, ink: "dark" | "paper" }} Shade */
/** @typedef {{ name: string, symbol: string, shades: Shade[] }} Band */

const response = await fetch(new URL("./colours.json", import.meta.url));

/** @type {{ inks: { dark: string, paper: string }, bands: Band[] }} */
export const { inks, bands } = await response.json();

export const SHADES = bands[0].shades.length;
export const RANKS = bands.length * SHADES;

/** The rank in the middle of each band, which stands for the whole band. */
export const MIDDLES = bands.map((_, band) => band * SHADES + Math.ceil(SHADES / 2));

/** @param {number} rank */
export function colourOf(rank) {
  const band = bands[Math.floor((rank - 1) / SHADES)];
  const shade = ((rank - 1) % SHADES) + 1;
  const { fill, ink } = band.shades[shade - 1];
  return { band, shade, fill, ink: inks[ink] };
}

/** "green 3": a name that gives the colour's place in the order. @param {number} rank */
export function colourName(rank) {
  const { band, shade } = colourOf(rank);
  return `${t(`rainbow.band.${band.name}`)}\u00a0${shade}`;
}
