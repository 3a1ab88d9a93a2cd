// Under the cloud, errors of timing add up, so a large team hardly ever wins.
/** @import { View } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";

/** The most cards in a last level that model players still manage: see docs/simulation.md. */
const MOST_CARDS = { severalPeople: 15, onePerson: 20 };
const FEWEST_LEVELS = 3;

/** The most levels that this team can hope to clear. @param {View} view */
function levelsInReach({ seats, standings }) {
  const team = seats.filter((_, seat) => standings[seat] !== "removed");
  const people = team.filter(({ bot, away }) => !bot || away);
  if (people.length > 1) return Math.floor(MOST_CARDS.severalPeople / team.length);
  return Math.max(Math.floor(MOST_CARDS.onePerson / team.length), FEWEST_LEVELS);
}

/** @param {View} view @param {number} levels */
export const isCloudTooHard = (view, levels) => levels > levelsInReach(view);

/** @param {View} view @param {number} levels */
export function cloudWarning(view, levels) {
  if (!isCloudTooHard(view, levels)) return null;
  const most = levelsInReach(view);
  const advice = most >= FEWEST_LEVELS && t("rainbow.options.cloud.fewer", { levels: most });
  return h("small.rb-cloud-warning", null, t("rainbow.options.cloud.too_hard"), " ", advice);
}
