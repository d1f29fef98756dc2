// A line of play: the list of its moves, and the graph of who stood better.

import { classes, h, iconButton } from "./dom.js";

/** @import { App } from "./app.js" */
/** @import { Block } from "./protocol.js" */

/** @type {Record<string, string | undefined>} */
const FAULTS = { "?!": "inaccuracy", "?": "mistake", "??": "blunder" };

/** @param {App} app @param {Extract<Block, { type: "moves" }>} line */
export function moveList(app, { moves, blackBegins, ply, marks, noted }) {
  /** @param {number} index */
  const move = (index) => {
    if (!(index in moves)) return h("span");
    const mark = marks?.[index];
    const fault = FAULTS[mark?.split(" ")[0] ?? ""];
    return h(
      "button",
      {
        class: classes({ move: true, [fault ?? ""]: fault, noted: noted?.includes(index) }),
        "aria-current": index === ply - 1 && "step",
        // The list is one stop for the Tab key, and the arrow keys go through it.
        tabindex: index === Math.max(ply - 1, 0) ? 0 : -1,
        onclick: () => app.goTo(index + 1),
      },
      moves[index],
      mark,
    );
  };
  const gap = blackBegins ? 1 : 0;
  const rows = Array.from({ length: Math.ceil((moves.length + gap) / 2) }, (_, row) =>
    h("li", {}, move(2 * row - gap), move(2 * row + 1 - gap)),
  );

  /** @param {"first" | "previous" | "next" | "last"} name @param {number} plies */
  const step = (name, plies) =>
    iconButton(name, app.words[name], () => app.step(plies), {
      "aria-disabled": ply === (plies < 0 ? 0 : moves.length) && "true",
    });
  return h(
    "section",
    { key: "moves", class: "line", "aria-label": app.words.moves },
    h("ol", { id: "moves" }, rows),
    h(
      "div",
      { class: "steps" },
      step("first", -Infinity),
      step("previous", -1),
      step("next", 1),
      step("last", Infinity),
    ),
  );
}

/** @param {App} app @param {Extract<Block, { type: "graph" }>} graph */
export function graph(app, { label, values }) {
  const width = Math.max(values.length, 1);
  const points = [values[0] ?? 0.5, ...values].map((share, ply) => `${ply},${1 - share}`);
  const faults = Object.entries(app.line?.marks ?? {}).filter(([index]) => index in values);
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const onclick = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    app.goTo(Math.round(((clientX - box.left) / box.width) * width));
  };
  return h(
    "svg",
    {
      key: "graph",
      class: "graph",
      role: "img",
      "aria-label": label,
      viewBox: `0 0 ${width} 1`,
      preserveAspectRatio: "none",
      onclick,
    },
    h("polygon", { points: `0,1 ${points.join(" ")} ${width},1` }),
    h("path", { class: "level", d: `M0,0.5H${width}` }),
    app.line && h("path", { class: "now", d: `M${app.line.ply},0V1` }),
    faults.map(([index, mark]) =>
      h("path", { class: `fault ${FAULTS[mark]}`, d: `M${points[Number(index) + 1]}h0` }),
    ),
  );
}
