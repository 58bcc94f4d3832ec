// A take is a recording that the server has not accepted as a story yet. It is stored on the device until it has, or
// until the player throws it away. A match has one at most.

import { answered } from "../api/outbox.js";
import { signedOut } from "../api/session.js";
import { stored } from "../lib/storage.js";

/**
 * @typedef {object} Take
 * @property {string} matchId
 * @property {string} key Names its file.
 * @property {string} kind
 * @property {number} seconds
 * @property {string} type Its file's.
 * @property {string} [id] The server's, once it is uploaded.
 */

const DATABASE = "carteado.takes";
const TAKES_KEPT = 10;

const takes = stored("takes", /** @type {Take[]} */ ([]));
/** @type {Map<string, Blob>} They last until the tab closes, where the browser refuses to store them. */
const files = new Map();

answered.listen(({ matchId, command, error }) => {
  if (!error && command.recording && command.recording === takeOf(matchId)?.id) dropTake(matchId);
});

signedOut.listen(() => {
  files.clear();
  globalThis.indexedDB?.deleteDatabase(DATABASE);
});

/** @param {string} matchId */
export const takeOf = (matchId) => takes.get().find((take) => take.matchId === matchId);

/**
 * @param {Take} take
 * @param {Blob} file
 */
export async function keepTake(take, file) {
  for (const old of takes.get().slice(0, 1 - TAKES_KEPT)) dropTake(old.matchId);
  dropTake(take.matchId);
  files.set(take.key, file);
  takes.set([...takes.get(), take]);
  const bytes = await file.arrayBuffer(); // Safari stores no Blob in a private window.
  await inDatabase((store) => store.put(bytes, take.key));
}

/**
 * @param {Take} take
 * @param {string} id
 */
export const noteUploaded = ({ key }, id) => takes.set(takes.get().map((take) => (take.key === key ? { ...take, id } : take)));

/** @param {string} matchId */
export function dropTake(matchId) {
  const key = takeOf(matchId)?.key;
  if (!key) return;
  takes.set(takes.get().filter((take) => take.key !== key));
  files.delete(key);
  void inDatabase((store) => store.delete(key));
}

/**
 * Gives nothing if the browser has not kept it.
 * @param {Take} take
 */
export async function fileOf({ key, type }) {
  const content = files.get(key) ?? (await inDatabase((store) => store.get(key)));
  return content && new Blob([content], { type });
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} Its result once that is committed, or nothing after a failure.
 */
const inDatabase = (ask) => new Promise((resolve, reject) => {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onerror = reject;
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("files", "readwrite");
    const request = ask(transaction.objectStore("files"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
    opening.result.close();
  };
}).catch(() => undefined);
