import Foundation

/// Keeps the tokens, and the server's clock.
actor TokenKeeper {
  private let store: Store
  private var renewal: Task<Void, Error>?
  private var clockOffset: TimeInterval = 0

  init(store: Store) { self.store = store }

  var serverTime: Date { Date() + clockOffset }

  func hear(serverTime: Date?) { clockOffset = serverTime?.timeIntervalSinceNow ?? clockOffset }

  func load() throws -> SignIn? { try store.read("sign-in").map(decoded) }

  func save(_ signIn: SignIn?) throws { try store.write(encoded(signIn), for: "sign-in") }

  /// Forgets a player's sign-in, and leaves alone one that has taken its place.
  func end(_ player: String?) throws {
    if try load()?.player.id == player { try save(nil) }
  }

  func deviceID() throws -> String {
    if let kept = try store.read("device") { return String(decoding: kept, as: UTF8.self) }
    let id = UUID().uuidString
    try store.write(Data(id.utf8), for: "device")
    return id
  }

  /// Requests that meet the same stale token share one refresh. An outage signs nobody out.
  func renew(_ stale: SignIn, by refresh: @escaping @Sendable () async throws -> SignIn) async throws {
    guard try load()?.refreshToken == stale.refreshToken else { return }
    if renewal == nil {
      renewal = Task {
        defer { renewal = nil }
        do {
          try replace(stale, by: await refresh())
        } catch let error as CarteadoError where error.refusesToken {
          try replace(stale, by: nil)
        }
      }
    }
    try await renewal?.value
  }

  private func replace(_ stale: SignIn, by fresh: SignIn?) throws {
    if try load()?.refreshToken == stale.refreshToken { try save(fresh) }
  }
}
