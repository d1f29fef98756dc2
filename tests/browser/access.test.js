// axe looks at each kind of screen, in both themes and both layouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @param {import("playwright-core").Page} page @param {string} screen */
async function assertAccessible(page, screen) {
  for (const theme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`[data-theme=${theme}]`).waitFor();
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, [], `${screen}, ${theme}`);
  }
}

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  /** @param {import("node:test").TestContext} t */
  const arrive = (t) =>
    visit(t, {
      ...options,
      reducedMotion: "reduce",
      prepare: (page) => page.addInitScript(axe.source),
    });

  test(`axe finds no fault in a game on a ${device}`, async (t) => {
    const us = await arrive(t);
    await us.newGame("Start together", { clock: "10+5" });
    await assertAccessible(us.page, "the start");

    await us.type("e3-e4", "a6-a5");
    await us.drag("h3", "g4");
    await us.refusal.waitFor();
    await assertAccessible(us.page, "a refusal");

    await us.page.keyboard.press("Escape");
    await us.button("Resign").click();
    await assertAccessible(us.page, "a question");

    await us.button("Resign").click();
    await us.button("Rematch").waitFor();
    await assertAccessible(us.page, "the end");
  });

  test(`axe finds no fault in study on a ${device}`, async (t) => {
    const me = await arrive(t);
    const panel = me.page.locator("#panel");
    /** Presses a button or a link, and checks the screen once it has these words. @param {string} label @param {string} words */
    const check = async (label, words) => {
      await panel.locator(".button", { hasText: label }).first().click();
      await panel.getByText(words).first().waitFor();
      await assertAccessible(me.page, label);
    };
    await me.goTo("Puzzles");
    await check("Give up", "Next puzzle");
    await me.goTo("Lessons");
    await check("Begin the course", "Hint");
    await me.goTo("Endgames");
    await panel.getByRole("link", { name: "The race to crown" }).click();
    await check("Practise", "Level 1");
    await me.goTo("Analysis");
    await check("Set up or paste", "Clear the board");
    await panel.locator("textarea").fill("1. e3-e4 e6-e5 2. e4xe6xe8 a6-a5");
    await check("Open it", "③");
    await check("Review", "accuracy");
    await check("Next mistake", "Better was");
    await me.goTo("Studies");
    await check("New study", "Introduction");
    await me.type("e3-e4");
    await check("Share…", "only you");
    await check("Share by link", "each reader");
  });

  test(`axe finds no fault where the menu leads on a ${device}`, async (t) => {
    const me = await arrive(t);
    await me.type("e3-e4");
    const entries = await me.page.locator("nav a").allTextContents();
    assert.ok(entries.includes("New game"));
    for (const entry of entries) {
      await me.goTo(entry);
      await assertAccessible(me.page, entry);
    }
  });
}
