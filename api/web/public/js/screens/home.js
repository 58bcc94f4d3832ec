// The first screen: a match in one tap, and the inbox.

import { signInHere } from "../account/doorway.js";
import { openGuestReminder } from "../account/reminder.js";
import { vacationReminder } from "../account/vacation.js";
import { fetchGames, games } from "../api/games.js";
import { fetchLists } from "../api/lists.js";
import { playerId } from "../api/session.js";
import { coverOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { openInbox } from "../match/inbox.js";
import { createMatch } from "../match/start.js";
import { navigate } from "../router.js";
import { findFriend, FRIEND_CODE_LENGTH } from "../social/friend-code.js";
import { requests } from "../social/invitations.js";
import { leagues } from "../social/leagues.js";
import { icon, panel, textForm } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

/** @import {Game} from "carteado/api" */

const say = phrases({
  playNow: "Play now",
  playBots: "Play now: {game} against bots",
  withFriends: "With friends",
  invited: "Got an invite?",
  code: "Invite code",
  join: "Join",
});

const QUICK_SEATS = 3;

/** @type {import("../router.js").Route["open"]} */
export function home(_, signal) {
  const catalogue = new Loading(fetchGames);
  const inbox = openInbox(signal);
  const reminder = openGuestReminder();
  new Loading(fetchLists);
  const tiles = () => h("div.games", {}, games().map(tile));
  return {
    title: () => PRODUCT,
    view: () => [
      requests(),
      vacationReminder(inbox.myVacation()),
      inbox.awaitingMe(),
      games().length > 0 ? tiles() : catalogue.show(tiles),
      leagues(),
      inbox.theRest(),
      !inbox.isEmpty() && reminder(),
      panel(say.invited(), textForm({ label: say.code(), name: "code", action: say.join(), autocapitalize: "characters" }, openInvite)),
      signInHere(),
    ],
  };
}

/** @param {Game} game */
function tile({ id, name, summary, presets: [preset] }) {
  const seats = Math.min(Math.max(QUICK_SEATS, preset.min_seats), preset.max_seats);
  const onclick = () => createMatch({ game: id, seats, bots: seats - 1 });
  return h("section.game", { key: id, "data-felt": id },
    coverOf(id),
    h("h2", {}, name),
    h("p", {}, summary),
    h("div.buttons", {},
      h("button.button.primary", { "data-do": `play-${id}`, "aria-label": say.playBots({ game: name }), onclick }, icon("play"), say.playNow()),
      h("a.button", { href: `/new?game=${id}`, "data-do": `new-${id}` }, say.withFriends())));
}

/** @param {string} typed A code, or any text with a link in it. */
function openInvite(typed) {
  const [league] = /\/join-league\/\w+/.exec(typed) ?? [];
  if (league) return navigate(league);
  const code = (/\/join\/([\w-]+)/i.exec(typed)?.[1] ?? typed).replace(/[^a-z0-9]/gi, "");
  const isFriendCode = code.length === FRIEND_CODE_LENGTH && playerId(); // in the wrong box
  return isFriendCode ? findFriend(code) : navigate(`/join/${code || "-"}`);
}
