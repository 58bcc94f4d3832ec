// Saving a document to the player's device.

const KEEP_MS = 60_000;

/**
 * @param {string} name
 * @param {unknown} value Saved as JSON, unless it is a file.
 */
export function download(name, value) {
  const href = URL.createObjectURL(value instanceof Blob ? value : new Blob([JSON.stringify(value)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
