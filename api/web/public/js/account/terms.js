// The operator's terms, and the links to their privacy policy and help.

import { api } from "../api/client.js";
import { config } from "../api/config.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button, panel } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @import {Terms} from "carteado/api" */

const say = phrases({
  title: "Terms and help",
  terms: "Terms of use",
  privacy: "Privacy policy",
  support: "Help and contact",
  needed: "To play here, read and accept the terms.",
  accept: "I accept the terms",
  accepted: "You have accepted these terms.",
});

const PATH = "/v1/me/terms";

/**
 * @param {string | undefined} href
 * @param {string} label
 */
const linkOut = (href, label) => href && h("a.link-out", { key: label, href, target: "_blank" }, label);

/**
 * Puts the terms to the player, and tells whether they accepted.
 * @returns {Promise<boolean>}
 */
export async function askForTerms() {
  /** @type {Terms} */
  const { url, version } = await api.get(PATH);
  return new Promise((resolve) => {
    async function accept() {
      await api.put(PATH, { version });
      resolve(true);
      closeSheet();
    }
    const view = () => [
      h("p", {}, say.needed()),
      linkOut(url, say.terms()),
      linkOut(config().privacy_url, say.privacy()),
      button("accept-terms", say.accept(), accept, ".primary"),
    ];
    openSheet(say.terms(), view, () => resolve(false));
  });
}

export function openTerms() {
  /** @type {Loading<Terms>} */
  const terms = new Loading(async () => (playerId() ? api.get(PATH) : { accepted: false }));
  return () => {
    const { terms_url, privacy_url, support_url } = config();
    const { version, accepted } = terms.value ?? {};
    return (terms_url || privacy_url || support_url) && panel(say.title(),
      linkOut(terms_url, say.terms()),
      version && (accepted ? h("p.faint", {}, say.accepted()) : button("accept-terms", say.accept(), () => terms.after(api.put(PATH, { version })))),
      linkOut(privacy_url, say.privacy()),
      linkOut(support_url, say.support()));
  };
}
