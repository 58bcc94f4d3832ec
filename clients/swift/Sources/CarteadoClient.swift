import Foundation

/// One player's connection to a Carteado server. Its routes are generated, under the names of the API's description.
public final class CarteadoClient: Sendable {
  public let moves: MoveQueue
  let transport: Transport

  /// - Parameters:
  ///   - server: Such as `https://cards.example`.
  ///   - tokens: For the sign-in, such as a store on the Keychain. A guest who loses it loses the account.
  ///   - moves: For the moves that are on their way.
  ///   - headers: Sent with every request, such as `X-App-Version`.
  public init(server: URL, tokens: Store, moves: Store, headers: [String: String] = [:]) {
    transport = Transport(server: server, tokens: tokens, headers: headers)
    self.moves = MoveQueue(transport: transport, store: moves)
  }

  /// Who is signed in.
  public var player: Player? { get async throws { try await transport.session.load()?.player } }

  /// The clock that deadlines go by, whatever the phone's says.
  public var serverTime: Date { get async { await transport.session.serverTime } }

  /// Registers this installation for notifications. Call it at every start, and when the token changes.
  @discardableResult
  public func registerForPush(_ device: DeviceRequest) async throws -> Device {
    try await registerDevice(id: transport.session.deviceID(), body: device)
  }
}
