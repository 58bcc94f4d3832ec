// Signing in. Someone who already plays here links the identity instead, and so keeps their matches.

import { api } from "../api/client.js";
import { hasFeature } from "../api/config.js";
import { http, isRefusal } from "../api/http.js";
import { accessToken, adoptSession, playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { language, phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { reopen } from "../router.js";
import { button, textForm } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { isConfirmed } from "../ui/sheet.js";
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
  same: "That is the account that you are signed in to.",
  transferCode: "Transfer code",
  transferHow: "Get one on the device where you play, under Settings and then Account.",
  change: "Switch account",
  changeWarning: "That sign-in belongs to another account. Nothing is merged: the matches on this device stay behind, and a guest cannot return to them.",
});

const SHORT_CODE = 8;

/** Stored, since a phone may drop the page while its owner reads the mail. */
const awaitedCode = stored("awaited-code", { email: "", until: 0, digits: SHORT_CODE });

/** The identities that this server lets a browser link. */
export const waysToLink = () => [...webProviders(), ...(hasFeature("sign_in_email") ? ["email"] : [])];

export const waysIn = () => [...waysToLink(), "transfer"];

/**
 * @param {string[]} ways
 * @param {Purpose} purpose
 */
export function signInForms(ways, purpose) {
  return ways.map((way) => {
    if (way === "email") return emailForm(purpose);
    if (way === "transfer") return transferForm();
    return button(way, say.continueWith({ provider: providerName(way) }), () => leaveFor(way, purpose));
  });
}

function transferForm() {
  const input = { label: say.transferCode(), name: "transfer", action: say.signIn(), autocapitalize: "characters", spellcheck: "false" };
  return [textForm(input, (code) => present({ provider: "transfer", code }, "find")), h("p.faint", {}, say.transferHow())];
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
  if (playerId() && purpose === "keep") {
    try {
      await api.post("/v1/me/identities", credential);
      return done(say.linked());
    } catch (error) {
      if (!isRefusal(error, "identity_in_use")) throw error;
    }
  }
  const body = { credential, locale: language(), existing_only: purpose === "find" };
  const session = await http("POST", "/v1/auth/sign-in", { body });
  void enter(session); // It may ask, and the form is not busy meanwhile.
}

/**
 * Only now is it known whose the credential was, and that it was sound.
 * @param {SignIn} session
 */
async function enter(session) {
  if (session.player.id === playerId()) {
    done(say.same());
    return logOut(session.access_token);
  }
  if (playerId() && !(await isConfirmed(say.change(), say.changeWarning()))) {
    awaitedCode.clear(); // It is spent.
    return logOut(session.access_token);
  }
  const former = playerId() && (await accessToken());
  adoptSession(session);
  done(say.welcome({ name: session.player.display_name }));
  if (former) await logOut(former); // Or the former account's notifications would keep coming to this browser.
}

/** @param {string} token */
async function logOut(token) {
  await Promise.allSettled([http("POST", "/v1/auth/logout", { token })]);
}

/** @param {string} news */
function done(news) {
  awaitedCode.clear();
  reopen();
  toast(news);
}
