// At a table: which of this device's decks to play, and how. They are edited in the studio's screens.
/** @import { Added } from "../studio/adding.js" */
/** @import { Deck } from "../studio/types.js" */
/** @import { Scene } from "./types.js" */
import { button, iconButton } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { toast } from "../shell/kit/toast.js";
import { addedNotice, cardAdder } from "../studio/adding.js";
import { openDeck } from "../studio/deck-screen.js";
import { decks } from "../studio/kept.js";
import { loadStudio } from "../studio/load.js";
import { deckName } from "../studio/parts.js";
import { deckPick, useSettings } from "../studio/pickers.js";
import { choicesOf, choose, followSeatsDeck, sendChoices } from "./choices.js";
import { deckNotices } from "./deck-notices.js";
import { nameOf } from "./names.js";
import { onDemand } from "./on-demand.js";

/** @param {Scene} scene */
export const openOwnCards = (scene) => onDemand(loadStudio(), () => openDeckChoice(scene));

/** @param {Scene} scene */
function openDeckChoice(scene) {
  followSeatsDeck(scene);
  /** @type {Added | null} */
  let added = null;
  const adder = cardAdder(null, (found) => {
    [added, isAdding] = [found, false];
    if (found.deck) choose(scene, { deck: found.deck.id });
  });
  let isAdding = adder.hasTyped();

  function beginAnother() {
    [added, isAdding] = [null, true];
    redraw();
  }

  /** @param {Deck} deck */
  function option(deck) {
    function edit() {
      added = null;
      openDeck(deck);
    }
    return h(
      "div.studio-pick-row",
      { key: deck.id },
      deckPick(deck, choicesOf(scene).deck, (id) => choose(scene, { deck: id })),
      iconButton("pencil", t("studio.deck.edit", { name: deckName(deck) }), edit),
    );
  }

  const surpriseHint = () =>
    t("race.own.surpriseHint", { name: nameOf(scene.view, scene.partner) });

  openSheet({
    title: () => t("race.own.title"),
    async onClose() {
      if (!(await adder.addTyped())) toast(t("studio.add.notAdded"));
      sendChoices(scene);
    },
    body(close) {
      if (!decks.all().length) return adder.form();
      const chosen = choicesOf(scene);
      return [
        h("div.studio-picks", null, decks.all().map(option)),
        isAdding ? adder.form() : button([icon("plus"), t("studio.deck.new")], beginAnother),
        addedNotice(added),
        chosen.deck &&
          useSettings(chosen, ["mixed", "alone", "unused"], surpriseHint(), (change) =>
            choose(scene, change),
          ),
        deckNotices(scene),
        button(t("race.ready"), close, { class: !isAdding && "primary" }),
      ];
    },
  });
}
