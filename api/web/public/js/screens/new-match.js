// Setting a match up. The choices come from GET /v1/games, and their values from the server's preview.

import { openByGame } from "../games/tabs.js";
import { h } from "../lib/dom.js";
import { duration, listOf, phrases, textAs } from "../lib/language.js";
import { createMatch } from "../match/start.js";
import { exclusions } from "../match/terms.js";
import { openDecks } from "../setup/decks.js";
import { DAY, openDraft } from "../setup/draft.js";
import { ruleEditor } from "../setup/rule-editor.js";
import { openRuleSets, takeSharedRules } from "../setup/rule-sets.js";
import { inviteFriend } from "../social/invitations.js";
import { asOption, button, chips, faultList, panel, select, stepper } from "../ui/controls.js";
import { faultsOf } from "../ui/refusals.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Game, Rule} from "carteado/api" */
/** @import {Draft} from "../setup/draft.js" */

const say = phrases({
  title: "New match",
  variant: "Variant",
  alsoCalled: "Also called {names}.",
  table: "The table",
  seats: "Players",
  bots: "Of which bots",
  botLevel: "Bots' level",
  pace: "Time per turn",
  absent: "After three missed turns",
  resign: textAs("what happens to an absent player", "Resign"),
  bot: "A bot plays",
  houseRules: "House rules",
  change: "Change the rules",
  changed: ["{n} rule changed", "{n} rules changed"],
  reset: "Undo the changes",
  resetWarning: "The variant is played by its own rules again.",
  unchanged: "Without your changes: {summary}",
  start: "Start",
  invite: "Create and invite",
});

const PACES = [30, 60, 300, 3600, DAY, 3 * DAY, 7 * DAY];

/** @type {import("../router.js").Route["open"]} */
export function newMatch() {
  return { title: say.title, view: openByGame(openForm) };
}

/** @param {Game} game */
function openForm(game) {
  const friend = new URLSearchParams(location.search).get("friend");
  const draft = openDraft(game);
  const shared = takeSharedRules(game.id);
  if (shared) draft.change(shared);
  const ruleSets = openRuleSets();
  const decks = game.decks && openDecks(game.id, draft);
  const onlyBots = () => draft.wishes().bots === draft.wishes().seats - 1;

  function houseRules() {
    const { preset, rules } = draft.wishes();
    const changes = draft.preview()?.rule_changes ?? [];
    const faulty = game.rules_schema.some((rule) => !isModes(rule) && faultsOf(draft.refusal(), `rules.${rule.key}`).length > 0);
    const reset = () => confirmFirst(say.reset(), say.resetWarning(), () => draft.change({ rules: {} }));
    return game.rules_schema.length > 0 && panel(say.houseRules(),
      ruleSets.list(game.id, (set) => draft.change({ preset: set.preset, rules: set.rules })),
      h("details.folded", { "data-name": "rules", class: { faulty } },
        h("summary", {}, say.change(), changes.length > 0 && h("small", {}, say.changed({ n: changes.length }))),
        editor(draft, cardsFirst(game.rules_schema.filter((rule) => !isModes(rule))))),
      h("ul.terms", {}, changes.map((change) => h("li", {}, change))),
      Object.keys(rules).length > 0 && [ruleSets.saveForm({ game: game.id, preset, rules }), button("reset-rules", say.reset(), reset, ".quiet")]);
  }

  async function create() {
    const match = await createMatch(draft.request()).catch((/** @type {unknown} */ refusal) => {
      showFault();
      throw refusal;
    });
    if (friend && !onlyBots()) await inviteFriend(match.id, friend);
  }

  return () => [
    h("div.columns", {},
      h("div.column", {}, variants(game, draft), seating(game, draft)),
      h("div.column", {},
        game.rules_schema.filter(isModes).map((rule) => panel(rule.label, editor(draft, [rule]))),
        exclusions(draft.excludable(), draft.wishes().exclude, (exclude) => draft.change({ exclude })),
        decks && decks(),
        houseRules())),
    button("create", onlyBots() ? say.start() : say.invite(), create, ".primary.sticky"),
  ];
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function variants(game, draft) {
  const { id, summary, other_names } = draft.preset();
  return panel(say.variant(),
    chips({ label: say.variant(), name: "preset" }, game.presets.map(asOption), id, (preset) => draft.change({ preset })),
    h("p.faint", {},
      draft.preview()?.rule_changes.length ? say.unchanged({ summary }) : summary,
      other_names.length > 0 && ` ${say.alsoCalled({ names: listOf(other_names) })}`));
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function seating(game, { wishes, preset, change, refusal }) {
  const { seats, bots, bot_level, turn_seconds, when_absent } = wishes();
  const paces = PACES.map((seconds) => ({ value: String(seconds), label: duration(seconds) }));
  const absences = [{ value: "resign", label: say.resign() }, { value: "bot", label: say.bot() }];
  return panel(say.table(),
    stepper({ label: say.seats(), name: "seats", min: preset().min_seats, max: preset().max_seats }, seats, (seats) => change({ seats })),
    faultList("seats", faultsOf(refusal(), "seats")),
    stepper({ label: say.bots(), name: "bots", min: 0, max: seats - 1 }, bots, (bots) => change({ bots })),
    game.bot_levels.length > 1 && select({ label: say.botLevel(), name: "bot_level" }, game.bot_levels, bot_level, (bot_level) => change({ bot_level })),
    select({ label: say.pace(), name: "turn_seconds" }, paces, String(turn_seconds), (seconds) => change({ turn_seconds: Number(seconds) })),
    select({ label: say.absent(), name: "when_absent" }, absences, when_absent, (when_absent) => change({ when_absent })));
}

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
function showFault() {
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
