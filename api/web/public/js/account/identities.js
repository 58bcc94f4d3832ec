// The ways into the player's account.

import { api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { iconButton, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { confirmFirst } from "../ui/sheet.js";
import { providerName } from "./providers.js";
import { signInForms, waysIn, waysToLink } from "./sign-in.js";

/** @import {Identity} from "carteado/api" */

const say = phrases({
  title: "Signing in",
  visitor: "Sign in to find your matches on any device.",
  guest: "You play as a guest, so your matches live in this browser alone. Sign in to keep them.",
  guestsOnly: "This server has guests only. Your matches live in this browser.",
  studio: "Your {product} account",
  unlink: "Unlink {name}",
  unlinkWarning: "It will no longer open this account. Without any way to sign in, you are a guest again.",
});

/** @returns {Promise<Identity[]>} */
export const fetchIdentities = async () => (playerId() ? (await api.get("/v1/me/identities")).items : []);

export function openIdentities() {
  const list = new Loading(fetchIdentities);

  /** @param {Identity} identity */
  function linked({ provider, email }) {
    if (provider === "studio") return row(provider, h("strong.grows", {}, say.studio({ product: PRODUCT }))); // It cannot be unlinked.
    const name = email ?? providerName(provider);
    const unlink = () => list.after(api.delete(`/v1/me/identities/${provider}`));
    const label = say.unlink({ name });
    return row(provider, h("strong.grows", {}, name), iconButton("trash", label, () => confirmFirst(label, say.unlinkWarning(), unlink)));
  }

  /** @param {Identity[]} identities */
  function view(identities) {
    const unused = (playerId() ? waysToLink() : waysIn()).filter((way) => !identities.some(({ provider }) => provider === way));
    const offer = playerId() ? say.guest() : say.visitor();
    return [
      identities.length > 0 ? rows("identities", identities.map(linked)) : h("p.faint", {}, unused.length > 0 ? offer : say.guestsOnly()),
      signInForms(unused, "keep"),
    ];
  }

  return () => panel(say.title(), list.show(view));
}
