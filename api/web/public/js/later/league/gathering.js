// A season that gathers its players: joining it, asking others in, and starting it.

import { signInHere } from "../../account/doorway.js";
import { api } from "../../api/client.js";
import { changeLists } from "../../api/lists.js";
import { changeProfile, profile } from "../../api/profile.js";
import { playerId } from "../../api/session.js";
import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { navigate } from "../../router.js";
import { friendsWith } from "../../social/friendship.js";
import { button, iconButton, panel, row, rows, textForm } from "../../ui/controls.js";
import { linkToShare } from "../../ui/link.js";
import { avatar, nameForm, nameOf, playerLink } from "../../ui/people.js";
import { confirmFirst } from "../../ui/sheet.js";

/** @import {League, LeagueEntrant} from "carteado/api" */
/** @import {After} from "./screen.js" */

const say = phrases({
  name: "Your name",
  join: "Join the league",
  decline: "Decline",
  invite: "Invite your friends",
  inviteOne: "Invite",
  invited: "invited",
  players: "Players",
  host: "host",
  remove: "Remove {name}",
  removeWarning: "They cannot come back by the link.",
  needs: ["One more player is needed.", "{n} more players are needed."],
  start: "Start the season",
  startWarning: "Nobody can join this season afterwards, and the first matches begin at once.",
});

/** @param {After} after */
export function openJoining(after) {
  /** @type {string | undefined} A visitor whose name is refused has become a guest, whose name must not replace it. */
  let typed;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (typed = target.value);

  return (/** @type {League} */ { id, invite_code, you }) => {
    /** @param {string} display_name */
    async function join(display_name) {
      if (display_name && display_name !== profile()?.display_name) await changeProfile({ display_name });
      await after(api.post(`/v1/league-invites/${invite_code}/accept`));
    }
    const name = { label: say.name(), name: "display_name", action: say.join(), does: "join", required: false, autocomplete: "nickname" };
    return [
      textForm({ ...name, value: typed ?? profile()?.display_name, oninput }, join),
      you && button("decline", say.decline(), () => leave(id), ".quiet"),
      signInHere(),
    ];
  };
}

/** @param {string} id */
export async function leave(id) {
  await changeLists(api.delete(`/v1/leagues/${id}/players/${playerId()}`));
  navigate("/", { replace: true });
}

/** @param {League} league */
export const isHost = ({ host, you }) => Boolean(you) && host?.player_id === playerId();

/**
 * @param {League} league
 * @param {After} after
 */
export function invite({ id, invite_url, table, invited }, after) {
  const absent = friendsWith("friend").filter((friend) => ![...table, ...invited].some(({ player_id }) => player_id === friend.id));
  return panel(say.invite(),
    linkToShare(invite_url),
    rows("friends", absent.map((friend) => row(friend.id,
      playerLink(friend),
      button("invite-friend", say.inviteOne(), () => after(api.post(`/v1/leagues/${id}/invitations`, { player_id: friend.id })))))));
}

/**
 * @param {League} league
 * @param {After} after
 */
export function entrants(league, after) {
  const { id, table, invited, you, min_players } = league;
  const missing = min_players - table.length;

  /** @param {LeagueEntrant} entrant */
  function removal({ player_id, display_name: name }) {
    const remove = () => after(api.delete(`/v1/leagues/${id}/players/${player_id}`));
    return isHost(league) && player_id !== playerId() &&
      iconButton("close", say.remove({ name }), () => confirmFirst(say.remove({ name }), say.removeWarning(), remove));
  }

  /**
   * @param {LeagueEntrant} entrant
   * @param {number} place
   */
  function line(entrant, place) {
    const { player_id, display_name } = entrant;
    const hosts = player_id && player_id === league.host?.player_id;
    return row(player_id ?? place,
      player_id ? playerLink({ id: player_id, display_name }) : h("span.person", {}, avatar({ seat: place, display_name, bot: false }), nameOf(entrant)),
      hosts && h("span.tag", {}, say.host()),
      invited.includes(entrant) && h("span.tag", {}, say.invited()),
      removal(entrant));
  }

  const start = () => confirmFirst(say.start(), say.startWarning(), () => after(api.post(`/v1/leagues/${id}/start`)), ".primary");
  return panel(say.players(),
    rows("entrants", [...table, ...invited].map(line)),
    you === "playing" && nameForm(() => after(Promise.resolve())),
    missing > 0 && h("p.faint.centred", {}, say.needs({ n: missing })),
    isHost(league) && h("button.button.primary", { "data-do": "start", disabled: missing > 0, onclick: start }, say.start()));
}
