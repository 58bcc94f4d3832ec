import Foundation

/// A command that the server has yet to answer.
public struct QueuedMove: Codable, Equatable, Sendable {
  public let matchId: String
  public let command: Command
  let key: String
}

/// Sends a player's moves. Each is stored with its key first, and counts once whatever becomes of the network or the app.
public actor MoveQueue {
  private let transport: Transport
  private let store: Store
  /// By key.
  private var deliveries: [String: Task<Outcome, Error>] = [:]

  init(transport: Transport, store: Store) {
    self.transport = transport
    self.store = store
  }

  /// Returns once the server has answered. The move stays on its way if the caller is cancelled.
  @discardableResult
  public func send(_ command: Command, to matchId: String) async throws -> Outcome {
    guard let player = try await transport.player else { throw CarteadoError.signInChanged }
    let move = QueuedMove(matchId: matchId, command: command, key: UUID().uuidString)
    let moves = try stored(for: player) + [move]
    try keep(moves, for: player)
    return try await start(moves, as: player)[moves.count - 1].value
  }

  @discardableResult
  public func send(_ command: some TypedCommand, to matchId: String) async throws -> Outcome {
    try await send(Command(command), to: matchId)
  }

  /// The signed-in player's, the oldest first.
  public func pending() async throws -> [QueuedMove] {
    guard let player = try await transport.player else { return [] }
    return try stored(for: player)
  }

  /// Sends what an earlier run of the app has left, and returns the refusals once the server has answered all of it.
  /// Call it at the start and after a sign-in.
  @discardableResult
  public func resume() async throws -> [CarteadoError] {
    guard let player = try await transport.player else { return [] }
    var refusals: [CarteadoError] = []
    for delivery in try start(stored(for: player), as: player) {
      do { _ = try await delivery.value } catch let refusal as CarteadoError { refusals.append(refusal) }
    }
    return refusals
  }

  /// A match's moves go one at a time, in order.
  private func start(_ moves: [QueuedMove], as player: String) -> [Task<Outcome, Error>] {
    var latest: [String: Task<Outcome, Error>] = [:]
    return moves.map { move in
      let before = latest[move.matchId]
      let delivery = deliveries[move.key] ?? Task { try await deliver(move, after: before, as: player) }
      deliveries[move.key] = delivery
      latest[move.matchId] = delivery
      return delivery
    }
  }

  private func deliver(_ move: QueuedMove, after: Task<Outcome, Error>?, as player: String) async throws -> Outcome {
    defer { deliveries[move.key] = nil }
    _ = await after?.result
    let path = "/v1/matches/\(escaped(move.matchId))/commands"
    let route = try Route("POST", path, body: encoded(move.command), key: move.key)
    do {
      let outcome: Outcome = try await persist { @Sendable [transport] in
        try await transport.read(transport.send(route, as: player))
      }
      try forget(move, of: player)
      return outcome
    } catch let refusal as CarteadoError where !refusal.refusesToken {  // that one waits for its player's return
      try forget(move, of: player)
      throw refusal
    }
  }

  private func stored(for player: String) throws -> [QueuedMove] {
    try store.read("moves-\(player)").map(decoded) ?? []
  }

  private func keep(_ moves: [QueuedMove], for player: String) throws {
    try store.write(moves.isEmpty ? nil : encoded(moves), for: "moves-\(player)")
  }

  private func forget(_ move: QueuedMove, of player: String) throws {
    try keep(stored(for: player).filter { $0.key != move.key }, for: player)
  }
}
