// Tells a guest in time that a browser can forget them. Safari does after seven days away.

import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { button, panel } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { fetchIdentities } from "./identities.js";
import { waysToLink } from "./sign-in.js";

const say = phrases({
  title: "Keep your matches",
  link: "You play as a guest. If this browser forgets you, as an iPhone's does after a week away, your matches are gone. A sign-in keeps them.",
  transfer: "You play as a guest. If this browser forgets you, as an iPhone's does after a week away, your matches are gone. A second device keeps them.",
  keep: "Keep them",
  later: "Not now",
});

const SNOOZE_MS = 3 * 86400_000;

const snoozedUntil = stored("guest-reminder", 0);

export function openGuestReminder() {
  const isDue = () => Boolean(playerId()) && snoozedUntil.get() < Date.now();
  const identities = isDue() ? new Loading(fetchIdentities) : undefined;
  return () => isDue() && identities?.value?.length === 0 && panel(say.title(),
    h("p.faint", {}, waysToLink().length > 0 ? say.link() : say.transfer()),
    h("div.buttons", {},
      h("a.button", { href: "/account", "data-do": "keep-account" }, say.keep()),
      button("snooze", say.later(), () => snoozedUntil.set(Date.now() + SNOOZE_MS), ".quiet")));
}
