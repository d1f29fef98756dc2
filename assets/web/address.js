// Keeps the address bar and the browser's history in step with the screens.

/** @import { Route, Screen } from "./protocol.js" */

const inAddressBar = () => location.pathname + location.hash;

export class Address {
  /** What a new socket asks for. */
  route = inAddressBar();
  /** How the next new route enters the history, if that is known. @type {"push" | "replace" | undefined} */
  #entry = "replace";

  /** @param {(route: Route) => void} wentTo Called for Back and Forward. */
  constructor(wentTo) {
    addEventListener("popstate", () => {
      // A link that signs in has been pasted into this tab, and only a hello can hand it in.
      if (location.hash.includes("link=")) location.reload();
      else wentTo(inAddressBar());
    });
  }

  /** How many of this site's screens Back leads through. @returns {number} */
  get depth() {
    return history.state?.depth ?? 0;
  }

  /** @param {Route} route @param {"push" | "replace"} entry */
  ask(route, entry) {
    this.route = route;
    this.#entry = entry;
  }

  /** This also takes any secret out of the address. @param {Screen} screen @param {Screen} [before] */
  arrive({ route, board }, before) {
    const isNew = route !== before?.route;
    const isSameBoard = board && board.key === before?.board?.key;
    const pushes = isNew && (this.#entry ? this.#entry === "push" : !isSameBoard);
    if (isNew) this.#entry = undefined;
    this.route = route;
    if (route === inAddressBar()) return;
    try {
      if (pushes) history.pushState({ depth: this.depth + 1 }, "", route);
      else history.replaceState(history.state, "", route);
    } catch {
      // A sandboxed frame may have no history, and Safari limits how often it changes.
    }
  }
}
