// Views are functions that describe the page with `h`. `redraw` brings the document in line with them and keeps
// the elements that stay, with their focus, scroll position and running animations. Strings only ever become text.

import { guardTaps } from "./taps.js";

/**
 * @typedef {object} Tag
 * @property {string} name
 * @property {Record<string, any>} props
 * @property {(Tag | string)[]} children
 */
/** @typedef {Tag | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Views} View */
/** @typedef {{[index: number]: View, length: number}} Views A list of views, nested to any depth. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tag>} */
const drawnFrom = new WeakMap();

/**
 * Describes an element, such as `h("button.primary", {onclick: play}, "Play")`.
 *
 * Props are attributes, except for these: `key` tells siblings apart, `class` and `style` are objects, `mounted`
 * is called with the new element, and `on…` are handlers. A handler may be async, and a redraw follows it.
 *
 * @param {string} selector A tag name with its classes.
 * @param {Record<string, any>} [props]
 * @param {...View} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  const [name = "div", ...classes] = selector.split(".");
  classes.push(...Object.keys(props.class ?? {}).filter((flag) => props.class[flag]));
  return { name, props: { ...props, class: classes.join(" ") || undefined }, children: flatten(children) };
}

/**
 * @param {View} view
 * @returns {(Tag | string)[]}
 */
function flatten(view) {
  if (Array.isArray(view)) return view.flatMap(flatten);
  if (typeof view === "number") return [String(view)];
  return view ? [/** @type {Tag | string} */ (view)] : [];
}

let draw = () => {};
let scheduled = false;

/**
 * Makes an element show a view from now on.
 * @param {Element} root
 * @param {() => View} view
 */
export function mount(root, view) {
  draw = () => {
    const focused = document.activeElement;
    patchChildren(root, flatten(view()));
    if (!focused?.isConnected && document.activeElement === document.body) refocus();
  };
  guardTaps();
  draw();
}

/** When the focused control goes, the keyboard carries on from the element marked `data-refocus`. */
function refocus() {
  /** @type {HTMLElement | null} */ (document.querySelector("[data-refocus]"))?.focus({ preventScroll: true });
}

/** Draws the page again soon. Call it after a change that no handler caused. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    draw();
  });
}

/**
 * @param {Element} parent
 * @param {(Tag | string)[]} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((child) => {
    const index = spare.findIndex((node) => canShow(node, child));
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();

  wanted.forEach((child, index) => {
    const node = kept[index] ?? create(parent, child);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Node} node
 * @param {Tag | string} child
 */
function canShow(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  const old = drawnFrom.get(node);
  return old !== undefined && identity(old) === identity(child);
}

/** @param {Tag} tag */
const identity = ({ name, props }) => `${name} ${props.key} ${props.class?.split(" ", 1)}`;

/**
 * @param {Element} parent
 * @param {Tag | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const inDrawing = child.name === "svg" || parent.namespaceURI === SVG;
  return inDrawing ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
}

/**
 * @param {HTMLElement} element
 * @param {Tag} tag
 */
function patch(element, tag) {
  const old = drawnFrom.get(element);
  drawnFrom.set(element, tag);
  patchChildren(element, tag.children);
  for (const name of Object.keys({ ...old?.props, ...tag.props })) {
    setProp(element, name, tag.props[name], old?.props[name]);
  }
  if (!old) tag.props.mounted?.(element);
}

/**
 * @param {HTMLElement & Record<string, any>} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function setProp(element, name, value, old) {
  if (name === "checked") element.checked = value; // A tap changes it behind our back.
  else if (value === old || name === "key" || name === "mounted") return;
  else if (name === "value") setValue(element, String(value ?? ""));
  else if (name.startsWith("on")) element[name] = value ? (/** @type {Event} */ event) => handle(element, value, event) : null;
  else if (name === "style") for (const key in { ...old, ...value }) element.style.setProperty(key, value?.[key] ?? "");
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/**
 * Leaves what is being typed alone, or a phone's keyboard would lose the word that it is composing.
 * @param {Record<string, unknown>} field
 * @param {string} value
 */
function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Runs a handler. While an async one is at work its button or form is busy, so a double tap counts once.
 * @param {Element} element
 * @param {(event: Event) => unknown} handler
 * @param {Event} event
 */
async function handle(element, handler, event) {
  if (event.type === "submit") event.preventDefault();
  if (element.hasAttribute("data-busy")) return;
  redraw();
  const work = handler(event);
  if (!(work instanceof Promise)) return;
  element.toggleAttribute("data-busy", event.type === "click" || event.type === "submit");
  try {
    await work;
  } finally {
    element.removeAttribute("data-busy");
    redraw();
  }
}
