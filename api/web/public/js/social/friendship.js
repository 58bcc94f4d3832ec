// The player's friends, and the buttons that change how two players stand.

import { api } from "../api/client.js";
import { changeLists, lists } from "../api/lists.js";
import { phrases } from "../lib/language.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Player} from "carteado/api" */

const say = phrases({
  add: "Add friend",
  accept: "Accept",
  decline: "Decline {name}",
  withdraw: "Withdraw",
  remove: "Remove {name}",
  removeWarning: "You are no longer friends. They get no message.",
});

/** @param {string} id */
export const friendStatus = (id) => lists().friends.find(({ player }) => player.id === id)?.status;

/** @param {string} wanted */
export const friendsWith = (wanted) => lists().friends.filter(({ status }) => status === wanted).map(({ player }) => player);

/** @param {Player} player */
export function friendButtons({ id, display_name: name }) {
  const path = `/v1/me/friends/${id}`;
  const accept = () => changeLists(api.post(`${path}/accept`));
  const end = () => changeLists(api.delete(path));
  switch (friendStatus(id)) {
    case "incoming":
      return [button("accept-friend", say.accept(), accept, ".primary"), iconButton("close", say.decline({ name }), end)];
    case "outgoing":
      return button("withdraw-request", say.withdraw(), end);
    case "friend":
      return iconButton("trash", say.remove({ name }), () => confirmFirst(say.remove({ name }), say.removeWarning(), end));
  }
  return button("add-friend", say.add(), () => changeLists(api.put(path)));
}
