// The decks that every player is offered, and which of them the queue plays with.

import { gameById } from "../../public/js/api/games.js";
import { h } from "../../public/js/lib/dom.js";
import { download } from "../../public/js/lib/download.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { admin, withQuery } from "../api.js";
import { ask, choice, line, textOf, tick } from "../parts/forms.js";
import { Reading } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { at, badge, hint, languageName, number, written } from "../parts/text.js";

/** @import {Deck, QueueDecks} from "carteado/admin" */

const FILE_TYPES = ".xlsx,.csv,.tsv,.txt,.json";

/** @param {string} id */
const gameName = (id) => gameById(id)?.name ?? id;

/** @type {import("../routes.js").Open} */
export function decks() {
  /** @type {Reading<{decks: Deck[], queues: QueueDecks[]}>} */
  const shelf = new Reading(async () => {
    const [decks, queues] = await Promise.all([admin.get("/decks"), admin.get("/queue-decks")]);
    return { decks: decks.items, queues: queues.items };
  });
  const after = () => shelf.reload();

  /** @param {Deck[]} decks */
  const upload = (decks) => ask({
    action: "Upload a deck",
    harmless: true,
    about: [
      line({ label: "Name", name: "name", required: true }),
      choice({ label: "Game", name: "game" }, Object.fromEntries(decks.map(({ game }) => [game, gameName(game)]))),
      fileFields(),
    ],
    change: (values) => admin.post(withQuery("/decks", { name: textOf(values, "name"), game: textOf(values, "game"), kind: textOf(values, "kind") }), values.get("file")),
    done: "The deck is uploaded.",
    after,
  });

  /** @param {Deck} deck */
  const replace = ({ id, name, game }) => ask({
    action: "Replace the cards",
    about: [h("p", {}, "The file takes the place of all cards of ", written(name), ". Matches made with it keep the old ones."), fileFields()],
    change: (values) => admin.put(withQuery(`/decks/${id}`, { name, game, kind: textOf(values, "kind") }), values.get("file")),
    done: "The cards are replaced.",
    after,
  });

  /** @param {Deck} deck */
  const remove = ({ id, name }) => ask({
    action: "Delete the deck",
    about: h("p", {}, "Players are no longer offered ", written(name), ". Matches made with it keep its cards."),
    change: () => admin.delete(`/decks/${id}`),
    done: "The deck is deleted.",
    after,
  });

  /**
   * @param {QueueDecks} queue
   * @param {Deck[]} offered
   */
  const pick = ({ game, language = "", decks: picked }, offered) => ask({
    action: "Set the queue's decks",
    harmless: true,
    about: [
      h("fieldset", {},
        h("legend", {}, `${gameName(game)} mixes these decks`),
        offered.map(({ id, name }) => tick({ label: name, name: "decks", value: id, ticked: picked.includes(id) }))),
      language && choice({ label: "For", name: "language" }, { [language]: `${languageName(language)} only`, "": "Every language" }),
    ],
    change: (values) => admin.put("/queue-decks", { game, language: textOf(values, "language") || undefined, decks: values.getAll("decks") }),
    done: "The queue's next matches use these decks.",
    after,
  });

  /** @param {{decks: Deck[], queues: QueueDecks[]}} shelf */
  function view({ decks, queues }) {
    const decksOf = (/** @type {QueueDecks} */ { game }) => decks.filter((deck) => deck.game === game);
    return [
      h("section.panel.shelf", {},
        h("header", {}, hint("Every player is offered these decks for their own matches."), button("upload", "Upload a deck", () => upload(decks), ".primary")),
        table(decks, {
          Name: ({ name, source }) => h("span.badges", {}, written(name), source === "builtin" && badge("Built in")),
          Game: ({ game }) => gameName(game),
          Cards: ({ counts }) => Object.entries(counts).map(([kind, count]) => `${number(count)} ${kind}`).join(", "),
          Changed: ({ updated_at }) => updated_at && at(updated_at),
          Actions: (deck) => [
            deck.source !== "builtin" && [button("replace", "Replace", () => replace(deck)), button("delete", "Delete", () => remove(deck), ".risky")],
            button("download", "Download", () => save(deck)),
          ],
        }, "No game here is played with decks.")),
      queues.length > 0 && panel("The queue's decks",
        hint("Ranked matches are played with these. A table with more seats than they have cards for gets the built-in deck."),
        table(queues, {
          Game: ({ game }) => gameName(game),
          Language: ({ language }) => (language ? languageName(language) : "Any"),
          Decks: (queue) => decksOf(queue).filter(({ id }) => queue.decks.includes(id)).map(({ name }) => h("div", {}, written(name))),
          "Enough for": ({ max_seats }) => `${max_seats} seats`,
          Actions: (queue) => button("pick", "Change", () => pick(queue, decksOf(queue))),
        }, "")),
    ];
  }

  return { title: () => "Decks", view: () => shelf.show(view) };
}

const fileFields = () => [
  line({ label: "File", name: "file", help: "Excel, CSV, JSON or plain text. Download a deck to see the columns.", type: "file", accept: FILE_TYPES, required: true }),
  choice({ label: "It holds", name: "kind" }, { "": "Columns with headings, or JSON", item: "One item card a line", story: "One story card a line" }),
];

/** @param {Deck} deck */
async function save({ id, name, game }) {
  download(`${name}.csv`, await admin.file(`/decks/${id}/export`, { format: "csv", game }));
}
