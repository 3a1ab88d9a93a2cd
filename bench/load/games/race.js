// A couple who play the first card offered, do every prompt, and say yes to every arrow.

import { firstListed } from "./listed.js";

export const NAME = "race";
export const SEATS = 2;
export const PREAMBLE = ["lobby", "wishes"];
export const HEAD_STARTS = 8;

export function nextMoves(views) {
  return firstListed(views, ["play", "done", "answer", "start", "agree", "propose"]);
}
