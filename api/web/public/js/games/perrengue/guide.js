// How Perrengue! is told and taught.

import { phrases } from "../../lib/language.js";
import { cardName, catAvatar } from "./card.js";
import { roundEnd } from "./round.js";
import { catName } from "./stories.js";
import { scoreboard } from "./table.js";

/** @import {PerrengueState} from "carteado/api" */
/** @import {Guide, Lesson} from "../guides.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  goal: "Everyone tells a story about the item, and the story with the most votes gets a point. {n} points win, but not while you hold a Perrengue card.",
  endlessGoal: "Everyone tells a story about the item, and each vote for yours is a laugh. When the story cards run out, the most laughs win.",
  cat: "The Cat scores when votes keep ending in a tie. With {n} points it beats you all.",
  holding: "You hold a Perrengue card",
  mustPlay: "You cannot win until you have played it. Tap it to read it: it lights up whenever it can be played, in anyone's turn.",
  mayPlay: "Tap it to read it: it lights up whenever it can be played, in anyone's turn.",
});

const MOVES = ["told", "skipped", "added", "card_shown", "suggested", "card_played", "voted", "readied", "card_given"];
/** The table and the hint show these well enough. */
const UNTOLD = ["story_cards_drawn", "telling_started", "floor_given", "gift_owed"];
const BRIEF = ["voted", "readied", "abstained", "table_set", "vote_closed"];

/** @type {Guide<PerrengueState>} */
export const perrengueGuide = {
  goal: (_, { target }) => (target ? say.goal({ n: target }) : say.endlessGoal()),
  lessons,
  isMove: ({ type }) => MOVES.includes(type),
  weigh({ type }) {
    if (type === "round_ended") return "moment";
    if (UNTOLD.includes(type)) return "untold";
    return BRIEF.includes(type) ? "brief" : undefined;
  },
  moment: (table, event) => roundEnd(table, event, scoreboard({ ...table, match: { ...table.match, waiting_for: [] } })),
};

/**
 * @param {Table} table
 * @returns {Lesson[]}
 */
function lessons({ state: { phase, target, hand, in_force, played = [] } }) {
  return [
    [...in_force, ...played].map(({ card }) => ({ id: `perrengue ${card.effect}`, title: cardName(card), text: card.hint ?? "" })),
    hand.length > 0 ? { id: "perrengue hand", title: say.holding(), text: target ? say.mustPlay() : say.mayPlay() } : [],
    phase === "voting" && target ? { id: "perrengue cat", title: catName(), text: say.cat({ n: target }), picture: catAvatar() } : [],
  ].flat();
}
