// Invitations between friends: sending them from a lobby, and those that wait for the player.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { playerId } from "../api/session.js";
import { coverOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button, captionOf, iconButton, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { playerLink } from "../ui/people.js";
import { openFriends } from "./friendship.js";

/** @import {Invitation, Match} from "carteado/api" */

const say = phrases({
  friends: "Your friends",
  invite: "Invite",
  invited: "invited",
  waiting: "For you",
  from: "{name} invites you",
  decline: "Decline",
  request: "wants to be your friend",
});

const PATH = "/v1/me/invitations";

/** Who was invited to which lobby during this visit. The server tells only the invited. */
const sent = new Set();

/**
 * @param {string} matchId
 * @param {string} player_id
 */
export async function inviteFriend(matchId, player_id) {
  await api.post(`/v1/matches/${matchId}/invitations`, { player_id });
  sent.add(matchId + player_id);
}

/** @returns {Promise<Invitation[]>} */
export const fetchInvitations = async () => (playerId() ? (await api.get(PATH)).items : []);

/** Returns a lobby's list of the friends who could still join it. */
export function openInviter() {
  const friends = openFriends();
  return (/** @type {Match} */ { id, seats }) => {
    const absent = friends.withStatus("friend").filter((friend) => !seats.some(({ player_id }) => player_id === friend.id));
    return absent.length > 0 && panel(say.friends(), rows("friends", absent.map((friend) => row(friend.id,
      playerLink(friend),
      sent.has(id + friend.id) ? h("span.tag", {}, say.invited()) : button("invite-friend", say.invite(), () => inviteFriend(id, friend.id))))));
  };
}

/** Returns the view of the invitations and friend requests that await an answer. */
export function openRequests() {
  const invitations = new Loading(fetchInvitations).keepFresh();
  const friends = openFriends();

  /** @param {Invitation} invitation */
  const invited = (invitation) => row(invitation.match_id,
    h("a.person", { href: `/join/${invitation.invite_code}` },
      h("span.thumbnail", { "data-felt": invitation.game }, coverOf(invitation.game)),
      captionOf({ label: titleOf(invitation), help: say.from({ name: invitation.from.display_name }) })),
    iconButton("close", say.decline(), () => invitations.after(api.delete(`${PATH}/${invitation.match_id}`))));

  return () => {
    const waiting = [
      ...(invitations.value ?? []).map(invited),
      ...friends.withStatus("incoming").map((player) => row(player.id, playerLink(player, say.request()), friends.buttons(player))),
    ];
    return waiting.length > 0 && panel(say.waiting(), rows("requests", waiting));
  };
}
