import Foundation

/// A match as it is now.
public struct MatchUpdate: Sendable {
  public let match: Match
  /// Those since the last update, each once and in order. The match may be ahead of them.
  public let events: [Event]
  /// The server's database has gone back in time: drop what you hold of this match.
  public let isReset: Bool
}

/// The player's matches, and what awaits their answer.
public struct Inbox: Sendable {
  fileprivate var summaries: [String: Summary]
  /// Invitations, friends, queue entries and leagues.
  public fileprivate(set) var lists: Lists

  /// Those that await the player first, and then by their last change.
  public var matches: [Summary] {
    summaries.values.sorted { $0.yourTurn == $1.yourTurn ? $0.updatedAt > $1.updatedAt : $0.yourTurn }
  }
}

extension CarteadoClient {
  /// Gives a match now and after every change, through any number of lost connections, until it is over.
  public func observeMatch(id: String) -> AsyncThrowingStream<MatchUpdate, Error> {
    observe { [self] yield in
      var match = try await persist { try await getMatch(id: id) }
      var position = match.position
      var events: [Event] = []
      yield(MatchUpdate(match: match, events: [], isReset: false))
      let stream = { Route("GET", "/v1/matches/\(escaped(id))/stream", query: ["position": position]) }
      try await transport.follow(stream) { sent in
        if sent == nil {
          events = []  // they come again
        } else if sent?.kind == "reset" {
          match = try await getMatch(id: id)
          position = match.position
          yield(MatchUpdate(match: match, events: [], isReset: true))
        } else if let data = sent?.data, sent?.kind == nil {
          events.append(try transport.read(data))
        } else if let reached = sent?.id, let last = events.last {
          if match.version < last.version { match = try await getMatch(id: id) }
          yield(MatchUpdate(match: match, events: events, isReset: false))
          (position, events) = (reached, [])
        }
      }
    }
  }

  /// Gives the inbox now and after every change, through any number of lost connections.
  public func observeInbox(game: String? = nil) -> AsyncThrowingStream<Inbox, Error> {
    observe { [self] yield in
      var inbox: Inbox?
      let stream = { Route("GET", "/v1/me/stream", query: ["game": game]) }
      try await transport.follow(stream) { sent in
        let before = inbox
        if let sent {
          try inbox?.hear(sent)
        } else {
          let matches = try await listMyMatches(game: game, limit: 250).items  // 200 can be open
          inbox = try await Inbox(summaries: Dictionary(matches.map { ($0.id, $0) }) { $1 }, lists: getLists())
        }
        if let inbox, inbox.summaries != before?.summaries || inbox.lists != before?.lists { yield(inbox) }
      }
    }
  }
}

extension Inbox {
  fileprivate mutating func hear(_ sent: Sent) throws {
    guard let data = sent.data else { return }
    switch sent.kind {
    case nil:
      let summary: Summary = try decoded(data)
      summaries[summary.id] = summary
    case "removed":
      let removed: [String: JSON] = try decoded(data)
      summaries[removed["match_id"]?.string ?? ""] = nil
    case "chat":
      let chat: Chat = try decoded(data)
      summaries[chat.matchId]?.unread = chat.unread
    case "lists":
      lists = try decoded(data)
    default:
      break
    }
  }
}

/// Runs for as long as somebody listens.
private func observe<Value: Sendable>(
  _ work: @escaping @Sendable ((Value) -> Void) async throws -> Void
) -> AsyncThrowingStream<Value, Error> {
  AsyncThrowingStream { values in
    let task = Task {
      do {
        try await work { values.yield($0) }
        values.finish()
      } catch {
        values.finish(throwing: error)
      }
    }
    values.onTermination = { _ in task.cancel() }
  }
}
