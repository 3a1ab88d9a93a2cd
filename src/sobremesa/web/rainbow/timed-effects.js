// Things that show for a short while and then go by themselves.
import { redraw } from "../shell/kit/redraw.js";

const LENGTH_MS = {
  go: 1400,
  rain: 2600,
  "no-rain": 2600,
  verdict: 6000,
  settling: 350,
  changing: 600,
};

/** @typedef {keyof typeof LENGTH_MS} Moment */

/** @type {Map<Moment, number>} */
const timers = new Map();

/** @param {Moment} moment */
export function begin(moment) {
  end(moment);
  timers.set(
    moment,
    setTimeout(() => end(moment), LENGTH_MS[moment]),
  );
}

/** @param {Moment} moment */
export function end(moment) {
  clearTimeout(timers.get(moment));
  timers.delete(moment);
  redraw();
}

/** @param {Moment} moment */
export const during = (moment) => timers.has(moment);
