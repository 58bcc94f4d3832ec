// The language is the account's, so it follows the player to every browser.

import { fetchGames } from "../api/games.js";
import { reconnect } from "../api/live.js";
import { changeSettings, profile, profileChanged } from "../api/profile.js";
import { playerId } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { language, LANGUAGES, phrases, setLanguage } from "../lib/language.js";

const say = phrases({ later: "The language changes once there is a connection." });

/** The account's locale as last followed. It may be a variety of one of our languages, or none of them. */
let followed = "";

export function followAccountLanguage() {
  const follow = () => {
    const locale = profile()?.locale ?? "";
    const isOurs = LANGUAGES.some((tag) => tag.split("-")[0] === locale.split("-")[0]);
    if (isOurs && locale !== followed) speak(locale).catch(() => {}); // The next reading of the profile tries again.
  };
  profileChanged.listen(follow);
}

/** @param {string} locale */
export async function chooseLanguage(locale) {
  const speaking = speak(locale);
  if (playerId()) changeSettings({ locale });
  await speaking.catch(() => Promise.reject(new Error(say.later())));
}

/** @param {string} locale */
async function speak(locale) {
  const before = language();
  followed = locale;
  try {
    await setLanguage(locale);
  } catch (error) {
    followed = "";
    throw error;
  }
  if (language() === before) return;
  redraw();
  reconnect(); // A socket speaks the language that it was opened in.
  await fetchGames().then(redraw);
}
