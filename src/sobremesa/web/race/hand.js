/** @import { Card, Scene } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { vanishFirst } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { heldCard, openCard, suitName } from "./cards.js";
import { chip } from "./conversation/reactions.js";
import { picture } from "./pictures.js";
import { isInStep } from "./scenes.js";

/** The card that has been tapped and is not yet in the view's pile. @param {Scene} scene */
export function pendingCard({ me, view }) {
  return view.hand.find((card) => me.pending("play", { card: card.id }));
}

/** Every card of this deal, lowest first. Those played keep their places. @param {Scene} scene */
function dealt({ view, seat }) {
  const rank = (/** @type {Card} */ card) => (card.category && card.value) || Number.MAX_VALUE;
  const played = view.pile.filter((card) => card.seat === seat);
  return [...view.hand, ...played].sort((a, b) => rank(a) - rank(b) || a.id - b.id);
}

/** @param {Scene} scene @param {Card} card */
function playOf({ me }, card) {
  return me.pending("play") ? undefined : me.find("play", { card: card.id });
}

/** It ends with just what the card shows, for whoever picks it by voice. @param {Card} card */
function spoken(card) {
  const name = card.value === null ? suitName(card) : `${suitName(card)}, ${card.value}`;
  return `${name}. ${words(card.text)}`;
}

/** @param {Scene} scene */
export function hand(scene) {
  const { me, view, seat } = scene;
  const flying = pendingCard(scene);
  const choosing = view.turn === seat && !flying;
  const place = (/** @type {Card} */ card, /** @type {number} */ index) => {
    const held = view.hand.includes(card) && card !== flying;
    const action = playOf(scene, card);
    const onclick = (/** @type {Event} */ tap) => {
      if (!action || me.pending("play")) return;
      vanishFirst(/** @type {Element} */ (tap.currentTarget), () => isInStep(scene.table));
      me.act(action, tap);
    };
    return h(
      "button.hand-place",
      {
        type: "button",
        class: [action && "playable", held && choosing && !action && "low"],
        style: { "--place": index },
        "aria-disabled": !action,
        "aria-label": held ? spoken(card) : t("race.hand.played"),
        onclick,
      },
      held && heldCard(card, { key: `${view.hand_number} ${card.id}` }),
    );
  };
  return h(
    "div.hand",
    { role: "group", "aria-label": t("race.hand.title") },
    dealt(scene).map(place),
  );
}

/** Enlarges the cards. It shows only where they cannot hold their words. @param {Scene} scene */
export function readButton(scene) {
  return chip(picture("read"), () => openHand(scene), {
    key: "read",
    class: "hand-read",
    "aria-label": t("race.hand.readAll"),
  });
}

/** @param {Scene} opened */
function openHand(opened) {
  const { me } = opened;
  openSheet({
    title: () => t("race.hand.title"),
    class: "hand-sheet",
    body(close) {
      const scene = { ...opened, view: me.view };
      const held = dealt(scene).filter((card) => me.view.hand.includes(card));
      return held.map((card) => {
        const action = playOf(scene, card);
        /** @param {Event} tap */
        function play(tap) {
          if (action) me.act(action, tap);
          close();
        }
        return openCard(card, action && button(t("race.hand.play"), play, { class: "primary" }));
      });
    },
  });
}
