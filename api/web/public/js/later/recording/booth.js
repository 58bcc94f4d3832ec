// Where a story is recorded, listened to, tried again and sent.

import { isPassing } from "../../api/http.js";
import { sendMove } from "../../api/outbox.js";
import { playerId } from "../../api/session.js";
import { randomToken } from "../../lib/bytes.js";
import { h, redraw } from "../../lib/dom.js";
import { phrases, textAs } from "../../lib/language.js";
import { clockTime, recordingPlayer, stopPlaying } from "../../recordings/player.js";
import { dropTake, fileOf, keepTake, noteUploaded, takeOf } from "../../recordings/takes.js";
import { button, faultList, icon, iconButton } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";
import { explain } from "../../ui/refusals.js";
import { confirmFirst } from "../../ui/sheet.js";
import { leaveToShare } from "./leave.js";
import { record } from "./recorder.js";
import { upload } from "./upload.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "../../games/perrengue/table.js" */
/** @import {Take} from "../../recordings/takes.js" */
/** @import {Manner} from "./recorder.js" */

const say = phrases({
  voice: textAs("a voice note", "Record"),
  video: textAs("a video", "Film"),
  silent_video: "Film without sound",
  again: "Record again",
  recording: "Recording…",
  stop: textAs("a recording", "Stop"),
  yours: "Your recording",
  listenFirst: "Play it back, then send it or try again.",
  sending: "Sending…",
  cancel: "Cancel",
  discard: "Throw away",
  discardWarning: "This recording is kept nowhere else.",
  unsent: "A recording that you did not get to send",
  noMicrophone: "The microphone is not available. You can type your story instead.",
  noCamera: "The camera is not available. You can type your story instead.",
  empty: "Nothing was recorded. Try again, or type your story.",
  lost: "This browser did not keep your recording. Record it again.",
  safe: "Your recording is still here. Send it again.",
});

const TICK_MS = 250;
const LEAST_SECONDS = 2;

class Booth {
  /** @type {Awaited<ReturnType<typeof record>> | undefined} */
  #live;
  /** @type {{fraction: number, cancel: AbortController} | undefined} */
  #sending;
  /** @type {{key: string, url?: string} | undefined} The take that can be played back. */
  #playback;
  #opening = false;
  #fault = "";
  #matchId;

  /** @param {string} matchId */
  constructor(matchId) {
    this.#matchId = matchId;
  }

  isRecording = () => this.#live !== undefined;
  isBusy = () => this.isRecording() || this.#sending !== undefined;

  /** @param {Table} table */
  view(table) {
    const take = takeOf(this.#matchId);
    const onItsWay = this.#sending ?? (take?.id && table.pending?.recording === take.id && { fraction: 1 });
    return h("div.booth", {},
      this.#live ? liveView(this.#live) : [
        take && !onItsWay && h("div.take", {}, h("small", {}, say.listenFirst()), iconButton("trash", say.discard(), this.#discard)),
        take && this.#player(take),
        onItsWay ? this.#progress(onItsWay.fraction) : this.#buttons(table, take),
        take && table.match.watched && leaveToShare(this.#matchId),
      ],
      faultList("recording", this.#fault ? [this.#fault] : []));
  }

  /**
   * A take whose desk has gone: at a deadline, by a card, or with the round. The next desk has it again.
   * @param {Take} take
   */
  leftover = (take) => !this.isBusy() && h("section.story.unsent", { key: "take" },
    h("h2", {}, say.unsent()),
    this.#player(take),
    h("div.buttons", {}, button("discard-take", say.discard(), this.#discard, ".quiet")));

  /**
   * Uploads the take, and posts a command with it. That keeps its `turn`, so it never lands on a table that has
   * changed meanwhile.
   * @param {Command} command
   */
  send = async (command) => {
    const take = takeOf(this.#matchId);
    if (!take || this.isBusy()) return;
    const sending = (this.#sending = { fraction: 0, cancel: new AbortController() });
    const progress = (/** @type {number} */ fraction) => {
      sending.fraction = fraction;
      redraw();
    };
    this.#fault = "";
    stopPlaying();
    try {
      const { id } = await upload(this.#matchId, await fileOf(take), progress, sending.cancel.signal);
      noteUploaded(take, id);
      sendMove(this.#matchId, { ...command, recording: id });
    } catch (error) {
      if (!sending.cancel.signal.aborted) this.#fault = isPassing(error) ? `${explain(error)} ${say.safe()}` : explain(error);
    }
    this.#sending = undefined;
    redraw();
  };

  /**
   * @param {Table} table
   * @param {Take} [take]
   */
  #buttons({ state: { recording_rule: rule, recording_room: room = 0 } }, take) {
    const manners = /** @type {Manner[]} */ (rule === "video" ? ["voice", "video"] : [rule]);
    const start = (/** @type {Manner} */ manner) => {
      const again = take?.kind === (manner === "voice" ? "voice" : "video");
      const primary = !take && manner === manners[0];
      return h("button.button", { key: manner, type: "button", class: { primary }, "data-do": `record-${manner}`, onclick: () => this.#record(manner, room) },
        icon(manner === "voice" ? "microphone" : "camera"), again ? say.again() : say[manner]());
    };
    return h("div.buttons", {}, room >= LEAST_SECONDS && manners.map(start));
  }

  /** @param {number} fraction */
  #progress(fraction) {
    const cancel = this.#sending?.cancel;
    return h("div.sending", {},
      h("label", {}, say.sending(), h("progress", { max: 100, value: Math.round(fraction * 100) })),
      cancel && button("cancel-upload", say.cancel(), () => cancel.abort(), ".quiet"));
  }

  /** @param {Take} take */
  #player(take) {
    if (this.#playback?.key !== take.key) void this.#load(take);
    const url = this.#playback?.url;
    return url && recordingPlayer({ kind: take.kind, seconds: take.seconds, url }, say.yours());
  }

  /** @param {Take} take */
  async #load(take) {
    URL.revokeObjectURL(this.#playback?.url ?? "");
    this.#playback = { key: take.key };
    const file = await fileOf(take);
    if (this.#playback.key !== take.key) return;
    if (file) this.#playback.url = URL.createObjectURL(file);
    else this.#fault = say.lost();
    redraw();
  }

  #discard = () => confirmFirst(say.discard(), say.discardWarning(), () => {
    this.#fault = "";
    dropTake(this.#matchId);
  });

  /**
   * @param {Manner} manner
   * @param {number} room
   */
  async #record(manner, room) {
    if (this.#opening) return;
    [this.#opening, this.#fault] = [true, ""];
    stopPlaying();
    try {
      this.#live = await record(manner, room);
      void this.#follow(this.#live);
    } catch {
      this.#fault = manner === "voice" ? say.noMicrophone() : say.noCamera();
      document.querySelector("textarea")?.focus();
    }
    this.#opening = false;
  }

  /**
   * An earlier take stays until this one is there. Nothing is recorded while the booth is out of sight.
   * @param {Awaited<ReturnType<typeof record>>} live
   */
  async #follow(live) {
    const teller = playerId();
    const ticker = setInterval(() => (document.querySelector(".booth .live") && !document.hidden ? redraw() : live.stop()), TICK_MS);
    announce(say.recording());
    const { file, seconds } = await live.finished;
    clearInterval(ticker);
    this.#live = undefined;
    if (file.size === 0) this.#fault = say.empty();
    else if (playerId() === teller) {
      void keepTake({ matchId: this.#matchId, key: randomToken(), kind: live.kind, seconds, type: file.type }, file);
      announce(say.listenFirst());
    }
    redraw();
  }
}

/** @param {Awaited<ReturnType<typeof record>>} live */
function liveView({ kind, stream, most, elapsed, stop }) {
  const mirror = (/** @type {HTMLVideoElement} */ video) => Object.assign(video, { muted: true, srcObject: stream });
  const focus = (/** @type {HTMLElement} */ control) => queueMicrotask(() => control.focus());
  return h("div.live", {},
    kind === "video" && h("video", { autoplay: true, playsinline: true, "aria-hidden": true, mounted: mirror }),
    h("p", {}, h("b", {}, say.recording()), h("span.length", {}, `${clockTime(elapsed())} / ${clockTime(most)}`)),
    h("button.button.danger", { type: "button", "data-do": "stop-recording", onclick: stop, mounted: focus }, say.stop()));
}

/** @type {Map<string, Booth>} */
const booths = new Map();

/** @param {string} matchId */
export function boothOf(matchId) {
  const booth = booths.get(matchId) ?? new Booth(matchId);
  booths.set(matchId, booth);
  return booth;
}
