// What is drawn on the board besides the pieces: squares, arrows and the gauge. Also its small twin
// in lists.

import { classes, h } from "./dom.js";
import { Play } from "./play.js";
import { SQUARES, colourOf, pieceAt, pointOf } from "./position.js";

/** @import { App } from "./app.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Board, Colour, Square } from "./protocol.js" */

/** The squares in each state, by the name of its CSS class. @param {Play | Editor} hand */
function states(hand) {
  const play = hand instanceof Play ? hand : undefined;
  /** @param {string} kind */
  const marked = (kind) =>
    (hand.board.marks ?? []).filter((mark) => mark.kind === kind).map((mark) => mark.square);
  return {
    last: play?.lastMove?.squares ?? [],
    taken: play?.lastMove?.victims ?? [],
    forced: play?.mustCapture ?? [],
    premove: play?.premove ?? [],
    end: play?.ends ?? [],
    selected: [...(play?.path ?? []), ...marked("selected")],
    target: [...(play?.targets ?? []), ...marked("target")],
    wrong: marked("wrong"),
  };
}

/** @param {App} app @param {Play | Editor} hand */
export function squares({ words, bottom, cursor }, hand) {
  const { pieces } = hand;
  const inState = Object.entries(states(hand));
  const inOrder = [...Array(8).keys()].map((y) => SQUARES.slice(56 - 8 * y, 64 - 8 * y));
  const rows = bottom === "white" ? inOrder : inOrder.reverse().map((row) => row.reverse());

  /** @param {Square} square */
  const cell = (square) => {
    const piece = pieceAt(pieces, square);
    const { x, y } = pointOf(square, bottom);
    const is = Object.fromEntries(inState.map(([name, all]) => [name, all.includes(square)]));
    const label = [
      square,
      piece ? words.pieces[piece] : words.empty,
      is.selected && words.selected,
      is.target && words.target,
      is.premove && words.premove,
    ];
    const movable = piece && (!(hand instanceof Play) || colourOf(piece) === hand.colour);
    return h(
      "div",
      {
        key: square,
        id: `square-${square}`,
        role: "gridcell",
        class: classes({ square: true, dark: (x + y) % 2, movable, ...is }),
        tabindex: square === (cursor ?? rows[5][4]) ? 0 : -1,
        "aria-label": label.filter(Boolean).join(", "),
        "data-square": square,
      },
      x === 0 && h("span", { class: "rank", "aria-hidden": "true", "data-name": square[1] }),
      y === 7 && h("span", { class: "file", "aria-hidden": "true", "data-name": square[0] }),
    );
  };
  return rows.map((row) => h("div", { key: row[0][1], role: "row" }, row.map(cell)));
}

/** @param {Board} board @param {Colour} bottom */
export const arrows = (board, bottom) =>
  (board.arrows ?? [])
    .filter(({ squares }) => squares.length > 1)
    // The first is the most important, so it lies on top.
    .reverse()
    .map(({ squares, kind }) => {
      const { line, head } = outline(squares.map((square) => pointOf(square, bottom)));
      const shape = [h("polyline", { points: line }), h("polygon", { points: head })];
      return h("g", { class: `arrow ${kind}` }, h("g", { class: "casing" }, shape), shape);
    });

/** An arrow through these points, which starts at its piece's edge. @param {import("./position.js").Point[]} points */
function outline(points) {
  const last = points.length - 1;
  /** A point some way from one stop towards another, and some way to the side. */
  const near = (/** @type {number} */ from, /** @type {number} */ to, way = 0, side = 0) => {
    const { x, y } = points[from];
    const angle = Math.atan2(points[to].y - y, points[to].x - x);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return `${x + way * cos - side * sin},${y + way * sin + side * cos}`;
  };
  const turns = points.slice(1, -1).map(({ x, y }) => `${x},${y}`);
  const head = [[-0.1, 0], [0.2, 0.19], [0.2, -0.19]]; // prettier-ignore
  return {
    line: [near(0, 1, 0.3), ...turns, near(last, last - 1, 0.18)].join(" "),
    head: head.map(([way, side]) => near(last, last - 1, way, side)).join(" "),
  };
}

/** @param {Board} board @param {Colour} bottom */
export const gauge = ({ gauge }, bottom) =>
  gauge !== undefined &&
  h("div", { class: `gauge from-${bottom}`, "--share": bottom === "white" ? gauge : 1 - gauge });

/** @param {string} pieces @param {Colour} bottom */
export const thumbnail = (pieces, bottom) =>
  h(
    "svg",
    { class: "thumbnail", viewBox: "0 0 8 8", "aria-hidden": "true" },
    SQUARES.map((square) => {
      const piece = pieceAt(pieces, square);
      const { x, y } = pointOf(square, bottom);
      return piece && h("use", { href: `#${piece}`, x, y, width: 1, height: 1 });
    }),
  );
