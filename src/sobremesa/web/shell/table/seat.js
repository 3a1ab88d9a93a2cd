/** @import { Refusal } from "../kit/api.js" */
/** @import { TableInfo } from "./page.js" */
import { boxProps, cover, gameName } from "../games.js";
import { ANIMALS, avatar } from "../kit/avatar.js";
import { button, field, form } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { sound } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { isRefusal } from "../retry.js";
import { attempt, show } from "../screen.js";
import { NO_SEAT, takeSeats } from "../seating.js";
import { frame } from "./frame.js";
import { inviter } from "./inviter.js";

const PENTATONIC_HZ = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880];

/**
 * Shows the place card until a seat is taken. An animal is always chosen, and lends its name to
 * whoever types none.
 * @param {TableInfo} table
 * @returns {Promise<string[] | Refusal>} The seat's token, or why there is no seat after all.
 */
export function askForSeat({ code, game, avatars = [], bot_seat }) {
  // A child who cannot read tells the players apart by their animals.
  const free = ANIMALS.filter((animal) => !avatars.includes(animal));
  const me = recall("me", { name: "", animal: "" });
  if (!free.includes(me.animal)) me.animal = free[Math.floor(Math.random() * free.length)];

  /** @param {string} typed */
  async function sit(typed) {
    remember("me", { ...me, name: typed });
    const as = (/** @type {string} */ avatar) => ({ name: typed || animalName(avatar), avatar });
    // A party fills in its place cards all at once.
    const person = { ...as(me.animal), fallbacks: free.map(as), replace_bot: bot_seat };
    try {
      return await takeSeats(code, [person]);
    } catch (error) {
      if (isRefusal(error, ...NO_SEAT)) return error;
      throw error;
    }
  }

  /** @param {string} animal @param {number} place */
  function choice(animal, place) {
    const onclick = () => {
      me.animal = animal;
      sound({ hz: PENTATONIC_HZ[place], wave: "triangle" });
      redraw();
    };
    const props = {
      "aria-label": animalName(animal),
      "aria-pressed": animal === me.animal,
      disabled: !free.includes(animal),
    };
    return h("button", { type: "button", onclick, ...props }, avatar({ name: "", avatar: animal }));
  }

  /** @param {(result: string[] | Refusal) => void} seated */
  const placeCard = (seated) =>
    form(
      ({ name }) => attempt(() => sit(name.trim()).then(seated)),
      { class: "shell-place panel" },
      h("div.shell-portrait", { key: me.animal }, avatar({ name: "", avatar: me.animal })),
      bot_seat &&
        h("p.shell-bot-seat", null, avatar({ name: "", bot: true }), t("shell.seat.fromBot")),
      field({
        label: t("shell.seat.name"),
        name: "name",
        value: me.name,
        placeholder: animalName(me.animal),
        maxlength: 40,
        autocomplete: "nickname",
        autocapitalize: "words",
        enterkeyhint: "go",
      }),
      h("p.hint", { id: "animals" }, t("shell.seat.animal")),
      h("div.shell-animals", { role: "group", "aria-labelledby": "animals" }, ANIMALS.map(choice)),
      button([icon("check"), t("shell.seat.sit")], null, { type: "submit", class: "primary big" }),
      h("a.button.quiet", { href: "./" }, icon("home"), t("shell.menu.home")),
    );

  return new Promise((seated) =>
    show(() =>
      frame(
        h(
          "main.shell-seat.shell-room.wood",
          { tabindex: -1 },
          h(
            "div.shell-tabletop",
            null,
            h(
              "header.shell-box",
              boxProps(game),
              inviter() && h("p.shell-inviter", null, t("shell.seat.invites", { name: inviter() })),
              h("h1", null, gameName(game)),
              h("p.shell-about", null, t(`${game}-box.pitch`)),
              cover(game),
            ),
            placeCard(seated),
          ),
        ),
      ),
    ),
  );
}

/** @param {string} animal */
export const animalName = (animal) => t(`shell.animal.${animal}`);
