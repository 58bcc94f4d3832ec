// Keeps a tap from landing on something that came under the finger too late to be seen, on every screen.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;
const REACTION_MS = 250;

let last = { at: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
let changedAt = -Infinity;

export function guardTaps() {
  addEventListener("click", judge, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}

/** Says that controls have just changed by themselves. A tap that is already on its way was not meant for them. */
export function controlsChanged() {
  changedAt = performance.now();
}

/** @param {MouseEvent} event */
function judge(event) {
  const byPointer = event.detail > 0;
  if (!byPointer || !(event.target instanceof Element)) return;
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control: repeatable(event.target) };
  const second = tap.at - last.at < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX;
  const unmeant = second ? !tap.control || tap.control !== last.control : tap.at - changedAt < REACTION_MS;
  if (unmeant) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = tap;
  }
}

/**
 * Fields, and whatever is marked `data-repeats`, may be tapped as fast as one likes.
 * @param {Element} target
 */
const repeatable = (target) => target.closest("label, [data-repeats]") ?? target.closest("input, textarea, select");
