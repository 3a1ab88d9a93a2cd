// All the tables of one run, and the ways in which they can be made to play.

import { socketBytes } from "./network.js";
import { Recording } from "./recording.js";
import { Table } from "./table.js";

const OPENING_AT_ONCE = 50;

export class Crowd {
  #driver;
  #game;
  #ports;
  #splitsTables = false;
  #opened = 0;
  #tables = [];
  #moves = 0;
  #faults = { refusedMoves: 0, lostSockets: 0, stalledTables: 0 };
  #recording = new Recording();
  #isPlaying = false;
  #playing = [];
  #timer;

  constructor(driver, game, ports) {
    this.#driver = driver;
    this.#game = game;
    this.#ports = ports;
  }

  /** From now on a table's seats alternate between the servers, instead of sharing one. */
  splitTables() {
    this.#splitsTables = true;
  }

  /** Each table gets a different head start, so that they do not all deal at the same time. */
  async open(count) {
    await inParallel(count, async (index) => {
      const table = await this.#openTable();
      this.#tables.push(table);
      for (let move = 0; move < index % this.#game.HEAD_STARTS; move++) await table.play();
    });
    // Now, rather than while delays are measured.
    globalThis.gc();
  }

  /** Each table moves as soon as its last move is answered. A finished game is replaced. */
  playFlatOut() {
    this.#isPlaying = true;
    this.#playing = this.#tables.map(async (_, index, tables) => {
      while (this.#isPlaying && !tables[index].isLost) {
        if (tables[index].isOver) {
          tables[index].leave();
          tables[index] = await this.#openTable();
        } else {
          await this.#move(tables[index], performance.now());
        }
      }
    });
  }

  /** Each table moves once in every interval, at a moment of its own. */
  playOnSchedule(intervalMs) {
    const offsets = Float64Array.from(this.#tables, () => Math.random() * intervalMs).sort();
    const start = performance.now();
    const dueOf = (turn) =>
      start + Math.floor(turn / offsets.length) * intervalMs + offsets[turn % offsets.length];
    let turn = 0;
    const sendWhatIsDue = () => {
      for (const now = performance.now(); dueOf(turn) <= now; turn++) {
        this.#move(this.#tables[turn % offsets.length], dueOf(turn));
      }
      this.#timer = setTimeout(sendWhatIsDue, dueOf(turn) - performance.now());
    };
    sendWhatIsDue();
  }

  async playShortGames(count) {
    await inParallel(count, async () => {
      const table = await this.#openTable();
      await this.#game.playShortGame(table);
      if (!table.isLost && !table.isOver) this.#faults.stalledTables++;
      table.leave();
    });
  }

  totals() {
    return { moves: this.#moves, bytes: socketBytes() };
  }

  startRecording() {
    this.#recording = new Recording();
  }

  /** Stop playing, wait for the last answers, and give the recording's delays. */
  async stop() {
    this.#isPlaying = false;
    clearTimeout(this.#timer);
    const { stalledTables, ...delays } = await this.#recording.summary();
    this.#faults.stalledTables += stalledTables;
    if (!stalledTables) await Promise.all(this.#playing);
    return delays;
  }

  leave() {
    for (const table of this.#tables.splice(0)) table.leave();
  }

  faults() {
    return this.#faults;
  }

  async #openTable() {
    const number = this.#opened++;
    const portOf = (seat) =>
      this.#ports[(number + (this.#splitsTables ? seat : 0)) % this.#ports.length];
    const table = new Table(this.#game, this.#faults);
    await table.open(this.#driver, portOf);
    return table;
  }

  async #move(table, due) {
    if (await this.#recording.time(table, due)) this.#moves++;
  }
}

async function inParallel(count, work) {
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, worker));
}
