import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A server-sent message.
struct Sent {
  var kind: String?
  var id: String?
  var data: Data?
}

extension Transport {
  /// The server speaks every 15 seconds. A phone that changed networks is never told that its connection is dead.
  private static let longestSilence: TimeInterval = 40

  /// Connects again and again, until the server has nothing left or refuses for good. Each connection begins with nil.
  func follow(_ route: () -> Route, hear: (Sent?) async throws -> Void) async throws {
    let player = try await player
    var failures = 0
    while true {
      var retryAfter = 0
      do {
        let isSpent = try await signed(route(), as: player) { request in
          try await listen(request) { sent in
            guard try await self.player == player else { throw CarteadoError.signInChanged }
            try await hear(sent)
            if sent != nil { failures = 0 }
          }
        }
        if isSpent { return }
      } catch let error as CarteadoError where error.isPassing {
        retryAfter = error.retryAfter
      }
      try await backOff(failures, atLeast: retryAfter)
      failures += 1
    }
  }

  private func listen(_ request: URLRequest, hear: (Sent?) async throws -> Void) async throws -> Bool {
    var request = request
    request.timeoutInterval = Self.longestSilence
    var head: Head?
    var parser = Parser()
    for try await piece in Feed.open(request) {
      switch piece {
      case .head(let received):
        head = received
        await session.hear(serverTime: received.serverTime)
        if received.isStream { try await hear(nil) }
      case .bytes(let bytes):
        parser.unread += bytes
        while head?.isStream == true, let sent = parser.next() { try await hear(sent) }
      }
    }
    if let head, !head.isSuccess { throw CarteadoError.refusal(head, body: parser.unread) }
    return head?.status == 204
  }
}

private struct Parser {
  var unread = Data()
  private var sent = Sent()

  mutating func next() -> Sent? {
    while let end = unread.firstIndex(of: UInt8(ascii: "\n")) {
      let line = String(decoding: unread[..<end], as: UTF8.self)
      unread = Data(unread[(end + 1)...])
      if line.isEmpty {
        defer { sent = Sent() }
        return sent
      }
      sent.kind = line.value(of: "event") ?? sent.kind
      sent.id = line.value(of: "id") ?? sent.id
      sent.data = line.value(of: "data").map { Data($0.utf8) } ?? sent.data
    }
    return nil
  }
}

extension String {
  fileprivate func value(of field: String) -> String? {
    hasPrefix(field + ": ") ? String(dropFirst(field.count + 2)) : nil
  }
}

/// Reads an answer as it comes. `URLSession.bytes` would, but Linux lacks it.
private final class Feed: NSObject, URLSessionDataDelegate, Sendable {
  enum Piece {
    case head(Head)
    case bytes(Data)
  }

  private let pieces: AsyncThrowingStream<Piece, Error>.Continuation

  private init(_ pieces: AsyncThrowingStream<Piece, Error>.Continuation) { self.pieces = pieces }

  static func open(_ request: URLRequest) -> AsyncThrowingStream<Piece, Error> {
    AsyncThrowingStream { pieces in
      let session = URLSession(configuration: .ephemeral, delegate: Feed(pieces), delegateQueue: nil)
      let task = session.dataTask(with: request)
      pieces.onTermination = { _ in task.cancel() }
      task.resume()
      session.finishTasksAndInvalidate()
    }
  }

  func urlSession(
    _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
    completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
  ) {
    pieces.yield(.head(Head(response)))
    completionHandler(.allow)
  }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    pieces.yield(.bytes(data))
  }

  func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: Error?) {
    pieces.finish(throwing: error.map(CarteadoError.offline))
  }
}
