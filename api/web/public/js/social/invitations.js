// Invitations and rematch offers: sending them from a lobby, and those that wait for the player.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { changeLists, fetchLists, lists } from "../api/lists.js";
import { coverOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button, captionOf, iconButton, panel, row, rows } from "../ui/controls.js";
import { playerLink } from "../ui/people.js";
import { friendButtons, friendsWith } from "./friendship.js";
import { leagueInvitations } from "./leagues.js";

/** @import {Invitation, Match} from "carteado/api" */

const say = phrases({
  friends: "Your friends",
  invite: "Invite",
  invited: "invited",
  waiting: "For you",
  from: "{name} invites you",
  rematch: "{name} asks for a rematch",
  decline: "Decline",
  request: "wants to be your friend",
});

/**
 * @param {string} matchId
 * @param {string} player_id
 */
export const inviteFriend = (matchId, player_id) => changeLists(api.post(`/v1/matches/${matchId}/invitations`, { player_id }));

export const fetchInvitations = async () => (await fetchLists()).invitations;

/**
 * Lists who is asked into a lobby and has not answered.
 * @param {Match} match
 */
export const awaitedIn = (match) =>
  lists().invitees.filter(({ match_id }) => match_id === match.id).map(({ player }) => player).filter(({ id }) => !isSeated(match, id));

/**
 * @param {Match} match
 * @param {string} id
 */
const isSeated = ({ seats }, id) => seats.some(({ player_id }) => player_id === id);

/**
 * Lists the friends who could still join a lobby.
 * @param {Match} match
 */
export function inviter(match) {
  const absent = friendsWith("friend").filter(({ id }) => !isSeated(match, id));
  const invited = awaitedIn(match).map(({ id }) => id);
  return absent.length > 0 && panel(say.friends(), rows("friends", absent.map((friend) => row(friend.id,
    playerLink(friend),
    invited.includes(friend.id) ? h("span.tag", {}, say.invited()) : button("invite-friend", say.invite(), () => inviteFriend(match.id, friend.id))))));
}

/** @param {Invitation} invitation */
export const invitationText = ({ rematch_of, from }) => (rematch_of ? say.rematch : say.from)({ name: from.display_name });

/** Lists the invitations and friend requests that await an answer. */
export function requests() {
  const waiting = [
    ...lists().invitations.map(invitationRow),
    ...leagueInvitations(),
    ...friendsWith("incoming").map((player) => row(player.id, playerLink(player, say.request()), friendButtons(player))),
  ];
  return waiting.length > 0 && panel(say.waiting(), rows("requests", waiting));
}

/** @param {Invitation} invitation */
const invitationRow = (invitation) => row(invitation.match_id,
  h("a.person", { href: `/join/${invitation.invite_code}` },
    h("span.thumbnail", { "data-felt": invitation.game }, coverOf(invitation.game)),
    captionOf({ label: titleOf(invitation), help: invitationText(invitation) })),
  iconButton("close", say.decline(), () => changeLists(api.delete(`/v1/me/invitations/${invitation.match_id}`))));
