// Getting a seat: by creating a match, by invite, or in a rematch.

import { api } from "../api/client.js";
import { learn } from "../api/matches.js";
import { send } from "../api/outbox.js";
import { randomToken } from "../lib/bytes.js";
import { storedTexts } from "../lib/storage.js";
import { navigate } from "../router.js";

/** @import {Match, MatchRequest} from "carteado/api" */

/** What I took out of my latest lobbies, by their ids. The server tells nobody, not even me. */
const takenOut = storedTexts("exclusions", 20);

/** The level of bots that I chose for my latest lobbies, for those that I add later. */
const botLevels = storedTexts("bot-levels", 20);

/** @param {string} id */
export const takenOutOf = (id) => takenOut.get(id).split(" ").filter(Boolean);

/** @param {Match} match */
export const addBot = ({ id, seats }) =>
  send(id, { type: "add_bot", level: botLevels.get(id) || seats.find(({ bot }) => bot)?.bot_level });

/**
 * Creates a match and goes to it.
 *
 * A full table would start at once, so one bot is kept back. That leaves the host a lobby in which to add entropy,
 * after the server has committed to its seed.
 *
 * @param {MatchRequest} request
 */
export async function createMatch(request) {
  const { seats, bots = 0, bot_level = "", exclude = [] } = request;
  const onlyBots = bots === seats - 1;
  /** @type {Match} */
  const match = await api.create("/v1/matches", { ...request, bots: onlyBots ? bots - 1 : bots });
  botLevels.set(match.id, bot_level);
  takenOut.set(match.id, exclude.join(" "));
  await Promise.allSettled([takeSeat(match.invite_code ?? "")]);
  if (onlyBots) addBot(match);
  goTo(match);
  return match;
}

/**
 * Accepts an invite with entropy of our own, so that the server alone cannot choose the deal.
 * @param {string} code
 * @param {string[]} [exclude]
 */
export async function takeSeat(code, exclude) {
  /** @type {Match} */
  const match = await api.post(`/v1/invites/${code}/accept`, { entropy: randomToken(), exclude });
  if (exclude) takenOut.set(match.id, exclude.join(" "));
  learn(match);
  return match;
}

/**
 * Asks for a rematch, and adds entropy to it unless that was the last seat.
 * @param {string} id The finished match.
 */
export async function rematch(id) {
  /** @type {Match} */
  const match = await api.create(`/v1/matches/${id}/rematch`);
  if (match.status === "lobby") await api.post(`/v1/matches/${id}/rematch`, { entropy: randomToken() });
  goTo(match);
}

/**
 * @param {Match} match
 * @param {{replace?: boolean}} [options]
 */
export function goTo(match, options) {
  learn(match);
  navigate(`/match/${match.id}`, options);
}
