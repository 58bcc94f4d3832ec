// Calls the player to a table from any screen: the queue has seated them, or someone has just asked them.

import { titleOf } from "../api/games.js";
import { lists, listsChanged } from "../api/lists.js";
import { signedOut } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { iconButton } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { invitationText } from "./invitations.js";

const say = phrases({
  matched: "Your match of {game} has begun",
  expired: "Nobody came in time. Try a slower pace.",
  go: "Go there",
  close: "Close",
});

/** The ids of the matches that have come up during this visit, and have not been looked at. */
const fresh = new Set();

signedOut.listen(() => fresh.clear());

listsChanged.listen((before) => {
  for (const { match_id } of lists().invitations) {
    if (!before.invitations.some((old) => old.match_id === match_id)) fresh.add(match_id);
  }
  for (const { id, status, match_id } of lists().queue) {
    const was = before.queue.find((old) => old.id === id)?.status;
    if (status === "matched" && was !== status) fresh.add(match_id);
    if (status === "expired" && was === "waiting") toast(say.expired());
  }
});

/** @param {boolean} atTable Then only a match whose clock runs may interrupt, or this table's rematch. */
export function call(atTable) {
  const { queue, invitations } = lists();
  const here = location.pathname;
  const welcome = invitations.filter(({ rematch_of }) => (atTable ? here === `/match/${rematch_of}` : here !== "/")); // Home lists them.
  const calls = [
    ...queue.map((entry) => ({ id: entry.match_id, href: `/match/${entry.match_id}`, text: say.matched({ game: titleOf(entry) }) })),
    ...welcome.map((i) => ({ id: i.match_id, href: `/join/${i.invite_code}`, text: invitationText(i) })),
  ];
  for (const { id, href } of calls) if (href === here) fresh.delete(id);
  const first = calls.find(({ id }) => fresh.has(id));
  return h("div.calls", { role: "status" }, first && h("div.summons", { key: first.id },
    h("span", {}, first.text),
    h("a.button.primary", { href: first.href, "data-do": "answer-call" }, say.go()),
    iconButton("close", say.close(), () => fresh.delete(first.id))));
}
