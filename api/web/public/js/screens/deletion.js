// Deleting an account, also for someone who has only ever used an app and comes here from its store page.

import { signInForms, waysIn } from "../account/sign-in.js";
import { api } from "../api/client.js";
import { config } from "../api/config.js";
import { profile } from "../api/profile.js";
import { forgetSession } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { PRODUCT } from "../lib/product.js";
import { navigate } from "../router.js";
import { button, panel } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { confirmFirst } from "../ui/sheet.js";

const say = phrases({
  title: ["Delete an account", "Apagar uma conta", "Account verwijderen"],
  what: ["What happens", "O que acontece", "Wat er gebeurt"],
  about: [
    "Here you delete your {product} account, whether you play in an app or in a browser.",
    "Aqui você apaga sua conta de {product}, quer jogue no aplicativo ou no navegador.",
    "Hier verwijder je je account van {product}, of je nu in een app of in een browser speelt.",
  ],
  erased: [
    "Your name, sign-ins, stories, deck texts, friends and devices are erased.",
    "Seu nome, acessos, histórias, textos de baralhos, amigos e aparelhos são apagados.",
    "Je naam, inloggegevens, verhalen, kaartteksten, vrienden en apparaten worden gewist.",
  ],
  resigned: [
    "You resign from your matches. The others play on, and your moves stay without your name.",
    "Você desiste das suas partidas. Os outros continuam, e suas jogadas ficam sem o seu nome.",
    "Je geeft je potjes op. De anderen spelen door, en je zetten blijven staan zonder je naam.",
  ],
  banStays: [
    "If the account is banned, the ban on its sign-ins stays.",
    "Se a conta estiver banida, o banimento dos acessos dela continua.",
    "Is het account verbannen, dan blijft dat gelden voor de inloggegevens.",
  ],
  final: ["This cannot be undone.", "Isso não pode ser desfeito.", "Dit kan niet ongedaan worden gemaakt."],
  remove: ["Delete the account of {name}", "Apagar a conta de {name}", "Het account van {name} verwijderen"],
  forGood: ["Delete for good", "Apagar de vez", "Voorgoed verwijderen"],
  deleted: ["Your account is deleted.", "Sua conta foi apagada.", "Je account is verwijderd."],
  first: ["Sign in first", "Entre primeiro", "Log eerst in"],
  another: ["Is it another account?", "É outra conta?", "Gaat het om een ander account?"],
  withoutApp: ["A guest, or no way to sign in?", "Visitante, ou sem como entrar?", "Gast, of kun je niet inloggen?"],
  write: [
    "You need no app: ask the people who run {product} to delete the account. Give your name in the game, and your friend link, or else who you played with and when.",
    "Você não precisa do aplicativo: peça à equipe de {product} para apagar a conta. Informe seu nome no jogo e seu link de amizade, ou então com quem jogou e quando.",
    "Je hebt geen app nodig: vraag de beheerders van {product} om het account te verwijderen. Noem je naam in het spel en je vriendenlink, of anders met wie je speelde en wanneer.",
  ],
});

/** @type {import("../router.js").Route["open"]} */
export function deletion() {
  function view() {
    const me = profile();
    const ways = waysIn();
    return h("div.columns", {},
      h("div.column", {}, panel(say.what(),
        h("p", {}, say.about({ product: PRODUCT })),
        h("ul.terms", {}, [say.erased(), say.resigned(), say.banStays(), say.final()].map((effect) => h("li", {}, effect))),
        me && button("delete-account", say.remove({ name: me.display_name }), () => confirmFirst(say.forGood(), say.final(), deleteAccount), ".danger"))),
      h("div.column", {},
        ways.length > 0 && panel(me ? say.another() : say.first(), signInForms(ways, "find")),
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
  await api.delete("/v1/me");
  forgetSession();
  navigate("/", { replace: true });
  toast(say.deleted());
}
