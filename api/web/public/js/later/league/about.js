// What a league is played by, and the things that are seldom done to it.

import { api } from "../../api/client.js";
import { changeLists } from "../../api/lists.js";
import { playerId } from "../../api/session.js";
import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { terms } from "../../match/terms.js";
import { navigate } from "../../router.js";
import { reporting } from "../../safety/reports.js";
import { button, panel, textForm } from "../../ui/controls.js";
import { closeSheet, confirmFirst, openSheet } from "../../ui/sheet.js";
import { isHost, leave } from "./gathering.js";

/** @import {League} from "carteado/api" */
/** @import {After} from "./screen.js" */

const say = phrases({
  how: "How the league works",
  duels: "Everyone plays everyone once.",
  tables: "A match has {seats} players, and everyone meets everyone at least once.",
  length: "With {players} players that is {each} matches each, at most {atOnce} at a time.",
  absent: "Whoever leaves, or lets the clock take two matches in a row, loses the matches that they have not played.",
  blocks: "If you block a player, you give up your match with them.",
  rules: "Rules",
  previous: "The season before",
  rename: "Rename",
  name: "The league's name",
  save: "Save",
  leave: "Leave the league",
  leaveOpen: "You can come back by its link until the season starts.",
  leaveRunning: "You resign its matches, and lose those that are still to come. Your results stay in the table.",
  leaveFinished: "It goes from your list, and you are not invited to the next season.",
  cancel: "Cancel the season",
  cancelWarning: "It is gone for everyone who has joined.",
});

/** @param {League} league */
export function about(league) {
  const { seats, player_count, min_players, matches_each: each, matches_at_once } = league;
  const points = [
    seats === 2 ? say.duels() : say.tables({ seats }),
    say.length({ players: Math.max(player_count, min_players), each, atOnce: Math.min(matches_at_once, each) }),
    say.absent(),
    say.blocks(),
  ];
  return [panel(say.how(), h("ul.terms", {}, points.map((point) => h("li", {}, point)))), panel(say.rules(), terms(league))];
}

/**
 * @param {League} league
 * @param {After} after
 */
export function manage(league, after) {
  const { id, name, status, you, previous_id } = league;
  const path = `/v1/leagues/${id}`;
  const warning = status === "open" ? say.leaveOpen : status === "running" ? say.leaveRunning : say.leaveFinished;
  const rename = () => openSheet(say.rename(), () =>
    textForm({ label: say.name(), name: "name", action: say.save(), value: name }, (name) => after(api.patch(path, { name })).then(closeSheet)));
  const cancel = () => changeLists(api.delete(path)).then(() => navigate("/", { replace: true }));
  return h("div.buttons", {},
    previous_id && h("a.button.quiet", { href: `/league/${previous_id}` }, say.previous()),
    isHost(league) && button("rename", say.rename(), rename, ".quiet"),
    (you === "playing" || you === "dropped") && button("leave", say.leave(), () => confirmFirst(say.leave(), warning(), () => leave(id)), ".quiet"),
    isHost(league) && status === "open" && button("cancel", say.cancel(), () => confirmFirst(say.cancel(), say.cancelWarning(), cancel), ".quiet"),
    name && playerId() && !isHost(league) && button("report-league", ...reporting({ kind: "league", league_id: id }, { display_name: name }), ".quiet"));
}
