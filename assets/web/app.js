// The page's state, and everything that the visitor or the server can do to it.

import { Address } from "./address.js";
import { Connection } from "./connection.js";
import { Editor } from "./editor.js";
import { Pieces } from "./pieces.js";
import { Play } from "./play.js";
import { opposite } from "./position.js";
import { playSound } from "./sound.js";
import { recall, remember } from "./storage.js";
import { showBackButton, vibrate } from "./telegram.js";

/** @import { Action, Board, Link, RichText, Route, Screen, ServerMessage, Square, Words } from "./protocol.js" */
/** @import { Act } from "./connection.js" */

/** @param {import("./sound.js").Sound} sound */
export function signal(sound) {
  playSound(sound);
  vibrate(sound);
}

export class App {
  language = "en";
  /** They arrive before the first screen, and nothing is drawn until then. */
  words = /** @type {Words} */ ({});
  /** @type {Link[]} */
  menu = [];
  /** @type {Screen | undefined} */
  screen;
  /** When the screen came, by `performance.now()`. */
  arrivedAt = 0;
  /** Set while the screen has a board. @type {Play | Editor | undefined} */
  hand;

  isOnline = true;
  isMenuOpen = false;
  isFlipped = false;
  /** That of the system, or of Telegram. @type {"light" | "dark"} */
  systemTheme = "light";
  /** The square that the Tab key leads to. @type {Square | undefined} */
  cursor;
  /** Why the last act was refused. @type {RichText | undefined} */
  refusal;
  /** The label of the button whose question is open. @type {string | undefined} */
  asking;
  /** The address that was just copied. @type {string | undefined} */
  copied;
  /** The ply that was stepped to, until its screen arrives. @type {number | undefined} */
  askedPly;

  /** @type {Board["cue"]} */
  #cue;
  #isActing = false;
  #render;
  #address = new Address((route) => this.open(route, "replace"));
  #connection = new Connection({
    hello: () => ({
      type: "hello",
      route: this.#address.route,
      signIn: recall("signIn"),
      languages: [...navigator.languages],
    }),
    received: (message) => this.#receive(message),
    lost: () => this.set({ isOnline: false }),
  });

  /** @param {HTMLElement} pieceLayer @param {(app: App) => void} render */
  constructor(pieceLayer, render) {
    this.pieces = new Pieces(pieceLayer, signal);
    this.#render = () => render(this);
    this.#connection.start();
  }

  get bottom() {
    const bottom = this.screen?.board?.bottom ?? "white";
    return this.isFlipped ? opposite(bottom) : bottom;
  }

  get theme() {
    return recall("theme") ?? this.systemTheme;
  }

  /** The screen's list of moves. */
  get line() {
    return this.screen?.panel.find((block) => block.type === "moves");
  }

  /** @param {Partial<App>} changes */
  set(changes = {}) {
    Object.assign(this, changes);
    this.#render();
  }

  flip() {
    this.set({ isFlipped: !this.isFlipped });
    if (this.hand) this.pieces.reset(this.hand.pieces, this.bottom);
  }

  /** Going back to the system's theme follows the system again. */
  toggleTheme() {
    const theme = this.theme === "dark" ? "light" : "dark";
    remember("theme", theme === this.systemTheme ? null : theme);
    this.#render();
  }

  /** Closes whatever is open, and puts down whatever is picked. */
  dismiss() {
    this.hand?.cancel();
    this.set({ isMenuOpen: false, asking: undefined, refusal: undefined });
  }

  /** @param {Route} route @param {"push" | "replace"} entry */
  open(route, entry = "push") {
    this.#address.ask(route, entry);
    this.#connection.send({ type: "open", route });
    if (this.hand instanceof Editor) this.hand.reset();
    this.askedPly = undefined;
    this.dismiss();
  }

  /** @param {number} plies Forwards or backwards in the list of moves. */
  step(plies) {
    if (this.line) this.goTo((this.askedPly ?? this.line.ply) + plies);
  }

  /** @param {number} ply */
  goTo(ply) {
    if (!this.line) return;
    const nearest = Math.max(0, Math.min(ply, this.line.moves.length));
    if (nearest === (this.askedPly ?? this.line.ply)) return;
    this.open(`${this.line.base}/${nearest}`, "replace");
    this.askedPly = nearest;
  }

  /** Presses a button, or sends a form. @param {Action} action @param {Record<string, string>} [fields] */
  async act(action, fields) {
    // A double click must not do a thing twice.
    if (this.#isActing) return;
    if (this.hand instanceof Editor) {
      if (fields) fields = { ...fields, pieces: this.hand.pieces };
      else this.hand.reset();
    }
    this.#isActing = true;
    this.set({ asking: undefined, refusal: undefined, askedPly: undefined });
    const answer = await this.#connection.act({ action, fields });
    this.#isActing = false;
    if (answer?.refusal) this.set({ refusal: answer.refusal });
  }

  /** Sends a move, and says whether it was accepted. @param {Act} act */
  async move(act) {
    // Every move may earn a verdict of its own.
    if (this.#cue === "right" || this.#cue === "wrong") this.#cue = undefined;
    this.refusal = this.askedPly = undefined;
    const refusal = (await this.#connection.move(act))?.refusal ?? undefined;
    if (refusal) signal("wrong");
    if (refusal !== this.refusal) this.set({ refusal });
    return !refusal;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "screen") this.#show(message.screen);
    if (message.type === "signIn") this.#keep(message.token);
    if (message.type === "welcome") {
      const { language, words, menu } = message;
      this.set({ language, words, menu });
    }
  }

  /**
   * A guest has no other way to their games, so their token outlasts a sign-in from a chat, and is
   * used again when that ends. Only a guest gets a token in answer to an act.
   * @param {string | null} token
   */
  #keep(token) {
    if (token && this.#isActing) remember("guest", token);
    if (!token && recall("guest") === recall("signIn")) remember("guest", null);
    remember("signIn", token ?? recall("guest"));
    if (!token && recall("guest")) location.assign("/");
  }

  /** @param {Screen} screen */
  #show(screen) {
    const [before, bottom] = [this.screen, this.bottom];
    const { board } = screen;
    const isSameBoard =
      board && board.key === before?.board?.key && board.isEditable === before.board.isEditable;
    const isSamePlace = isSameBoard || screen.route === before?.route;

    this.#address.arrive(screen, before);
    if (screen.route !== before?.route) showBackButton(this.#address.depth > 0);
    [this.screen, this.arrivedAt, this.isOnline] = [screen, performance.now(), true];
    if (!isSameBoard || this.askedPly === this.line?.ply) this.askedPly = undefined;
    if (!isSamePlace || board?.fen !== before?.board?.fen) this.refusal = undefined;
    if (!isSamePlace) {
      this.asking = this.copied = undefined;
      scrollTo(0, 0);
    }

    if (isSameBoard && this.hand) {
      if (this.bottom !== bottom) this.pieces.reset(this.hand.pieces, this.bottom);
      if (board.cue && board.cue !== this.#cue) signal(board.cue);
      this.#cue = board.cue;
      this.hand.update(board);
    } else {
      if (before && board?.cue === "offer") signal(board.cue);
      [this.hand, this.isFlipped, this.#cue] = [board && this.#handFor(board), false, board?.cue];
      this.pieces.reset(board?.pieces ?? "", this.bottom);
      this.#render();
    }
  }

  /** @param {Board} board */
  #handFor(board) {
    /** @param {string[]} hops */
    const changed = (hops = []) => {
      if (this.hand) this.pieces.show(hops.length > 0 ? hops : [this.hand.pieces]);
      this.#render();
    };
    if (board.isEditable) return new Editor(board, changed);
    return new Play(board, { changed, send: (move) => this.move(move) });
  }
}
