// The real binary: as a server, and as the judge of what is legal.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.DAMA ?? fileURLToPath(new URL("../../target/debug/dama", import.meta.url));

/** @typedef {{ move: string, squares: string[], fen: string }} Legal `fen` is where it leads. */

/** @param {string} fen @returns {Legal[]} */
export function legalMoves(fen) {
  const json = execFileSync(BINARY, ["moves", "--json", "--fen", fen], { encoding: "utf8" });
  return JSON.parse(json).moves.map((/** @type {Legal} */ legal) => ({
    ...legal,
    squares: legal.move.split(/[-x]/),
  }));
}

/** `dama play --web`, with a data directory of its own. */
export class Server {
  url = "";
  #data = mkdtempSync(join(tmpdir(), "dama-browser-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** After a `kill` it comes back at the same address. */
  async start() {
    const address = this.url ? ["--listen", new URL(this.url).host] : [];
    const child = spawn(BINARY, ["play", "--web", "--data", this.#data, ...address], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, LC_ALL: "en_GB.UTF-8" },
    });
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      this.url = line.match(/http:\S+/)?.[0] ?? "";
      if (this.url) return;
    }
    throw new Error(`${BINARY} ended without printing its address`);
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}
