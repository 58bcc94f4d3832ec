// A table screen plays a recording only with its teller's leave, which is the one that a shared link needs.

import { api } from "../../api/client.js";
import { phrases } from "../../lib/language.js";
import { screenClosed } from "../../router.js";
import { toggle } from "../../ui/controls.js";
import { Loading } from "../../ui/loading.js";

/** @import {Sharing} from "carteado/api" */

const say = phrases({
  allow: "Play on the table screen",
  help: "Anyone with a link to this match then gets what you wrote and recorded in it.",
});

/** @type {Loading<Sharing> | undefined} That of the match on screen. */
let sharing;

/** @param {string} matchId */
export function leaveToShare(matchId) {
  const path = `/v1/matches/${matchId}/share`;
  if (!sharing) screenClosed().addEventListener("abort", () => (sharing = undefined));
  const choice = (sharing ??= new Loading(() => api.get(path)));
  return choice.value && toggle({ label: say.allow(), help: say.help(), name: "share_words" }, choice.value.share_words,
    (on) => choice.after(api.patch(path, { share_words: on })));
}
