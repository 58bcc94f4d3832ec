// The API as the signed-in player.

import { randomToken } from "../lib/bytes.js";
import { backOff, http, isPassing, isRefusal, Problem } from "./http.js";
import { accessToken, playerId, setBanned } from "./session.js";

/** @import {Options} from "./http.js" */

const CREATE_TRIES = 3;

let askForTerms = async () => false;

/** @param {() => Promise<boolean>} ask Puts the terms to the player, and tells whether they accepted. */
export function whenTermsAreNeeded(ask) {
  askForTerms = ask;
}

/**
 * Makes a request. One that has to wait for the terms is made again once the player accepts them.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function request(method, path, options) {
  try {
    return await authorised(method, path, options);
  } catch (error) {
    if (isRefusal(error, "banned")) setBanned(true);
    if (!(isRefusal(error, "terms_not_accepted") && (await askForTerms()))) throw error;
    return authorised(method, path, options);
  }
}

/**
 * Renews the access token if it has expired.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
async function authorised(method, path, options) {
  const token = await accessToken();
  const sender = playerId();
  try {
    return await http(method, path, { ...options, token });
  } catch (error) {
    // After a sign-out or a switch of account, a second try would speak for someone else.
    if (!(error instanceof Problem && error.status === 401) || playerId() !== sender) throw error;
    return http(method, path, { ...options, token: await accessToken(token) });
  }
}

/** @param {string} method */
const verb = (method) => (/** @type {string} */ path, /** @type {unknown} */ body = undefined) => request(method, path, { body });

export const api = {
  get: verb("GET"),
  post: verb("POST"),
  put: verb("PUT"),
  patch: verb("PATCH"),
  delete: verb("DELETE"),

  /**
   * Reads what needs no sign-in, and makes no guest for it.
   * @param {string} path
   * @param {unknown} [body] Makes it a POST.
   */
  peek: (path, body) => (playerId() ? request : http)(body ? "POST" : "GET", path, { body }),

  /**
   * Posts what creates a match or a message. Every try carries the same key, so a lost answer makes no second one.
   * @param {string} path
   * @param {unknown} [body]
   * @param {string} [key]
   */
  async create(path, body, key = randomToken()) {
    for (let tries = 1; ; tries++) {
      try {
        return await request("POST", path, { body, key });
      } catch (error) {
        if (!isPassing(error) || tries === CREATE_TRIES) throw error;
        await backOff(tries);
      }
    }
  },
};

/**
 * Reads a list to its end.
 * @param {(path: string) => Promise<{items: any[], next_cursor?: string}>} read
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export async function allPages(read, path, query = {}) {
  const items = [];
  const search = new URLSearchParams(query);
  for (;;) {
    const page = await read(`${path}?${search}`);
    items.push(...page.items);
    if (!page.next_cursor) return items;
    search.set("cursor", page.next_cursor);
  }
}
