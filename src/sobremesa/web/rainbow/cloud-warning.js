// Under the cloud, errors of timing add up, so a large team hardly ever wins.
/** @import { View } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";

/**
 * By the size of the team, the most levels at which model players win one game in ten.
 * docs/simulation.md has the measurements.
 * @type {Record<"severalPeople" | "onePerson", Record<number, number>>}
 */
const LEVELS_IN_REACH = {
  severalPeople: { 3: 5, 4: 3, 5: 3, 6: 0, 7: 0 },
  onePerson: { 4: 6, 5: 5, 6: 5, 7: 4 },
};

/** @param {View} view */
function levelsInReach({ seats, standings }) {
  const team = seats.filter((_, seat) => standings[seat] !== "removed");
  const people = team.filter(({ bot, away }) => !bot || away);
  const bySize = LEVELS_IN_REACH[people.length > 1 ? "severalPeople" : "onePerson"];
  return bySize[team.length] ?? Number.POSITIVE_INFINITY;
}

/** @param {View} view @param {number} levels */
export const isCloudTooHard = (view, levels) => levels > levelsInReach(view);

/** @param {View} view @param {number} levels */
export function cloudWarning(view, levels) {
  if (!isCloudTooHard(view, levels)) return null;
  const most = levelsInReach(view);
  const advice = most > 0 && t("rainbow.options.cloud.fewer", { levels: most });
  return h("small.rb-cloud-warning", null, t("rainbow.options.cloud.too_hard"), " ", advice);
}
