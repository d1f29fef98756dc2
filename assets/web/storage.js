// What this device remembers. Where storage is forbidden, as in some frames, it lasts for the visit.

/** @typedef {"signIn" | "guest" | "theme" | "muted"} Name */

/** @type {Map<Name, string | null>} */
const unstored = new Map();

/** @param {Name} name */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name) ?? null;
  try {
    return localStorage.getItem(`dama.${name}`);
  } catch {
    return null;
  }
}

/** @param {Name} name @param {string | null} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`dama.${name}`);
    else localStorage.setItem(`dama.${name}`, value);
  } catch {
    unstored.set(name, value);
  }
}
