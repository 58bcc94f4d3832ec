// A match that waits for its players.

import { api } from "../api/client.js";
import { send } from "../api/outbox.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { openInviter } from "../social/invitations.js";
import { panel } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { nameForm } from "../ui/people.js";
import { confirmFirst } from "../ui/sheet.js";
import { takeSeat } from "./start.js";
import { exclusions, seatList, terms } from "./terms.js";

/** @import {Invite, Match} from "carteado/api" */

const say = phrases({
  invite: "Invite your friends",
  qr: "The invite as a QR code",
  how: "They scan this, open the link or type the code.",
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

/** What I took out of the last lobby. The server tells nobody, not even me. */
export const takenOut = stored("taken-out", { code: "", values: /** @type {string[]} */ ([]) });

/**
 * Returns the lobby's view.
 * @param {string} code The invite's.
 * @param {() => unknown} refresh Reads the match again.
 */
export function openLobby(code, refresh) {
  /** @type {Loading<Invite>} */
  const invite = new Loading(() => api.get(`/v1/invites/${code}`));
  const inviter = openInviter();

  /** @param {string[]} values */
  async function exclude(values) {
    await takeSeat(code, values);
    takenOut.set({ code, values });
  }

  return (/** @type {Match} */ match) => h("div.columns.lobby", {},
    h("div.column", {}, inviter(match), invitation(match)),
    h("div.column", {},
      panel(say.players(), seatList(match), nameForm(refresh), hostButtons(match)),
      exclusions(invite.value?.excludable ?? [], takenOut.get().code === code ? takenOut.get().values : [], exclude),
      panel(say.rules(), terms(match)),
      h("div.buttons", {}, wayOut(match, "leave"), match.you === match.host && wayOut(match, "cancel"))));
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
function hostButtons({ id, you, host, seats, min_seats }) {
  if (you !== host) return h("p.faint", {}, say.waiting());
  return h("div.buttons", {},
    h("button.button", { "data-do": "add-bot", onclick: () => send(id, { type: "add_bot" }) }, say.addBot()),
    seats.length >= min_seats &&
      h("button.button.primary", { "data-do": "start", onclick: () => send(id, { type: "start" }) }, say.start({ n: seats.length })));
}

/**
 * @param {Match} match
 * @param {"leave" | "cancel"} type
 */
function wayOut({ id }, type) {
  const onclick = () => confirmFirst(say[type](), say[`${type}Warning`](), () => send(id, { type }));
  return h("button.button.quiet", { "data-do": type, onclick }, say[type]());
}
