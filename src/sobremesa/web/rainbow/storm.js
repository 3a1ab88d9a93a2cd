// The storm's only clock is a sky that darkens evenly: no seconds, ticking or pulse.
/** @import { Me } from "./types.js" */
import { announce } from "../shell/kit/announce.js";
import { h, render } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { picture, repeat } from "./pictures.js";

/** The share of the time at which a screen reader is told what the sky shows. */
const WARNINGS = { near: 0.5, overhead: 0.85 };

export const gloom = Object.assign(document.createElement("div"), { className: "rb-gloom" });
render(
  gloom,
  repeat(5, (n) => picture("cloud", { style: { "--n": n } })),
  h("span.rb-thunderhead", null, picture("storm")),
);

/** @type {Animation | undefined} */
let darkening;
/** @type {number[]} */
let warnings = [];
let followed = -1;

/** @param {Me} me */
export function followStorm({ view, seq }) {
  // A repeated view carries the time of the last change, which has since gone by.
  if (seq === followed) return;
  followed = seq;
  darkening?.cancel();
  warnings.forEach(clearTimeout);
  if (!view.options.storm || view.storm_ms === null || view.phase === "over") return;
  const duration = view.options.storm * 1000;
  const spent = duration - view.storm_ms;
  darkening = gloom.animate({ opacity: [0.15, 1] }, { duration, fill: "both" });
  darkening.currentTime = spent;
  if (view.phase === "ready") return darkening.pause();
  warnings = Object.entries(WARNINGS)
    .filter(([, share]) => share * duration > spent)
    .map(([name, share]) =>
      setTimeout(() => announce(t(`rainbow.storm.${name}`)), share * duration - spent),
    );
}
