// The device lying flat: an edge for each person, and the sky between them.
/** @import { Me, RainbowTable } from "../types.js" */
import { h } from "../../shell/kit/dom.js";
import { t } from "../../shell/kit/i18n.js";
import { openBetweenAttempts } from "../between-attempts.js";
import { picture } from "../pictures.js";
import { progress } from "../progress.js";
import { scene } from "../scene.js";
import { panel, panelContent } from "../screen.js";
import { land, rainfall, sky } from "../sky.js";
import { members, team } from "../team.js";
import { during } from "../timed-effects.js";
import { edge } from "./edge.js";
import { edgeLesson } from "./lesson.js";
import { pressable } from "./presses.js";
import { isInARow } from "./sides.js";

/** @param {RainbowTable} table */
export function round(table) {
  const { me, connections } = table;
  const { view } = me;
  const content = [...panelContent(table, null), ...edgeLesson(table)];
  const elsewhere = members(view).filter((seat) => !connections.some((it) => it.seat === seat));
  return h(
    "div.rb-round",
    { class: isInARow() && "in-a-row", "data-seats": connections.length },
    h(
      "div.rb-middle",
      null,
      h(
        "div.rb-screen",
        { class: content.length > 0 && "with-panel", "data-screen": view.phase },
        sky(view),
        progress(me, null),
        elsewhere.length > 0 && team(me, elsewhere),
        land(),
        scene(me, null),
        content.length > 0 && panel(view.phase, content),
        during("rain") && rainfall(),
      ),
    ),
    h(
      "div.rb-edges",
      null,
      connections.map((seat) => edge(table, seat)),
    ),
    breakButton(me),
  );
}

/** @param {Me} me */
function breakButton(me) {
  const pause = me.find("pause");
  /** @param {string} drawing @param {string} label @param {object} props */
  const tool = (drawing, label, props) =>
    h(
      "button.icon-button.rb-break",
      { ...props, "aria-label": label, title: label },
      picture(drawing),
    );
  if (pause) {
    const tap = (/** @type {Event} */ lift) => me.act(pause, lift, { quiet: true });
    return tool("pause", t("rainbow.pause.ask"), pressable({ id: "pause", tap }));
  }
  const props = { type: "button", onclick: () => openBetweenAttempts(me) };
  return me.find("stop") && tool("flag", t("rainbow.breather.title"), props);
}
