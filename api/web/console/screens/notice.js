// The notice that all players see, such as of maintenance.

import { config } from "../../public/js/api/config.js";
import { h } from "../../public/js/lib/dom.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { toast } from "../../public/js/ui/notices.js";
import { admin } from "../api.js";
import { ask, line, openForm, paragraph, textOf } from "../parts/forms.js";
import { Reading } from "../parts/reading.js";
import { at, hint, languageName, written } from "../parts/text.js";

/** @import {Notice} from "carteado/admin" */

/** @type {import("../routes.js").Open} */
export function notice() {
  /** @type {Reading<Notice>} */
  const posted = new Reading(() => admin.get("/notice"));
  const languages = () => (config().languages ?? []).filter((tag) => tag !== "en");

  const form = openForm(async (values) => {
    const translations = Object.fromEntries(languages().map((tag) => [tag, textOf(values, tag)]).filter(([, text]) => text));
    const until = textOf(values, "until");
    const body = { text: textOf(values, "text"), translations, until: until ? new Date(until).toISOString() : undefined };
    await posted.after(admin.put("/notice", body));
    toast("The notice is up.");
  });

  const takeDown = () => ask({
    action: "Take the notice down",
    about: h("p", {}, "Players no longer see it. Its text is not kept."),
    change: () => admin.delete("/notice"),
    done: "The notice is down.",
    after: () => posted.reload(),
  });

  /** @param {Notice} notice */
  const editor = ({ text, translations = {}, until }) => panel(text ? "Change it" : "Post a notice", form([
    paragraph({ label: "Text", name: "text", help: "Up to 500 characters.", required: true, value: text }),
    h("details.folded", { open: Object.keys(translations).length > 0 },
      h("summary", {}, "Translations", h("small", {}, "Without one, players get the text above")),
      languages().map((tag) => paragraph({ label: languageName(tag), name: tag, lang: tag, rows: 2, value: translations[tag] }))),
    line({ label: "Take it down by itself at", name: "until", help: "Optional. In your time zone.", type: "datetime-local", value: until && localTime(until) }),
  ], h("button.button.primary", { "data-do": "post" }, "Show it to all players")));

  /** @param {Notice} notice */
  const preview = ({ text, until }) => panel("What players see now", text
    ? [h("blockquote.evidence", {}, written(text)), until && hint("Until ", at(until), "."), h("div.buttons", {}, button("take-down", "Take it down", takeDown, ".risky"))]
    : h("p.empty", {}, "No notice is up."));

  return { title: () => "Notice", view: () => posted.show((notice) => h("div.split", {}, editor(notice), preview(notice))) };
}

/**
 * Gives a time as a field of the type datetime-local wants it.
 * @param {string} time
 */
function localTime(time) {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
