// One match, from its lobby to its result.

import { titleOf } from "../api/games.js";
import { isRefusal } from "../api/http.js";
import { synced } from "../api/live.js";
import { fetchMatch, knownMatch, lastSeen, matchChanged } from "../api/matches.js";
import { answered } from "../api/outbox.js";
import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { openChat } from "../match/chat.js";
import { openLobby } from "../match/lobby.js";
import { openPlayroom } from "../match/playroom.js";
import { matchTools } from "../match/tools.js";
import { recordingFailed } from "../recordings/player.js";
import { navigate } from "../router.js";
import { blocked } from "../safety/blocks.js";
import { fetchInvitations } from "../social/invitations.js";
import { Loading, spinner } from "../ui/loading.js";

/** @import {Known} from "../api/matches.js" */

const say = phrases({
  match: "Match",
  cancelled: "This match was cancelled.",
});

/** @type {import("../router.js").Route["open"]} */
export function match({ id }, signal) {
  /** @type {ReturnType<typeof openLobby> | undefined} */
  let lobby;
  /** @type {ReturnType<typeof openPlayroom> | undefined} */
  let playroom;
  let playing = new AbortController();
  const reading = new Loading(() => fetchMatch(id).catch(lookForInvitation));
  const refresh = () => reading.reload();
  const current = () => knownMatch(id)?.match;
  const chat = openChat(id, current, signal);

  synced.listen(refresh, signal);
  recordingFailed.listen((retry) => refresh().then(retry), signal);
  blocked.listen(() => refresh().then(leavePlayroom), signal); // What it has yet to tell holds their words too.
  answered.listen(({ matchId, command, error }) => {
    if (matchId !== id) return;
    if (error) void refresh();
    else if (command.type === "leave" || command.type === "cancel") navigate("/", { replace: true });
  }, signal);
  matchChanged.listen(({ id: changed }) => {
    if (changed !== id) return;
    lastSeen.set(knownMatch(id));
    redraw();
    if (current()) return;
    leavePlayroom(); // The player has left on another device, or the database went back in time.
    void refresh();
  }, signal);
  signal.addEventListener("abort", leavePlayroom);

  function leavePlayroom() {
    playing.abort();
    [playroom, playing] = [undefined, new AbortController()];
    redraw();
  }

  /**
   * An invitation's push leads here, before its reader has a seat to see the match from.
   * @param {unknown} error
   */
  async function lookForInvitation(error) {
    const invitation = isRefusal(error, "not_found") && (await fetchInvitations()).find(({ match_id }) => match_id === id);
    if (!invitation || signal.aborted) throw error;
    navigate(`/join/${invitation.invite_code}`, { replace: true });
  }

  /** @param {Known} known */
  function view(known) {
    const { match, events } = known;
    const { status, state } = match;
    if (status === "lobby") return (lobby ??= openLobby(match.invite_code ?? "", refresh))(match);
    if (!state || status === "cancelled") {
      const ruling = events.find(({ type, data }) => type === "cancelled" && data.reason === "referee");
      return h("p.problem", {}, ruling?.text ?? say.cancelled());
    }
    // The events say where the player left off, and the socket brings a match without them.
    if (!playroom && events.length === 0 && !reading.error) return spinner();
    return (playroom ??= openPlayroom(known, playing.signal))();
  }

  return {
    title() {
      const match = current();
      return match ? titleOf(match) : say.match();
    },
    felt: () => current()?.state && current()?.game,
    tools() {
      const match = current();
      return match?.state ? matchTools(match, chat()) : chat();
    },
    view() {
      const known = knownMatch(id);
      return known ? view(known) : reading.show(() => undefined);
    },
  };
}
