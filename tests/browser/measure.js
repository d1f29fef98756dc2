// Measures the page against the real binary: `npm run measure`. It fails if a target is missed.

import { Server } from "./dama.js";
import { PHONE, Visitor, launch } from "./visitor.js";

const LOADS = 5;
const SLOW_NETWORK = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const DRAG_STEPS = 300;
const FRAME = 1000 / 60;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {string} what @param {number} value @param {string} target @param {boolean} isMet */
function report(what, value, target, isMet) {
  console.log(`${what.padEnd(52)}${value.toFixed(1).padStart(8)}   ${target}`);
  if (!isMet) process.exitCode = 1;
}

/** A phone that has never seen the page. */
async function newPhone() {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB", deviceScaleFactor: 2 });
  return { page, devtools: await page.context().newCDPSession(page) };
}

async function firstLoad() {
  const { page, devtools } = await newPhone();
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_NETWORK });
  let bytes = 0;
  devtools.on("Network.loadingFinished", (file) => (bytes += file.encodedDataLength));
  await page.addInitScript(() => {
    const look = () =>
      document.querySelector(".piece") ? performance.mark("board") : requestAnimationFrame(look);
    look();
  });
  await page.goto(server.url);
  const shown = await page.waitForFunction(
    () => performance.getEntriesByName("board")[0]?.startTime,
  );
  const time = await shown.jsonValue();
  await page.close();
  return { bytes, time };
}

/** The times between frames while a finger carries a piece round the board. @param {Visitor} me @param {import("playwright-core").CDPSession} devtools */
async function dragFrames(me, devtools) {
  const [start, middle] = [await me.middleOf("e3"), await me.middleOf("e5")];
  const radius = start.y - middle.y;
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  const frames = await me.page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const count = (/** @type {number} */ time) => times.push(time) && requestAnimationFrame(count);
    requestAnimationFrame(count);
    return times;
  });
  // A touch screen reports at its own pace, and does not wait for the page.
  const moves = [];
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const angle = (6 * Math.PI * step) / DRAG_STEPS;
    const point = {
      x: middle.x + radius * Math.sin(angle),
      y: middle.y + radius * Math.cos(angle),
    };
    moves.push(
      devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] }),
    );
    await new Promise((resolve) => setTimeout(resolve, FRAME));
  }
  await Promise.all(moves);
  const times = await frames.jsonValue();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await me.page.keyboard.press("Escape");
  return times.slice(1).map((time, index) => time - times[index]);
}

/** From the tap that makes a move to the first frame that has it. @param {Visitor} me @param {string} from @param {string} to */
async function ownMove(me, from, to) {
  const plies = (await me.moves()).length;
  await me.tap(from);
  const watch = await me.page.locator("#board").evaluateHandle((board) => {
    const before = board.dataset.fen;
    /** @type {Promise<{ frames: number, time: number }>} */
    const shown = new Promise((resolve) => {
      let frames = 0;
      const look = (/** @type {number} */ since) =>
        requestAnimationFrame(() => {
          frames++;
          if (board.dataset.fen === before) look(since);
          else resolve({ frames, time: performance.now() - since });
        });
      addEventListener("pointerdown", () => look(performance.now()), { once: true, capture: true });
    });
    return { shown };
  });
  await me.tap(to);
  await me.reaches(plies + 1);
  return watch.evaluate(({ shown }) => shown);
}

const [server, browser] = [new Server(), await launch()];
try {
  await server.start();
  const loads = [];
  for (let load = 0; load < LOADS; load++) loads.push(await firstLoad());
  const [size, time] = [loads[0].bytes / 1000, median(loads.map(({ time }) => time))];
  report("First load, kB with headers", size, "under 100", size < 100);
  report("Until the board shows, ms at 1.6 Mbit/s and 150 ms", time, "1500 at most", time <= 1500);

  const { page, devtools } = await newPhone();
  const me = new Visitor(page);
  await page.goto(server.url);
  await page.locator("[data-fen]").waitFor();
  await me.newGame("Start together", { clock: "5+3" });
  await me.type("a3-a4", "h6-h5");
  await page.evaluate(() => scrollTo(0, 0));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const gaps = await dragFrames(me, devtools);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  report(`Frames a second in a drag, ${SLOWDOWN} times slower`, rate, "60", Math.round(rate) >= 60);

  const moves = [];
  for (let round = 0; round < 3; round++) {
    for (const [from, to] of [
      ["a4", "b4"],
      ["h5", "g5"],
      ["b4", "a4"],
      ["g5", "h5"],
    ]) {
      moves.push(await ownMove(me, from, to));
    }
  }
  const frames = Math.max(...moves.map(({ frames }) => frames));
  report("Frames until one's own move shows, at most", frames, "1", frames === 1);
  report(
    `The same in ms, median, ${SLOWDOWN} times slower`,
    median(moves.map(({ time }) => time)),
    "",
    true,
  );
} finally {
  await browser.close();
  await server.remove();
}
