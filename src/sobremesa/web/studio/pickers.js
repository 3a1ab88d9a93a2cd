// Choosing a deck and a board, and how the deck is played: in the studio, and at a table.
/** @import { Choices } from "../race/types.js" */
/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Board, Deck } from "./types.js" */
import { picture } from "../race/pictures.js";
import { segments, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { boardName, deckName } from "./parts.js";

/** @param {Deck} deck */
export const deckSize = ({ cards }) => t("race.own.count", { count: cards.length });

/** @param {Board} board */
export const boardSize = ({ signs }) => t("studio.board.count", { count: signs.length });

/** @param {string} symbol @param {string} name @param {string} size @param {boolean} chosen @param {() => unknown} onclick */
export function pick(symbol, name, size, chosen, onclick) {
  return h(
    "button.studio-pick",
    { type: "button", "aria-pressed": chosen, onclick },
    picture(symbol),
    h("span", null, h("b", { dir: "auto" }, name), " ", size && h("small", null, size)),
    chosen && icon("check"),
  );
}

/** @param {Deck} deck @param {string | null} chosen @param {(id: string) => unknown} choose */
export const deckPick = (deck, chosen, choose) =>
  pick("back", deckName(deck), deckSize(deck), deck.id === chosen, () => choose(deck.id));

/** @param {Board} board @param {string | null} chosen @param {(id: string) => unknown} choose */
export const boardPick = (board, chosen, choose) =>
  pick("flag", boardName(board), boardSize(board), board.id === chosen, () => choose(board.id));

/** What becomes of a deck's values, if it has any. @param {Deck} deck @param {{ faults: object, isCurrent: boolean }} report */
export function valuesNotice({ boxed }, { faults, isCurrent }) {
  if (!boxed || !isCurrent) return null;
  if (Object.keys(faults).length) return h("p.notice", null, t("studio.boxed.unfinished"));
  return h("p.hint", null, t("race.own.exact"));
}

/**
 * @param {Pick<Choices, "use" | "surprise">} chosen @param {Choices["use"][]} uses
 * @param {string} surpriseHint @param {(change: Partial<Choices>) => unknown} onchange
 * @returns {Child}
 */
export function useSettings({ use, surprise }, uses, surpriseHint, onchange) {
  return [
    segments({
      label: t("race.own.use"),
      value: use,
      options: uses.map((value) => ({ value, label: t(`race.own.uses.${value}`) })),
      onchange: (use) => onchange({ use }),
    }),
    h("p.hint", null, t(`race.own.useHints.${use}`)),
    toggle({
      label: t("race.own.surprise"),
      hint: surpriseHint,
      checked: surprise,
      onchange: (surprise) => onchange({ surprise }),
    }),
  ];
}
