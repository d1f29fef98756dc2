// A person at the page, in Chromium, with a server of their own.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

import { Server, legalMoves } from "./dama.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The variable CHROMIUM names the browser, unless it is on the PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Install Chromium, or give its path in the variable CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/**
 * Opens the page for one test, which fails if the page throws, breaks its policy or asks another host.
 * @param {import("node:test").TestContext} test
 * @param {BrowserContextOptions & { prepare?: (page: Page) => Promise<unknown>, fragment?: string }} options
 */
export async function visit(test, { prepare, fragment = "", ...options } = {}) {
  const [server, browser] = [new Server(), await launch()];
  /** @type {string[]} */
  const faults = [];
  test.after(async () => {
    await browser.close();
    await server.remove();
    assert.deepEqual(faults, []);
  });
  await server.start();

  const page = await browser.newPage({ ...DESKTOP, locale: "en-GB", ...options });
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).host !== new URL(server.url).host) faults.push(request.url());
  });
  await prepare?.(page);
  await page.goto(server.url + fragment);
  await page.locator("[data-fen]").waitFor();
  return Object.assign(new Visitor(page), { server });
}

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.moveField = page.locator("input[name=move]");
    this.refusal = page.locator(".refusal");
  }

  /** @param {string} name */
  square = (name) => this.page.locator(`[data-square=${name}]`);

  /** @param {string} name */
  button = (name) => this.page.getByRole("button", { name, exact: true });

  fen = async () => String(await this.page.locator("#board").getAttribute("data-fen"));

  /** Waits for a position. @param {string} fen */
  sees = (fen) => this.page.locator(`[data-fen="${fen}"]`).waitFor();

  /** Waits until the server has that many plies. @param {number} plies */
  reaches = (plies) => this.page.locator(`.move >> nth=${plies - 1}`).waitFor();

  moves = () => this.page.locator(".move").allTextContents();

  /** The squares in a state, such as "target". @param {string} state */
  marked = (state) =>
    this.page
      .locator(`.square.${state}`)
      .evaluateAll((squares) => squares.map((square) => square.dataset.square).sort());

  /** Follows a link of the menu. @param {string} name */
  async goTo(name) {
    const before = this.page.url();
    if (await this.button("Menu").isVisible()) await this.button("Menu").click();
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
    await this.page.waitForURL((url) => url.href !== before);
  }

  /** @param {"Start" | "Start together"} submit @param {Record<string, string>} fields */
  async newGame(submit, fields = {}) {
    await this.goTo("New game");
    const form = this.page.locator("form", { has: this.button(submit) });
    for (const [name, value] of Object.entries(fields)) {
      const field = form.locator(`[name=${name}]`);
      await (name === "friend" ? field.fill(value) : field.selectOption(value));
    }
    await this.button(submit).click();
    await this.page.locator("[data-fen]").waitFor();
  }

  /** Presses the button or link of the panel whose label has these words. @param {string} words */
  press = (words) => this.page.locator("#panel .button", { hasText: words }).click();

  async openEditor() {
    await this.goTo("Analysis");
    await this.press("Set up or paste");
    await this.button("black king").waitFor();
  }

  /** @param {string} fen */
  async analyse(fen) {
    await this.openEditor();
    await this.page.locator("textarea").fill(fen);
    await this.press("Open it");
    await this.moveField.waitFor();
  }

  /** Plays four plies, of which the second is a blunder, and opens their review. */
  async reviewBlunder() {
    await this.newGame("Start together");
    await this.type("d3-d4", "d6-d5", "d4xd8", "a6-a5");
    await this.button("Resign").click();
    await this.button("Resign").click();
    await this.press("Review");
    await this.page.locator(".graph").waitFor();
  }

  /** @param {string} name */
  async middleOf(name) {
    const box = await this.square(name).boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** @param {string} name */
  async pointAt(name) {
    const { x, y } = await this.middleOf(name);
    await this.page.mouse.move(x, y, { steps: 2 });
  }

  /** Drags a piece hop by hop. @param {string[]} squares */
  async drag(...squares) {
    await this.pointAt(squares[0]);
    for (const square of squares.slice(1)) {
      await this.page.mouse.down();
      await this.pointAt(square);
      await this.page.mouse.up();
    }
  }

  /** @param {string[]} squares */
  async click(...squares) {
    for (const square of squares) await this.square(square).click();
  }

  /** With a finger. @param {string[]} squares */
  async tap(...squares) {
    for (const square of squares) await this.square(square).tap();
  }

  /** Walks to each square with the arrow keys, from White's side, and presses Enter. @param {string[]} squares */
  async key(...squares) {
    for (const to of squares) {
      const from = String(await this.page.locator(":focus").getAttribute("data-square"));
      const [right, up] = [0, 1].map((at) => to.charCodeAt(at) - from.charCodeAt(at));
      const keys = [
        ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
        ...Array(Math.abs(up)).fill(up > 0 ? "ArrowUp" : "ArrowDown"),
      ];
      for (const key of [...keys, "Enter"]) await this.page.keyboard.press(key);
    }
  }

  /** Types moves for both sides, each once the last is played. @param {string[]} moves */
  async type(...moves) {
    let plies = (await this.moves()).length;
    for (const move of moves) {
      await this.moveField.fill(move);
      await this.moveField.press("Enter");
      await this.reaches(++plies);
    }
  }

  /**
   * Plays on until the game is over, and checks each move against the binary's.
   * @param {(squares: string[], ply: number) => Promise<unknown>} make
   * @param {{ isTap?: boolean }} how A lone capture needs only its first tap.
   */
  async playOut(make, { isTap = false } = {}) {
    const { page } = this;
    for (;;) {
      // Either the side to move has pieces to pick, or nobody has.
      const state = await page.waitForFunction(() => {
        const fen = document.getElementById("board")?.dataset.fen ?? "";
        const mover = document.querySelector(".seat.to-move");
        const colour = fen[0] === "W" ? "white" : "black";
        const canMove = document.querySelector(`.movable[aria-label*=${colour}]`);
        return mover ? canMove && mover.classList.contains(colour) && fen : "over";
      });
      const fen = String(await state.jsonValue());
      if (fen === "over") return this.moves();

      const [legal, ply] = [legalMoves(fen), (await this.moves()).length];
      const { move, squares } = choose(legal, ply);
      const isLoneCapture = legal.length === 1 && move.includes("x");
      await make(isTap && isLoneCapture ? squares.slice(0, 1) : squares, ply);
      await this.reaches(ply + 1);
      assert.equal((await this.moves())[ply], move, `from ${fen}`);
    }
  }
}

/** Varied but repeatable, and forwards if it can be, so that a game ends soon. @param {import("./dama.js").Legal[]} legal @param {number} ply */
export function choose(legal, ply) {
  const forwards = legal.filter(({ squares: [from, to] }) => from[0] === to[0]);
  const moves = forwards.length > 0 ? forwards : legal;
  return moves[(ply * ply + 3 * ply + 4) % moves.length];
}
