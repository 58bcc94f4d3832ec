// Edits any game's rules from its `rules_schema`. It keeps only what the player changed, because a preset's other
// rules may follow the number of seats.

import { h } from "../lib/dom.js";
import { phrases, textAs } from "../lib/language.js";
import { select, stepper, textForm, toggle, toggles } from "../ui/controls.js";

/** @import {Rule} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @typedef {Record<string, any>} Values */

const say = phrases({
  another: "Another card, such as KS",
  add: textAs("a card to a rule", "Add"),
});

/**
 * @param {Rule[]} rules
 * @param {Values} preset
 * @param {Values} changes
 * @param {(changes: Values) => void} change
 * @returns {View}
 */
export function ruleEditor(rules, preset, changes, change) {
  return rules.map((rule) => control(rule, preset[rule.key], changes[rule.key], (value) => change({ ...changes, [rule.key]: value })));
}

/**
 * @param {Rule} rule
 * @param {any} preset
 * @param {any} changed
 * @param {(value: any) => void} change
 * @returns {View}
 */
function control(rule, preset, changed, change) {
  const { key, label, help, min, max, options = [], fields = [] } = rule;
  const caption = { name: key, label, help, min, max };
  const value = changed ?? preset;
  switch (rule.type) {
    case "integer":
      return stepper(caption, value ?? 0, change);
    case "boolean":
      return toggle(caption, value ?? false, change);
    case "choice":
      return select({ ...caption, help: undefined }, options, value, change);
    case "choices":
      return [h("p.faint", {}, help), toggles(options, value ?? [], change)];
    case "object":
      return folded(rule, h("p.faint", {}, help), ruleEditor(fields, preset ?? {}, changed ?? {}, change));
    case "map":
      return folded(rule, h("p.faint", {}, help), mapEditor(rule, preset ?? {}, changed ?? {}, change));
  }
  return undefined;
}

/**
 * @param {{key: string, label: View}} heading
 * @param {...View} content
 */
const folded = ({ key, label }, ...content) => h("details.folded", { key, "data-name": key }, h("summary", {}, label), content);

/**
 * An entry of a map replaces the preset's whole, so a changed one starts as a copy of it.
 * @param {Rule} rule
 * @param {Values} preset
 * @param {Values} changes
 * @param {(changes: Values) => void} change
 */
function mapEditor(rule, preset, changes, change) {
  const { values } = rule;
  if (!values) return undefined;
  const entries = { ...preset, ...changes };
  const known = rule.options?.map(({ value }) => value).filter((key) => key in entries) ?? [];
  const blank = values.type === "object" ? {} : 0;
  const setter = (/** @type {string} */ key) => (/** @type {unknown} */ entry) => change({ ...changes, [key]: entry });

  return [
    [...new Set([...known, ...Object.keys(entries)])].map((key) => {
      const label = entryLabel(rule, key);
      if (!values.fields) return control({ ...values, key, label, help: "" }, entries[key], undefined, setter(key));
      const heading = { key, label: [label, h("small", {}, entrySummary(rule, entries[key]))] };
      return folded(heading, ruleEditor(values.fields, {}, entries[key], setter(key)));
    }),
    textForm({ label: say.another(), name: "key", action: say.add(), pattern: "\\s*\\w{1,3}\\s*" }, (typed) => {
      const key = typed.toUpperCase();
      setter(key)(entries[key] ?? blank);
    }),
  ];
}

/**
 * @param {Rule} map
 * @param {string} key
 */
export const entryLabel = (map, key) => map.options?.find(({ value }) => value === key)?.label ?? key;

/**
 * Names what is switched on in an entry, such as "Draw 5, Wild".
 * @param {Rule} map
 * @param {Values} entry
 */
export function entrySummary(map, entry) {
  const set = map.values?.fields?.filter(({ key }) => entry[key]) ?? [];
  return set.map(({ key, label }) => (entry[key] === true ? label : `${label} ${entry[key]}`)).join(", ");
}
