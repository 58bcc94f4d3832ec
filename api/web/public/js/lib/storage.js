// What the page remembers between visits. Where the browser refuses to store, it lasts until the tab closes.

/** The console names its own, so that the parts that it borrows find no player there. */
const PREFIX = document.documentElement.dataset.storage ?? "carteado.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** The slots that are the device's own, and say nothing of who played on it. */
const IMPERSONAL = ["language", "catalogue", "theme", "games", "config", "clock-offset"].map((name) => PREFIX + name);

/** Empties every other slot, so that one added later cannot be forgotten here. */
export function forgetPerson() {
  const isPersonal = (/** @type {string} */ key) => key.startsWith(PREFIX) && !IMPERSONAL.includes(key);
  [...unsaved.keys(), ...(orNothing(() => Object.keys(localStorage)) ?? [])].filter(isPersonal).forEach(forget);
}

/** @param {string} key */
function forget(key) {
  unsaved.delete(key);
  orNothing(() => localStorage.removeItem(key));
}

/**
 * A browser that refuses to store throws at any use of its storage.
 * @template T
 * @param {() => T} use
 */
function orNothing(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Returns a named slot. It is read anew each time, since another tab may have written it.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {{get(): T, set(value: T): void, clear(): void}}
 */
export function stored(name, initial) {
  const key = PREFIX + name;
  return {
    get() {
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null") ?? initial;
      } catch {
        return initial;
      }
    },
    /** @param {T} value */
    set(value) {
      const json = JSON.stringify(value ?? null);
      try {
        localStorage.setItem(key, json);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, json);
      }
    },
    clear: () => forget(key),
  };
}

/**
 * Returns a stored map that forgets its oldest entries.
 * @param {string} name
 * @param {number} capacity
 */
export function storedTexts(name, capacity) {
  const slot = stored(name, /** @type {[string, string][]} */ ([]));
  return {
    entries: slot.get,
    clear: slot.clear,
    /** @param {string} key */
    get: (key) => new Map(slot.get()).get(key) ?? "",
    /**
     * @param {string} key
     * @param {string} text An empty one removes the entry.
     */
    set(key, text) {
      const entries = slot.get().filter(([other]) => other !== key);
      if (text) entries.push([key, text]);
      slot.set(entries.slice(-capacity));
    },
  };
}
