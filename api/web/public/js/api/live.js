// One WebSocket follows all of the player's matches and lists, and resumes where it broke off.

import { redraw } from "../lib/dom.js";
import { Topic } from "../lib/topic.js";
import { api } from "./client.js";
import { backOff, localised } from "./http.js";
import { hearLists, NO_LISTS } from "./lists.js";
import { forget, learn, openPositions } from "./matches.js";
import { playerId, setBanned, signedOut } from "./session.js";

/** @import {SocketMessage} from "carteado/api" */

/** The server speaks every 15 seconds. A phone that changed networks is never told that its socket is dead. */
const SILENCE_MS = 40_000;

let following = false;
let failures = 0;
let listed = false;
let hangUp = () => {};

/** Published whenever the socket has caught up. */
export const synced = new Topic();

/** @type {Topic<import("carteado/api").Chat>} */
export const chatChanged = new Topic();

/** Whether the connection is lost. One failure is not worth telling: the first retry usually mends it. */
export const isCutOff = () => !navigator.onLine || failures > 1;

/** Drops the socket for a new one. */
export const reconnect = () => hangUp();

signedOut.listen(reconnect);
addEventListener("offline", reconnect);

/** Keeps a socket open for as long as someone is signed in. */
export async function follow() {
  if (following) return;
  following = true;
  while (playerId()) {
    const error = await listen().catch((/** @type {unknown} */ error) => error);
    redraw();
    await backOff(failures++, error);
  }
  [following, failures] = [false, 0];
}

/** Opens a socket, and returns when it has ended. */
async function listen() {
  const { ticket } = await api.post("/v1/me/stream-tickets");
  const url = localised(`/v1/me/socket?${new URLSearchParams({ ticket, resume: "true" })}`);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));

  let watchdog = 0;
  listed = false;
  await new Promise((resolve) => {
    hangUp = () => resolve(undefined);
    watchdog = setTimeout(hangUp, SILENCE_MS);
    socket.onopen = () => socket.send(JSON.stringify({ versions: {}, positions: openPositions() }));
    socket.onclose = hangUp;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      receive(JSON.parse(data));
    };
  });
  clearTimeout(watchdog);
  socket.onmessage = null;
  socket.close();
}

/** @param {SocketMessage} message */
function receive({ type, match, match_id, events, reset, lists, chat }) {
  if (type === "update" && match) {
    if (reset) forget(match.id);
    learn(match, events);
  } else if (type === "removed" && match_id) {
    forget(match_id);
  } else if (type === "lists" && lists) {
    listed = true;
    hearLists(lists);
  } else if (type === "chat" && chat) {
    chatChanged.publish(chat);
  } else if (type === "synced") {
    if (!listed) hearLists(NO_LISTS); // The server does not send empty ones.
    failures = 0;
    setBanned(false);
    synced.publish();
    redraw();
  }
}
