// One HTTP request, and the waiting between two tries of it.

import { language, phrases } from "../lib/language.js";
import { hearServerTime } from "../lib/time.js";

/** @import {Problem as ProblemDocument} from "carteado/api" */

/** For when the server says nothing itself. */
const say = phrases({
  offline: "The server cannot be reached.",
  unavailable: "The server is away for a moment.",
});

const TIMEOUT_MS = 15_000;

/** A refusal by the server or, with the code `offline`, no answer at all. */
export class Problem extends Error {
  /**
   * @param {Pick<ProblemDocument, "status" | "code" | "message" | "errors"> & {detail?: string}} document
   * @param {number} [retryAfter] In seconds.
   */
  constructor({ status, code, message, detail, errors = [] }, retryAfter = 0) {
    super(message ?? say.unavailable());
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    this.retryAfter = retryAfter;
  }
}

/**
 * Whether the same request may soon succeed. What a proxy says is no answer, but for its limit on sizes.
 * @param {unknown} error
 */
export function isPassing(error) {
  if (!(error instanceof Problem) || error.code === "match_damaged") return false;
  if (error.code === "unavailable") return error.status !== 413;
  return error.status === 0 || error.status === 429 || error.status >= 500;
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export const isRefusal = (error, code) => error instanceof Problem && error.code === code;

/** @typedef {(url: URL, init: {method: string, headers: Headers, body: Blob | string, signal: AbortSignal}) => Promise<Response>} Carry */

/**
 * @typedef {object} Options
 * @property {unknown} [body] Sent as JSON, unless it is a file.
 * @property {string} [key] The Idempotency-Key.
 * @property {string} [token]
 * @property {number} [timeoutMs]
 * @property {Carry} [carry] Stands in for `fetch`.
 * @property {boolean} [asFile] A successful answer is returned unread.
 */

/**
 * Returns the answer's JSON, or throws a Problem.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function http(method, path, { body, key, token, timeoutMs = TIMEOUT_MS, carry = fetch, asFile } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);

  let response, answer;
  try {
    const content = body instanceof Blob ? body : JSON.stringify(body);
    response = await carry(localised(path), { method, headers, body: content, signal: AbortSignal.timeout(timeoutMs) });
    hearServerTime(response.headers.get("Server-Time"));
    if (asFile && response.ok) return await response.blob();
    answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : undefined;
  } catch {
    throw new Problem({ status: 0, code: "offline", message: say.offline() });
  }
  const isLogInPage = response.headers.get("Content-Type")?.includes("html"); // such as a hotel's
  if (response.ok && !isLogInPage) return answer;
  const fromProxy = { status: response.status, code: "unavailable" };
  throw new Problem(answer?.code ? answer : fromProxy, Number(response.headers.get("Retry-After")) || 0);
}

/**
 * Returns a path's address, asking for texts in the page's language.
 * @param {string} path
 */
export function localised(path) {
  const url = new URL(path, location.origin);
  url.searchParams.set("locale", language());
  return url;
}

/**
 * Waits longer after each failure, with jitter so that a server that comes back is not rushed. The network's return
 * ends the wait at once.
 * @param {number} failures
 * @param {unknown} [error]
 * @returns {Promise<void>}
 */
export function backOff(failures, error) {
  const asked = error instanceof Problem ? error.retryAfter * 1000 : 0;
  const delay = Math.max(asked, Math.min(250 * 2 ** failures, 10_000) * (0.5 + Math.random() / 2));
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, delay);
    addEventListener("online", wake);
  });
}
