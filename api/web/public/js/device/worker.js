// Registers the service worker, and offers to install the page. Both need HTTPS or localhost.

import { redraw } from "../lib/dom.js";
import { navigate } from "../router.js";

const SCRIPT = "/sw.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let installOffer;

addEventListener("beforeinstallprompt", (event) => {
  installOffer = /** @type {typeof installOffer} */ (event);
  redraw();
});

/** An iPhone installs from its own menu, and gives the app a storage of its own. */
export const installsByHand = () => Reflect.get(navigator, "standalone") === false;

export const canInstall = () => installOffer !== undefined;

export async function install() {
  await installOffer?.prompt();
  installOffer = undefined;
}

export async function startWorker() {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }) => navigate(data.open);
  // The Content-Security-Policy lets one policy name a script's address, and this one names only ours.
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", { createScriptURL: () => SCRIPT });
  await navigator.serviceWorker.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
}
