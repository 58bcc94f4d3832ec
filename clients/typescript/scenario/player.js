// The app that clients/scenario puts through its faults. That package says what it must do and print.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { asPerrengueEvent, asPestenCommand, asPestenEvent, Carteado, stateOf } from "@carteado/client";

/** @import {Match, MatchRequest, MoveStore, SignInStore} from "@carteado/client" */

const [baseUrl = "", folder = ""] = process.argv.slice(2);
/** @satisfies {MoveStore} */
const moves = {
  getItem: (key) => (existsSync(join(folder, key)) ? readFileSync(join(folder, key), "utf8") : null),
  setItem(key, value) {
    writeFileSync(join(folder, "draft"), value);
    renameSync(join(folder, "draft"), join(folder, key));
  },
};
/** @type {SignInStore} */
const store = {
  load: () => JSON.parse(moves.getItem("sign-in") ?? "null") ?? undefined,
  save: (signIn) => moves.setItem("sign-in", JSON.stringify(signIn ?? null)),
};
const client = new Carteado({ baseUrl, store, moves });
if (!(await client.player())) await client.post("/v1/auth/guest", { body: {} });
for (const { code } of await client.moves.resume()) console.log("refused", code);

await finish(await create("first", { game: "pesten", seats: 2, bots: 1, rules: { hand_size: 12 } }));
const second = await create("second", { game: "perrengue", seats: 3, bots: 2, rules: { recordings: "voice" } });
console.log("uploaded", (await client.uploadRecording(second.id, new Blob([readFileSync(join(folder, "voice.mp4"))]))).kind);
await client.moves.send(second.id, { type: "react", emoji: "🎉" });
await finish(second);
console.log("state", stateOf(await client.get("/v1/matches/{id}", { params: { path: { id: second.id }, query: { version: 1 } } }))?.game);

const device = { provider: "fcm", token: "a-token-that-is-long-enough", app_id: "example" };
console.log("device", (await client.put("/v1/me/devices/{id}", { params: { path: { id: "this-browser" } }, body: device })).provider);
await client.get("/v1/config");
await Promise.all([1, 2, 3].map(() => client.get("/v1/me")));
console.log("hours ahead", Math.round((client.serverTime.getTime() - Date.now()) / 3_600_000));
for await (const { matches } of client.observeInbox()) {
  if (matches.length === 3) break;
  await create("third", { game: "pesten", seats: 2 });
}
console.log("inbox 3");

/**
 * @param {string} key
 * @param {MatchRequest} body
 */
function create(key, body) {
  return client.post("/v1/matches", { params: { header: { "Idempotency-Key": key } }, body });
}

/** @param {Match} created */
async function finish({ id, game }) {
  const typed = game === "pesten" ? asPestenEvent : asPerrengueEvent;
  let moved = 0;
  for await (const { match, events, isReset } of client.observeMatch(id)) {
    if (isReset) console.log("reset");
    for (const event of events) console.log("event", event.version, typed(event).type === "unknown" ? event.type : "known");
    const [move] = match.legal;
    if (!move || match.version < moved || !match.waiting_for.includes(match.you ?? -1)) continue;
    if (game === "pesten" && asPestenCommand(move).type === "unknown") console.log("refused", move.type);
    moved = (await client.moves.send(id, move.text === undefined ? move : { ...move, text: "🎈🐈" })).match.version;
  }
  console.log("finished", game);
}
