import Foundation

/// A command as the server has it. An entry of `legal` goes back whole, with the fields that this client does not know.
public struct Command: Codable, Equatable, Sendable {
  public var fields: [String: JSON]

  /// For a game that this client has no types for.
  public init(fields: [String: JSON]) { self.fields = fields }

  public init<Typed: TypedCommand>(_ command: Typed) throws {
    fields = try encoded(command).map(decoded) ?? [:]
    fields["type"] = .string(Typed.commandType)
  }

  public init(from decoder: Decoder) throws { fields = try [String: JSON](from: decoder) }

  public func encode(to encoder: Encoder) throws { try fields.encode(to: encoder) }

  public var type: String { fields["type"]?.string ?? "" }

  /// It is empty in an entry of `legal` that needs the player's words.
  public var text: String? {
    get { fields["text"]?.string }
    set { fields["text"] = newValue.map(JSON.string) }
  }
}

/// One of the generated commands, such as `PestenPlayCommand`.
public protocol TypedCommand: Encodable, Sendable {
  static var commandType: String { get }
}
