// The player's account: its ways in, its devices and its data. Opening it makes no guest.

import { signInBy } from "../account/doorway.js";
import { openIdentities } from "../account/identities.js";
import { openSessions } from "../account/sessions.js";
import { openTerms } from "../account/terms.js";
import { transferPanel } from "../account/transfer.js";
import { request } from "../api/client.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { phrases } from "../lib/language.js";
import { openMyReports } from "../safety/reports.js";
import { button, panel } from "../ui/controls.js";

const say = phrases({
  title: "Account",
  data: "Your data",
  download: "Download my data",
  remove: "Delete my account",
});

const EXPORT_TIMEOUT_MS = 600_000;

/** @type {import("../router.js").Route["open"]} */
export function account() {
  const identities = openIdentities();
  const terms = openTerms();
  const mine = playerId() ? { sessions: openSessions(), reports: openMyReports() } : undefined;
  const data = () => panel(say.data(),
    mine && button("export", say.download(), exportData),
    h("a.button.quiet", { href: "/delete-account" }, say.remove()));

  return {
    title: say.title,
    view: () => h("div.columns", {},
      h("div.column", {}, identities(), mine && [transferPanel(), signInBy(["transfer"])], mine?.sessions()),
      h("div.column", {}, terms(), mine?.reports(), data())),
  };
}

async function exportData() {
  download("carteado-data.json", await request("GET", "/v1/me/export", { timeoutMs: EXPORT_TIMEOUT_MS, asFile: true }));
}
