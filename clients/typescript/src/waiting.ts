// The waits on a bad network: for an answer, and between two tries.

import { CarteadoError, offline } from "./error.js";

const firstPauseMs = 250;
const longestPauseMs = 10_000;

/** Pauses longer after each failure, with jitter so that a server that comes back is not rushed. An abort ends it early. */
export function backOff(failures: number, atLeastSeconds: number, signal?: AbortSignal | null): Promise<void> {
  const pause = Math.min(firstPauseMs * 2 ** failures, longestPauseMs) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : Math.max(pause, atLeastSeconds * 1000));
    signal?.addEventListener("abort", wake);
  });
}

/** Tries until the server has answered. */
export async function persist<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof CarteadoError && error.passing)) throw error;
      await backOff(failures, error.retryAfter, signal);
      signal?.throwIfAborted();
    }
  }
}

/** Ends without an error once its caller has aborted. */
export async function* untilAborted<T>(values: AsyncIterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  try {
    yield* values;
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

/** Hangs up a connection that stays silent, since a phone that changed networks is never told that it is dead. */
export class Line {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;

  constructor(
    private readonly patienceMs: number,
    private readonly caller?: AbortSignal | null,
  ) {
    caller?.addEventListener("abort", this.hangUp);
    if (caller?.aborted) this.hangUp();
  }

  /** Waits for work that ends when this line's signal aborts. */
  async wait<T>(work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#controller.abort(new Error(`silence for ${this.patienceMs} ms`)), this.patienceMs);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Yields an answer's body as it comes. */
  async *read(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
    for (const reader = body.getReader(); ; ) {
      const { done, value } = await this.wait(reader.read()).catch((cause: unknown) => Promise.reject(offline(cause)));
      if (done) return;
      yield value;
    }
  }

  readonly hangUp = (): void => {
    this.caller?.removeEventListener("abort", this.hangUp);
    this.#controller.abort();
  };
}
