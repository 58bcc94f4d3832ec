// The player's matches, kept up to date.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { lists } from "../api/lists.js";
import { chatChanged, synced } from "../api/live.js";
import { matchChanged } from "../api/matches.js";
import { playerId } from "../api/session.js";
import { coverOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { ago, listOf, phrases } from "../lib/language.js";
import { dayAndTimeOf, dayOf } from "../lib/time.js";
import { icon, panel, spoken } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { outcome } from "./result.js";

/** @import {Summary, SummaryList} from "carteado/api" */

const say = phrases({
  yourTurn: "Your turn",
  due: "Move by {time}",
  matches: "Your matches",
  lobby: "{taken} of {seats} seated",
  waiting: "Waiting for {names}",
  vacation: "{name} is on vacation until {day}",
  cancelled: "Cancelled",
  more: "Show more",
  unread: ["Chat: {n} new message", "Chat: {n} new messages"],
});

const PAGE = 15;
const MOST = 1000;
/** Changes come in bursts, and one reading serves a burst. */
const SETTLE_MS = 300;

/** @param {AbortSignal} signal */
export function openInbox(signal) {
  let limit = PAGE;
  let timer = 0;
  /** @type {Loading<SummaryList>} */
  const list = new Loading(async () => (playerId() ? api.get(`/v1/me/matches?limit=${limit}`) : { items: [] }));

  function reloadSoon() {
    timer ||= setTimeout(() => {
      timer = 0;
      void list.reload();
    }, SETTLE_MS);
  }
  matchChanged.listen(reloadSoon, signal);
  chatChanged.listen(reloadSoon, signal);
  synced.listen(reloadSoon, signal);

  function showMore() {
    limit = Math.min(limit * 2, MOST);
    return list.reload();
  }

  /**
   * @param {string} title
   * @param {boolean} myTurn
   */
  function group(title, myTurn) {
    const matches = list.value?.items.filter(({ your_turn }) => your_turn === myTurn) ?? [];
    const last = matches.at(-1) === list.value?.items.at(-1);
    return matches.length > 0 && panel(title,
      h("ul.inbox", {}, matches.map(row)),
      last && list.value?.next_cursor && limit < MOST && h("button.button.quiet", { onclick: showMore }, say.more()));
  }

  return {
    awaitingMe: () => group(say.yourTurn(), true),
    theRest: () => group(say.matches(), false),
    isEmpty: () => !list.value?.items.length,
    myVacation: () => list.value?.items.map((match) => mySeat(match)?.vacation_until).find(Boolean),
  };
}

/** @param {Summary} match */
function row(match) {
  const others = match.seats.filter(({ seat }) => seat !== match.you).map(({ display_name }) => display_name);
  return h("li", { key: match.id }, h("a", { href: `/match/${match.id}`, class: { yours: match.your_turn } },
    h("span.thumbnail", { "data-felt": match.game }, coverOf(match.game)),
    h("span.about", {}, h("strong", {}, [titleOf(match), leagueOf(match)?.name].filter(Boolean).join(" · ")), h("span", {}, listOf(others)), h("small", {}, standing(match))),
    unread(match),
    h("time", { datetime: match.updated_at }, ago(match.updated_at))));
}

/** @param {Summary} match */
const unread = ({ unread: n = 0 }) =>
  n > 0 && h("span.tag.loud.unread", {}, icon("chat"), h("span", { "aria-hidden": true }, n > 99 ? "99+" : n), spoken(say.unread({ n })));

/** @param {Summary} match */
const mySeat = ({ seats, you }) => seats.find(({ seat }) => seat === you);

/** @param {Summary} match */
const leagueOf = ({ league_id }) => lists().leagues.find(({ id }) => id === league_id);

/** @param {Summary} match */
function standing(match) {
  if (match.status === "lobby") return say.lobby({ taken: match.seats.length, seats: match.seat_count });
  if (match.status === "cancelled") return say.cancelled();
  if (match.status === "finished") return outcome(match);
  const deadline = mySeat(match)?.deadline;
  if (deadline) return say.due({ time: dayAndTimeOf(deadline) });
  const awaited = match.waiting_for.map((seat) => match.seats[seat]);
  const away = awaited.find(({ vacation_until }) => vacation_until);
  if (away?.vacation_until) return say.vacation({ name: away.display_name, day: dayOf(away.vacation_until) });
  return say.waiting({ names: listOf(awaited.map(({ display_name }) => display_name)) });
}
