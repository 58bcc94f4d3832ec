// A match and the inbox as they are now, kept so from their streams.

import type { Event, Lists, Match, Summary } from "./api.gen.js";
import { inboxMessages, matchMessages, type Source } from "./streams.js";

export interface MatchUpdate {
  match: Match;
  /** Those since the last update, each once and in order. The match may be ahead of them. */
  events: Event[];
  /** The server's database has gone back in time: drop what you hold of this match. */
  isReset: boolean;
}

export interface Inbox {
  /** Those that await the player first, and then by their last change. */
  matches: Summary[];
  /** Invitations, friends, queue entries and leagues. */
  lists: Lists;
}

export async function* matchUpdates(source: Source, position: { after: string }, read: () => Promise<Match>): AsyncGenerator<MatchUpdate> {
  let match = await read();
  position.after = match.position ?? String(match.version);
  yield { match, events: [], isReset: false };
  for await (const message of matchMessages(source, position)) {
    if (message.type === "reset") {
      match = await read();
      position.after = match.position ?? String(match.version);
      yield { match, events: [], isReset: true };
    } else {
      if (match.version < message.event.version) match = await read();
      yield { match, events: [message.event], isReset: false };
    }
  }
}

export async function* inboxUpdates(source: Source, read: () => Promise<Inbox>): AsyncGenerator<Inbox> {
  let inbox: Inbox | undefined;
  for await (const message of inboxMessages(source)) {
    if (message.type === "connected" || !inbox) inbox = await read();
    let { matches, lists } = inbox;
    if (message.type === "lists") {
      lists = message.lists;
    } else if (message.type === "removed") {
      matches = matches.filter(({ id }) => id !== message.matchId);
    } else if (message.type === "summary") {
      matches = [message.summary, ...matches.filter(({ id }) => id !== message.summary.id)];
    } else if (message.type === "chat") {
      matches = matches.map((summary) => (summary.id === message.chat.match_id ? { ...summary, unread: message.chat.unread } : summary));
    }
    inbox = { matches: [...matches].sort(inInbox), lists };
    yield inbox;
  }
}

function inInbox(a: Summary, b: Summary): number {
  return Number(b.your_turn) - Number(a.your_turn) || Date.parse(b.updated_at) - Date.parse(a.updated_at);
}
