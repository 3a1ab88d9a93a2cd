import { buzz, sound } from "../shell/kit/sound.js";
import { RANKS } from "./colours.js";

/** Three octaves, rising evenly from red to violet. @param {number} rank */
const pitchOf = (rank) => 196 * 8 ** ((rank - 1) / (RANKS - 1));

/** @param {number[]} pitches @param {number} pace In seconds. @param {number} [from] */
function tune(pitches, pace, from = 0) {
  const wave = "triangle";
  for (const [index, hz] of pitches.entries()) {
    sound({ hz, at: from + index * pace, length: pace * 2.6, wave });
  }
}

export const sounds = {
  /** @param {number[]} ranks */
  colours: (ranks) => tune(ranks.map(pitchOf), 0.2),
  /** One and the same puff for every card that goes face down. @param {number | null} rank */
  laid(rank) {
    sound({ hz: 900, to: 400, length: 0.12, wave: "noise" });
    if (rank !== null) sound({ hz: pitchOf(rank), length: 0.6 });
  },
  /** @param {number} count */
  dealt(count) {
    for (let n = 0; n < count; n++) sound({ hz: 2200, at: n * 0.07, length: 0.05, wave: "noise" });
  },
  agreed: () => tune([587, 784], 0.06),
  asked: () => tune([523, 494, 698], 0.11),
  paused: () => tune([523, 392], 0.13),
  go() {
    sound({ hz: 784, length: 0.6, wave: "triangle" }, { hz: 1175, length: 0.6 });
    buzz(60);
  },
  dance() {
    tune([330, 330, 440, 330, 494, 587], 0.11);
    buzz([30, 60, 30]);
  },
  rain() {
    sound({ hz: 3200, to: 1800, length: 2, wave: "noise" });
    sound(...[1568, 1175, 1760, 1319, 1047].map((hz, n) => ({ hz, at: n * 0.16, gain: 0.06 })));
  },
  cleared: () => tune([523, 659, 784, 1047], 0.1, 0.25),
  broken: () => tune([440, 392, 349], 0.2, 0.25),
  time: () => sound({ hz: 160, to: 50, length: 1.8, gain: 0.7, wave: "noise" }),
  won() {
    tune([523, 587, 659, 698, 784, 880, 988, 1047, 784, 1047, 1319], 0.11);
    buzz([40, 60, 40, 60, 120]);
  },
};
