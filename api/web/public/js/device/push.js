// Web Push for this browser. The service worker shows what arrives.

import { api } from "../api/client.js";
import { fromBase64Url, randomToken } from "../lib/bytes.js";
import { phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";

const say = phrases({
  blocked: "This browser blocks notifications. Allow them in its settings for this site.",
});

/** This browser's id among the player's devices, while push is on. */
const deviceId = stored("device", "");

export const canPush = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export const pushIsOn = () => canPush() && Notification.permission === "granted" && deviceId.get() !== "";

/** @param {boolean} on */
export async function setPush(on) {
  if (!on) {
    await api.delete(`/v1/me/devices/${deviceId.get()}`);
    deviceId.clear();
  } else if ((await Notification.requestPermission()) === "granted") {
    await register(deviceId.get() || randomToken());
  } else {
    throw new Error(say.blocked());
  }
}

/** Tells the server the subscription again, since a browser may replace it at any time. */
export async function renewPush() {
  if (pushIsOn()) await register(deviceId.get());
}

/** @param {string} id */
async function register(id) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: fromBase64Url((await api.get("/v1/push/key")).public_key) };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // A subscription to another key, from before the server was set up anew, stands in the way.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  await api.put(`/v1/me/devices/${id}`, { provider: "webpush", app_id: "web", token: JSON.stringify(subscription) });
  deviceId.set(id);
}
