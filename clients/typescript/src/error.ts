import type { FieldError, Problem } from "./api.gen.js";

/** A refusal by the server or, with the code `offline` and the status 0, no answer at all. */
export class CarteadoError extends Error {
  override readonly name = "CarteadoError";
  readonly status: number;
  /** Stable, such as `stale_turn`. */
  readonly code: string;
  readonly errors: FieldError[];
  readonly requestId?: string;
  /** The seconds that the server asked to wait. */
  retryAfter = 0;
  /** The key that the request went with. Send it again with this one, and it still counts once. */
  idempotencyKey?: string;

  constructor(problem: Omit<Problem, "title">, options?: ErrorOptions) {
    super(problem.detail, options);
    this.status = problem.status;
    this.code = problem.code;
    this.errors = problem.errors ?? [];
    this.requestId = problem.request_id;
  }

  /** Whether the same request may soon succeed. What a proxy says is no answer, but for its limit on sizes. */
  get passing(): boolean {
    if (this.code === "http_error") return this.status !== 304 && this.status !== 413;
    return this.status === 0 || this.status === 429 || (this.status >= 500 && this.code !== "match_damaged");
  }
}

export function offline(cause: unknown): CarteadoError {
  return new CarteadoError({ status: 0, code: "offline", detail: `the server did not answer: ${String(cause)}` }, { cause });
}

/** An answer that cannot be read, such as a hotel's log-in page, counts as none. */
export function unreadableIsOffline(error: unknown): never {
  throw error instanceof SyntaxError ? offline(error) : error;
}

/** Reads a refusal, which a proxy on the way may have written in a form of its own. */
export async function refusalOf(response: Response): Promise<CarteadoError> {
  const { status, headers } = response;
  const problem: Problem | undefined = await response.json().catch(() => undefined);
  const error = new CarteadoError(
    typeof problem?.code === "string" ? { ...problem, status } : { status, code: "http_error", detail: `the answer was HTTP ${status}` },
  );
  error.retryAfter = Number(headers.get("Retry-After")) || 0;
  return error;
}
