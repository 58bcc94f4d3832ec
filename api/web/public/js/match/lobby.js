// A match that waits for its players.

import { api } from "../api/client.js";
import { fetchLists } from "../api/lists.js";
import { send } from "../api/outbox.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { awaitedIn, inviter } from "../social/invitations.js";
import { openSeries } from "../social/rivalry.js";
import { panel, row, rows } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { nameForm, playerLink } from "../ui/people.js";
import { confirmFirst } from "../ui/sheet.js";
import { addBot, takenOutOf, takeSeat } from "./start.js";
import { exclusions, seatList, terms } from "./terms.js";
import { watchButton } from "./watching.js";

/** @import {Invite, Match} from "carteado/api" */

const say = phrases({
  invite: "Invite your friends",
  qr: "The invite as a QR code",
  how: "They scan this, open the link or type the code.",
  rematch: "Rematch",
  asked: "These players have been asked. It starts when they have all joined.",
  nobodyAwaited: "Nobody else is coming. Play on with bots or with those who are here, or leave.",
  players: "Players",
  rules: "Rules",
  addBot: "Add a bot",
  start: "Start with {n}",
  waiting: "It starts when every seat is taken.",
  leave: "Leave",
  leaveWarning: "Your seat becomes free.",
  cancel: "Cancel the match",
  cancelWarning: "The invite stops working for everyone.",
});

/**
 * Returns the lobby's view.
 * @param {string} code The invite's. A rematch has none.
 * @param {() => unknown} refresh Reads the match again.
 */
export function openLobby(code, refresh) {
  /** @type {Loading<Invite> | undefined} */
  const invite = code ? new Loading(() => api.get(`/v1/invites/${code}`)) : undefined;
  const listed = new Loading(fetchLists);
  const series = openSeries(1);

  return (/** @type {Match} */ match) => h("div.columns.lobby", {},
    h("div.column", {}, code ? [inviter(match), invitation(match)] : panel(say.rematch(), series(match), listed.show(() => awaited(match))), watchButton(match)),
    h("div.column", {},
      panel(say.players(), seatList(match, (seat) => send(match.id, { type: "take_seat", seat })), nameForm(refresh), hostButtons(match)),
      exclusions(invite?.value?.excludable ?? [], takenOutOf(match.id), (values) => takeSeat(code, values)),
      panel(say.rules(), terms(match)),
      h("div.buttons", {}, wayOut(match, "leave"), match.you === match.host && wayOut(match, "cancel"))));
}

/** @param {Match} match */
function awaited(match) {
  const players = awaitedIn(match);
  return [
    h("p", { role: "status" }, players.length > 0 ? say.asked() : say.nobodyAwaited()),
    rows("awaited", players.map((player) => row(player.id, playerLink(player)))),
  ];
}

/** @param {Match} match */
function invitation({ invite_code: code = "", invite_url }) {
  return panel(say.invite(),
    h("img.qr", { src: `/v1/invites/${code}/qr`, alt: say.qr(), width: 200, height: 200 }),
    h("p.invite-code", { translate: "no" }, `${code.slice(0, 4)} ${code.slice(4)}`),
    h("p.faint.centred", {}, say.how()),
    linkToShare(invite_url ?? `/join/${code}`));
}

/** @param {Match} match */
function hostButtons(match) {
  const { id, you, host, seats, min_seats } = match;
  if (you !== host) return h("p.faint", {}, say.waiting());
  return h("div.buttons", {},
    h("button.button", { "data-do": "add-bot", onclick: () => addBot(match) }, say.addBot()),
    h("button.button.primary", { "data-do": "start", disabled: seats.length < min_seats, onclick: () => send(id, { type: "start" }) }, say.start({ n: Math.max(seats.length, min_seats) })));
}

/**
 * @param {Match} match
 * @param {"leave" | "cancel"} type
 */
function wayOut({ id }, type) {
  const onclick = () => confirmFirst(say[type](), say[`${type}Warning`](), () => send(id, { type }));
  return h("button.button.quiet", { "data-do": type, onclick }, say[type]());
}
