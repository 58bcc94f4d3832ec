// One match, from its lobby to its result.

import { titleOf } from "../api/games.js";
import { isRefusal } from "../api/http.js";
import { synced } from "../api/live.js";
import { fetchMatch, knownMatch, lastSeen, matchChanged } from "../api/matches.js";
import { answered, pendingMove, send } from "../api/outbox.js";
import { tableOf } from "../games/index.js";
import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { openLobby } from "../match/lobby.js";
import { result } from "../match/result.js";
import { isPlaying, log, matchTools, secondsLeft } from "../match/tools.js";
import { navigate } from "../router.js";
import { blocked } from "../safety/blocks.js";
import { fetchInvitations } from "../social/invitations.js";
import { Loading } from "../ui/loading.js";
import { announce } from "../ui/notices.js";

/** @import {Command, Event} from "carteado/api" */
/** @import {Known} from "../api/matches.js" */

const say = phrases({
  match: "Match",
  cancelled: "This match was cancelled.",
  away: "A bot is playing for you. Take your seat back",
});

const REACTION_MS = 4000;

/**
 * Whether two commands are one choice in one turn, whatever their words.
 * @param {Command} one
 * @param {Command} other
 */
const isSameMove = (one, other) => JSON.stringify({ ...one, text: "" }) === JSON.stringify({ ...other, text: "" });

/** @type {import("../router.js").Route["open"]} */
export function match({ id }, signal) {
  /** @type {Map<number, Event>} */
  const reactions = new Map();
  /** @type {ReturnType<typeof openLobby> | undefined} */
  let lobby;
  /** @type {Command | undefined} A tap that came while a move was on its way. */
  let nextMove;
  const reading = new Loading(() => fetchMatch(id).catch(lookForInvitation));
  const refresh = () => reading.reload();
  const current = () => knownMatch(id)?.match;

  synced.listen(refresh, signal);
  blocked.listen(refresh, signal);
  answered.listen(({ matchId, command, error }) => {
    if (matchId !== id) return;
    const tapped = nextMove;
    nextMove = undefined;
    if (tapped && !error && current()?.legal.some((legal) => isSameMove(legal, tapped))) act(tapped);
    if (error) void refresh();
    else if (command.type === "leave" || command.type === "cancel") navigate("/", { replace: true });
  }, signal);
  matchChanged.listen(({ id: changed, news }) => {
    if (changed !== id) return;
    lastSeen.set(knownMatch(id));
    news.forEach(tell);
    redraw();
  }, signal);

  const ticker = setInterval(() => {
    const match = current();
    if (match && secondsLeft(match) !== undefined) redraw();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticker));

  /**
   * An invitation's push leads here, before its reader has a seat to see the match from.
   * @param {unknown} error
   */
  async function lookForInvitation(error) {
    const invitation = isRefusal(error, "not_found") && (await fetchInvitations()).find(({ match_id }) => match_id === id);
    if (!invitation || signal.aborted) throw error;
    navigate(`/join/${invitation.invite_code}`, { replace: true });
  }

  /** @param {Event} event */
  function tell(event) {
    const { type, seat, text } = event;
    if (text) announce(text);
    if (type !== "reacted" || seat === undefined) return;
    reactions.set(seat, event);
    setTimeout(() => {
      if (reactions.get(seat) === event) reactions.delete(seat);
      redraw();
    }, REACTION_MS);
  }

  /** @param {Command} command */
  function act(command) {
    const pending = pendingMove(id);
    if (!pending) send(id, command);
    else if (!isSameMove(pending, command)) nextMove = command;
  }

  /** @param {Known} known */
  function view({ match, events }) {
    const { status, state, you = 0 } = match;
    if (status === "lobby") return (lobby ??= openLobby(match.invite_code ?? "", refresh))(match);
    if (!state) return h("p.problem", {}, say.cancelled());
    return h("div.playroom", { "data-version": match.version },
      h("div.felt", {},
        status === "finished" && result(match),
        isPlaying(match) && match.seats[you].status === "away" &&
          h("button.button.primary", { onclick: () => send(id, { type: "resume" }) }, say.away()),
        tableOf(match.game, { match, state, events, reactions, scene: { match_id: id }, act: isPlaying(match) ? act : undefined, pending: pendingMove(id) })),
      log(events));
  }

  return {
    title() {
      const match = current();
      return match ? titleOf(match) : say.match();
    },
    felt: () => current()?.state && current()?.game,
    tools() {
      const match = current();
      return match?.state && matchTools(match);
    },
    view() {
      const known = knownMatch(id);
      return known ? view(known) : reading.show(() => undefined);
    },
  };
}
