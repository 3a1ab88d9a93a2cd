// What a deck and a board are for: playing, sharing and printing. Each sheet first asks which.
/** @import { Choices, Words } from "../race/types.js" */
/** @import { Launcher } from "../shell/types.js" */
/** @import { Selection } from "./types.js" */
import { rememberAtTable } from "../race/saved.js";
import { request } from "../shell/kit/api.js";
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { isPocket } from "../shell/kit/pocket.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { printHere } from "./browser-print.js";
import { shareFile } from "./files.js";
import { boards, decks, toDraft } from "./kept.js";
import { group } from "./parts.js";
import { boardPick, deckPick, pick, useSettings, valuesNotice } from "./pickers.js";
import { deckWatcher, playable } from "./reports.js";

const filledDecks = () => decks.all().filter(({ cards }) => cards.length);

/** @param {Selection} selection */
const chosen = ({ deck, board }) => ({
  deck: filledDecks().find(({ id }) => id === deck),
  board: boards.find(board),
});

/** @param {Selection} selection Changed in place. @param {"builtIn" | "none"} otherwise */
function pickers(selection, otherwise) {
  const { deck, board } = chosen(selection);
  /** @param {keyof Selection} part */
  const choose = (part) => (/** @type {string | null} */ id) => {
    selection[part] = id;
    redraw();
  };
  return [
    filledDecks().length > 0 &&
      group(
        t("studio.deck.title"),
        "studio-picks",
        filledDecks().map((each) => deckPick(each, selection.deck, choose("deck"))),
        pick("back", t(`studio.deck.${otherwise}`), "", !deck, () => choose("deck")(null)),
      ),
    boards.all().length > 0 &&
      group(
        t("studio.board.title"),
        "studio-picks",
        boards.all().map((each) => boardPick(each, selection.board, choose("board"))),
        pick("flag", t(`studio.board.${otherwise}`), "", !board, () => choose("board")(null)),
      ),
  ];
}

/** @param {Launcher} launcher @param {Selection} selection */
export function openPlay({ attempt, openTable, openOnePhone }, selection) {
  const watch = deckWatcher();
  /** @type {Pick<Choices, "use" | "surprise">} */
  const how = { use: "mixed", surprise: false };

  /** @param {Partial<Choices>} change */
  function choose(change) {
    Object.assign(how, change);
    redraw();
  }

  openSheet({
    class: "studio-sheet",
    title: () => t("studio.play.title"),
    body() {
      const { deck, board } = chosen(selection);
      const options = board ? { board: board.signs } : {};
      const opening = deck ? { deck: deck.id, ...how } : {};
      const opened = (/** @type {string} */ code) => rememberAtTable(code, { opening });
      const play = () => attempt(() => openTable(options, opened));
      return [
        pickers(selection, "builtIn"),
        deck?.boxed && valuesNotice(deck, watch(deck)),
        deck && useSettings(how, ["mixed", "alone"], t("studio.play.surpriseHint"), choose),
        h(
          "div.pair.studio-actions",
          null,
          !isPocket && button([icon("play"), t("shell.home.play")], play, { class: "primary" }),
          button(t("shell.home.onePhone"), () => openOnePhone(options, opened), {
            class: isPocket && "primary",
          }),
        ),
      ];
    },
  });
}

/** @param {Selection} selection */
export function openShare(selection) {
  openSheet({
    class: "studio-sheet",
    title: () => t("studio.share.title"),
    body() {
      const { deck, board } = chosen(selection);
      const send = button([icon("share"), t("studio.share.send")], () => shareFile(deck, board), {
        class: "primary",
        disabled: !deck && !board,
      });
      return [
        pickers(selection, "none"),
        h("p.hint", null, t("studio.share.how", { button: t("studio.open") })),
        h("div.pair.studio-actions", null, send),
      ];
    },
  });
}

/** @param {Launcher} launcher @param {Selection} selection */
export function openPrint(launcher, selection) {
  if (isPocket) return openBrowserPrint(selection);
  const watch = deckWatcher();
  /** The warnings that have been shown, and of what. @type {{ of: string, warnings: { message: Words }[] }} */
  let shown = { of: "", warnings: [] };

  /** The first tap stops at any warning, and the second goes on. */
  async function body() {
    const { deck, board } = chosen(selection);
    const body = { deck: deck && (await playable(toDraft(deck))), board: board?.signs };
    const of = JSON.stringify(selection);
    if (shown.of === of) return body;
    shown = { of, ...(await request("POST", "print/race/warnings", { body })) };
    return shown.warnings.length ? null : body;
  }

  function notes() {
    const { deck } = chosen(selection);
    const warnings = shown.of === JSON.stringify(selection) ? shown.warnings : [];
    const ref = (/** @type {Element} */ notice) => notice.scrollIntoView();
    return [
      deck?.boxed && valuesNotice(deck, watch(deck)),
      warnings.length > 0 &&
        h(
          "div.notice.stack",
          { role: "alert", ref },
          warnings.map(({ message }) => h("p", null, words(message))),
          h("b", null, t("studio.print.anyway")),
        ),
    ];
  }

  launcher.print({ choices: () => pickers(selection, "builtIn"), notes, body });
}

/** The PDF is drawn by libraries that the pocket lacks. @param {Selection} selection */
function openBrowserPrint(selection) {
  const watch = deckWatcher();
  openSheet({
    class: "studio-sheet",
    title: () => t("shell.print.title"),
    body() {
      const { deck, board } = chosen(selection);
      const colours = deck ? watch(deck).colours : {};
      return [
        pickers(selection, "none"),
        h("p", null, t("studio.print.here")),
        h("p.hint", null, t("studio.print.elsewhere")),
        h(
          "div.pair.studio-actions",
          null,
          button([icon("print"), t("studio.print.title")], () => printHere(deck, board, colours), {
            class: "primary",
            disabled: !deck && !board,
          }),
        ),
      ];
    },
  });
}
