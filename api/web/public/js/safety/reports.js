// Reporting a story, a message, a name, a deck or conduct to the operator, and what became of it.

import { allPages, api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { ago, phrases, sayIfKnown, textAs } from "../lib/language.js";
import { storedTexts } from "../lib/storage.js";
import { button, captionOf, chips, panel, row, rows, toggle } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { block, blockEffects } from "./blocks.js";

/** @import {Report, ReportRequest, Seat} from "carteado/api" */
/** @typedef {Pick<ReportRequest, "match_id" | "share_token">} Scene The match in which something was seen. */

const say = phrases({
  story: "Report the story of {name}",
  message: "Report the message of {name}",
  name: "Report {name}",
  deck: "Report deck {name}",
  league: "Report the league's name",
  about: "The server's operator reads it. The player is not told.",
  kind: "What it is about",
  reason: "Reason",
  note: "Anything to add?",
  blockToo: "Block them too",
  send: "Send the report",
  sent: "Your report is sent.",
  mine: "Your reports",
});

const sayReason = phrases({
  harassment: "Harassment",
  hate: "Hate",
  sexual: "Sexual",
  violence: "Violence",
  spam: "Spam",
  cheating: "Cheating",
  stalling: "Stalling",
  other: "Something else",
});

const sayKind = phrases({
  story: "Story",
  message: "Message",
  name: "Name",
  deck: textAs("what is reported", "Deck"),
  league: "League",
  conduct: "Conduct",
});

const sayStatus = phrases({
  open: "Open",
  upheld: "Upheld",
  dismissed: "Dismissed",
});

const LONGEST_NOTE = 1000;
const CONDUCT_ONLY = ["cheating", "stalling"];

/** The unsent notes, by what they are about, since a stray tap closes the sheet. */
const notes = storedTexts("report-notes", 10);

/**
 * Returns the label and the handler of a button that reports something.
 * @param {ReportRequest & {kind: "story" | "message" | "name" | "deck" | "league"}} subject
 * @param {Pick<Seat, "display_name" | "player_id">} about Its author, or only a name for it.
 * @returns {[string, () => void]}
 */
export function reporting(subject, { display_name, player_id }) {
  const title = say[subject.kind]({ name: display_name });
  return [title, () => openReport(title, subject, player_id)];
}

/**
 * @param {string} title
 * @param {ReportRequest} subject
 * @param {string} [author]
 */
function openReport(title, subject, author) {
  const form = { kind: subject.kind, reason: "other" };
  const topic = JSON.stringify(subject);
  let blockToo = false;

  async function send() {
    await api.post("/v1/reports", { ...subject, ...form, note: notes.get(topic).trim() || undefined });
    notes.set(topic, "");
    closeSheet();
    if (author && blockToo) await block(author);
    toast(say.sent());
  }

  /** @param {string} kind */
  function setKind(kind) {
    form.kind = kind;
    if (!fits(form.reason)) form.reason = "other";
  }

  const fits = (/** @type {string} */ reason) => form.kind === "conduct" || !CONDUCT_ONLY.includes(reason);
  const reasons = () => Object.entries(sayReason)
    .filter(([reason]) => fits(reason))
    .map(([value, label]) => ({ value, label: label() }));
  const kinds = () => [{ value: "name", label: sayKind.name() }, { value: "conduct", label: sayKind.conduct() }];
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => notes.set(topic, target.value);
  openSheet(title, () => [
    h("p.faint", {}, say.about()),
    subject.kind === "name" && chips({ label: say.kind(), name: "kind" }, kinds(), form.kind, setKind),
    chips({ label: say.reason(), name: "reason" }, reasons(), form.reason, (reason) => (form.reason = reason)),
    h("textarea", { name: "note", rows: 2, maxlength: LONGEST_NOTE, "aria-label": say.note(), placeholder: say.note(), value: notes.get(topic), oninput }),
    author && toggle({ label: say.blockToo(), help: blockEffects(), name: "block" }, blockToo, (on) => (blockToo = on)),
    button("send-report", say.send(), send, ".primary"),
  ]);
}

export function openMyReports() {
  /** @type {Loading<Report[]>} */
  const list = new Loading(() => allPages(api.get, "/v1/me/reports"));
  /** @param {Report} report */
  const filed = ({ id, kind, reason, status, created_at }) => row(id,
    captionOf({ label: `${sayIfKnown(sayKind, kind) ?? kind} · ${sayIfKnown(sayReason, reason) ?? reason}`, help: ago(created_at) }),
    h("span.tag", {}, sayIfKnown(sayStatus, status) ?? status));
  return () => Boolean(list.value?.length) && panel(say.mine(), rows("reports", list.value?.map(filed)));
}
