// Edits any game's rules from its `rules_schema`. It shows what the server would play, and keeps only what the
// player changed, because a preset's other rules may follow the number of seats.

import { h } from "../lib/dom.js";
import { phrases, textAs } from "../lib/language.js";
import { button, faultList, select, stepper, textForm, toggle, toggles } from "../ui/controls.js";
import { faultsOf } from "../ui/refusals.js";

/** @import {Rule} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @typedef {Record<string, any>} Values */

/**
 * @typedef {object} Answer What is known of the wishes as a whole.
 * @property {boolean} settled Whether the server has taken them as they are now.
 * @property {unknown} refusal
 * @property {number} seats
 */
/**
 * @typedef {object} Place One value in the rules.
 * @property {string} path As a refusal names it.
 * @property {any} played What the server last said.
 * @property {any} wished
 * @property {(wish: any) => void} change
 * @property {Answer} answer
 */

const say = phrases({
  another: "Another card, such as KS",
  add: textAs("a card to a rule", "Add"),
  undo: "Undo the change to {card}",
  overruled: "Another rule keeps this as it is.",
  yes: "Yes",
  no: "No",
  lots: "Draw lots",
  you: "You",
  seat: "Seat {seat}",
});

/**
 * @param {Rule[]} rules
 * @param {Place} place Of the object that holds them.
 * @returns {View}
 */
export const ruleEditor = (rules, place) => rules.map((rule) => control(rule, inside(place, rule.key)));

/**
 * @param {Place} place
 * @param {string} key
 * @returns {Place}
 */
const inside = ({ path, played, wished, change, answer }, key) =>
  ({ path: `${path}.${key}`, played: played?.[key], wished: wished?.[key], change: (wish) => change({ ...wished, [key]: wish }), answer });

/** @param {Place} place */
const shownAt = ({ played, wished, answer }) => (answer.settled ? played : (wished ?? played));

/**
 * @param {Rule} rule
 * @param {Place} place
 * @returns {View}
 */
function control(rule, place) {
  const help = h("p.faint", {}, rule.help);
  if (rule.type === "object") return folded(rule, place, help, ruleEditor(rule.fields ?? [], place));
  if (rule.type === "map") return folded(rule, place, help, mapEditor(rule, place));
  const { played, wished, answer } = place;
  const unset = rule.options?.[0]?.value ?? 0; // An entry leaves out what is off, and a first choice.
  const overruled = answer.settled && wished !== undefined && !Array.isArray(wished) && (wished || unset) !== (played || unset);
  return [
    valueControl(rule, place),
    overruled && h("p.faint", { key: rule.key, role: "status" }, say.overruled()),
    faultList(rule.key, faultsOf(answer.refusal, place.path)),
  ];
}

/**
 * @param {Rule} rule
 * @param {Place} place
 */
function valueControl({ type, key: name, label, help, min, max, options = [], is_seat }, place) {
  const [value, { change }] = [shownAt(place), place];
  if (is_seat) return select({ name, label }, seatOptions(place.answer.seats, value), String(value), (seat) => change(Number(seat)));
  switch (type) {
    case "integer":
      return stepper({ name, label, help, min, max }, value ?? 0, change);
    case "boolean":
      return toggle({ name, label, help }, value ?? false, change);
    case "choice":
      return select({ name, label }, options, value ?? options[0]?.value, change);
    case "choices":
      return [h("p.faint", {}, help), toggles(options, value ?? [], change)];
  }
  return undefined;
}

/**
 * @param {number} seats
 * @param {number} chosen It stays on the list when the table shrinks, beside its refusal.
 */
const seatOptions = (seats, chosen) => [...new Set([-1, ...Array(seats).keys(), chosen])]
  .map((seat) => ({ value: String(seat), label: [say.lots(), say.you()][seat + 1] ?? say.seat({ seat: seat + 1 }) }));

/**
 * @param {{key: string, label: View}} heading
 * @param {Place} place
 * @param {...View} content
 */
function folded({ key, label }, { path, answer }, ...content) {
  const faulty = faultsOf(answer.refusal, path).length > 0;
  return h("details.folded", { key, "data-name": key, class: { faulty } }, h("summary", {}, label), content);
}

/**
 * @param {Rule} rule
 * @param {Place} place
 */
function mapEditor(rule, place) {
  const { values } = rule;
  if (!values) return undefined;
  const entries = { ...place.played, ...place.wished };
  const known = rule.options?.map(({ value }) => value).filter((key) => key in entries) ?? [];
  const blank = values.type === "object" ? {} : Math.max(values.min ?? 0, 0);
  const input = { label: say.another(), name: `another-${rule.key}`, action: say.add(), pattern: "\\s*\\w{1,3}\\s*" };
  return [
    [...new Set([...known, ...Object.keys(entries)])].map((key) => entryEditor(rule, values, place, key)),
    textForm(input, (typed) => place.change({ ...place.wished, [typed.toUpperCase()]: entries[typed.toUpperCase()] ?? blank })),
  ];
}

/**
 * @param {Rule} map
 * @param {Rule} values
 * @param {Place} place The map's.
 * @param {string} key
 */
function entryEditor(map, values, place, key) {
  const entry = inside(place, key);
  const label = entryLabel(map, key);
  const others = Object.entries(place.wished ?? {}).filter(([other]) => other !== key);
  const undo = entry.wished !== undefined && button(`undo-${key}`, say.undo({ card: label }), () => place.change(Object.fromEntries(others)), ".quiet");
  if (!values.fields) return [control({ ...values, key, label, help: "" }, entry), undo];

  // An entry replaces the preset's whole, so a changed one starts as a copy of it.
  const whole = { ...entry, change: (/** @type {Values} */ wish) => entry.change({ ...entry.played, ...wish }) };
  const heading = { key, label: [label, h("small", {}, entrySummary(map, shownAt(entry) ?? {}))] };
  const faults = faultsOf(place.answer.refusal, entry.path); // Its controls keep to their limits, so the card itself is wrong.
  return faults.length > 0 ? [faultList(key, faults), undo] : folded(heading, entry, ruleEditor(values.fields, whole), undo);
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
  return set.map((field) => {
    const value = entry[field.key];
    return value === true ? field.label : `${field.label}${field.options ? ":" : ""} ${valueLabel(field, value)}`;
  }).join(", ");
}

/**
 * @param {Rule} rule
 * @param {unknown} value
 */
export function valueLabel(rule, value) {
  if (typeof value === "boolean") return value ? say.yes() : say.no();
  return rule.options?.find((option) => option.value === value)?.label ?? String(value);
}
