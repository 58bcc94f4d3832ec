// The columns of the lists that several screens show.

import { h } from "../../public/js/lib/dom.js";
import { matchLink, playerLink } from "./links.js";
import { badge, inWords, statusOf, when, written } from "./text.js";

/** @import {Case, MatchOutline} from "carteado/admin" */
/** @import {Columns} from "./table.js" */

const EXCERPT = 120;

/** @type {Columns<MatchOutline>} */
export const MATCH_COLUMNS = {
  Match: matchLink,
  Status: statusOf,
  Players: ({ seats }) => h("span.badges", {}, seats.map((seat) => playerLink({ ...seat, id: seat.player_id }))),
  "Last change": ({ updated_at }) => when(updated_at),
};

/** @param {Pick<Case, "status">} report */
export const verdictOf = ({ status }) => badge(inWords(status), status === "open" ? "warn" : status === "upheld" ? "bad" : "plain");

/** @param {Case} report */
function excerptOf({ kind, content: [text] }) {
  if (kind === "conduct") return "–";
  if (text === undefined) return h("span.faint", {}, "Removed");
  if (kind === "story" && /^\[(voice|video), /.test(text)) return "A recording";
  return written([...text].length > EXCERPT ? `${[...text].slice(0, EXCERPT).join("")}…` : text);
}

/** @type {Columns<Case>} */
export const REPORT_COLUMNS = {
  Filed: ({ created_at }) => when(created_at),
  About: ({ accused, accused_name }) => playerLink({ id: accused, display_name: accused_name }),
  What: ({ kind, reason }) => [inWords(kind), h("small", {}, inWords(reason))],
  Content: excerptOf,
  Status: verdictOf,
  Actions: ({ id }) => h("a.button", { href: `/admin/reports/${id}`, "data-do": "open-report" }, "Open"),
};
