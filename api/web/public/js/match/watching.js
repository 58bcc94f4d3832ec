// Showing a match on a television, and the sign that tells every seat of it.

import { api } from "../api/client.js";
import { isOpen, knownMatch } from "../api/matches.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @import {Match, WatchLink} from "carteado/api" */

const say = phrases({
  title: "Table screen",
  offer: "Show on a TV",
  watched: "Others can watch",
  about: "Anyone with the link sees the names, the table and the stories as they come. They never see a hand or the chat.",
  inLobby: "Until the match starts, they also see its invite.",
  how: "Open the link on a television or a laptop, or send it to a friend.",
  make: "Make a link",
  open: "Open it here",
  withdraw: "Withdraw the link",
  withdrawn: "Nobody can watch any more.",
});

/** @param {Match} match */
const mayShow = (match) => match.you === match.host && !match.rated && isOpen(match);

/**
 * For the top bar.
 * @param {Match} match
 */
export const watchedSign = (match) => match.watched && iconButton("screen", say.watched(), () => openWatching(match), { class: { lit: true } });

/** @param {Match} match */
export const watchButton = (match) => (match.watched || mayShow(match)) &&
  h("button.button", { "data-do": "watching", onclick: () => openWatching(match) }, icon("screen"), match.watched ? say.watched() : say.offer());

/** @param {Match} opened */
function openWatching(opened) {
  const path = `/v1/matches/${opened.id}/watch`;
  /** @type {Loading<WatchLink> | undefined} */
  let link;
  const fetchLink = () => void (link = new Loading(() => api.post(path)));
  if (opened.watched && mayShow(opened)) fetchLink();

  async function withdraw() {
    await api.delete(path);
    closeSheet();
    toast(say.withdrawn());
  }

  openSheet(say.title(), () => {
    const match = knownMatch(opened.id)?.match ?? opened;
    return [
      h("p", {}, say.about(), match.status === "lobby" && ` ${say.inLobby()}`),
      link && (match.watched || !link.value)
        ? link.show(({ url }) => [h("p.faint", {}, say.how()), linkToShare(url), h("a.button", { href: url, target: "_blank" }, say.open())])
        : mayShow(match) && button("make-link", say.make(), fetchLink, ".primary"),
      // Asking for the link makes one, so a withdrawal must not overtake it.
      match.watched && !link?.isPending && button("unwatch", say.withdraw(), withdraw, ".quiet"),
    ];
  });
}
