/** @import { Scene } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { prose } from "./cards.js";
import { nameOf } from "./names.js";
import { nudgeButton } from "./nudge.js";
import { signed, signPicture } from "./pictures.js";

/** An arrow's question. It lies over the cards, and leaves the road in sight. @param {Scene} scene */
export function arrowQuestion(scene) {
  const { me, view, seat } = scene;
  const sign = view.story.at(-1)?.sign;
  if (sign?.kind !== "arrow" || !view.question) return null;
  const name = nameOf(view, view.turn ?? seat);
  const sent = me.pending("answer") || me.pending("decline");
  /** @param {string} verb @param {object} [fields] */
  const send = (verb, fields) => (/** @type {Event} */ tap) => {
    const action = me.find(verb, fields);
    if (action && !sent) me.act(action, tap);
  };
  /** @param {boolean} yes @param {string} label */
  const reply = (yes, label) =>
    button([label, h("span", null, signed(yes ? sign.yes : sign.no))], send("answer", { yes }), {
      class: "big",
      "aria-disabled": sent,
    });
  return h(
    "section.arrow",
    null,
    h(
      "div.arrow-head",
      null,
      signPicture(sign),
      h("h2", { tabindex: -1, "data-focus": true }, t("race.arrow.title", { name })),
    ),
    prose(words(view.question)),
    view.turn === seat
      ? h(
          "div.arrow-replies",
          null,
          reply(true, t("race.yes")),
          reply(false, t("race.no")),
          button(t("race.arrow.decline"), send("decline"), { class: "quiet" }),
        )
      : (nudgeButton(scene) ?? h("p.arrow-wait", null, t("race.arrow.wait", { name }))),
  );
}
