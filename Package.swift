// swift-tools-version: 6.0
// The Swift client, in clients/swift. SwiftPM looks for this file at a repository's root.

import PackageDescription

let package = Package(
  name: "Carteado",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [.library(name: "Carteado", targets: ["Carteado"])],
  targets: [.target(name: "Carteado", path: "clients/swift/Sources")]
)
