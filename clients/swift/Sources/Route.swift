import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// One request, before it has a token.
struct Route: Sendable {
  let method: String
  let address: String
  let body: Data?
  let key: String?
  let isRepeatable: Bool
  let isPublic: Bool

  init(
    _ method: String, _ path: String, query: KeyValuePairs<String, CustomStringConvertible?> = [:],
    body: Data? = nil, key: String? = nil, isRepeatable: Bool = true, isPublic: Bool = false
  ) {
    let given = query.compactMap { name, value in value.map { "\(name)=\(escaped($0.description))" } }
    self.method = method
    self.address = given.isEmpty ? path : path + "?" + given.joined(separator: "&")
    self.body = body
    self.key = key
    self.isRepeatable = isRepeatable
    self.isPublic = isPublic
  }

  var endsSignIn: Bool { address == "/v1/auth/logout" || method == "DELETE" && address == "/v1/me" }
}

private let unreserved = CharacterSet.urlHostAllowed.subtracting(CharacterSet(charactersIn: "!$&'()*+,:;=[]"))

func escaped(_ text: String) -> String { text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "" }

/// What an answer says before its body.
struct Head: Sendable {
  let status: Int
  let retryAfter: Int
  let serverTime: Date?
  let isStream: Bool

  init(_ response: URLResponse) {
    let http = response as? HTTPURLResponse
    status = http?.statusCode ?? 0
    retryAfter = http?.value(forHTTPHeaderField: "Retry-After").flatMap(Int.init) ?? 0
    serverTime = http?.value(forHTTPHeaderField: "Server-Time").flatMap { try? Date($0, strategy: .iso8601) }
    isStream = http?.value(forHTTPHeaderField: "Content-Type")?.hasPrefix("text/event-stream") == true
  }

  var isSuccess: Bool { (200..<300).contains(status) }
}
