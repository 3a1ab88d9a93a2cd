// A finished game, a move at a time. The server applies the rules, and the game draws each frame.
/** @import { Frame, ReplayModule, Step } from "../types.js" */
/** @import { Session } from "./session.js" */
import { loadPart } from "../games.js";
import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { whenLoaded } from "../upgrade.js";

const ARROW_KEYS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

/** @param {Session} table */
export async function openReplay(table) {
  const [game, steps] = await Promise.all([whenLoaded(loadReplay(table.game)), fetchSteps(table)]);
  const frames = game.frames(steps, table);
  let index = 0;

  /** @param {number} wanted */
  function go(wanted) {
    index = Math.max(0, Math.min(frames.length - 1, wanted));
    redraw();
  }

  openSheet({
    title: () => t("shell.replay.title"),
    class: frames.length ? "shell-replay" : "",
    body: (close) =>
      frames.length
        ? player(frames, index, go)
        : [h("p", null, t("shell.replay.empty")), button(t("shell.close"), close)],
  });
}

/** @param {string} game @returns {Promise<ReplayModule>} */
function loadReplay(game) {
  return loadPart(game, "replay", new URL("./replay.css", import.meta.url));
}

/** @param {Session} table */
async function fetchSteps({ me }) {
  /** @type {Step[]} */
  const steps = [];
  let page = { steps: /** @type {any[]} */ ([]), more: true };
  while (page.more) {
    page = await me.call("GET", `/replay?after=${page.steps.at(-1)?.seq ?? 0}&lang=${language()}`);
    for (const { seat, action, changes, own } of page.steps) {
      steps.push({ seat, action, own, view: { ...steps.at(-1)?.view, ...changes } });
    }
  }
  return steps;
}

/** @param {Frame[]} frames @param {number} index @param {(index: number) => void} go */
function player(frames, index, go) {
  const frame = frames[index];
  const last = frames.length - 1;
  /** @param {KeyboardEvent} press */
  const onkeydown = ({ key, target }) => {
    if (ARROW_KEYS[key] && !(target instanceof HTMLInputElement)) go(index + ARROW_KEYS[key]);
  };
  return [
    h("div.shell-frame", { tabindex: 0, onkeydown }, frame.picture()),
    h(
      "p.shell-told",
      { "aria-live": "polite", "aria-atomic": true },
      h("b", null, frame.chapter()),
      " ",
      frame.caption(),
    ),
    h(
      "div.shell-transport",
      { onkeydown, "data-repeats": true },
      iconButton("back", t("shell.guide.back"), () => go(index - 1), { "aria-disabled": !index }),
      h("input", {
        type: "range",
        max: last,
        value: String(index),
        "aria-label": t("shell.replay.move"),
        "aria-valuetext": t("shell.guide.step", { step: index + 1, steps: frames.length }),
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          go(target.valueAsNumber),
      }),
      iconButton("next", t("shell.guide.next"), () => go(index + 1), {
        class: "shell-onward",
        "aria-disabled": index === last,
      }),
    ),
  ];
}
