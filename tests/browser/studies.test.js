// A study is written on the page, and followed in another browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, Visitor, launch, visit } from "./visitor.js";

const COMMENT = '<img src=x onerror="alert(1)"> **is text**';

test("a follower sees the coach's moves, and comments as they were typed", async (t) => {
  const coach = await visit(t);
  await coach.goTo("Studies");
  await coach.page.locator("[name=name]").fill("The centre");
  await coach.press("New study");
  await coach.press("Share…");
  await coach.press("Share by link");
  const live = await coach.page.getByLabel("follows your board live").inputValue();
  await coach.press("To the board");

  const browser = await launch();
  t.after(() => browser.close());
  const pupil = new Visitor(await browser.newPage({ ...PHONE, locale: "en-GB" }));
  await pupil.page.goto(live);
  await coach.type("e3-e4");
  await coach.page.locator("[name=comment]").fill(COMMENT);
  await coach.page.locator("[name=mark]").selectOption({ value: "1" });
  await coach.press("Save");

  await pupil.page.locator("#panel").getByText(COMMENT).waitFor();
  assert.equal(await pupil.fen(), await coach.fen());
  assert.deepEqual(await pupil.moves(), ["e3-e4!"]);
  assert.equal(await pupil.page.locator("#panel img").count(), 0);

  await coach.type("a6-a5");
  await pupil.reaches(2);
  assert.equal(await coach.page.locator("[name=comment]").inputValue(), "");
});

test("a comment that is not saved yet stays with its move", async (t) => {
  const coach = await visit(t);
  await coach.goTo("Studies");
  await coach.press("New study");
  await coach.type("e3-e4");
  const first = await coach.fen();
  await coach.type("a6-a5");
  const second = await coach.fen();
  const comment = coach.page.locator("[name=comment]");
  /** @param {string} key @param {string} fen */
  const step = async (key, fen) => {
    await comment.blur();
    await coach.page.keyboard.press(key);
    await coach.sees(fen);
  };

  await comment.fill("Too slow");
  await step("ArrowLeft", first);
  assert.equal(await comment.inputValue(), "");
  await step("ArrowRight", second);
  assert.equal(await comment.inputValue(), "Too slow");
});

test("a paste that is too long is refused whole, and not cut short", async (t) => {
  const me = await visit(t);
  await me.openEditor();
  const file = `1. e3-e4 ${" ".repeat(100_000)} a6-a5`;
  await me.page.locator("textarea").fill(file);
  await me.press("Open it");
  assert.match(await me.refusal.innerText(), /too long.*100000/);
  assert.equal(await me.page.locator("textarea").inputValue(), file);
});

test("a paste may hold the largest game, in letters of any size", async (t) => {
  const me = await visit(t);
  await me.openEditor();
  const padding = " ".repeat(30_000);
  await me.page.locator("textarea").fill(`1. e3-e4 ${padding} a6-a5 {${"😀".repeat(16_001)} end}`);
  await me.press("Open it");
  await me.page.locator("#panel .text").getByText("😀 end").waitFor();
  assert.deepEqual(await me.moves(), ["e3-e4", "a6-a5"]);
});

test("the largest file opens in its own encoding, and a larger one is refused", async (t) => {
  const me = await visit(t);
  await me.openEditor();
  /** @param {number} size */
  const open = async (size) => {
    // In Windows-1254 this byte is a Turkish letter.
    const buffer = Buffer.from("1. e3-e4 a6-a5 {Ay\xfee}".padStart(size), "latin1");
    const file = { name: "club.pdn", mimeType: "text/plain", buffer };
    await me.page.getByLabel("PDN file").setInputFiles(file);
    await me.press("Open the file");
  };
  await open((512 << 10) + 1);
  assert.match(await me.refusal.innerText(), /too large.*512/);
  await open(512 << 10);
  await me.page.locator("#panel .text").getByText("Ayşe").waitFor();
  assert.deepEqual(await me.moves(), ["e3-e4", "a6-a5"]);
});
