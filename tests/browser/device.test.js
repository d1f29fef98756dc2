// What the page asks of the device and of Telegram, and what it remembers there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./visitor.js";

/** @param {import("playwright-core").Page} page */
const theme = (page) => page.locator("html").getAttribute("data-theme");

test("the theme follows the system until one is chosen, which is remembered", async (t) => {
  const me = await visit(t, { colorScheme: "dark" });
  assert.equal(await theme(me.page), "dark");
  await me.button("Light or dark").click();
  await me.page.reload();
  assert.equal(await theme(me.page), "light");
});

test("a move makes a sound until the sound is turned off, which is remembered", async (t) => {
  const countNotes = () => {
    OscillatorNode.prototype.start = () => void (document.documentElement.dataset.heard = "");
    OscillatorNode.prototype.stop = () => {};
  };
  const me = await visit(t, {
    reducedMotion: "reduce",
    prepare: (page) => page.addInitScript(countNotes),
  });
  await me.newGame("Start together");
  await me.type("e3-e4");
  assert.equal(await me.page.locator("[data-heard]").count(), 1);

  await me.button("Turn the sound off").click();
  await me.page.reload();
  await me.button("Turn the sound on").waitFor();
  await me.type("a6-a5");
  assert.equal(await me.page.locator("[data-heard]").count(), 0);
});

test("the page works where storage is forbidden", async (t) => {
  const forbid = () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const me = await visit(t, { prepare: (page) => page.addInitScript(forbid) });
  await me.button("Light or dark").click();
  assert.equal(await theme(me.page), "dark");
  await me.type("e3-e4");
});

test("in Telegram the page takes its theme, its haptics and its back button", async (t) => {
  const standIn = () => {
    /** @type {Record<string, unknown>} */
    const events = {};
    /** @param {string} name @param {string} data */
    const postEvent = (name, data) => (events[name] = JSON.parse(data));
    Object.assign(window, { TelegramWebviewProxy: { postEvent, events } });
  };
  const me = await visit(t, {
    ...PHONE,
    fragment: `#${new URLSearchParams({ tgWebAppThemeParams: '{"bg_color":"#17212b"}' })}`,
    prepare: (page) => page.addInitScript(standIn),
  });
  const { page } = me;
  assert.equal(await theme(page), "dark");
  assert.equal(new URL(page.url()).hash, "");

  await me.drag("e3", "e4");
  await me.goTo("New game");
  assert.deepEqual(await page.evaluate("TelegramWebviewProxy.events"), {
    web_app_ready: {},
    web_app_expand: {},
    web_app_request_theme: {},
    web_app_setup_swipe_behavior: { allow_vertical_swipe: false },
    web_app_trigger_haptic_feedback: { type: "impact", impact_style: "light" },
    web_app_setup_back_button: { is_visible: true },
  });

  const light = JSON.stringify({ theme_params: { bg_color: "#ffffff" } });
  await page.evaluate(`Telegram.WebView.receiveEvent("theme_changed", ${light})`);
  assert.equal(await theme(page), "light");
  await page.evaluate('Telegram.WebView.receiveEvent("back_button_pressed")');
  await me.reaches(1);
});

test("every module is preloaded, so that none waits for another to arrive", async (t) => {
  const { page } = await visit(t);
  const late = await page.evaluate(() => {
    const named = [...document.querySelectorAll("link, script")].map(
      (element) => Reflect.get(element, "href") ?? Reflect.get(element, "src"),
    );
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    return loaded.filter((name) => !named.includes(name));
  });
  assert.deepEqual(late, []);
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [740, 360],
  [768, 1024],
  [1280, 800],
]) {
  test(`at ${width}×${height} the board, both clocks and the status are in sight`, async (t) => {
    const me = await visit(t, { viewport: { width, height } });
    const { page } = me;
    await me.newGame("Start together", { clock: "5+3", friend: "Wolfeschlegelsteinhausen" });
    const boxes = await page
      .locator("#board, [role=timer], [role=status]")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 4);
    for (const box of boxes) {
      assert.ok(box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
