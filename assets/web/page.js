// Fills the parts of index.html from the state.

import { block, link, richText } from "./blocks.js";
import { arrows, gauge, squares } from "./board.js";
import { h, icon, iconButton, part, patch } from "./dom.js";
import { Editor } from "./editor.js";
import { Play } from "./play.js";
import { EMPTY, squaresIn } from "./position.js";
import { renderSeats } from "./seats.js";
import { isMuted, toggleMute } from "./sound.js";

/** @import { App } from "./app.js" */
/** @import { Block, Screen } from "./protocol.js" */

/** What the last rendering showed, so that a change can be followed once. */
let shown = { asking: /** @type {string | undefined} */ (undefined), move: "" };

/** @param {App} app */
export function render(app) {
  const { screen, hand, words } = app;
  const root = document.documentElement;
  if (root.dataset.theme !== app.theme) root.dataset.theme = app.theme;
  if (!screen) return;

  const focused = document.activeElement;
  const title = screen.title.includes("Dama") ? screen.title : `${screen.title} · Dama`;
  if (document.title !== title) document.title = title;
  if (root.lang !== app.language) {
    root.lang = app.language;
    root.dir = /^(ar|fa|he|ur)\b/.test(app.language) ? "rtl" : "ltr";
  }
  document.body.className = hand ? "with-board" : "without-board";

  /** @param {Block} block */
  const isStatus = (block) => Boolean(hand) && block.type === "text" && block.tone === "status";
  /** @param {Block[]} blocks */
  const views = (blocks) => blocks.map((each) => block(app, each));
  patch(part("header"), header(app, screen));
  patch(part("status"), views(screen.panel.filter(isStatus)));
  patch(part("notices"), notices(app));
  patch(part("palette"), hand instanceof Editor && palette(app, hand));
  patch(
    part("panel"),
    views(screen.panel.filter((block) => !isStatus(block))),
    hand instanceof Play && hand.colour && moveField(app, hand),
  );
  patch(part("announcement"), screen.board?.announcement);
  renderSeats(app);

  patch(part("squares"), hand && squares(app, hand));
  patch(part("arrows"), hand && arrows(hand.board, app.bottom));
  patch(part("gauge"), hand && gauge(hand.board, app.bottom));
  part("squares").setAttribute("aria-label", words.board);
  if (hand) part("board").dataset.fen = hand.fen;
  else delete part("board").dataset.fen;

  follow(app, focused);
}

/** @param {App} app @param {Screen} screen */
function header(app, { title, route }) {
  const { words, isMenuOpen } = app;
  const mute = () => {
    toggleMute();
    app.set();
  };
  const links = app.menu.map((item) =>
    link(app, item.route, { "aria-current": item.route === route && "page" }, item.label),
  );
  return [
    h("span", { class: "logo" }, icon("B")),
    h("h1", { dir: "auto" }, title),
    links.length > 0 && [
      iconButton("menu", words.menu, () => app.set({ isMenuOpen: !isMenuOpen }), {
        key: "menu",
        id: "menu-button",
        "aria-expanded": String(isMenuOpen),
      }),
      h("nav", { "aria-label": words.menu }, links),
    ],
    app.hand && iconButton("flip", words.flip, () => app.flip(), { key: "flip" }),
    isMuted() ? iconButton("muted", words.unmute, mute) : iconButton("sound", words.mute, mute),
    iconButton(app.theme === "dark" ? "sun" : "moon", words.theme, () => app.toggleTheme()),
  ];
}

/** @param {App} app */
const notices = (app) => [
  !app.isOnline && h("p", { key: "offline", class: "notice offline" }, app.words.reconnecting),
  app.refusal &&
    h(
      "p",
      { class: "notice refusal text", onclick: () => app.set({ refusal: undefined }) },
      richText(app, app.refusal),
    ),
];

/** @param {App} app @param {Editor} editor */
const palette = ({ words }, editor) =>
  Object.entries({ ...words.pieces, [EMPTY]: words.erase })
    .sort(([one], [other]) => "wWbB.".indexOf(one) - "wWbB.".indexOf(other))
    .map(([brush, label]) =>
      iconButton(brush === EMPTY ? "erase" : brush, label, () => editor.choose(brush), {
        "aria-pressed": String(editor.brush === brush),
      }),
    );

/** @param {App} app @param {Play} play */
function moveField(app, play) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    const move = input.value.trim();
    if (!move) return;
    if (!play.turn) {
      const [from, ...rest] = squaresIn(move);
      const to = rest.at(-1);
      if (from && to && play.setPremove(from, to)) input.value = "";
      return;
    }
    input.value = "";
    const answered = app.move({
      action: play.turn.action,
      fields: { move },
      thought: play.thought,
    });
    play.cancel();
    if ((await answered) || input.value) return;
    // A refused move comes back selected, to be mended or typed over.
    input.value = move;
    input.select();
  };
  return h(
    "form",
    { key: "move", class: "joined move-field", onsubmit },
    h("input", {
      name: "move",
      "aria-label": app.words.typeMove,
      placeholder: app.words.typeMove,
      maxlength: 200,
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: "false",
      enterkeyhint: "send",
    }),
    h("button", { class: "button" }, app.words.play),
  );
}

/** Takes the focus and the list of moves to where things happen. @param {App} app @param {Element | null} focused */
function follow({ asking, line }, focused) {
  const before = shown;
  shown = { asking, move: line ? `${line.base}/${line.ply}` : "" };

  if (asking && asking !== before.asking) part("cancel")?.focus();
  else if (focused instanceof HTMLElement && focused !== document.activeElement) {
    const asker = before.asking && `[data-label="${CSS.escape(before.asking)}"]`;
    const heir = focused.isConnected ? focused : asker && document.querySelector(asker);
    (heir instanceof HTMLElement ? heir : part("main")).focus({ preventScroll: true });
  }

  if (!line || shown.move === before.move) return;
  const list = part("moves");
  const current = list.querySelector("[tabindex='0']");
  if (!(current instanceof HTMLElement)) return;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  // Unlike `scrollIntoView`, this leaves the page where it is.
  list.scrollTo(
    current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2,
    current.offsetTop - (list.clientHeight - current.offsetHeight) / 2,
  );
}
