// Picking what is played, for a match or a league: the variant, the modes, the decks and the house rules.

import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { asOption, button, chips, panel } from "../ui/controls.js";
import { faultsOf } from "../ui/refusals.js";
import { confirmFirst } from "../ui/sheet.js";
import { openDecks } from "./decks.js";
import { ruleEditor } from "./rule-editor.js";
import { openRuleSets } from "./rule-sets.js";

/** @import {Game, Rule} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @import {Draft} from "./draft.js" */

const say = phrases({
  variant: "Variant",
  alsoCalled: "Also called {names}.",
  houseRules: "House rules",
  change: "Change the rules",
  changed: ["{n} rule changed", "{n} rules changed"],
  reset: "Undo the changes",
  resetWarning: "The variant is played by its own rules again.",
  unchanged: "Without your changes: {summary}",
});

/**
 * Returns the view of all but the variant. It shows whatever follows from the modes right under them.
 * @param {Game} game
 * @param {Draft} draft
 */
export function openRules(game, draft) {
  const ruleSets = openRuleSets();
  const decks = game.decks && openDecks(game.id, draft);

  function houseRules() {
    const { preset, rules } = draft.wishes();
    const changes = draft.preview()?.rule_changes ?? [];
    const faulty = game.rules_schema.some((rule) => !isModes(rule) && faultsOf(draft.refusal(), `rules.${rule.key}`).length > 0);
    const reset = () => confirmFirst(say.reset(), say.resetWarning(), () => draft.change({ rules: {} }));
    return game.rules_schema.length > 0 && panel(say.houseRules(),
      ruleSets.list(game.id, (set) => draft.change({ preset: set.preset, rules: set.rules })),
      h("details.folded", { "data-name": "rules", class: { faulty } },
        h("summary", {}, say.change(), changes.length > 0 && h("small", {}, say.changed({ n: changes.length }))),
        editor(draft, cardsFirst(game.rules_schema.filter((rule) => !isModes(rule) && !isRecordings(rule))))),
      h("ul.terms", {}, changes.map((change) => h("li", {}, change))),
      Object.keys(rules).length > 0 && [ruleSets.saveForm({ game: game.id, preset, rules }), button("reset-rules", say.reset(), reset, ".quiet")]);
  }

  return (/** @type {View} */ underModes = undefined) => [
    game.rules_schema.filter(isRecordings).map((rule) => recordings(rule, draft)),
    game.rules_schema.filter(isModes).map((rule) => panel(rule.label, editor(draft, [rule]))),
    underModes,
    decks && decks(),
    houseRules(),
  ];
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
export function variants(game, draft) {
  const { id, summary, other_names } = draft.preset();
  return panel(say.variant(),
    chips({ label: say.variant(), name: "preset" }, game.presets.map(asOption), id, (preset) => draft.change({ preset })),
    h("p.faint", {},
      draft.preview()?.rule_changes.length ? say.unchanged({ summary }) : summary,
      other_names.length > 0 && ` ${say.alsoCalled({ names: listOf(other_names) })}`));
}

/**
 * @param {Rule} rule
 * @param {Draft} draft
 */
function recordings({ label, options = [] }, draft) {
  const chosen = draft.recordings();
  const rules = Object.fromEntries(Object.entries(draft.wishes().rules).filter(([key]) => key !== "recordings"));
  return chosen && panel(label,
    chips({ label, name: "recordings" }, options, chosen, (recordings) => draft.change({ recordings, rules })),
    h("p.faint", {}, options.find(({ value }) => value === chosen)?.help));
}

/** @param {Rule} rule */
const isRecordings = (rule) => rule.key === "recordings";

/**
 * @param {Draft} draft
 * @param {Rule[]} schema
 */
const editor = (draft, schema) => ruleEditor(schema, {
  path: "rules",
  played: (draft.preview() ?? draft.preset()).rules,
  wished: draft.wishes().rules,
  change: (rules) => draft.change({ rules }),
  answer: { settled: draft.isSettled(), refusal: draft.refusal(), seats: draft.wishes().seats },
});

/** Unfolds the first refused field and goes to it, if there is one. */
export function showFault() {
  const fault = document.querySelector(".faults");
  for (let folded = fault?.closest("details"); folded; folded = folded.parentElement?.closest("details")) folded.open = true;
  fault?.scrollIntoView({ block: "center" });
}

/**
 * A rule of several choices changes a game too much to be folded away.
 * @param {Rule} rule
 */
const isModes = (rule) => rule.type === "choices";

/**
 * What the cards do is the first thing that people ask at a table.
 * @param {Rule[]} rules
 */
const cardsFirst = (rules) => [...rules.filter(({ type }) => type === "map"), ...rules.filter(({ type }) => type !== "map")];
