// A season's matches: the player's own, and everyone's results.

import { allPages, api } from "../../api/client.js";
import { knownMatch, matchChanged } from "../../api/matches.js";
import { playerId } from "../../api/session.js";
import { h, redraw } from "../../lib/dom.js";
import { ago, listOf, phrases, sayIfKnown, textAs } from "../../lib/language.js";
import { button, captionOf, panel, row, rows } from "../../ui/controls.js";
import { Loading } from "../../ui/loading.js";

/** @import {Fixture, FixturePlayer, League} from "carteado/api" */

const say = phrases({
  mine: "Your matches",
  with: "With {names}",
  play: "Play",
  yourTurn: "Your turn",
  theirTurn: "Not your turn",
  later: ["One more match follows, as soon as its players are free.", "{n} more matches follow, as soon as their players are free."],
  done: "You have played all your matches. The others are still at it.",
  results: "Results",
  beat: ["{winners} beat {losers}", "{winners} beat {losers}"],
  drew: "{names} drew",
  nobody: "{names}: no winner",
  more: "Show more",
  open: textAs("at a match", "Look"),
});

const sayHow = phrases({
  walkover: "Won without playing",
  void: "Not counted",
  timed_out: "The clock ran out",
});

const PAGE = 6;

/** @param {FixturePlayer[]} players */
const namesOf = (players) => listOf(players.map(({ display_name }) => display_name));

/** @param {FixturePlayer} player */
const isMe = ({ player_id }) => player_id === playerId();

/** @param {AbortSignal} signal */
export function openFixtures(signal) {
  /** @type {Loading<Fixture[]> | undefined} */
  let list;
  let revision = -1;
  let shown = PAGE;
  matchChanged.listen(redraw, signal);

  /** @param {League} league */
  function fixturesOf(league) {
    if (league.revision !== revision) void list?.reload();
    revision = league.revision;
    return (list ??= new Loading(() => allPages(api.get, `/v1/leagues/${league.id}/fixtures`)));
  }

  /** @param {League} league */
  function results(league) {
    const ended = fixturesOf(league).value?.filter(({ ended_at }) => ended_at) ?? [];
    ended.sort((a, b) => Date.parse(b.ended_at ?? "") - Date.parse(a.ended_at ?? ""));
    return ended.length > 0 && panel(say.results(),
      rows("results", ended.slice(0, shown).map(result)),
      ended.length > shown && button("more-results", say.more(), () => (shown *= 3), ".quiet"));
  }

  /** @param {League} league */
  const mine = (league) => league.status === "running" && league.you === "playing" && panel(say.mine(), fixturesOf(league).show(toPlay));

  return { mine, results };
}

/** @param {Fixture[]} all */
function toPlay(all) {
  const mine = all.filter(({ players, ended_at }) => !ended_at && players.some(isMe));
  const later = mine.filter(({ status }) => status === "scheduled").length;
  return [
    rows("fixtures", mine.filter(({ match_id }) => match_id).map(inPlay)),
    later > 0 && h("p.faint", {}, say.later({ n: later })),
    mine.length === 0 && h("p.faint", {}, say.done()),
  ];
}

/** @param {Fixture} fixture */
function inPlay({ number, players, match_id = "" }) {
  const match = knownMatch(match_id)?.match;
  const myTurn = match?.waiting_for.some((seat) => seat === match.you);
  return row(number,
    captionOf({ label: say.with({ names: namesOf(players.filter((player) => !isMe(player))) }), help: match && (myTurn ? say.yourTurn() : say.theirTurn()) }),
    h("a.button", { class: { primary: myTurn }, href: `/match/${match_id}`, "data-do": "play-fixture" }, myTurn ? say.play() : say.open()));
}

/** @param {Fixture} fixture */
function result({ number, status, players, match_id, ended_at = "" }) {
  const how = players.some(({ outcome }) => outcome === "timed_out") ? sayHow.timed_out() : sayIfKnown(sayHow, status);
  return row(number,
    captionOf({ label: verdict(players), help: [how, ago(ended_at)].filter(Boolean).join(" · ") }),
    match_id && h("a.button.quiet", { href: `/match/${match_id}` }, say.open()));
}

/** @param {FixturePlayer[]} players */
function verdict(players) {
  const [winners, drawers] = ["won", "drawn"].map((wanted) => players.filter(({ outcome }) => outcome === wanted));
  const losers = players.filter(({ outcome }) => outcome !== "won");
  if (winners.length > 0) return say.beat({ winners: namesOf(winners), losers: namesOf(losers), n: winners.length });
  return drawers.length > 1 ? say.drew({ names: namesOf(drawers) }) : say.nobody({ names: namesOf(players) });
}
