// A team that wins all seven levels, so that tables keep ending and new ones keep opening.

export { HEAD_STARTS, NAME, PREAMBLE, perfectMoves as nextMoves, SEATS } from "./rainbow.js";
