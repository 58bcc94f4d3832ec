// The keys that open the console and the operator's API.

import { h } from "../../public/js/lib/dom.js";
import { button } from "../../public/js/ui/controls.js";
import { admin, holder, signOut, withQuery } from "../api.js";
import { ask, choice, line, showSecret, textOf } from "../parts/forms.js";
import { Pages } from "../parts/reading.js";
import { at, badge, hint, inWords, when, written } from "../parts/text.js";

/** @import {IssuedKey, Key} from "carteado/admin" */

const ROLES = {
  moderator: "Moderator: finds players and matches, works reports, bans",
  service: "Service: for your own server, to sign in and seat players",
  admin: "Admin: everything",
};

/** @type {import("../routes.js").Open} */
export function keys() {
  /** @type {Pages<Key>} */
  const list = new Pages("/keys");

  const make = () => ask({
    action: "Make a key",
    harmless: true,
    about: [
      line({ label: "Name", name: "name", help: "Whose it is, as the audit log will show it. Letters, digits and . _ @ -", required: true }),
      choice({ label: "Role", name: "role" }, ROLES),
    ],
    change: (values) => admin.post("/keys", { name: textOf(values, "name"), role: textOf(values, "role") }),
    after: (/** @type {IssuedKey} */ { name, role, key }) => {
      showSecret("The new key", key, ["Give it to ", written(name), ` alone. Whoever has it can do all that the role ${role} may.`]);
      return list.reload();
    },
  });

  /** @param {Key} key */
  const revoke = (key) => ask({
    action: "Revoke the key",
    about: [
      h("p", {}, "The key ", written(key.name), " stops working at once. This cannot be undone."),
      isMine(key) && h("p.alarm", {}, "It is the key that you are using, so you will be signed out."),
    ],
    change: () => admin.delete(`/keys/${encodeURIComponent(key.name)}`),
    done: "The key is revoked.",
    after: () => (isMine(key) ? signOut() : list.reload()),
  });

  return {
    title: () => "Keys",
    view: () => h("section.panel", {},
      h("header", {},
        hint("Give each person and each server a key of their own. It opens this console and ", h("a", { href: "/admin/docs", target: "_blank" }, "the operator's API"), "."),
        button("make", "Make a key", make, ".primary")),
      list.table({
        Name: (key) => h("span.badges", {}, written(key.name), isMine(key) && badge("You", "good")),
        Role: ({ role }) => inWords(role),
        Made: ({ created_at }) => at(created_at),
        "Last used": ({ used_at }) => (used_at ? when(used_at) : "Never"),
        Actions: (key) => [
          h("a.button", { href: withQuery("/admin/audit", { key: key.name }) }, "What it did"),
          button("revoke", "Revoke", () => revoke(key), ".risky"),
        ],
      }, "There are no keys.")),
  };
}

/** @param {Key} key */
const isMine = ({ name }) => name === holder()?.name;
