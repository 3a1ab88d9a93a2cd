// What the studio's screens share.
/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Board, Deck, Kept } from "./types.js" */
import { announce } from "../shell/kit/announce.js";
import { button, field, iconButton } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { unsaved } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };

/** @typedef {{ target: HTMLInputElement }} Typing */

/** @param {Deck} deck */
export const deckName = (deck) => deck.name.trim() || t("studio.deck.unnamed");

/** @param {Board} board */
export const boardName = (board) => board.name.trim() || t("studio.board.unnamed");

/** "Our cards 2", if there is a first. @param {string} name @param {Kept[]} others @param {string} unnamed */
export function freeName(name, others, unnamed) {
  const taken = new Set(others.map((other) => other.name.trim() || unnamed));
  const stem = name || unnamed;
  // A cut through an emoji would leave a name that no shared file can hold.
  const cut = (/** @type {number} */ length) => visible(stem.slice(0, length));
  let free = cut(LIMITS.name);
  for (let count = 2; taken.has(free); count++) free = `${cut(LIMITS.name - 4)} ${count}`;
  return free;
}

/** What was typed, trimmed and without what cannot be seen. Empty if nothing can. @param {string} typed */
export function visible(typed) {
  const text = typed.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, " ").trim();
  return /[^\s\p{Cf}]/u.test(text) ? text : "";
}

/**
 * A screen that fills the phone: a table that scrolls, over a bar that stays under the thumb.
 * @param {object} screen
 * @param {() => string} screen.title
 * @param {(close: () => void) => { table: Child, bar: Child } | undefined} screen.draw
 *   Gives nothing once its subject is gone, as when another tab deletes it.
 * @param {() => void} [screen.onScroll]
 * @param {() => void} [screen.onClose]
 */
export function openScreen({ title, draw, onScroll, onClose }) {
  return openSheet({
    title,
    class: "studio-screen",
    onClose,
    body(close) {
      const parts = draw(close);
      if (!parts) return void queueMicrotask(close);
      const full = unsaved.size > 0 && h("p.notice", { role: "alert" }, t("studio.full"));
      return [
        h(
          "div.studio-table.wood",
          { onscroll: onScroll },
          h("div.studio-things", null, parts.table),
        ),
        h("div.studio-bar", null, full, parts.bar),
      ];
    },
  });
}

/** Removals that can be taken back, the latest first, for as long as their screen is open. */
export function undoStack() {
  /** @type {{ text: string, restore: () => unknown }[]} */
  const steps = [];
  function undo() {
    steps.pop()?.restore();
    announce(t("studio.undone"));
    redraw();
  }
  return {
    /** @param {string} text @param {() => unknown} restore */
    offer(text, restore) {
      steps.push({ text, restore });
      announce(text);
      redraw();
    },
    line: () =>
      steps.length > 0 &&
      h(
        "div.studio-undo",
        null,
        h("p", null, steps.at(-1)?.text),
        button(t("studio.undo"), undo, { class: "quiet" }),
      ),
  };
}

/** @typedef {ReturnType<typeof undoStack>} UndoStack */

/** @param {string} label @param {string} value @param {(name: string) => unknown} rename @param {() => void} openOptions */
export function nameAndOptions(label, value, rename, openOptions) {
  const oninput = (/** @type {Typing} */ { target }) => rename(target.value);
  return h(
    "div.studio-name",
    null,
    field({ label, value, maxlength: LIMITS.name, oninput }),
    iconButton("menu", t("studio.options"), openOptions),
  );
}

/** A field cuts what is pasted into it, and says nothing. @param {string} text */
export const lengthNotice = (text) =>
  text.length >= LIMITS.text &&
  h("p.notice", { role: "status" }, t("studio.longest", { count: LIMITS.text }));

/** @param {{ problem?: string, retry?: () => void }} question */
export function unanswered({ problem, retry }) {
  return (
    problem &&
    h(
      "div.notice.studio-retry",
      { role: "alert" },
      h("p", null, problem),
      button(t("studio.retry"), () => retry?.()),
    )
  );
}

/** One way to go on, of several. @param {Child} picture @param {string} title @param {string} hint @param {() => unknown} onclick */
export function way(picture, title, hint, onclick) {
  return h(
    "button.studio-way",
    { type: "button", onclick },
    picture,
    h("span", null, h("b", null, title), " ", h("small", null, hint)),
  );
}

/** @param {Child} label @param {boolean} pressed @param {() => unknown} onclick @param {object} [props] */
export function chip(label, pressed, onclick, props) {
  const all = { type: "button", "aria-pressed": pressed, onclick, ...props };
  return h("button.studio-chip", all, label);
}

/** @param {string} legend @param {string} layout A class. @param {...Child} children */
export function group(legend, layout, ...children) {
  return h(
    "fieldset.studio-group",
    { key: legend },
    h("legend", null, legend),
    h("div", { class: layout }, children),
  );
}
