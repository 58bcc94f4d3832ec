// What can be done to a player's account. Each asks first.

import { h } from "../../public/js/lib/dom.js";
import { download } from "../../public/js/lib/download.js";
import { serverNow } from "../../public/js/lib/time.js";
import { navigate } from "../../public/js/router.js";
import { button } from "../../public/js/ui/controls.js";
import { admin, may } from "../api.js";
import { ask, choice, line, showSecret, textOf, tick } from "../parts/forms.js";
import { at, written } from "../parts/text.js";

/** @import {PlayerAccount} from "carteado/admin" */
/** @import {TransferCode} from "carteado/api" */

const DAY_MS = 86_400_000;
const BAN_DAYS = { 1: "1 day", 7: "1 week", 30: "30 days", 365: "A year", "": "For good" };

/**
 * @param {{id: string, display_name: string}} player
 * @param {() => unknown} after
 */
export const askToBan = ({ id, display_name }, after) => ask({
  action: "Ban the player",
  about: [
    h("p", {}, written(display_name), " is shut out at once, and can still delete the account."),
    line({ label: "Reason", name: "reason", help: "The player can read it." }),
    choice({ label: "For", name: "days" }, BAN_DAYS),
    tick({ label: "Resign their seats", name: "resign", help: "So that nobody waits for their turns to run out.", ticked: true }),
    tick({ label: "Erase their name, stories, chat and decks", name: "remove_content", help: "Lifting the ban does not bring those back." }),
  ],
  change(values) {
    const days = Number(values.get("days"));
    const until = days > 0 ? new Date(serverNow() + days * DAY_MS).toISOString() : undefined;
    const also = { resign: values.has("resign"), remove_content: values.has("remove_content") };
    return admin.put(`/players/${id}/ban`, { reason: textOf(values, "reason"), until, ...also });
  },
  done: "The player is banned.",
  after,
});

/**
 * Returns the buttons that this role may use.
 * @param {PlayerAccount} player
 * @param {() => unknown} after
 */
export function measuresOn(player, after) {
  const path = `/players/${player.id}`;
  const who = () => written(player.display_name);

  const lift = () => ask({
    action: "Lift the ban",
    harmless: true,
    about: h("p", {}, who(), " can play again, on the devices that they were signed in on."),
    change: () => admin.delete(`${path}/ban`),
    done: "The ban is lifted.",
    after,
  });

  const rename = () => ask({
    action: "Remove the name",
    about: h("p", {}, who(), " gets a made-up name, and can pick another."),
    change: () => admin.delete(`${path}/name`),
    done: "The name is removed.",
    after,
  });

  const recover = () => ask({
    action: "Make a transfer code",
    harmless: true,
    about: h("p", {}, "Whoever has the code can sign in as ", who(), ". Be sure that you are talking to its owner."),
    change: () => admin.post(`${path}/transfer-codes`),
    after: (/** @type {TransferCode} */ { code, expires_at }) =>
      showSecret("The transfer code", code, ["The player enters it where they sign in. It works once, until ", at(expires_at), "."]),
  });

  const save = async () => download(`player-${player.id}.json`, await admin.file(`${path}/export`));

  const remove = () => ask({
    action: "Delete the account",
    about: h("p", {}, "All data of ", who(), " is erased, and their seats are resigned. This cannot be undone."),
    change: () => admin.delete(path),
    done: "The account is deleted.",
    after: () => navigate("/admin/search", { replace: true }),
  });

  return [
    may("adminCreateTransferCode") && button("recover", "Recover the account", recover),
    may("adminExportPlayer") && button("export", "Export", save),
    button("rename", "Remove the name", rename, ".risky"),
    player.banned ? button("unban", "Lift the ban", lift) : button("ban", "Ban", () => askToBan(player, after), ".risky"),
    may("adminDeletePlayer") && button("delete", "Delete", remove, ".risky"),
  ];
}
