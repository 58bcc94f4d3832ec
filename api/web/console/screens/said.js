// What the people of a match have told and said. It is read only when asked for, since each look is in the audit log.

import { h } from "../../public/js/lib/dom.js";
import { recordingPlayer } from "../../public/js/recordings/player.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { admin } from "../api.js";
import { ask } from "../parts/forms.js";
import { linkTo, playerLink } from "../parts/links.js";
import { Reading } from "../parts/reading.js";
import { at, written } from "../parts/text.js";

/** @import {ChatLine, Story} from "carteado/admin" */
/** @import {Seat} from "carteado/api" */
/** @import {View} from "../../public/js/lib/dom.js" */

/** @param {Story} story */
export const storyView = ({ text, recording, expired }) => [
  recording && recordingPlayer(recording, "The recording"),
  expired && h("span.faint", {}, "A recording that is no longer kept"),
  text && written(text),
];

/**
 * @param {ChatLine[]} lines
 * @param {Seat[]} seats
 * @param {{reported?: number, tool?: (line: ChatLine) => View}} options
 */
export const chatView = (lines, seats, { reported, tool }) => h("ul.talk", {}, lines.map((line) => {
  const seat = seats.find(({ player_id }) => player_id === line.player_id);
  return h("li", { key: line.id, class: { reported: line.id === reported } },
    h("span", {}, seat ? playerLink({ ...seat, id: line.player_id }) : linkTo("player", line.player_id), " ", at(line.at)),
    written(line.text),
    tool?.(line));
}));

/**
 * Returns the view of a match's stories and chat.
 * @param {string} path
 */
export function openSaid(path) {
  /** @type {Reading<[{items: Story[]}, {items: ChatLine[]}]> | undefined} */
  let said;
  const read = () => (said = new Reading(() => Promise.all([admin.get(`${path}/stories`), admin.get(`${path}/messages`)])));

  /**
   * @param {string} what
   * @param {string} address
   */
  const eraser = (what, address) => button("erase", "Erase", () => ask({
    action: `Erase the ${what}`,
    about: h("p", {}, "Nobody can read it any more. This cannot be undone."),
    change: () => admin.delete(`${path}/${address}`),
    done: `The ${what} is erased.`,
    after: () => said?.reload(),
  }), ".risky");

  return (/** @type {{seats: Seat[]}} */ { seats }) => panel("Stories and chat", said
    ? said.show(([{ items: stories }, { items: lines }]) => [
      stories.length + lines.length === 0 && h("p.empty", {}, "No player has written anything."),
      h("ul.talk", {}, stories.map((story) => h("li", { key: story.version },
        h("span.faint", {}, `Story, event ${story.version}`),
        h("div", {}, storyView(story)),
        eraser("story", `stories/${story.version}`)))),
      chatView(lines, seats, { tool: ({ id }) => eraser("message", `messages/${id}`) }),
    ])
    : h("div.buttons", {}, button("read", "Read them", read)));
}
