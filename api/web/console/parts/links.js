// Links between the screens, and filters, which live in the address so that going back finds them again.

import { titleOf } from "../../public/js/api/games.js";
import { h } from "../../public/js/lib/dom.js";
import { navigate } from "../../public/js/router.js";
import { chips } from "../../public/js/ui/controls.js";
import { withQuery } from "../api.js";
import { code, inWords, written } from "./text.js";

/** @import {Match} from "carteado/api" */

/** The things that have a screen, with its address. */
const SCREENS = new Map([["player", "players"], ["match", "matches"], ["report", "reports"], ["webhook", "webhooks"]]);
const ID = /^[0-9a-f-]{36}$/;

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? "";

/**
 * @param {string} name
 * @param {Record<string, string>} options Each label with its value. The empty one is the default.
 */
export function filter(name, options) {
  const pick = (/** @type {string} */ value) =>
    navigate(withQuery(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), [name]: value }), { replace: true });
  return chips({ label: inWords(name), name }, Object.entries(options).map(([label, value]) => ({ value, label })), parameter(name), pick);
}

/**
 * Something that is known only by its id.
 * @param {string} kind Such as "player".
 * @param {string} id
 */
export function linkTo(kind, id) {
  if (!ID.test(id)) return written(id);
  const screen = SCREENS.get(kind);
  return screen ? h("a.thing", { href: `/admin/${screen}/${id}`, title: id }, `${inWords(kind)} …${id.slice(-6)}`) : code(id);
}

/** @param {{id?: string, display_name: string}} player Without an id it is a bot, or someone who has been deleted. */
export const playerLink = ({ id, display_name }) => (id ? h("a", { href: `/admin/players/${id}` }, written(display_name)) : written(display_name));

/** @param {Pick<Match, "id" | "game" | "preset">} match */
export const matchLink = (match) => h("a", { href: `/admin/matches/${match.id}` }, titleOf(match));
