// Picking, capturing, premoving, and what happens to a move that is refused.

import assert from "node:assert/strict";
import { test } from "node:test";

import { legalMoves } from "./dama.js";
import { PHONE, visit } from "./visitor.js";
import { Wire } from "./wire.js";

/** @import { Visitor } from "./visitor.js" */

/** After these, White chooses between d4xd6xb6xb8 and d4xd6xf6xf8. */
const TO_A_FORK = ["d3-d4", "b6-b5", "h3-h4", "f6-f5", "a3-a4", "d6-d5"];

/** @param {import("node:test").TestContext} t @param {string[]} moves */
async function twoPlayersAfter(t, ...moves) {
  const wire = new Wire();
  const us = await visit(t, { prepare: (page) => wire.insert(page) });
  await us.newGame("Start together");
  await us.type(...moves);
  return { us, wire };
}

/** Checks, once they are at rest, that the pieces drawn are those of the position. @param {Visitor} me */
async function assertDrawn(me) {
  await me.page.waitForFunction(() => document.getAnimations().length === 0);
  const drawn = await me.page.locator(".piece").evaluateAll((pieces) =>
    pieces.map((piece) => {
      const { x, y, width } = piece.getBoundingClientRect();
      const square = document.elementFromPoint(x + width / 2, y + width / 2);
      return `${piece.dataset.piece}${square?.getAttribute("data-square")}`;
    }),
  );
  const [, ...sides] = (await me.fen()).split(":");
  const listed = sides.flatMap((side) =>
    (side.match(/K?[a-h]\d/g) ?? []).map((piece) =>
      piece[0] === "K" ? side[0] + piece.slice(1) : side[0].toLowerCase() + piece,
    ),
  );
  assert.deepEqual(drawn.sort(), listed.sort());
}

test("picking a piece shows its targets, and picking another sends nothing", async (t) => {
  const { us, wire } = await twoPlayersAfter(t, "d3-d4", "a6-a5");
  const acts = wire.all("act").length;
  await us.click("e3", "d4");
  assert.deepEqual(await us.marked("target"), ["c4", "d5", "e4"]);
  assert.equal(await us.square("d4").getAttribute("aria-label"), "d4, white man, picked");
  assert.equal(await us.square("d5").getAttribute("aria-label"), "d5, empty, possible target");
  await us.click("d4");
  assert.deepEqual(await us.marked("target"), []);
  assert.equal(wire.all("act").length, acts);
});

test("a click that slips a pixel over a square's edge moves nothing", async (t) => {
  const me = await visit(t);
  const box = await me.square("e3").boundingBox();
  assert.ok(box);
  await me.page.mouse.move(box.x + 20, box.y + 1);
  await me.page.mouse.down();
  await me.page.mouse.move(box.x + 20, box.y - 1);
  await me.page.mouse.up();
  assert.deepEqual(await me.marked("selected"), ["e3"]);
});

test("a player's own move is shown before the server answers", async (t) => {
  const { us, wire } = await twoPlayersAfter(t);
  const played = legalMoves(await us.fen()).find(({ move }) => move === "e3-e4");
  wire.hold();
  await us.drag("e3", "e4");
  assert.equal(await us.fen(), played?.fen);
  await assertDrawn(us);
  assert.deepEqual(await us.moves(), []);
});

test("a move that breaks a rule goes back, and the rule is explained", async (t) => {
  const me = await visit(t);
  const start = await me.fen();
  await me.drag("e3", "f4");
  assert.match(await me.refusal.innerText(), /diagonal/i);
  assert.equal(await me.fen(), start);
  await assertDrawn(me);

  await me.moveField.fill("e3-e5");
  await me.moveField.press("Enter");
  await me.refusal.getByText("e3").first().waitFor();
  assert.equal(await me.moveField.inputValue(), "e3-e5");
  await me.type("e3-e4");
  assert.equal(await me.refusal.count(), 0);
});

test("a move that was shown is taken back if the game had ended", async (t) => {
  const { us, wire } = await twoPlayersAfter(t, "e3-e4", "a6-a5");
  const before = await us.fen();
  wire.hold();
  await us.button("Resign").click();
  await Promise.all([wire.next("done"), us.button("Resign").click()]);
  await us.drag("h3", "h4");
  assert.notEqual(await us.fen(), before);
  wire.release();
  await us.sees(before);
  await assertDrawn(us);
});

test("a capture goes hop by hop, and a new screen does not undo its first half", async (t) => {
  const { us, wire } = await twoPlayersAfter(t, ...TO_A_FORK);
  assert.deepEqual(await us.marked("forced"), ["d4"]);
  await us.click("d4", "d6");
  assert.deepEqual(await us.marked("target"), ["b6", "f6"]);
  assert.equal(await us.square("d5").getAttribute("aria-label"), "d5, empty");

  await Promise.all([wire.next("screen"), wire.cut()]);
  await us.page.locator(".offline").waitFor({ state: "detached" });
  await us.click("f6", "f8");
  await us.reaches(7);
  assert.equal((await us.moves())[6], "d4xd6xf6xf8");
  await assertDrawn(us);
});

test("a tap on its end square decides a capture, which is shown jump by jump", async (t) => {
  const { us } = await twoPlayersAfter(t, ...TO_A_FORK);
  // A board that is still showing the earlier moves would skip to the end of this one.
  await assertDrawn(us);
  await us.click("d4");
  const counts = await us.page.locator("#pieces").evaluateHandle((layer) => {
    /** @type {number[]} */
    const counts = [];
    new MutationObserver(() => counts.push(layer.children.length)).observe(layer, {
      childList: true,
    });
    return counts;
  });
  await us.click("b8");
  await us.reaches(7);
  assert.equal((await us.moves())[6], "d4xd6xb6xb8");
  await assertDrawn(us);
  assert.deepEqual(await counts.jsonValue(), [31, 30, 29]);
});

test("a lone capture takes one tap", async (t) => {
  const { us } = await twoPlayersAfter(t, "d3-d4", "d6-d5");
  await us.click("d4");
  await us.reaches(3);
  assert.equal((await us.moves())[2], "d4xd6xd8");
});

test("a premove is played as soon as the reply comes, and costs no time", async (t) => {
  const wire = new Wire();
  const me = await visit(t, { prepare: (page) => wire.insert(page) });
  const replied = new Promise((resolve) =>
    wire.on("screen", ({ screen }) => screen.board.ply === 2 && resolve(screen.board.fen)),
  );
  wire.hold();
  await me.drag("a3", "a4");
  // The test knows the AI's reply, which the page has yet to see, and so what will be legal.
  const [{ move, squares }] = legalMoves(await replied);
  await me.drag(squares[0], squares[1]);
  assert.deepEqual(await me.marked("premove"), squares.slice(0, 2).sort());

  wire.release();
  await me.reaches(3);
  assert.equal((await me.moves())[2], move);
  assert.equal(wire.all("act")[1].thought, 0);
});

test("a tap cancels a premove, and one that is not legal is dropped", async (t) => {
  const { us, wire } = await twoPlayersAfter(t, "d3-d4");
  wire.hold();
  await us.click("d6", "d5", "a3", "a4");
  assert.deepEqual(await us.marked("premove"), ["a3", "a4"]);
  await us.click("h5");
  assert.deepEqual(await us.marked("premove"), []);

  await us.click("a3", "a4");
  wire.release();
  await us.reaches(2);
  assert.deepEqual(await us.marked("premove"), []);
  assert.deepEqual(wire.all("act").at(-1).squares, ["d6", "d5"]);
});

test("a piece stays in the hand while the opponent's move arrives", async (t) => {
  const { us, wire } = await twoPlayersAfter(t);
  wire.hold();
  await us.drag("a3", "a4");
  await us.pointAt("h6");
  await us.page.mouse.down();
  await us.pointAt("h5");
  wire.release();
  await us.reaches(1);
  await us.page.mouse.up();
  await us.reaches(2);
  assert.deepEqual(await us.moves(), ["a3-a4", "h6-h5"]);
});

test("a finger drags a piece without scrolling the page", async (t) => {
  const me = await visit(t, PHONE);
  const browser = await me.page.context().newCDPSession(me.page);
  const [from, to] = [await me.middleOf("e3"), await me.middleOf("e4")];
  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {{ x: number, y: number }[]} touchPoints */
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const point of [await me.middleOf("e6"), await me.middleOf("e8"), to]) {
    await touch("touchMove", point);
  }
  await touch("touchEnd");
  await me.reaches(1);
  assert.equal((await me.moves())[0], "e3-e4");
  assert.equal(await me.page.evaluate(() => scrollY), 0);
});

test("the pieces stay true through flipping and stepping through the moves", async (t) => {
  const { us } = await twoPlayersAfter(t, ...TO_A_FORK, "d4xb8");
  const end = await us.fen();
  await us.button("Flip the board").click();
  assert.ok((await us.middleOf("a1")).y < (await us.middleOf("a8")).y);
  await assertDrawn(us);

  await us.button("One move back").click();
  await us.page.waitForURL("**/6");
  await assertDrawn(us);
  await us.page.keyboard.press("Home");
  await us.page.waitForURL("**/0");
  await assertDrawn(us);
  for (let ply = 0; ply < 7; ply++) await us.page.keyboard.press("ArrowRight");
  await us.sees(end);
  await assertDrawn(us);

  // The steps have left nothing in the history.
  await us.page.goBack();
  await us.button("Start together").waitFor();
  await us.page.goForward();
  await us.sees(end);
});
