// What surrounds every screen: the top bar, the menu, and the news of the connection.

import { bannedNotice } from "./account/doorway.js";
import { isCutOff } from "./api/live.js";
import { isHeldUp } from "./api/outbox.js";
import { isBanned } from "./api/session.js";
import { h } from "./lib/dom.js";
import { direction, language, phrases } from "./lib/language.js";
import { PRODUCT } from "./lib/product.js";
import { currentScreen } from "./router.js";
import { routes } from "./routes.js";
import { call } from "./social/calls.js";
import { bulletin } from "./ui/bulletin.js";
import { icon } from "./ui/controls.js";
import { notices } from "./ui/notices.js";
import { sheet } from "./ui/sheet.js";

const say = phrases({
  home: "Back to my matches",
  menu: "Menu",
  cutOff: "No connection. Trying again…",
  heldUp: "No connection. Your move is saved and will be sent.",
});

export function shell() {
  const screen = currentScreen();
  const shutOut = isBanned() && location.pathname !== "/delete-account";
  const felt = shutOut ? undefined : screen.felt?.();
  const atHome = location.pathname === "/";
  document.title = atHome ? screen.title() : `${screen.title()} · ${PRODUCT}`;
  document.documentElement.lang = language();
  document.documentElement.dir = direction();

  return h("div.app", { "data-felt": felt },
    h("header.bar", {},
      atHome
        ? h("img.logo", { src: "/icons/icon.svg", alt: "" })
        : h("a.icon-button", { href: "/", "aria-label": say.home() }, icon("back")),
      h("h1", { tabindex: -1 }, screen.title()),
      !shutOut && screen.tools?.(),
      !felt && !isBanned() && menu()),
    h("div.connection", { role: "status" }, connection()),
    call(Boolean(felt)),
    bulletin(),
    h("main", { key: location.pathname }, shutOut ? bannedNotice() : screen.view()),
    sheet(),
    notices());
}

function connection() {
  if (isBanned()) return undefined;
  return isHeldUp() ? h("p.held-up", {}, say.heldUp()) : isCutOff() && h("p", {}, say.cutOff());
}

function menu() {
  return h("nav.menu", { "aria-label": say.menu() },
    routes.map(({ path, menu: entry }) => entry &&
      h("a", { href: path, "aria-current": path === location.pathname ? "page" : undefined },
        icon(entry.icon), entry.label(), Boolean(entry.count?.()) && h("span.tag.loud", {}, entry.count?.()))));
}
