// Taking an account to another browser or app by a code, which is a guest's only way.

import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button, panel } from "../ui/controls.js";
import { copyButton } from "../ui/link.js";
import { openSheet } from "../ui/sheet.js";

/** @import {TransferCode} from "carteado/api" */

const say = phrases({
  title: "Play on another device",
  about: "A transfer code opens this account in another browser or app. You stay signed in here.",
  make: "Get a transfer code",
  code: "Your transfer code",
  how: "On the other device, choose “Played before? Sign in” and type this code.",
  playedThere: "If you have played there already, that is under Settings and then Account.",
  warning: "It works once, for ten minutes. Whoever has it can play as you, so give it to nobody.",
});

export const transferPanel = () => panel(say.title(),
  h("p.faint", {}, say.about()),
  button("transfer-code", say.make(), () => showTransferCode(`${say.how()} ${say.playedThere()}`)));

/** @param {string} how What to do with it. */
export async function showTransferCode(how) {
  /** @type {TransferCode} */
  const { code } = await api.post("/v1/me/transfer-codes");
  openSheet(say.code(), () => [
    h("p", {}, how),
    h("div.link.transfer-code", {}, h("input", { readonly: true, "aria-label": say.code(), value: code }), copyButton(code)),
    h("p.faint", {}, say.warning()),
  ]);
}
