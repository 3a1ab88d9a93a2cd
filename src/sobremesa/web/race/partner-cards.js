/** @import { Scene } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { nameOf } from "./names.js";

/** A deck may hold thousands, so a few are shown at a time. */
const PAGE = 20;

/** @param {Scene} scene */
export function openPartnerCards({ me, view, partner }) {
  let shown = PAGE;
  function showMore() {
    shown += PAGE;
    redraw();
  }
  /** @param {string} text */
  const slip = (text) => h("li", null, h("p", { dir: "auto" }, text));
  openSheet({
    title: () => t("race.own.partner", { name: nameOf(view, partner) }),
    body() {
      const texts = me.notes.partner_cards;
      const count = texts.length - shown;
      return [
        h("p.hint", null, t("race.own.partnerHint")),
        h("ul.slips", null, texts.slice(0, shown).map(slip)),
        count > 0 && button(t("race.own.showMore", { count }), showMore, { class: "quiet" }),
      ];
    },
  });
}
