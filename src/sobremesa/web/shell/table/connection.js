/** @import { Action, Reply, View } from "../types.js" */
import { explain, Refusal, request } from "../kit/api.js";
import { language, onLanguageChange } from "../kit/i18n.js";
import { isPocket, pocket } from "../kit/pocket.js";
import { redraw } from "../kit/redraw.js";
import { toast } from "../kit/toast.js";
import { withRetries } from "../retry.js";
import { build } from "../upgrade.js";
import { CutDetector } from "./cut-detector.js";
import { Socket } from "./socket.js";

// Once could be a server that came back between the socket's failure and the request.
const FAILURES_THAT_MEAN_BLOCKED = 2;

/**
 * @typedef {object} PendingAction Sent, and not yet in the view.
 * @property {{ type: "act", id: string, action: Action, at: number }} message
 * @property {Promise<Reply>} reply
 * @property {(reply: Reply) => void} settle
 * @property {boolean} quiet
 * @property {number} seq The change that it made: Infinity until its `ack`.
 */

/** One seat's connection to the table: see `Connection` in types.js. */
export class SeatConnection {
  /** @type {number | null} */
  seat = null;
  /** Null until the first one, which no game sees. @type {any} */
  view = null;
  /** @type {Action[]} */
  actions = [];
  seq = -1;
  receivedAt = 0;
  rematch = false;
  /** The rematch's code. @type {string | undefined} */
  next;
  /** Somebody came to this rematch to change it. */
  held = false;
  notes = null;
  sealed = false;
  /** @type {any} */
  welcome = null;
  online = false;
  /** @type {Map<string, PendingAction>} */
  #pendingActions = new Map();
  #socketOnlyFailures = 0;
  #wasRemoved = false;
  /** One at a time, or a note sent again could overwrite a later one. @type {Promise<unknown>} */
  #notesSent = Promise.resolve();
  #cuts = new CutDetector(() => this.online && this.#socket.send({ type: "probe" }), redraw);
  #path;
  #socket;
  #listener;

  /**
   * @param {string} code
   * @param {string | undefined} token
   * @param {{ viewed: (connection: SeatConnection, previous: View | null) => void,
   *   ended: (code: string) => void }} listener
   */
  constructor(code, token, listener) {
    this.token = token;
    this.#path = `tables/${code}`;
    this.#listener = listener;
    this.#socket = new (isPocket ? pocket.Socket : Socket)(`api/${this.#path}/ws`, {
      hello: () => ({
        type: "hello",
        token: this.token,
        hidden: document.hidden,
        lang: language(),
      }),
      heard: (message) => this.#hear(message),
      lost: (neverOpened) => this.#lose(neverOpened),
      ended: (reason) => listener.ended(this.#wasRemoved ? "removed" : reason),
    });
    this.#socket.start();
    onLanguageChange(() => this.#socket.send({ type: "language", lang: language() }));
    addEventListener("offline", () => this.#cuts.networkLost());
    document.addEventListener("visibilitychange", () =>
      this.#socket.send({ type: "visibility", hidden: document.hidden }),
    );
  }

  /** The table does not answer, though the socket may not have closed. The pocket has no network. */
  get cutOff() {
    return !isPocket && this.#cuts.isCut;
  }

  /** @param {boolean} live */
  setLive = (live) => this.#cuts.watch(live);

  /** HTTP reaches the server and sockets do not, as behind a proxy that drops `Upgrade`. */
  get blocked() {
    return !this.online && this.#socketOnlyFailures >= FAILURES_THAT_MEAN_BLOCKED;
  }

  /** @param {string} verb @param {object} [fields] */
  find = (verb, fields) => this.actions.find((action) => matches(action, verb, fields));

  /** @param {string} verb @param {object} [fields] */
  pending = (verb, fields) =>
    [...this.#pendingActions.values()].some(({ message }) => matches(message.action, verb, fields));

  /** @param {Action} action @param {Event} [tap] @returns {Promise<Reply>} */
  act = (action, tap, { quiet = false } = {}) => {
    const same = JSON.stringify(action);
    for (const { message, reply } of this.#pendingActions.values()) {
      if (JSON.stringify(message.action) === same) return reply;
    }
    /** @type {PendingAction["message"]} */
    const message = { type: "act", id: newId(), action, at: tap?.timeStamp ?? performance.now() };
    /** @type {PendingAction["settle"]} */
    let settle = () => {};
    const reply = new Promise((resolve) => {
      settle = resolve;
    });
    this.#pendingActions.set(message.id, { message, reply, settle, quiet, seq: Infinity });
    if (this.online) this.#socket.send(message);
    this.#cuts.tapped();
    redraw();
    return reply;
  };

  /** @param {object} note */
  note = async (note) => {
    const sent = this.#notesSent.then(() => withRetries(() => this.call("PUT", "/notes", note)));
    this.#notesSent = sent.catch(() => {});
    try {
      await sent;
      return true;
    } catch (error) {
      toast(explain(error));
      return false;
    }
  };

  /**
   * A request about this table, as this seat.
   * @param {string} method @param {string} [route] @param {object} [body]
   */
  call(method, route = "", body = undefined) {
    return request(method, this.#path + route, { body, token: this.token });
  }

  /** After `close`. @param {string} token */
  reopenWith(token) {
    this.token = token;
    this.#socket.start();
  }

  close() {
    this.online = false;
    this.#socket.stop();
  }

  /** @param {any} message */
  #hear(message) {
    this.#cuts.heard();
    const sent = this.#pendingActions.get(message.id);
    if (message.type === "welcome") this.#greet(message);
    else if (message.type === "view") this.#see(message);
    else if (message.type === "notes") [this.notes, this.sealed] = [message.notes, message.sealed];
    else if (message.type === "error") this.#wasRemoved = message.code === "removed";
    else if (message.type === "ack" && sent) sent.seq = message.seq;
    else if (message.type === "refused" && sent) {
      if (!sent.quiet) toast(explain(new Refusal(message)));
      this.#finish(sent, { ok: false, code: message.code });
    } else return;
    for (const done of this.#pendingActions.values()) {
      if (done.seq <= this.seq) this.#finish(done, { ok: true });
    }
    redraw();
  }

  /**
   * To a game, a new object means a return. One that only brings another language is not that.
   * @param {any} welcome
   */
  #greet(welcome) {
    if (welcome.build === build) {
      this.seat = welcome.seat;
      this.welcome = this.online ? Object.assign(this.welcome, welcome) : welcome;
    } else {
      this.close();
      this.#listener.ended("upgraded");
    }
  }

  /** @param {any} message */
  #see({ seq, view, actions, rematch, next, held = false }) {
    const previous = this.view;
    Object.assign(this, { seq, view, actions, rematch, next, held, receivedAt: performance.now() });
    if (!this.online)
      for (const { message } of this.#pendingActions.values()) this.#socket.send(message);
    this.online = true;
    this.#socketOnlyFailures = 0;
    this.#listener.viewed(this, previous);
  }

  /** @param {PendingAction} sent @param {Reply} reply */
  #finish(sent, reply) {
    this.#pendingActions.delete(sent.message.id);
    sent.settle(reply);
  }

  /** @param {boolean} neverOpened */
  async #lose(neverOpened) {
    this.online = false;
    redraw();
    if (!neverOpened) return;
    try {
      await this.call("GET");
      this.#socketOnlyFailures += 1;
    } catch (error) {
      this.#socketOnlyFailures = 0;
      if (error instanceof Refusal && error.code === "no_table") this.#listener.ended(error.code);
    }
    redraw();
  }
}

/** @param {Action} action @param {string} verb */
function matches(action, verb, fields = {}) {
  return action.do === verb && Object.entries(fields).every(([name, is]) => action[name] === is);
}

/** 64 bits, since it need only differ from this seat's others, and is stored with its move. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}
