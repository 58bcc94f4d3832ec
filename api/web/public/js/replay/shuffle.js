// Checks a replay's shuffles as docs/shuffle.md specifies them, trusting nothing that the server says about them.

import { fromHex, toHex } from "../lib/bytes.js";
import { hmacSha256, sha256 } from "../lib/sha256.js";

/** @import {Replay} from "carteado/api" */

/**
 * @typedef {object} Verdict
 * @property {number} [wrongAt] The version of the first event that does not hold.
 * @property {number} shuffles
 * @property {number} contributors The seats that added entropy.
 * @property {string} commitment The last one: a fork has a second.
 * @property {string} seed
 * @property {boolean} scripted
 * @property {boolean} forked
 */

const NO_ENTROPY = toHex(sha256(new Uint8Array()));

/**
 * @param {Pick<Replay, "events">} replay
 * @returns {Verdict}
 */
export function checkShuffles({ events }) {
  const verdict = { shuffles: 0, contributors: 0, commitment: "", seed: "", scripted: false, forked: false };
  /** @type {string[]} By seat, with holes where nobody sits. */
  const entropy = [];

  for (const event of events) {
    const { type, version, seat = 0 } = event;
    const data = /** @type {Record<string, any>} */ (event.data);
    let holds = true;
    if (type === "created" || type === "forked") {
      Object.assign(verdict, { seed: data.seed, commitment: data.commitment, forked: type === "forked" });
      verdict.scripted ||= data.deal !== undefined;
      holds = toHex(sha256(fromHex(data.seed ?? ""))) === data.commitment;
    } else if (type === "joined" || type === "entropy_added") {
      entropy[seat] = data.entropy_hash;
    } else if (type === "left") {
      delete entropy[seat];
    } else if (type === "shuffled") {
      const order = shuffle(verdict.seed, entropy, ++verdict.shuffles, data.cards);
      holds = data.number === verdict.shuffles && order.every((card, place) => card === data.cards[place]);
    } else if (type === "finished") {
      holds = data.seed === verdict.seed;
    }
    if (!holds) return { ...verdict, wrongAt: version };
  }
  if (events.findLast(({ type }) => type !== "result_voided")?.type !== "finished") return { ...verdict, wrongAt: events.length + 1 };
  return { ...verdict, contributors: entropy.filter((hash) => hash !== NO_ENTROPY).length };
}

/**
 * Fisher–Yates over the sorted cards.
 * @param {string} seed
 * @param {string[]} entropy
 * @param {number} number
 * @param {string[]} cards
 */
export function shuffle(seed, entropy, number, cards) {
  const numbers = numberStream(fromHex(seed), entropy.join("") + hex32(number));
  const order = [...cards].sort();
  for (let i = order.length - 1; i > 0; i--) {
    const j = below(numbers, i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** @param {number} number */
const hex32 = (number) => number.toString(16).padStart(8, "0");

/**
 * @param {Uint8Array} key
 * @param {string} prefix In hex.
 * @returns {Generator<number, never>}
 */
function* numberStream(key, prefix) {
  for (let counter = 0; ; counter++) {
    const block = new DataView(hmacSha256(key, fromHex(prefix + hex32(counter))).buffer);
    for (let offset = 0; offset < block.byteLength; offset += 4) yield block.getUint32(offset);
  }
}

/**
 * Rejects the numbers above the last whole multiple of the bound, which would favour low results.
 * @param {Generator<number, never>} numbers
 * @param {number} bound
 */
function below(numbers, bound) {
  for (;;) {
    const number = numbers.next().value;
    if (number < 2 ** 32 - (2 ** 32 % bound)) return number % bound;
  }
}
