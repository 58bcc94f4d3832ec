// The player's leagues, as a list that leads to them.

import { titleOf } from "../api/games.js";
import { lists } from "../api/lists.js";
import { h } from "../lib/dom.js";
import { phrases, sayIfKnown } from "../lib/language.js";
import { icon, panel, row, rows } from "../ui/controls.js";

/** @import {LeagueSummary} from "carteado/api" */

const say = phrases({
  title: "Leagues",
  about: "From 3 to 32 friends, and everyone plays everyone. The matches come by themselves, and a table keeps the score.",
  create: "Start a league",
  nameless: "League",
  season: "Season {n}",
  invited: "You are invited to season {n} of this {game} league",
});

const sayStage = phrases({
  open: "Gathering players",
  running: "Being played",
  finished: "Season over",
});

/** @param {LeagueSummary} league */
export const leagueName = ({ name }) => name || say.nameless();

/** @param {LeagueSummary} league */
export const leagueLine = (league) =>
  [titleOf(league), say.season({ n: league.season }), sayIfKnown(sayStage, league.status)].filter(Boolean).join(" · ");

/** @param {LeagueSummary} league */
const leagueRow = (league) => row(league.id,
  h("a.person", { href: `/league/${league.id}` },
    h("span.avatar", { style: { "--hue": 42 } }, icon("trophy")),
    h("span.caption", {},
      h("bdi.name", {}, leagueName(league)),
      h("small", {}, league.you === "invited" ? say.invited({ n: league.season, game: titleOf(league) }) : leagueLine(league)))));

/** The leagues that ask the player in, as rows among their other invitations. */
export const leagueInvitations = () => lists().leagues.filter(({ you }) => you === "invited").map(leagueRow);

export function leagues() {
  const mine = lists().leagues.filter(({ you }) => you !== "invited");
  return panel(say.title(),
    mine.length > 0 ? rows("leagues", mine.map(leagueRow)) : h("p.faint", {}, say.about()),
    h("a.button", { href: "/new-league", "data-do": "new-league" }, say.create()));
}
