// Which requests can be sent again when it is unknown whether the first arrived.

import type { paths } from "./api.gen.js";

type KeyedPath = {
  [Path in keyof paths]: paths[Path] extends { post: { parameters: { header?: infer Headers } } }
    ? "Idempotency-Key" extends keyof Headers
      ? Path
      : never
    : never;
}[keyof paths];

// A record, so that the type check fails when the API gains a route that takes a key.
const keyed: Record<KeyedPath, true> = {
  "/v1/leagues": true,
  "/v1/matches": true,
  "/v1/matches/{id}/commands": true,
  "/v1/matches/{id}/forks": true,
  "/v1/matches/{id}/messages": true,
  "/v1/matches/{id}/recordings": true,
  "/v1/matches/{id}/rematch": true,
  "/v1/me/queue": true,
  "/v1/shared/{token}/forks": true,
};

const harmlessTwice = new Set<keyof paths>([
  "/v1/auth/refresh",
  "/v1/invites/{code}/accept",
  "/v1/league-invites/{code}/accept",
  "/v1/leagues/{id}/invitations",
  "/v1/leagues/{id}/next-season",
  "/v1/leagues/{id}/start",
  "/v1/matches/{id}/invitations",
  "/v1/me/invitations/{id}/accept",
  "/v1/me/stream-tickets",
]);

/** Gives a request an idempotency key where one is honoured, and returns whether it is now safe to repeat. */
export function makeRepeatable({ method, headers }: Request, path: keyof paths): boolean {
  if (method !== "POST") return true;
  if (!(path in keyed)) return harmlessTwice.has(path);
  if (!headers.has("Idempotency-Key")) headers.set("Idempotency-Key", newKey());
  return true;
}

// crypto.randomUUID is missing from pages that are not served over HTTPS.
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
