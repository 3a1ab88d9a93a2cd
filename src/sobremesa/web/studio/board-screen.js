/** @import { Board } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { openSheet } from "../shell/kit/sheet.js";
import { saveBoard } from "./files.js";
import { boards } from "./kept.js";
import { boardName, nameAndOptions, openScreen, unanswered, undoStack } from "./parts.js";
import { standingQuestion } from "./reports.js";
import { road } from "./road.js";
import { openSignEditor } from "./sign-editor.js";

const CHECK_AFTER_MS = 150;
const SIMULATE_AFTER_MS = 700;

/** @param {Board} opened @param {(text: string, restore: () => unknown) => void} onDelete */
export function openBoard(opened, onDelete) {
  const undo = undoStack();
  const check = standingQuestion("board", CHECK_AFTER_MS);
  const simulate = standingQuestion("length", SIMULATE_AFTER_MS);
  let isEditing = false;

  /** Questions change neither answer, so they stay on the device. @param {Board} board @param {typeof check} question */
  function about({ signs }, question) {
    const board = signs.map((sign) => ({ ...sign, question: undefined }));
    return question(JSON.stringify(board), () => ({ board }));
  }

  /** @param {Board} board */
  function fault(board) {
    const found = about(board, check).answer?.fault;
    return found && h("p.notice", { role: "alert" }, words(found.message));
  }

  /** A trap is named by its last square, which may be bare: its signs come next. @param {Board} board */
  function toMend(board) {
    const named = about(board, check).answer?.fault?.square;
    const onward = board.signs.map(({ square }) => square).filter((square) => square >= named);
    return onward.length ? Math.min(...onward) : named;
  }

  /** @param {Board} board @param {number} square */
  function edit(board, square) {
    isEditing = true;
    function onClose() {
      isEditing = false;
    }
    openSignEditor(board, square, { fault, undo, onClose });
  }

  /** @param {Board} board */
  function verdict(board) {
    const checked = about(board, check);
    if (checked.problem) return unanswered(checked);
    const square = toMend(board);
    if (square !== undefined) {
      return [fault(board), button(t("studio.board.mend", { square }), () => edit(board, square))];
    }
    const length = checked.isCurrent && !isEditing ? about(board, simulate) : null;
    if (length?.problem) return unanswered(length);
    return duration(length?.isCurrent && length.answer);
  }

  /** @param {Board} board @param {() => void} closeBoard */
  function openOptions(board, closeBoard) {
    /** @param {() => void} close */
    function remove(close) {
      close();
      closeBoard();
      onDelete(t("studio.removed", { name: boardName(board) }), boards.remove(board));
    }
    openSheet({
      title: () => t("studio.options"),
      body: (close) => [
        button([icon("download"), t("studio.board.save")], () => saveBoard(board)),
        button([icon("trash"), t("studio.board.delete")], () => remove(close)),
      ],
    });
  }

  openScreen({
    title: () => t("studio.board.title"),
    draw(close) {
      const board = boards.find(opened.id);
      if (!board) return;
      const table = [
        h(
          "section.studio-label.panel",
          null,
          nameAndOptions(
            t("studio.board.name"),
            board.name,
            (name) => boards.put({ ...board, name }),
            () => openOptions(board, close),
          ),
          h("p.hint", null, t("studio.board.how")),
        ),
        road(board.signs, (square) => edit(board, square), toMend(board)),
      ];
      return { table, bar: [undo.line(), verdict(board)] };
    },
  });
}

/** @param {Record<string, number> | null | undefined} length */
function duration(length) {
  return h(
    "div.studio-length",
    { role: "status", "aria-busy": !length },
    h("b", null, length ? t("studio.board.minutes", length) : t("studio.board.simulating")),
    " ",
    length && h("small", null, t("studio.board.hands", length)),
    " ",
    length && length.out_of_cards > 0 && h("small", null, t("studio.board.outOfCards", length)),
  );
}
