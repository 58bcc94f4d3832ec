import type { SignIn } from "./api.gen.js";
import { CarteadoError, offline, refusalOf, unreadableIsOffline } from "./error.js";
import { memoryMoves, type MoveStore } from "./queue.js";
import { memoryStore, Session, type SignInStore } from "./session.js";
import { backOff, Line } from "./waiting.js";

/** A longer wait, such as the hour after too many mail codes, is for the app to show and not to hang on. */
const longestWaitSeconds = 60;
/** A file gets the time that it takes on a bad network. */
const slowestBytesPerMs = 20;

export interface Options {
  /** The server, such as `https://cards.example`. */
  baseUrl: string;
  /** By default the tokens are kept in memory. */
  store?: SignInStore;
  /** Keeps the moves that are on their way. By default that is memory, which does not outlive the app. */
  moves?: MoveStore;
  /** Sent with every request, such as `Accept-Language` and `X-App-Version`. */
  headers?: Record<string, string>;
  /** How often a request is sent again before its failure is thrown: 5 by default. Streams never give up. */
  retries?: number;
  /** How long one try may be silent: 15 seconds by default. */
  timeoutMs?: number;
  /** How long a stream may be silent before it is opened anew: 40 seconds by default. The server speaks every 15. */
  silenceMs?: number;
  fetch?: typeof fetch;
}

/** Gets requests to the server: with a fresh token, and as often as is safe. Whatever is no success is thrown. */
export class Transport {
  readonly options: Required<Options>;
  readonly session: Session;
  /** How far the server's clock is ahead. */
  clockOffsetMs = 0;

  constructor({ baseUrl, store = memoryStore(), headers = {}, retries = 5, timeoutMs = 15_000, silenceMs = 40_000, ...rest }: Options) {
    const { moves = memoryMoves(), fetch = globalThis.fetch } = rest;
    this.options = { baseUrl: baseUrl.replace(/\/+$/, ""), store, moves, headers, retries, timeoutMs, silenceMs, fetch };
    this.session = new Session(store, (token) => this.#refresh(token));
  }

  async send(request: Request, repeatable: boolean, signal?: AbortSignal | null): Promise<Response> {
    const { url, method, headers, cache } = request;
    const bytes = await request.arrayBuffer();
    const init = { method, headers, cache, body: bytes.byteLength > 0 ? bytes : undefined };
    const signed = await this.session.sender();
    for (let failures = 0; ; failures++) {
      // Judged by the request's own last failure, since the one that is thrown may be that of a refresh.
      let turnedAway = false;
      const attempt = (token?: string) =>
        this.#exchange(url, init, token, signal).catch((error: unknown) => {
          turnedAway = error instanceof CarteadoError && (error.status === 401 || error.status === 429);
          throw error;
        });
      try {
        return await signed(attempt);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof CarteadoError)) throw error;
        error.idempotencyKey = headers.get("Idempotency-Key") ?? undefined;
        if (!error.passing || error.retryAfter > longestWaitSeconds) throw error;
        if (!(repeatable || turnedAway) || failures >= this.options.retries) throw error;
        await backOff(failures, error.retryAfter, signal);
        signal?.throwIfAborted();
      }
    }
  }

  /** Returns as soon as the answer begins. */
  async open(url: string, init: RequestInit, token?: string): Promise<Response> {
    const { fetch, headers: always } = this.options;
    const headers = new Headers(init.headers ?? always);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    const response = await fetch(url, { ...init, headers }).catch((cause: unknown) => Promise.reject(offline(cause)));
    const serverTime = response.headers.get("Server-Time");
    if (serverTime) this.clockOffsetMs = Date.parse(serverTime) - Date.now();
    if (!response.ok) throw await refusalOf(response);
    return response;
  }

  /** Reads the whole answer, so that one which breaks off counts as lost. */
  async #exchange(url: string, init: RequestInit, token?: string, signal?: AbortSignal | null): Promise<Response> {
    const sendingMs = init.body instanceof ArrayBuffer ? init.body.byteLength / slowestBytesPerMs : 0;
    const line = new Line(this.options.timeoutMs + sendingMs, signal);
    try {
      const response = await line.wait(this.open(url, { ...init, signal: line.signal }, token));
      const bytes = await bytesOf(response, line);
      return new Response(bytes.byteLength > 0 ? bytes : null, response);
    } finally {
      line.hangUp();
    }
  }

  async #refresh(token: string): Promise<SignIn> {
    const init = { method: "POST", body: JSON.stringify({ refresh_token: token }) };
    return (await this.#exchange(`${this.options.baseUrl}/v1/auth/refresh`, init)).json().catch(unreadableIsOffline);
  }
}

async function bytesOf(response: Response, line: Line): Promise<ArrayBuffer> {
  // React Native's answers have no stream.
  if (!response.body) return line.wait(response.arrayBuffer()).catch((cause: unknown) => Promise.reject(offline(cause)));
  const pieces: BlobPart[] = [];
  for await (const piece of line.read(response.body)) pieces.push(new Uint8Array(piece));
  return new Blob(pieces).arrayBuffer();
}
