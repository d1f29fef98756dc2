// The page of `dama serve`. tests/web/chromium.rs runs this, with links that the chat has given out.

import assert from "node:assert/strict";
import { test } from "node:test";

import { legalMoves } from "./dama.js";
import { DESKTOP, PHONE, Visitor, choose, launch } from "./visitor.js";

/** @type {Record<"white" | "black" | "invitation" | "later", string>} */
const LINKS = JSON.parse(process.env.LINKS ?? "");

/**
 * Someone in a browser of their own.
 * @param {import("node:test").TestContext} t @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function open(t, url, device = DESKTOP) {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ ...device, locale: "en-GB" });
  await page.goto(url);
  await page.locator("[data-fen]").waitFor();
  return new Visitor(page);
}

test("two players come by their links and play a whole game, which a third watches", async (t) => {
  const [white, black] = [await open(t, LINKS.white), await open(t, LINKS.black, PHONE)];
  assert.doesNotMatch(white.page.url(), /link=/);
  const watcher = await open(t, white.page.url());
  assert.equal(await watcher.page.locator(".movable").count(), 0);

  for (let ply = 0; (await white.page.locator(".seat.to-move").count()) > 0; ply++) {
    const mover = ply % 2 === 0 ? white : black;
    const { squares, fen } = choose(legalMoves(await mover.fen()), ply);
    await mover.moveField.fill(squares.join("-"));
    await mover.moveField.press("Enter");
    for (const player of [white, black]) await player.reaches(ply + 1);
    for (const player of [white, black]) await player.sees(fen);
  }
  await watcher.sees(await white.fen());
});

test("a guest takes a seat, and finds it again after another sign-in on that device", async (t) => {
  const guest = await open(t, LINKS.invitation, PHONE);
  const { page } = guest;
  await page.locator("[name=name]").fill("<i>Zeynep</i>");
  await guest.press("Accept");
  await page.locator(".movable").first().waitFor();
  await guest.tap("e3", "e4");
  await guest.reaches(1);
  const game = page.url();

  await page.goto(game + new URL(LINKS.later).hash);
  await page.locator("nav a", { hasText: "Puzzles" }).waitFor({ state: "attached" });
  await guest.goTo("Settings");
  await guest.press("Sign out");
  await page.getByRole("link", { name: /Carol/ }).click();
  await page.waitForURL(game);
  assert.match(await page.locator("#near-seat").innerText(), /<i>Zeynep<\/i>/);
});
