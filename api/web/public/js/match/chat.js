// Fetches the chat for a match that has people to talk to.

import { hasFeature } from "../api/config.js";
import { loadStyles } from "../lib/later.js";
import { Loading } from "../ui/loading.js";

/** @import {Match} from "carteado/api" */

/**
 * Returns the view of the chat's button.
 * @param {string} id
 * @param {() => Match | undefined} current
 * @param {AbortSignal} signal
 */
export function openChat(id, current, signal) {
  /** @type {Loading<import("../later/chat.js").ChatRoom | undefined> | undefined} */
  let room;

  async function load() {
    const [{ ChatRoom }] = await Promise.all([import("../later/chat.js"), loadStyles("/css/later/chat.css")]);
    return signal.aborted ? undefined : new ChatRoom(id, current, signal);
  }

  return () => {
    const match = current();
    const company = match?.status === "lobby" || match?.seats.some(({ seat, bot }) => !bot && seat !== match.you);
    if (company && hasFeature("chat")) room ??= new Loading(load);
    return match && room?.value?.button();
  };
}
