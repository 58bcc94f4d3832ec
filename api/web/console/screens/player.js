// A player: how they sign in, what they play, what is said of them, and what can be done for or against them.

import { gameById } from "../../public/js/api/games.js";
import { h } from "../../public/js/lib/dom.js";
import { panel } from "../../public/js/ui/controls.js";
import { admin, may, withQuery } from "../api.js";
import { MATCH_COLUMNS, REPORT_COLUMNS } from "../parts/lists.js";
import { metadataPanel } from "../parts/metadata.js";
import { Pages, Reading } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { at, badge, code, facts, inWords, number, when, written } from "../parts/text.js";
import { measuresOn } from "./measures.js";

/** @import {Case, MatchOutline, PlayerAccount} from "carteado/admin" */

/** @type {import("../routes.js").Open} */
export function player({ id }) {
  /** @type {Reading<PlayerAccount>} */
  const account = new Reading(() => admin.get(`/players/${id}`));
  /** @type {Pages<MatchOutline>} */
  const matches = new Pages(`/players/${id}/matches`, { limit: "10" });
  /** @type {Pages<Case>} */
  const reports = new Pages("/reports", { accused: id, closed: "true", limit: "10" });
  const reload = () => Promise.all([account.reload(), matches.reload(), reports.reload()]);

  /** @param {PlayerAccount} player */
  const view = (player) => [
    h("section.panel.standing", {},
      h("header", {},
        h("h2.badges", {}, written(player.display_name), player.banned && badge("Banned", "bad")),
        h("div.buttons", {}, measuresOn(player, reload))),
      player.ban && h("p.alarm", {},
        player.ban.until ? ["Banned until ", at(player.ban.until), ". "] : "Banned for good. ",
        player.ban.reason && written(player.ban.reason)),
      facts({
        Id: code(player.id),
        Since: at(player.created_at),
        Language: player.locale && code(player.locale),
        "Friend code": player.friend_code && code(player.friend_code),
        "Signs in with": player.identities.length > 0 ? player.identities.map(identity) : "Nothing: a guest",
        "Audit log": may("adminListAudit") && h("a", { href: withQuery("/admin/audit", { target: player.id }) }, "What was done to this player"),
      })),
    h("div.split", {},
      h("div.column", {},
        panel("Matches", matches.table(MATCH_COLUMNS, "They have played no match.")),
        panel("Reports about them", reports.table(REPORT_COLUMNS, "Nobody has reported them."))),
      h("div.column", {}, standings(player), sessions(player), devices(player), metadataPanel(player.metadata))),
  ];

  return { title: () => "Player", view: () => account.show(view) };
}

/** @param {PlayerAccount["identities"][number]} identity */
const identity = ({ provider, email, subject }) => h("div", {}, inWords(provider), " ", written(email ?? subject ?? ""));

/** @param {PlayerAccount} player */
const standings = ({ stats }) => stats.length > 0 && panel("Results", table(stats, {
  Game: ({ game }) => gameById(game)?.name ?? game,
  Played: ({ played }) => number(played),
  Won: ({ won }) => number(won),
  Rating: ({ rated_played, rating }) => (rated_played > 0 ? rating : "–"),
}, ""));

/** @param {PlayerAccount} player */
const sessions = ({ sessions }) => panel("Sign-ins", table(sessions, {
  App: ({ client }) => written(client || "Unknown"),
  "Last renewed": ({ refreshed_at }) => when(refreshed_at),
}, "They are signed in nowhere."));

/** @param {PlayerAccount} player */
const devices = ({ devices }) => panel("Devices", table(devices, {
  Service: ({ provider, app_id }) => [provider.toUpperCase(), h("small", {}, written(app_id))],
  Status: ({ status }) => badge(inWords(status), status === "active" ? "good" : "warn"),
  Registered: ({ registered_at }) => when(registered_at),
}, "No device gets their notifications."));
