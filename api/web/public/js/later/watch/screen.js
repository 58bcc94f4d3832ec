// The table screen: a match as a spectator may see it, for a television across the room.

import { titleOf } from "../../api/games.js";
import { isPassing } from "../../api/http.js";
import { goalOf, worthTelling } from "../../games/guides.js";
import { tableOf } from "../../games/index.js";
import { commentary } from "../../games/parts.js";
import { lastRound, stage } from "../../games/perrengue/round.js";
import { stories } from "../../games/perrengue/stories.js";
import { progress, scoreboard } from "../../games/perrengue/table.js";
import { h, redraw } from "../../lib/dom.js";
import { listOf, phrases } from "../../lib/language.js";
import { loadStyles } from "../../lib/later.js";
import { clock, secondsLeft } from "../../match/clock.js";
import { moment } from "../../match/moment.js";
import { outcome } from "../../match/result.js";
import { seatList } from "../../match/terms.js";
import { iconButton } from "../../ui/controls.js";
import { spinner } from "../../ui/loading.js";
import { explain } from "../../ui/refusals.js";
import { Feed } from "./feed.js";
import { Show } from "./show.js";
import { keepInSight, stayAwake } from "./television.js";

/** @import {Match} from "carteado/api" */
/** @import {Table} from "../../games/index.js" */
/** @import {View} from "../../lib/dom.js" */
/** @import {Beat} from "../../match/beats.js" */

const say = phrases({
  title: "Table screen",
  fullScreen: "Full screen",
  scan: "Scan to join",
  qr: "The invite as a QR code",
  orType: "Or go to {address} and type",
  players: "Players",
  waiting: "It starts when every seat is taken.",
  cancelled: "This match was cancelled.",
  cutOff: "No connection. Trying again…",
  turn: "{name} to play",
  awaited: "Waiting for {names}",
  votes: "Vote on your phones: {n} of {all} have voted",
  table: "The table",
  stories: "Stories",
});

/** Returns the screen, once its styles are there. */
export async function open() {
  await loadStyles("/css/later/watch.css");
  return watch;
}

/** @type {import("../../router.js").Route["open"]} */
function watch({ token }, signal) {
  const show = new Show(signal);
  const feed = new Feed(token, signal, (...news) => show.hear(...news));
  const ticker = setInterval(() => show.match && secondsLeft(show.match) !== undefined && redraw(), 1000);
  const isRefused = () => feed.error !== undefined && !isPassing(feed.error);
  const shown = () => (isRefused() ? undefined : show.match);

  document.documentElement.classList.add("television");
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    document.documentElement.classList.remove("television");
  });
  stayAwake(signal);
  keepInSight(signal);

  return {
    title: () => (show.match && shown() ? titleOf(show.match) : say.title()),
    felt: () => shown()?.game,
    tools: () => document.fullscreenEnabled && iconButton("expand", say.fullScreen(), toggleFullScreen),
    view() {
      const match = shown();
      if (!match || !show.beat) return feed.error ? h("p.problem", { role: "alert" }, explain(feed.error)) : spinner();
      if (match.status === "cancelled") return h("p.problem", {}, say.cancelled());
      return h("div.watch", { "data-version": show.beat.version },
        show.beat.state ? play(show, match, show.beat) : lobby(match),
        feed.error !== undefined && h("p.absence", { role: "status" }, say.cutOff()));
    },
  };
}

const toggleFullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

/**
 * A part of the screen that is kept in sight.
 * @param {string} name
 * @param {string} label
 * @param {...View} content
 */
const pane = (name, label, ...content) =>
  h(`section.pane.${name}`, { key: name, tabindex: 0, "aria-label": label }, h("div.contents", {}, content));

/** @param {Match} match */
function lobby(match) {
  const code = match.invite_code;
  return h("div.halves", {},
    code && h("section.joining", {},
      h("h2", {}, say.scan()),
      h("img.qr", { src: `/v1/invites/${code}/qr`, alt: say.qr() }),
      h("p", {}, say.orType({ address: location.host })),
      h("p.invite-code", { translate: "no" }, `${code.slice(0, 4)} ${code.slice(4)}`)),
    pane("seating", say.players(), h("h2", {}, say.players()), seatList(match), h("p.faint", {}, say.waiting())));
}

/**
 * @param {Show} show
 * @param {Match} match
 * @param {Beat} beat
 */
function play(show, match, { version, state, waiting_for, event, moment: isMoment }) {
  const events = show.events.filter((told) => told.version <= version);
  /** @type {Table<any>} */
  const table = { match: { ...match, waiting_for }, state, events, told: worthTelling(match.game, events), event, reactions: show.reactions };
  if (isMoment && event) return pane("interlude", say.table(), moment(table, event));
  const isOver = match.status === "finished" && !show.behind;
  return [
    match.game === "perrengue" ? storyTable(table) : pane("cards", say.table(), tableOf(match.game, table)),
    h("footer.banner", { class: { over: isOver } },
      h("h2", {}, isOver ? ["🏆 ", outcome(match)] : [whoseTurn(table), clock(match)]),
      isOver && match.result_text ? h("p", {}, match.result_text) : commentary(table)),
  ];
}

/** @param {Table<any>} table */
function whoseTurn({ match: { seats, waiting_for }, state }) {
  const names = waiting_for.map((seat) => seats[seat].display_name);
  if (state.game === "perrengue" && state.phase === "voting") {
    return say.votes({ n: state.voted.length, all: new Set([...state.voted, ...waiting_for]).size });
  }
  if (names.length === 1 && state.game !== "perrengue") return say.turn({ name: names[0] });
  return names.length > 0 && say.awaited({ names: listOf(names) });
}

/**
 * The item stays in sight beside the stories. Until a round has any, the last one's stay, with their votes.
 * @param {Table<import("carteado/api").PerrengueState>} table
 */
function storyTable(table) {
  const { state } = table;
  const hasStories = state.stories.some(({ status, parts }) => status !== "telling" && status !== "waiting" || parts.length > 0);
  return [
    scoreboard(table),
    h("div.thirds", {},
      pane("at-stake", say.table(), progress(table), stage(table)),
      pane("tales", say.stories(),
        hasStories ? stories(table, state) : lastRound(table, true) ?? [stories(table, state), h("p.goal", {}, goalOf(table.match, state))])),
  ];
}
