// The moves that fell due in one stretch of time, and how long each took.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 5000;

export class Recording {
  #delays = [];
  #lateness = [];
  #waiting = new Set();

  /** Delay counts from `due`, so a generator or server that falls behind cannot hide it. */
  async time(table, due) {
    const move = { table, due };
    this.#lateness.push(performance.now() - due);
    this.#waiting.add(move);
    const counted = await table.play();
    if (counted) this.#delays.push(performance.now() - due);
    if (!table.isLost) this.#waiting.delete(move);
    return counted;
  }

  /** A move that is never answered counts with the time that it had waited. */
  async summary() {
    const deadline = performance.now() + PATIENCE_MS;
    while (this.#waiting.size && performance.now() < deadline) await sleep(10);
    const unanswered = [...this.#waiting];
    const delays = this.#delays.concat(unanswered.map(({ due }) => performance.now() - due));
    const [p50, p99, worst] = percentiles(delays, [50, 99, 100]);
    const [lateP99] = percentiles(this.#lateness, [99]);
    const stalledTables = new Set(unanswered.map(({ table }) => table)).size;
    return { p50, p99, worst, lateP99, stalledTables };
  }
}

function percentiles(values, ranks) {
  const sorted = Float64Array.from(values).sort();
  return ranks.map((rank) => sorted[Math.ceil((sorted.length * rank) / 100) - 1] ?? null);
}
