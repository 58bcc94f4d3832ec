import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { Carteado, CarteadoError } from "@carteado/client";

import { answer, cutAfter, loseAnswer, Network, staySilent } from "./network.js";
import { startServer } from "./server.js";

/** @import {Match, MatchMessage, Options, SignIn} from "@carteado/client" */

const server = await startServer();
after(server.stop);

const react = { type: "react", emoji: "🎉" };
const resign = { type: "resign" };
const duel = { game: "pesten", seats: 2 };

/** @param {Partial<Options>} [options] */
async function guest(options) {
  const network = new Network();
  const store = {
    /** @type {SignIn | undefined} */
    kept: undefined,
    load: async () => store.kept,
    /** @param {SignIn | undefined} signIn */
    save: async (signIn) => void (store.kept = signIn),
  };
  const client = new Carteado({ baseUrl: server.url, store, fetch: network.fetch, ...options });
  const signIn = await client.post("/v1/auth/guest", { body: { display_name: "Ana" } });
  return { client, network, store, signIn, spoilToken: () => store.save({ ...signIn, access_token: "spoiled" }) };
}

/**
 * Starts a match against a new guest.
 * @param {Carteado} host
 */
async function table(host) {
  const { invite_code: code = "" } = await host.post("/v1/matches", { body: duel });
  const { client: other } = await guest();
  const { id } = await other.post("/v1/invites/{code}/accept", { params: { path: { code } } });
  const log = async () => (await host.get("/v1/matches/{id}/events", { params: { path: { id }, query: { limit: 1000 } } })).items;
  return { id, other, log, reactions: async () => (await log()).filter(({ type }) => type === "reacted").length };
}

/** @param {AsyncIterable<MatchMessage>} stream */
async function collect(stream) {
  const seen = [];
  for await (const message of stream) seen.push(message.type === "event" ? message.event : message);
  return seen;
}

test("two players from the queue play a match to its end", async () => {
  const [{ client: ana }, { client: bo }] = [await guest(), await guest()];
  await Promise.all([ana, bo].map((player) => player.post("/v1/me/queue", { body: duel })));
  /** @param {Carteado} player */
  async function play(player) {
    for await (const message of player.followInbox({ game: "pesten" })) {
      if (message.type !== "summary") continue;
      /** @type {Match} */
      let match = await player.get("/v1/matches/{id}", { params: { path: { id: message.summary.id } } });
      while (match.legal[0] && match.waiting_for.includes(match.you ?? -1)) ({ match } = await player.command(match.id, match.legal[0]));
      if (match.status === "finished") return match;
    }
  }
  const [hers, his] = await Promise.all([play(ana), play(bo)]);
  assert.equal(hers?.rated, true);
  assert.equal(hers.result?.winners.length, 1);
  assert.deepEqual(hers.result, his?.result);
});

test("a refusal is thrown with its code and its fields, and not retried", async () => {
  const { client, network } = await guest();
  const error = await client.post("/v1/matches", { body: { ...duel, seats: 99 } }).catch((/** @type {unknown} */ error) => error);
  assert.ok(error instanceof CarteadoError);
  assert.deepEqual([error.status, error.code, error.errors[0]?.field, network.count("/matches")], [400, "invalid_request", "seats", 1]);
  // @ts-expect-error The types refuse what the server refuses.
  await assert.rejects(client.post("/v1/matches", { body: { ...duel, colour: "red" } }), /colour/);
  // @ts-expect-error Here too.
  await assert.rejects(client.get("/v1/nothing"), { code: "not_found" });
  assert.match(await client.get("/openapi.yaml", { parseAs: "text" }), /openapi: 3/);
});

test("a command counts once, whatever becomes of its answers", async () => {
  const { client, network } = await guest({ timeoutMs: 1000 });
  const { id, reactions } = await table(client);
  network.spoil("/commands", loseAnswer, cutAfter(20, "break"), staySilent, answer(502, "<h1>Bad Gateway</h1>"));
  const { events } = await client.command(id, react);
  assert.deepEqual([events.length, await reactions()], [1, 1]);
  assert.ok(network.count("/commands") >= 5);
  await client.command(id, react);
  assert.equal(await reactions(), 2, "a new call has a new key");
});

test("a request that was given up can be sent again under its key", async () => {
  const { client, network } = await guest({ retries: 1 });
  const { id, reactions } = await table(client);
  network.spoil("/commands", loseAnswer, loseAnswer);
  const error = await client.command(id, react).catch((/** @type {unknown} */ error) => error);
  assert.ok(error instanceof CarteadoError && error.code === "offline");
  await client.command(id, react, { key: error.idempotencyKey });
  assert.equal(await reactions(), 1);
});

test("a request that would count twice is sent again only if it was turned away", async () => {
  const { client, network } = await guest();
  network.spoil("/rule-sets", answer(429, `{"code": "rate_limited"}`), loseAnswer);
  await assert.rejects(client.post("/v1/me/rule-sets", { body: { name: "Ours", game: "pesten" } }), { code: "offline" });
  assert.equal(network.count("/rule-sets"), 2);
  assert.equal((await client.get("/v1/me/rule-sets")).items.length, 1);
});

test("an abort ends the wait that Retry-After asked for", async () => {
  const { client, network } = await guest();
  network.spoil("/me", answer(503, `{"code": "unavailable"}`, { "Retry-After": "60" }));
  await assert.rejects(client.get("/v1/me", { signal: AbortSignal.timeout(500) }), { name: "TimeoutError" });
  assert.equal(network.count("/me"), 1);
});

test("a wait of over a minute is the app's to show", async () => {
  const { client, network } = await guest();
  network.spoil("/email-code", answer(429, `{"code": "rate_limited"}`, { "Retry-After": "3500" }));
  const asked = client.post("/v1/auth/email-code", { body: { email: "ana@example.com" }, signal: AbortSignal.timeout(5000) });
  await assert.rejects(asked, { code: "rate_limited", retryAfter: 3500 });
});

test("requests that meet a stale token share one refresh", async () => {
  const { client, network, store, signIn, spoilToken } = await guest();
  await spoilToken();
  const profiles = await Promise.all(Array.from({ length: 8 }, () => client.get("/v1/me")));
  assert.ok(profiles.every(({ id }) => id === signIn.player.id));
  assert.equal(network.count("/refresh"), 1);
  assert.notEqual(store.kept?.refresh_token, signIn.refresh_token);
});

test("a refresh whose answer is lost signs nobody out", async () => {
  const { client, network } = await guest();
  network.spoil("/rule-sets", answer(401, `{"code": "token_expired"}`), answer(401, `{"code": "token_expired"}`));
  network.spoil("/refresh", loseAnswer);
  await client.post("/v1/me/rule-sets", { body: { name: "Ours", game: "pesten" } });
  assert.equal(network.count("/refresh"), 2);
});

test("a sign-in that has ended is forgotten, and ends its streams", async () => {
  const { client, store, signIn } = await guest();
  const inbox = client.followInbox();
  await inbox.next();
  await client.post("/v1/auth/logout");
  assert.equal(store.kept, undefined);
  await assert.rejects(inbox.next(), { code: "unauthenticated" });

  await store.save(signIn); // as another tab may have kept it
  await assert.rejects(client.get("/v1/me"), { code: "unauthenticated" });
  assert.equal(store.kept, undefined);
});

test("a retry never goes out as the next player", async () => {
  const { client, network } = await guest();
  network.spoil("/matches", async () => {
    await client.post("/v1/auth/guest");
    throw new TypeError("the connection broke");
  });
  await assert.rejects(client.post("/v1/matches", { body: duel }), /sign-in has ended or changed/);
  assert.deepEqual((await client.get("/v1/me/matches")).items, []);
});

test("a logout's late answer leaves the next sign-in alone", async () => {
  const { client, network } = await guest();
  let next;
  network.spoil("/logout", async (send) => {
    const late = await send();
    next = (await client.post("/v1/auth/guest")).player.id;
    return late;
  });
  await client.post("/v1/auth/logout");
  assert.equal((await client.player())?.id, next);
});

test("an inbox ends when another player signs in", async () => {
  const { client, signIn } = await guest();
  const inbox = client.observeInbox();
  await inbox.next();
  await client.post("/v1/auth/guest");
  const elsewhere = new Carteado({ baseUrl: server.url, store: { load: () => signIn, save() {} } });
  await elsewhere.post("/v1/matches", { body: duel });
  await assert.rejects(inbox.next(), { code: "unauthenticated" });
});

test("a move for a damaged match is refused, and holds up no other", async () => {
  const { client, network } = await guest();
  const { id } = await table(client);
  network.spoil("/commands", answer(500, JSON.stringify({ code: "match_damaged", detail: "it cannot be replayed" })));
  await assert.rejects(client.moves.send(id, react), { code: "match_damaged" });
  assert.deepEqual(await client.moves.pending(), []);
});

test("an observer that is aborted while it reads ends quietly", async () => {
  const { client, network } = await guest();
  const stop = new AbortController();
  network.spoil("/lists", (send) => (stop.abort(), send()));
  assert.equal((await client.observeInbox({ signal: stop.signal }).next()).done, true);
});

test("a socket for a game that does not exist is refused", async () => {
  const { client } = await guest();
  await assert.rejects(client.followSocket({ game: "pestn" }).next(), { code: "invalid_request" });
});

test("a socket does not resume the matches that have ended", async (t) => {
  const { client } = await guest();
  const [ended, open] = [await table(client), await table(client)];
  const sent = t.mock.method(WebSocket.prototype, "send");
  for await (const { type, match } of client.followSocket()) {
    if (type === "synced" && sent.mock.callCount() > 1) break;
    if (type === "synced") await ended.other.command(ended.id, resign);
    if (match?.status === "finished") await server.restart();
  }
  assert.deepEqual(Object.keys(JSON.parse(String(sent.mock.calls.at(-1)?.arguments[0])).versions), [open.id]);
});

test("a match's stream gives each event once through cuts, silence and a stale token", async () => {
  const { client, network, spoilToken } = await guest({ silenceMs: 1000 });
  const { id, other, log } = await table(client);
  for (let i = 0; i < 30; i++) await other.command(id, react);
  await other.command(id, resign);
  const whole = await log();
  await spoilToken();
  network.spoil("/stream", loseAnswer, (send) => send(), cutAfter(1500, "break"), answer(503, ""), cutAfter(700, "silence"));
  assert.deepEqual(await collect(client.followMatch(id)), whole);
  assert.deepEqual(await collect(client.followMatch(id, { after: whole.length - 1 })), whole.slice(-1));
});

test("a stream that is ahead of the server is reset, and goes on", async () => {
  const { client } = await guest();
  const { id, other, log } = await table(client);
  const { version } = await client.get("/v1/matches/{id}", { params: { path: { id } } });
  const stream = client.followMatch(id, { after: version + 50 });
  assert.deepEqual((await stream.next()).value, { type: "reset", version });
  await other.command(id, resign);
  assert.deepEqual(await collect(stream), (await log()).slice(version));
});

test("a stream ends quietly on an abort, and with an error on a refusal", async () => {
  const { client } = await guest();
  const { id } = await client.post("/v1/matches", { body: duel });
  const stop = new AbortController();
  const inbox = client.followInbox({ signal: stop.signal });
  assert.deepEqual([(await inbox.next()).value.type, (await inbox.next()).value.summary.id], ["connected", id]);
  await client.command(id, { type: "leave" });
  assert.deepEqual((await inbox.next()).value, { type: "removed", matchId: id });
  const waiting = inbox.next();
  stop.abort();
  assert.equal((await waiting).done, true);
  await assert.rejects(collect(client.followMatch(id)), { code: "not_found" });
});

test("a command and a stream outlast a restart of the server", async () => {
  const { client, network } = await guest({ retries: 10 });
  const { id, log, reactions } = await table(client);
  const following = collect(client.followMatch(id));
  network.spoil("/commands", async (send) => {
    await send();
    await server.restart();
    throw new TypeError("the connection broke");
  });
  await client.command(id, react);
  await client.command(id, resign);
  assert.deepEqual(await following, await log());
  assert.equal(await reactions(), 1);
});

test("the socket gives each event once through a restart of the server", async () => {
  const { client } = await guest();
  const { id, other, log } = await table(client);
  const { position = "", version } = await client.get("/v1/matches/{id}", { params: { path: { id } } });
  await other.command(id, react);
  const seen = [];
  let connections = 0;
  for await (const { type, match, events = [] } of client.followSocket({ positions: { [id]: position } })) {
    seen.push(...events);
    if (match?.status === "finished") break;
    if (type !== "synced") continue;
    if (++connections === 1) await server.restart();
    await other.command(id, connections === 1 ? react : resign);
  }
  assert.deepEqual(seen, (await log()).slice(version));
});

test("a recording is uploaded, told and fetched from its url", async () => {
  const { client } = await guest();
  const { id } = await client.post("/v1/matches", { body: { game: "perrengue", seats: 3, bots: 2, rules: { recordings: "voice", starter: 0 } } });
  const file = await readFile(new URL("../../../internal/testing/mediatest/samples/firefox-opus.webm", import.meta.url));
  const upload = await client.uploadRecording(id, new Blob([file]));
  const { match } = await client.command(id, { type: "tell", recording: upload.id });
  const part = match.state && "stories" in match.state ? match.state.stories[0]?.parts[0] : undefined;
  const heard = await fetch(part?.recording?.url ?? "");
  assert.equal((await heard.arrayBuffer()).byteLength, file.length);
});
