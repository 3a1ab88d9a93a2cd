/** @import { Attempt, View } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { card } from "./card.js";
import { heading } from "./parts.js";
import { revealing } from "./review.js";
import { timeline } from "./timeline.js";
import { consequence, headline, keyPair } from "./verdict.js";

/** What happened in an attempt. @param {Attempt} attempt @param {View} view */
export function recap(attempt, view) {
  if (revealing()) {
    return [
      heading("puff", t("rainbow.recap.turning"), t("rainbow.recap.turning_hint")),
      timeline(attempt, view, []),
    ];
  }
  const { picture, text } = consequence(attempt, view);
  const pair = keyPair(attempt);
  return [
    heading(picture, headline(attempt), text),
    timeline(attempt, view, pair?.cards ?? []),
    pair && h("p.rb-pair", null, pair.cards.map(card), h("span", null, pair.text)),
  ];
}
