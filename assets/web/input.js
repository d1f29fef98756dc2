// Turns the pointer and the keys into gestures on the board.

import { part } from "./dom.js";
import { pointOf, squareAt } from "./position.js";

/** @import { App } from "./app.js" */
/** @import { Square } from "./protocol.js" */

/** In pixels. A press that strays less is a tap. */
const DRAG_DISTANCE = 3;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, number | undefined>} */
const STEPS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

/** @param {App} app */
export function listen(app) {
  const squares = part("squares");
  let hasPressed = false;

  squares.addEventListener("pointerdown", (event) => {
    hasPressed = true;
    if (event.isPrimary && event.button === 0) press(app, squares, event);
  });
  // A screen reader may click without pressing.
  squares.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (square && !hasPressed) tap(app, square);
    hasPressed = false;
  });
  // The mouse leaves the focus where it is, so that the arrow keys still go through the moves.
  squares.addEventListener("mousedown", (event) => event.preventDefault());
  squares.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests on a piece asks for the menu too, and means to go on.
    if (event.button === 2) app.hand?.cancel();
  });
  squares.addEventListener("focusin", (event) => app.set({ cursor: squareOf(event) }));

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const square = squareOf(event);
    if (event.key === "Escape") app.dismiss();
    else if (square ? keyOnSquare(app, square, event) : keyOnPage(app, event)) {
      event.preventDefault();
    }
  });
}

/** @param {Event} event */
const squareOf = ({ target }) =>
  target instanceof HTMLElement ? target.dataset.square : undefined;

/** @param {App} app @param {Square} square */
function tap({ hand, pieces }, square) {
  pieces.settle();
  const wasPicked = hand?.picked === square;
  if (hand?.grab(square)) hand.release(wasPicked);
  else hand?.tap(square);
}

/**
 * Follows a press to its end. While a piece is dragged nothing changes but two transforms.
 * @param {App} app @param {HTMLElement} squares @param {PointerEvent} down
 */
function press(app, squares, down) {
  const { hand, pieces } = app;
  const from = squareOf(down);
  if (!hand || !from) return;
  const box = squares.getBoundingClientRect();
  const wasPicked = hand.picked === from;
  pieces.settle();
  if (!hand.grab(from)) return hand.tap(from);

  const hover = part("hover");
  const listening = new AbortController();
  let hasLeft = false;
  let isDrag = false;

  /** The piece can be taken, or the game can end, while it is held. */
  const isHeld = () => app.hand === hand && hand.picked === from;
  /** @param {PointerEvent} event */
  const pointAt = ({ clientX, clientY }) => ({
    x: ((clientX - box.left) / box.width) * 8,
    y: ((clientY - box.top) / box.height) * 8,
  });
  /** @param {"pointermove" | "pointerup" | "lostpointercapture"} type @param {(event: PointerEvent) => void} handle */
  const on = (type, handle) =>
    squares.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });
  const end = () => {
    listening.abort();
    pieces.letGo();
    hover.hidden = true;
  };

  on("pointermove", (event) => {
    if (!isHeld()) return end();
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    isDrag ||= distance >= DRAG_DISTANCE;
    if (!isDrag) return;
    const point = pointAt(event);
    const over = squareAt(point, app.bottom);
    hasLeft ||= over !== from;
    pieces.drag(from, point);
    hover.toggleAttribute("hidden", !over);
    hover.style.transform = `translate(${Math.floor(point.x)}00%, ${Math.floor(point.y)}00%)`;
  });
  on("pointerup", (event) => {
    const to = squareAt(pointAt(event), app.bottom);
    pieces.settle();
    if (isHeld() && hasLeft && to !== from) hand.drop(to);
    else if (isHeld() && !hasLeft) hand.release(wasPicked);
    end();
  });
  on("lostpointercapture", end);
  squares.setPointerCapture(down.pointerId);
}

/** Says whether the key had a use. @param {App} app @param {Square} square @param {KeyboardEvent} event */
function keyOnSquare(app, square, { key, repeat }) {
  if (key === "Enter" || key === " ") {
    if (!repeat) tap(app, square);
    return true;
  }
  const { x, y } = pointOf(square, app.bottom);
  const step = key === "Home" ? [-x, 0] : key === "End" ? [7 - x, 0] : ARROWS[key];
  const next = step && squareAt({ x: x + step[0], y: y + step[1] }, app.bottom);
  if (next) part(`square-${next}`).focus();
  return Boolean(step);
}

/** Says whether the key had a use. @param {App} app @param {KeyboardEvent} event */
function keyOnPage(app, { key, repeat, target }) {
  const step = STEPS[key];
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  if (!step || !app.line || isTyping) return false;
  // A key that is held down goes no faster than the server answers.
  if (!repeat || app.askedPly === undefined) app.step(step);
  return true;
}
