// The whole screen, for a seat and for the TV alike.
/** @import { Attempt, RainbowTable } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { aside } from "./aside.js";
import { bar } from "./bar.js";
import { ending } from "./ending.js";
import { hand } from "./hand.js";
import { holdoutNotice } from "./holdouts.js";
import { modesNotice } from "./modes.js";
import { awayLine, notices } from "./notices.js";
import { progress } from "./progress.js";
import { rainLesson } from "./rain-lesson.js";
import { recap } from "./recap.js";
import { revealing, underReview } from "./review.js";
import { scene } from "./scene.js";
import { confetti, land, rainfall, sky } from "./sky.js";
import { sleepAdvice } from "./sleep-advice.js";
import { team } from "./team.js";
import { during } from "./timed-effects.js";
import { treasurePanel } from "./treasure.js";

/** @param {RainbowTable} table */
export function gameScreen(table) {
  const { me } = table;
  const { view } = me;
  const tv = table.mode === "tv";
  const reviewed = underReview(table);
  const screen = reviewed ? "recap" : view.adjourned ? "aside" : view.phase;
  const content = panelContent(table, reviewed);
  const holding = ["ready", "play", "vote"].includes(screen);
  return h(
    "div.rb-screen",
    {
      class: [tv && "tv", content.length > 0 && "with-panel", during("settling") && "settling"],
      "data-screen": screen,
      "data-result": reviewed && !revealing() ? reviewed.result : null,
    },
    sky(view),
    progress(me, reviewed),
    !tv && !reviewed && team(me),
    land(),
    scene(me, reviewed),
    content.length > 0 && panel(screen, content),
    h("div.rb-ground", null, tv ? team(me) : [bar(table), holding && hand(me)]),
    during("rain") && rainfall(),
    screen === "over" && view.won && confetti(),
  );
}

/** @param {RainbowTable} table @param {Attempt | null} reviewed */
export function panelContent(table, reviewed) {
  const { me } = table;
  if (reviewed) return [table.mode === "tv" && awayLine(me.view), recap(reviewed, table)];
  if (me.view.adjourned) return aside(table);
  if (me.view.phase === "lobby") return invitation(table);
  if (me.view.phase === "over") return ending(table);
  const waits = [...notices(me), ...holdoutNotice(table)];
  if (me.view.phase === "treasure") return [waits, treasurePanel(me), sleepAdvice(me)];
  return [...waits, ...modesNotice(table), ...rainLesson(table)];
}

/** It may scroll, so the keyboard can reach it. @param {string} screen @param {import("../shell/kit/dom.js").Child} content */
export function panel(screen, content) {
  const props = { key: screen, tabindex: 0, "aria-label": t("rainbow.panel") };
  return h("div.rb-shelf", null, h("section.rb-panel.panel", props, content));
}

/** @param {RainbowTable} table */
function invitation({ qr, code, link }) {
  return [
    h("h2.rb-title", null, t("rainbow.tv.join")),
    h("div.rb-qr", null, qr()),
    h("p.rb-code", null, code),
    h("p.rb-centred", null, link.replace(/^https?:\/\//, "")),
  ];
}
