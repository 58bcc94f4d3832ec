// What a visitor sees where a player is needed, and what a banned player sees anywhere.

import { api } from "../api/client.js";
import { config } from "../api/config.js";
import { accessToken, playerId } from "../api/session.js";
import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { dayAndTimeOf } from "../lib/time.js";
import { reopen } from "../router.js";
import { button, panel } from "../ui/controls.js";
import { signOutButton } from "./sessions.js";
import { signInForms, waysIn } from "./sign-in.js";

/** @import {Ban} from "carteado/api" */
/** @import {Route} from "../router.js" */

const say = phrases({
  fresh: "New here?",
  about: "You need no account. Go on as a guest, and pick a name later.",
  guest: "Go on as a guest",
  returning: "Played before? Sign in",
  banned: "This account is banned.",
  reason: "The reason: {reason}",
  until: "The ban ends on {time}.",
  support: "Help and contact",
  remove: "Delete my account",
});

/**
 * Puts the doorway before a screen, which opens once the visitor has come through.
 * @param {Route["open"]} open
 * @returns {Route["open"]}
 */
export const forPlayers = (open) => (params, signal) => (playerId() ? open(params, signal) : { title: () => PRODUCT, view: doorway });

const doorway = () => h("div.column.narrow", {},
  panel(say.fresh(), h("p", {}, say.about()), button("be-guest", say.guest(), () => accessToken().then(reopen), ".primary")),
  panel(say.returning(), signInForms(waysIn(), "find")));

/** Offers a visitor to sign in without leaving the screen. */
export const signInHere = () => !playerId() && signInBy(waysIn());

/** @param {string[]} ways */
export const signInBy = (ways) =>
  h("details.panel.returning", {}, h("summary", {}, say.returning()), h("div.column", {}, signInForms(ways, "find")));

/** @type {Ban} */
let ban = {};

async function readBan() {
  ban = await api.get("/v1/me/ban").catch(() => ({})); // The notice stands without its details.
  redraw();
}

export const bannedNotice = () => h("div.column.narrow", { key: "ban", mounted: readBan }, panel(say.banned(),
  ban.reason && h("p.ban-reason", { dir: "auto" }, say.reason({ reason: ban.reason })),
  ban.until && h("p", {}, say.until({ time: dayAndTimeOf(ban.until) })),
  config().support_url && h("a.link-out", { href: config().support_url, target: "_blank" }, say.support()),
  signOutButton(),
  h("a.button.quiet", { href: "/delete-account" }, say.remove())));
