// Every screen. A new one needs a line here and its address in web.go.

import { forPlayers } from "./account/doorway.js";
import { phrases } from "./lib/language.js";
import { later } from "./lib/later.js";
import { account } from "./screens/account.js";
import { deletion } from "./screens/deletion.js";
import { friends } from "./screens/friends.js";
import { home } from "./screens/home.js";
import { join } from "./screens/join.js";
import { match } from "./screens/match.js";
import { newMatch } from "./screens/new-match.js";
import { player } from "./screens/player.js";
import { ranking } from "./screens/ranking.js";
import { replay } from "./screens/replay.js";
import { settings } from "./screens/settings.js";
import { friendsWith } from "./social/friendship.js";

const say = phrases({
  play: "Play",
  newMatch: "New match",
  friends: "Friends",
  ranking: "Ranking",
  settings: "Settings",
});

const league = later(async () => (await import("./later/league/screen.js")).league);

/** @type {import("./router.js").Route[]} */
export const routes = [
  { path: "/", open: home, menu: { icon: "cards", label: say.play } },
  { path: "/new", open: newMatch, menu: { icon: "plus", label: say.newMatch } },
  { path: "/friends", open: forPlayers(friends), menu: { icon: "people", label: say.friends, count: () => friendsWith("incoming").length } },
  { path: "/ranking", open: forPlayers(ranking), menu: { icon: "trophy", label: say.ranking } },
  { path: "/settings", open: settings, menu: { icon: "sliders", label: say.settings } },
  { path: "/account", open: account },
  { path: "/delete-account", open: deletion },
  { path: "/player/:id", open: forPlayers(player) },
  { path: "/join", open: home },
  { path: "/join/:code", open: join },
  { path: "/new-league", open: later(async () => (await import("./later/league/create.js")).newLeague) },
  { path: "/join-league/:code", open: league },
  { path: "/league/:id", open: forPlayers(league) },
  { path: "/match/:id", open: forPlayers(match) },
  { path: "/match/:id/replay", open: forPlayers(replay) },
  { path: "/replay/:token", open: replay },
  { path: "/watch/:token", open: later(async () => (await import("./later/watch/screen.js")).open()) },
];
