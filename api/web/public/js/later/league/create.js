// Setting a league up. Its rules are picked as a match's are.

import { api } from "../../api/client.js";
import { changeLists } from "../../api/lists.js";
import { openByGame } from "../../games/tabs.js";
import { h } from "../../lib/dom.js";
import { duration, phrases } from "../../lib/language.js";
import { stored } from "../../lib/storage.js";
import { navigate } from "../../router.js";
import { DAY, openDraft } from "../../setup/draft.js";
import { openRules, showFault, variants } from "../../setup/rules-form.js";
import { timeOffSwitches } from "../../setup/time-off.js";
import { button, faultList, panel, select, stepper } from "../../ui/controls.js";
import { faultsOf } from "../../ui/refusals.js";

/** @import {Game, League} from "carteado/api" */
/** @import {Draft} from "../../setup/draft.js" */

const say = phrases({
  title: "New league",
  name: "The league's name",
  example: "Sunday club",
  about: "Next you get a link for your friends. You start the season when they are in.",
  matches: "The matches",
  seats: "Players in a match",
  pace: "Time per turn",
  paceHelp: "Matches start by themselves, so pick a short time only if you all play at the same moment.",
  atOnce: "Matches at a time",
  atOnceHelp: "For each player. The next one starts when one ends.",
  create: "Create the league",
});

const PACES = [60, 300, 3600, DAY / 2, DAY, 3 * DAY, 7 * DAY];
const MOST_AT_ONCE = 5;

const wishes = stored("new-league", { name: "", matches_at_once: 3 });

/** @type {import("../../router.js").Route["open"]} */
export const newLeague = () => ({ title: say.title, view: openByGame(openForm) });

/** @param {Game} game */
function openForm(game) {
  const draft = openDraft(game, "new-league");
  const rules = openRules(game, draft);
  /** @type {unknown} */
  let refusal;

  async function create() {
    const { preset, rules, decks, seats, turn_seconds, vacations, quiet_hours } = draft.request();
    const request = { ...wishes.get(), game: game.id, preset, rules, decks, seats, turn_seconds, vacations, quiet_hours };
    try {
      /** @type {League} */
      const league = await changeLists(api.create("/v1/leagues", request));
      wishes.set({ ...wishes.get(), name: "" });
      navigate(`/league/${league.id}`, { replace: true });
    } catch (error) {
      refusal = error;
      if (faultsOf(error, "name").length === 0) {
        showFault();
        throw error;
      }
      /** @type {HTMLElement | null} */ (document.querySelector("input[name=name]"))?.focus();
    }
  }

  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    refusal = undefined;
    wishes.set({ ...wishes.get(), name: target.value });
  }

  return () => [
    h("div.columns", {},
      h("div.column", {},
        panel(say.name(),
          h("input", { name: "name", "aria-label": say.name(), placeholder: say.example(), autocomplete: "off", value: wishes.get().name, oninput }),
          faultList("name", faultsOf(refusal, "name")),
          h("p.faint", {}, say.about())),
        variants(game, draft),
        matches(draft)),
      h("div.column", {}, rules())),
    button("create", say.create(), create, ".primary.sticky"),
  ];
}

/** @param {Draft} draft */
function matches(draft) {
  const { seats, turn_seconds } = draft.wishes();
  const { min_seats, max_seats } = draft.preset();
  const paces = PACES.map((seconds) => ({ value: String(seconds), label: duration(seconds), help: seconds < DAY / 2 ? say.paceHelp() : undefined }));
  const atOnce = { label: say.atOnce(), help: say.atOnceHelp(), name: "matches_at_once", min: 1, max: MOST_AT_ONCE };
  return panel(say.matches(),
    stepper({ label: say.seats(), name: "seats", min: min_seats, max: max_seats }, seats, (seats) => draft.change({ seats })),
    faultList("seats", faultsOf(draft.refusal(), "seats")),
    select({ label: say.pace(), name: "turn_seconds" }, paces, String(turn_seconds), (seconds) => draft.change({ turn_seconds: Number(seconds) })),
    timeOffSwitches(draft),
    stepper(atOnce, wishes.get().matches_at_once, (matches_at_once) => wishes.set({ ...wishes.get(), matches_at_once })));
}
