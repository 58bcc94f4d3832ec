// Events, commands and states by their game. What this release does not know has the type "unknown", and is kept in `raw`.

import type { Command, Event, Match, State } from "./api.gen.js";

export type TypedEvent<Type extends string, Data> = Omit<Event, "type" | "data"> & { type: Type; data: Data };
export type TypedCommand<Type extends string, Fields> = Omit<Fields, "type"> & { type: Type };
export type UnknownEvent = { type: "unknown"; raw: Event };
export type UnknownCommand = { type: "unknown"; raw: Command };
export type UnknownState = { game: "unknown"; raw: unknown };

export function reader<Raw extends { type: string }, Typed>(types: string[]): (raw: Raw) => Typed {
  const known = new Set(types);
  return (raw) => (known.has(raw.type) ? raw : { type: "unknown", raw }) as Typed;
}

// A record, so that the type check fails when the API gains a game.
const games: Record<State["game"], true> = { perrengue: true, pesten: true };

/** Gives nothing in a lobby. */
export function stateOf({ state }: Match): State | UnknownState | undefined {
  return !state || Object.hasOwn(games, state.game) ? state : { game: "unknown", raw: state };
}
