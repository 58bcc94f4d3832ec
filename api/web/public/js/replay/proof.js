// Shows whether a replay's shuffles hold, and what that proves.

import { commitmentsSeen } from "../api/matches.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { phrases } from "../lib/language.js";
import { icon } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { openSheet } from "../ui/sheet.js";
import { checkShuffles } from "./shuffle.js";

/** @import {Replay} from "carteado/api" */

const say = phrases({
  fair: "The shuffle checks out",
  unfair: "The shuffle does not check out",
  wrongAt: "Event {version} does not follow from the seed.",
  swapped: "This browser saw another commitment while the match was on.",
  committed: "The server's secret seed fits the commitment that it gives for it.",
  seen: "This browser saw that same commitment while the match was on.",
  repeated: ["This browser repeated the shuffle and got the same order.", "This browser repeated all {n} shuffles and got the same orders."],
  entropy: ["One player added randomness of their own.", "{n} players added randomness of their own."],
  noEntropy: "No player added randomness, so the server could have chosen its seed.",
  scripted: "The host arranged the first deal.",
  forked: "It was played on from another match, whose cards were known.",
  commitment: "Commitment",
  seed: "Seed",
  further: "To check the deal and every move too, download the replay and run “carteado verify” on it.",
  download: "Download the replay",
});

/**
 * Returns the view of a badge that opens the details.
 * @param {() => Promise<Replay>} read
 */
export function openProof(read) {
  const proof = new Loading(async () => examine(await read()));
  return () => proof.show((found) => {
    const title = found.fair ? say.fair() : say.unfair();
    const onclick = () => openSheet(title, () => details(found));
    return h("button.proof", { class: { fair: found.fair }, onclick }, icon(found.fair ? "shield" : "close"), title);
  });
}

/** @param {Replay} replay */
function examine(replay) {
  const verdict = checkShuffles(replay);
  const seen = commitmentsSeen.get(replay.match_id);
  return { ...verdict, replay, seen, fair: verdict.wrongAt === undefined && (!seen || seen === verdict.commitment) };
}

/** @param {ReturnType<typeof examine>} proof */
function details({ replay, fair, wrongAt, seen, shuffles, contributors, scripted, forked, commitment, seed }) {
  const fault = wrongAt === undefined ? say.swapped() : say.wrongAt({ version: wrongAt });
  const findings = !fair ? [fault] : [
    say.committed(),
    seen && say.seen(),
    say.repeated({ n: shuffles }),
    contributors > 0 ? say.entropy({ n: contributors }) : say.noEntropy(),
    scripted && say.scripted(),
    forked && say.forked(),
  ];
  return [
    h("ul.terms", {}, findings.map((finding) => finding && h("li", {}, finding))),
    h("dl.digests", {}, h("dt", {}, say.commitment()), h("dd", {}, commitment), h("dt", {}, say.seed()), h("dd", {}, seed)),
    h("p.faint", {}, say.further()),
    h("button.button", { "data-do": "download", onclick: () => download(`${replay.game}-${replay.match_id}.json`, replay) }, say.download()),
  ];
}
