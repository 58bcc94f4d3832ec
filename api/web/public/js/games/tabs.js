// A screen with a tab for each game. The address's `game` picks one.

import { fetchGames } from "../api/games.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { navigate, screenClosed } from "../router.js";
import { asOption, chips } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

/** @import {Game} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */

const say = phrases({ game: "Game" });

/**
 * Returns the screen's view.
 * @param {(game: Game) => () => View} openTab
 */
export function openByGame(openTab) {
  const closed = screenClosed();

  /** @param {string} id */
  function pick(id) {
    const address = new URL(location.href);
    address.searchParams.set("game", id);
    navigate(address.href, { replace: true });
  }

  const tabs = new Loading(async () => {
    const games = await fetchGames();
    closed.throwIfAborted(); // Or the tab would start its readings on the next screen.
    const game = games.find(({ id }) => id === new URLSearchParams(location.search).get("game")) ?? games[0];
    const tab = openTab(game);
    return () => [h("div.tabs", {}, chips({ label: say.game(), name: "game" }, games.map(asOption), game.id, pick)), tab()];
  });
  return () => tabs.show((view) => view());
}
