// An invite: look first, then take a seat.

import { signInHere } from "../account/doorway.js";
import { api } from "../api/client.js";
import { titleOf } from "../api/games.js";
import { lists } from "../api/lists.js";
import { changeProfile, profile } from "../api/profile.js";
import { coverOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { phrases, textAs } from "../lib/language.js";
import { goTo, takeSeat } from "../match/start.js";
import { exclusions, seatList, terms } from "../match/terms.js";
import { navigate } from "../router.js";
import { panel, textForm } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

/** @import {Invite} from "carteado/api" */

const say = phrases({
  title: textAs("the title of an invitation", "Invite"),
  invites: "{name} has a seat for you.",
  closed: "This match takes no more players.",
  name: "Your name",
  join: "Take a seat",
  players: "Players",
  rules: "Rules",
});

/** @type {import("../router.js").Route["open"]} */
export function join({ code }, signal) {
  /** @type {string[]} */
  let excluded = [];
  /** @type {string | undefined} A visitor whose name is refused has become a guest, whose name must not replace it. */
  let typed;

  const preview = new Loading(async () => {
    /** @type {Invite} */
    const invite = await api.peek(`/v1/invites/${code}`);
    if (invite.match_id && !signal.aborted) navigate(`/match/${invite.match_id}`, { replace: true });
    return invite;
  });

  /** @param {string} display_name */
  async function sitDown(display_name) {
    if (display_name && display_name !== profile()?.display_name) await changeProfile({ display_name });
    const invited = lists().invitations.some(({ invite_code }) => invite_code === code);
    const match = await takeSeat(code, excluded);
    // Or the invitation would come back if they left the lobby.
    if (invited) await Promise.allSettled([api.delete(`/v1/me/invitations/${match.id}`)]);
    goTo(match, { replace: true });
  }

  /** @param {Invite} invite */
  function view(invite) {
    const open = invite.status === "lobby";
    const host = invite.seats.find(({ seat }) => seat === invite.host);
    const name = { label: say.name(), name: "display_name", action: say.join(), does: "join", required: false, autocomplete: "nickname" };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (typed = target.value);
    return h("div.columns", {},
      h("div.column", {},
        h("section.game", { "data-felt": invite.game },
          coverOf(invite.game),
          h("h2", {}, titleOf(invite)),
          h("p", {}, open ? say.invites({ name: host?.display_name ?? "" }) : say.closed())),
        open && exclusions(invite.excludable, excluded, (values) => (excluded = values)),
        open && textForm({ ...name, value: typed ?? profile()?.display_name, oninput }, sitDown),
        open && signInHere()),
      h("div.column", {}, panel(say.players(), seatList(invite)), panel(say.rules(), terms(invite))));
  }

  return { title: say.title, view: () => preview.show(view) };
}
