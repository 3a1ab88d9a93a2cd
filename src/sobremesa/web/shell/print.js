/** @import { OwnPrint } from "./types.js" */
import { gameName } from "./games.js";
import { requestFile } from "./kit/api.js";
import { button, segments, toggle } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { language, t } from "./kit/i18n.js";
import { icon } from "./kit/icons.js";
import { isPocket } from "./kit/pocket.js";
import { redraw } from "./kit/redraw.js";
import { saveFile } from "./kit/save.js";
import { openSheet } from "./kit/sheet.js";
import { languageChooser } from "./preferences.js";
import { attempt } from "./screen.js";

const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/i;

/** Offers the game as a PDF. @param {string} game @param {OwnPrint} [own] */
export function openPrint(game, own) {
  const edition = {
    lang: language(),
    paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
    low_ink: false,
  };
  let drawing = false;

  /** @param {keyof typeof edition} part */
  const choose = (part) => (/** @type {string | boolean} */ value) => {
    Object.assign(edition, { [part]: value });
    redraw();
  };

  async function download() {
    const { lang, paper, low_ink } = edition;
    drawing = true;
    redraw();
    try {
      const path = `print/${game}.pdf?lang=${lang}&paper=${paper}&low_ink=${low_ink}`;
      const body = await own?.body();
      if (body === null) return;
      const { content, url } = await requestFile(path, body);
      saveFile(`${gameName(game)}.pdf`, content, url);
    } finally {
      drawing = false;
      redraw();
    }
  }

  openSheet({
    title: () => t("shell.print.title"),
    body: () => [
      own ? own.choices() : h("p", null, t(`${game}-box.printed`)),
      languageChooser(edition.lang, choose("lang")),
      segments({
        label: t("shell.print.paper"),
        value: edition.paper,
        options: [
          { value: "a4", label: "A4" },
          { value: "letter", label: t("shell.print.letter") },
        ],
        onchange: choose("paper"),
      }),
      !isPocket &&
        toggle({
          label: t("shell.print.lowInk"),
          hint: t("shell.print.lowInkHint"),
          checked: edition.low_ink,
          onchange: choose("low_ink"),
        }),
      own?.notes(),
      button(
        [icon("download"), drawing ? t("shell.print.drawing") : t("shell.print.download")],
        () => attempt(download),
        { class: "primary big", "aria-disabled": drawing },
      ),
      h("p.hint", null, t("shell.print.how")),
    ],
  });
}
