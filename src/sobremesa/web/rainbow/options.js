/** @import { Me, Options } from "./types.js" */
import { segments, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { cloudWarning } from "./cloud-warning.js";
import { picture } from "./pictures.js";

export const FIRST_STORM = 120;
const STORMS = [60, FIRST_STORM, 180, 300, 600];
export const LEVELS = [3, 4, 5, 6, 7];
const LITTLE_ONES = { gentle: true, levels: 4, reddest_only: true };
const RULEBOOK = { gentle: false, levels: 7, reddest_only: false };

export const MODE_PICTURES = {
  cloud: "puff",
  storm: "storm",
  gentle: "gentle",
  reddest_only: "reddest",
};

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

/** The options as they stand in the lobby, and the way to change some. @param {Me} me */
function configuration(me) {
  const configure = me.find("configure");
  if (!configure) return null;
  const options = me.pending("configure") ? sent : me.view.options;
  const change = (/** @type {Partial<Options>} */ changes, /** @type {Event} */ tap) => {
    sent = { ...options, ...changes };
    me.act({ ...configure, options: sent }, tap);
  };
  return { options, change };
}

/** @param {Me} me */
export function littleOnesSwitch(me) {
  const lobby = configuration(me);
  if (!lobby) return null;
  const { gentle, levels, reddest_only } = lobby.options;
  return h(
    "div.rb-options",
    null,
    toggle({
      label: t("rainbow.options.little_ones.label"),
      hint: t("rainbow.options.little_ones.hint"),
      picture: picture("balloon"),
      checked: gentle && levels === LITTLE_ONES.levels && Boolean(reddest_only),
      onchange: (on, tap) => lobby.change(on ? LITTLE_ONES : RULEBOOK, tap),
    }),
  );
}

/** The lobby's modes and house rules. @param {Me} me */
export function optionsPanel(me) {
  const lobby = configuration(me);
  if (!lobby) return null;
  const { options, change } = lobby;
  /** @param {keyof typeof MODE_PICTURES} name @param {Partial<Options>} flipped */
  const option = (name, flipped) =>
    toggle({
      label: t(`rainbow.options.${name}.label`),
      hint: t(`rainbow.options.${name}.hint`),
      picture: picture(MODE_PICTURES[name]),
      checked: Boolean(options[name]),
      onchange: (_, tap) => change(flipped, tap),
    });
  return h(
    "div.rb-options.stack",
    null,
    h("h2", null, t("rainbow.options.modes")),
    option("cloud", { cloud: !options.cloud }),
    cloudWarning(me.view, options.levels),
    option("storm", { storm: options.storm ? null : FIRST_STORM }),
    options.storm !== null && stormPicker(options.storm, (storm, tap) => change({ storm }, tap)),
    h("h2", null, t("rainbow.options.house")),
    option("gentle", { gentle: !options.gentle }),
    option("reddest_only", { reddest_only: !options.reddest_only }),
    captioned({
      label: t("rainbow.options.levels"),
      value: options.levels,
      options: LEVELS.map((value) => ({ value, label: value })),
      onchange: (levels, tap) => change({ levels }, tap),
    }),
  );
}
