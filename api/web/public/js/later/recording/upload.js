// Sends a recording, and tells how far it is.

import { request } from "../../api/client.js";
import { backOff, isPassing } from "../../api/http.js";
import { randomToken } from "../../lib/bytes.js";

/** @import {Upload} from "carteado/api" */

const TRIES = 3;
/** A slow upload may take as long as it needs. One that stands still is tried again. */
const STALL_MS = 30_000;
const ANSWER_MS = 120_000;

/**
 * Every try carries the same key, so a lost answer makes no second recording.
 * @param {string} matchId
 * @param {Blob} file
 * @param {(fraction: number) => void} progress
 * @param {AbortSignal} cancelled
 * @returns {Promise<Upload>}
 */
export async function upload(matchId, file, progress, cancelled) {
  const options = { body: file, key: randomToken(), carry: carrier(progress, cancelled) };
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", `/v1/matches/${matchId}/recordings`, options);
    } catch (error) {
      if (!isPassing(error) || tries === TRIES || cancelled.aborted) throw error;
      progress(0);
      await backOff(tries, error);
    }
  }
}

/**
 * Stands in for `fetch`, which tells nothing of an upload's progress.
 * @param {(fraction: number) => void} progress
 * @param {AbortSignal} cancelled
 * @returns {import("../../api/http.js").Carry}
 */
const carrier = (progress, cancelled) => (url, { method, headers, body }) => new Promise((resolve, reject) => {
  cancelled.throwIfAborted();
  const sending = new XMLHttpRequest();
  let timer = 0;
  const allow = (/** @type {number} */ ms) => {
    clearTimeout(timer);
    timer = setTimeout(() => sending.abort(), ms);
  };
  sending.open(method, url);
  headers.forEach((value, name) => sending.setRequestHeader(name, value));
  sending.upload.onprogress = ({ loaded, total }) => {
    progress(loaded / total);
    allow(loaded < total ? STALL_MS : ANSWER_MS);
  };
  sending.onloadend = () => {
    clearTimeout(timer);
    if (sending.status === 0) reject(new Error("no answer"));
    else resolve(answerOf(sending));
  };
  cancelled.addEventListener("abort", () => sending.abort());
  allow(STALL_MS);
  sending.send(body);
});

/** @param {XMLHttpRequest} sent */
function answerOf(sent) {
  const headers = ["Content-Type", "Retry-After", "Server-Time"].map((name) => [name, sent.getResponseHeader(name) ?? ""]);
  return new Response(sent.responseText, { status: sent.status, headers: Object.fromEntries(headers) });
}
