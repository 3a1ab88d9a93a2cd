// The row under the thumb. Its main button is one element through the whole game, so that the
// keyboard's focus has somewhere to stay.
/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Me, RainbowTable } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { hasJustAdjourned } from "./aside.js";
import { openBetweenAttempts } from "./between-attempts.js";
import { presentEnding, presentHand } from "./narrator.js";
import { offer, pictured } from "./parts.js";
import { picture } from "./pictures.js";
import { dismissReview, finishReveal, revealing, underReview } from "./review.js";
import { openSpectrum } from "./spectrum.js";
import { during } from "./timed-effects.js";
import { treasureForm } from "./treasure.js";

/** @param {RainbowTable} table */
export function bar(table) {
  const { me } = table;
  const { phase } = me.view;
  if (underReview(table)) return row([sideTool(me), reviewButton(table)]);
  if (me.view.adjourned) return row(asideButtons(me));
  if (phase === "over") return row(table.againButton());
  if (phase === "treasure") {
    return row(
      treasureForm(me) ?? voteButtons(me, "treasure", picture("thumb-up"), picture("swap")),
    );
  }
  if (phase === "vote") return row(voteButtons(me, "rain", picture("rain"), picture("umbrella")));
  return row([
    tool(picture("bow"), t("rainbow.spectrum.title"), () => openSpectrum(table), "first"),
    sideTool(me),
    phase === "play" ? idle(picture("hush"), t("rainbow.play.hush")) : readyButton(me),
  ]);
}

/** @param {Child} children */
const row = (children) => h("div.rb-bar", null, children);

/** @param {Child} label @param {(tap: Event) => unknown} onclick */
function main(label, onclick) {
  const settling = during("settling");
  const props = { key: "main", class: "rb-main primary big", "aria-disabled": settling };
  return button(label, settling ? null : onclick, props);
}

/** @param {Child} drawing @param {string} text */
function idle(drawing, text) {
  const props = { key: "main", class: "rb-main idle", "aria-disabled": true };
  return button(pictured(drawing, text), null, props);
}

const waiting = () => idle(icon("people"), t("rainbow.waiting"));

/** @param {Child} drawing @param {string} label @param {(tap: Event) => unknown} onclick @param {string} side */
function tool(drawing, label, onclick, side) {
  const props = { key: side, class: side, type: "button", "aria-label": label, title: label };
  return h("button.icon-button.rb-tool", { ...props, onclick }, drawing);
}

/** @param {Me} me */
function sideTool(me) {
  const pause = me.find("pause");
  if (pause) {
    // It is refused only when play has stopped already.
    const ask = (/** @type {Event} */ tap) => me.act(pause, tap, { quiet: true });
    return tool(picture("pause"), t("rainbow.pause.ask"), ask, "last");
  }
  if (!me.find("stop") && !me.find("storm")) return null;
  return tool(picture("flag"), t("rainbow.breather.title"), () => openBetweenAttempts(me), "last");
}

/** @param {Me} me */
function readyButton(me) {
  const ready = me.find("ready");
  if (!ready || me.pending("ready")) return waiting();
  return main(pictured(picture("thumb-up"), t("rainbow.ready.button")), (tap) =>
    me.act(ready, tap),
  );
}

/** Tonight the way is home, and another day it is on. @param {Me} me */
function asideButtons(me) {
  const resume = me.find("resume");
  const label = pictured(picture("sun"), t("rainbow.aside.resume"));
  // It is refused only when somebody else was quicker.
  const goOn = (/** @type {Event} */ tap) => resume && me.act(resume, tap, { quiet: true });
  const home = h("a.button.big", { href: "./" }, icon("home"), t("shell.menu.home"));
  return [hasJustAdjourned() && home, resume ? main(label, goOn) : waiting()];
}

/** @param {RainbowTable} table */
function reviewButton({ me, mode }) {
  if (revealing()) return main(pictured(picture("fan"), t("rainbow.recap.skip")), finishReveal);
  const { view } = me;
  const label = view.won
    ? pictured(picture("chest"), t("rainbow.recap.open"))
    : pictured(picture("fan"), t(mode === "shared" ? "rainbow.look.begin" : "rainbow.recap.next"));
  return main(label, () => {
    dismissReview(view);
    if (view.won) presentEnding(view);
    else presentHand(view);
  });
}

/** @param {Me} me @param {"treasure" | "rain"} question @param {Child} yes @param {Child} no */
function voteButtons(me, question, yes, no) {
  const agree = me.find("agree");
  const refusal = pictured(no, t(`rainbow.ballot.${question}.no`));
  return [
    offer(me, me.find("refuse"), refusal, { key: "refuse", class: "rb-refuse big" }),
    agree && !me.pending("agree")
      ? main(pictured(yes, t(`rainbow.ballot.${question}.yes`)), (tap) => me.act(agree, tap))
      : waiting(),
  ];
}
