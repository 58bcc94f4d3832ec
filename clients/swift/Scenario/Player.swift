// The app that clients/scenario puts through its faults. That package says what it must do and print.

import Carteado
import Foundation

@main
struct ScenarioPlayer {
  let client: CarteadoClient
  let folder: URL

  static func main() async throws {
    let (server, folder) = (URL(string: CommandLine.arguments[2])!, URL(fileURLWithPath: CommandLine.arguments[3]))
    if CommandLine.arguments[1] == "sample" { return try await play(server: server, folder: folder) }
    let store = FileStore(folder: folder)
    try await Self(client: CarteadoClient(server: server, tokens: store, moves: store), folder: folder).run()
  }

  func say(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

  func run() async throws {
    if try await client.player == nil { _ = try await client.signInAsGuest() }
    for refusal in try await client.moves.resume() { say("refused \(refusal.code)") }

    let pesten = MatchRequest(game: "pesten", seats: 2, rules: ["hand_size": 12], bots: 1)
    try await finish(client.createMatch(body: pesten, idempotencyKey: "first"))
    let perrengue = MatchRequest(game: "perrengue", seats: 3, rules: ["recordings": "voice"], bots: 2)
    let match = try await client.createMatch(body: perrengue, idempotencyKey: "second")
    let voice = try Data(contentsOf: folder.appendingPathComponent("voice.mp4"))
    say("uploaded \(try await client.uploadRecording(id: match.id, body: voice).kind)")
    try await client.moves.send(ReactCommand(emoji: "🎉"), to: match.id)
    try await finish(match)
    if case .unknown? = try await client.getMatch(id: match.id, version: 1).state { say("state unknown") }

    let device = DeviceRequest(provider: "fcm", token: "a-token-that-is-long-enough", appId: "example")
    say("device \(try await client.registerForPush(device).provider)")
    _ = try await client.getConfig()
    async let profile = client.getProfile()
    async let lists = client.getLists()
    _ = try await (profile, lists, client.getMyStats())
    say("hours ahead \(Int((await client.serverTime.timeIntervalSinceNow / 3600).rounded()))")
    for try await inbox in client.observeInbox() {
      if inbox.matches.count == 3 { return say("inbox 3") }
      _ = try await client.createMatch(body: MatchRequest(game: "pesten", seats: 2), idempotencyKey: "third")
    }
  }

  func finish(_ created: Match) async throws {
    var moved = 0
    for try await update in client.observeMatch(id: created.id) {
      let match = update.match
      if update.isReset { say("reset") }
      for event in update.events { say("event \(event.version) \(isKnown(event, in: match) ? "known" : event.type)") }
      guard match.version >= moved, match.waitingFor.contains(match.you!), var move = match.legal.first else {
        continue
      }
      if move.text != nil { move.text = "🎈🐈" }
      if case .pesten? = match.state, case .unknown = PestenCommand(move) { say("refused \(move.type)") }
      moved = try await client.moves.send(move, to: match.id).match.version
    }
    say("finished \(created.game)")
  }

  func isKnown(_ event: Event, in match: Match) -> Bool {
    switch match.state {
    case .pesten?: PestenEvent(event) != .unknown(event)
    case .perrengue?: PerrengueEvent(event) != .unknown(event)
    case .unknown?, nil: false
    }
  }
}
