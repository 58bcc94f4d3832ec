// The operator's API, as the key that has signed in.

import { http, Problem } from "../public/js/api/http.js";
import { reopen } from "../public/js/router.js";
import { forgetKey, keepKey, key } from "./key.js";

/** @import {operations} from "carteado/admin" */
/** @import {Options} from "../public/js/api/http.js" */
/** @typedef {operations["adminGetOwnKey"]["responses"][200]["content"]["application/json"]} Holder */
/** @typedef {Record<string, string | undefined>} Query */
/** @typedef {import("carteado/api").Match & {damaged?: string}} AdminMatch A damaged one has only what a list shows. */

const ROOT = "/v1/admin";
const FILE_TIMEOUT_MS = 300_000;

/** @type {Holder | undefined} */
let signedIn;
let turnedOut = false;

/** The name and role of the key in use, once the server has taken it. */
export const holder = () => signedIn;

/** Whether the server has stopped taking a key that was in use. */
export const wasTurnedOut = () => turnedOut;

/** @param {keyof operations} operation */
export const may = (operation) => signedIn?.operations?.includes(operation) ?? false;

/** @param {string} token */
export async function signIn(token) {
  signedIn = await send("GET", "/me", { token });
  turnedOut = false;
  keepKey(token);
  reopen();
}

/** Carries on after a reload, with the key that was kept. */
export async function resume() {
  signedIn = await request("GET", "/me");
  reopen();
}

export function signOut() {
  forgetKey();
  location.replace("/admin"); // Only starting anew is sure to drop all that was read.
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function send(method, path, options) {
  try {
    return await http(method, ROOT + path, options);
  } catch (error) {
    if (error instanceof Problem) error.message = forOperator(error);
    throw error;
  }
}

/**
 * A refusal's `message` is for players, and spares them the cause.
 * @param {Problem} problem
 */
function forOperator({ detail, message, errors }) {
  if (!detail) return message;
  const rows = errors.filter(({ row }) => row).map((fault) => fault.message ?? fault.detail);
  const sentence = detail.charAt(0).toUpperCase() + detail.slice(1).replace(/\.?$/, ".");
  return rows.length > 0 ? rows.join("\n") : sentence;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
async function request(method, path, options) {
  const token = key();
  try {
    return await send(method, path, { ...options, token });
  } catch (error) {
    if (error instanceof Problem && error.status === 401 && token === key()) turnOut();
    throw error;
  }
}

function turnOut() {
  forgetKey();
  [signedIn, turnedOut] = [undefined, true];
  reopen();
}

/**
 * @param {string} path
 * @param {Query} [query] What is empty is left out.
 */
export function withQuery(path, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []))));
  return search ? `${path}?${search}` : path;
}

/** @param {string} method */
const verb = (method) => (/** @type {string} */ path, /** @type {unknown} */ body = undefined) =>
  request(method, path, { body, timeoutMs: body instanceof Blob ? FILE_TIMEOUT_MS : undefined });

/** Paths are those under /v1/admin. */
export const admin = {
  post: verb("POST"),
  put: verb("PUT"),
  delete: verb("DELETE"),

  /**
   * @param {string} path
   * @param {Query} [query]
   */
  get: (path, query) => request("GET", withQuery(path, query)),

  /**
   * @param {string} path
   * @param {Query} [query]
   * @returns {Promise<Blob>}
   */
  file: (path, query) => request("GET", withQuery(path, query), { asFile: true, timeoutMs: FILE_TIMEOUT_MS }),

  /**
   * Posts what must count once, however often its form is sent.
   * @param {string} path
   * @param {unknown} body
   * @param {string} once
   */
  create: (path, body, once) => request("POST", path, { body, key: once }),
};
