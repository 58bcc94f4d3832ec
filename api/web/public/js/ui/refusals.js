// Refusals, as a player is told them.

import { Problem } from "../api/http.js";

/** @param {unknown} error */
export const explain = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Lists what a refusal says of a field, or of those inside it.
 * @param {unknown} error
 * @param {string} field
 */
export function faultsOf(error, field) {
  if (!(error instanceof Problem)) return [];
  const within = error.errors.filter((fault) => fault.field === field || fault.field.startsWith(`${field}.`));
  return within.map((fault) => fault.message ?? error.message);
}
