/** @import { Scene } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { nameOf } from "./names.js";

/** For a wait on the partner: shares the link, if they are away. @param {Scene} scene */
export function nudgeButton({ table, view, partner, shared }) {
  if (shared || !view.seats[partner].away) return null;
  const label = [icon("bell"), t("race.nudge", { name: nameOf(view, partner) })];
  return button(label, () => table.nudge(), { key: "nudge", class: "primary nudge" });
}
