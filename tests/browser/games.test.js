// Whole games, in each way that a move can be made.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./visitor.js";

const RESULT = /wins|won|lost|draw/i;

test("a game against the AI is played by dragging, and a rematch follows", async (t) => {
  const me = await visit(t);
  await me.newGame("Start", { strength: "1" });
  await me.playOut((squares) => me.drag(...squares));
  assert.match(await me.page.getByRole("status").innerText(), RESULT);

  await me.button("Rematch").click();
  await me.page.locator("#near-seat .black").waitFor();
  await me.reaches(1);
  assert.equal((await me.moves()).length, 1);
});

test("two people play a game by taps on one phone", async (t) => {
  const us = await visit(t, PHONE);
  await us.newGame("Start together", { friend: "<b>Ayşe</b>" });
  assert.match(await us.page.locator("#far-seat").innerText(), /<b>Ayşe<\/b>/);
  await us.playOut((squares) => us.tap(...squares), { isTap: true });
  assert.match(await us.page.getByRole("status").innerText(), RESULT);
});

test("a game is played by the keyboard alone, and each move is read out", async (t) => {
  const me = await visit(t);
  const { page } = me;
  while ((await page.locator(".square:focus").count()) === 0) await page.keyboard.press("Tab");
  const moves = await me.playOut(
    async (squares, ply) => {
      const reply = (await me.moves())[ply - 1];
      if (reply) assert.match(await page.locator("#announcement").innerText(), new RegExp(reply));
      await me.key(...squares);
    },
    { isTap: true },
  );
  assert.match(await page.getByRole("status").innerText(), RESULT);

  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(`**/${moves.length - 1}`);
});

test("a game goes on through a crash, and the move made meanwhile is played once", async (t) => {
  const us = await visit(t, { reducedMotion: "reduce" });
  await us.newGame("Start together");
  const moves = await us.playOut(async (squares, ply) => {
    if (ply !== 7) return us.drag(...squares);
    await us.server.kill();
    await us.page.getByText("Reconnecting").waitFor();
    await us.drag(...squares);
    await us.server.start();
  });
  assert.equal(await us.page.getByRole("alert").innerText(), "");

  await us.page.reload();
  await us.reaches(1);
  assert.deepEqual(await us.moves(), moves);
});
