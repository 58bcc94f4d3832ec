// A match: who plays it, whom it waits for, what has happened, and what a referee can do about it.

import { allPages } from "../../public/js/api/client.js";
import { titleOf } from "../../public/js/api/games.js";
import { h } from "../../public/js/lib/dom.js";
import { duration, listOf } from "../../public/js/lib/language.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { admin } from "../api.js";
import { linkTo, playerLink } from "../parts/links.js";
import { metadataPanel } from "../parts/metadata.js";
import { Reading } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { at, badge, code, counted, facts, hint, inWords, statusOf, when, written } from "../parts/text.js";
import { rulingsOn } from "./rulings.js";
import { openSaid } from "./said.js";

/** @import {AdminMatch} from "../api.js" */
/** @import {Event, Seat} from "carteado/api" */

const EVENTS_AT_FIRST = 15;

/** @type {import("../routes.js").Open} */
export function match({ id }) {
  const path = `/matches/${id}`;
  /** @type {Reading<AdminMatch>} */
  const record = new Reading(() => admin.get(path));
  /** @type {Reading<Event[]>} */
  const events = new Reading(() => allPages(admin.get, `${path}/events`, { limit: "1000" }));
  const reload = () => Promise.all([record.reload(), events.reload()]);
  const said = openSaid(path);
  let eventsShown = EVENTS_AT_FIRST;

  /** @param {Event[]} all */
  function timeline(all) {
    const told = all.filter(({ text }) => text).reverse();
    return [
      table(told.slice(0, eventsShown), { When: (event) => at(event.at), "What happened": ({ text = "" }) => written(text) }, "Nothing has happened yet."),
      told.length > eventsShown && button("more", `Show all ${told.length}`, () => (eventsShown = Infinity), ".more"),
    ];
  }

  /** @param {AdminMatch} match */
  function view(match) {
    const rulings = rulingsOn(match, reload);
    return [
      h("section.panel.standing", {},
        h("header", {},
          h("h2.badges", {}, titleOf(match), statusOf(match), match.rated && badge("Rated")),
          h("div.buttons", {},
            match.status === "finished" && !match.damaged && h("a.button.primary", { href: `/admin${path}/replay`, "data-do": "replay" }, "Watch the replay"),
            rulings.onMatch(),
            button("refresh", "Refresh", reload))),
        match.damaged ? h("p.alarm", {}, "This match cannot be replayed, so nobody can move in it: ", written(match.damaged)) : h("p", {}, standing(match)),
        table(match.seats, {
          Seat: ({ seat }) => seat + 1,
          Player: (seat) => h("span.badges", {}, playerLink({ ...seat, id: seat.player_id }), seat.bot && badge("Bot")),
          State: (seat) => stateOf(match, seat),
          Deadline: ({ deadline }) => (deadline ? [when(deadline), h("small", {}, at(deadline))] : "–"),
          Actions: rulings.onSeat,
        }, "Nobody has a seat.")),
      h("div.split", {},
        !match.damaged && panel("Timeline", match.status === "active" && hint("Hidden cards stay hidden until the match is over."), events.show(timeline)),
        h("div.column", {}, about(match), metadataPanel(match.metadata), said(match))),
    ];
  }

  return { title: () => "Match", view: () => record.show(view) };
}

/**
 * Says in a sentence where the match stands.
 * @param {AdminMatch} match
 */
function standing({ status, seats, seat_count, waiting_for, deadline, updated_at, result, result_text }) {
  const names = (/** @type {number[]} */ numbers) => written(listOf(numbers.map((seat) => seats[seat].display_name)));
  if (status === "lobby") return [`${seats.length} of ${counted(seat_count, "seat")} taken.`, deadline && [" The lobby closes ", when(deadline), "."]];
  if (status === "active") return ["Waiting for ", names(waiting_for), ". Last change: ", when(updated_at), "."];
  if (!result) return "It was cancelled.";
  return [result.winners.length > 0 ? [names(result.winners), " won. "] : "Nobody won. ", result_text && written(result_text)];
}

/**
 * @param {AdminMatch} match
 * @param {Seat} seat
 */
function stateOf({ status: matchStatus, waiting_for, result }, { seat, status, missed_turns, vacation_until }) {
  return [
    h("span.badges", {},
      result?.winners.includes(seat) && badge("Won", "good"),
      matchStatus === "active" && waiting_for?.includes(seat) && badge("To move", "warn"),
      status !== "playing" && badge(status === "away" ? "Away: a bot stands in" : inWords(status))),
    missed_turns ? h("small", {}, `Missed ${counted(missed_turns, "turn")} in a row`) : undefined,
    vacation_until && h("small", {}, "On vacation until ", at(vacation_until)),
  ];
}

/** @param {AdminMatch} match */
const about = (match) => panel("About", facts({
  Id: code(match.id),
  Created: match.created_at && at(match.created_at),
  "Last change": at(match.updated_at),
  "Invite code": match.invite_code && code(match.invite_code),
  "A turn lasts": match.turn_seconds ? duration(match.turn_seconds) : undefined,
  "House rules": match.rule_changes?.length ? match.rule_changes.map((change) => h("p", {}, written(change))) : undefined,
  Decks: match.decks?.map(({ id }) => h("p", {}, code(id))),
  "Played on from": match.fork_of && linkTo("match", match.fork_of),
  League: match.league_id && code(match.league_id),
}));
