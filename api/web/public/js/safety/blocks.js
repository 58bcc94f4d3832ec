// Blocking players, and the list of those blocked.

import { allPages, api } from "../api/client.js";
import { changeLists } from "../api/lists.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { Topic } from "../lib/topic.js";
import { button, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { nameOf, playerAvatar } from "../ui/people.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Block, Player} from "carteado/api" */

const say = phrases({
  block: "Block {name}",
  effects: "You no longer see their name, words or reactions, and are not seated together again. They are not told.",
  done: "Blocked. You can undo it under Friends.",
  blocked: "Blocked",
  unblock: "Unblock",
});

const PATH = "/v1/me/blocks";

/** Published after a block, since the server now withholds words that the page still shows. */
export const blocked = new Topic();

export const blockEffects = say.effects;

/** @param {string} id */
export async function block(id) {
  await changeLists(api.put(`${PATH}/${id}`));
  blocked.publish();
  toast(say.done());
}

/** @param {Player} player */
export function blockButton({ id, display_name: name }) {
  const label = say.block({ name });
  return button("block", label, () => confirmFirst(label, say.effects(), () => block(id)), ".quiet");
}

export function openBlocks() {
  /** @type {Loading<Block[]>} */
  const list = new Loading(() => allPages(api.get, PATH));
  /**
   * @param {string} id
   * @param {() => unknown} [then]
   */
  const unblockButton = (id, then) => button("unblock", say.unblock(), () => list.after(changeLists(api.delete(`${PATH}/${id}`)).then(then)));
  /** @param {Block} entry */
  const barred = ({ player }) => row(player.id, h("span.person", {}, playerAvatar(player), nameOf(player)), unblockButton(player.id));
  return {
    list,
    unblockButton,
    /** @param {string} id */
    has: (id) => list.value?.some(({ player }) => player.id === id) ?? false,
    view: () => Boolean(list.value?.length) && panel(say.blocked(), rows("blocks", list.value?.map(barred))),
  };
}
