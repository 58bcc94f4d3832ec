import type { SocketMessage } from "./api.gen.js";
import { CarteadoError } from "./error.js";
import { backOff, Line } from "./waiting.js";

/** Something that gives a URL with a new ticket for each connection. */
export interface SocketSource {
  url(): Promise<string>;
  /** Throws once someone else has signed in. */
  checkPlayer(): Promise<unknown>;
  silenceMs: number;
  signal?: AbortSignal;
}

/** Connects again and again, each time from where it was, until no ticket is given or the caller aborts. */
export async function* socketMessages({ url, checkPlayer, silenceMs, signal }: SocketSource, positions: Record<string, string>): AsyncGenerator<SocketMessage> {
  const resume: Resume = { versions: {}, positions: { ...positions } };
  for (let failures = 0; !signal?.aborted; failures++) {
    const line = new Line(silenceMs, signal);
    let retryAfter = 0;
    try {
      for await (const message of messagesOn(new WebSocket(await url()), resume, line)) {
        await checkPlayer();
        if (message.type === "synced") failures = 0;
        advance(resume, message);
        if (message.type !== "heartbeat") yield message;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof CarteadoError && error.passing)) throw error;
      retryAfter = error.retryAfter;
    } finally {
      line.hangUp();
    }
    await backOff(failures, retryAfter, signal);
  }
}

interface Resume {
  versions: Record<string, number>;
  positions: Record<string, string>;
}

function advance(resume: Resume, { type, match, match_id: removed, events }: SocketMessage): void {
  if (type === "removed" && removed) forget(resume, removed);
  if (type !== "update" || !match) return;
  const version = events?.at(-1)?.version ?? match.version;
  const isWhole = version === match.version; // or more events are to come
  forget(resume, match.id);
  // Ended matches would add up to more than the server reads.
  if (isWhole && (match.status === "finished" || match.status === "cancelled")) return;
  resume.versions[match.id] = version;
  if (isWhole && match.position) resume.positions[match.id] = match.position;
}

function forget({ versions, positions }: Resume, id: string): void {
  delete versions[id];
  delete positions[id];
}

async function* messagesOn(socket: WebSocket, resume: Resume, line: Line): AsyncGenerator<SocketMessage> {
  const arrived: SocketMessage[] = [];
  let wake = () => {};
  let isOver = line.signal.aborted;
  const end = () => ((isOver = true), wake());
  socket.onopen = () => socket.send(JSON.stringify(resume));
  socket.onmessage = ({ data }) => (arrived.push(JSON.parse(data)), wake());
  socket.onclose = socket.onerror = end;
  line.signal.addEventListener("abort", end);
  try {
    while (!line.signal.aborted) {
      const next = arrived.shift();
      if (next) yield next;
      else if (isOver) return;
      else await line.wait(new Promise<void>((resolve) => (wake = resolve)));
    }
  } finally {
    socket.close();
  }
}
