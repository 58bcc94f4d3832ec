// A round's end, which takes the table's place until the player has read it.

import { guideOf } from "../games/guides.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { button } from "../ui/controls.js";

/** @import {Event} from "carteado/api" */
/** @import {Table} from "../games/index.js" */

const say = phrases({ goOn: "Go on" });

/**
 * A `mounted` prop that brings the eyes and the keyboard to a heading at the top.
 * @param {HTMLElement} heading
 */
export function takeTheStage(heading) {
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

/**
 * @param {Table<any>} table
 * @param {Event} event
 * @param {() => void} [goOn] Absent in a replay.
 */
export function moment(table, event, goOn) {
  const { title, view } = guideOf(table.match.game).moment?.(table, event) ?? {};
  return h("section.moment", { key: event.version },
    h("h2", { tabindex: -1, mounted: goOn && takeTheStage }, title),
    view,
    goOn && button("go-on", say.goOn(), goOn, ".primary"));
}
