// Forms, and the dialogs that ask before a change. A refusal shows in the form, which keeps what was typed.

import { Problem } from "../../public/js/api/http.js";
import { h } from "../../public/js/lib/dom.js";
import { button, captionOf, faultList } from "../../public/js/ui/controls.js";
import { copyButton } from "../../public/js/ui/link.js";
import { toast } from "../../public/js/ui/notices.js";
import { closeSheet, openSheet } from "../../public/js/ui/sheet.js";

/** @import {View} from "../../public/js/lib/dom.js" */
/** @import {Caption} from "../../public/js/ui/controls.js" */

/**
 * @param {Caption} caption
 * @param {View} control
 */
const stacked = (caption, control) => h("label.stacked", { key: caption.name }, captionOf(caption), control);

/** @param {Caption & Record<string, unknown>} field The rest are the input's attributes. */
export const line = ({ label, help, ...input }) => stacked({ label, help, name: input.name }, h("input", { autocomplete: "off", ...input }));

/** @param {Caption & Record<string, unknown>} field */
export const paragraph = ({ label, help, ...input }) => stacked({ label, help, name: input.name }, h("textarea", { rows: 3, ...input }));

/**
 * @param {Caption} caption
 * @param {Record<string, string>} options Each value with its label. The first is picked.
 */
export const choice = (caption, options) =>
  stacked(caption, h("select", { name: caption.name }, Object.entries(options).map(([value, label]) => h("option", { value }, label))));

/** @param {Caption & {value?: string, ticked?: boolean}} field `ticked` is how it begins. */
export function tick({ name, value, ticked = false, ...caption }) {
  const mounted = (/** @type {HTMLInputElement} */ box) => (box.checked = ticked);
  return h("label.tick", {}, h("input", { type: "checkbox", name, value, mounted }), captionOf(caption));
}

/**
 * @param {FormData} values
 * @param {string} name
 */
export const textOf = (values, name) => String(values.get(name) ?? "").trim();

/**
 * Returns a form's view.
 * @param {(values: FormData) => Promise<unknown>} submit
 */
export function openForm(submit) {
  /** @type {string[]} */
  let faults = [];

  /** @param {{target: HTMLFormElement}} event */
  async function onsubmit({ target }) {
    faults = [];
    try {
      await submit(new FormData(target));
    } catch (error) {
      if (!(error instanceof Problem && target.isConnected)) throw error;
      faults = [error.message];
    }
  }

  return (/** @type {View} */ fields, /** @type {View} */ buttons) =>
    h("form.form", { onsubmit }, fields, faultList("refusal", faults), h("div.buttons", {}, buttons));
}

/**
 * Asks in a dialog, which stays until the change is made.
 * @template Result
 * @param {object} question
 * @param {string} question.action Its title, and its button.
 * @param {View} question.about What will happen, and any fields.
 * @param {boolean} [question.harmless]
 * @param {(values: FormData) => Promise<Result>} question.change
 * @param {string} [question.done] Told afterwards.
 * @param {(result: Result) => unknown} question.after
 */
export function ask({ action, about, harmless, change, done, after }) {
  const form = openForm(async (values) => {
    const result = await change(values);
    closeSheet();
    if (done) toast(done);
    await after(result);
  });
  const proceed = h(`button.button${harmless ? ".primary" : ".danger"}`, { "data-do": "confirm" }, action);
  openSheet(action, () => form(about, [button("cancel", "Cancel", closeSheet), proceed]));
}

/**
 * Shows what the server tells only once.
 * @param {string} title
 * @param {string} secret
 * @param {View} about
 */
export function showSecret(title, secret, about) {
  openSheet(title, () => [
    h("p", {}, about),
    h("div.link.secret", {}, h("input", { readonly: true, "aria-label": title, value: secret }), copyButton(secret)),
    h("p.faint", {}, "Copy it now. It is not shown again."),
    h("div.buttons", {}, button("done", "Done", closeSheet)),
  ]);
}
