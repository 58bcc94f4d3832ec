import type { SocketMessage } from "./api.gen.js";
import { CarteadoError } from "./error.js";
import { backOff, Line } from "./waiting.js";

/** Something that gives a URL with a new ticket for each connection. */
export interface SocketSource {
  url(): Promise<string>;
  silenceMs: number;
  signal?: AbortSignal;
}

/** Connects again and again, each time from where it was, until no ticket is given or the caller aborts. */
export async function* socketMessages({ url, silenceMs, signal }: SocketSource, positions: Record<string, string>): AsyncGenerator<SocketMessage> {
  const resume: Resume = { versions: {}, positions: { ...positions } };
  for (let failures = 0; !signal?.aborted; failures++) {
    const line = new Line(silenceMs, signal);
    let retryAfter = 0;
    try {
      for await (const message of messagesOn(new WebSocket(await url()), resume, line)) {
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

function advance({ versions, positions }: Resume, { type, match, match_id: removed, events }: SocketMessage): void {
  if (type === "removed" && removed) {
    delete versions[removed];
    delete positions[removed];
  } else if (type === "update" && match) {
    versions[match.id] = events?.at(-1)?.version ?? match.version;
    if (match.position && versions[match.id] === match.version) positions[match.id] = match.position;
    else delete positions[match.id]; // more events are to come
  }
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
