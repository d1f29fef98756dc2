// Setting up a position. It answers the same gestures as `Play`: a tap puts down the piece chosen
// in the palette, and a drag moves a piece, or takes it off the board.

import { EMPTY, fenOf, pieceAt, withPieces } from "./position.js";

/** @import { Board, Square } from "./protocol.js" */

export class Editor {
  brush = "w";
  /** @type {Square | undefined} */
  picked;
  #changed;

  /** @param {Board} board @param {() => void} changed */
  constructor(board, changed) {
    this.board = board;
    this.pieces = board.pieces;
    this.#changed = changed;
  }

  get fen() {
    const { fen, pieces } = this.board;
    return this.pieces === pieces ? fen : fenOf(this.pieces, fen[0] === "B" ? "black" : "white");
  }

  /** @param {Board} board */
  update(board) {
    if (board.pieces !== this.board.pieces) this.pieces = board.pieces;
    this.board = board;
    this.#changed();
  }

  /** Forgets the edits. */
  reset() {
    this.pieces = this.board.pieces;
    this.cancel();
  }

  /** @param {string} brush */
  choose(brush) {
    this.brush = brush;
    this.#changed();
  }

  /** @param {Square} square */
  grab(square) {
    this.picked = pieceAt(this.pieces, square) && square;
    return Boolean(this.picked);
  }

  release() {
    if (this.picked) this.tap(this.picked);
  }

  /** @param {Square} square */
  tap(square) {
    this.#edit({ [square]: pieceAt(this.pieces, square) === this.brush ? EMPTY : this.brush });
  }

  /** @param {Square | undefined} square */
  drop(square) {
    if (!this.picked) return;
    const piece = pieceAt(this.pieces, this.picked) ?? EMPTY;
    this.#edit({ [this.picked]: EMPTY, ...(square && { [square]: piece }) });
  }

  cancel() {
    this.#edit({});
  }

  /** @param {Record<Square, string>} changes */
  #edit(changes) {
    this.pieces = withPieces(this.pieces, changes);
    this.picked = undefined;
    this.#changed();
  }
}
