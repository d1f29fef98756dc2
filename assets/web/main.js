// Starts the page. `App` holds the state, `render` shows it, and `listen` feeds it the gestures.

import { App } from "./app.js";
import { part } from "./dom.js";
import { listen } from "./input.js";
import { render } from "./page.js";
import { allowSound } from "./sound.js";
import { joinTelegram } from "./telegram.js";

const app = new App(part("pieces"), render);
listen(app);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => app.set({ systemTheme: prefersDark.matches ? "dark" : "light" });
prefersDark.addEventListener("change", followSystem);
followSystem();
joinTelegram((systemTheme) => app.set({ systemTheme }));

for (const type of ["pointerup", "keydown"]) addEventListener(type, allowSound, { capture: true });

addEventListener("pointerdown", ({ target }) => {
  const isInMenu = target instanceof Element && target.closest("nav, #menu-button");
  if (app.isMenuOpen && !isInMenu) app.set({ isMenuOpen: false });
});

// Times such as "in 5 minutes" grow old.
setInterval(() => app.set(), 10_000);
