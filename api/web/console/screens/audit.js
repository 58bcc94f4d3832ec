// The audit log: who changed what, and who looked at whose data.

import { h } from "../../public/js/lib/dom.js";
import { navigate } from "../../public/js/router.js";
import { withQuery } from "../api.js";
import { line, textOf } from "../parts/forms.js";
import { linkTo, parameter } from "../parts/links.js";
import { Pages } from "../parts/reading.js";
import { at, badge, code, hint, inWords, written } from "../parts/text.js";

/** @import {AuditEntry} from "carteado/admin" */

const FILTERS = [
  { name: "key", label: "Key", placeholder: "Its name" },
  { name: "action", label: "Action", placeholder: "Such as player.ban" },
  { name: "target", label: "Done to", placeholder: "An id or a name" },
];

/** @param {(name: string) => string} read */
const queryFrom = (read) => Object.fromEntries(FILTERS.map(({ name }) => [name, read(name)]));

/** @type {import("../routes.js").Open} */
export function audit() {
  const query = queryFrom(parameter);
  const filtered = Object.values(query).some(Boolean);
  /** @type {Pages<AuditEntry>} */
  const log = new Pages("/audit", query);

  /** @param {{target: HTMLFormElement}} event */
  function onsubmit({ target }) {
    navigate(withQuery("/admin/audit", queryFrom((name) => textOf(new FormData(target), name))));
  }

  return {
    title: () => "Audit log",
    view: () => h("section.panel", {},
      hint("Every change, and every look at personal data, the latest first."),
      h("form.filters", { onsubmit },
        FILTERS.map((field) => line({ ...field, value: query[field.name] })),
        h("button.button", { "data-do": "filter" }, "Filter"),
        filtered && h("a.button", { href: "/admin/audit" }, "Show all")),
      log.table({
        When: (entry) => at(entry.at),
        Key: ({ key }) => written(key),
        Action: ({ action }) => code(action),
        "Done to": ({ action, target }) => target && linkTo(action.split(".")[0], target),
        Details: ({ details = {} }) => Object.entries(details).map(([name, value]) => h("div", {}, written(`${inWords(name)}: ${plain(value)}`))),
        Outcome: ({ outcome }) => (outcome === "ok" ? badge("Done", "good") : badge(inWords(outcome), outcome === "unknown" ? "warn" : "bad")),
      }, filtered ? "No entry fits." : "Nothing has been done yet.")),
  };
}

/** @param {unknown} value */
const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
