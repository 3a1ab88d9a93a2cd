// One person's edge: a corner that shows their next card, a large pad, and a button beside it.
/** @import { Child } from "../../shell/kit/dom.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Me, RainbowTable } from "../types.js" */
/** @import { Control } from "./presses.js" */
import { avatar } from "../../shell/kit/avatar.js";
import { h } from "../../shell/kit/dom.js";
import { t } from "../../shell/kit/i18n.js";
import { icon } from "../../shell/kit/icons.js";
import { redraw } from "../../shell/kit/redraw.js";
import { buzz } from "../../shell/kit/sound.js";
import { card } from "../card.js";
import { colourName } from "../colours.js";
import { nameLabel } from "../names.js";
import { picture, repeat } from "../pictures.js";
import { statusOf } from "../team.js";
import { during } from "../timed-effects.js";
import { eye } from "./eye.js";
import { keycap, keysOf, shortcut } from "./keys.js";
import { needsLesson } from "./lesson.js";
import { lookAgain } from "./looks.js";
import { isHeld, isQueued, pressable } from "./presses.js";
import { sideOf } from "./sides.js";
import { soundIfWanted } from "./tones.js";

const GLANCE_MS = 2000;
/** A tap is refused only when a pause or a vote has overtaken it, and those say why. */
const QUIETLY = { quiet: true };

/** @typedef {{ verb: string, drawing: Child, label: string, action?: Action }} Offer */

/** Those who peek by keyboard or screen reader, which cannot hold. @type {Map<Me, number>} */
const glances = new Map();

/** @param {RainbowTable} table @param {Me} me */
export function edge(table, me) {
  const { name, avatar: animal } = table.me.view.seats[Number(me.seat)];
  return h(
    "div.rb-edge",
    {
      key: me.seat,
      role: "group",
      "aria-label": name,
      "data-side": sideOf(table, me),
      "data-animal": animal,
    },
    h("div.rb-facing", null, corner(table, me), peek(me), pad(table, me), sideButton(table, me)),
  );
}

/** @param {Me} me */
const nextCard = (me) => me.view.hand.find((rank) => !me.pending("play", { card: rank }));

/** @param {Me} me @param {string} verb @param {Child} drawing @param {string} label @returns {Offer | undefined} */
function offer(me, verb, drawing, label) {
  const action = me.find(verb);
  return action && !me.pending(verb) ? { verb, drawing, label, action } : undefined;
}

/** @param {Me} me @returns {Offer} */
function padOffer(me) {
  const { phase, standings } = me.view;
  const idle = (/** @type {Child} */ drawing, /** @type {string} */ label) => ({
    verb: "none",
    drawing,
    label,
  });
  if (standings[Number(me.seat)] !== "in") {
    return idle(picture("balloon"), t("rainbow.watching.hint"));
  }
  if (phase === "play") {
    const action = nextCard(me) ? me.find("play") : undefined;
    if (!action) return idle(picture("hush"), t("rainbow.play.hush"));
    return { verb: "play", drawing: null, label: t("rainbow.edge.play"), action };
  }
  return (
    offer(me, "ready", picture("thumb-up"), t("rainbow.ready.button")) ??
    (phase === "vote"
      ? offer(me, "agree", picture("rain"), t("rainbow.ballot.rain.yes"))
      : offer(me, "agree", picture("thumb-up"), t("rainbow.ballot.treasure.yes"))) ??
    idle(h("span.rb-said-yes", null, icon("check")), t("rainbow.waiting"))
  );
}

/** The pad stays one element through the game, so that focus has somewhere to stay. @param {RainbowTable} table @param {Me} me */
function pad(table, me) {
  const { view } = table.me;
  const seat = Number(me.seat);
  const { verb, drawing, label, action } = padOffer(me);
  const laysCard = verb === "play";
  const id = `pad-${seat}`;
  const live = during("changing") ? undefined : action;
  /** @type {Control} */
  const control = {
    id,
    laysCard: Boolean(live) && laysCard,
    tap: (lift) => live && (laysCard ? layCard(me, live, lift) : me.act(live, lift, QUIETLY)),
  };
  const [key] = keysOf(table, me);
  const byKey = laysCard ? { ...control, onHold: () => soundNext(table, me) } : control;
  const count = view.hand_sizes[seat] ?? 0;
  const isSending = me.pending("play") || isQueued(id);
  const back = (/** @type {number} */ index) =>
    h("span", { class: isSending && index === count - 1 && "sent" }, card(null));
  const status = statusOf(view, seat);
  const spoken = [
    label,
    view.deal > 0 && t("rainbow.team.cards", { count }),
    status && t(`rainbow.team.status.${status}`),
  ];
  return h(
    "button.rb-pad",
    {
      ...pressable(control),
      ...shortcut(key, byKey),
      class: me === table.connections[0] && "rb-main",
      "data-verb": verb,
      "aria-disabled": !live,
    },
    h(
      "span.rb-pointed",
      null,
      avatar(view.seats[seat]),
      laysCard && needsLesson(table) && picture("pointer"),
    ),
    h(
      "span.rb-owner",
      null,
      nameLabel("bdi.rb-name", view, seat),
      count > 0 && h("span.rb-held", null, repeat(count, back)),
    ),
    drawing && h("span.rb-asked", { key: verb }, drawing),
    h("span.unseen", null, `: ${spoken.filter(Boolean).join(", ")}`),
    keycap(key),
  );
}

/** @param {Me} me @param {Action} play @param {Event} lift */
function layCard(me, play, lift) {
  const rank = nextCard(me);
  if (!rank) return;
  buzz();
  return me.act({ ...play, card: rank }, lift, QUIETLY);
}

/** @param {RainbowTable} table @param {Me} me */
function sideButton(table, me) {
  const isAboutRain = me.view.phase === "vote";
  const offered =
    offer(me, "rain", picture("rain"), t("rainbow.rain.call")) ??
    (isAboutRain
      ? offer(me, "refuse", picture("umbrella"), t("rainbow.ballot.rain.no"))
      : offer(me, "refuse", picture("swap"), t("rainbow.ballot.treasure.no")));
  if (!offered) return null;
  const { verb, drawing, label, action } = offered;
  const live = during("changing") ? undefined : action;
  /** @type {Control} */
  const control = { id: `side-${me.seat}`, tap: (lift) => live && me.act(live, lift, QUIETLY) };
  const [, key] = keysOf(table, me);
  const props = { "aria-label": label, "aria-disabled": !live, title: label, "data-verb": verb };
  const all = { ...pressable(control), ...shortcut(key, control), ...props };
  return h("button.rb-beside", all, drawing, keycap(key));
}

/** Before play it asks for the curtain again. @param {RainbowTable} table @param {Me} me */
function corner(table, me) {
  if (!me.view.hand.length) return null;
  const id = `corner-${me.seat}`;
  const props =
    me.view.phase === "ready"
      ? { ...pressable({ id, tap: () => lookAgain(me) }), "aria-label": t("rainbow.recap.next") }
      : {
          ...pressable({ id, onHold: () => soundNext(table, me) }, () => glance(table, me)),
          "aria-label": t("rainbow.edge.peek"),
        };
  return h("button.rb-corner", props, eye());
}

/** Beside the corner, since the finger covers that. @param {Me} me */
function peek(me) {
  const rank = nextCard(me);
  const isPeeking = isHeld(`corner-${me.seat}`) || isHeld(`pad-${me.seat}`) || glances.has(me);
  const isShown = rank && isPeeking && me.view.phase !== "ready";
  return h(
    "span.rb-peek",
    { role: "status" },
    isShown && [card(rank), h("span.unseen", null, colourName(rank))],
  );
}

/** @param {RainbowTable} table @param {Me} me */
function soundNext(table, me) {
  const rank = nextCard(me);
  if (rank) soundIfWanted(table, me, [rank]);
}

/** @param {RainbowTable} table @param {Me} me */
function glance(table, me) {
  const end = () => {
    glances.delete(me);
    redraw();
  };
  clearTimeout(glances.get(me));
  glances.set(me, setTimeout(end, GLANCE_MS));
  soundNext(table, me);
  redraw();
}
