// The blocks of a screen's panel, and the text in them.

import { thumbnail } from "./board.js";
import { classes, h } from "./dom.js";
import { graph, moveList } from "./line.js";

/** @import { App } from "./app.js" */
/** @import { Props, View } from "./dom.js" */
/** @import { Block, Button, Field, RichText, Route } from "./protocol.js" */

/** @type {(app: App, block: Block) => View} */
export function block(app, block) {
  switch (block.type) {
    case "heading":
      return h("h2", { dir: "auto" }, block.text);
    case "text":
      return h("p", { class: `text ${block.tone}` }, richText(app, block.text));
    case "buttons":
      return buttons(app, block.buttons);
    case "list":
      return list(app, block);
    case "openings":
      return openings(app, block);
    case "table":
      return table(block);
    case "form":
      return form(app, block);
    case "share":
      return share(app, block);
    case "moves":
      return moveList(app, block);
    case "graph":
      return graph(app, block);
  }
}

/** @type {(app: App, text: RichText) => View} */
export const richText = (app, text) =>
  text.map((span) => {
    if (typeof span === "string") return span;
    if ("strong" in span) return h("strong", {}, richText(app, span.strong));
    if ("code" in span) return h("code", {}, span.code);
    if ("quoted" in span) return h("bdi", {}, span.quoted);
    const title = new Date(span.time).toLocaleString(app.language);
    return h("span", { title }, fromNow(span.time, app.language));
  });

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} time @param {string} language */
function fromNow(time, language) {
  const seconds = (time - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length), unit);
}

/** @type {(app: App, route: Route, props: Props, ...children: View[]) => View} */
export function link(app, route, props, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // These ask for a new tab or window, which is the browser's business.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.open(route);
  };
  return h("a", { href: route, onclick, ...props }, children);
}

/** @param {App} app @param {Button} button @param {Props} props */
const actionButton = (app, { label, style }, props) =>
  h(
    "button",
    { key: label, class: `button ${style}`, "aria-disabled": !app.isOnline && "true", ...props },
    label,
  );

/** The button's question, if that is open. @param {App} app @param {Button} button @param {Props} confirm */
function question(app, button, confirm) {
  if (!("question" in button && button.question && app.asking === button.label)) return undefined;
  const cancel = () => app.set({ asking: undefined });
  return h(
    "div",
    { key: "question", class: "question", role: "group", "aria-labelledby": "question" },
    h("p", { id: "question", class: "text" }, richText(app, button.question)),
    h(
      "div",
      { class: "buttons" },
      actionButton(app, button, confirm),
      h(
        "button",
        { id: "cancel", type: "button", class: "button", onclick: cancel },
        app.words.cancel,
      ),
    ),
  );
}

/** Does what a button says, or first asks. @param {App} app @param {Button} button @param {Record<string, string>} [fields] */
function press(app, button, fields) {
  if ("route" in button) app.open(button.route);
  else if (button.question && app.asking !== button.label) app.set({ asking: button.label });
  else app.act(button.action, fields);
}

/** @param {App} app @param {Button[]} all */
function buttons(app, all) {
  /** @param {Button} button */
  const props = (button) => ({
    "data-label": button.label,
    // The second half of a double click may land on the answer to the question that the first asked.
    onclick: (/** @type {MouseEvent} */ { detail }) => {
      if (detail < 2 || app.asking !== button.label) press(app, button);
    },
  });
  /** @param {Button} button */
  const view = (button) =>
    "route" in button
      ? link(
          app,
          button.route,
          { key: button.label, class: `button ${button.style}` },
          button.label,
        )
      : actionButton(app, button, props(button));
  const asked = all.map((button) => question(app, button, props(button))).find(Boolean);
  // Rows come and go, as with an offer. A row is known by its last button, which changes least.
  return asked ?? h("div", { key: all.at(-1)?.label, class: "buttons" }, all.map(view));
}

/** @param {App} app @param {Extract<Block, { type: "list" }>} list */
const list = (app, { items }) =>
  h(
    "ul",
    { class: "list" },
    items.map(({ route, label, detail, isUrgent, pieces, bottom }) =>
      h(
        "li",
        { key: route },
        link(
          app,
          route,
          { class: classes({ item: true, urgent: isUrgent }) },
          pieces && thumbnail(pieces, bottom ?? "white"),
          h("span", {}, h("bdi", {}, label), h("small", { class: "text" }, richText(app, detail))),
        ),
      ),
    ),
  );

/** @param {App} app @param {Extract<Block, { type: "openings" }>} openings */
function openings(app, { moves }) {
  /** @param {number} games */
  const share = (games) => h("span", { "--games": games }, games > 0 && String(games));
  // The rows have no keys, so that the focus stays in the list from move to move.
  const rows = moves.map(({ route, label, score, results, description }) =>
    h(
      "li",
      {},
      link(
        app,
        route,
        { title: description, "aria-label": `${label} ${description}` },
        h("code", {}, label),
        h("span", { class: "score" }, score ?? "–"),
        h("span", { class: "results" }, results.map(share)),
      ),
    ),
  );
  return h("ul", { key: "openings", class: "openings" }, rows);
}

/** @param {Extract<Block, { type: "table" }>} table */
function table({ columns, rows }) {
  /** @param {string} text */
  const header = (text) => h(text ? "th" : "td", {}, text);
  /** @param {string} text */
  const cell = (text) => h("td", {}, h("bdi", {}, text));
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  return h(
    "div",
    // A table that is too wide scrolls, and the keyboard must be able to do that.
    { key: "table", class: "table", tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, columns.map(header))), h("tbody", {}, body)),
  );
}

/** @param {App} app @param {Extract<Block, { type: "form" }>} form */
function form(app, { fields, submit }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    /** @type {Record<string, string>} */
    const values = {};
    for (const field of fields) {
      const given = data.get(field.name) ?? "";
      const refusal = excess(app, field, given);
      if (refusal) return app.set({ refusal: [refusal] });
      try {
        values[field.name] = typeof given === "string" ? given : await base64(given);
      } catch {
        // The file has changed or gone since it was chosen.
        return app.set({ refusal: [app.words.unreadable] });
      }
    }
    press(app, submit, values);
  };
  return h(
    "form",
    { key: `${fields.map(({ name }) => name)} ${submit.label}`, class: "form", onsubmit },
    fields.map(field),
    question(app, submit, {}) ?? actionButton(app, submit, { "data-label": submit.label }),
  );
}

/**
 * Why a field cannot take this, if it cannot. The attribute `maxlength` would cut a pasted text short
 * without a word.
 * @param {App} app @param {Field} field @param {string | File} given
 */
function excess({ words }, { value, maxLength = Infinity, maxBytes = Infinity }, given) {
  if (given instanceof File) return given.size > maxBytes && `${words.tooLarge} ${maxBytes >> 10}`;
  return given !== value && [...given].length > maxLength && `${words.tooLong} ${maxLength}`;
}

/** The bytes go as they are, since the server tells their encoding. @param {File} file */
async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** What was typed over a field's value, by its name and subject. @type {Map<string, [string, string]>} */
const drafts = new Map();

/** The attributes that keep a field's draft, until its subject has a new value. @param {Field} field */
function draft({ name, value, subject }) {
  if (!subject) return { value };
  const key = `${name} ${subject}`;
  if (drafts.get(key)?.[0] !== value) drafts.delete(key);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const oninput = ({ currentTarget }) => drafts.set(key, [value, currentTarget.value]);
  return { key, value: drafts.get(key)?.[1] ?? value, oninput };
}

/** @param {Field} field */
function field(field) {
  const { name, label, choices, maxLength = 0, maxBytes } = field;
  const props = maxBytes
    ? { name, type: "file", required: true }
    : { name, ...draft(field), dir: "auto", autocomplete: "off" };
  const options = choices?.map(({ value, label }) => h("option", { key: value, value }, label));
  const control = options
    ? h("select", { name, ...draft(field) }, options)
    : h(maxLength > 200 ? "textarea" : "input", props);
  return h("label", { class: classes({ field: true, wide: !choices }) }, label, control);
}

/** @param {App} app @param {Extract<Block, { type: "share" }>} share */
function share(app, { label, url }) {
  const tag = url.includes("\n") ? "textarea" : "input";
  /** @param {{ currentTarget: HTMLElement }} event */
  const copy = async ({ currentTarget }) => {
    currentTarget.parentElement?.querySelector(tag)?.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A frame may be refused the clipboard, and still be allowed to copy what is selected.
      if (!document.execCommand("copy")) return;
    }
    app.set({ copied: url });
  };
  return h(
    "div",
    { key: url, class: "joined" },
    h("label", { class: "field" }, label, h(tag, { readonly: true, value: url, dir: "ltr" })),
    h(
      "button",
      { class: "button", "aria-live": "polite", onclick: copy },
      app.copied === url ? app.words.copied : app.words.copy,
    ),
  );
}
