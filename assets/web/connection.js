// The socket. It notices when it has died, comes back by itself, and repeats a move until the
// server has answered it.

/** @import { ClientMessage, RichText, ServerMessage } from "./protocol.js" */

/**
 * @typedef {Omit<Extract<ClientMessage, { type: "act" }>, "type" | "id">} Act
 * @typedef {{ refusal: RichText | null }} Answer
 * @typedef {object} Listener
 * @property {() => ClientMessage} hello
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} lost
 */

const PING_EVERY = 3000;
const DEAD_AFTER = 9000;
const REPEAT_AFTER = 2500;
const RETRY = { first: 250, longest: 5000, whenFull: 60_000 };
/** The close code of a server that has too many sockets. */
const TRY_AGAIN_LATER = 1013;
const LARGEST_MESSAGE = 64 << 10;
/** Characters of up to four bytes each, so that a part fits a message. */
const PART = /.{1,16000}/gsu;

/** The texts that carry a message. @param {ClientMessage} message */
function encode(message) {
  const whole = JSON.stringify(message);
  if (new Blob([whole]).size <= LARGEST_MESSAGE) return [whole];
  return [...whole.matchAll(PART)].map(([text], index, all) =>
    JSON.stringify({ type: "part", text, isLast: index === all.length - 1 }),
  );
}

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, { answer: (answer?: Answer) => void, repeat?: () => void }>} */
  #unanswered = new Map();
  #lastId = 0;
  #failures = 0;
  #isServerFull = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    this.#connect();
    setInterval(() => this.#ping(), PING_EVERY);
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      this.send({ type: "visible", visible: !document.hidden });
      if (!document.hidden) this.#wake();
    });
  }

  /** Says whether there was a socket to send it on. @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    for (const text of encode(message)) this.#socket.send(text);
    return true;
  }

  /**
   * Sends an act once. There is no answer if the connection is lost.
   * @param {Act} act @returns {Promise<Answer | undefined>}
   */
  act(act) {
    const id = ++this.#lastId;
    return new Promise((answer) => {
      if (this.send({ type: "act", id, ...act })) this.#unanswered.set(id, { answer });
      else answer(undefined);
    });
  }

  /**
   * Sends a move until it is answered. The server never plays one twice.
   * @param {Act} act @returns {Promise<Answer | undefined>}
   */
  move(act) {
    const id = ++this.#lastId;
    const repeat = () => this.send({ type: "act", id, ...act });
    const timer = setInterval(repeat, REPEAT_AFTER);
    repeat();
    return new Promise((answer) => this.#unanswered.set(id, { answer, repeat })).finally(() =>
      clearInterval(timer),
    );
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(
      `${location.protocol.replace("http", "ws")}//${location.host}/socket`,
    );
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      this.send(this.#listener.hello());
      if (document.hidden) this.send({ type: "visible", visible: false });
      for (const { repeat } of this.#unanswered.values()) repeat?.();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#expectNothing();
    if (message.type === "pong") this.#failures = 0;
    if (message.type !== "done") return this.#listener.received(message);
    this.#unanswered.get(message.id)?.answer(message);
    this.#unanswered.delete(message.id);
  }

  #ping() {
    if (this.send({ type: "ping" })) this.#expectAnswer();
  }

  #expectAnswer() {
    this.#deadline ??= setTimeout(() => this.#lose(), DEAD_AFTER);
  }

  #expectNothing() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  /** The network or the player is back, so there is no reason to wait. */
  #wake() {
    if (this.#socket) this.#ping();
    else if (!this.#isServerFull) this.#connect();
  }

  /** @param {number} [code] */
  #lose(code) {
    if (!this.#socket) return;
    // A dead socket can take minutes to report its close, and by then another has its place.
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#expectNothing();
    for (const [id, { answer, repeat }] of this.#unanswered) {
      if (repeat) continue;
      answer();
      this.#unanswered.delete(id);
    }

    this.#isServerFull = code === TRY_AGAIN_LATER;
    const backOff = Math.min(RETRY.first * 2 ** this.#failures++, RETRY.longest);
    const wait = this.#isServerFull ? RETRY.whenFull : backOff;
    // Chance spreads out the pages that all lost the same server.
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }
}
