// What a screen needs that nobody touches: it stays awake, and shows all that it has without being scrolled.

const ZOOMS = ["1", "0.85", "0.72"];
const TICK_MS = 50;
const TICKS_BETWEEN_FITS = 10;
/** How long the top and the end of a long text stay, in ticks. */
const PAUSE = 120;
const SCREENS_A_TICK = 0.0009;

/** @param {AbortSignal} signal */
export function stayAwake(signal) {
  async function ask() {
    const lock = await navigator.wakeLock?.request().catch(() => undefined); // It is refused on a hidden page.
    signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}

/**
 * Shrinks what is in each `.pane` a little if that makes it fit. What is still too long rolls by at a reader's pace.
 * @param {AbortSignal} signal
 */
export function keepInSight(signal) {
  /** @type {WeakMap<Element, {text: string, ticks: number}>} */
  const rolls = new WeakMap();
  let ticks = 0;
  const timer = setInterval(() => {
    ticks++;
    for (const pane of document.querySelectorAll(".pane")) {
      let roll = rolls.get(pane);
      if (!roll || ticks % TICKS_BETWEEN_FITS === 0) {
        const text = `${innerWidth} ${innerHeight} ${pane.textContent?.replace(/\d:\d\d/g, "")}`; // A recording's time runs.
        if (roll?.text !== text) {
          fit(/** @type {HTMLElement} */ (pane));
          roll = { text, ticks: 0 };
          rolls.set(pane, roll);
        }
      }
      if (!pane.matches(":hover, :focus-visible, :has(:focus-visible, .recording.playing)")) rollOn(pane, roll.ticks++);
    }
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {Element} pane */
const overflowOf = (pane) => pane.scrollHeight - pane.clientHeight;

/** @param {HTMLElement} pane */
function fit(pane) {
  for (const zoom of ZOOMS) {
    pane.style.setProperty("--zoom", zoom);
    if (overflowOf(pane) <= 0) return;
  }
}

/**
 * @param {Element} pane
 * @param {number} ticks Since its text last changed.
 */
function rollOn(pane, ticks) {
  const step = innerHeight * SCREENS_A_TICK;
  const round = Math.ceil(overflowOf(pane) / step) + 2 * PAUSE;
  pane.scrollTop = ((ticks % round) - PAUSE) * step;
}
