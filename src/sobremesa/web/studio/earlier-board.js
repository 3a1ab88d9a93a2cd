import { recall, remember } from "../shell/kit/storage.js";
import { boards, unsaved } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };

const ID = "earlier";

/** Before the studio, the page kept one board: a file's list, which nothing had checked. */
export function adoptOldBoard() {
  const old = recall("board", /** @type {{ file: string, board: any[] } | null} */ (null));
  if (!old) return;
  const { file, board } = old;
  const signs = board.filter(
    (sign) => Number.isInteger(sign?.square) && ["arrow", "light", "stop"].includes(sign.kind),
  );
  const name = file.replace(/\.\w+$/, "").slice(0, LIMITS.name);
  if (!boards.find(ID)) boards.add({ name, signs }, ID);
  if (!unsaved.has(ID)) remember("board", null);
}
