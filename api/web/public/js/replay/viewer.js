// A finished match on its table, move by move, from any seat. The console shows it too.

import { allPages } from "../api/client.js";
import { worthTelling } from "../games/guides.js";
import { tableOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { beatsOf } from "../match/beats.js";
import { log } from "../match/log.js";
import { moment } from "../match/moment.js";
import { outcome } from "../match/result.js";
import { recordingFailed } from "../recordings/player.js";
import { select, spoken } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/notices.js";
import { openProof } from "./proof.js";
import { Scrubber } from "./scrubber.js";

/** @import {Event, Frame, Match} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @import {Beat} from "../match/beats.js" */
/** @typedef {{seenBy: string, you?: number, frames: Frame[], events: Event[], beats?: Beat[]}} Film */

const say = phrases({
  seenBy: "View",
  all: "All hands",
});

const EVENTS_TOLD = 100;

/**
 * @param {object} options
 * @param {string} options.source The match's path in the API.
 * @param {(path: string) => Promise<any>} options.read
 * @param {import("../safety/reports.js").Scene} [options.scene]
 * @param {(place: {seats: Match["seats"], version: number, inLastMove: boolean}) => View} [options.offer] A button for the move on show.
 * @param {AbortSignal} signal
 */
export function openViewer({ source, read, scene, offer }, signal) {
  const scrubber = new Scrubber(signal);
  const proof = openProof(() => read(`${source}/replay`));
  let viewpoint = "all";
  /** Each one makes the list anew, since the browser has already moved it. */
  let failedViews = 0;

  /** @type {Loading<Film>} */
  const film = new Loading(async () => {
    const seat = viewpoint;
    /** @type {Frame[]} */
    const frames = await allPages(read, `${source}/frames`, { seat, limit: "1000" }).catch(keepViewpoint);
    const played = frames.filter(({ state }) => state);
    return { seenBy: seat, you: seat === "all" ? undefined : Number(seat), frames: played, events: played.flatMap(({ events }) => events) };
  });

  recordingFailed.listen((retry) => film.reload().then(retry), signal);

  /**
   * A view that cannot be read leaves the one on show, and the list says so.
   * @param {unknown} error
   */
  function keepViewpoint(error) {
    if (film.value && viewpoint !== film.value.seenBy) {
      viewpoint = film.value.seenBy;
      failedViews++;
      complain(error);
    }
    return Promise.reject(error);
  }

  /** @param {string} seat */
  function watchAs(seat) {
    viewpoint = seat;
    void film.reload();
  }

  /**
   * @param {Match} match
   * @param {Film} reel
   */
  function view(match, reel) {
    const { you, frames } = reel;
    reel.beats ??= frames.flatMap((frame, place) => beatsOf({ ...match, you }, frame, frames[place - 1]?.state));
    const beat = reel.beats[scrubber.position];
    const { state, waiting_for, version, event } = beat;
    const past = reel.events.filter((event) => event.version <= version);
    const events = past.slice(-EVENTS_TOLD);
    const reactions = new Map(events.slice(-1).filter(({ type }) => type === "reacted").map((event) => [event.seat ?? 0, event]));
    const resigned = new Set(past.filter(({ type }) => type === "resigned").map(({ seat }) => seat));
    const seats = match.seats.map((seat) => ({ ...seat, status: resigned.has(seat.seat) ? "resigned" : "playing" }));
    const viewpoints = [{ value: "all", label: say.all() }, ...seats.map(({ seat, display_name }) => ({ value: String(seat), label: display_name }))];
    const atEnd = beat === reel.beats.at(-1);
    const inLastMove = version > (frames.findLast((frame) => frame.waiting_for.length > 0)?.version ?? 0);
    const told = worthTelling(match.game, events);
    const table = { match: { ...match, seats, you, waiting_for, legal: [] }, state, events, told, event, reactions, scene, replay: true };

    return h("div.playroom.replay", {},
      h("div.felt", {},
        proof(),
        atEnd && h("section.result", {}, h("h2", {}, outcome(match)), h("p.reason", {}, match.result_text)),
        beat.moment && event ? moment(table, event) : tableOf(match.game, table),
        h("div", { role: "status" }, spoken(event?.text ?? "")),
        h("div.deck-controls", {},
          scrubber.view(reel.beats.length),
          h("div.viewpoint", { key: failedViews },
            select({ label: say.seenBy(), name: "viewpoint" }, viewpoints, viewpoint, watchAs),
            offer?.({ seats, version, inLastMove })))),
      log(events));
  }

  return { film, view: (/** @type {Match} */ match) => film.show((reel) => view(match, reel)) };
}
