// What the browser tests do in a page. It uses the page as a person does: only through what is on the screen.

const finger = {
  /** Resolves with the first truthy result of `look`. Its timer falls after the page's, so the last tap has been drawn. */
  async until(look) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      const found = look();
      if (found) return found;
    }
  },

  find: (selector, text = "") =>
    [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text) && element.checkVisibility()),

  /** Unless it is patient, the finger taps past all that the table tells and teaches. A reload keeps this. */
  get patient() { return globalThis.sessionStorage.getItem("patient") !== null; },
  bePatient() { globalThis.sessionStorage.setItem("patient", ""); },

  /** Every toast that has shown and not been read. They pass in seconds, which a test on a busy machine would miss. */
  toasts: [],

  /** Returns the first toast that holds a text, and forgets it with those before it. */
  readToast(text) {
    const index = finger.toasts.findIndex((toast) => toast.includes(text));
    return index >= 0 && finger.toasts.splice(0, index + 1).at(-1);
  },

  /** Keeps the answers to a route from the page until `releaseAnswers`, as a slow network does. */
  holdAnswers(route) {
    const { fetch } = globalThis;
    const released = new Promise((resolve) => { finger.releaseAnswers = resolve; });
    globalThis.fetch = async (address, options) => {
      const answer = await fetch(address, options);
      if (String(address).includes(route)) await released;
      return answer;
    };
  },

  /** Delays each request and each answer by chance, so that they overtake each other and the socket. */
  lag() {
    const { fetch } = globalThis;
    const dawdle = () => new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.random() * 1000 - 500)));
    globalThis.fetch = (address, options) => dawdle().then(() => fetch(address, options)).finally(dawdle);
  },

  /** Clicks an element unless it is disabled, or all of it is covered by something else. */
  tryTap(selector) {
    const element = finger.find(`:is(${selector}):not(:disabled, [data-busy])`);
    if (!element) return false;
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const reachable = [0.5, 0.2, 0.8].some((part) => element.contains(document.elementFromPoint(x + width * part, y + height / 2)));
    if (reachable) element.click();
    return reachable;
  },

  /** Taps as a pointer does, and again on the same spot once `after` shows. The page is told that 200 ms lie between. */
  async doubleTap(selector, after) {
    const element = await finger.until(() => finger.find(selector));
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { clientX: x + width / 2, clientY: y + height / 2 };
    const at = performance.now() + 1000;
    const tap = (timeStamp) => {
      const click = new MouseEvent("click", { ...spot, detail: 1, bubbles: true, cancelable: true });
      document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
    };
    const drawn = () => new Promise((resolve) => setTimeout(resolve));
    tap(at);
    await drawn();
    await finger.until(() => finger.find(after));
    tap(at + 200);
    await drawn();
  },

  /** Notes in `shown` each sentence of Pesten's table with the top card, and counts in `flights` what flies. */
  watchTable() {
    Object.assign(finger, { shown: [], flights: 0 });
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      finger.flights++;
      return animate.apply(this, how);
    };
    const note = () => {
      const [top, sentence] = [".discard.top .card", ".sentences p"].map((selector) => document.querySelector(selector));
      const line = `${top?.ariaLabel}: ${sentence?.textContent}${document.querySelector(".playable") ? " Your move." : ""}`;
      if (top && line !== finger.shown.at(-1)) finger.shown.push(line);
    };
    note();
    new MutationObserver(note).observe(document, { childList: true, subtree: true, attributes: true });
  },

  fill(field, value) {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  },

  /** Taps, and resolves with the address that the page then wants to leave for. It stays where it is. */
  async tapToLeave(selector) {
    const left = new Promise((resolve) => globalThis.navigation.addEventListener("navigate", (event) => {
      event.preventDefault();
      resolve(event.destination.url);
    }, { once: true }));
    await finger.until(() => finger.tryTap(selector));
    return left;
  },

  /** Taps, and resolves with the text of the file that the page then offers to save. */
  async tapToSave(selector) {
    const files = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      const address = createObjectURL(file);
      files.set(address, file);
      return address;
    };
    return files.get(await finger.tapToLeave(selector)).text();
  },

  /** Makes one move in any game, if there is one to make. */
  move(story) {
    if (finger.find(".table[aria-busy=true]")) return false;
    if (finger.find("dialog")) return finger.tryTap("dialog :is([data-move], [data-do=confirm])") || finger.tryTap("dialog [data-do=close]");
    const paper = finger.find("textarea");
    if (paper && !paper.value) finger.fill(paper, finger.find(".emoji-keys") ? "🐔🔥" : story);
    const moves = ["call_last_card", "suit", "tell", "vote", "gift"].map((type) => `[data-move=${type}]`);
    const next = [...moves, ".playable", "[data-move=ready]", "[data-move=draw]", "[data-move=pass]", ".moves [data-move]"].find((selector) => finger.find(selector));
    return next !== undefined && finger.tryTap(next);
  },

  async playUntil(selector, story) {
    await finger.until(() => finger.find(selector) || void finger.move(story));
  },
};

setInterval(() => {
  const button = document.querySelector("[data-do=no-tips], [data-do=go-on], [data-do=skip-ahead]");
  const reading = finger.readsMoments && document.querySelector(".moment");
  if (button && !finger.patient && !reading) button.click();
}, 15);

const noted = new WeakSet();
new MutationObserver(() => {
  for (const toast of document.querySelectorAll(".toast")) {
    if (!noted.has(toast)) finger.toasts.push(toast.textContent);
    noted.add(toast);
  }
}).observe(document, { childList: true, subtree: true });

globalThis.finger = finger;
