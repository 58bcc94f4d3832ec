// The queue for a rated match against strangers.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { matchChanged } from "../api/matches.js";
import { h } from "../lib/dom.js";
import { duration, phrases } from "../lib/language.js";
import { navigate } from "../router.js";
import { asOption, button, captionOf, panel, row, rows, select, stepper } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";

/** @import {Game, QueueEntry} from "carteado/api" */

const say = phrases({
  title: "Find opponents",
  about: "These matches count for your rating. You need not stay: the match shows up when enough players want the same.",
  variant: "Variant",
  seats: "Players",
  pace: "Time per turn",
  join: "Find a match",
  looking: "Looking for {game}…",
  wish: "{seats} players, {time} a turn",
  stop: "Stop",
  expired: "Nobody came in time. Try a slower pace.",
});

const sayPace = phrases({
  live: "A minute",
  hourly: "An hour",
  daily: "A day",
  slow: "Three days",
});

const PATH = "/v1/me/queue";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function openQueue(game, signal) {
  let [preset] = game.presets;
  let [seats, pace] = [preset.min_seats, "daily"];
  /** The entries that this screen has seen waiting. It tells what becomes of them. */
  const watched = new Set();

  const entries = new Loading(async () => {
    /** @type {QueueEntry[]} */
    const items = (await api.get(PATH)).items;
    if (!signal.aborted) items.forEach(follow);
    return items.filter(({ status }) => status === "waiting");
  }).keepFresh();
  matchChanged.listen(({ news }) => watched.size > 0 && news.length === 0 && entries.reload(), signal);

  /** @param {QueueEntry} entry */
  function follow({ id, status, match_id }) {
    if (status === "waiting") watched.add(id);
    else if (!watched.delete(id)) return;
    else if (match_id) navigate(`/match/${match_id}`);
    else if (status === "expired") toast(say.expired());
  }

  async function join() {
    watched.add((await api.create(PATH, { game: game.id, preset: preset.id, seats, pace })).id);
    await entries.reload();
  }

  /** @param {string} id */
  function usePreset(id) {
    preset = game.presets.find((other) => other.id === id) ?? preset;
    seats = Math.min(Math.max(seats, preset.min_seats), preset.max_seats);
  }

  /** @param {QueueEntry} entry */
  const waiting = (entry) => row(entry.id,
    h("span.spinner"),
    captionOf({ label: say.looking({ game: titleOf(entry) }), help: say.wish({ seats: entry.seats, time: duration(entry.turn_seconds) }) }),
    button("leave-queue", say.stop(), () => entries.after(api.delete(`${PATH}/${entry.id}`))));

  return () => panel(say.title(),
    h("p.faint", {}, say.about()),
    select({ label: say.variant(), name: "preset" }, game.presets.map(asOption), preset.id, usePreset),
    stepper({ label: say.seats(), name: "seats", min: preset.min_seats, max: preset.max_seats }, seats, (count) => (seats = count)),
    select({ label: say.pace(), name: "pace" }, Object.entries(sayPace).map(([value, label]) => ({ value, label: label() })), pace, (value) => (pace = value)),
    button("join-queue", say.join(), join, ".primary"),
    h("div", { role: "status" }, rows("queue", entries.value?.map(waiting))));
}
