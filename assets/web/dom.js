// Views describe elements, and `patch` changes only what differs from the last description.
// An element that stays keeps its focus, its scroll position and whatever was typed into it.

/**
 * Attributes by name, and besides: `key` tells an element from its siblings, `onclick` and the like
 * are handlers, and `--name` is a CSS variable. False and undefined leave an attribute out.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Props
 * @typedef {{ tag: string, props: Props, children: View[] }} Description
 * @typedef {Description | string | false | null | undefined | Views} View
 * @typedef {View[]} Views
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const described = new WeakMap();

/** @type {(tag: string, props?: Props, ...children: View[]) => Description} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** One of the drawings in index.html. @param {string} name */
export const icon = (name) =>
  h("svg", { class: "icon", "aria-hidden": "true" }, h("use", { href: `#${name}` }));

/** @type {(name: string, label: string, onclick: () => void, props?: Props) => Description} */
export const iconButton = (name, label, onclick, props) =>
  h("button", { class: "tool", "aria-label": label, title: label, onclick, ...props }, icon(name));

/** The names whose condition holds. @param {Record<string, unknown>} conditions */
export const classes = (conditions) =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");

/** A part of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Makes the children of `parent` match `views`. @type {(parent: Element, ...views: View[]) => void} */
export function patch(parent, ...views) {
  const wanted = byKey(flatten(views));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = described.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }

  let next = parent.firstChild;
  for (const [key, view] of wanted) {
    const node = kept.get(key) ?? create(view, parent);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);

    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
    described.set(node, { key, props: typeof view === "string" ? {} : view.props });
  }
}

/** @type {(views: View[]) => (Description | string)[]} */
const flatten = (views) =>
  views.flatMap((view) => (Array.isArray(view) ? flatten(view) : view || []));

/** Siblings that are alike are told apart by their order. @param {(Description | string)[]} views */
function byKey(views) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map(
    views.map((view) => {
      const kind = typeof view === "string" ? "" : `${view.tag} ${view.props.key}`;
      const count = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, count);
      return [`${count} ${kind}`, view];
    }),
  );
}

/** @param {Description | string} view @param {Element} parent */
function create(view, parent) {
  if (typeof view === "string") return document.createTextNode(view);
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @param {HTMLElement} element @param {Description} view */
function update(element, { props, children }) {
  // Children come first, because a list's value names one of its options.
  patch(element, children);
  const before = described.get(element)?.props ?? {};
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on") || name === "value") Reflect.set(element, name, value ?? null);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}
