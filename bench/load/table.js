// One table's players. A move is answered once every seat has seen a view that includes it.

export class Table {
  isLost = false;
  #game;
  #faults;
  #seats = [];
  #viewReaders = [];
  #versions;
  #script = [];
  #unsent = [];
  #sent = [];
  #lastSentVersion = 0;
  #onSeated = null;
  #hasLeft = false;

  constructor(game, faults) {
    this.#game = game;
    this.#faults = faults;
    this.#versions = Array(game.SEATS).fill(-1);
  }

  /** Parsed only to choose moves: else the generator, not the server, would set the pace. */
  get views() {
    return this.#viewReaders.map((read) => read());
  }

  get isOver() {
    return !this.#script.length && this.#viewReaders[0]().phase === "over";
  }

  /** `portOf` says which server a seat uses. */
  async open(driver, portOf) {
    const seated = new Promise((resolve) => {
      this.#onSeated = resolve;
    });
    const sit = await driver.createTable(this.#game, portOf(0));
    for (let seat = 0; seat < this.#game.SEATS; seat++) {
      const player = await sit(seat, portOf(seat), {
        onView: (version, read) => this.#see(seat, version, read),
        onRefusal: () => this.#takeRefusal(),
      });
      player.socket.on("close", () => this.#loseSocket());
      this.#seats.push(player);
    }
    await seated;
    while (!this.isLost && this.#game.PREAMBLE.includes(this.views[0].phase)) await this.play();
  }

  /** Make the next move, even with earlier ones unanswered. Resolves to whether it counted. */
  play() {
    if (this.isLost) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#unsent.push(resolve);
      this.#send();
    });
  }

  /** Make these moves in place of the game's usual ones. */
  async playScript(moves) {
    this.#script = [...moves];
    while (this.#script.length && !this.isLost) await this.play();
  }

  leave() {
    this.#hasLeft = true;
    for (const { socket } of this.#seats) socket.close();
  }

  #send() {
    while (this.#unsent.length) {
      if (!this.#script.length) {
        // Nobody can choose a card from a deal that has not arrived.
        if (this.#sent.length) return;
        this.#script = this.#game.nextMoves(this.views);
        this.#lastSentVersion = Math.max(...this.#versions);
      }
      const { seat, action } = this.#script.shift();
      this.#sent.push(this.#unsent.shift());
      this.#lastSentVersion++;
      this.#seats[seat].send(action);
    }
  }

  #see(seat, version, read) {
    this.#viewReaders[seat] = read;
    this.#versions[seat] = version;
    if (this.#onSeated && this.#versions.every((each) => each === version)) {
      this.#lastSentVersion = version;
      this.#onSeated();
      this.#onSeated = null;
    }
    const unseen = Math.max(this.#lastSentVersion - Math.min(...this.#versions), 0);
    while (this.#sent.length > unseen) this.#sent.shift()(true);
    this.#send();
  }

  #takeRefusal() {
    this.#faults.refusedMoves++;
    this.#script = [];
    this.#lastSentVersion--;
    this.#sent.pop()?.(false);
    this.#send();
  }

  #loseSocket() {
    if (this.#hasLeft) return;
    this.#faults.lostSockets++;
    this.isLost = true;
    this.#onSeated?.();
    for (const resolve of [...this.#sent.splice(0), ...this.#unsent.splice(0)]) resolve(false);
  }
}
