// The silent game on Colyseus. Argument: a port.

import { defineRoom, defineServer, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Laid, Player, State } from "./colyseus-state.js";
import { CARDS, handsFrom, NEW_TEAM, resultOf, SEATS, teamAfter } from "./rules.js";

class RainbowRoom extends Room {
  maxClients = SEATS;
  state = new State({ moves: 0, deal: 0 });
  // Each move sends its own patch. The default would delay views by up to 50 ms,
  // and null would have every room tick its clock 60 times a second.
  patchRate = 60_000;

  messages = {
    ready: (client) => this.answer(client, this.getReady(client.userData.seat)),
    play: (client, move) => this.answer(client, this.play(client.userData.seat, move)),
  };

  onCreate() {
    for (let seat = 0; seat < SEATS; seat++) this.state.players.push(new Player());
    this.deal(NEW_TEAM);
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }

  answer(client, isValid) {
    if (!isValid) return client.send("refused");
    this.state.moves++;
    this.broadcastPatch();
  }

  getReady(seat) {
    const { state } = this;
    if (state.phase !== "ready" || state.ready.includes(seat)) return false;
    state.ready.push(seat);
    if (state.ready.length === SEATS) state.phase = "play";
    return true;
  }

  play(seat, { card, deal }) {
    const { state } = this;
    const player = state.players[seat];
    const place = player.hand.indexOf(card);
    if (state.phase !== "play" || deal !== state.deal || place < 0) return false;
    player.hand.splice(place, 1);
    player.handSize--;
    state.pile.push(new Laid({ seat, card }));
    const hands = state.players.map(({ hand }) => hand);
    const result = resultOf(card, hands);
    if (result) this.endAttempt(result);
    return true;
  }

  endAttempt(result) {
    const team = teamAfter(result, this.state);
    if (team) this.deal(team);
    else this.state.phase = "over";
  }

  deal(team) {
    const { state } = this;
    state.assign({ ...team, phase: "ready", deal: state.deal + 1 });
    state.ready.clear();
    state.pile.clear();
    for (const [seat, hand] of handsFrom(shuffled(CARDS), team.level).entries()) {
      const player = state.players[seat];
      player.hand.clear();
      player.hand.push(...hand);
      player.handSize = hand.length;
    }
  }
}

function shuffled(cards) {
  const deck = [...cards];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}

const server = defineServer({
  rooms: { rainbow: defineRoom(RainbowRoom) },
  transport: new WebSocketTransport(),
  greet: false,
  gracefullyShutdown: false,
});
await server.listen(Number(process.argv[2]), "127.0.0.1");
