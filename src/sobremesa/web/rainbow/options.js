/** @import { Me, Options } from "./types.js" */
import { segments, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { picture } from "./pictures.js";

export const FIRST_STORM = 120;
const STORMS = [60, FIRST_STORM, 180, 300, 600];
const LEVELS = [3, 4, 5, 6, 7];

/** The options last sent, so that a second quick change builds on the first. @type {Options} */
let sent;

/** @param {number} seconds */
export const stormLength = (seconds) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);

/** @param {number} value @param {(seconds: number, tap: Event) => unknown} onchange */
export function stormPicker(value, onchange) {
  const lengths = [...new Set([...STORMS, value])].sort((a, b) => a - b);
  const options = lengths.map((seconds) => ({ value: seconds, label: stormLength(seconds) }));
  return captioned({ label: t("rainbow.options.storm_time"), value, options, onchange });
}

/** @param {Parameters<typeof segments<number>>[0]} parts */
function captioned(parts) {
  const caption = h("span", { "aria-hidden": true }, parts.label);
  return h("div.rb-setting", { key: parts.label }, caption, segments(parts));
}

/** The lobby's modes and house rules. @param {Me} me */
export function optionsPanel(me) {
  const configure = me.find("configure");
  if (!configure) return null;
  const options = me.pending("configure") ? sent : me.view.options;
  const change = (/** @type {Partial<Options>} */ changes, /** @type {Event} */ tap) => {
    sent = { ...options, ...changes };
    me.act({ ...configure, options: sent }, tap);
  };
  /** @param {"cloud" | "storm" | "gentle"} name @param {string} drawing @param {Partial<Options>} flipped */
  const option = (name, drawing, flipped) =>
    toggle({
      label: t(`rainbow.options.${name}.label`),
      hint: t(`rainbow.options.${name}.hint`),
      picture: picture(drawing),
      checked: Boolean(options[name]),
      onchange: (_, tap) => change(flipped, tap),
    });
  return h(
    "div.rb-options.stack",
    null,
    h("h2", null, t("rainbow.options.modes")),
    option("cloud", "puff", { cloud: !options.cloud }),
    option("storm", "storm", { storm: options.storm ? null : FIRST_STORM }),
    options.storm !== null && stormPicker(options.storm, (storm, tap) => change({ storm }, tap)),
    h("h2", null, t("rainbow.options.house")),
    option("gentle", "gentle", { gentle: !options.gentle }),
    captioned({
      label: t("rainbow.options.levels"),
      value: options.levels,
      options: LEVELS.map((value) => ({ value, label: value })),
      onchange: (levels, tap) => change({ levels }, tap),
    }),
  );
}
