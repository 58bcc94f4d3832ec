// What a visitor sees where a player is needed, and what a banned player sees anywhere.

import { config } from "../api/config.js";
import { accessToken, playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { reopen } from "../router.js";
import { button, panel } from "../ui/controls.js";
import { signOutButton } from "./sessions.js";
import { signInForms, waysIn } from "./sign-in.js";

/** @import {Route} from "../router.js" */

const say = phrases({
  fresh: "New here?",
  about: "You need no account. Go on as a guest, and pick a name later.",
  guest: "Go on as a guest",
  returning: "Played before? Sign in",
  banned: "This account is banned.",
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

export const bannedNotice = () => h("div.column.narrow", {}, panel(say.banned(),
  config().support_url && h("a.link-out", { href: config().support_url, target: "_blank" }, say.support()),
  signOutButton(true),
  h("a.button.quiet", { href: "/delete-account" }, say.remove())));
