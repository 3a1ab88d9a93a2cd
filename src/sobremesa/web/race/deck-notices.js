// How this race will play a player's own cards, where that is not just as they asked.
/** @import { Scene } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { decks } from "../studio/kept.js";
import { deckWatcher } from "../studio/reports.js";
import { choicesOf } from "./choices.js";
import { nameOf } from "./names.js";

const watch = deckWatcher();

/** @param {Scene} scene */
export function deckNotices(scene) {
  const { me, view, partner } = scene;
  const { deck: id, use, afresh } = choicesOf(scene);
  const deck = decks.find(id);
  if (!deck || use === "unused") return null;
  const { faults, played } = watch(deck);
  const givesWay = me.notes.deck_gives_way;
  const isUnfinished = Object.keys(faults).length > 0;
  const isExact = deck.boxed && !isUnfinished;
  const isMixed = !isExact && (givesWay ? givesWay === "mixed" : use === "mixed");
  const isResting = isMixed && played.length > 0 && !afresh && !me.notes.afresh;
  const texts = [
    givesWay && t(`race.own.givesWay.${givesWay}`, { name: nameOf(view, partner) }),
    isExact && !givesWay && t("race.own.exact"),
    isUnfinished && t("race.own.unfinished"),
    isResting && t("race.own.resting", { count: played.length }),
  ];
  return texts.map((text) => text && h("p.notice", { role: "status" }, text));
}
