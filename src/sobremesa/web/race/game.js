/** @import { Game, MenuEntry, Table } from "../shell/types.js" */
/** @import { Chapter, RaceView, Scene } from "./types.js" */
import { loadStyles, render } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { onRedraw, redraw } from "../shell/kit/redraw.js";
import { confirmSheet } from "../shell/kit/sheet.js";
import { createCarAnimation } from "./car-animation.js";
import { carPicker } from "./car-picker.js";
import { followChoices } from "./choices.js";
import { openConversation } from "./conversation/chapters.js";
import { tidyDrafts } from "./conversation/drafts.js";
import { catchUp, newsScreen } from "./conversation/news.js";
import { storyOf } from "./conversation/story.js";
import { followCountdown } from "./countdown.js";
import { keepOnShelf } from "./coupons.js";
import { createNarrator } from "./narrator.js";
import { onDemand } from "./on-demand.js";
import { picture } from "./pictures.js";
import { createRoad } from "./road.js";
import { recordPlayed } from "./saved.js";
import { createScenes, isInStep, setOpenHands } from "./scenes.js";
import { keepPushesCurrent, lobbyOffer, offerSlowPlay, openSlowPlay } from "./slow-play.js";
import { openMap, trackScreen } from "./track.js";
import { winningCard } from "./winning-card.js";
import { wishesScreen } from "./wishes.js";

/** @param {string[]} names */
const stylesheets = (names) =>
  names.map((name) => new URL(`./styles/${name}.css`, import.meta.url));

/** @type {typeof import("./ending.js") | null | undefined} Null while it is on its way. */
let ending;

/** The last screens are fetched while the last car drives home. */
function loadEnding() {
  if (ending !== undefined) return;
  ending = null;
  const parts = Promise.all([
    import("./ending.js"),
    loadStyles(stylesheets(["ending", "keepsake"])),
  ]);
  onDemand(parts, ([loaded]) => {
    ending = loaded;
    redraw();
  });
}

/** @param {HTMLElement} root @param {Table<RaceView>} table @returns {Game<RaceView>} */
export function mount(root, table) {
  const currentScene = createScenes(table);
  const road = createRoad(table.me.welcome);
  const narrator = createNarrator();
  /** @type {ReturnType<typeof createCarAnimation> | undefined} */
  let animation;
  if (table.mode === "seat") onRedraw(() => keepPushesCurrent(table));

  /** @param {Scene} scene */
  function screen(scene) {
    const { view } = scene;
    const news = catchUp(scene);
    // News holds the cars and the narrator back, so that its moves are then seen on the road.
    animation ??= createCarAnimation(squaresBefore(news, view));
    if (!news.length) {
      animation.follow(view);
      narrator.follow(scene);
    }
    if (view.phase === "wishes") return wishesScreen(scene);
    if (view.phase === "over") loadEnding();
    if (ending && !news.length && !animation.moving()) return ending.endingScreen(scene);
    // With autoplay the next hand is won at once, and its card would hide the drive.
    const isCardUp = view.phase === "card" && !(view.autoplay.length && animation.moving());
    const cover = news.length ? newsScreen(scene, news) : isCardUp && winningCard(scene);
    const { squares, lit } = animation;
    const stopped = view.stopped.map(
      (stop, seat) => stop && squares[seat] === view.positions[seat],
    );
    return [
      trackScreen(scene, {
        road: road({ goal: view.goal, cars: view.cars, squares, stopped, lit }),
        caption: narrator.caption(),
        covered: Boolean(cover),
      }),
      cover,
    ];
  }

  return {
    update() {
      if (!isInStep(table)) return;
      const scene = currentScene();
      const { notes, view } = scene.me;
      // Until the deal, a wish to start afresh can still be taken back.
      if (view.hand_number) recordPlayed(table.code, storyOf(scene.me), notes.afresh);
      followChoices(scene);
      followCountdown(view.phase === "card" ? view.pile.at(-1) : undefined);
      tidyDrafts(scene);
      offerSlowPlay(scene);
      if (view.hand_number) keepOnShelf(scene);
      render(root, screen(scene));
      keepFocus(root);
    },
    lobby: () => table.me.find("car") && [carPicker(table.me), lobbyOffer(table)],
    menu: () => menu(currentScene()),
  };
}

/** @param {Chapter[]} news @param {RaceView} view */
function squaresBefore(news, view) {
  const last = view.story.at(-1);
  const unseen = last && news.includes(last);
  return view.positions.map((square, seat) => (unseen && seat === last.seat ? last.start : square));
}

/** When what had the focus is gone or covered, the newest heading takes it. @param {HTMLElement} root */
function keepFocus(root) {
  const focused = document.activeElement;
  if (focused && !focused.contains(root) && !focused.closest("[inert]")) return;
  const places = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-focus]"));
  [...places].find((place) => !place.closest("[inert]"))?.focus({ preventScroll: true });
}

/** @param {Scene} scene @returns {MenuEntry[]} */
function menu(scene) {
  const { me, view, shared, openHands } = scene;
  const racing = view.hand_number > 0 && view.phase !== "over";
  /** @type {(MenuEntry | false)[]} */
  const entries = [
    view.hand_number > 0 && {
      label: t("race.map.title"),
      icon: icon("flag"),
      run: () => openMap(scene),
    },
    view.story.length > 0 && {
      label: t("race.talk.title"),
      icon: picture("knowing", { class: "menu-picture" }),
      run: () => openConversation(scene),
    },
    racing && {
      label: t("race.choices.title"),
      icon: picture("lock", { class: "menu-picture" }),
      run: () => onDemand(import("./choices-sheet.js"), (sheet) => sheet.openOwnChoices(scene)),
    },
    racing &&
      shared && {
        label: openHands ? t("race.curtain.close") : t("race.curtain.open"),
        icon: picture("read", { class: "menu-picture" }),
        run: () => setOpenHands(!openHands),
      },
    view.phase !== "over" &&
      !shared && {
        label: t("race.slow.title"),
        icon: icon("bell"),
        run: () => openSlowPlay(scene),
      },
    Boolean(me.find("quit")) && {
      label: t("race.quit.title"),
      icon: icon("moon"),
      run: () => quit(scene),
    },
  ];
  return entries.filter((entry) => entry !== false);
}

/** @param {Scene} scene */
async function quit({ me }) {
  const question = {
    title: t("race.quit.title"),
    text: t("race.quit.text"),
    yes: t("race.quit.yes"),
  };
  const action = (await confirmSheet(question)) && me.find("quit");
  if (action) me.act(action);
}

/** A free seat 0 stays in the list, with no name. @param {RaceView} view @param {number} seat */
export const isRemoved = (view, seat) => view.seats[seat]?.name === "";
