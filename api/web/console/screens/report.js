// One report, with what it is about in its context, and the verdict.

import { h } from "../../public/js/lib/dom.js";
import { navigate } from "../../public/js/router.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { admin } from "../api.js";
import { ask } from "../parts/forms.js";
import { linkTo, matchLink, playerLink } from "../parts/links.js";
import { verdictOf } from "../parts/lists.js";
import { Reading } from "../parts/reading.js";
import { at, facts, hint, written } from "../parts/text.js";
import { askToBan } from "./measures.js";
import { chatView, storyView } from "./said.js";

/** @import {Case} from "carteado/admin" */
/** @import {Event} from "carteado/api" */
/** @import {AdminMatch} from "../api.js" */
/** @typedef {{report: Case, match?: AdminMatch, events: Event[]}} File */

/** How many events before a story show what it was told about. */
const LEAD_IN = 12;

const UPHOLDING = new Map([
  ["conduct", "There is nothing to remove. Ban the player too, if need be."],
  ["name", "The player gets a made-up name, unless they have changed it since."],
  ["deck", "The deck is deleted, and its texts are erased."],
]);

/**
 * @param {string} id
 * @returns {Promise<File>}
 */
async function readFile(id) {
  /** @type {Case} */
  const report = await admin.get(`/reports/${id}`);
  const path = `/matches/${report.match_id}`;
  const match = report.match_id ? await admin.get(path) : undefined;
  const first = report.stories?.[0]?.version;
  if (!first || match.damaged) return { report, match, events: [] };
  const after = Math.max(first - 1 - LEAD_IN, 0);
  const { items } = await admin.get(`${path}/events`, { after: String(after), limit: String(Math.max(first - 1 - after, 1)) });
  return { report, match, events: items };
}

/** Goes on to the oldest report that is still open. */
async function openNext() {
  const { items: [next] } = await admin.get("/reports", { limit: "1" });
  navigate(next ? `/admin/reports/${next.id}` : "/admin/reports", { replace: true });
}

/** @type {import("../routes.js").Open} */
export function report({ id }) {
  const file = new Reading(() => readFile(id));

  /** @param {Case} report */
  const uphold = ({ kind }) => ask({
    action: "Uphold the report",
    about: h("p", {}, UPHOLDING.get(kind) ?? "What was reported is erased for everyone.", " Other reports of the same thing close too."),
    change: () => admin.post(`/reports/${id}/uphold`),
    done: "The report is upheld.",
    after: openNext,
  });

  const dismiss = () => ask({
    action: "Dismiss the report",
    harmless: true,
    about: h("p", {}, "Nothing is removed. Other reports of the same thing close too."),
    change: () => admin.post(`/reports/${id}/dismiss`),
    done: "The report is dismissed.",
    after: openNext,
  });

  /** @param {File} file */
  function view({ report, match, events }) {
    const accused = { id: report.accused, display_name: report.accused_name };
    return h("div.split", {},
      panel(report.kind === "conduct" ? "Their conduct" : `The ${report.kind}`, evidence({ report, match, events })),
      h("section.panel", {},
        h("h2.badges", {}, `Reason: ${report.reason}`, verdictOf(report)),
        facts({
          About: playerLink(accused),
          By: report.reporter ? playerLink({ id: report.reporter, display_name: report.reporter_name ?? "" }) : "A deleted account",
          Filed: at(report.created_at),
          "Their note": report.note && written(report.note),
          Match: match && matchLink(match),
          League: report.league_id && linkTo("league", report.league_id),
        }),
        h("div.buttons", {},
          report.status === "open" && [button("uphold", "Uphold", () => uphold(report), ".primary"), button("dismiss", "Dismiss", dismiss)],
          button("ban", "Ban the player", () => askToBan(accused, () => file.reload()), ".risky"))));
  }

  return { title: () => "Report", view: () => file.show(view) };
}

/** @param {File} file */
function evidence({ report: { kind, content, stories, context, versions }, match, events }) {
  if (kind === "conduct") return hint(match ? "Open the match for its timeline and its chat." : "The report names no match. Open the player for theirs.");
  if (content.length === 0) return h("p.empty", {}, "It has been removed.");
  if (context) return chatView(context, match?.seats ?? [], { reported: versions?.[0] });
  if (!stories) return h("blockquote.evidence", {}, content.map((text) => h("p", {}, written(text))));
  return [
    h("ul.lead-in.faint", {}, events.map(({ text }) => text && h("li", {}, written(text)))),
    stories.map((story) => h("blockquote.evidence", { key: story.version }, storyView(story))),
  ];
}
