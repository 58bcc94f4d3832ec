import { createParser, type EventSourceMessage } from "eventsource-parser";

import type { Chat, Event, Lists, Summary } from "./api.gen.js";
import { CarteadoError, offline } from "./error.js";
import { backOff, Line } from "./waiting.js";

/** After `reset`, the server's database has gone back in time to `version`: read the match anew. */
export type MatchMessage = { type: "event"; event: Event } | { type: "reset"; version: number };

/** After each `connected`, all open matches are sent again, and the lists unless they are empty: forget those that you hold. */
export type InboxMessage =
  | { type: "connected" }
  | { type: "summary"; summary: Summary }
  | { type: "removed"; matchId: string }
  | { type: "chat"; chat: Chat }
  | { type: "lists"; lists: Lists };

/** Something that can be followed over one connection after another. */
export interface Source {
  open(signal: AbortSignal): Promise<Response>;
  /** Throws once someone else has signed in. */
  checkPlayer(): Promise<unknown>;
  silenceMs: number;
  signal?: AbortSignal;
}

export async function* matchMessages(source: Source, position: { after: string }): AsyncGenerator<MatchMessage> {
  for await (const message of follow(source)) {
    if (message === "connected") continue;
    if (message.event === "reset") {
      const { version }: { version: number } = JSON.parse(message.data);
      position.after = String(version);
      yield { type: "reset", version };
    } else if (message.event === "position") {
      position.after = message.data;
    } else if (!message.event) {
      const event: Event = JSON.parse(message.data);
      position.after = String(event.version);
      yield { type: "event", event };
    }
  }
}

export async function* inboxMessages(source: Source): AsyncGenerator<InboxMessage> {
  for await (const message of follow(source)) {
    if (message === "connected") yield { type: "connected" };
    else if (message.event === "removed") yield { type: "removed", matchId: JSON.parse(message.data).match_id };
    else if (message.event === "lists") yield { type: "lists", lists: JSON.parse(message.data) };
    else if (message.event === "chat") yield { type: "chat", chat: JSON.parse(message.data) };
    else if (!message.event) yield { type: "summary", summary: JSON.parse(message.data) };
  }
}

/** Connects again and again, until the server says that nothing is left, refuses for good, or the caller aborts. */
async function* follow({ open, checkPlayer, silenceMs, signal }: Source): AsyncGenerator<EventSourceMessage | "connected"> {
  for (let failures = 0; !signal?.aborted; failures++) {
    const line = new Line(silenceMs, signal);
    let retryAfter = 0;
    try {
      const { status, headers, body } = await line.wait(open(line.signal));
      if (status === 204 || !body) return;
      if (!headers.get("Content-Type")?.startsWith("text/event-stream")) throw offline("the answer is no stream");
      failures = 0;
      yield "connected";
      for await (const message of messagesIn(body, line)) {
        await checkPlayer();
        yield message;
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

async function* messagesIn(body: ReadableStream<Uint8Array>, line: Line): AsyncGenerator<EventSourceMessage> {
  const decoder = new TextDecoder();
  const whole: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => whole.push(message) });
  let unfinished = "";
  for await (const piece of line.read(body)) {
    const lines = (unfinished + decoder.decode(piece, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const text of lines) {
      // A position is an id without data, which the parser would drop.
      const position = /^id: (\d+\.\w+)$/.exec(text)?.[1];
      if (position) whole.push({ event: "position", data: position });
      else parser.feed(text + "\n");
    }
    for (const message of whole.splice(0)) {
      if (line.signal.aborted) return;
      yield message;
    }
  }
}
