// The queue for a rated match against strangers.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { changeLists, fetchLists, lists, listsChanged } from "../api/lists.js";
import { h } from "../lib/dom.js";
import { duration, phrases } from "../lib/language.js";
import { navigate } from "../router.js";
import { asOption, button, captionOf, panel, row, rows, select, stepper } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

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
  new Loading(fetchLists);

  // Whoever is still watching the queue is taken to their table.
  listsChanged.listen((before) => {
    const isNew = (/** @type {QueueEntry} */ { id }) => !before.queue.some((old) => old.id === id && old.match_id);
    const matched = lists().queue.find((entry) => entry.match_id && isNew(entry));
    if (matched) navigate(`/match/${matched.match_id}`);
  }, signal);

  const join = () => changeLists(api.create(PATH, { game: game.id, preset: preset.id, seats, pace }));

  /** @param {string} id */
  function usePreset(id) {
    preset = game.presets.find((other) => other.id === id) ?? preset;
    seats = Math.min(Math.max(seats, preset.min_seats), preset.max_seats);
  }

  /** @param {QueueEntry} entry */
  const waiting = (entry) => row(entry.id,
    h("span.spinner"),
    captionOf({ label: say.looking({ game: titleOf(entry) }), help: say.wish({ seats: entry.seats, time: duration(entry.turn_seconds) }) }),
    button("leave-queue", say.stop(), () => changeLists(api.delete(`${PATH}/${entry.id}`))));

  return () => panel(say.title(),
    h("p.faint", {}, say.about()),
    select({ label: say.variant(), name: "preset" }, game.presets.map(asOption), preset.id, usePreset),
    stepper({ label: say.seats(), name: "seats", min: preset.min_seats, max: preset.max_seats }, seats, (count) => (seats = count)),
    select({ label: say.pace(), name: "pace" }, Object.entries(sayPace).map(([value, label]) => ({ value, label: label() })), pace, (value) => (pace = value)),
    button("join-queue", say.join(), join, ".primary"),
    h("div", { role: "status" }, rows("queue", lists().queue.filter(({ status }) => status === "waiting").map(waiting))));
}
