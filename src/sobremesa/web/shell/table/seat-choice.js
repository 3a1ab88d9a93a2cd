/** @import { HeldSeat } from "./arrival.js" */
import { request } from "../kit/api.js";
import { avatar } from "../kit/avatar.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { listOf, t } from "../kit/i18n.js";
import { show } from "../screen.js";
import { frame } from "./frame.js";
import { notice } from "./notices.js";

/**
 * Asks which of this device's seats to open. Nothing of any is shown until then.
 * @param {HeldSeat[]} seats The one in use first.
 * @returns {Promise<HeldSeat>}
 */
export async function chooseSeat(seats) {
  const choices = await seatChoices(seats);
  return new Promise((choose) => show(() => frame(notice("twoSeats", () => choices(choose)))));
}

/** Finds out whose they are, and gives what draws a button for each. @param {HeldSeat[]} seats */
export async function seatChoices(seats) {
  const people = await Promise.all(seats.map(peopleAt));
  return (/** @type {(seat: HeldSeat) => void} */ choose) =>
    h(
      "div.stack.shell-seat-choice",
      null,
      seats.map((seat, place) => {
        const name = listOf(people[place].map((person) => person.name));
        const label = t(place === 0 ? "shell.seats.stay" : "shell.seats.open", { name });
        const picture = avatar({ ...people[place][0], away: false });
        return button([picture, label], () => choose(seat), { class: place === 0 && "primary" });
      }),
    );
}

/** @param {HeldSeat} held */
async function peopleAt({ info, tokens }) {
  const { code, view, seat } = /** @type {Required<HeldSeat["info"]>} */ (info);
  const ask = (/** @type {string} */ token) =>
    request("GET", `tables/${code}`, { token }).catch(() => null);
  const others = await Promise.all(tokens.slice(1).map(ask));
  const numbers = [seat, ...others.map((other) => other?.seat)];
  return view.seats.filter((_, number) => numbers.includes(number));
}
