// Where the player is signed in, and signing out.

import { api } from "../api/client.js";
import { forgetSession } from "../api/session.js";
import { h } from "../lib/dom.js";
import { ago, phrases } from "../lib/language.js";
import { navigate } from "../router.js";
import { button, captionOf, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Session, SessionList} from "carteado/api" */

const say = phrases({
  title: "Your devices",
  here: "This device",
  unknown: "Unknown device",
  used: "Last used {when}",
  signOut: "Sign out",
  others: "Sign out everywhere else",
  guestWarning: "A guest cannot sign in again, so you lose your matches for good.",
});

/** Browsers name each other in their User-Agent, so the first of these that it holds is the true one. */
const BROWSERS = { "Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "CriOS": "Chrome", "Chrome/": "Chrome", "Safari/": "Safari" };
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", Windows: "Windows", Macintosh: "Mac", Linux: "Linux" };

const PATH = "/v1/me/sessions";

/** @param {() => boolean} isGuest */
export function openSessions(isGuest) {
  /** @type {Loading<SessionList>} */
  const list = new Loading(() => api.get(PATH));

  /** @param {Session} session */
  const device = ({ id, client, current, refreshed_at }) => row(id,
    captionOf({ label: deviceName(client), help: current ? say.here() : say.used({ when: ago(refreshed_at) }) }),
    current ? signOutButton(!isGuest()) : button("end-session", say.signOut(), () => list.after(api.delete(`${PATH}/${id}`))));

  return () => panel(say.title(), list.show(({ items }) => [
    rows("sessions", items.map(device)),
    items.length > 2 && h("button.button.quiet", { onclick: () => list.after(api.delete(PATH)) }, say.others()),
  ]));
}

/** @param {boolean} losesNothing */
export const signOutButton = (losesNothing) =>
  button("sign-out", say.signOut(), () => (losesNothing ? signOut() : confirmFirst(say.signOut(), say.guestWarning(), signOut)));

async function signOut() {
  await api.post("/v1/auth/logout");
  forgetSession();
  navigate("/", { replace: true });
}

/** @param {string} client */
function deviceName(client) {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) => Object.entries(names).find(([mark]) => client.includes(mark))?.[1]);
  return browser && system ? `${browser} · ${system}` : client || say.unknown();
}
