import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Gets requests to the server: with a fresh token, and as often as is safe. Whatever is no success is thrown.
final class Transport: Sendable {
  private static let retries = 5
  /// A longer wait is for the app to show, and not to hang on.
  private static let longestWait = 60

  let session: TokenKeeper
  private let server: String
  private let headers: [String: String]
  private let urlSession = URLSession(configuration: .ephemeral)

  init(server: URL, tokens: Store, headers: [String: String]) {
    self.server = server.absoluteString.trimmingCharacters(in: CharacterSet(charactersIn: "/"))
    self.headers = headers
    session = TokenKeeper(store: tokens)
  }

  var player: String? { get async throws { try await session.load()?.player.id } }

  func call<Answer: Decodable & Sendable>(_ route: Route) async throws -> Answer {
    let answer: Answer = try await read(send(route))
    if let signIn = answer as? SignIn { try await session.save(signIn) }
    return answer
  }

  /// An answer that cannot be read, such as a hotel's log-in page, counts as none.
  func read<Answer: Decodable>(_ body: Data) throws -> Answer {
    do { return try decoded(body) } catch { throw CarteadoError.offline(error) }
  }

  func send(_ route: Route) async throws -> Data { try await send(route, as: player) }

  func send(_ route: Route, as player: String?) async throws -> Data {
    var failures = 0
    while true {
      do {
        let body = try await signed(route, as: player, exchange)
        if route.endsSignIn { try await session.end(player) }
        return body
      } catch let error as CarteadoError where error.isPassing && (route.isRepeatable || error.status == 429) {
        guard failures < Self.retries, error.retryAfter <= Self.longestWait else { throw error }
        try await backOff(failures, atLeast: error.retryAfter)
        failures += 1
      }
    }
  }

  /// Tries once more with a new token if the old one is refused. Nothing goes out as someone who signed in later.
  func signed<Answer>(
    _ route: Route, as player: String?, _ attempt: (URLRequest) async throws -> Answer
  ) async throws -> Answer {
    let signIn = route.isPublic ? nil : try await signIn(of: player)
    do {
      return try await attempt(request(route, token: signIn?.accessToken))
    } catch let error as CarteadoError where error.refusesToken {
      guard let signIn else { throw error }
      try await session.renew(signIn) { try await self.refresh(signIn) }
      return try await attempt(request(route, token: self.signIn(of: player)?.accessToken))
    }
  }

  private func signIn(of player: String?) async throws -> SignIn? {
    let signIn = try await session.load()
    guard signIn?.player.id == player else { throw CarteadoError.signInChanged }
    return signIn
  }

  private func refresh(_ stale: SignIn) async throws -> SignIn {
    let route = try Route("POST", "/v1/auth/refresh", body: encoded(RefreshRequest(refreshToken: stale.refreshToken)))
    return try await read(exchange(request(route, token: nil)))
  }

  private func request(_ route: Route, token: String?) throws -> URLRequest {
    guard let url = URL(string: server + route.address) else { throw URLError(.badURL) }
    var request = URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData, timeoutInterval: 15)
    request.httpMethod = route.method
    request.httpBody = route.body
    request.allHTTPHeaderFields = headers
    request.setValue(route.body.map { _ in "application/octet-stream" }, forHTTPHeaderField: "Content-Type")
    request.setValue(token.map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
    request.setValue(route.key, forHTTPHeaderField: "Idempotency-Key")
    return request
  }

  private func exchange(_ request: URLRequest) async throws -> Data {
    let (body, response): (Data, URLResponse)
    do {
      (body, response) = try await urlSession.data(for: request)
    } catch {
      try Task.checkCancellation()
      throw CarteadoError.offline(error)
    }
    let head = Head(response)
    await session.hear(serverTime: head.serverTime)
    guard head.isSuccess else { throw CarteadoError.refusal(head, body: body) }
    return body
  }
}

/// Pauses longer after each failure, with jitter so that a server that comes back is not rushed.
func backOff(_ failures: Int, atLeast seconds: Int) async throws {
  let pause = min(0.25 * Double(1 << min(failures, 6)), 10) * Double.random(in: 0.5...1)
  try await Task.sleep(for: .seconds(max(pause, Double(seconds))))
}

/// Tries until the server itself has answered, however long that takes.
func persist<Answer>(_ attempt: () async throws -> Answer) async throws -> Answer {
  while true {
    do {
      return try await attempt()
    } catch let error as CarteadoError where error.isPassing {
      try await backOff(3, atLeast: error.retryAfter)
    }
  }
}
