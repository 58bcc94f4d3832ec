// A finished match, move by move: one's own, or anyone's through a shared link.

import { allPages, api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { tableOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { company } from "../match/company.js";
import { outcome } from "../match/result.js";
import { goTo } from "../match/start.js";
import { log } from "../match/tools.js";
import { openProof } from "../replay/proof.js";
import { Scrubber } from "../replay/scrubber.js";
import { openSharing } from "../replay/sharing.js";
import { blocked } from "../safety/blocks.js";
import { iconButton, select, spoken } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { avatar, nameOf } from "../ui/people.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Frame, Match} from "carteado/api" */

const say = phrases({
  replay: "Replay",
  share: "Share",
  players: "Players",
  seenBy: "View",
  all: "All hands",
  playOn: "Play on from here",
  pickSeat: "Whose seat do you take? Bots play the others.",
});

const FRAMES_TOLD = 40;

/** @type {import("../router.js").Route["open"]} */
export function replay({ id, token }, signal) {
  const source = token ? `/v1/shared/${token}` : `/v1/matches/${id}`;
  const scene = token ? { share_token: token } : { match_id: id };
  const scrubber = new Scrubber(signal);
  const proof = openProof(source);
  let viewpoint = "all";

  /** @type {Loading<Match>} */
  const finished = new Loading(() => api.peek(source));
  const film = new Loading(async () => {
    const seat = viewpoint;
    /** @type {Frame[]} */
    const frames = await allPages(api.peek, `${source}/frames`, { seat, limit: "1000" });
    return { you: seat === "all" ? undefined : Number(seat), frames: frames.filter(({ state }) => state) };
  });

  blocked.listen(() => film.reload(), signal);

  /** @param {string} seat */
  function watchAs(seat) {
    viewpoint = seat;
    return film.reload();
  }

  /**
   * @param {Match} match
   * @param {{you?: number, frames: Frame[]}} film
   */
  function view(match, { you, frames }) {
    const { position } = scrubber;
    const { state, waiting_for, version, events: latest } = frames[position];
    const events = frames.slice(Math.max(0, position - FRAMES_TOLD), position + 1).flatMap((frame) => frame.events);
    const reactions = new Map(latest.filter(({ type }) => type === "reacted").map((event) => [event.seat ?? 0, event]));
    const resigned = new Set(frames.slice(0, position + 1).flatMap((frame) => frame.events).filter(({ type }) => type === "resigned").map(({ seat }) => seat));
    const seats = match.seats.map((seat) => ({ ...seat, status: resigned.has(seat.seat) ? "resigned" : "playing" }));
    const viewpoints = [{ value: "all", label: say.all() }, ...seats.map(({ seat, display_name }) => ({ value: String(seat), label: display_name }))];
    const atEnd = position === frames.length - 1;

    return h("div.playroom.replay", {},
      h("div.felt", {},
        proof(),
        atEnd && h("section.result", {}, h("h2", {}, outcome(match))),
        state && tableOf(match.game, { match: { ...match, seats, you, waiting_for, legal: [] }, state, events, reactions, scene }),
        h("div", { role: "status" }, spoken(latest.map(({ text = "" }) => text).join(" "))),
        h("div.deck-controls", {},
          scrubber.view(frames.length),
          h("div.viewpoint", {},
            select({ label: say.seenBy(), name: "viewpoint" }, viewpoints, viewpoint, watchAs),
            h("button.button.primary", { "data-do": "fork", disabled: atEnd, onclick: () => offerFork(source, seats, version) }, say.playOn())))),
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
