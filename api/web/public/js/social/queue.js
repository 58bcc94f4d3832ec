// The queue for a match against strangers, and who is waiting in it.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { changeLists, fetchLists, lists, listsChanged } from "../api/lists.js";
import { h } from "../lib/dom.js";
import { duration, language, LANGUAGES, nameOfLanguage, phrases } from "../lib/language.js";
import { serverNow } from "../lib/time.js";
import { navigate } from "../router.js";
import { asOption, button, captionOf, panel, row, rows, select, stepper } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

/** @import {Game, QueueEntry, QueueLine, QueueLineList} from "carteado/api" */
/** @typedef {Pick<QueueLine, "game" | "preset" | "seats" | "pace" | "language">} Kind */

const say = phrases({
  title: "Find opponents",
  about: "You meet players near your rating, and others the longer you wait. You need not stay: the match shows up when it is ready.",
  variant: "Variant",
  seats: "Players",
  pace: "Time per turn",
  language: "Language",
  languageHelp: "You play with people who picked the same.",
  bots: "Wait before bots join",
  botsHelp: "A match with bots does not count for your rating.",
  noBots: "No bots",
  botsIn: "Bots fill the table in {time}.",
  join: "Find a match",
  looking: "Looking for {game}…",
  wish: "{seats} players, {time} a turn",
  stop: "Stop",
  lines: "Waiting now",
  nobody: "Nobody else is waiting for this game. Be the first.",
  waiting: ["{n} waiting", "{n} waiting"],
  joinThem: "Join",
});

const sayPace = phrases({
  live: "A minute",
  hourly: "An hour",
  daily: "A day",
  slow: "Three days",
});

const PATH = "/v1/me/queue";
const RECOUNT_MS = 3000;
const MOST_LINES = 8;

/** @param {string} pace */
const waitsForBots = (pace) => ({ live: [15, 60, 180], hourly: [60, 600, 3600] })[pace] ?? [60, 3600, 86400];

/**
 * @param {Kind} one
 * @param {Kind} other
 */
const isSame = (one, other) => /** @type {const} */ (["game", "preset", "seats", "pace", "language"]).every((key) => one[key] === other[key]);

/** @param {QueueLine | QueueEntry} kind */
const describe = ({ seats, turn_seconds, language }) =>
  [say.wish({ seats, time: duration(turn_seconds) }), language && nameOfLanguage(language)].filter(Boolean).join(" · ");

const myEntries = () => lists().queue.filter(({ status }) => status === "waiting");

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function openQueue(game, signal) {
  let [preset] = game.presets;
  let [seats, pace, spoken] = [preset.min_seats, "daily", language()];
  /** Which of the pace's waits for bots, or "" for none. */
  let patience = "";
  new Loading(fetchLists);
  /** @type {Loading<QueueLineList>} */
  const census = new Loading(() => api.get(`/v1/queue?game=${game.id}`));
  const recount = setInterval(() => document.hidden || census.reload(), RECOUNT_MS);
  signal.addEventListener("abort", () => clearInterval(recount));

  // Whoever is still watching the queue is taken to their table.
  listsChanged.listen((before) => {
    const isNew = (/** @type {QueueEntry} */ { id }) => !before.queue.some((old) => old.id === id && old.match_id);
    const matched = lists().queue.find((entry) => entry.match_id && isNew(entry));
    if (matched) navigate(`/match/${matched.match_id}`);
  }, signal);

  /** @param {Kind} kind */
  function join({ game, preset, seats, pace, language }) {
    const bots_after_seconds = patience ? waitsForBots(pace)[Number(patience)] : undefined;
    return changeLists(api.create(PATH, { game, preset, seats, pace, language, bots_after_seconds }));
  }

  /** @param {string} id */
  function usePreset(id) {
    preset = game.presets.find((other) => other.id === id) ?? preset;
    seats = Math.min(Math.max(seats, preset.min_seats), preset.max_seats);
  }

  /** @param {QueueEntry} entry */
  function waiting(entry) {
    const count = census.value?.items.find((line) => isSame(line, entry))?.waiting ?? 1;
    const untilBots = entry.bots_at && Math.max((Date.parse(entry.bots_at) - serverNow()) / 1000, 1);
    return row(entry.id,
      h("span.spinner"),
      h("span.caption", {}, say.looking({ game: titleOf(entry) }),
        h("small", {}, `${describe(entry)} · ${say.waiting({ n: count })}`),
        untilBots && h("small", { "aria-live": "off" }, say.botsIn({ time: duration(untilBots) }))),
      button("leave-queue", say.stop(), () => census.after(changeLists(api.delete(`${PATH}/${entry.id}`)))));
  }

  /** @param {QueueLineList} counted */
  function others({ items }) {
    const isForeign = (/** @type {QueueLine} */ line) => Number(Boolean(line.language) && line.language !== spoken);
    const lines = items.filter((line) => !myEntries().some((entry) => isSame(line, entry))).sort((a, b) => isForeign(a) - isForeign(b));
    if (items.length === 0) return h("p.faint", {}, say.nobody());
    return rows("queue-lines", lines.slice(0, MOST_LINES).map((line) => row(`${line.preset} ${describe(line)}`,
      captionOf({ label: `${titleOf(line)} · ${say.waiting({ n: line.waiting })}`, help: describe(line) }),
      button("join-line", say.joinThem(), () => join(line)))));
  }

  const paces = () => Object.entries(sayPace).map(([value, label]) => ({ value, label: label() }));
  const languages = LANGUAGES.map((value) => ({ value, label: nameOfLanguage(value) }));
  const patiences = () => [
    { value: "", label: say.noBots() },
    ...waitsForBots(pace).map((seconds, i) => ({ value: String(i), label: duration(seconds), help: say.botsHelp() })),
  ];
  const onlyMine = () => Boolean(census.value?.items.length) && census.value?.items.every((line) => myEntries().some((entry) => isSame(line, entry)));

  return () => [
    panel(say.title(),
      h("p.faint", {}, say.about()),
      select({ label: say.variant(), name: "preset" }, game.presets.map(asOption), preset.id, usePreset),
      stepper({ label: say.seats(), name: "seats", min: preset.min_seats, max: preset.max_seats }, seats, (count) => (seats = count)),
      select({ label: say.pace(), name: "pace" }, paces(), pace, (value) => (pace = value)),
      game.words && select({ label: say.language(), help: say.languageHelp(), name: "language" }, languages, spoken, (value) => (spoken = value)),
      select({ label: say.bots(), name: "bots" }, patiences(), patience, (value) => (patience = value)),
      button("join-queue", say.join(), () => join({ game: game.id, preset: preset.id, seats, pace, language: spoken }), ".primary"),
      h("div", { role: "status" }, rows("queue", myEntries().map(waiting)))),
    !onlyMine() && panel(say.lines(), census.show(others)),
  ];
}
