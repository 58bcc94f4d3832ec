// A link to a finished match, and whether the player's own words may appear in anyone's link.

import { api } from "../api/client.js";
import { gameById } from "../api/games.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { toggle } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Match, Sharing} from "carteado/api" */

const say = phrases({
  title: "Share this match",
  about: "Anyone with the link can watch every move, with the players' names and all hands.",
  make: "Make a link",
  withdraw: "Withdraw the link",
  words: "Show what I wrote and recorded",
  wordsHelp: "In anyone's link to this match.",
});

/** @param {Match} match */
export function openSharing(match) {
  const path = `/v1/matches/${match.id}/share`;
  /** @type {Loading<Sharing>} */
  const sharing = new Loading(() => api.get(path));

  openSheet(say.title(), () => sharing.show(({ token, url, share_words }) => [
    h("p", {}, say.about()),
    gameById(match.game)?.decks &&
      toggle({ label: say.words(), help: say.wordsHelp(), name: "share_words" }, share_words, (on) => sharing.after(api.patch(path, { share_words: on }))),
    token
      ? [linkToShare(url ?? `/replay/${token}`), h("button.button.quiet", { "data-do": "unshare", onclick: () => sharing.after(api.delete(path)) }, say.withdraw())]
      : h("button.button.primary", { "data-do": "make-link", onclick: () => sharing.after(api.post(path)) }, say.make()),
  ]));
}
