// A match that has begun: its table at the pace of its events, and what is said around that.

import { knownMatch, matchChanged } from "../api/matches.js";
import { answered, pendingMoves, send, sendMove } from "../api/outbox.js";
import { worthTelling } from "../games/guides.js";
import { tableOf } from "../games/index.js";
import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { spinner } from "../ui/loading.js";
import { announce } from "../ui/notices.js";
import { absence, clock, secondsLeft } from "./clock.js";
import { learnLesson, lessonFor, lessonNote } from "./lessons.js";
import { log } from "./log.js";
import { moment } from "./moment.js";
import { Pacer } from "./pacer.js";
import { openResult } from "./result.js";
import { lastMoveOf, lastSeenOf } from "./seen.js";
import { isPlaying } from "./tools.js";

/** @import {Command, Event} from "carteado/api" */
/** @import {Known} from "../api/matches.js" */
/** @import {Table} from "../games/index.js" */

const say = phrases({ away: "A bot is playing for you. Take your seat back" });

const REACTION_MS = 4000;

/**
 * Returns the view.
 * @param {Known} known
 * @param {AbortSignal} signal
 */
export function openPlayroom(known, signal) {
  const { id } = known.match;
  /** @type {Map<number, Event>} */
  const reactions = new Map();
  /** @type {Pacer} */
  const pacer = new Pacer(known.match, lastSeenOf(known), () => lesson() !== undefined);
  const result = openResult();
  const ticker = setInterval(() => secondsLeft(known.match) !== undefined && pacer.advance(), 1000);

  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    pacer.stop();
  });
  document.addEventListener("visibilitychange", () => pacer.advance(), { signal });
  matchChanged.listen(({ id: changed, news }) => {
    if (changed !== id) return;
    known = knownMatch(id) ?? known;
    news.filter(({ type }) => type === "reacted").forEach(showReaction);
    pacer.hear(known.match, news);
  }, signal);
  answered.listen(({ matchId, outcome }) => matchId === id && outcome && pacer.hear(outcome.match, outcome.events, true), signal);
  pacer.hear(known.match, []);

  /** @param {Event} event */
  function showReaction(event) {
    const { seat = 0, text = "" } = event;
    announce(text);
    reactions.set(seat, event);
    setTimeout(() => {
      if (reactions.get(seat) === event) reactions.delete(seat);
      redraw();
    }, REACTION_MS);
  }

  /** @param {Command} command */
  function act(command) {
    sendMove(id, command);
    putLessonAway();
    pacer.next();
  }

  function lesson() {
    const over = known.match.status !== "active" && !pacer.behind;
    return pacer.beat && !pacer.beat.moment && !over ? lessonFor(table()) : undefined;
  }

  function putLessonAway() {
    const shown = lesson();
    if (shown) learnLesson(shown.id);
    return shown !== undefined;
  }

  /** @param {{target: Element}} tap */
  function tapFelt({ target }) {
    if (target.closest("button:not([aria-disabled=true]), a, label, input, textarea, summary")) return;
    if (putLessonAway()) pacer.next();
    else if (pacer.behind) pacer.skip();
  }

  /** @returns {Table<any>} */
  function table() {
    const { match } = known;
    const { version, state, waiting_for } = (pacer.behind && pacer.beat) || match;
    const events = known.events.filter((event) => event.version <= version);
    const seated = isPlaying(pacer.behind ? { ...match, status: "active" } : match);
    return {
      match: { ...match, waiting_for, legal: pacer.legal },
      state,
      events,
      told: worthTelling(match.game, events),
      event: pacer.beat?.event,
      lastMove: lastMoveOf(known),
      reactions,
      scene: { match_id: id },
      act: seated ? act : undefined,
      pending: pendingMoves(id).at(-1),
      skip: pacer.behind ? () => pacer.skip() : undefined,
      clock: clock(match),
    };
  }

  /** @param {Table<any>} shown */
  function felt(shown) {
    const { match } = known;
    const [note, warning] = [lesson(), absence(match)];
    const away = isPlaying(match) && match.seats[match.you ?? 0].status === "away";
    return [
      note && lessonNote(note, () => pacer.next()),
      match.status === "finished" && !pacer.behind && result(match),
      warning && h("p.absence", { role: "alert" }, warning),
      away && h("button.button.primary", { "data-do": "resume", onclick: () => send(id, { type: "resume" }) }, say.away()),
      tableOf(match.game, shown),
    ];
  }

  return () => {
    const { beat } = pacer;
    if (!beat) return spinner();
    const shown = table();
    return h("div.playroom", { "data-version": beat.version, class: { behind: pacer.behind } },
      h("div.felt", { onclick: tapFelt }, beat.moment && beat.event ? moment(shown, beat.event, () => pacer.next()) : felt(shown)),
      log(shown.events));
  };
}
