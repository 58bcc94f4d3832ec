// One season of a league: for its players by its id, and for anyone by its link.

import { api } from "../../api/client.js";
import { isRefusal } from "../../api/http.js";
import { changeLists, fetchLists, lists, listsChanged } from "../../api/lists.js";
import { synced } from "../../api/live.js";
import { playerId } from "../../api/session.js";
import { coverOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { listOf, phrases } from "../../lib/language.js";
import { loadStyles } from "../../lib/later.js";
import { navigate } from "../../router.js";
import { leagueLine, leagueName } from "../../social/leagues.js";
import { button } from "../../ui/controls.js";
import { Loading } from "../../ui/loading.js";
import { about, manage } from "./about.js";
import { openFixtures } from "./fixtures.js";
import { entrants, invite, openJoining } from "./gathering.js";
import { table } from "./table.js";

/** @import {League} from "carteado/api" */
/** @typedef {(change: Promise<unknown>) => Promise<void>} After Shows the season anew once a change is made. */

const say = phrases({
  title: "League",
  gone: "This league is no longer there, or you are not in it.",
  asks: "{name} is starting a league. Will you play?",
  asksAgain: "A new season is about to begin. Will you play?",
  share: "Share the link, and start when everyone is in.",
  waits: "You are in. {name} starts the season when everyone is there.",
  progress: "{done} of {all} matches are decided.",
  closed: "This season has begun without you. The same link works for the next one.",
  dropped: "The clock took two of your matches in a row, so the season goes on without you.",
  left: "You have left this season.",
  youWon: "You won the league!",
  won: ["{names} won the league.", "{names} share the title."],
  openNext: "Play another season",
  joinNext: "Join the next season",
  toNext: "To the next season",
});

await loadStyles("/css/later/league.css");

/** @type {import("../../router.js").Route["open"]} */
export function league({ id, code }, signal) {
  /** @type {Loading<League>} */
  const season = new Loading(async () => {
    /** @type {League} */
    const read = await (code ? api.peek(`/v1/league-invites/${code}`) : api.get(`/v1/leagues/${id}`));
    if (code && read.you && !signal.aborted) navigate(`/league/${read.id}`, { replace: true });
    return read;
  });
  /** @type {After} */
  const after = (change) => changeLists(change).finally(() => season.reload()).then();
  const joining = openJoining(after);
  const fixtures = openFixtures(signal);
  new Loading(fetchLists);

  const isStale = () => lists().leagues.find((listed) => listed.id === id)?.revision !== season.value?.revision;
  listsChanged.listen(() => isStale() && season.reload(), signal);
  synced.listen(() => season.reload(), signal);

  /** @param {League} league */
  function view(league) {
    const gathers = league.status === "open";
    const isIn = league.you === "playing";
    return h("div.columns.league", {},
      h("div.column", {},
        banner(league),
        gathers ? [isIn ? invite(league, after) : joining(league), entrants(league, after)] : [league.you && fixtures.mine(league), table(league)]),
      h("div.column", {}, !gathers && league.you && fixtures.results(league), about(league), manage(league, after)));
  }

  const isGone = () => !code && isRefusal(season.error, "not_found");
  return { title: say.title, view: () => (isGone() ? h("p.problem", { role: "alert" }, say.gone()) : season.show(view)) };
}

/** @param {League} league */
const banner = (league) => h("section.game", { "data-felt": league.game },
  coverOf(league.game),
  h("h2", {}, h("bdi", {}, leagueName(league))),
  h("p", {}, leagueLine(league)),
  h("div.buttons", {}, h("strong.news", { role: "status" }, news(league)), nextSeason(league)));

/**
 * What has happened, or is to be done.
 * @param {League} league
 */
function news({ status, season, you, host, table, fixtures, fixtures_left }) {
  const name = host?.display_name ?? "";
  if (status === "open" && you !== "playing") return season > 1 ? say.asksAgain() : say.asks({ name });
  if (status === "open") return host?.player_id === playerId() ? say.share() : say.waits({ name });
  if (status === "finished") {
    const winners = table.filter(({ rank }) => rank === 1);
    const isMine = winners.length === 1 && you && winners[0].player_id === playerId();
    return isMine ? say.youWon() : say.won({ names: listOf(winners.map(({ display_name }) => display_name)), n: winners.length });
  }
  if (you === "dropped" || you === "left") return say[you]();
  return you ? say.progress({ done: fixtures - fixtures_left, all: fixtures }) : say.closed();
}

/** @param {League} league */
function nextSeason({ id, status, you, next_id }) {
  if (status !== "finished" || !you) return undefined;
  if (lists().leagues.some((next) => next.id === next_id && next.you !== "invited")) return h("a.button", { href: `/league/${next_id}` }, say.toNext());
  async function join() {
    /** @type {League} */
    const next = await changeLists(api.post(`/v1/leagues/${id}/next-season`));
    navigate(`/league/${next.id}`);
  }
  return button("next-season", next_id ? say.joinNext() : say.openNext(), join, ".primary");
}
