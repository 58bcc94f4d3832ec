// Signing in. Someone who already plays here links the identity instead, and so keeps their matches.

import { api } from "../api/client.js";
import { hasFeature } from "../api/config.js";
import { http, isRefusal } from "../api/http.js";
import { accessToken, adoptSession, playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { language, phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { reopen } from "../router.js";
import { textForm } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { confirmFirst } from "../ui/sheet.js";
import { leaveFor, providerName, takeProviderAnswer, webProviders } from "./providers.js";

/** @import {Credential, SignIn} from "carteado/api" */
/** @typedef {"keep" | "find"} Purpose To keep one's matches under an identity, or only to find an account that exists. */

const say = phrases({
  continueWith: "Continue with {provider}",
  email: "Email address",
  sendCode: "Send a code",
  sent: "A code is on its way to {email}.",
  code: "The {digits} digits",
  useLatest: "Many codes were asked for. Use the latest long one that went to {email}; it may be there already.",
  signIn: "Sign in",
  again: "Another address, or a new code",
  linked: "Your matches are now kept in your account.",
  welcome: "You are signed in as {name}.",
  change: "Switch account",
  changeWarning: "That sign-in belongs to another account. Nothing is merged: the matches on this device stay behind, and a guest cannot return to them.",
});

const SHORT_CODE = 8;

/** Stored, since a phone may drop the page while its owner reads the mail. */
const awaitedCode = stored("awaited-code", { email: "", until: 0, digits: SHORT_CODE });

/** The ways to sign in that this server offers a browser. */
export const waysIn = () => [...webProviders(), ...(hasFeature("sign_in_email") ? ["email"] : [])];

/**
 * @param {string[]} ways
 * @param {Purpose} purpose
 */
export function signInForms(ways, purpose) {
  return ways.map((way) => way === "email"
    ? emailForm(purpose)
    : h("button.button", { key: way, "data-do": way, onclick: () => leaveFor(way, purpose) }, say.continueWith({ provider: providerName(way) })));
}

/** Completes a sign-in that Apple or Google has just sent back. */
export async function finishSignIn() {
  const answer = takeProviderAnswer();
  if (!answer) return;
  reopen();
  await present(answer.credential, answer.purpose);
}

/** @param {Purpose} purpose */
function emailForm(purpose) {
  const { email, until, digits = SHORT_CODE } = awaitedCode.get();
  if (until < Date.now()) {
    return textForm({ label: say.email(), name: "email", action: say.sendCode(), type: "email", autocomplete: "email" }, sendCode);
  }
  const input = {
    label: say.code({ digits }),
    name: "code",
    action: say.signIn(),
    inputmode: "numeric",
    autocomplete: "one-time-code",
    pattern: String.raw`\s*((\d[\s\-]*){8}){1,2}`,
    mounted: (/** @type {HTMLElement} */ field) => field.focus(),
  };
  return [
    h("p", { role: "status" }, digits > SHORT_CODE ? say.useLatest({ email }) : say.sent({ email })),
    textForm(input, (code) => present({ provider: "email", email, code }, purpose)),
    h("button.button.quiet", { onclick: awaitedCode.clear }, say.again()),
  ];
}

/** @param {string} email */
async function sendCode(email) {
  const { expires_in, digits } = await http("POST", "/v1/auth/email-code", { body: { email } });
  awaitedCode.set({ email, digits, until: Date.now() + expires_in * 1000 });
}

/**
 * @param {Credential} credential
 * @param {Purpose} purpose
 */
async function present(credential, purpose) {
  if (!playerId()) return signIn(credential, purpose);
  if (purpose === "keep") {
    try {
      await api.post("/v1/me/identities", credential);
      return done(say.linked());
    } catch (error) {
      if (!isRefusal(error, "identity_in_use")) throw error;
    }
  }
  confirmFirst(say.change(), say.changeWarning(), () => signIn(credential, "find"));
}

/**
 * @param {Credential} credential
 * @param {Purpose} purpose
 */
async function signIn(credential, purpose) {
  const former = playerId() && (await accessToken());
  /** @type {SignIn} */
  const session = await http("POST", "/v1/auth/sign-in", { body: { credential, locale: language(), existing_only: purpose === "find" } });
  adoptSession(session);
  done(say.welcome({ name: session.player.display_name }));
  // Or the former account's notifications would keep coming to this browser.
  if (former) await Promise.allSettled([http("POST", "/v1/auth/logout", { token: former })]);
}

/** @param {string} news */
function done(news) {
  awaitedCode.clear();
  reopen();
  toast(news);
}
