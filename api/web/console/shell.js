// What surrounds every screen: the menu, the search box, and who has signed in.

import { setTheme } from "../public/js/device/theme.js";
import { h } from "../public/js/lib/dom.js";
import { PRODUCT } from "../public/js/lib/product.js";
import { currentScreen, navigate } from "../public/js/router.js";
import { button, icon, iconButton } from "../public/js/ui/controls.js";
import { notices } from "../public/js/ui/notices.js";
import { sheet } from "../public/js/ui/sheet.js";
import { holder, may, signOut, withQuery } from "./api.js";
import { textOf } from "./parts/forms.js";
import { parameter } from "./parts/links.js";
import { written } from "./parts/text.js";
import { menu } from "./routes.js";
import { logo } from "./screens/sign-in.js";

export function shell() {
  const screen = currentScreen();
  const me = holder();
  document.title = `${screen.title()} · ${PRODUCT} console`;
  if (!me) return [h("main.door", {}, screen.view()), notices()];

  return h("div.office", {},
    h("aside.side", {},
      h("p.brand", {}, logo(), PRODUCT),
      h("nav", { "aria-label": "Menu" }, menu().map(menuEntry)),
      h("div.holder", {},
        h("span.caption", {}, written(me.name), h("small", {}, `Role: ${me.role}`)),
        iconButton("moon", "Switch between light and dark", switchTheme),
        button("sign-out", "Sign out", signOut))),
    h("div.app", { "data-felt": screen.felt?.() },
      h("header.bar", {}, h("h1", { tabindex: -1 }, screen.title()), screen.tools?.() ?? searchBox()),
      h("main", { key: location.href }, screen.view())),
    sheet(),
    notices());
}

/** @param {{path: string, icon: string, label: string}} entry */
function menuEntry({ path, label, icon: picture }) {
  const within = path !== "/admin" && location.pathname.startsWith(path);
  return h("a", { href: path, "aria-current": within || path === location.pathname ? "page" : undefined }, icon(picture), label);
}

function searchBox() {
  const onsubmit = (/** @type {{target: HTMLFormElement}} */ { target }) =>
    navigate(withQuery("/admin/search", { q: textOf(new FormData(target), "q") }));
  const label = "Name, email address, friend or invite code, or id";
  return may("adminFindPlayers") && h("form.search", { key: location.href, role: "search", onsubmit },
    h("input", { type: "search", name: "q", "aria-label": label, placeholder: label, autocomplete: "off", value: parameter("q") }),
    h("button.button", {}, icon("search"), "Search"));
}

const switchTheme = () => setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
