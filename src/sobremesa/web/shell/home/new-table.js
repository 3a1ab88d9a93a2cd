import { avatar } from "../kit/avatar.js";
import { button, field, form } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openSheet } from "../kit/sheet.js";
import { recall, remember } from "../kit/storage.js";
import { goToSeats, savedTable } from "../saved.js";
import { attempt } from "../screen.js";
import { createTable, takeSeats } from "../seating.js";

const PAIR = [
  { place: "first", animal: "fox" },
  { place: "second", animal: "axolotl" },
];

/**
 * Opens a table at which this phone holds both seats.
 * @param {string} game @param {object} [options] @param {(code: string) => void} [opened]
 */
export function askForTwoNames(game, options = {}, opened = undefined) {
  /** @type {Record<string, string>} */
  const known = recall("pair", { first: recall("me", { name: "" }).name });
  let code = "";

  /** @param {Record<string, string>} names */
  async function seatBoth(names) {
    remember("pair", names);
    // A tap after a lost answer finishes the table that the last one began.
    if (!savedTable(code)?.joining) code = await createTable(game, options);
    opened?.(code);
    const people = PAIR.map(({ place, animal }) => ({
      name: names[place].trim() || t(`shell.animal.${animal}`),
      avatar: animal,
    }));
    await goToSeats(code, await takeSeats(code, people));
  }

  const nameField = (/** @type {(typeof PAIR)[number]} */ { place, animal }) =>
    h(
      "div.shell-named",
      null,
      avatar({ name: "", avatar: animal }),
      field({
        label: t(`shell.pair.names.${place}`),
        name: place,
        value: known[place],
        placeholder: t(`shell.animal.${animal}`),
        maxlength: 40,
        autocapitalize: "words",
      }),
    );

  openSheet({
    title: () => t("shell.home.onePhone"),
    body: () =>
      form(
        (names) => attempt(() => seatBoth(names)),
        { class: "stack", style: { "--gap": "var(--space-4)" } },
        h("p", null, t(`${game}-box.onePhone`)),
        PAIR.map(nameField),
        button(t("shell.lobby.start"), null, { type: "submit", class: "primary big" }),
      ),
  });
}
