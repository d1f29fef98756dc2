// The pieces on the board, and their movement. It is handed positions, and works out from each
// which piece has moved and which have gone. Only transforms and opacity are animated.

import { icon, patch } from "./dom.js";
import { SQUARES, colourOf, pieceAt, pointOf } from "./position.js";

/** @import { Colour, Square } from "./protocol.js" */
/** @import { Point } from "./position.js" */

const HOP = { duration: 220, easing: "cubic-bezier(0.25, 0.4, 0.3, 1)" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x * 100}%, ${y * 100}%)`;

export class Pieces {
  /** @type {Map<Square, HTMLElement>} */
  #elements = new Map();
  /** @type {Colour} */
  #bottom = "white";
  #shown = "";
  /** The positions still to be shown, in a list for each call of `show`. @type {string[][]} */
  #queue = [];
  /** Ends the hop that is under way. @type {(() => void) | undefined} */
  #land;
  /** @type {{ element: HTMLElement, square: Square } | undefined} */
  #dragged;
  #layer;
  #landed;

  /** @param {HTMLElement} layer @param {(hop: "move" | "capture") => void} landed */
  constructor(layer, landed) {
    this.#layer = layer;
    this.#landed = landed;
  }

  /** Shows a position at once. @param {string} pieces @param {Colour} bottom */
  reset(pieces, bottom) {
    this.settle();
    [this.#shown, this.#bottom, this.#dragged] = [pieces, bottom, undefined];
    this.#elements.clear();
    this.#layer.replaceChildren();
    this.#draw();
  }

  /** Goes through these positions, after those that are waiting. @param {string[]} positions */
  show(positions) {
    if (positions.at(-1) === (this.#queue.at(-1)?.at(-1) ?? this.#shown)) return;
    // The board must not fall behind when moves come faster than they can be shown.
    if (this.#queue.length > 1) this.settle();
    this.#queue.push([...positions]);
    if (reducedMotion.matches || document.hidden) this.settle();
    else if (!this.#land) this.#advance();
  }

  /** Skips to the end of all movement. */
  settle() {
    const last = this.#queue.at(-1)?.at(-1);
    this.#queue = [];
    this.#land?.();
    if (last) this.#hop(last);
    this.#land?.();
    for (const animation of this.#layer.getAnimations({ subtree: true })) animation.finish();
  }

  /** Holds the middle of a square's piece at a point. @param {Square} square @param {Point} point */
  drag(square, { x, y }) {
    const element = this.#elements.get(square);
    if (!element) return;
    if (!this.#dragged) element.classList.add("dragged");
    this.#dragged = { element, square };
    element.style.transform = translation({ x: x - 0.5, y: y - 0.5 });
  }

  /** A dragged piece that has not found a new square goes back. */
  letGo() {
    if (!this.#dragged) return;
    const { element, square } = this.#dragged;
    this.#dragged = undefined;
    element.classList.remove("dragged");
    this.#slide(element, square);
  }

  #advance() {
    const next = this.#queue[0]?.shift();
    if (this.#queue[0]?.length === 0) this.#queue.shift();
    if (next) this.#hop(next);
  }

  /** @param {string} pieces */
  #hop(pieces) {
    const { from, to, gone } = difference(this.#shown, pieces);
    const mover = from && this.#elements.get(from);
    this.#shown = pieces;
    for (const square of gone) this.#remove(square);

    /** @type {Animation | undefined} */
    let slide;
    if (mover && to) {
      this.#elements.delete(from);
      this.#elements.set(to, mover);
      if (mover === this.#dragged?.element) this.#dragged = undefined;
      else slide = this.#slide(mover, to);
      mover.className = "piece moving";
    }

    const land = () => {
      if (this.#land !== land) return;
      this.#land = undefined;
      this.#draw();
      if (mover) {
        mover.classList.remove("moving");
        this.#landed(gone.length > 0 ? "capture" : "move");
      }
      this.#advance();
    };
    this.#land = land;
    if (slide) slide.onfinish = land;
    else land();
  }

  /** @param {HTMLElement} element @param {Square} square */
  #slide(element, square) {
    const transform = [element.style.transform, translation(pointOf(square, this.#bottom))];
    element.style.transform = transform[1];
    return reducedMotion.matches ? undefined : element.animate({ transform }, HOP);
  }

  /** It fades once the piece that takes it has passed over. @param {Square} square */
  #remove(square) {
    const element = this.#elements.get(square);
    this.#elements.delete(square);
    if (!element) return;
    element.animate({ opacity: [1, 1, 0] }, HOP.duration).onfinish = () => element.remove();
    element.style.opacity = "0";
  }

  #draw() {
    for (const square of SQUARES) {
      const piece = pieceAt(this.#shown, square);
      if (!piece) continue;
      const element = this.#elements.get(square) ?? this.#add(square);
      if (element !== this.#dragged?.element) {
        element.style.transform = translation(pointOf(square, this.#bottom));
      }
      if (element.dataset.piece === piece) continue;
      element.dataset.piece = piece;
      patch(element, icon(piece));
    }
  }

  /** @param {Square} square */
  #add(square) {
    const element = this.#layer.appendChild(document.createElement("div"));
    element.className = "piece";
    this.#elements.set(square, element);
    return element;
  }
}

/**
 * A piece has moved if its side has left one square and reached one. Any other that left is gone.
 * @param {string} before @param {string} after
 * @returns {{ from?: Square, to?: Square, gone: Square[] }}
 */
function difference(before, after) {
  /** @param {string} here @param {string} there @param {Colour} colour */
  const onlyIn = (here, there, colour) =>
    SQUARES.filter((_, at) => colourOf(here[at]) === colour && colourOf(there[at]) !== colour);
  const sides = /** @type {Colour[]} */ (["white", "black"]).map((colour) => ({
    left: onlyIn(before, after, colour),
    reached: onlyIn(after, before, colour),
  }));
  const mover = sides.find(({ left, reached }) => left.length === 1 && reached.length === 1);
  const gone = sides.flatMap((side) => (side === mover ? [] : side.left));
  return { from: mover?.left[0], to: mover?.reached[0], gone };
}
