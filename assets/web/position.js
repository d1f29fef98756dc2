// Squares, pieces and moves as plain values. What is legal is for the server to say.

/** @import { Colour, Move, Square } from "./protocol.js" */

/**
 * Counted in squares from the top left of the board as it is seen.
 * @typedef {{ x: number, y: number }} Point
 * @typedef {"w" | "W" | "b" | "B"} Piece
 */

export const EMPTY = ".";

/** In the order of `Board.pieces`. */
export const SQUARES = [..."12345678"].flatMap((rank) =>
  [..."abcdefgh"].map((file) => file + rank),
);

/** @type {(colour: Colour) => Colour} */
export const opposite = (colour) => (colour === "white" ? "black" : "white");

/** @type {(piece: string | undefined) => Colour | undefined} */
export const colourOf = (piece) =>
  piece === "w" || piece === "W" ? "white" : piece === "b" || piece === "B" ? "black" : undefined;

/** @param {string} pieces @param {Square} square */
export function pieceAt(pieces, square) {
  const piece = pieces[SQUARES.indexOf(square)];
  return piece === EMPTY ? undefined : /** @type {Piece | undefined} */ (piece);
}

/** @param {string} pieces @param {Record<Square, string>} changes */
export const withPieces = (pieces, changes) =>
  SQUARES.map((square, index) => changes[square] ?? pieces[index]).join("");

/** @type {(square: Square, bottom: Colour) => Point} */
export function pointOf(square, bottom) {
  const index = SQUARES.indexOf(square);
  const [file, rank] = [index % 8, Math.floor(index / 8)];
  return bottom === "white" ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

/** @type {(point: Point, bottom: Colour) => Square | undefined} */
export function squareAt(point, bottom) {
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  if (x < 0 || x > 7 || y < 0 || y > 7) return undefined;
  return SQUARES[bottom === "white" ? (7 - y) * 8 + x : y * 8 + 7 - x];
}

/** @param {string} pieces @param {Colour} toMove */
export function fenOf(pieces, toMove) {
  /** @param {Piece} man @param {Piece} king */
  const list = (man, king) =>
    SQUARES.flatMap((square, index) =>
      pieces[index] === man ? square : pieces[index] === king ? `K${square}` : [],
    ).join(",");
  return `${toMove === "white" ? "W" : "B"}:W${list("w", "W")}:B${list("b", "B")}`;
}

/** @param {Move} move */
export const endOf = (move) => move.squares[move.squares.length - 1];

/** The pieces after each step or jump of these moves. @param {string} pieces @param {Move[]} moves */
export const hopsOf = (pieces, ...moves) =>
  moves.flatMap(({ squares, victims, crowns }) =>
    squares.slice(1).map((to, hop) => {
      const piece = pieceAt(pieces, squares[hop]) ?? EMPTY;
      const lands = crowns && hop === squares.length - 2 ? piece.toUpperCase() : piece;
      pieces = withPieces(pieces, { [squares[hop]]: EMPTY, [victims[hop]]: EMPTY, [to]: lands });
      return pieces;
    }),
  );

/** The moves that begin with these squares. @param {Move[]} moves @param {Square[]} path */
export const along = (moves, path) =>
  moves.filter((move) => path.every((square, index) => move.squares[index] === square));

/** The one move among these, if there is no choice. Routes with the same outcome are one move. */
export function only(/** @type {Move[]} */ moves) {
  /** @param {Move} move */
  const outcome = (move) => [move.squares[0], endOf(move), move.crowns, [...move.victims].sort()];
  return new Set(moves.map((move) => String(outcome(move)))).size === 1 ? moves[0] : undefined;
}

const [ARABIC, LATIN] = ["أابجدهوزح١٢٣٤٥٦٧٨۱۲۳۴۵۶۷۸", "aabcdefgh1234567812345678"];

/** The squares of a typed premove, which the server does not see until it is played. @param {string} text */
export function squaresIn(text) {
  const letters = [...text.toLowerCase().replaceAll("\u0640", "")];
  const latin = letters.map((letter) => LATIN[ARABIC.indexOf(letter)] ?? letter).join("");
  return latin.match(/[a-h][1-8]/g) ?? [];
}
