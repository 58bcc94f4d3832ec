import createClient, { type Client, type ClientPathsWithMethod, type FetchResponse, type MaybeOptionalInit, type ParseAs } from "openapi-fetch";

import type { Command, paths, Player, SignIn, SocketMessage } from "./api.gen.js";
import { unreadableIsOffline } from "./error.js";
import { inboxUpdates, matchUpdates, type Inbox, type MatchUpdate } from "./observing.js";
import { MoveQueue } from "./queue.js";
import { makeRepeatable } from "./repeats.js";
import { socketMessages } from "./socket.js";
import { inboxMessages, matchMessages, type InboxMessage, type MatchMessage, type Source } from "./streams.js";
import { Transport, type Options } from "./transport.js";
import { persist, untilAborted } from "./waiting.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Init<Path extends keyof paths, M extends Method> = MaybeOptionalInit<paths[Path], M>;
type Answer<Operation, As> = Extract<FetchResponse<Operation & object, { parseAs: As }, `${string}/${string}`>, { data: unknown }>["data"];

/** Sends a request to one of the API's routes, and returns the answer's body or throws a CarteadoError. */
type Call<M extends Method> = <Path extends ClientPathsWithMethod<Client<paths>, M>, As extends ParseAs = "json">(
  path: Path,
  ...init: undefined extends Init<Path, M> ? [(Init<Path, M> & { parseAs?: As })?] : [Init<Path, M> & { parseAs?: As }]
) => Promise<Answer<paths[Path][M], As>>;

/** One player's connection to a Carteado server. */
export class Carteado {
  readonly get = this.#caller("get");
  readonly post = this.#caller("post");
  readonly put = this.#caller("put");
  readonly patch = this.#caller("patch");
  readonly delete = this.#caller("delete");

  readonly moves: MoveQueue;

  readonly #transport: Transport;
  readonly #routes: Client<paths>;

  constructor(options: Options) {
    this.#transport = new Transport(options);
    this.#routes = createClient<paths>({ baseUrl: options.baseUrl, headers: options.headers });
    const playerId = async () => (await this.player())?.id;
    this.moves = new MoveQueue(this.#transport.options.moves, playerId, ({ matchId, command, key }) => this.command(matchId, command, { key }));
  }

  /** Who is signed in. */
  async player(): Promise<Player | undefined> {
    return (await this.#transport.options.store.load())?.player;
  }

  /** The clock that deadlines go by, whatever this device's says. */
  get serverTime(): Date {
    return new Date(Date.now() + this.#transport.clockOffsetMs);
  }

  /** Posts a command, such as an entry of the match's `legal`. With a key of your own, it counts once across restarts of the app too. */
  command(matchId: string, command: Command, { key, signal }: { key?: string; signal?: AbortSignal } = {}) {
    return this.post("/v1/matches/{id}/commands", { params: { path: { id: matchId }, header: { "Idempotency-Key": key } }, body: command, signal });
  }

  /** Uploads a voice note or a video. The `id` that it gives is for a command's `recording`. */
  uploadRecording(matchId: string, file: Blob, { key, signal }: { key?: string; signal?: AbortSignal } = {}) {
    const params = { path: { id: matchId }, header: { "Idempotency-Key": key } };
    const headers = { "Content-Type": "application/octet-stream" };
    // The generated types know a file only as a string.
    return this.post("/v1/matches/{id}/recordings", { params, headers, body: "file", bodySerializer: () => file, signal });
  }

  /** Yields a match's events after a version, each once and in order, until the match is over or the signal aborts. */
  async *followMatch(matchId: string, { after = 0, signal }: { after?: number; signal?: AbortSignal } = {}): AsyncGenerator<MatchMessage> {
    const position = { after: String(after) };
    yield* matchMessages(await this.#matchSource(matchId, position, signal), position);
  }

  /** Yields a match now and after every change, until it is over or the signal aborts. */
  async *observeMatch(matchId: string, { signal }: { signal?: AbortSignal } = {}): AsyncGenerator<MatchUpdate> {
    const position = { after: "" };
    const read = () => persist(() => this.get("/v1/matches/{id}", { params: { path: { id: matchId } }, signal }), signal);
    yield* untilAborted(matchUpdates(await this.#matchSource(matchId, position, signal), position, read), signal);
  }

  /** Yields the summaries of the player's matches, and then one for every change, until the signal aborts. */
  async *followInbox({ game, signal }: { game?: string; signal?: AbortSignal } = {}): AsyncGenerator<InboxMessage> {
    yield* inboxMessages(await this.#inboxSource(game, signal));
  }

  /** Yields the inbox now and after every change, until the signal aborts. */
  async *observeInbox({ game, signal }: { game?: string; signal?: AbortSignal } = {}): AsyncGenerator<Inbox> {
    const read = async () => ({
      matches: (await this.get("/v1/me/matches", { params: { query: { game, limit: 250 } }, signal })).items, // 200 can be open
      lists: await this.get("/v1/me/lists", { signal }),
    });
    yield* untilAborted(inboxUpdates(await this.#inboxSource(game, signal), () => persist(read, signal)), signal);
  }

  /** Yields every change of all the player's matches, with its events, from one WebSocket. `positions` are those of the matches that you hold. */
  async *followSocket({ game, positions = {}, signal }: { game?: string; positions?: Record<string, string>; signal?: AbortSignal } = {}): AsyncGenerator<SocketMessage> {
    const { baseUrl, silenceMs } = this.#transport.options;
    const checkPlayer = await this.#transport.session.pin();
    const url = async () => {
      await checkPlayer();
      if (game) await this.get("/v1/me/matches", { params: { query: { game, limit: 1 } }, signal }); // a socket cannot read why it is refused
      const { ticket } = await this.post("/v1/me/stream-tickets", { signal });
      return `${baseUrl.replace(/^http/, "ws")}/v1/me/socket?${new URLSearchParams({ resume: "true", ticket, ...(game && { game }) })}`;
    };
    yield* socketMessages({ url, checkPlayer, silenceMs, signal }, positions);
  }

  #matchSource(matchId: string, position: { after: string }, signal?: AbortSignal): Promise<Source> {
    return this.#source(() => `/v1/matches/${encodeURIComponent(matchId)}/stream?position=${position.after}`, signal);
  }

  #inboxSource(game?: string, signal?: AbortSignal): Promise<Source> {
    return this.#source(() => `/v1/me/stream?${new URLSearchParams(game ? { game } : {})}`, signal);
  }

  async #source(path: () => string, signal?: AbortSignal): Promise<Source> {
    const transport = this.#transport;
    const { baseUrl, silenceMs } = transport.options;
    const signed = await transport.session.sender();
    const checkPlayer = await transport.session.pin();
    return { signal, silenceMs, checkPlayer, open: (signal) => signed((token) => transport.open(baseUrl + path(), { signal }, token)) };
  }

  #caller<M extends Method>(method: M): Call<M> {
    const call = async (path: keyof paths, init: RequestInit = {}) => {
      const fetch = (request: Request) => this.#transport.send(request, makeRepeatable(request, path), init.signal);
      // Call has checked the path against its arguments, which cannot be said again for any path at once.
      const request = this.#routes.request as (method: Method, path: string, init: object) => Promise<{ data?: unknown }>;
      const sender = await this.player();
      const { data } = await request(method, path, { ...init, fetch }).catch(unreadableIsOffline);
      await this.#noteSignIn(`${method} ${path}`, data, sender);
      return data;
    };
    return call as Call<M>;
  }

  async #noteSignIn(route: string, answer: unknown, sender?: Player): Promise<void> {
    const { store } = this.#transport.options;
    if (route === "post /v1/auth/logout" || route === "delete /v1/me") {
      if ((await this.player())?.id === sender?.id) await store.save(undefined); // or another has signed in meanwhile
    } else if (route.startsWith("post /v1/auth/") && answer instanceof Object && "refresh_token" in answer) {
      await store.save(answer as SignIn);
    }
  }
}
