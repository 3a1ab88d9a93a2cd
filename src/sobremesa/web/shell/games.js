/** @import { GameModule, Manifest } from "./types.js" */
import { h, loadStyles } from "./kit/dom.js";
import { hasString, loadStrings, t } from "./kit/i18n.js";
import { loadScript } from "./upgrade.js";

/** The games that the server has a page for, by id. @type {Record<string, Manifest>} */
export const GAMES = JSON.parse(document.documentElement.dataset.games ?? "{}");

/** @param {string} game */
export const gameName = (game) => t(`${game}-box.name`);

/** @param {string} game */
export const isPrintable = (game) => hasString(`${game}-box.printed`);

/** The props of an element drawn as the game's box. @param {string} game */
export const boxProps = (game) => ({ "data-game": game, style: { "--side": GAMES[game].colour } });

/** @param {string} game @param {string} file */
const gameFile = (game, file) => new URL(`../${game}/${file}`, import.meta.url).href;

/** @param {string} game */
export function cover(game) {
  const src = gameFile(game, "cover.svg");
  return h("img.shell-cover", { src, alt: "", width: 320, height: 200, fetchpriority: "high" });
}

/**
 * One of a game's modules, with its strings and the style sheet of the same name, all at once.
 * @param {string} game @param {string} part
 * @param {URL[]} otherStyles What else it needs.
 */
export async function loadPart(game, part, ...otherStyles) {
  const styles = ["pieces", part].map((name) => new URL(gameFile(game, `styles/${name}.css`)));
  const [module] = await Promise.all([
    loadScript(gameFile(game, `${part}.js`)),
    loadStrings(game),
    loadStyles([...styles, ...otherStyles]),
  ]);
  return module;
}

/** @param {string} game @returns {Promise<GameModule>} */
export const loadGame = (game) => loadPart(game, "game");

/** For a device with several seats. @param {string} game @returns {Promise<GameModule>} */
export const loadSharedGame = (game) =>
  loadPart(game, "shared", new URL(gameFile(game, "styles/game.css")));
