// Apple and Google by redirect, so that none of their scripts runs here. They answer in the address's fragment.

import { config, hasFeature } from "../api/config.js";
import { randomToken, toHex } from "../lib/bytes.js";
import { phrases } from "../lib/language.js";
import { sha256 } from "../lib/sha256.js";
import { stored } from "../lib/storage.js";
import { toast } from "../ui/notices.js";

/** @import {Purpose} from "./sign-in.js" */
/** @typedef {{provider: string, purpose: Purpose, state: string, nonce: string, from: string}} Errand */

const say = phrases({
  failed: "Signing in did not go through. Try again.",
});

/**
 * Apple is asked for no name or address, as it would then answer only by a form post. Google wants `email` or `profile`
 * beside `openid`; the server keeps neither.
 * @type {Record<string, {brand: string, url: string, query: Record<string, string>, clientId: () => string | undefined}>}
 */
const PROVIDERS = {
  apple: {
    brand: "Apple",
    url: "https://appleid.apple.com/auth/authorize",
    query: { response_type: "code id_token", response_mode: "fragment" },
    clientId: () => config().apple_web_client_id,
  },
  google: {
    brand: "Google",
    url: "https://accounts.google.com/o/oauth2/v2/auth",
    query: { response_type: "id_token", scope: "openid email", prompt: "select_account" },
    clientId: () => config().google_web_client_id,
  },
};

/** The one address that the operator registers with the providers. */
const RETURN_TO = `${location.origin}/account`;

const errand = stored("sign-in-errand", /** @type {Errand | undefined} */ (undefined));

export const webProviders = () => Object.keys(PROVIDERS).filter((id) => hasFeature(`sign_in_${id}`) && PROVIDERS[id].clientId());

/** @param {string} provider */
export const providerName = (provider) => PROVIDERS[provider]?.brand ?? provider;

/**
 * The provider gets only the nonce's hash, so a token that lingers in the browser's history opens nothing.
 * @param {string} provider
 * @param {Purpose} purpose
 */
export function leaveFor(provider, purpose) {
  const { url, query, clientId } = PROVIDERS[provider];
  const [state, nonce] = [randomToken(), randomToken()];
  errand.set({ provider, purpose, state, nonce, from: location.pathname });
  const hash = toHex(sha256(new TextEncoder().encode(nonce)));
  const search = new URLSearchParams({ ...query, client_id: clientId() ?? "", redirect_uri: RETURN_TO, state, nonce: hash });
  location.assign(`${url}?${String(search).replaceAll("+", "%20")}`);
}

/** Takes a provider's answer out of the address, if there is one. Only an answer that this browser asked for counts. */
export function takeProviderAnswer() {
  const answer = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!answer.state) return undefined;
  history.replaceState(null, "", location.pathname);
  const asked = errand.get();
  if (asked?.state !== answer.state || !answer.id_token) return void toast(say.failed());
  errand.clear();
  history.replaceState(null, "", asked.from);

  const { provider, nonce, purpose } = asked;
  const grant = answer.code ? { authorization_code: answer.code, redirect_uri: RETURN_TO } : {};
  return { purpose, credential: { provider, nonce, id_token: answer.id_token, ...grant } };
}
