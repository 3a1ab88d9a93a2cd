// A team that plays perfectly until the last two cards of the last level, which it swaps.
// So it spends its suns, starts over, and never runs out of game.

import { LEVELS, SEATS } from "../../peers/rules.js";
import { firstListed, listed } from "./listed.js";

export { SEATS };
export const NAME = "rainbow";
export const PREAMBLE = ["lobby", "treasure"];
/** As many as the first level has moves. */
export const HEAD_STARTS = 2 * SEATS;

/** The rest of this deal. */
export function nextMoves(views) {
  const moves = perfectMoves(views);
  const plays = moves.filter(({ action }) => action.do === "play");
  if (views[0].level === LEVELS && plays.length > 1) moves.splice(-2, 1);
  return moves;
}

export function perfectMoves(views) {
  const { phase, ready, deal } = views[0];
  if (PREAMBLE.includes(phase)) return firstListed(views, ["start", "agree", "propose"]);
  const readies = views
    .map((view, seat) => ({ seat, action: listed(view, "ready") ?? { do: "ready" } }))
    .filter(({ seat }) => phase === "ready" && !ready.includes(seat));
  const plays = views
    .flatMap(({ hand }, seat) => hand.map((card) => ({ seat, action: { do: "play", card, deal } })))
    .sort((one, other) => one.action.card - other.action.card);
  return [...readies, ...plays];
}

/** Clear the first level, and agree to stop. */
export async function playShortGame(table) {
  await table.playScript(nextMoves(table.views));
  await table.playScript(table.views.map((view, seat) => ({ seat, action: listed(view, "stop") })));
}
