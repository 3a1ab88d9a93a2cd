// A WebSocket that keeps itself open. Its listener hears whole views, though patches travel.
import { patchedViews } from "./patches.js";

const SILENCE_MS = 7000;
const DOUBT_MS = 3000;
const RETRY_MS = [100, 500, 1000, 2000, 3000, 5000];
/** @type {Record<number, string>} */
const FINAL_CLOSES = { 4401: "wrong_token", 4403: "no_watchers", 4404: "no_table" };

/**
 * @typedef {object} Listener
 * @property {() => object} hello The first message of each new socket.
 * @property {(message: any) => void} heard
 * @property {(neverOpened: boolean) => void} lost Another try follows.
 * @property {(code: string) => void} ended No other try follows.
 */

export class Socket {
  /** @type {WebSocket | null} */
  #current = null;
  /**
   * A socket that fell silent stays open until its successor works: closing it would make the seat
   * away, and pause everybody, over what may be a hiccup.
   * @type {WebSocket | null}
   */
  #doubted = null;
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #stopped = false;
  #url;
  #listener;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#url = new URL(path, document.baseURI).href.replace(/^http/, "ws");
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
  }

  start() {
    this.#stopped = false;
    const socket = new WebSocket(this.#url);
    let opened = false;
    this.#current = socket;
    this.#awaitWord();
    socket.onopen = () => {
      opened = true;
      this.send({ ...this.#listener.hello(), patches: true });
    };
    const whole = patchedViews();
    socket.onmessage = ({ data }) => this.#hear(whole(JSON.parse(data)));
    socket.onclose = ({ code }) => {
      if (!(code in FINAL_CLOSES)) return this.#retry(!opened);
      this.stop();
      this.#listener.ended(FINAL_CLOSES[code]);
    };
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.#release()?.close();
    this.#doubted?.close();
  }

  /** @param {object} message */
  send(message) {
    if (this.#current?.readyState === WebSocket.OPEN) this.#current.send(JSON.stringify(message));
  }

  /** @param {{ type: string, n?: number }} message */
  #hear(message) {
    if (message.type === "ping") this.send({ type: "pong", n: message.n, at: performance.now() });
    if (message.type === "view") {
      this.#failures = 0;
      this.#doubted?.close();
      this.#doubted = null;
    }
    this.#awaitWord();
    this.#listener.heard(message);
  }

  #awaitWord() {
    // The wall clock, since the monotonic one may stand still while a phone sleeps.
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#replace(), SILENCE_MS);
  }

  /** The phone has woken or found a network: there is no reason to wait for a timer. */
  #check() {
    if (this.#stopped) return;
    if (!this.#current || Date.now() - this.#heardAt > DOUBT_MS) this.#replace();
  }

  #replace() {
    const silent = this.#release();
    const neverOpened = silent?.readyState === WebSocket.CONNECTING;
    if (this.#doubted || neverOpened) silent?.close();
    else this.#doubted = silent;
    this.#listener.lost(neverOpened);
    this.start();
  }

  /** @param {boolean} neverOpened */
  #retry(neverOpened) {
    this.#release();
    clearTimeout(this.#timer);
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a restarted server does not get every phone in one instant.
    this.#timer = setTimeout(() => this.start(), wait * (0.75 + Math.random() / 2));
    this.#listener.lost(neverOpened);
  }

  #release() {
    const socket = this.#current;
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
    this.#current = null;
    return socket;
  }
}
