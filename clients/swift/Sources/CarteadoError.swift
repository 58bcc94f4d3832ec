import Foundation

/// A refusal by the server, or a failure to reach it.
public struct CarteadoError: Error, Sendable {
  /// It is 0 if no answer came that could be read.
  public let status: Int
  /// Stable, such as `stale_turn`. It is `offline` without an answer, and `http_error` for one from a proxy.
  public let code: String
  /// In English, for the developer.
  public let detail: String
  /// What the server said, with a `message` for the player.
  public var problem: Problem?
  /// The seconds that it asked to wait.
  public var retryAfter = 0

  /// Whether the same request may soon succeed. What a proxy says is no answer, but for its limit on sizes.
  public var isPassing: Bool {
    switch code {
    case "http_error": status != 413
    case "match_damaged": false
    default: status == 0 || status == 429 || status >= 500
    }
  }

  var refusesToken: Bool { code == "token_expired" || code == "unauthenticated" }

  static let signInChanged = Self(status: 401, code: "unauthenticated", detail: "the sign-in has ended or changed")

  static func offline(_ cause: Error) -> Self { Self(status: 0, code: "offline", detail: "\(cause)") }

  static func refusal(_ head: Head, body: Data) -> Self {
    let problem: Problem? = try? decoded(body)
    return Self(
      status: head.status, code: problem?.code ?? "http_error", detail: problem?.detail ?? "HTTP \(head.status)",
      problem: problem, retryAfter: head.retryAfter)
  }
}
