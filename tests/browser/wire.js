// A bad network between the page and the real server: it can hold messages back, or lose them.

import { EventEmitter, once } from "node:events";

/** @import { Page, WebSocketRoute } from "playwright-core" */

export class Wire extends EventEmitter {
  /** All that the page has sent, lost or not. @type {any[]} */
  sent = [];
  losesWhatIsSent = false;
  /** @type {(() => void)[] | undefined} */
  #held;
  /** @type {WebSocketRoute[]} */
  #ends = [];

  /** @param {Page} page */
  async insert(page) {
    await page.routeWebSocket("**/socket", (client) => {
      const server = client.connectToServer();
      this.#ends = [client, server];
      client.onMessage((text) => {
        const message = JSON.parse(String(text));
        if (!this.losesWhatIsSent) server.send(text);
        this.sent.push(message);
        this.emit(message.type, message);
      });
      server.onMessage((text) => {
        const message = JSON.parse(String(text));
        if (this.#held) this.#held.push(() => client.send(text));
        else client.send(text);
        this.emit(message.type, message);
      });
    });
  }

  /** The next message of a type, in either direction. @param {string} type */
  async next(type) {
    return (await once(this, type, { signal: AbortSignal.timeout(30_000) }))[0];
  }

  /** @param {string} type */
  all(type) {
    return this.sent.filter((message) => message.type === type);
  }

  /** Keeps the server's messages from the page. */
  hold() {
    this.#held = [];
  }

  release() {
    for (const deliver of this.#held ?? []) deliver();
    this.#held = undefined;
  }

  /** From now on nothing crosses this socket, though it stays open. */
  silence() {
    for (const end of this.#ends) end.onMessage(() => {});
  }

  /** Closes the socket, and loses what was held. @param {number} code */
  async cut(code = 1001) {
    this.#held = undefined;
    for (const end of this.#ends) await end.close({ code });
  }
}
