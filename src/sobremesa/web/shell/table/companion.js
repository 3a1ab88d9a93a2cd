// Seating one more person on this device.
/** @import { Session } from "./session.js" */
import { GAMES } from "../games.js";
import { ANIMALS, avatar } from "../kit/avatar.js";
import { button, field } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { attempt } from "../screen.js";
import { takeAnotherSeat } from "../seating.js";
import { seated } from "./players.js";
import { animalName } from "./seat.js";

/** @param {Session} table */
export function hasRoomForCompanion(table) {
  const { seats, seatsPerDevice = 1 } = GAMES[table.game];
  const { connections, me, mode } = table;
  const isOpen = mode !== "tv" && me.view.phase !== "over" && seated(table).length < seats;
  return isOpen && connections.length < seatsPerDevice;
}

/** In the lobby, among the place cards. @param {Session} table */
export function companionPlace(table) {
  const add = button([icon("people"), t("shell.companion.add")], () => askForCompanion(table));
  return hasRoomForCompanion(table) && h("li.shell-companion", null, add);
}

/** A tap on an animal takes the seat. @param {Session} table */
export function askForCompanion(table) {
  let typed = "";
  const free = () => ANIMALS.filter((animal) => !seated(table).some((it) => it.avatar === animal));
  const as = (/** @type {string} */ avatar) => ({ name: typed || animalName(avatar), avatar });

  /** @param {string} animal */
  async function sit(animal) {
    const person = { ...as(animal), fallbacks: free().map(as) };
    table.addSeat(await takeAnotherSeat(table.code, table.tokens(), person));
    close();
  }

  /** @param {string} animal */
  function choice(animal) {
    const onclick = () => attempt(() => sit(animal));
    const props = { "aria-label": animalName(animal), disabled: !free().includes(animal) };
    return h("button", { type: "button", onclick, ...props }, avatar({ name: "", avatar: animal }));
  }

  const close = openSheet({
    title: () => t("shell.companion.title"),
    body: () => [
      h("p", null, t("shell.companion.how", { most: GAMES[table.game].seatsPerDevice ?? 1 })),
      field({
        label: t("shell.companion.name"),
        name: "name",
        maxlength: 40,
        autocapitalize: "words",
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => {
          typed = target.value.trim();
        },
      }),
      h("p.hint", { id: "animals" }, t("shell.companion.animal")),
      h("div.shell-animals", { role: "group", "aria-labelledby": "animals" }, ANIMALS.map(choice)),
    ],
  });
}
