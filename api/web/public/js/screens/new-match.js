// Setting a match up. The choices come from GET /v1/games, and their values from the server's preview.

import { openByGame } from "../games/tabs.js";
import { h } from "../lib/dom.js";
import { duration, phrases, textAs } from "../lib/language.js";
import { createMatch } from "../match/start.js";
import { exclusions } from "../match/terms.js";
import { DAY, openDraft } from "../setup/draft.js";
import { takeSharedRules } from "../setup/rule-sets.js";
import { openRules, showFault, variants } from "../setup/rules-form.js";
import { timeOffSwitches } from "../setup/time-off.js";
import { inviteFriend } from "../social/invitations.js";
import { button, faultList, panel, select, stepper } from "../ui/controls.js";
import { faultsOf } from "../ui/refusals.js";

/** @import {Game} from "carteado/api" */
/** @import {Draft} from "../setup/draft.js" */

const say = phrases({
  title: "New match",
  table: "The table",
  seats: "Players",
  bots: "Of which bots",
  botLevel: "Bots' level",
  pace: "Time per turn",
  absent: "After three missed turns",
  resign: textAs("what happens to an absent player", "Resign"),
  bot: "A bot plays",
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
  const rules = openRules(game, draft);
  const onlyBots = () => draft.wishes().bots === draft.wishes().seats - 1;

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
      h("div.column", {}, rules(exclusions(draft.excludable(), draft.wishes().exclude, (exclude) => draft.change({ exclude }))))),
    button("create", onlyBots() ? say.start() : say.invite(), create, ".primary.sticky"),
  ];
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function seating(game, draft) {
  const { wishes, preset, change, refusal } = draft;
  const { seats, bots, bot_level, turn_seconds, when_absent } = wishes();
  const paces = PACES.map((seconds) => ({ value: String(seconds), label: duration(seconds) }));
  const absences = [{ value: "resign", label: say.resign() }, { value: "bot", label: say.bot() }];
  return panel(say.table(),
    stepper({ label: say.seats(), name: "seats", min: preset().min_seats, max: preset().max_seats }, seats, (seats) => change({ seats })),
    faultList("seats", faultsOf(refusal(), "seats")),
    stepper({ label: say.bots(), name: "bots", min: 0, max: seats - 1 }, bots, (bots) => change({ bots })),
    game.bot_levels.length > 1 && select({ label: say.botLevel(), name: "bot_level" }, game.bot_levels, bot_level, (bot_level) => change({ bot_level })),
    select({ label: say.pace(), name: "turn_seconds" }, paces, String(turn_seconds), (seconds) => change({ turn_seconds: Number(seconds) })),
    select({ label: say.absent(), name: "when_absent" }, absences, when_absent, (when_absent) => change({ when_absent })),
    timeOffSwitches(draft));
}
