// What the search box finds, and the matches that are stuck.

import { h } from "../../public/js/lib/dom.js";
import { panel } from "../../public/js/ui/controls.js";
import { parameter, playerLink } from "../parts/links.js";
import { MATCH_COLUMNS } from "../parts/lists.js";
import { Pages } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { at, badge, code, hint } from "../parts/text.js";

/** @import {MatchOutline, PlayerRecord} from "carteado/admin" */

const NOBODY = "No player fits. A name is found by its start, or by the start of its last word. An address or a code must be whole.";

/** @type {import("../routes.js").Open} */
export function search() {
  const q = parameter("q");
  /** @type {Pages<PlayerRecord>} */
  const players = new Pages("/players", { q });
  /** @type {Pages<MatchOutline> | undefined} */
  const matches = q ? new Pages("/matches", { q }) : undefined;

  function view() {
    const found = matches?.value?.items ?? [];
    const onlyAMatch = found.length > 0 && players.value?.items.length === 0;
    return [
      found.length > 0 && panel("Match", table(found, MATCH_COLUMNS, "")),
      !onlyAMatch && panel(q ? "Players" : "The newest players", players.table({
        Name: (player) => h("span.badges", {}, playerLink(player), player.banned && badge("Banned", "bad")),
        Since: ({ created_at }) => at(created_at),
        Id: ({ id }) => code(id),
      }, q ? NOBODY : "Nobody has played yet.")),
    ];
  }

  return { title: () => (q ? "Search" : "Players"), view };
}

/** @type {import("../routes.js").Open} */
export function stuck() {
  /** @type {Pages<MatchOutline>} */
  const matches = new Pages("/stuck-matches");
  return {
    title: () => "Stuck matches",
    view: () => h("section.panel", {},
      hint("The deadline of each has long passed, and the server fails to act on it. Its log says why. Open one to end it."),
      matches.table(MATCH_COLUMNS, "No match is stuck.")),
  };
}
