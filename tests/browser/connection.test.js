// A network that fails. The page's clock is the test's to wind on, so that nothing waits for it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./visitor.js";
import { Wire } from "./wire.js";

/** @param {import("node:test").TestContext} t @param {Record<string, string>} [terms] */
async function twoPlayers(t, terms) {
  const wire = new Wire();
  const us = await visit(t, {
    prepare: (page) => Promise.all([wire.insert(page), page.clock.install()]),
  });
  await us.newGame("Start together", terms);
  const { clock } = us.page;
  const stopTime = async () => clock.pauseAt((await us.page.evaluate(() => Date.now())) + 5000);
  return { us, wire, clock, stopTime };
}

test("a move that is lost is sent again", async (t) => {
  const { us, wire, clock, stopTime } = await twoPlayers(t);
  await stopTime();
  wire.losesWhatIsSent = true;
  await Promise.all([wire.next("act"), us.drag("e3", "e4")]);
  wire.losesWhatIsSent = false;
  await clock.runFor(2500);
  await us.reaches(1);
  assert.deepEqual(await us.moves(), ["e3-e4"]);
});

test("a move whose answer is lost is played once, with no complaint", async (t) => {
  const { us, wire } = await twoPlayers(t);
  wire.hold();
  await Promise.all([wire.next("done"), us.drag("e3", "e4")]);
  const [answer] = await Promise.all([wire.next("done"), wire.cut()]);
  assert.equal(answer.refusal, null);
  await us.reaches(1);
  assert.deepEqual(await us.moves(), ["e3-e4"]);
});

test("a button's press that is lost is not repeated", async (t) => {
  const { us, wire } = await twoPlayers(t);
  await us.type("e3-e4", "a6-a5");
  wire.losesWhatIsSent = true;
  await us.button("Resign").click();
  await Promise.all([wire.next("act"), us.button("Resign").click()]);
  wire.losesWhatIsSent = false;
  await Promise.all([wire.next("screen"), wire.cut()]);
  await us.type("h3-h4");
  assert.deepEqual(await us.moves(), ["e3-e4", "a6-a5", "h3-h4"]);
});

test("a socket that falls silent is replaced, and the page keeps its place", async (t) => {
  const { us, wire, clock } = await twoPlayers(t);
  wire.silence();
  // Three seconds to the next ping, and nine for its answer.
  const [hello] = await Promise.all([wire.next("hello"), clock.runFor(12_000)]);
  assert.equal(hello.route, new URL(us.page.url()).pathname);
  await us.type("e3-e4");
});

test("a server that is full is left alone for half a minute", async (t) => {
  const { us, wire, clock, stopTime } = await twoPlayers(t);
  await stopTime();
  await wire.cut(1013);
  await us.page.getByText("Reconnecting").waitFor();
  await clock.runFor(29_000);
  assert.equal(wire.all("hello").length, 1);
  await Promise.all([wire.next("hello"), clock.fastForward(31_000)]);
});

test("typed text, the focus and an open question outlast a new screen", async (t) => {
  const { us, wire } = await twoPlayers(t);
  await us.type("e3-e4", "a6-a5");
  await us.moveField.fill("h3-");
  await us.button("Resign").click();
  await Promise.all([wire.next("screen"), wire.cut()]);
  await us.page.locator(".offline").waitFor({ state: "detached" });
  assert.equal(await us.moveField.inputValue(), "h3-");
  assert.equal(await us.page.locator(":focus").innerText(), "Cancel");
  await us.page.keyboard.press("Escape");
  assert.equal(await us.page.locator(":focus").innerText(), "Resign");
});

test("a double click does not answer the question that it opens", async (t) => {
  const { us } = await twoPlayers(t);
  await us.type("e3-e4", "a6-a5");
  await us.button("Resign").click();
  await us.button("Resign").dispatchEvent("click", { detail: 2 });
  await us.button("Cancel").click();
  await us.type("h3-h4");
});

test("the mover's clock runs between screens, and shows tenths when it is low", async (t) => {
  const { us, clock, stopTime } = await twoPlayers(t, { clock: "1+1" });
  await us.type("e3-e4", "a6-a5");
  const [black, white] = await us.page.getByRole("timer").all();
  const waiting = await black.innerText();
  await stopTime();
  await clock.fastForward(48_000);
  assert.match(await white.innerText(), /^0:0\d\.\d$/);
  assert.match(String(await white.getAttribute("class")), /low/);
  assert.equal(await black.innerText(), waiting);
});
