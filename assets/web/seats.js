// The players above and below the board, with their running clocks.

import { signal } from "./app.js";
import { classes, h, icon, part, patch } from "./dom.js";
import { colourOf, opposite } from "./position.js";

/** @import { App } from "./app.js" */
/** @import { Colour, Seat } from "./protocol.js" */

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const LOW = 20 * SECOND;
const TENTHS_UNDER = 10 * SECOND;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let tick;
let hasWarned = false;

/** Draws the seats, and again whenever a clock's digits change. @param {App} app */
export function renderSeats(app) {
  const board = app.screen?.board;
  /** @param {Colour} colour */
  const view = (colour) => board?.seats && seat(app, board.seats[colour], colour);
  patch(part("far-seat"), view(opposite(app.bottom)));
  patch(part("near-seat"), view(app.bottom));

  clearTimeout(tick);
  const mover = Object.values(board?.seats ?? {}).find(isRunning);
  const left = mover ? timeLeft(app, mover) : 0;
  if (left === 0) return;
  tick = setTimeout(() => renderSeats(app), (left % (left < TENTHS_UNDER ? 100 : SECOND)) + 1);

  if (!board?.turn) return;
  if (left < LOW && !hasWarned) signal("lowTime");
  hasWarned = left < LOW;
}

/** @param {Seat} seat */
const isRunning = ({ isToMove, clock }) => isToMove && typeof clock?.startsIn === "number";

/** @param {App} app @param {Seat} seat */
function timeLeft({ arrivedAt }, seat) {
  const { left = 0, startsIn } = seat.clock ?? {};
  const spent = isRunning(seat) ? performance.now() - arrivedAt - (startsIn ?? 0) : 0;
  return Math.max(0, left - Math.max(0, spent));
}

/** @param {App} app @param {Seat} seat @param {Colour} colour */
function seat(app, seat, colour) {
  const left = timeLeft(app, seat);
  const count = [...(app.hand?.pieces ?? "")].filter((piece) => colourOf(piece) === colour).length;
  return h(
    "div",
    { class: classes({ seat: true, [colour]: true, "to-move": seat.isToMove }) },
    h("span", { class: "count", "aria-hidden": "true", "data-count": count }, icon(colour[0])),
    h("bdi", { class: "name", id: `name-${colour}` }, seat.name),
    seat.clock &&
      h(
        "span",
        {
          role: "timer",
          class: classes({ clock: true, low: left < LOW }),
          "aria-labelledby": `name-${colour}`,
        },
        digits(left, app.language),
      ),
  );
}

/** Such as "2d 5h", "1:05:00", "4:59" or "0:09.4". @param {number} left @param {string} language */
function digits(left, language) {
  /** @param {number} unit @param {number} within */
  const count = (unit, within) => Math.floor((left % within) / unit);
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  /** @param {number} number @param {string} unit */
  const named = (number, unit) =>
    number.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });

  const [hours, minutes, seconds] = [count(HOUR, DAY), count(MINUTE, HOUR), count(SECOND, MINUTE)];
  if (left >= DAY) return `${named(count(DAY, Infinity), "day")} ${named(hours, "hour")}`;
  if (left >= HOUR) return `${hours}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${left < TENTHS_UNDER ? `.${count(100, SECOND)}` : ""}`;
}
