// A finished match, move by move: one's own, or anyone's through a shared link.

import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { company } from "../match/company.js";
import { goTo } from "../match/start.js";
import { openSharing } from "../replay/sharing.js";
import { openViewer } from "../replay/viewer.js";
import { blocked } from "../safety/blocks.js";
import { iconButton } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { avatar, nameOf } from "../ui/people.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Match} from "carteado/api" */

const say = phrases({
  replay: "Replay",
  share: "Share",
  players: "Players",
  playOn: "Play on from here",
  pickSeat: "Whose seat do you take? Bots play the others.",
});

/** @type {import("../router.js").Route["open"]} */
export function replay({ id, token }, signal) {
  const source = token ? `/v1/shared/${token}` : `/v1/matches/${id}`;
  const scene = token ? { share_token: token } : { match_id: id };

  /** @type {Loading<Match>} */
  const finished = new Loading(() => api.peek(source));
  const { film, view } = openViewer({
    source,
    scene,
    read: api.peek,
    offer: ({ seats, version, inLastMove }) =>
      h("button.button.primary", { "data-do": "fork", disabled: inLastMove, onclick: () => offerFork(source, seats, version) }, say.playOn()),
  }, signal);

  blocked.listen(() => film.reload(), signal);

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
    view: () => finished.show(view),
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
