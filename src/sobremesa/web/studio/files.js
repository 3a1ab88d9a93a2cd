// Decks and boards as files. `games/race/studio/files.py` reads each of them back.
/** @import { Board, Deck } from "./types.js" */
import { explain } from "../shell/kit/api.js";
import { language, t } from "../shell/kit/i18n.js";
import { saveFile } from "../shell/kit/save.js";
import { wasCancelled } from "../shell/kit/share.js";
import { toast } from "../shell/kit/toast.js";
import { toDraft } from "./kept.js";
import { boardName, deckName } from "./parts.js";
import { ask } from "./reports.js";

/** @param {string} name @param {string} ending */
const fileName = (name, ending) => `${name.replace(/[\\/:*?"<>|]/g, " ").trim()}.${ending}`;

/** @param {Deck} deck */
export async function saveDeck(deck) {
  try {
    const { csv } = await ask("csv", { deck: toDraft(deck), lang: language() });
    saveFile(fileName(deckName(deck), "csv"), new Blob([csv], { type: "text/csv" }));
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {Board} board */
export function saveBoard(board) {
  const text = `[\n${board.signs.map((sign) => `  ${JSON.stringify(sign)}`).join(",\n")}\n]\n`;
  saveFile(fileName(boardName(board), "json"), new Blob([text], { type: "application/json" }));
}

/** One file, through the share sheet if there is one. @param {Deck} [deck] @param {Board} [board] */
export async function shareFile(deck, board) {
  const steps = { link: document.baseURI, screen: t("race-box.setup"), button: t("studio.open") };
  const contents = {
    // For whoever taps the file in a chat, and sees it as text.
    note: t("studio.share.note", steps),
    sobremesa: 1,
    deck: deck && { name: deckName(deck), ...toDraft(deck) },
    board: board && { name: boardName(board), signs: board.signs },
  };
  // Chromium's share sheet takes text files, and refuses JSON ones.
  const name = fileName((contents.deck ?? contents.board)?.name ?? "", "sobremesa.txt");
  const file = new File([JSON.stringify(contents)], name, { type: "text/plain" });
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!wasCancelled(error)) saveFile(name, file);
  }
}
