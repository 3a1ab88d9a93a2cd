import { segments, toggle } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { language, languages, setLanguage, t } from "./kit/i18n.js";
import { icon } from "./kit/icons.js";
import { choose, settings } from "./kit/settings.js";
import { attempt } from "./screen.js";
import { whenLoaded } from "./upgrade.js";

export function preferences() {
  return h(
    "div.shell-preferences",
    null,
    languageChooser(language(), (tag) => attempt(() => whenLoaded(setLanguage(tag)))),
    toggle({
      label: t("shell.settings.sound"),
      picture: icon("sound"),
      checked: !settings.muted,
      onchange: (on) => choose({ muted: !on }),
    }),
    toggle({
      label: t("shell.settings.dark"),
      picture: icon("moon"),
      checked: settings.dark,
      onchange: (dark) => choose({ dark }),
    }),
    toggle({
      label: t("shell.settings.calm"),
      picture: icon("motion"),
      checked: settings.calm,
      onchange: (calm) => choose({ calm }),
    }),
  );
}

/** @param {string} value @param {(tag: string) => void} onchange */
export function languageChooser(value, onchange) {
  const label = t("shell.settings.language");
  const options = languages.map((tag) => ({ value: tag, lang: tag, label: ownName(tag) }));
  return h("div.shell-languages", null, segments({ label, value, options, onchange }));
}

/** A language's name in that language. @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
