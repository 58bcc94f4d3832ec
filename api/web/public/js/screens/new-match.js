// Setting a match up. Every choice on this screen comes from GET /v1/games.

import { openByGame } from "../games/tabs.js";
import { h } from "../lib/dom.js";
import { duration, listOf, phrases, textAs } from "../lib/language.js";
import { createMatch } from "../match/start.js";
import { openDecks } from "../setup/decks.js";
import { ruleEditor } from "../setup/rule-editor.js";
import { openRuleSets } from "../setup/rule-sets.js";
import { inviteFriend } from "../social/invitations.js";
import { asOption, chips, panel, select, stepper } from "../ui/controls.js";

/** @import {Game, Rule, Rules} from "carteado/api" */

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
  start: "Start",
  invite: "Create and invite",
});

const DAY = 86400;
const PACES = [30, 60, 300, 3600, DAY, 3 * DAY, 7 * DAY];

/** @type {import("../router.js").Route["open"]} */
export function newMatch() {
  return { title: say.title, view: openByGame(openForm) };
}

/** @param {Game} game */
function openForm(game) {
  const friend = new URLSearchParams(location.search).get("friend");
  const ruleSets = openRuleSets();
  const decks = game.decks ? openDecks(game.id) : undefined;
  const table = { seats: game.presets[0].min_seats, bots: 0, bot_level: game.bot_levels[0].value, turn_seconds: DAY, when_absent: "resign" };
  let preset = game.presets[0];
  /** @type {Rules} */
  let rules = {};

  /**
   * @param {string} id
   * @param {Rules} [changes]
   */
  function usePreset(id, changes = {}) {
    preset = game.presets.find((other) => other.id === id) ?? preset;
    rules = changes;
    setSeats(Math.min(Math.max(table.seats, preset.min_seats), preset.max_seats));
  }

  /** @param {number} seats */
  function setSeats(seats) {
    Object.assign(table, { seats, bots: Math.min(table.bots, seats - 1) });
  }

  /** @param {Rule[]} schema */
  const editor = (schema) => ruleEditor(schema, preset.rules, rules, (changes) => (rules = changes));

  const variants = () => game.presets.length > 1 && panel(say.variant(),
    chips({ label: say.variant(), name: "preset" }, game.presets.map(asOption), preset.id, usePreset),
    h("p.faint", {}, preset.summary, preset.other_names.length > 0 && ` ${say.alsoCalled({ names: listOf(preset.other_names) })}`));

  const seating = () => panel(say.table(),
    stepper({ label: say.seats(), name: "seats", min: preset.min_seats, max: preset.max_seats }, table.seats, setSeats),
    stepper({ label: say.bots(), name: "bots", min: 0, max: table.seats - 1 }, table.bots, (bots) => (table.bots = bots)),
    table.bots > 0 && game.bot_levels.length > 1 &&
      select({ label: say.botLevel(), name: "bot_level" }, game.bot_levels, table.bot_level, (level) => (table.bot_level = level)),
    select({ label: say.pace(), name: "turn_seconds" }, PACES.map((seconds) => ({ value: String(seconds), label: duration(seconds) })),
      String(table.turn_seconds), (seconds) => (table.turn_seconds = Number(seconds))),
    select({ label: say.absent(), name: "when_absent" }, [{ value: "resign", label: say.resign() }, { value: "bot", label: say.bot() }],
      table.when_absent, (action) => (table.when_absent = action)));

  function houseRules() {
    const n = Object.keys(rules).length;
    return game.rules_schema.length > 0 && panel(say.houseRules(),
      ruleSets.list(game.id, (set) => usePreset(set.preset, set.rules)),
      h("details.folded", { "data-name": "rules" },
        h("summary", {}, say.change(), n > 0 && h("small", {}, say.changed({ n }))),
        editor(game.rules_schema.filter((rule) => !isModes(rule)))),
      n > 0 && [
        ruleSets.saveForm({ game: game.id, preset: preset.id, rules }),
        h("button.button.quiet", { onclick: () => (rules = {}) }, say.reset()),
      ]);
  }

  const onlyBots = () => table.bots === table.seats - 1;

  async function create() {
    const match = await createMatch({ game: game.id, preset: preset.id, rules, decks: decks?.picked(), ...table });
    if (friend && !onlyBots()) await inviteFriend(match.id, friend);
  }

  return () => [
    h("div.columns", {},
      h("div.column", {}, variants(), seating()),
      h("div.column", {}, game.rules_schema.filter(isModes).map((rule) => panel(rule.label, editor([rule]))), decks?.view(), houseRules())),
    h("button.button.primary.sticky", { "data-do": "create", onclick: create }, onlyBots() ? say.start() : say.invite()),
  ];
}

/**
 * A rule of several choices changes a game too much to be folded away.
 * @param {Rule} rule
 */
const isModes = (rule) => rule.type === "choices";
