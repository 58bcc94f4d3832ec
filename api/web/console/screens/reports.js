// The reports, the oldest first.

import { h } from "../../public/js/lib/dom.js";
import { filter, parameter } from "../parts/links.js";
import { REPORT_COLUMNS } from "../parts/lists.js";
import { Pages } from "../parts/reading.js";

/** @type {import("../routes.js").Open} */
export function reports() {
  const closed = parameter("closed");
  /** @type {Pages<import("carteado/admin").Case>} */
  const list = new Pages("/reports", { closed });
  return {
    title: () => "Reports",
    view: () => h("section.panel", {},
      h("header", {}, filter("closed", { Open: "", "Closed ones too": "true" }), list.refreshButton()),
      list.table(REPORT_COLUMNS, closed ? "There are no reports." : "No report awaits you.")),
  };
}
