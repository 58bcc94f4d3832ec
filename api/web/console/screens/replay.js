// A finished match on its table, as its players see it again.

import { titleOf } from "../../public/js/api/games.js";
import { h } from "../../public/js/lib/dom.js";
import { openViewer } from "../../public/js/replay/viewer.js";
import { admin } from "../api.js";
import { Reading } from "../parts/reading.js";

/** @import {Match} from "carteado/api" */

/** @type {import("../routes.js").Open} */
export function replay({ id }, signal) {
  const source = `/matches/${id}`;
  /** @type {Reading<Match>} */
  const match = new Reading(() => admin.get(source));
  const { film, view } = openViewer({ source, read: admin.get }, signal);

  return {
    title: () => (match.value ? `Replay of ${titleOf(match.value)}` : "Replay"),
    felt: () => film.value && match.value?.game,
    tools: () => h("a.button", { href: `/admin${source}` }, "Back to the match"),
    view: () => match.show(view),
  };
}
