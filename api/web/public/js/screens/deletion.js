// Deleting an account, also for someone who has only ever used an app and comes here from its store page.

import { leaveAfter } from "../account/sessions.js";
import { signInForms, waysIn } from "../account/sign-in.js";
import { api } from "../api/client.js";
import { config } from "../api/config.js";
import { profile } from "../api/profile.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { button, panel } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { confirmFirst } from "../ui/sheet.js";

const say = phrases({
  title: "Delete an account",
  what: "What happens",
  about: "Here you delete your {product} account, whether you play in an app or in a browser.",
  erased: "Your name, sign-ins, stories, deck texts, friends and devices are erased.",
  resigned: "You resign from your matches. The others play on, and your moves stay without your name.",
  banStays: "If the account is banned, the ban on its sign-ins stays.",
  final: "This cannot be undone.",
  remove: "Delete the account of {name}",
  forGood: "Delete for good",
  deleted: "Your account is deleted.",
  first: "Sign in first",
  another: "Is it another account?",
  withoutApp: "A guest, or no way to sign in?",
  write: "You need no app: ask the people who run {product} to delete the account. Give your name in the game, and your friend link, or else who you played with and when.",
});

/** @type {import("../router.js").Route["open"]} */
export function deletion() {
  function view() {
    const me = profile();
    return h("div.columns", {},
      h("div.column", {}, panel(say.what(),
        h("p", {}, say.about({ product: PRODUCT })),
        h("ul.terms", {}, [say.erased(), say.resigned(), say.banStays(), say.final()].map((effect) => h("li", {}, effect))),
        me && button("delete-account", say.remove({ name: me.display_name }), () => confirmFirst(say.forGood(), say.final(), deleteAccount), ".danger"))),
      h("div.column", {},
        panel(me ? say.another() : say.first(), signInForms(waysIn(), "find")),
        panel(say.withoutApp(), h("p", {}, say.write({ product: PRODUCT })), supportLink())));
  }
  return { title: say.title, view };
}

/** The address is its own label, so that it can be copied where no mail program opens. */
function supportLink() {
  const href = config().support_url;
  return href && h("a.link-out.support", { href, target: "_blank" }, href.replace(/^mailto:([^?]*).*/i, "$1"));
}

async function deleteAccount() {
  await leaveAfter(api.delete("/v1/me"));
  toast(say.deleted());
}
