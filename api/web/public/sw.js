// The service worker. It keeps one release of the page for visits without a network, and shows pushes.
// The server fills in the constants, so this file changes whenever any other does, and browsers take the new release.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
const SCREENS = new RegExp("{{screens}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(RELEASE).then((cache) => cache.addAll(FILES)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) if (name !== RELEASE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const file = event.request.mode === "navigate" && SCREENS.test(pathname) ? "/" : pathname;
  if (event.request.method !== "GET" || !FILES.includes(file)) return;
  event.respondWith(caches.match(file, { cacheName: RELEASE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});

worker.addEventListener("push", (event) => {
  const { title = "{{name}}", body, lang, tag, kind, match_id, league_id } = event.data?.json() ?? {};
  const elsewhere = league_id ? `/league/${league_id}` : kind === "friend_request" ? "/friends" : "/";
  const data = { open: match_id ? `/match/${match_id}${kind === "message" ? "#chat" : ""}` : elsewhere };
  // Without `renotify`, one that replaces the match's earlier notification makes no sound.
  const options = { body, lang, tag, renotify: Boolean(tag), data, icon: "/icons/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.open));
});

/** @param {string} address */
async function show(address) {
  const [page] = await worker.clients.matchAll({ type: "window" });
  if (!page) return worker.clients.openWindow(address);
  page.postMessage({ open: address });
  return page.focus();
}
