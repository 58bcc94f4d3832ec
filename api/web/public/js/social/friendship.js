// The player's friends, and the buttons that change how two players stand.

import { api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { phrases } from "../lib/language.js";
import { button, iconButton } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Friend, Player} from "carteado/api" */

const say = phrases({
  add: "Add friend",
  accept: "Accept",
  decline: "Decline {name}",
  withdraw: "Withdraw",
  remove: "Remove {name}",
  removeWarning: "You are no longer friends. They get no message.",
});

/** Reads the list for the present screen, and keeps it fresh. */
export function openFriends() {
  /** @type {Loading<Friend[]>} */
  const list = new Loading(async () => (playerId() ? (await api.get("/v1/me/friends")).items : [])).keepFresh();

  /** @param {string} id */
  const statusOf = (id) => list.value?.find(({ player }) => player.id === id)?.status;

  /** @param {Player} player */
  function buttons({ id, display_name: name }) {
    const ask = () => list.after(api.put(`/v1/me/friends/${id}`));
    const end = () => list.after(api.delete(`/v1/me/friends/${id}`));
    switch (statusOf(id)) {
      case "incoming":
        return [button("accept-friend", say.accept(), ask, ".primary"), iconButton("close", say.decline({ name }), end)];
      case "outgoing":
        return button("withdraw-request", say.withdraw(), end);
      case "friend":
        return iconButton("trash", say.remove({ name }), () => confirmFirst(say.remove({ name }), say.removeWarning(), end));
    }
    return button("add-friend", say.add(), ask);
  }

  /** @param {string} wanted */
  const withStatus = (wanted) => list.value?.filter(({ status }) => status === wanted).map(({ player }) => player) ?? [];

  return { list, statusOf, withStatus, buttons };
}
