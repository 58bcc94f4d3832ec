import type { Command, Outcome } from "./api.gen.js";
import { CarteadoError } from "./error.js";
import { newKey } from "./repeats.js";
import { refusesToken, signInChanged } from "./session.js";
import { persist } from "./waiting.js";

/** Keeps the moves that are on their way. `localStorage` is one, and so is React Native's `AsyncStorage`. */
export interface MoveStore {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

export function memoryMoves(): MoveStore {
  const kept = new Map<string, string>();
  return { getItem: (key) => kept.get(key), setItem: (key, value) => kept.set(key, value) };
}

/** A command that the server has yet to answer. */
export interface QueuedMove {
  matchId: string;
  command: Command;
  key: string;
}

/** Sends a player's moves. Each is stored with its key first, and counts once whatever becomes of the network or the app. */
export class MoveQueue {
  readonly #deliveries = new Map<string, Promise<Outcome>>(); // by key
  #changing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: MoveStore,
    private readonly player: () => Promise<string | undefined>,
    private readonly post: (move: QueuedMove) => Promise<Outcome>,
  ) {}

  /** Resolves once the server has answered. */
  async send(matchId: string, command: Command): Promise<Outcome> {
    const deliveries = await this.#inTurn(async () => {
      const player = await this.player();
      if (!player) throw signInChanged();
      const moves = [...(await this.#storedFor(player)), { matchId, command, key: newKey() }];
      await this.#keep(player, moves);
      return this.#start(player, moves);
    });
    return deliveries.at(-1)!;
  }

  /** The signed-in player's, the oldest first. */
  async pending(): Promise<QueuedMove[]> {
    const player = await this.player();
    return player ? this.#storedFor(player) : [];
  }

  /** Sends what an earlier run of the app has left, and gives the refusals once the server has answered all of it. Call it at the start and after a sign-in. */
  async resume(): Promise<CarteadoError[]> {
    const player = await this.player();
    if (!player) return [];
    const deliveries = await this.#inTurn(async () => this.#start(player, await this.#storedFor(player)));
    const failures = (await Promise.allSettled(deliveries)).flatMap((end) => (end.status === "rejected" ? [end.reason] : []));
    const fault = failures.find((failure) => !(failure instanceof CarteadoError));
    if (fault) throw fault;
    return failures;
  }

  /** A match's moves go one at a time, in order. */
  #start(player: string, moves: QueuedMove[]): Promise<Outcome>[] {
    const latest = new Map<string, Promise<unknown>>();
    return moves.map((move) => {
      const delivery = this.#deliveries.get(move.key) ?? this.#deliver(player, move, latest.get(move.matchId));
      this.#deliveries.set(move.key, delivery);
      latest.set(move.matchId, Promise.allSettled([delivery]));
      return delivery;
    });
  }

  async #deliver(player: string, move: QueuedMove, before?: Promise<unknown>): Promise<Outcome> {
    await before;
    let isAnswered = true;
    try {
      return await persist(async () => ((await this.player()) === player ? this.post(move) : Promise.reject(signInChanged())));
    } catch (error) {
      isAnswered = error instanceof CarteadoError && !refusesToken(error); // or it waits for its player's return
      throw error;
    } finally {
      await this.#inTurn(async () => {
        this.#deliveries.delete(move.key);
        if (isAnswered) await this.#keep(player, (await this.#storedFor(player)).filter(({ key }) => key !== move.key));
      });
    }
  }

  #inTurn<T>(change: () => Promise<T>): Promise<T> {
    const done = this.#changing.then(change);
    this.#changing = Promise.allSettled([done]);
    return done;
  }

  async #storedFor(player: string): Promise<QueuedMove[]> {
    return JSON.parse((await this.store.getItem(`carteado-moves-${player}`)) ?? "[]");
  }

  async #keep(player: string, moves: QueuedMove[]): Promise<void> {
    await this.store.setItem(`carteado-moves-${player}`, JSON.stringify(moves));
  }
}
