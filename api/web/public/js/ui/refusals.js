// The server's refusals, in the player's language.

import { Problem } from "../api/http.js";
import { phrases, sayIfKnown } from "../lib/language.js";

/** By the problem's code. Any other is told by its `detail`, which is English and names the field or limit. */
export const sayRefusal = phrases({
  offline: "The server cannot be reached.",
  unavailable: "The server is away for a moment.",
  rate_limited: "That was too quick. Wait a moment.",
  unauthenticated: "Your sign-in has ended.",
  not_found: "There is nothing here. The link may be wrong, or withdrawn.",
  stale_turn: "The table changed before your move arrived, so it was not played.",
  not_your_turn: "It is not your turn.",
  match_not_active: "This match is not being played.",
  match_not_finished: "This match has not ended yet.",
  match_full: "Every seat is taken.",
  already_nudged: "They have been nudged already.",
  nobody_to_nudge: "The match is waiting for nobody else.",
  match_started: "This match has begun already.",
  too_few_players: "These rules need more players.",
  emoji_only: "This round's stories are in emoji only.",
  text_required: "Write something first.",
  text_too_long: "That is too long. Shorten it.",
  too_large: "That is too large to send.",
  name_taken: "You use that name already.",
  word_not_allowed: "That has a word which is not allowed here.",
  banned: "This account is banned.",
  terms_not_accepted: "You need to accept the terms for that.",
  terms_changed: "The terms have just changed. Open them again.",
  wrong_code: "That code is wrong or has expired.",
  invalid_id_token: "That sign-in was refused. Try again.",
  no_account: "No account has that sign-in.",
  not_friends: "Only friends can be invited directly.",
  already_matched: "Your match has just been found.",
});

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) return sayIfKnown(sayRefusal, error.code) ?? error.message;
  return error instanceof Error ? error.message : String(error);
}
