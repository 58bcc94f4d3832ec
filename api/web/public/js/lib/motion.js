// Shows where something came from, unless the reader has asked for less motion.

const FLIGHT_MS = 480;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Returns a `mounted` prop that flies the new element in from another.
 * @param {string} origin A selector.
 * @param {Keyframe} [start] What else differs as it sets off.
 */
export const flyFrom = (origin, start) => (/** @type {Element} */ element) => queueMicrotask(() => {
  const source = document.querySelector(origin);
  if (!source || stillness.matches) return;
  const [from, to] = [source, element].map(centreOf);
  const keyframe = { offset: 0, translate: `${from.x - to.x}px ${from.y - to.y}px`, ...start };
  element.animate([keyframe], { duration: FLIGHT_MS, easing: "ease-in-out" });
});

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
