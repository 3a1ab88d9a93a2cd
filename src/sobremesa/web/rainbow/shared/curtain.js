// One person's look at their hand, turned to face them, while the others close their eyes.
/** @import { Child } from "../../shell/kit/dom.js" */
/** @import { Me, RainbowTable } from "../types.js" */
import { avatar } from "../../shell/kit/avatar.js";
import { h } from "../../shell/kit/dom.js";
import { t } from "../../shell/kit/i18n.js";
import { icon } from "../../shell/kit/icons.js";
import { card } from "../card.js";
import { colourName } from "../colours.js";
import { pictured, spectrumStrip } from "../parts.js";
import { sounds } from "../sounds.js";
import { during } from "../timed-effects.js";
import { eye } from "./eye.js";
import { keycap, keysOf, shortcut } from "./keys.js";
import { finishLook, isOpenFor, openCurtainFor } from "./looks.js";
import { pressable } from "./presses.js";
import { sideOf } from "./sides.js";
import { seatTonesSwitch, soundIfWanted } from "./tones.js";

/** @param {RainbowTable} table @param {Me} me */
export function curtain(table, me) {
  const { seats, level } = table.me.view;
  const personAt = (/** @type {Me} */ { seat }) => ({ ...seats[Number(seat)], away: false });
  const person = personAt(me);
  const others = table.connections.filter((other) => other !== me).map(personAt);
  const isOpen = isOpenFor(me);
  const blindfolded = others.map((other) =>
    h("span.rb-blindfolded", { "data-animal": other.avatar }, avatar(other)),
  );
  const portrait = h(
    "div.rb-looker",
    null,
    avatar(person),
    h("p", null, t("rainbow.level", { level })),
    h("h1", { dir: "auto" }, t("rainbow.look.title", { name: person.name })),
  );
  return h(
    "div.rb-curtain",
    { key: `curtain-${me.seat}`, "data-side": sideOf(table, me), class: isOpen && "open" },
    h(
      "div.rb-facing",
      null,
      h("i.rb-drape"),
      h("i.rb-drape"),
      h("div.rb-stage", null, [
        h("p.rb-others", null, h("span", null, blindfolded), t("rainbow.look.others")),
        portrait,
        isOpen ? opened(table, me) : closed(table, me, person.name),
      ]),
    ),
  );
}

/** @param {RainbowTable} table @param {Me} me @param {string} name */
function closed(table, me, name) {
  const open = () => {
    openCurtainFor(me);
    sounds.dealt(me.view.hand.length);
    soundIfWanted(table, me, me.view.hand);
  };
  const label = pictured(eye(), t("rainbow.recap.next"));
  const props = { key: "open", "aria-label": `${name}: ${t("rainbow.recap.next")}`, ref: focus };
  return h("div.rb-look", null, mainButton(table, me, label, open, props));
}

/** The cards are read from the page and never announced, since announcements linger. @param {RainbowTable} table @param {Me} me */
function opened(table, me) {
  const { hand } = me.view;
  const finish = () => {
    finishLook(table, me);
    sounds.asked();
  };
  const shown = (/** @type {number} */ rank) =>
    h("li", null, h("span", { role: "img", "aria-label": colourName(rank) }, card(rank)));
  const list = { tabindex: -1, "aria-label": t("rainbow.hand.label"), ref: focus };
  return h(
    "div.rb-look",
    null,
    h("div.rb-own-hand", null, h("ol", list, hand.map(shown)), spectrumStrip(hand)),
    mainButton(table, me, pictured(icon("check"), t("rainbow.look.done")), finish, { key: "done" }),
    seatTonesSwitch(table, me),
  );
}

/**
 * @param {RainbowTable} table @param {Me} me @param {Child} label @param {() => void} tap
 * @param {object} props
 */
function mainButton(table, me, label, tap, props) {
  const isLive = !during("changing");
  const control = { id: "look", tap: isLive ? tap : undefined };
  const [key] = keysOf(table, me);
  const all = {
    ...pressable(control),
    ...shortcut(key, control),
    "aria-disabled": !isLive,
    ...props,
  };
  return h("button.rb-main.button.primary.big", all, label, keycap(key));
}

/** @param {HTMLElement} element */
const focus = (element) => element.focus({ preventScroll: true });
