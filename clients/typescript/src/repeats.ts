// Which requests can be sent again when it is unknown whether the first arrived.

import { keyedPaths, repeatablePaths } from "./games.gen.js";

/** Gives a request an idempotency key where one is honoured, and returns whether it is now safe to repeat. */
export function makeRepeatable({ method, headers }: Request, path: string): boolean {
  if (method !== "POST") return true;
  if (!keyedPaths.has(path)) return repeatablePaths.has(path);
  if (!headers.has("Idempotency-Key")) headers.set("Idempotency-Key", newKey());
  return true;
}

// crypto.randomUUID is missing from pages that are not served over HTTPS.
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
