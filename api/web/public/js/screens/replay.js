// A finished match, move by move: one's own, or anyone's through a shared link.

import { allPages, api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { worthTelling } from "../games/guides.js";
import { tableOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { beatsOf } from "../match/beats.js";
import { company } from "../match/company.js";
import { log } from "../match/log.js";
import { moment } from "../match/moment.js";
import { outcome } from "../match/result.js";
import { goTo } from "../match/start.js";
import { recordingFailed } from "../recordings/player.js";
import { openProof } from "../replay/proof.js";
import { Scrubber } from "../replay/scrubber.js";
import { openSharing } from "../replay/sharing.js";
import { blocked } from "../safety/blocks.js";
import { iconButton, select, spoken } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/notices.js";
import { avatar, nameOf } from "../ui/people.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Event, Frame, Match} from "carteado/api" */
/** @import {Beat} from "../match/beats.js" */
/** @typedef {{seenBy: string, you?: number, frames: Frame[], events: Event[], beats?: Beat[]}} Film */

const say = phrases({
  replay: "Replay",
  share: "Share",
  players: "Players",
  seenBy: "View",
  all: "All hands",
  playOn: "Play on from here",
  pickSeat: "Whose seat do you take? Bots play the others.",
});

const EVENTS_TOLD = 100;

/** @type {import("../router.js").Route["open"]} */
export function replay({ id, token }, signal) {
  const source = token ? `/v1/shared/${token}` : `/v1/matches/${id}`;
  const scene = token ? { share_token: token } : { match_id: id };
  const scrubber = new Scrubber(signal);
  const proof = openProof(source);
  let viewpoint = "all";
  /** Each one makes the list anew, since the browser has already moved it. */
  let failedViews = 0;

  /** @type {Loading<Match>} */
  const finished = new Loading(() => api.peek(source));
  /** @type {Loading<Film>} */
  const film = new Loading(async () => {
    const seat = viewpoint;
    /** @type {Frame[]} */
    const frames = await allPages(api.peek, `${source}/frames`, { seat, limit: "1000" }).catch(keepViewpoint);
    const played = frames.filter(({ state }) => state);
    return { seenBy: seat, you: seat === "all" ? undefined : Number(seat), frames: played, events: played.flatMap(({ events }) => events) };
  });

  blocked.listen(() => film.reload(), signal);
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
            h("button.button.primary", { "data-do": "fork", disabled: inLastMove, onclick: () => offerFork(source, seats, version) }, say.playOn())))),
      log(events));
  }

  return {
    title: () => (finished.value ? `${say.replay()} · ${titleOf(finished.value)}` : say.replay()),
    felt: () => film.value && finished.value?.game,
    tools() {
      const match = finished.value;
      return match && [
        match.seats.some(({ seat, bot }) => !bot && seat !== match.you) &&
          iconButton("people", say.players(), () => openSheet(say.players(), () => company(match, scene))),
        id && iconButton("share", say.share(), () => openSharing(match)),
      ];
    },
    view: () => finished.show((match) => film.show((reel) => view(match, reel))),
  };
}

/**
 * @param {string} source
 * @param {Match["seats"]} seats
 * @param {number} version
 */
function offerFork(source, seats, version) {
  const fork = async (/** @type {number} */ seat) => goTo(await api.create(`${source}/forks`, { version, seat }));
  openSheet(say.playOn(), () => [
    h("p", {}, say.pickSeat()),
    h("div.buttons", {}, seats.filter(({ status }) => status !== "resigned").map((seat) =>
      h("button.button", { "data-do": "take-seat", onclick: () => fork(seat.seat) }, avatar(seat), nameOf(seat)))),
  ]);
}
