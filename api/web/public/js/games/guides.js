// How each game's events are paced and explained. A game that has no guide is followed by its sentences alone.

import { gameById } from "../api/games.js";
import { perrengueGuide } from "./perrengue/guide.js";
import { pestenGuide } from "./pesten/guide.js";

/** @import {Event, Match} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @import {Table} from "./index.js" */

/** @typedef {{id: string, title: string, text: string, picture?: View}} Lesson It is shown once for each id. */

/**
 * @template State
 * @typedef {object} Guide
 * @property {(match: Pick<Match, "rules">, state: State) => string} [goal]
 * @property {(table: Table<State>) => Lesson[]} [lessons] Those that the table gives cause for now.
 * @property {(event: Event) => boolean} [isMove] Whether its seat chose it, and did not just undergo it.
 * @property {(event: Event) => "untold" | "brief" | "moment" | undefined} [weigh] A moment waits for the player.
 * @property {(table: Table<State>, event: Event) => {title: string, view: View}} [moment]
 * @property {(state: State, event: Event, you?: number) => State} [during] The picture in the middle of a move.
 */

/** @type {Map<string, Guide<any>>} */
const GUIDES = new Map([["pesten", pestenGuide], ["perrengue", /** @type {Guide<any>} */ (perrengueGuide)]]);

/** What is not worth a place on any table. The log has it. */
const UNTOLD = new Set(["created", "joined", "left", "seat_changed", "host_changed", "started", "reacted"]);

const ENDINGS = new Set(["finished", "result_voided"]);

/** @param {string} game */
export const guideOf = (game) => GUIDES.get(game) ?? {};

/**
 * @param {string} game
 * @param {Event} event
 */
export const weightOf = (game, event) => (!event.text || UNTOLD.has(event.type) ? "untold" : guideOf(game).weigh?.(event));

/**
 * The events for the commentary. The end is left to the result, so that the winning move stays in sight.
 * @param {string} game
 * @param {Event[]} events
 */
export const worthTelling = (game, events) => events.filter((event) => weightOf(game, event) !== "untold" && !ENDINGS.has(event.type));

/**
 * @param {Pick<Match, "game" | "rules">} match
 * @param {unknown} state
 */
export const goalOf = (match, state) => guideOf(match.game).goal?.(match, state) ?? gameById(match.game)?.summary;
