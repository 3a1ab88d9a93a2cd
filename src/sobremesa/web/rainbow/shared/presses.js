// Turns fingers and keys into taps. A browser sends no `click` while two fingers are down.
//
// A card is laid when its finger lifts, since only then is a tap told from a resting finger.
// But cards go in the order in which their fingers landed.
import { redraw } from "../../shell/kit/redraw.js";

const LONGEST_TAP_MS = 700;
const DOUBLE_TAP_MS = 350;
const WIDEST_FINGER_PX = 88;
const LONGEST_SLIP_PX = 48;
const CLICK_AFTER_LIFT_MS = 500;
/** Each seat has its own socket, and the table cannot be sure of the order of closer taps. */
const CLOSE_TAPS_MS = 200;

/**
 * @typedef {object} Control
 * @property {string} id
 * @property {(lift: Event) => unknown} [tap] For a card, it resolves once the table has answered.
 * @property {boolean} [laysCard]
 * @property {() => void} [onHold] At once, or for a card once the press is too long to be a tap.
 */

/**
 * @typedef {object} Press
 * @property {Control} control As it was on landing.
 * @property {Event} landing
 * @property {Event} [lift] Once it is known to be a tap.
 * @property {boolean} [isLong]
 * @property {boolean} [isVoid]
 * @property {number} [timer]
 */

/** By pointer or key. @type {Map<number | string, Press>} */
const down = new Map();
/** Presses that may still lay a card. @type {Set<Press>} */
const queue = new Set();
/** When each control was last tapped. @type {Map<string, number>} */
const tappedAt = new Map();
let liftedAt = -Infinity;
/** The last card sent, until the table answers. @type {{ at: number } | null} */
let unanswered = null;

/** @param {string} id */
const pressesOn = (id) => [...down.values()].filter((it) => it.control.id === id && !it.isVoid);

/** @param {string} id */
export const isPressed = (id) => pressesOn(id).some(({ isLong }) => !isLong);

/** @param {string} id */
export const isHeld = (id) =>
  pressesOn(id).some(({ control, isLong }) => control.onHold && (isLong || !control.laysCard));

/**
 * The props that make a button a control.
 * @param {Control} control @param {(click: Event) => unknown} [onActivate] With no finger, as by a screen reader.
 */
export function pressable(control, onActivate = (click) => tapAtOnce(control, click)) {
  return {
    type: "button",
    "data-repeats": true,
    "data-pressed": isPressed(control.id),
    onpointerdown(/** @type {PointerEvent} */ touch) {
      if (touch.button === 0) land(touch.pointerId, control, touch);
    },
    onclick: onActivate,
    oncontextmenu: (/** @type {Event} */ hold) => hold.preventDefault(),
  };
}

/** @param {Control} control @param {Event} click */
function tapAtOnce(control, click) {
  land("click", control, click);
  lift("click", click);
}

/** @param {number | string} contact @param {Control} control @param {Event} landing */
export function land(contact, control, landing) {
  spoil(down.get(contact));
  /** @type {Press} */
  const press = { control, landing };
  // A hand that is laid on a pad may come as several small contacts.
  const crowd = pressesOn(control.id).filter((other) => queue.has(other));
  const isEcho = landing.timeStamp - (tappedAt.get(control.id) ?? -Infinity) < DOUBLE_TAP_MS;
  down.set(contact, press);
  if (crowd.length || isEcho || isPalm(landing)) {
    for (const spoilt of [press, ...crowd]) spoil(spoilt);
  } else if (control.laysCard) {
    queue.add(press);
    press.timer = setTimeout(() => rest(press), LONGEST_TAP_MS);
  } else control.onHold?.();
  redraw();
}

/** @param {number | string} contact @param {Event} event */
export function lift(contact, event) {
  const press = down.get(contact);
  if (!press) return;
  const { control, landing } = press;
  down.delete(contact);
  clearTimeout(press.timer);
  // By the events' own times, since a busy page runs its timers early or late.
  const wasResting = control.laysCard && event.timeStamp - landing.timeStamp > LONGEST_TAP_MS;
  if (press.isVoid || wasResting) return spoil(press);
  if (control.tap) tappedAt.set(control.id, event.timeStamp);
  press.lift = event;
  if (control.laysCard) queue.add(press);
  else control.tap?.(event);
  layNext();
}

/** @param {Press} press */
function rest(press) {
  press.isLong = true;
  press.control.onHold?.();
  queue.delete(press);
  layNext();
}

/** @param {Press | undefined} press */
function spoil(press) {
  if (!press) return;
  press.isVoid = true;
  clearTimeout(press.timer);
  queue.delete(press);
  layNext();
}

function layNext() {
  redraw();
  const [first] = [...queue].sort((a, b) => a.landing.timeStamp - b.landing.timeStamp);
  if (!first?.lift) return;
  if (unanswered && first.landing.timeStamp - unanswered.at < CLOSE_TAPS_MS) return;
  queue.delete(first);
  const sent = { at: first.lift.timeStamp };
  unanswered = sent;
  Promise.resolve(first.control.tap?.(first.lift)).then(() => {
    if (unanswered === sent) unanswered = null;
    layNext();
  });
  layNext();
}

/** Tapped, and waiting for a finger that landed earlier. @param {string} id */
export const isQueued = (id) => [...queue].some((it) => it.lift && it.control.id === id);

/** @param {Event} event */
const isPalm = (event) =>
  event instanceof PointerEvent && Math.max(event.width, event.height) > WIDEST_FINGER_PX;

addEventListener("pointermove", (move) => {
  const press = down.get(move.pointerId);
  if (!press?.control.tap || press.isVoid) return;
  const { clientX, clientY } = /** @type {PointerEvent} */ (press.landing);
  const slip = Math.hypot(move.clientX - clientX, move.clientY - clientY);
  if (slip > LONGEST_SLIP_PX || isPalm(move)) spoil(press);
});

addEventListener("pointerup", (up) => {
  liftedAt = down.has(up.pointerId) ? up.timeStamp : -Infinity;
  lift(up.pointerId, up);
});

// The tap has been taken, and its click could fall on whatever has come under the finger since.
addEventListener(
  "click",
  (click) => {
    if (click.timeStamp - liftedAt > CLICK_AFTER_LIFT_MS) return;
    liftedAt = -Infinity;
    click.preventDefault();
    click.stopPropagation();
  },
  { capture: true },
);

addEventListener("pointercancel", (cancel) => {
  spoil(down.get(cancel.pointerId));
  down.delete(cancel.pointerId);
});

addEventListener("blur", () => {
  down.forEach(spoil);
  down.clear();
});
