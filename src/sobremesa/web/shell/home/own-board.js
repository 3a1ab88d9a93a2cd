import { explain } from "../kit/api.js";
import { button, fileButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { recall, remember } from "../kit/storage.js";
import { attempt } from "../stage.js";
import { askForTwoNames, openTable } from "./new-table.js";

const EXAMPLE = `[
 {"square": 4, "kind": "arrow", "yes": 3, "no": -2},
 {"square": 9, "kind": "light", "move": -2},
 {"square": 15, "kind": "stop"}
]`;

/**
 * The file's list of signs, or null. Whether they make a board is for the server to say.
 * @param {File} file
 */
async function readSigns(file) {
  try {
    const signs = JSON.parse(await file.text());
    return Array.isArray(signs) ? signs : null;
  } catch {
    return null;
  }
}

/** @param {string} game */
export function askForBoard(game) {
  let chosen = recall("board", /** @type {{ file: string, board: unknown[] } | null} */ (null));
  let problem = "";

  /** @param {File} file */
  async function choose(file) {
    const board = await readSigns(file);
    chosen = board && { file: file.name, board };
    problem = board ? "" : t("shell.board.unreadable");
    remember("board", chosen);
    redraw();
  }

  /** A refusal stays in sight, as it says what to mend in the file. @param {unknown[]} board */
  async function play(board) {
    await openTable(game, { board }).catch((error) => {
      problem = explain(error);
    });
    redraw();
  }

  /** @param {{ file: string, board: unknown[] }} choice */
  const ways = ({ file, board }) => [
    h("p", { role: "status" }, t("shell.board.read", { file, count: board.length })),
    h(
      "div.shell-ways",
      null,
      button(t("shell.home.play"), () => attempt(() => play(board)), { class: "primary" }),
      button(t("shell.home.onePhone"), () => askForTwoNames(game, { board })),
    ),
  ];

  openSheet({
    title: () => t("shell.board.title"),
    body: () => [
      h("p", null, t("shell.board.how")),
      h("pre.shell-example", null, EXAMPLE),
      fileButton([icon("upload"), t("shell.board.choose")], ".json,application/json", choose),
      problem && h("p.shell-problem", { role: "alert" }, problem),
      chosen && ways(chosen),
    ],
  });
}
