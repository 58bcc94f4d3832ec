// A match that is being set up: the host's wishes, which outlast a reload, and the server's answer to them.

import { api } from "../api/client.js";
import { hasFeature } from "../api/config.js";
import { isPassing } from "../api/http.js";
import { stored } from "../lib/storage.js";
import { Loading } from "../ui/loading.js";

/** @import {Game, MatchPreview, Rules} from "carteado/api" */

export const DAY = 86400;

/**
 * @param {Game} game
 * @param {string} [purpose] Each keeps wishes of its own.
 */
export function openDraft(game, purpose = "new-match") {
  const initial = {
    preset: game.presets[0].id,
    seats: game.min_seats,
    bots: 0,
    bot_level: game.bot_levels[0].value,
    turn_seconds: DAY,
    when_absent: "resign",
    vacations: true,
    quiet_hours: true,
    rules: /** @type {Rules} */ ({}),
    decks: game.decks ? ["builtin"] : [],
    exclude: /** @type {string[]} */ ([]),
    recordings: "",
  };
  const saved = stored(`${purpose}.${game.id}`, initial);
  // The bots of an earlier match must leave a seat for the friend who is about to be invited.
  const people = new URLSearchParams(location.search).has("friend") ? 2 : 1;
  const preset = () => game.presets.find(({ id }) => id === saved.get().preset) ?? game.presets[0];

  /** The wishes, within what the variant allows. Others are kept, for a return to a variant that does. */
  function wishes() {
    const { id, min_seats, max_seats } = preset();
    const seats = Math.min(Math.max(saved.get().seats, min_seats), max_seats);
    return { ...saved.get(), preset: id, seats, bots: Math.min(saved.get().bots, Math.max(seats - people, 0)) };
  }

  /** What may be taken out follows from the answer, and recordings are a rule, so neither is a field of the question. */
  const question = () => ({ game: game.id, ...wishes(), exclude: [], recordings: undefined });

  /** @type {Loading<MatchPreview & {asked: string}>} */
  const answer = new Loading(async () => {
    const asked = question();
    return { ...(await api.peek("/v1/match-previews", asked)), asked: JSON.stringify(asked) };
  });
  const preview = () => (answer.value?.preset === preset().id ? answer.value : undefined);
  const excludable = () => preview()?.excludable ?? [];

  /**
   * What stories may be recorded as, in a game and on a server that have recordings. Unless the host or a rule set
   * says otherwise that is voice, but for those who are in one room or play against bots alone.
   */
  function recordings() {
    if (!hasFeature("recordings") || !game.rules_schema.some(({ key }) => key === "recordings")) return undefined;
    const { rules, seats, bots, recordings: chosen } = wishes();
    const apart = { ...preset().rules, ...rules }.telling !== "spoken" && bots < seats - 1;
    return String(rules.recordings ?? (chosen || (apart ? "voice" : "none")));
  }

  return {
    recordings,
    wishes,
    preset,
    preview,
    excludable,
    isSettled: () => answer.value?.asked === JSON.stringify(question()),
    refusal: () => (isPassing(answer.error) ? undefined : answer.error),
    request: () => ({
      ...question(),
      rules: { ...wishes().rules, recordings: recordings() },
      exclude: wishes().exclude.filter((out) => excludable().some(({ value }) => value === out)),
    }),

    /** @param {Partial<typeof initial>} change */
    change(change) {
      saved.set({ ...saved.get(), ...change });
      void answer.reload();
    },
  };
}

/** @typedef {ReturnType<typeof openDraft>} Draft */
