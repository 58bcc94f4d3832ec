import type { SignIn } from "./api.gen.js";
import { CarteadoError } from "./error.js";

/** Where the tokens are kept between runs of the app. A guest who loses them loses the account. */
export interface SignInStore {
  load(): SignIn | undefined | Promise<SignIn | undefined>;
  /** Gets `undefined` once the player is signed out, by choice or not. */
  save(signIn: SignIn | undefined): void | Promise<void>;
}

export function memoryStore(): SignInStore {
  let kept: SignIn | undefined;
  return { load: () => kept, save: (signIn) => void (kept = signIn) };
}

/** Keeps the tokens fresh. It reads the store for every request, so that tabs which share one use each other's refreshes. */
export class Session {
  readonly #renewals = new Map<string, Promise<SignIn | undefined>>();

  constructor(
    readonly store: SignInStore,
    private readonly refresh: (token: string) => Promise<SignIn>,
  ) {}

  /** Returns a function that gives the present player's sign-in, and throws once that has ended or changed. */
  async pin(): Promise<() => Promise<SignIn | undefined>> {
    const player = (await this.store.load())?.player.id;
    return async () => {
      const signIn = await this.store.load();
      if (signIn?.player.id === player) return signIn;
      throw signInChanged();
    };
  }

  /** Returns a sender for one player's requests. A retry never goes out as someone who signed in later. */
  async sender(): Promise<<T>(send: (token?: string) => Promise<T>) => Promise<T>> {
    const current = await this.pin();
    return async (send) => {
      const signIn = await current();
      try {
        return await send(signIn?.access_token);
      } catch (error) {
        if (!signIn || !refusesToken(error)) throw error;
        if (!(await this.#renewOnce(signIn))) throw error;
        return send((await current())?.access_token);
      }
    };
  }

  /** Requests that meet the same stale token share one refresh. */
  #renewOnce(stale: SignIn): Promise<SignIn | undefined> {
    const token = stale.access_token;
    const renewal = this.#renewals.get(token) ?? this.#renew(stale).finally(() => this.#renewals.delete(token));
    this.#renewals.set(token, renewal);
    return renewal;
  }

  async #renew(stale: SignIn): Promise<SignIn | undefined> {
    let kept = await this.store.load();
    if (kept?.refresh_token !== stale.refresh_token) return kept;
    const fresh = await this.refresh(stale.refresh_token).catch((error: unknown) => {
      if (refusesToken(error)) return undefined;
      throw error; // an outage signs nobody out
    });
    kept = await this.store.load();
    if (kept?.refresh_token !== stale.refresh_token) return kept;
    await this.store.save(fresh);
    return fresh;
  }
}

export function signInChanged(): CarteadoError {
  return new CarteadoError({ status: 401, code: "unauthenticated", detail: "the sign-in has ended or changed" });
}

export function refusesToken(error: unknown): boolean {
  return error instanceof CarteadoError && (error.code === "token_expired" || error.code === "unauthenticated");
}
