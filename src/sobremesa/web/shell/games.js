/** @import { GameModule } from "./types.js" */
import { h, loadStyles } from "./kit/dom.js";
import { loadStrings, t } from "./kit/i18n.js";

/**
 * What the shell offers round each game.
 * @type {Record<string, { seats: number, onePhone?: true, ownBoard?: true, tv?: true }>}
 */
export const GAMES = {
  race: { seats: 2, onePhone: true, ownBoard: true },
  rainbow: { seats: 7, tv: true },
};

/** @param {string} game */
export const gameName = (game) => t(`shell.game.${game}.name`);

/** @param {string} game @param {string} file */
export const gameFile = (game, file) => new URL(`../${game}/${file}`, import.meta.url).href;

/** @param {string} game */
export function cover(game) {
  const src = gameFile(game, "cover.svg");
  return h("img.shell-cover", { src, alt: "", width: 320, height: 200, fetchpriority: "high" });
}

/** @param {string} name @returns {Promise<GameModule>} */
export async function loadGame(name) {
  const [module] = await Promise.all([import(gameFile(name, "game.js")), loadStrings(name)]);
  await loadStyles(module.styles);
  return module;
}
