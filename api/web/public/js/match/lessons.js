// Teaches a game's goal, and each special card as it comes up, once.

import { goalOf, guideOf } from "../games/guides.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { announce } from "../ui/notices.js";

/** @import {Lesson} from "../games/guides.js" */
/** @import {Table} from "../games/index.js" */

const say = phrases({
  tip: "Tip",
  goal: "How to win",
  gotIt: "Got it",
  enough: "No more tips",
});

const EVERYTHING = "*";

const learned = stored("learned", /** @type {string[]} */ ([]));

/** @param {string} id */
export const learnLesson = (id) => learned.set([...learned.get(), id]);

/**
 * The first that the table gives cause for, and that is new to the player.
 * @param {Table<any>} table
 * @returns {Lesson | undefined}
 */
export function lessonFor(table) {
  const { game, preset } = table.match;
  const known = learned.get();
  if (!table.act || known.includes(EVERYTHING)) return undefined;
  const goal = { id: `${game} ${preset}`, title: say.goal(), text: goalOf(table.match, table.state) ?? "" };
  return [goal, ...(guideOf(game).lessons?.(table) ?? [])].find(({ id, text }) => text && !known.includes(id));
}

/**
 * @param {Lesson} lesson
 * @param {() => void} done
 */
export function lessonNote({ id, title, text, picture }, done) {
  const learn = (/** @type {string} */ what) => () => {
    learnLesson(what);
    done();
  };
  return h("section.lesson", { key: id, "aria-label": say.tip(), mounted: () => announce(`${title}: ${text}`) },
    picture,
    h("p", {}, h("strong", {}, title), " ", text),
    h("div.buttons", {}, button("no-tips", say.enough(), learn(EVERYTHING), ".quiet"), button("got-it", say.gotIt(), learn(id), ".primary")));
}
