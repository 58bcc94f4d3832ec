// The buttons and form fields that screens are made of.

import { Problem } from "../api/http.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { screenClosed } from "../router.js";

/** @import {Option} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @typedef {{target: HTMLInputElement}} Input */
/** @typedef {{label: string, help?: string, name?: string}} Caption */

const say = phrases({
  fewer: "{label}: fewer",
  more: "{label}: more",
});

/** @param {string} name A symbol of art.svg, without its "icon-". */
export const icon = (name) => h("svg.icon", { "aria-hidden": true }, h("use", { href: `#icon-${name}` }));

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [props]
 */
export const iconButton = (name, label, onclick, props) =>
  h("button.icon-button", { type: "button", "data-do": name, "aria-label": label, title: label, onclick, ...props }, icon(name));

/**
 * @param {string} name What it does, in a word or two.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] More classes, such as ".primary".
 */
export const button = (name, label, onclick, look = "") => h(`button.button${look}`, { key: name, type: "button", "data-do": name, onclick }, label);

/**
 * @param {string} name
 * @param {View} items
 */
export const rows = (name, items) => h(`ul.rows.${name}`, {}, items);

/**
 * @param {string | number} key
 * @param {...View} content
 */
export const row = (key, ...content) => h("li", { key }, content);

/** @param {{id: string, name: string}} named */
export const asOption = ({ id, name }) => ({ value: id, label: name });

/**
 * @param {string} title
 * @param {...View} content
 */
export const panel = (title, ...content) => h("section.panel", { key: title }, h("h2", {}, title), content);

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export const spoken = (text) => h("span.spoken", {}, text);

/** @param {Caption} caption */
export const captionOf = ({ label, help }) => h("span.caption", {}, label, help && h("small", {}, help));

/**
 * @param {Caption} caption
 * @param {View} control
 */
export const field = (caption, control) => h("label.field", { key: caption.name }, captionOf(caption), control);

/**
 * @param {Caption} caption
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(caption, checked, change) {
  const onchange = (/** @type {Input} */ { target }) => change(target.checked);
  return field(caption, h("input.switch", { type: "checkbox", role: "switch", name: caption.name, checked, onchange }));
}

/**
 * @param {Caption} caption
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function select(caption, options, value, change) {
  const onchange = (/** @type {Input} */ { target }) => change(target.value);
  const help = [caption.help, options.find((option) => option.value === value)?.help].filter(Boolean).join(" ");
  return field({ ...caption, help },
    h("select", { name: caption.name, value, onchange },
      options.map((option) => h("option", { key: option.value, value: option.value }, option.label))));
}

/**
 * @param {Caption & {min?: number, max?: number}} caption
 * @param {number} value
 * @param {(value: number) => unknown} change
 */
export function stepper(caption, value, change) {
  const { label, name, min = -Infinity, max = Infinity } = caption;
  const set = (/** @type {number} */ wanted) => change(Math.min(max, Math.max(min, Math.round(wanted) || 0)));
  const onchange = (/** @type {Input} */ { target }) => {
    set(target.valueAsNumber);
    target.value = String(value); // The redraw puts in whatever was taken.
  };
  return h("div.field", { key: name },
    captionOf(caption),
    h("span.stepper", { "data-name": name, "data-repeats": true },
      iconButton("minus", say.fewer({ label }), () => set(value - 1), { "aria-disabled": value <= min }),
      h("input", { type: "number", name, "aria-label": label, value, onchange }),
      iconButton("plus", say.more({ label }), () => set(value + 1), { "aria-disabled": value >= max })));
}

/**
 * Options side by side, of which one is picked.
 * @param {Caption} caption
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function chips({ label, name = label }, options, value, change) {
  return h("div.chips", { key: name, role: "radiogroup", "aria-label": label },
    options.map((option) => h("label.chip", { key: option.value },
      h("input", { type: "radio", name, value: option.value, checked: option.value === value, onchange: () => change(option.value) }),
      h("span", {}, option.label))));
}

/**
 * Options of which any number are picked.
 * @param {Option[]} options
 * @param {string[]} values
 * @param {(values: string[]) => unknown} change
 */
export function toggles(options, values, change) {
  return options.map(({ value, label, help }) =>
    toggle({ label, help, name: value }, values.includes(value), (on) =>
      change(on ? [...values, value] : values.filter((other) => other !== value))));
}

/**
 * What the server has refused of a field, to stand under it.
 * @param {string} name
 * @param {string[]} messages
 */
export const faultList = (name, messages) =>
  messages.length > 0 && h("div.faults", { key: name, role: "alert" }, messages.map((message) => h("p", {}, message)));

/**
 * The refusal of each line of text on this screen, by its label, until it is edited.
 * @type {Map<string, string>}
 */
const refused = new Map();

/**
 * A line of text with a button that submits it. A refusal shows under it.
 * @param {{label: string, name: string, action: string, does?: string} & Record<string, unknown>} input With `does`, the button is the screen's main one.
 * @param {(text: string) => unknown} submit
 */
export function textForm({ label, action, does, ...input }, submit) {
  const { name } = input;
  const forget = () => refused.delete(label);
  /** @param {{target: HTMLFormElement}} event */
  async function onsubmit({ target }) {
    const closed = screenClosed();
    forget();
    try {
      await submit(String(new FormData(target).get(name)).trim());
    } catch (error) {
      if (!(error instanceof Problem) || closed.aborted) throw error;
      refused.set(label, error.message);
      closed.addEventListener("abort", forget);
    }
  }
  const refusal = refused.get(label);
  return [
    h("form.text-form", { key: name, onsubmit, oninput: forget },
      h("input", { "aria-label": label, "aria-invalid": Boolean(refusal), placeholder: label, required: true, autocomplete: "off", ...input }),
      h("button.button", { class: { primary: does }, "data-do": does }, action)),
    faultList(name, refusal ? [refusal] : []),
  ];
}
