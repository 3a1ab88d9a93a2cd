/** @import { GuideModule, PracticeModule } from "./types.js" */
import { GAMES, gameName, loadPart } from "./games.js";
import { button, iconButton } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { t } from "./kit/i18n.js";
import { icon } from "./kit/icons.js";
import { redraw } from "./kit/redraw.js";
import { openSheet } from "./kit/sheet.js";
import { recall, remember } from "./kit/storage.js";
import { attempt } from "./screen.js";
import { loadScript, whenLoaded } from "./upgrade.js";

const SWIPE_PX = 50;

const tutorialsSeen = () => recall("taught", /** @type {string[]} */ ([]));

/** @param {string} game */
export const hasSeenTutorial = (game) => tutorialsSeen().includes(game);

/** @param {string} game @returns {Promise<GuideModule>} */
function loadGuide(game) {
  return loadPart(game, "guide", new URL("./styles/guide.css", import.meta.url));
}

/** @param {string} game @returns {Promise<PracticeModule>} */
const loadPractice = (game) => loadPart(game, "practice");

/** @param {string} game */
export const loadFirstLesson = (game) => (GAMES[game].practice ? loadPractice : loadGuide)(game);

/** @param {string} game */
export const openFirstLesson = (game) => (GAMES[game].practice ? openPractice : openTutorial)(game);

/** @param {string} game */
const noteTaught = (game) => remember("taught", [...new Set([...tutorialsSeen(), game])]);

/** @param {string} game */
async function openPractice(game) {
  const { begin } = await whenLoaded(loadPractice(game));
  noteTaught(game);
  const { draw, stop } = begin(() => close());
  const close = openSheet({
    title: () => t("shell.guide.practice"),
    body: (close) => [
      draw(),
      button([t("shell.guide.skip"), icon("next")], close, { class: "quiet" }),
    ],
    onClose() {
      stop();
      // A game first drawn under the practice has yet to place the focus.
      redraw();
    },
  });
}

/** @param {string} game */
export async function openRules(game) {
  showRules(game, await whenLoaded(loadGuide(game)));
}

/** @param {string} game @param {import("./types.js").OwnPrint} [own] */
export async function offerPrint(game, own) {
  /** @type {typeof import("./print.js")} */
  const print = await whenLoaded(loadScript(new URL("./print.js", import.meta.url)));
  print.openPrint(game, own);
}

/** @param {string} game @param {GuideModule} guide */
function showRules(game, guide) {
  openSheet({ title: () => gameName(game), class: "shell-rules", body: () => guide.rules() });
}

/** @param {string} game */
export async function openTutorial(game) {
  const guide = await whenLoaded(loadGuide(game));
  // Slides do not stand in for a practice, which still comes before the first game.
  if (!GAMES[game].practice) noteTaught(game);
  let index = 0;
  let touchedAt = 0;

  /** @param {number} step */
  function turn(step) {
    index = Math.max(0, Math.min(guide.tutorial().length - 1, index + step));
    redraw();
  }

  const swiping = {
    onpointerdown: (/** @type {PointerEvent} */ touch) => (touchedAt = touch.clientX),
    onpointerup: (/** @type {PointerEvent} */ touch) => {
      const moved = touchedAt - touch.clientX;
      if (Math.abs(moved) > SWIPE_PX) turn(Math.sign(moved));
    },
  };

  /** @param {() => void} close */
  function body(close) {
    const slides = guide.tutorial();
    const practise = () => {
      close();
      attempt(() => openPractice(game));
    };
    const isLast = index === slides.length - 1;
    const progress = t("shell.guide.step", { step: index + 1, steps: slides.length });
    // All slides lie in one cell, so the buttons stay under the thumb whatever their lengths.
    const pages = slides.map(({ picture, title, text }, place) =>
      h(
        "div.shell-slide",
        { class: place === index && "current" },
        h("div.shell-slide-picture", { "aria-hidden": true }, place === index && picture),
        h("h3", null, title),
        h("p", null, text),
      ),
    );
    return [
      h("div.shell-slides", { "aria-live": "polite", ...swiping }, pages),
      h(
        "div.shell-dots",
        { role: "img", "aria-label": progress },
        slides.map((_, place) => h("i", { class: place === index && "current" })),
      ),
      h(
        "div.shell-turner",
        null,
        iconButton("back", t("shell.guide.back"), () => turn(-1), { "aria-disabled": index === 0 }),
        isLast
          ? button([t("shell.guide.done"), icon("check")], close, { class: "primary" })
          : button([t("shell.guide.next"), icon("next")], () => turn(1), { class: "primary" }),
      ),
      h(
        "div.row.shell-spread",
        null,
        button(t("shell.guide.rules"), () => showRules(game, guide), { class: "quiet" }),
        GAMES[game].practice && button(t("shell.guide.practise"), practise, { class: "quiet" }),
        button(t("shell.guide.skip"), close, { class: "quiet" }),
      ),
    ];
  }

  // A game first drawn under the tutorial has yet to place the focus.
  const onClose = redraw;
  openSheet({ title: () => t("shell.guide.title"), class: "shell-tutorial", body, onClose });
}
