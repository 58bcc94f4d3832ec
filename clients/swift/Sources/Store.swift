import Foundation

/// Keeps a few small values between runs of the app.
public protocol Store: Sendable {
  func read(_ key: String) throws -> Data?
  /// Has stored the value, or with nil removed it, by the time that it returns.
  func write(_ value: Data?, for key: String) throws
}

/// Keeps each value in a file of a folder.
public struct FileStore: Store {
  private let folder: URL

  public init(folder: URL) { self.folder = folder }

  public func read(_ key: String) throws -> Data? {
    let file = folder.appendingPathComponent(key)
    return FileManager.default.fileExists(atPath: file.path) ? try Data(contentsOf: file) : nil
  }

  public func write(_ value: Data?, for key: String) throws {
    let file = folder.appendingPathComponent(key)
    if let value {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      try value.write(to: file, options: .atomic)
    } else if FileManager.default.fileExists(atPath: file.path) {
      try FileManager.default.removeItem(at: file)
    }
  }
}
