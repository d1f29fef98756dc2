// The editor, analysis, a review and a lesson, all on the same board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./visitor.js";

test("a position is set up by taps and drags, and analysed", async (t) => {
  const me = await visit(t);
  await me.openEditor();
  await me.press("Clear the board");
  await me.sees("W:W:B");
  await me.click("a2", "c2", "h3");
  await me.button("black king").click();
  await me.click("g7", "h8", "h8");
  await me.drag("c2", "d4");
  await me.page.locator("[data-square=h3]").dragTo(me.page.locator("h1"));
  assert.equal(await me.fen(), "W:Wa2,d4:BKg7");

  await me.press("Analyse");
  await me.page.locator(".arrow.good").waitFor();
  assert.equal(await me.fen(), "W:Wa2,d4:BKg7");
  assert.equal(await me.page.locator(".gauge").count(), 1);
});

test("a position that is refused stays in the editor", async (t) => {
  const me = await visit(t);
  await me.openEditor();
  await me.click("a4");
  const edited = await me.fen();
  await me.press("Analyse");
  assert.match(await me.refusal.innerText(), /16/);
  assert.equal(await me.fen(), edited);
});

test("a king's capture may end where it began", async (t) => {
  const me = await visit(t);
  await me.analyse("W:WKc2:Bc4,d5,e4,d2,h7");
  await me.drag("c2", "c5", "e5", "e2", "c2");
  await me.reaches(1);
  assert.equal(await me.fen(), "B:WKc2:Bh7");
});

test("a king may rest on any square between two jumps", async (t) => {
  const me = await visit(t);
  await me.analyse("W:WKa1:Ba3,a6,h6");
  await me.click("a1", "a5", "a7");
  await me.reaches(1);
  assert.equal(await me.fen(), "B:WKa7:Bh6");
});

test("a review marks a blunder, and its graph leads to a move", async (t) => {
  const me = await visit(t);
  await me.reviewBlunder();
  assert.deepEqual(await me.page.locator(".move.blunder").allTextContents(), ["d6-d5??"]);
  await me.page.locator(".graph").click();
  await me.page.locator("[aria-current=step]", { hasText: "d6-d5" }).waitFor();
});

test("a lesson's move is made on the board", async (t) => {
  const me = await visit(t);
  await me.goTo("Lessons");
  await me.press("Begin the course");
  await me.page.getByRole("status").getByText("straight ahead").waitFor();
  await me.drag("e3", "e4");
  await me.page.getByRole("status").getByText("sideways").waitFor();
  assert.equal(await me.square("e4").getAttribute("aria-label"), "e4, white man");
});

test("the opening book is walked by its list and on the board, with the results of my games", async (t) => {
  const me = await visit(t);
  await me.reviewBlunder();
  await me.page.getByText("d6-d5 left the opening book").waitFor();
  await me.press("Opening book");
  await me.page.locator(".openings a", { hasText: "d6-d5" }).waitFor();
  await me.button("To the start").click();
  const played = me.page.locator(".openings a", { hasText: "d3-d4" });
  await played.waitFor();
  assert.deepEqual(await played.locator(".results > *").allTextContents(), ["", "", "1"]);
  await played.click();
  await me.reaches(1);
  await me.drag("d6", "d5");
  await me.reaches(2);
  await me.page.locator(".openings a", { hasText: "d4xd6xd8" }).click();
  await me.reaches(3);
  await me.page.goBack();
  await me.page.locator("[aria-current=step]", { hasText: "d6-d5" }).waitFor();
});

test("an ending's idea leads to a position, whose hint is played on the board", async (t) => {
  const me = await visit(t);
  await me.goTo("Endgames");
  await me.page.getByRole("link", { name: "Two kings catch a man" }).click();
  await me.sees("W:WKa4,Kh8:Bd5");
  await me.press("Practise");
  await me.press("Hint");
  const hint = await me.page.locator("code").innerText();
  await me.drag(...hint.split("-"));
  await me.page.getByRole("status").getByText("takes one move").waitFor();
});
