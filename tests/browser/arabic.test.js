// In Arabic the page runs from right to left, around a board and a notation that do not.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./visitor.js";

/** The characters of `part` in the element's text, as they stand from left to right. @param {Element} element @param {string} part */
function fromLeft(element, part) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const start = node.nodeValue?.indexOf(part) ?? -1;
    if (start < 0) continue;
    const placed = [...part].map((character, index) => {
      const range = new Range();
      range.setStart(node, start + index);
      range.setEnd(node, start + index + 1);
      return { character, x: range.getBoundingClientRect().x };
    });
    placed.sort((one, other) => one.x - other.x);
    return placed.map(({ character }) => character).join("");
  }
  return "";
}

test("in Arabic the page is mirrored, and the board and the notation are not", async (t) => {
  const me = await visit(t, {
    ...PHONE,
    viewport: { width: 300, height: 640 },
    locale: "ar-KW",
    reducedMotion: "reduce",
    prepare: (page) => page.addInitScript(axe.source),
  });
  const { page } = me;
  const leftOf = async (/** @type {string} */ it) => (await page.locator(it).boundingBox())?.x ?? 0;
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  assert.ok((await leftOf(".logo")) > (await leftOf("#menu-button")));
  const [a1, h1] = [await me.middleOf("a1"), await me.middleOf("h1")];
  assert.ok(a1.x < h1.x && a1.y > (await me.middleOf("a8")).y);
  assert.equal(await page.locator("h1").evaluate(fromLeft, "#1"), "#1");

  await me.drag("h3", "g4");
  assert.match(await me.refusal.innerText(), /الدامة التركية/);
  await me.type("هـ٣ هـ٤");
  assert.equal(await page.locator("#moves").evaluate(fromLeft, "e3-e4"), "e3-e4");

  for (const entry of await page.locator("nav a").all()) {
    const before = page.url();
    await page.locator("#menu-button").click();
    await entry.click();
    await page.waitForURL((url) => url.href !== before);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 300, page.url());
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    assert.deepEqual(violations, [], page.url());
  }
});
