// The console's screens. Each names the operation that it cannot do without, and only a role that may call it sees it.

import { h } from "../public/js/lib/dom.js";
import { holder, may } from "./api.js";
import { audit } from "./screens/audit.js";
import { decks } from "./screens/decks.js";
import { keys } from "./screens/keys.js";
import { match } from "./screens/match.js";
import { notice } from "./screens/notice.js";
import { overview } from "./screens/overview.js";
import { player } from "./screens/player.js";
import { replay } from "./screens/replay.js";
import { report } from "./screens/report.js";
import { reports } from "./screens/reports.js";
import { search, stuck } from "./screens/search.js";
import { door } from "./screens/sign-in.js";
import { deliveries, webhooks } from "./screens/webhooks.js";

/** @import {operations} from "carteado/admin" */
/** @import {Route, Screen} from "../public/js/router.js" */
/** @typedef {Route["open"]} Open */
/** @typedef {{path: string, open: Open, needs: keyof operations, menu?: {icon: string, label: string}}} Place */

/** @type {Place[]} */
const places = [
  { path: "/admin", open: overview, needs: "adminGetOverview", menu: { icon: "chart", label: "Overview" } },
  { path: "/admin/search", open: search, needs: "adminFindPlayers", menu: { icon: "search", label: "Players" } },
  { path: "/admin/players/:id", open: player, needs: "adminGetPlayer" },
  { path: "/admin/stuck", open: stuck, needs: "adminListStuckMatches" },
  { path: "/admin/matches/:id", open: match, needs: "adminGetMatch" },
  { path: "/admin/matches/:id/replay", open: replay, needs: "adminGetMatch" },
  { path: "/admin/reports", open: reports, needs: "adminListReports", menu: { icon: "flag", label: "Reports" } },
  { path: "/admin/reports/:id", open: report, needs: "adminGetReport" },
  { path: "/admin/decks", open: decks, needs: "adminListQueueDecks", menu: { icon: "cards", label: "Decks" } },
  { path: "/admin/notice", open: notice, needs: "adminSetNotice", menu: { icon: "notice", label: "Notice" } },
  { path: "/admin/keys", open: keys, needs: "adminListKeys", menu: { icon: "key", label: "Keys" } },
  { path: "/admin/webhooks", open: webhooks, needs: "adminListWebhooks", menu: { icon: "share", label: "Webhooks" } },
  { path: "/admin/webhooks/:id", open: deliveries, needs: "adminListWebhooks" },
  { path: "/admin/audit", open: audit, needs: "adminListAudit", menu: { icon: "list", label: "Audit log" } },
];

export const menu = () => places.flatMap(({ path, needs, menu }) => (menu && may(needs) ? [{ path, ...menu }] : []));

/** @type {Route[]} */
export const routes = [
  { path: "/admin/nowhere", open: () => (holder() ? deadEnd("Not found", "The console has no such screen.") : door()) },
  ...places.map((place) => ({ path: place.path, open: guarded(place) })),
];

/**
 * @param {Place} place
 * @returns {Open}
 */
function guarded(place) {
  return (params, signal) => {
    const role = holder()?.role;
    if (!role) return door();
    if (may(place.needs)) return place.open(params, signal);
    const first = places.find(({ needs, menu }) => menu && may(needs));
    if (!first) return deadEnd("Nothing to do here", `A key with the role ${role} is for a server's calls to the API. Sign out, and use another key.`);
    if (place !== places[0]) return deadEnd("Not for your role", `A key with the role ${role} cannot open this screen.`);
    history.replaceState(history.state, "", first.path);
    return first.open(params, signal);
  };
}

/**
 * @param {string} title
 * @param {string} why
 * @returns {Screen}
 */
function deadEnd(title, why) {
  return { title: () => title, view: () => h("section.panel", {}, h("p.empty", {}, why)) };
}
