// What a player agrees to by sitting down: the rules, the pace and the company.

import { gameById, presetOf, titleOf } from "../api/games.js";
import { h } from "../lib/dom.js";
import { duration, phrases } from "../lib/language.js";
import { entryLabel, entrySummary, valueLabel } from "../setup/rule-editor.js";
import { button, panel, toggles } from "../ui/controls.js";
import { seatLink } from "../ui/people.js";

/** @import {Invite, League, Match, Option} from "carteado/api" */

const say = phrases({
  changed: "{name}, with house rules:",
  pace: "Each turn may take {time}.",
  resign: "Whoever misses three turns in a row is out.",
  bot: "A bot stands in for whoever misses three turns in a row.",
  vacations: "A vacation holds a player's clock.",
  quietHours: "No deadline falls in a player's quiet hours.",
  scripted: "The host has arranged the deal.",
  rated: "It counts for the ranking.",
  league: "It counts for your league.",
  free: "Free seat",
  host: "host",
  team: "Team {n}",
  sit: "Sit here",
  takeOut: "Take a card out",
  takeOutHelp: "Switch on what you would rather not do. Nobody learns who took it out.",
});

/** @param {Match | Invite | League} match */
export function terms(match) {
  return [
    h("p", {}, match.rule_changes.length > 0 ? say.changed({ name: titleOf(match) }) : presetOf(match)?.summary),
    specialCards(match),
    variantsRules(match),
    h("ul.terms", {},
      match.rule_changes.map((change) => h("li", {}, change)),
      "scripted" in match && match.scripted && h("li", {}, say.scripted()),
      "rated" in match && match.rated && h("li", {}, say.rated()),
      "league_id" in match && h("li", {}, h("a", { href: `/league/${match.league_id}` }, say.league())),
      h("li", {}, say.pace({ time: duration(match.turn_seconds) }), " ", "when_absent" in match && match.when_absent === "bot" ? say.bot() : say.resign()),
      "vacations" in match && h("li", {}, say.vacations()),
      "quiet_hours" in match && h("li", {}, say.quietHours())),
  ];
}

/**
 * Lists the rules that are set card by card, in the words of the game's schema.
 * @param {Match | Invite | League} match
 */
function specialCards(match) {
  const maps = gameById(match.game)?.rules_schema.filter(({ type }) => type === "map") ?? [];
  return maps.map((rule) => h("dl.specials", { "aria-label": rule.label },
    Object.entries(match.rules[rule.key] ?? {}).map(([key, entry]) => {
      const summary = entrySummary(rule, entry);
      return summary && h("div", {}, h("dt", {}, entryLabel(rule, key)), h("dd", {}, summary));
    })));
}

/**
 * Lists what the variant plays otherwise than the game's first. The host's own changes have their sentences.
 * @param {Match | Invite | League} match
 */
function variantsRules(match) {
  const [game, own] = [gameById(match.game), presetOf(match)?.rules];
  const rules = game?.rules_schema.filter(({ key }) => match.rules[key] === own?.[key] && match.rules[key] !== game.presets[0].rules[key]) ?? [];
  return rules.length > 0 && h("dl.specials", {},
    rules.map((rule) => h("div", {}, h("dt", {}, rule.label), h("dd", {}, valueLabel(rule, match.rules[rule.key])))));
}

/** @param {number} team */
export const teamName = (team) => say.team({ n: team + 1 });

/**
 * @param {Match | Invite} match
 * @param {(seat: number) => unknown} [sit] Moves the player to another seat, which teams allow.
 */
export function seatList({ seats, seat_count, host, rules }, sit) {
  const teams = Number(rules.teams ?? 0);
  return h("ol.seat-list", {}, Array.from({ length: seat_count }, (_, number) => {
    const seat = seats.find(({ seat }) => seat === number);
    const team = teams > 0 && [
      h("span.tag", {}, teamName(number % teams)),
      sit && (!seat || seat.bot) && button(`sit-${number}`, say.sit(), () => sit(number), ".quiet"),
    ];
    if (!seat) return h("li.free", {}, h("span.avatar"), say.free(), team);
    return h("li.taken", {}, seatLink(seat), number === host && h("span.tag", {}, say.host()), team);
  }));
}

/**
 * @param {Option[]} excludable
 * @param {string[]} excluded
 * @param {(excluded: string[]) => unknown} change
 */
export const exclusions = (excludable, excluded, change) =>
  excludable.length > 0 && panel(say.takeOut(), h("p.faint", {}, say.takeOutHelp()), toggles(excludable, excluded, change));
