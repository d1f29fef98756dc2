// A player's hand on the board: the piece picked, a capture half made, a premove, and a move that
// is already shown while the server has yet to confirm it.

import { along, colourOf, endOf, fenOf, hopsOf, only, opposite, pieceAt } from "./position.js";

/** @import { Action, Board, Move, Square } from "./protocol.js" */

/**
 * @typedef {object} Outlets
 * @property {(hops?: string[]) => void} changed `hops` are the positions on the way to `pieces`.
 * @property {(move: { action: Action, squares: Square[], thought: number }) => Promise<unknown>} send
 */

export class Play {
  /** The picked piece's square, and where it has jumped so far. @type {Square[]} */
  path = [];
  /** Its start and its end, or nothing. @type {Square[]} */
  premove = [];
  /** @type {Move | undefined} */
  #unconfirmed;
  #turnBegan = performance.now();
  #outlets;

  /** @param {Board} board @param {Outlets} outlets */
  constructor(board, outlets) {
    this.board = board;
    this.#outlets = outlets;
  }

  /** Set while a move can be made. */
  get turn() {
    return this.#unconfirmed ? undefined : this.board.turn;
  }

  /** The side whose pieces can be picked. */
  get colour() {
    return (this.board.turn ?? this.board.premove)?.colour;
  }

  /** Where the picked piece stands now. */
  get picked() {
    return this.path.at(-1);
  }

  get thought() {
    return Math.round(performance.now() - this.#turnBegan);
  }

  /** @returns {string} */
  get pieces() {
    const { pieces } = this.board;
    if (this.#unconfirmed) return hopsOf(pieces, this.#unconfirmed).at(-1) ?? pieces;
    return this.path.length > 1 ? hopsOf(pieces, this.#options[0])[this.path.length - 2] : pieces;
  }

  get fen() {
    const mover = this.#unconfirmed && this.colour;
    return mover ? fenOf(this.pieces, opposite(mover)) : this.board.fen;
  }

  get lastMove() {
    return this.#unconfirmed ?? this.board.recent.at(-1);
  }

  /** Where the picked piece can land next. */
  get targets() {
    return this.picked ? this.#options.map((move) => move.squares[this.path.length]) : [];
  }

  /** Where its captures end. */
  get ends() {
    return this.picked ? this.#options.map(endOf) : [];
  }

  get mustCapture() {
    const moves = this.path.length > 1 ? [] : (this.turn?.legal ?? []);
    return moves.filter((move) => move.victims.length > 0).map((move) => move.squares[0]);
  }

  get #options() {
    return along(this.turn?.legal ?? this.board.premove?.likely ?? [], this.path);
  }

  get #loneCapture() {
    const move = only(this.turn?.legal ?? []);
    return move?.victims.length ? move : undefined;
  }

  /** Takes in a newer board of the same game. @param {Board} board */
  update(board) {
    const [before, shown] = [this.board, this.pieces];
    const unseen = board.ply - before.ply - (this.#unconfirmed ? 1 : 0);
    const isNewTurn =
      board.ply !== before.ply || board.fen !== before.fen || !board.turn !== !before.turn;
    this.board = board;
    if (isNewTurn) {
      this.#turnBegan = performance.now();
      this.#unconfirmed = undefined;
      if (this.path.length > 1) this.path = [];
    }
    if (!this.#isOwn(this.picked)) this.path = [];
    if (!this.#isOwn(this.premove[0])) this.premove = [];

    const hops = unseen > 0 ? hopsOf(shown, ...board.recent.slice(-unseen)) : [];
    this.#outlets.changed(hops.at(-1) === board.pieces ? hops : []);
    if (this.turn && this.premove.length > 0) this.#playPremove();
  }

  /** Picks the piece on a square, and says whether there is one to pick. @param {Square} square */
  grab(square) {
    const isOwn = this.#isOwn(square);
    if (!isOwn && this.premove.length === 0) return false;
    if (isOwn && square !== this.picked) this.path = [square];
    this.premove = [];
    this.#outlets.changed();
    return isOwn;
  }

  /** The picked piece was let go without being moved. @param {boolean} wasPicked before the grab */
  release(wasPicked) {
    const capture = this.#loneCapture;
    if (this.path.length !== 1) return;
    if (capture && capture.squares[0] === this.picked) this.#play(capture);
    else if (wasPicked) this.cancel();
  }

  /** A tap on a square that has no piece to pick. @param {Square} square */
  tap(square) {
    const capture = this.#loneCapture;
    if (this.picked) this.#moveTo(square);
    else if (capture && endOf(capture) === square) this.#play(capture);
  }

  /** @param {Square | undefined} square Nothing if it is off the board. */
  drop(square) {
    if (square) this.#moveTo(square, { isThere: true });
    else this.cancel();
  }

  /** Says whether there is a piece to premove. @param {Square} from @param {Square} to */
  setPremove(from, to) {
    [this.path, this.premove] = [[], this.#isOwn(from) ? [from, to] : []];
    this.#outlets.changed();
    return this.premove.length > 0;
  }

  cancel() {
    this.path = [];
    this.premove = [];
    this.#outlets.changed();
  }

  /** @param {Square | undefined} square */
  #isOwn(square) {
    const colour = square && colourOf(pieceAt(this.pieces, square));
    // Until a move is confirmed it is not known whose is next: one screen may serve both sides.
    return Boolean(colour && (colour === this.colour || this.#unconfirmed));
  }

  /** @param {Square} square */
  #moveTo(square, { isThere = false } = {}) {
    const path = [...this.path, square];
    if (!this.turn) return void this.setPremove(path[0], square);
    const onward = along(this.#options, path);
    const move = onward.length
      ? onward.find((move) => move.squares.length === path.length)
      : only(this.#options.filter((move) => endOf(move) === square));
    if (move) return this.#play(move, { isThere });

    // A move that leads nowhere is sent all the same, so that the server can explain the rule.
    if (onward.length === 0) this.#send(path, this.thought);
    this.path = onward.length ? path : [];
    this.#outlets.changed();
  }

  #playPremove() {
    const [from, to] = this.premove;
    const moves = along(this.turn?.legal ?? [], [from]);
    const move = only(moves.filter((move) => move.squares[1] === to || endOf(move) === to));
    if (move) this.#play(move, { thought: 0 });
    else this.cancel();
  }

  /** @param {Move} move */
  async #play(move, { isThere = false, thought = this.thought } = {}) {
    const hopsMade = Math.max(this.path.length - 1, 0);
    const answered = this.#send(move.squares, thought);
    [this.path, this.premove, this.#unconfirmed] = [[], [], move];
    this.#outlets.changed(isThere ? [] : hopsOf(this.board.pieces, move).slice(hopsMade));

    // The board of a move that was played arrives before the answer, so this one was not.
    await answered;
    if (this.#unconfirmed !== move) return;
    this.#unconfirmed = undefined;
    this.cancel();
  }

  /** @param {Square[]} squares @param {number} thought */
  #send(squares, thought) {
    return this.#outlets.send({ action: this.board.turn?.action, squares, thought });
  }
}
