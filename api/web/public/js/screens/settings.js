// The player's name, language, look, music and notifications.

import { signInHere } from "../account/doorway.js";
import { chooseLanguage } from "../account/language.js";
import { showTransferCode } from "../account/transfer.js";
import { openVacation } from "../account/vacation.js";
import { hasFeature } from "../api/config.js";
import { changeSettings, fetchProfile, profile } from "../api/profile.js";
import { playerId } from "../api/session.js";
import { musicIsOn, setMusic } from "../device/music.js";
import { canPush, pushIsOn, setPush } from "../device/push.js";
import { setTheme, theme } from "../device/theme.js";
import { canInstall, install, installsByHand } from "../device/worker.js";
import { h } from "../lib/dom.js";
import { language, LANGUAGES, nameOfLanguage, phrases } from "../lib/language.js";
import { button, field, panel, select, toggle } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { nameForm } from "../ui/people.js";

/** @import {QuietHours, Settings} from "carteado/api" */

const say = phrases({
  title: "Settings",
  name: "Your name",
  account: "Account, sign-in and data",
  lookAndSound: "Look and sound",
  language: "Language",
  theme: "Theme",
  system: "As the device",
  light: "Light",
  dark: "Dark",
  music: "Background music",
  install: "Install as an app",
  installByHand: "The app on your home screen starts without your matches. Copy this code, then tap Share and Add to Home Screen. In the app, choose “Played before? Sign in” and paste it.",
  notifications: "Notifications",
  push: "On this device",
  noPush: "This browser offers no notifications here. They need HTTPS and, on an iPhone, the page on the home screen.",
  quiet: "Quiet hours",
  quietHelp: "No notifications come then. From your next turn on, no deadline of a slow match falls then either.",
  start: "From",
  end: "Until",
  api: "The API behind this page",
});

/** By the key in the profile's `notifications`. */
const sayKind = phrases({
  your_turn: "It is my turn",
  reminder: "My time is running out",
  nudge: "Someone nudges me",
  match_started: "A match starts",
  match_finished: "A match ends",
  message: "Someone writes in a chat",
  invited: "I am invited",
  friend_request: "Someone wants to be my friend",
});

/** @type {import("../router.js").Route["open"]} */
export function settings() {
  if (!playerId()) return { title: say.title, view: () => h("div.column.narrow", {}, lookAndSound(), signInHere()) };
  const reading = new Loading(fetchProfile);
  const vacation = openVacation();
  return {
    title: say.title,
    view() {
      const me = profile();
      if (!me) return reading.show(() => undefined);
      return h("div.columns", {},
        h("div.column", {}, panel(say.name(), nameForm(), h("a.button", { href: "/account" }, say.account())), lookAndSound(), vacation()),
        h("div.column", {}, notifications(me.settings), h("a.faint.centred", { href: "/docs", target: "_blank" }, say.api())));
    },
  };
}

function lookAndSound() {
  const languages = LANGUAGES.map((value) => ({ value, label: nameOfLanguage(value) }));
  const themes = /** @type {const} */ (["system", "light", "dark"]).map((value) => ({ value, label: say[value]() }));
  return panel(say.lookAndSound(),
    select({ label: say.language(), name: "language" }, languages, language(), chooseLanguage),
    select({ label: say.theme(), name: "theme" }, themes, theme(), setTheme),
    playerId() && toggle({ label: say.music(), name: "music" }, musicIsOn(), setMusic),
    canInstall() && button("install", say.install(), install),
    installsByHand() && playerId() && button("install", say.install(), () => showTransferCode(say.installByHand())));
}

/** @param {Settings} settings */
function notifications({ notifications = {}, quiet_hours: quiet = {} }) {
  /** @param {QuietHours} quiet_hours */
  const setQuiet = (quiet_hours) => changeSettings({ settings: { quiet_hours, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone } });
  /** @param {"start" | "end"} name */
  const time = (name) => field({ label: say[name](), name }, h("input", {
    type: "time",
    value: quiet[name],
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => target.value && setQuiet({ [name]: target.value }),
  }));

  return panel(say.notifications(),
    canPush() ? toggle({ label: say.push(), name: "push" }, pushIsOn(), setPush) : h("p.faint", {}, say.noPush()),
    Object.entries(sayKind).filter(([name]) => name !== "message" || hasFeature("chat")).map(([name, label]) =>
      toggle({ label: label(), name }, Reflect.get(notifications, name), (on) => changeSettings({ settings: { notifications: { [name]: on } } }))),
    toggle({ label: say.quiet(), help: say.quietHelp(), name: "quiet" }, quiet.enabled ?? false, (enabled) => setQuiet({ enabled })),
    quiet.enabled && [time("start"), time("end")]);
}
