/** @import { Game } from "../shell/types.js" */
/** @import { RainbowTable, View } from "./types.js" */
import { render } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { noteAdjourning } from "./aside.js";
import { closeBetweenAttempts } from "./between-attempts.js";
import { followHoldouts } from "./holdouts.js";
import { modesEntry, noteModesSeen } from "./modes.js";
import { narrate } from "./narrator.js";
import { littleOnesSwitch, optionsPanel } from "./options.js";
import { picture } from "./pictures.js";
import { noteVote } from "./rain-lesson.js";
import { dismissReview } from "./review.js";
import { noteDeal } from "./saved.js";
import { gameScreen } from "./screen.js";
import { noteAdviceSeen } from "./sleep-advice.js";
import { closeSpectrum, openSpectrum } from "./spectrum.js";
import { followStorm } from "./storm.js";
import { keepTonesAudible } from "./tones.js";
import { noteRefusal } from "./treasure.js";
import { keepOnShelf } from "./trophies.js";

/**
 * @param {HTMLElement} root @param {RainbowTable} table @param {typeof gameScreen} [screen]
 * @returns {Game<View>}
 */
export function mount(root, table, screen = gameScreen) {
  const { me } = table;
  keepTonesAudible();
  return {
    onView(_, before) {
      noteDeal(table);
      followStorm(me);
      followHoldouts(me);
      me.setLive(me.seat !== null && ["play", "vote"].includes(me.view.phase));
      noteModesSeen(table);
      keepOnShelf(table, before);
      if (me.view.adjourned) dismissReview(me.view);
      if (before) {
        noteRefusal(me.view, before);
        noteAdviceSeen(me.view, before);
        noteAdjourning(me.view, before);
        noteVote(table, before);
        narrate(table, before);
      }
      if (me.view.phase !== "ready" || me.view.adjourned) closeBetweenAttempts();
      // Nobody should miss the start, or a vote, behind the reference.
      if (before && before.phase !== me.view.phase) closeSpectrum();
    },
    update() {
      const hadFocus = root.contains(document.activeElement);
      render(root, screen(table));
      if (hadFocus && document.activeElement === document.body) refocus(root);
    },
    lobbyLead: () => littleOnesSwitch(me),
    lobby: () => optionsPanel(me),
    menu: () => [
      { label: t("rainbow.spectrum.title"), icon: picture("bow"), run: () => openSpectrum(table) },
      ...modesEntry(me.view),
    ],
  };
}

/** @param {View} view @param {number} seat */
export const isRemoved = (view, seat) => view.standings[seat] === "removed";

/** When the focused control has left the screen, the main action takes over. @param {HTMLElement} root */
function refocus(root) {
  const next = root.querySelector(".rb-main") ?? root.querySelector(".rb-panel");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
