// The code by which friends find each other in the same room, or on the phone.

import { api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { navigate } from "../router.js";
import { button, textForm } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {FriendCode, Player} from "carteado/api" */

const say = phrases({
  mine: "Read your friend code aloud, or type theirs.",
  theirs: "Their friend code",
  find: "Find",
  own: "That is your own code. Give it to a friend.",
  renew: "Get a new code",
  renewWarning: "The old code stops working. Your friends stay.",
});

const PATH = "/v1/me/friend-code";

export const FRIEND_CODE_LENGTH = 9;

/**
 * Opens the page of the player with a code, where they can be asked.
 * @param {string} typed
 */
export async function findFriend(typed) {
  /** @type {Player} */
  const { id } = await api.get(`/v1/friend-codes/${typed.replace(/[^a-z0-9]/gi, "") || "-"}`);
  if (id === playerId()) toast(say.own());
  else navigate(`/player/${id}`);
}

/** Returns the view. */
export function openFriendCode() {
  /** @type {Loading<FriendCode>} */
  const mine = new Loading(() => api.get(PATH));
  const renew = () => confirmFirst(say.renew(), say.renewWarning(), () => mine.after(api.post(PATH)), ".primary");
  return () => [
    h("p.faint", {}, say.mine()),
    mine.show(({ code }) => h("p.invite-code.friend-code", { translate: "no" }, code)),
    button("renew-code", say.renew(), renew, ".quiet"),
    textForm({ label: say.theirs(), name: "friend_code", action: say.find(), autocapitalize: "characters", spellcheck: "false" }, findFriend),
  ];
}
