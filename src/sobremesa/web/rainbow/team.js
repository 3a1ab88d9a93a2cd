/** @import { Me, View } from "./types.js" */
import { avatar } from "../shell/kit/avatar.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { nameLabel } from "./names.js";
import { picture, repeat } from "./pictures.js";
import { revealing } from "./review.js";

/** From this many players on, their names take two rows. */
const CROWD = 5;

/** The seats that have not been removed. @param {View} view */
export const members = (view) =>
  [...view.seats.keys()].filter((seat) => view.standings[seat] !== "removed");

/** The seats that have said yes to what is being asked now. @param {View} view */
export function agreeing({ phase, treasure, ready, vote }) {
  if (phase === "treasure") return treasure?.agreed ?? [];
  return phase === "ready" ? ready : (vote?.agreed ?? []);
}

/** Who is here, and how many cards each holds. @param {Me} me @param {number[]} [seats] */
export function team(me, seats = members(me.view)) {
  return h(
    "ul.rb-team",
    { "aria-label": t("rainbow.team.label"), class: seats.length >= CROWD && "crowded" },
    seats.map((seat) => member(me, seat)),
  );
}

/** @param {Me} me @param {number} seat */
function member({ view, seat: mine }, seat) {
  const person = view.seats[seat];
  // The size of the next hand would give away how the cards are going to turn out.
  const count = revealing() ? 0 : (view.hand_sizes[seat] ?? 0);
  const status = statusOf(view, seat);
  const spoken = [
    view.deal > 0 && view.phase !== "over" && t("rainbow.team.cards", { count }),
    status && t(`rainbow.team.status.${status}`),
  ];
  return h(
    "li.rb-member",
    { key: seat, class: seat === mine && "mine", "data-status": status },
    h(
      "span.rb-face",
      null,
      avatar(person),
      status && h("span.rb-badge", { key: status }, BADGES[status]()),
    ),
    h(
      "span.rb-backs",
      { "aria-hidden": true },
      repeat(count, () => h("i")),
    ),
    nameLabel("bdi.rb-name", view, seat),
    h("span.unseen", null, spoken.filter(Boolean).join(", ")),
  );
}

const BADGES = {
  agreed: () => icon("check"),
  substitute: () => icon("bot"),
  away: () => picture("nap"),
  waiting: () => icon("pause"),
};

/** @param {View} view @param {number} seat @returns {keyof typeof BADGES | null} */
export function statusOf(view, seat) {
  const { away, bot } = view.seats[seat];
  if (away) return bot ? "substitute" : "away";
  if (view.standings[seat] !== "in") return "waiting";
  return agreeing(view).includes(seat) ? "agreed" : null;
}
