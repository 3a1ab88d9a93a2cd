// The game on a device that several people share, in place of `game.js`.
/** @import { Game } from "../shell/types.js" */
/** @import { RainbowTable, View } from "./types.js" */
import { isRemoved as isSeatRemoved, mount as mountGame } from "./game.js";
import { underReview } from "./review.js";
import { gameScreen } from "./screen.js";
import { commonTable, withoutHand } from "./shared/common.js";
import { curtain } from "./shared/curtain.js";
import { listenForKeys } from "./shared/keys.js";
import { notePlay } from "./shared/lesson.js";
import { looker, noteLooks } from "./shared/looks.js";
import { round } from "./shared/round.js";
import { keepSeatTonesAudible } from "./shared/tones.js";
import { begin } from "./timed-effects.js";

export const isRemoved = isSeatRemoved;

/** @param {HTMLElement} root @param {RainbowTable} seats @returns {Game<View>} */
export function mount(root, seats) {
  const table = commonTable(seats);
  const game = mountGame(root, table, screen);
  keepSeatTonesAudible(table);
  listenForKeys(root);
  return {
    ...game,
    onView(connection, before) {
      // Every seat is sent the same news, which is told once.
      if (connection !== seats.me) return;
      noteLooks(table, before);
      notePlay(table);
      if (before && isNewQuestion(table.me.view, before)) begin("changing");
      game.onView?.(table.me, before && withoutHand(before));
    },
  };
}

/** A finger may be on its way to what was there a moment ago. @param {View} view @param {View} before */
function isNewQuestion(view, before) {
  return Boolean(view.vote) !== Boolean(before.vote) || (view.deal > 0 && before.deal === 0);
}

/** What all look at together is upright and has the whole screen. @param {RainbowTable} table */
function screen(table) {
  const { phase, adjourned, treasure } = table.me.view;
  const isChoosing = phase === "treasure" && !treasure;
  if (isChoosing || adjourned || phase === "over" || underReview(table)) return gameScreen(table);
  const me = looker(table);
  return me ? curtain(table, me) : round(table);
}
