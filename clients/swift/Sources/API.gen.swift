// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.
// swift-format-ignore-file

import Foundation

/// An RFC 9457 problem document.
public struct Problem: Codable, Equatable, Sendable {
  public var title: String
  public var status: Int
  /// Stable. docs/errors.md lists the codes.
  public var code: String
  /// The cause and the mend, in English, for the developer.
  public var detail: String
  /// A sentence to show the player, in their language.
  public var message: String?
  /// Also in the server's log.
  public var requestId: String?
  public var errors: [FieldError]?
  public init(title: String, status: Int, code: String, detail: String, message: String? = nil, requestId: String? = nil, errors: [FieldError]? = nil) {
    self.title = title
    self.status = status
    self.code = code
    self.detail = detail
    self.message = message
    self.requestId = requestId
    self.errors = errors
  }
  enum CodingKeys: String, CodingKey { case title = "title", status = "status", code = "code", detail = "detail", message = "message", requestId = "request_id", errors = "errors" }
}

public struct FieldError: Codable, Equatable, Sendable {
  public var field: String
  public var detail: String
  /// For the player, to show beside the field. That of a file's fault names its row and column.
  public var message: String?
  /// In an uploaded file.
  public var row: Int?
  /// In an uploaded file.
  public var column: String?
  public init(field: String, detail: String, message: String? = nil, row: Int? = nil, column: String? = nil) {
    self.field = field
    self.detail = detail
    self.message = message
    self.row = row
    self.column = column
  }
}

public struct Health: Codable, Equatable, Sendable {
  /// `ok`, or `degraded` while moves are accepted and something else is not being delivered.
  public var status: String
  /// What that is: `messages`, `push` or `clocks`.
  public var degraded: [String]?
  public init(status: String, degraded: [String]? = nil) {
    self.status = status
    self.degraded = degraded
  }
}

public struct GuestRequest: Codable, Equatable, Sendable {
  /// Up to 32 characters. One is made up if it is absent.
  public var displayName: String?
  /// A BCP 47 tag, or the platform's own name for the locale.
  public var locale: String?
  public init(displayName: String? = nil, locale: String? = nil) {
    self.displayName = displayName
    self.locale = locale
  }
  enum CodingKeys: String, CodingKey { case displayName = "display_name", locale = "locale" }
}

public struct RefreshRequest: Codable, Equatable, Sendable {
  public var refreshToken: String
  public init(refreshToken: String) {
    self.refreshToken = refreshToken
  }
  enum CodingKeys: String, CodingKey { case refreshToken = "refresh_token" }
}

public struct Player: Codable, Equatable, Sendable {
  public var id: String
  public var displayName: String
  public var metadata: [String: JSON]?
  public init(id: String, displayName: String, metadata: [String: JSON]? = nil) {
    self.id = id
    self.displayName = displayName
    self.metadata = metadata
  }
  enum CodingKeys: String, CodingKey { case id = "id", displayName = "display_name", metadata = "metadata" }
}

public struct SignIn: Codable, Equatable, Sendable {
  public var player: Player
  public var accessToken: String
  public var refreshToken: String
  /// The access token's life in seconds.
  public var expiresIn: Int
  /// This request created the account.
  public var newPlayer: Bool?
  public init(player: Player, accessToken: String, refreshToken: String, expiresIn: Int, newPlayer: Bool? = nil) {
    self.player = player
    self.accessToken = accessToken
    self.refreshToken = refreshToken
    self.expiresIn = expiresIn
    self.newPlayer = newPlayer
  }
  enum CodingKeys: String, CodingKey { case player = "player", accessToken = "access_token", refreshToken = "refresh_token", expiresIn = "expires_in", newPlayer = "new_player" }
}

public struct Profile: Codable, Equatable, Sendable {
  public var id: String
  public var displayName: String
  public var locale: String?
  public var settings: Settings
  public var metadata: [String: JSON]?
  public var createdAt: Date
  public init(id: String, displayName: String, locale: String? = nil, settings: Settings, metadata: [String: JSON]? = nil, createdAt: Date) {
    self.id = id
    self.displayName = displayName
    self.locale = locale
    self.settings = settings
    self.metadata = metadata
    self.createdAt = createdAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", displayName = "display_name", locale = "locale", settings = "settings", metadata = "metadata", createdAt = "created_at" }
}

public struct ProfileChange: Codable, Equatable, Sendable {
  public var displayName: String?
  /// An empty one goes back to `Accept-Language`.
  public var locale: String?
  public var settings: Settings?
  public init(displayName: String? = nil, locale: String? = nil, settings: Settings? = nil) {
    self.displayName = displayName
    self.locale = locale
    self.settings = settings
  }
  enum CodingKeys: String, CodingKey { case displayName = "display_name", locale = "locale", settings = "settings" }
}

/// Complete in an answer.
public struct Settings: Codable, Equatable, Sendable {
  /// Off until asked for.
  public var music: Bool?
  public var notifications: NotificationSettings?
  public var quietHours: QuietHours?
  /// An IANA name, for the quiet hours. UTC at first.
  public var timeZone: String?
  public init(music: Bool? = nil, notifications: NotificationSettings? = nil, quietHours: QuietHours? = nil, timeZone: String? = nil) {
    self.music = music
    self.notifications = notifications
    self.quietHours = quietHours
    self.timeZone = timeZone
  }
  enum CodingKeys: String, CodingKey { case music = "music", notifications = "notifications", quietHours = "quiet_hours", timeZone = "time_zone" }
}

/// Which kinds of push the player wants. All are on at first.
public struct NotificationSettings: Codable, Equatable, Sendable {
  public var yourTurn: Bool?
  public var reminder: Bool?
  public var nudge: Bool?
  public var matchStarted: Bool?
  public var matchFinished: Bool?
  public var invited: Bool?
  public var friendRequest: Bool?
  public var message: Bool?
  public init(yourTurn: Bool? = nil, reminder: Bool? = nil, nudge: Bool? = nil, matchStarted: Bool? = nil, matchFinished: Bool? = nil, invited: Bool? = nil, friendRequest: Bool? = nil, message: Bool? = nil) {
    self.yourTurn = yourTurn
    self.reminder = reminder
    self.nudge = nudge
    self.matchStarted = matchStarted
    self.matchFinished = matchFinished
    self.invited = invited
    self.friendRequest = friendRequest
    self.message = message
  }
  enum CodingKeys: String, CodingKey { case yourTurn = "your_turn", reminder = "reminder", nudge = "nudge", matchStarted = "match_started", matchFinished = "match_finished", invited = "invited", friendRequest = "friend_request", message = "message" }
}

public struct QuietHours: Codable, Equatable, Sendable {
  public var enabled: Bool?
  public var start: String?
  public var end: String?
  public init(enabled: Bool? = nil, start: String? = nil, end: String? = nil) {
    self.enabled = enabled
    self.start = start
    self.end = end
  }
}

/// One sign-in.
public struct Session: Codable, Equatable, Sendable {
  public var id: String
  /// The `User-Agent` that signed in.
  public var client: String
  /// It is the one that asks.
  public var current: Bool
  public var createdAt: Date
  /// When it last got tokens.
  public var refreshedAt: Date
  public init(id: String, client: String, current: Bool, createdAt: Date, refreshedAt: Date) {
    self.id = id
    self.client = client
    self.current = current
    self.createdAt = createdAt
    self.refreshedAt = refreshedAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", client = "client", current = "current", createdAt = "created_at", refreshedAt = "refreshed_at" }
}

public struct SessionList: Codable, Equatable, Sendable {
  public var items: [Session]
  public init(items: [Session]) {
    self.items = items
  }
}

/// Its other members are `ban`, `devices`, `decks`, `rule_sets`, `shares`, `watch_links`, `vacations`, `terms`, `friends`, `friend_code`, `records`, `messages`, `chats`, `invitations`, `queue`, `leagues` and `stats`.
public struct AccountExport: Codable, Equatable, Sendable {
  public var format: String
  public var exportedAt: Date
  public var profile: Profile
  public var identities: [Identity]
  public var sessions: [Session]
  public var blocks: [Block]
  public var reports: [Report]
  public var matches: [Outcome]
  /// The ids of my matches that are missing from `matches`, being damaged or from a newer release.
  public var unreadableMatches: [String]?
  public var recordings: [ExportedRecording]?
  public init(format: String, exportedAt: Date, profile: Profile, identities: [Identity], sessions: [Session], blocks: [Block], reports: [Report], matches: [Outcome], unreadableMatches: [String]? = nil, recordings: [ExportedRecording]? = nil) {
    self.format = format
    self.exportedAt = exportedAt
    self.profile = profile
    self.identities = identities
    self.sessions = sessions
    self.blocks = blocks
    self.reports = reports
    self.matches = matches
    self.unreadableMatches = unreadableMatches
    self.recordings = recordings
  }
  enum CodingKeys: String, CodingKey { case format = "format", exportedAt = "exported_at", profile = "profile", identities = "identities", sessions = "sessions", blocks = "blocks", reports = "reports", matches = "matches", unreadableMatches = "unreadable_matches", recordings = "recordings" }
}

/// One of the two.
public struct MessageRequest: Codable, Equatable, Sendable {
  /// Up to 500 characters, as people count them.
  public var text: String?
  /// The `id` of one of the chat's `phrases`.
  public var phrase: String?
  public init(text: String? = nil, phrase: String? = nil) {
    self.text = text
    self.phrase = phrase
  }
}

public struct Message: Codable, Equatable, Sendable {
  /// It rises within a match, with gaps for what I do not see.
  public var id: Int
  /// Where its author sits now; absent if they have left the lobby. Seats change in a lobby, so keep a message by its `player_id`.
  public var seat: Int?
  public var playerId: String
  public var displayName: String
  /// What was typed, or the set phrase in my language. It is text, not markup.
  public var text: String
  /// The `id` of a set phrase.
  public var phrase: String?
  public var at: Date
  public init(id: Int, seat: Int? = nil, playerId: String, displayName: String, text: String, phrase: String? = nil, at: Date) {
    self.id = id
    self.seat = seat
    self.playerId = playerId
    self.displayName = displayName
    self.text = text
    self.phrase = phrase
    self.at = at
  }
  enum CodingKeys: String, CodingKey { case id = "id", seat = "seat", playerId = "player_id", displayName = "display_name", text = "text", phrase = "phrase", at = "at" }
}

public struct MessageList: Codable, Equatable, Sendable {
  public var items: [Message]
  public var nextCursor: String?
  public init(items: [Message], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct ReadMark: Codable, Equatable, Sendable {
  /// The last `id` that was shown. If absent, all there are.
  public var through: Int?
  public init(through: Int? = nil) {
    self.through = through
  }
}

/// What is absent stays as it is.
public struct ChatChoices: Codable, Equatable, Sendable {
  public var muted: Bool?
  public var freeText: Bool?
  public init(muted: Bool? = nil, freeText: Bool? = nil) {
    self.muted = muted
    self.freeText = freeText
  }
  enum CodingKeys: String, CodingKey { case muted = "muted", freeText = "free_text" }
}

public struct SetPhrase: Codable, Equatable, Sendable {
  public var id: String
  /// In my language.
  public var text: String
  public init(id: String, text: String) {
    self.id = id
    self.text = text
  }
}

public struct Chat: Codable, Equatable, Sendable {
  public var matchId: String
  /// Of the latest message, whether I see it or not, or 0.
  public var lastId: Int
  /// It counts no further than 100.
  public var unread: Int
  /// No push comes, and nothing counts as unread.
  public var muted: Bool
  /// I write and see typed messages. Among strangers from the queue it starts as false.
  public var freeText: Bool
  /// How many typed messages `free_text` would show me, up to 100.
  public var withheld: Int
  /// The other players who do not see what I type.
  public var phrasesOnly: [String]
  /// Not on a stream.
  public var phrases: [SetPhrase]?
  /// Only on a stream: those since its last word of this chat. At most 200; further ones bring the rest.
  public var messages: [Message]?
  /// Only on a stream: the database went back in time, so drop the messages that you hold.
  public var reset: Bool?
  public init(matchId: String, lastId: Int, unread: Int, muted: Bool, freeText: Bool, withheld: Int, phrasesOnly: [String], phrases: [SetPhrase]? = nil, messages: [Message]? = nil, reset: Bool? = nil) {
    self.matchId = matchId
    self.lastId = lastId
    self.unread = unread
    self.muted = muted
    self.freeText = freeText
    self.withheld = withheld
    self.phrasesOnly = phrasesOnly
    self.phrases = phrases
    self.messages = messages
    self.reset = reset
  }
  enum CodingKeys: String, CodingKey { case matchId = "match_id", lastId = "last_id", unread = "unread", muted = "muted", freeText = "free_text", withheld = "withheld", phrasesOnly = "phrases_only", phrases = "phrases", messages = "messages", reset = "reset" }
}

/// Leave a match that has started.
public struct ResignCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "resign"
  public init() {
  }
}

/// Show the table one emoji. A seat can do so 300 times in a match.
public struct ReactCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "react"
  public var emoji: String
  public init(emoji: String) {
    self.emoji = emoji
  }
}

/// Ask the people whom the match awaits to move, once per turn of theirs.
public struct NudgeCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "nudge"
  public init() {
  }
}

/// Take my seat back from the bot that stands in for me. Any move does that too.
public struct ResumeCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "resume"
  public init() {
  }
}

/// Give up my seat in the lobby.
public struct LeaveCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "leave"
  public init() {
  }
}

/// As the host, start with those who are seated. `seat` names who begins, in a game that allows it.
public struct StartCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "start"
  public var seat: Int?
  public init(seat: Int? = nil) {
    self.seat = seat
  }
}

/// In the lobby of a match with teams, move to a free seat, or change places with a bot.
public struct TakeSeatCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "take_seat"
  public var seat: Int
  public init(seat: Int) {
    self.seat = seat
  }
}

/// As the host, seat a bot in the lobby.
public struct AddBotCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "add_bot"
  public var level: String?
  public init(level: String? = nil) {
    self.level = level
  }
}

/// As the host, close the lobby.
public struct CancelCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "cancel"
  public init() {
  }
}

/// The latest revision of a deck.
public struct Deck: Codable, Equatable, Sendable {
  /// A UUID, or `builtin`. It goes in a new match's `decks`.
  public var id: String
  public var game: String
  public var name: String
  /// `builtin`, `operator` or `own`.
  public var source: String
  public var revision: Int
  /// The number of cards of each kind.
  public var counts: [String: Int]
  /// Absent for a built-in deck.
  public var updatedAt: Date?
  /// Only from `GET /v1/decks/{id}`.
  public var cards: [DeckCard]?
  /// After an upload, the columns, JSON members and sheets (as `Notes!`) that were not understood. Show them, as one may be a typo.
  public var ignoredColumns: [String]?
  public init(id: String, game: String, name: String, source: String, revision: Int, counts: [String: Int], updatedAt: Date? = nil, cards: [DeckCard]? = nil, ignoredColumns: [String]? = nil) {
    self.id = id
    self.game = game
    self.name = name
    self.source = source
    self.revision = revision
    self.counts = counts
    self.updatedAt = updatedAt
    self.cards = cards
    self.ignoredColumns = ignoredColumns
  }
  enum CodingKeys: String, CodingKey { case id = "id", game = "game", name = "name", source = "source", revision = "revision", counts = "counts", updatedAt = "updated_at", cards = "cards", ignoredColumns = "ignored_columns" }
}

public struct DeckList: Codable, Equatable, Sendable {
  public var items: [Deck]
  public var nextCursor: String?
  public init(items: [Deck], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

/// A card in the reader's language, or else in one that it has.
public struct DeckCard: Codable, Equatable, Sendable {
  public var id: String
  /// In Perrengue!, `item`, `story` or `perrengue`.
  public var kind: String
  public var effect: String?
  public var name: String?
  public var text: String
  public var emoji: String?
  public init(id: String, kind: String, effect: String? = nil, name: String? = nil, text: String, emoji: String? = nil) {
    self.id = id
    self.kind = kind
    self.effect = effect
    self.name = name
    self.text = text
    self.emoji = emoji
  }
}

/// A deck as a JSON file.
public struct DeckFile: Codable, Equatable, Sendable {
  public var game: String?
  public var name: JSON?
  public var cards: [DeckFileCard]
  public init(game: String? = nil, name: JSON? = nil, cards: [DeckFileCard]) {
    self.game = game
    self.name = name
    self.cards = cards
  }
}

public struct DeckPreview: Codable, Equatable, Sendable {
  public var deck: DeckFile
  public var ignoredColumns: [String]?
  public init(deck: DeckFile, ignoredColumns: [String]? = nil) {
    self.deck = deck
    self.ignoredColumns = ignoredColumns
  }
  enum CodingKeys: String, CodingKey { case deck = "deck", ignoredColumns = "ignored_columns" }
}

public struct DeckFileCard: Codable, Equatable, Sendable {
  public var kind: String
  public var text: JSON
  public var name: JSON?
  public var emoji: String?
  public var effect: String?
  /// One if absent.
  public var copies: Int?
  public init(kind: String, text: JSON, name: JSON? = nil, emoji: String? = nil, effect: String? = nil, copies: Int? = nil) {
    self.kind = kind
    self.text = text
    self.name = name
    self.emoji = emoji
    self.effect = effect
    self.copies = copies
  }
}

public struct Event: Codable, Equatable, Sendable {
  public var version: Int
  public var type: String
  public var at: Date
  public var seat: Int?
  /// The schemas named `…Event` describe it for each type.
  public var data: [String: JSON]
  /// The event as a sentence in the reader's language, where it is worth telling.
  public var text: String?
  public init(version: Int, type: String, at: Date, seat: Int? = nil, data: [String: JSON], text: String? = nil) {
    self.version = version
    self.type = type
    self.at = at
    self.seat = seat
    self.data = data
    self.text = text
  }
}

public struct EventList: Codable, Equatable, Sendable {
  public var items: [Event]
  public var nextCursor: String?
  public init(items: [Event], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

/// The match's terms. `seed`, `deal`, `cards` and `early_rules` appear only in a replay.
public struct CreatedEvent: Codable, Equatable, Sendable {
  public var game: String
  public var preset: String
  public var rules: [String: JSON]
  public var changed: [String]?
  /// Of the game's rules code.
  public var revision: Int
  /// Of the rules that all games share: the lobby, the clock and the bounds.
  public var matchRevision: Int?
  public var deal: [String: JSON]?
  public var cards: [CreatedEventCardsItem]?
  public var decks: [DeckPin]?
  public var seatCount: Int
  public var minSeats: Int
  public var turnSeconds: Int
  public var whenAbsent: String
  public var noVacations: Bool?
  public var noQuietHours: Bool?
  public var rated: Bool?
  /// The rules for a start with fewer seats.
  public var earlyRules: [String: [String: JSON]]?
  public var commitment: String
  public var seed: String?
  public init(game: String, preset: String, rules: [String: JSON], changed: [String]? = nil, revision: Int, matchRevision: Int? = nil, deal: [String: JSON]? = nil, cards: [CreatedEventCardsItem]? = nil, decks: [DeckPin]? = nil, seatCount: Int, minSeats: Int, turnSeconds: Int, whenAbsent: String, noVacations: Bool? = nil, noQuietHours: Bool? = nil, rated: Bool? = nil, earlyRules: [String: [String: JSON]]? = nil, commitment: String, seed: String? = nil) {
    self.game = game
    self.preset = preset
    self.rules = rules
    self.changed = changed
    self.revision = revision
    self.matchRevision = matchRevision
    self.deal = deal
    self.cards = cards
    self.decks = decks
    self.seatCount = seatCount
    self.minSeats = minSeats
    self.turnSeconds = turnSeconds
    self.whenAbsent = whenAbsent
    self.noVacations = noVacations
    self.noQuietHours = noQuietHours
    self.rated = rated
    self.earlyRules = earlyRules
    self.commitment = commitment
    self.seed = seed
  }
  enum CodingKeys: String, CodingKey { case game = "game", preset = "preset", rules = "rules", changed = "changed", revision = "revision", matchRevision = "match_revision", deal = "deal", cards = "cards", decks = "decks", seatCount = "seat_count", minSeats = "min_seats", turnSeconds = "turn_seconds", whenAbsent = "when_absent", noVacations = "no_vacations", noQuietHours = "no_quiet_hours", rated = "rated", earlyRules = "early_rules", commitment = "commitment", seed = "seed" }
}

public struct CreatedEventCardsItem: Codable, Equatable, Sendable {
  public var id: String
  public var kind: String
  public var effect: String?
  public init(id: String, kind: String, effect: String? = nil) {
    self.id = id
    self.kind = kind
    self.effect = effect
  }
}

/// A person or a bot took the seat.
public struct JoinedEvent: Codable, Equatable, Sendable {
  public var botLevel: String?
  public var entropyHash: String
  public init(botLevel: String? = nil, entropyHash: String) {
    self.botLevel = botLevel
    self.entropyHash = entropyHash
  }
  enum CodingKeys: String, CodingKey { case botLevel = "bot_level", entropyHash = "entropy_hash" }
}

/// A seated player added entropy.
public struct EntropyAddedEvent: Codable, Equatable, Sendable {
  public var entropyHash: String
  public init(entropyHash: String) {
    self.entropyHash = entropyHash
  }
  enum CodingKeys: String, CodingKey { case entropyHash = "entropy_hash" }
}

/// The seat's person took part in a rated match. One that ends before every seat has done so is not rated.
public struct FirstMoveMadeEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat is free again.
public struct LeftEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// In the lobby, the seat's player moved `to` another seat. A bot that sat there took theirs.
public struct SeatChangedEvent: Codable, Equatable, Sendable {
  public var to: Int
  public init(to: Int) {
    self.to = to
  }
}

/// The seat now hosts.
public struct HostChangedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The lobby ended. Free seats are dropped, and the others close up in their order.
public struct StartedEvent: Codable, Equatable, Sendable {
  public var seatCount: Int
  public var rules: [String: JSON]?
  public var excluded: [String]?
  public init(seatCount: Int, rules: [String: JSON]? = nil, excluded: [String]? = nil) {
    self.seatCount = seatCount
    self.rules = rules
    self.excluded = excluded
  }
  enum CodingKeys: String, CodingKey { case seatCount = "seat_count", rules = "rules", excluded = "excluded" }
}

/// The lobby was closed; `reason` is `host`, `empty`, `expired` or `referee`. A referee also closes a damaged match this way.
public struct CancelledEvent: Codable, Equatable, Sendable {
  public var reason: String
  public init(reason: String) {
    self.reason = reason
  }
}

/// A pile was shuffled. Its order, the top first, appears only where nothing is hidden.
public struct ShuffledEvent: Codable, Equatable, Sendable {
  public var number: Int
  public var pile: String
  public var count: Int?
  public var cards: [String]?
  public init(number: Int, pile: String, count: Int? = nil, cards: [String]? = nil) {
    self.number = number
    self.pile = pile
    self.count = count
    self.cards = cards
  }
}

/// The seat left the game; `absent` if the clock did it, `by_referee` if the operator did.
public struct ResignedEvent: Codable, Equatable, Sendable {
  public var absent: Bool?
  public var byReferee: Bool?
  public init(absent: Bool? = nil, byReferee: Bool? = nil) {
    self.absent = absent
    self.byReferee = byReferee
  }
  enum CodingKeys: String, CodingKey { case absent = "absent", byReferee = "by_referee" }
}

/// The seat showed an emoji.
public struct ReactedEvent: Codable, Equatable, Sendable {
  public var emoji: String
  public init(emoji: String) {
    self.emoji = emoji
  }
}

/// The seat asked others to move.
public struct NudgedEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The seat was told that its time is running out.
public struct RemindedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat missed its turn, for the `misses`-th time in a row.
public struct TimedOutEvent: Codable, Equatable, Sendable {
  public var misses: Int
  public init(misses: Int) {
    self.misses = misses
  }
}

/// A bot stands in for the seat's player.
public struct WentAwayEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat's player is back after missing turns.
public struct ReturnedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The match parts from the one that it was copied from. The seat is its one person.
public struct ForkedEvent: Codable, Equatable, Sendable {
  public var botLevel: String
  public var commitment: String
  public var seed: String?
  public var matchRevision: Int?
  public init(botLevel: String, commitment: String, seed: String? = nil, matchRevision: Int? = nil) {
    self.botLevel = botLevel
    self.commitment = commitment
    self.seed = seed
    self.matchRevision = matchRevision
  }
  enum CodingKeys: String, CodingKey { case botLevel = "bot_level", commitment = "commitment", seed = "seed", matchRevision = "match_revision" }
}

/// The result, and the seed of the shuffles. Only `result_voided` can follow.
public struct FinishedEvent: Codable, Equatable, Sendable {
  public var winners: [Int]
  public var reason: String
  public var seed: String
  public init(winners: [Int], reason: String, seed: String) {
    self.winners = winners
    self.reason = reason
    self.seed = seed
  }
}

/// A referee put the seat's deadline off. One that had passed counts from this event.
public struct TimeAddedEvent: Codable, Equatable, Sendable {
  public var seconds: Int
  public init(seconds: Int) {
    self.seconds = seconds
  }
}

/// A referee struck the result out, any time after the end. The match now has no winners, and counts for nobody.
public struct ResultVoidedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

public struct GameList: Codable, Equatable, Sendable {
  public var items: [Game]
  public var nextCursor: String?
  public init(items: [Game], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct Game: Codable, Equatable, Sendable {
  public var id: String
  public var name: String
  public var summary: String
  public var minSeats: Int
  public var maxSeats: Int
  /// The default first.
  public var botLevels: [Option]
  /// The default first.
  public var presets: [Preset]
  public var rulesSchema: [Rule]
  /// Whether players can bring decks of their own.
  public var decks: Bool
  /// Whether players write or speak to each other, so that the queue seats them by language.
  public var words: Bool?
  public init(id: String, name: String, summary: String, minSeats: Int, maxSeats: Int, botLevels: [Option], presets: [Preset], rulesSchema: [Rule], decks: Bool, words: Bool? = nil) {
    self.id = id
    self.name = name
    self.summary = summary
    self.minSeats = minSeats
    self.maxSeats = maxSeats
    self.botLevels = botLevels
    self.presets = presets
    self.rulesSchema = rulesSchema
    self.decks = decks
    self.words = words
  }
  enum CodingKeys: String, CodingKey { case id = "id", name = "name", summary = "summary", minSeats = "min_seats", maxSeats = "max_seats", botLevels = "bot_levels", presets = "presets", rulesSchema = "rules_schema", decks = "decks", words = "words" }
}

public struct Preset: Codable, Equatable, Sendable {
  public var id: String
  public var name: String
  public var otherNames: [String]
  public var summary: String
  public var minSeats: Int
  public var maxSeats: Int
  public var rules: [String: JSON]
  public init(id: String, name: String, otherNames: [String], summary: String, minSeats: Int, maxSeats: Int, rules: [String: JSON]) {
    self.id = id
    self.name = name
    self.otherNames = otherNames
    self.summary = summary
    self.minSeats = minSeats
    self.maxSeats = maxSeats
    self.rules = rules
  }
  enum CodingKeys: String, CodingKey { case id = "id", name = "name", otherNames = "other_names", summary = "summary", minSeats = "min_seats", maxSeats = "max_seats", rules = "rules" }
}

/// One key of a game's rules.
public final class Rule: Codable, Equatable, Sendable {
  public static func == (a: Rule, b: Rule) -> Bool { a.key == b.key && a.type == b.type && a.label == b.label && a.help == b.help && a.min == b.min && a.max == b.max && a.options == b.options && a.fields == b.fields && a.values == b.values && a.isSeat == b.isSeat }
  public let key: String
  /// `integer` (from `min` to `max`), `boolean`, `choice` (one of `options`), `choices` (a list of them), `object` (with `fields`), or `map` (from keys such as `options` to `values`).
  public let type: String
  public let label: String
  public let help: String
  public let min: Int?
  public let max: Int?
  public let options: [Option]?
  public let fields: [Rule]?
  public let values: Rule?
  /// The integer is a seat, counted from 0, or -1 to draw lots.
  public let isSeat: Bool?
  public init(key: String, type: String, label: String, help: String, min: Int? = nil, max: Int? = nil, options: [Option]? = nil, fields: [Rule]? = nil, values: Rule? = nil, isSeat: Bool? = nil) {
    self.key = key
    self.type = type
    self.label = label
    self.help = help
    self.min = min
    self.max = max
    self.options = options
    self.fields = fields
    self.values = values
    self.isSeat = isSeat
  }
  enum CodingKeys: String, CodingKey { case key = "key", type = "type", label = "label", help = "help", min = "min", max = "max", options = "options", fields = "fields", values = "values", isSeat = "is_seat" }
}

public struct Option: Codable, Equatable, Sendable {
  public var value: String
  public var label: String
  public var help: String?
  public init(value: String, label: String, help: String? = nil) {
    self.value = value
    self.label = label
    self.help = help
  }
}

public struct EmailCodeRequest: Codable, Equatable, Sendable {
  public var email: String
  public init(email: String) {
    self.email = email
  }
}

public struct EmailCodeSent: Codable, Equatable, Sendable {
  /// For how many seconds the code works at least.
  public var expiresIn: Int
  /// The code's length: 8, or 16.
  public var digits: Int
  public init(expiresIn: Int, digits: Int) {
    self.expiresIn = expiresIn
    self.digits = digits
  }
  enum CodingKeys: String, CodingKey { case expiresIn = "expires_in", digits = "digits" }
}

/// Proof of an identity. It works once.
public struct Credential: Codable, Equatable, Sendable {
  /// `email`, `apple` or `google`, or `transfer`, which signs in and cannot be linked.
  public var provider: String
  /// `email`: the address that the code went to.
  public var email: String?
  /// `email`, `transfer`: the code. Spaces and dashes are ignored.
  public var code: String?
  /// `apple`, `google`: the provider's identity token.
  public var idToken: String?
  /// `apple`, `google`: 16 to 256 random characters. An SDK may keep them for several sign-ins, since it is the token that works once. The provider was given these, or their SHA-256 in hex.
  public var nonce: String?
  /// `apple`: it came with the token, and lets a deletion revoke the grant.
  public var authorizationCode: String?
  /// `apple` in a browser: the one that Apple was given.
  public var redirectUri: String?
  public init(provider: String, email: String? = nil, code: String? = nil, idToken: String? = nil, nonce: String? = nil, authorizationCode: String? = nil, redirectUri: String? = nil) {
    self.provider = provider
    self.email = email
    self.code = code
    self.idToken = idToken
    self.nonce = nonce
    self.authorizationCode = authorizationCode
    self.redirectUri = redirectUri
  }
  enum CodingKeys: String, CodingKey { case provider = "provider", email = "email", code = "code", idToken = "id_token", nonce = "nonce", authorizationCode = "authorization_code", redirectUri = "redirect_uri" }
}

public struct TransferCode: Codable, Equatable, Sendable {
  /// Case, spaces and dashes do not matter.
  public var code: String
  public var expiresAt: Date
  public init(code: String, expiresAt: Date) {
    self.code = code
    self.expiresAt = expiresAt
  }
  enum CodingKeys: String, CodingKey { case code = "code", expiresAt = "expires_at" }
}

public struct AppleNotification: Codable, Equatable, Sendable {
  /// A JWT that Apple has signed.
  public var payload: String
  public init(payload: String) {
    self.payload = payload
  }
}

public struct SignInRequest: Codable, Equatable, Sendable {
  public var credential: Credential
  /// For a new account only. One is made up if it is absent.
  public var displayName: String?
  /// For a new account only.
  public var locale: String?
  /// Answer 404 `no_account` instead of creating one, as on a deletion page.
  public var existingOnly: Bool?
  public init(credential: Credential, displayName: String? = nil, locale: String? = nil, existingOnly: Bool? = nil) {
    self.credential = credential
    self.displayName = displayName
    self.locale = locale
    self.existingOnly = existingOnly
  }
  enum CodingKeys: String, CodingKey { case credential = "credential", displayName = "display_name", locale = "locale", existingOnly = "existing_only" }
}

public struct Identity: Codable, Equatable, Sendable {
  public var provider: String
  /// Only for `email`: no address is kept from Apple or Google.
  public var email: String?
  /// Only for `studio`, which the studio's own server signs in: its id of the account.
  public var subject: String?
  public var linkedAt: Date
  public init(provider: String, email: String? = nil, subject: String? = nil, linkedAt: Date) {
    self.provider = provider
    self.email = email
    self.subject = subject
    self.linkedAt = linkedAt
  }
  enum CodingKeys: String, CodingKey { case provider = "provider", email = "email", subject = "subject", linkedAt = "linked_at" }
}

public struct IdentityList: Codable, Equatable, Sendable {
  public var items: [Identity]
  public init(items: [Identity]) {
    self.items = items
  }
}

public struct LeagueRequest: Codable, Equatable, Sendable {
  /// Up to 40 characters.
  public var name: String
  /// Required unless `rule_set` gives it.
  public var game: String?
  public var preset: String?
  public var rules: [String: JSON]?
  /// One of my saved sets of house rules. `rules` overrides it.
  public var ruleSet: String?
  /// As for a match. The built-in deck takes over if one of them goes, or I do.
  public var decks: [String]?
  /// The players in each match. By default the fewest that the rules allow.
  public var seats: Int?
  /// From 1 to 14 days' worth; one day by default.
  public var turnSeconds: Int?
  /// As for a match. True by default.
  public var vacations: Bool?
  /// As for a match. True by default.
  public var quietHours: Bool?
  /// How many of the league's matches a player has going: from 1 to 5, and 3 by default.
  public var matchesAtOnce: Int?
  public init(name: String, game: String? = nil, preset: String? = nil, rules: [String: JSON]? = nil, ruleSet: String? = nil, decks: [String]? = nil, seats: Int? = nil, turnSeconds: Int? = nil, vacations: Bool? = nil, quietHours: Bool? = nil, matchesAtOnce: Int? = nil) {
    self.name = name
    self.game = game
    self.preset = preset
    self.rules = rules
    self.ruleSet = ruleSet
    self.decks = decks
    self.seats = seats
    self.turnSeconds = turnSeconds
    self.vacations = vacations
    self.quietHours = quietHours
    self.matchesAtOnce = matchesAtOnce
  }
  enum CodingKeys: String, CodingKey { case name = "name", game = "game", preset = "preset", rules = "rules", ruleSet = "rule_set", decks = "decks", seats = "seats", turnSeconds = "turn_seconds", vacations = "vacations", quietHours = "quiet_hours", matchesAtOnce = "matches_at_once" }
}

public struct LeagueChange: Codable, Equatable, Sendable {
  public var name: String
  public init(name: String) {
    self.name = name
  }
}

public struct LeagueSummary: Codable, Equatable, Sendable {
  /// Each season has its own.
  public var id: String
  /// Empty if it has been removed, or I block its author.
  public var name: String
  public var game: String
  public var preset: String
  /// From 1.
  public var season: Int
  /// `open`, `running` or `finished`.
  public var status: String
  public var playerCount: Int
  /// `invited`, or a status as in the table.
  public var you: String?
  /// It grows with every change to the season's players, fixtures or name.
  public var revision: Int
  public init(id: String, name: String, game: String, preset: String, season: Int, status: String, playerCount: Int, you: String? = nil, revision: Int) {
    self.id = id
    self.name = name
    self.game = game
    self.preset = preset
    self.season = season
    self.status = status
    self.playerCount = playerCount
    self.you = you
    self.revision = revision
  }
  enum CodingKeys: String, CodingKey { case id = "id", name = "name", game = "game", preset = "preset", season = "season", status = "status", playerCount = "player_count", you = "you", revision = "revision" }
}

public struct LeagueList: Codable, Equatable, Sendable {
  public var items: [LeagueSummary]
  public init(items: [LeagueSummary]) {
    self.items = items
  }
}

/// One season of a league. It has all of a `LeagueSummary`.
public struct League: Codable, Equatable, Sendable {
  public var id: String
  public var name: String
  public var game: String
  public var preset: String
  public var season: Int
  public var status: String
  public var playerCount: Int
  public var you: String?
  public var revision: Int
  public var inviteCode: String
  public var inviteUrl: String
  public var host: LeagueEntrant?
  public var rules: [String: JSON]
  public var ruleChanges: [String]
  public var seats: Int
  public var turnSeconds: Int
  /// True if a vacation holds a player's clock in its matches.
  public var vacations: Bool?
  /// True if their deadlines keep out of their player's quiet hours.
  public var quietHours: Bool?
  public var matchesAtOnce: Int
  public var minPlayers: Int
  public var maxPlayers: Int
  /// How many matches each player has in the season. Before the start, with those who have joined so far.
  public var matchesEach: Int
  /// How many the season has; 0 before the start.
  public var fixtures: Int
  public var fixturesLeft: Int
  public var pointsForWin: Int
  public var pointsForDraw: Int
  /// The fields of a standing that part equal points, in their order.
  public var tieBreaks: [String]
  /// The best first.
  public var table: [LeagueStanding]
  /// Who has not answered yet.
  public var invited: [LeagueEntrant]
  /// The season before, which only its own players can read.
  public var previousId: String?
  /// The season after, once someone has opened it.
  public var nextId: String?
  public var createdAt: Date
  public var endedAt: Date?
  public init(id: String, name: String, game: String, preset: String, season: Int, status: String, playerCount: Int, you: String? = nil, revision: Int, inviteCode: String, inviteUrl: String, host: LeagueEntrant? = nil, rules: [String: JSON], ruleChanges: [String], seats: Int, turnSeconds: Int, vacations: Bool? = nil, quietHours: Bool? = nil, matchesAtOnce: Int, minPlayers: Int, maxPlayers: Int, matchesEach: Int, fixtures: Int, fixturesLeft: Int, pointsForWin: Int, pointsForDraw: Int, tieBreaks: [String], table: [LeagueStanding], invited: [LeagueEntrant], previousId: String? = nil, nextId: String? = nil, createdAt: Date, endedAt: Date? = nil) {
    self.id = id
    self.name = name
    self.game = game
    self.preset = preset
    self.season = season
    self.status = status
    self.playerCount = playerCount
    self.you = you
    self.revision = revision
    self.inviteCode = inviteCode
    self.inviteUrl = inviteUrl
    self.host = host
    self.rules = rules
    self.ruleChanges = ruleChanges
    self.seats = seats
    self.turnSeconds = turnSeconds
    self.vacations = vacations
    self.quietHours = quietHours
    self.matchesAtOnce = matchesAtOnce
    self.minPlayers = minPlayers
    self.maxPlayers = maxPlayers
    self.matchesEach = matchesEach
    self.fixtures = fixtures
    self.fixturesLeft = fixturesLeft
    self.pointsForWin = pointsForWin
    self.pointsForDraw = pointsForDraw
    self.tieBreaks = tieBreaks
    self.table = table
    self.invited = invited
    self.previousId = previousId
    self.nextId = nextId
    self.createdAt = createdAt
    self.endedAt = endedAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", name = "name", game = "game", preset = "preset", season = "season", status = "status", playerCount = "player_count", you = "you", revision = "revision", inviteCode = "invite_code", inviteUrl = "invite_url", host = "host", rules = "rules", ruleChanges = "rule_changes", seats = "seats", turnSeconds = "turn_seconds", vacations = "vacations", quietHours = "quiet_hours", matchesAtOnce = "matches_at_once", minPlayers = "min_players", maxPlayers = "max_players", matchesEach = "matches_each", fixtures = "fixtures", fixturesLeft = "fixtures_left", pointsForWin = "points_for_win", pointsForDraw = "points_for_draw", tieBreaks = "tie_breaks", table = "table", invited = "invited", previousId = "previous_id", nextId = "next_id", createdAt = "created_at", endedAt = "ended_at" }
}

public struct LeagueEntrant: Codable, Equatable, Sendable {
  /// Absent for a deleted player.
  public var playerId: String?
  public var displayName: String
  public init(playerId: String? = nil, displayName: String) {
    self.playerId = playerId
    self.displayName = displayName
  }
  enum CodingKeys: String, CodingKey { case playerId = "player_id", displayName = "display_name" }
}

public struct LeagueStanding: Codable, Equatable, Sendable {
  /// Shared by those whom no tie-break parts.
  public var rank: Int
  public var playerId: String?
  public var displayName: String
  /// `playing`, `left`, or `dropped` after the clock took two matches in a row.
  public var status: String
  public var points: Int
  /// With walkovers.
  public var played: Int
  public var won: Int
  public var drawn: Int
  public var lost: Int
  /// How often they came out ahead of a player who has as many points.
  public var headToHead: Int
  /// The points of all whom they came out ahead of.
  public var strength: Int
  public init(rank: Int, playerId: String? = nil, displayName: String, status: String, points: Int, played: Int, won: Int, drawn: Int, lost: Int, headToHead: Int, strength: Int) {
    self.rank = rank
    self.playerId = playerId
    self.displayName = displayName
    self.status = status
    self.points = points
    self.played = played
    self.won = won
    self.drawn = drawn
    self.lost = lost
    self.headToHead = headToHead
    self.strength = strength
  }
  enum CodingKeys: String, CodingKey { case rank = "rank", playerId = "player_id", displayName = "display_name", status = "status", points = "points", played = "played", won = "won", drawn = "drawn", lost = "lost", headToHead = "head_to_head", strength = "strength" }
}

public struct Fixture: Codable, Equatable, Sendable {
  public var number: Int
  /// `scheduled`, `playing`, `played`, `walkover`, or `void`, which counts for nobody.
  public var status: String
  public var players: [FixturePlayer]
  /// Only in my own fixtures.
  public var matchId: String?
  public var endedAt: Date?
  public init(number: Int, status: String, players: [FixturePlayer], matchId: String? = nil, endedAt: Date? = nil) {
    self.number = number
    self.status = status
    self.players = players
    self.matchId = matchId
    self.endedAt = endedAt
  }
  enum CodingKeys: String, CodingKey { case number = "number", status = "status", players = "players", matchId = "match_id", endedAt = "ended_at" }
}

public struct FixturePlayer: Codable, Equatable, Sendable {
  public var playerId: String?
  public var displayName: String
  /// `won`, `drawn`, `lost`, `timed_out` or `absent`.
  public var outcome: String?
  public var points: Int
  public init(playerId: String? = nil, displayName: String, outcome: String? = nil, points: Int) {
    self.playerId = playerId
    self.displayName = displayName
    self.outcome = outcome
    self.points = points
  }
  enum CodingKeys: String, CodingKey { case playerId = "player_id", displayName = "display_name", outcome = "outcome", points = "points" }
}

public struct FixtureList: Codable, Equatable, Sendable {
  public var items: [Fixture]
  public var nextCursor: String?
  public init(items: [Fixture], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct MatchRequest: Codable, Equatable, Sendable {
  /// Required unless `rule_set` gives it.
  public var game: String?
  public var seats: Int
  public var preset: String?
  public var rules: [String: JSON]?
  /// One of my saved sets of house rules. `rules` overrides it.
  public var ruleSet: String?
  /// Deck ids to mix, for a game with decks. `["builtin"]` by default.
  public var decks: [String]?
  /// How many of the seats are bots.
  public var bots: Int?
  public var botLevel: String?
  /// From 1 to 14 days' worth; one day by default.
  public var turnSeconds: Int?
  /// After three missed turns in a row: `resign` (the default) or `bot`.
  public var whenAbsent: String?
  /// Whether a vacation holds a player's clock, if turns last 12 hours or more. True by default.
  public var vacations: Bool?
  /// Whether deadlines keep out of their player's quiet hours, if turns last 12 hours or more. True by default.
  public var quietHours: Bool?
  /// A scripted deal, for a game that has them.
  public var deal: [String: JSON]?
  /// What I take out, where the rules allow it. Nobody learns who did.
  public var exclude: [String]?
  public init(game: String? = nil, seats: Int, preset: String? = nil, rules: [String: JSON]? = nil, ruleSet: String? = nil, decks: [String]? = nil, bots: Int? = nil, botLevel: String? = nil, turnSeconds: Int? = nil, whenAbsent: String? = nil, vacations: Bool? = nil, quietHours: Bool? = nil, deal: [String: JSON]? = nil, exclude: [String]? = nil) {
    self.game = game
    self.seats = seats
    self.preset = preset
    self.rules = rules
    self.ruleSet = ruleSet
    self.decks = decks
    self.bots = bots
    self.botLevel = botLevel
    self.turnSeconds = turnSeconds
    self.whenAbsent = whenAbsent
    self.vacations = vacations
    self.quietHours = quietHours
    self.deal = deal
    self.exclude = exclude
  }
  enum CodingKeys: String, CodingKey { case game = "game", seats = "seats", preset = "preset", rules = "rules", ruleSet = "rule_set", decks = "decks", bots = "bots", botLevel = "bot_level", turnSeconds = "turn_seconds", whenAbsent = "when_absent", vacations = "vacations", quietHours = "quiet_hours", deal = "deal", exclude = "exclude" }
}

public struct AcceptRequest: Codable, Equatable, Sendable {
  /// Any text up to 256 bytes. Its hash goes into every shuffle.
  public var entropy: String?
  /// Values from the invite's `excludable`.
  public var exclude: [String]?
  public init(entropy: String? = nil, exclude: [String]? = nil) {
    self.entropy = entropy
    self.exclude = exclude
  }
}

public struct Seat: Codable, Equatable, Sendable {
  public var seat: Int
  /// Absent for a bot, a deleted account, and to outsiders.
  public var playerId: String?
  public var displayName: String
  public var metadata: [String: JSON]?
  public var bot: Bool
  public var botLevel: String?
  /// `playing`, `away` (a bot stands in) or `resigned`.
  public var status: String
  /// While it is awaited.
  public var deadline: Date?
  /// While a vacation holds its clock.
  public var vacationUntil: Date?
  /// In a `Match`: how many it has missed in a row, if any.
  public var missedTurns: Int?
  /// With `missed_turns`: how many more bring `when_absent` about. 0 once they have.
  public var missesLeft: Int?
  /// In a `Match`: the operator took its player out.
  public var resignedByReferee: Bool?
  public init(seat: Int, playerId: String? = nil, displayName: String, metadata: [String: JSON]? = nil, bot: Bool, botLevel: String? = nil, status: String, deadline: Date? = nil, vacationUntil: Date? = nil, missedTurns: Int? = nil, missesLeft: Int? = nil, resignedByReferee: Bool? = nil) {
    self.seat = seat
    self.playerId = playerId
    self.displayName = displayName
    self.metadata = metadata
    self.bot = bot
    self.botLevel = botLevel
    self.status = status
    self.deadline = deadline
    self.vacationUntil = vacationUntil
    self.missedTurns = missedTurns
    self.missesLeft = missesLeft
    self.resignedByReferee = resignedByReferee
  }
  enum CodingKeys: String, CodingKey { case seat = "seat", playerId = "player_id", displayName = "display_name", metadata = "metadata", bot = "bot", botLevel = "bot_level", status = "status", deadline = "deadline", vacationUntil = "vacation_until", missedTurns = "missed_turns", missesLeft = "misses_left", resignedByReferee = "resigned_by_referee" }
}

public struct MatchResult: Codable, Equatable, Sendable {
  public var winners: [Int]
  /// `abandoned`, `event_limit`, `ended_by_referee`, `voided_by_referee`, or one that the game's page lists.
  public var reason: String
  public init(winners: [Int], reason: String) {
    self.winners = winners
    self.reason = reason
  }
}

public struct DeckPin: Codable, Equatable, Sendable {
  public var id: String
  public var revision: Int
  public init(id: String, revision: Int) {
    self.id = id
    self.revision = revision
  }
}

public struct Match: Codable, Equatable, Sendable {
  public var id: String
  public var game: String
  public var preset: String
  public var rules: [String: JSON]
  /// How the rules differ from the preset, in sentences.
  public var ruleChanges: [String]
  public var decks: [DeckPin]?
  /// `lobby`, `active`, `finished` or `cancelled`.
  public var status: String
  /// The number of events so far.
  public var version: Int
  public var inviteCode: String?
  public var inviteUrl: String?
  /// My seat. Absent if I have none at this version.
  public var you: Int?
  public var host: Int
  public var seatCount: Int
  /// The fewest that the host can `start` with.
  public var minSeats: Int
  /// The taken ones.
  public var seats: [Seat]
  public var waitingFor: [Int]
  /// The earliest of the awaited seats', or when a lobby closes. Count down from the answer's `Server-Time` header.
  public var deadline: Date?
  public var state: GameState?
  /// My moves, ready to post. Fill in `text` where it is empty.
  public var legal: [Command]
  public var result: MatchResult?
  /// Why it ended so, in the reader's language, if the game says.
  public var resultText: String?
  public var turnSeconds: Int
  public var whenAbsent: String
  /// True if a vacation holds a player's clock here.
  public var vacations: Bool?
  /// True if deadlines keep out of their player's quiet hours here.
  public var quietHours: Bool?
  public var scripted: Bool
  public var rated: Bool
  /// True while a watch link shows it. Tell the player.
  public var watched: Bool?
  /// This version in this history of the match. Resume a stream from it.
  public var position: String?
  /// SHA-256 of the shuffle's seed, in hex.
  public var commitment: String
  /// Once finished.
  public var seed: String?
  public var forkOf: String?
  public var metadata: [String: JSON]?
  /// The season of a league that it is played for.
  public var leagueId: String?
  /// Once someone has asked for a rematch that I can join.
  public var rematchId: String?
  public var createdAt: Date
  public var updatedAt: Date
  public init(id: String, game: String, preset: String, rules: [String: JSON], ruleChanges: [String], decks: [DeckPin]? = nil, status: String, version: Int, inviteCode: String? = nil, inviteUrl: String? = nil, you: Int? = nil, host: Int, seatCount: Int, minSeats: Int, seats: [Seat], waitingFor: [Int], deadline: Date? = nil, state: GameState? = nil, legal: [Command], result: MatchResult? = nil, resultText: String? = nil, turnSeconds: Int, whenAbsent: String, vacations: Bool? = nil, quietHours: Bool? = nil, scripted: Bool, rated: Bool, watched: Bool? = nil, position: String? = nil, commitment: String, seed: String? = nil, forkOf: String? = nil, metadata: [String: JSON]? = nil, leagueId: String? = nil, rematchId: String? = nil, createdAt: Date, updatedAt: Date) {
    self.id = id
    self.game = game
    self.preset = preset
    self.rules = rules
    self.ruleChanges = ruleChanges
    self.decks = decks
    self.status = status
    self.version = version
    self.inviteCode = inviteCode
    self.inviteUrl = inviteUrl
    self.you = you
    self.host = host
    self.seatCount = seatCount
    self.minSeats = minSeats
    self.seats = seats
    self.waitingFor = waitingFor
    self.deadline = deadline
    self.state = state
    self.legal = legal
    self.result = result
    self.resultText = resultText
    self.turnSeconds = turnSeconds
    self.whenAbsent = whenAbsent
    self.vacations = vacations
    self.quietHours = quietHours
    self.scripted = scripted
    self.rated = rated
    self.watched = watched
    self.position = position
    self.commitment = commitment
    self.seed = seed
    self.forkOf = forkOf
    self.metadata = metadata
    self.leagueId = leagueId
    self.rematchId = rematchId
    self.createdAt = createdAt
    self.updatedAt = updatedAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", game = "game", preset = "preset", rules = "rules", ruleChanges = "rule_changes", decks = "decks", status = "status", version = "version", inviteCode = "invite_code", inviteUrl = "invite_url", you = "you", host = "host", seatCount = "seat_count", minSeats = "min_seats", seats = "seats", waitingFor = "waiting_for", deadline = "deadline", state = "state", legal = "legal", result = "result", resultText = "result_text", turnSeconds = "turn_seconds", whenAbsent = "when_absent", vacations = "vacations", quietHours = "quiet_hours", scripted = "scripted", rated = "rated", watched = "watched", position = "position", commitment = "commitment", seed = "seed", forkOf = "fork_of", metadata = "metadata", leagueId = "league_id", rematchId = "rematch_id", createdAt = "created_at", updatedAt = "updated_at" }
}

public struct Outcome: Codable, Equatable, Sendable {
  public var match: Match
  public var events: [Event]
  public init(match: Match, events: [Event]) {
    self.match = match
    self.events = events
  }
}

public struct Invite: Codable, Equatable, Sendable {
  public var code: String
  public var game: String
  public var gameName: String
  public var preset: String
  public var presetName: String
  public var rules: [String: JSON]
  public var ruleChanges: [String]
  public var status: String
  public var host: Int
  public var seatCount: Int
  public var seats: [Seat]
  public var turnSeconds: Int
  public var whenAbsent: String
  /// True if a vacation holds a player's clock here.
  public var vacations: Bool?
  /// True if deadlines keep out of their player's quiet hours here.
  public var quietHours: Bool?
  public var scripted: Bool
  public var commitment: String
  /// What I may take out when I accept.
  public var excludable: [Option]
  /// Only for someone who is already seated.
  public var matchId: String?
  public init(code: String, game: String, gameName: String, preset: String, presetName: String, rules: [String: JSON], ruleChanges: [String], status: String, host: Int, seatCount: Int, seats: [Seat], turnSeconds: Int, whenAbsent: String, vacations: Bool? = nil, quietHours: Bool? = nil, scripted: Bool, commitment: String, excludable: [Option], matchId: String? = nil) {
    self.code = code
    self.game = game
    self.gameName = gameName
    self.preset = preset
    self.presetName = presetName
    self.rules = rules
    self.ruleChanges = ruleChanges
    self.status = status
    self.host = host
    self.seatCount = seatCount
    self.seats = seats
    self.turnSeconds = turnSeconds
    self.whenAbsent = whenAbsent
    self.vacations = vacations
    self.quietHours = quietHours
    self.scripted = scripted
    self.commitment = commitment
    self.excludable = excludable
    self.matchId = matchId
  }
  enum CodingKeys: String, CodingKey { case code = "code", game = "game", gameName = "game_name", preset = "preset", presetName = "preset_name", rules = "rules", ruleChanges = "rule_changes", status = "status", host = "host", seatCount = "seat_count", seats = "seats", turnSeconds = "turn_seconds", whenAbsent = "when_absent", vacations = "vacations", quietHours = "quiet_hours", scripted = "scripted", commitment = "commitment", excludable = "excludable", matchId = "match_id" }
}

public struct Summary: Codable, Equatable, Sendable {
  public var id: String
  public var game: String
  public var preset: String
  public var status: String
  public var version: Int
  public var you: Int
  public var yourTurn: Bool
  /// Chat messages that I have not marked as read, up to 100.
  public var unread: Int?
  public var host: Int
  public var seatCount: Int
  public var seats: [Seat]
  public var waitingFor: [Int]
  public var deadline: Date?
  /// On a stream, which has no header for each message.
  public var serverTime: Date?
  public var result: MatchResult?
  public var metadata: [String: JSON]?
  public var leagueId: String?
  public var updatedAt: Date
  public init(id: String, game: String, preset: String, status: String, version: Int, you: Int, yourTurn: Bool, unread: Int? = nil, host: Int, seatCount: Int, seats: [Seat], waitingFor: [Int], deadline: Date? = nil, serverTime: Date? = nil, result: MatchResult? = nil, metadata: [String: JSON]? = nil, leagueId: String? = nil, updatedAt: Date) {
    self.id = id
    self.game = game
    self.preset = preset
    self.status = status
    self.version = version
    self.you = you
    self.yourTurn = yourTurn
    self.unread = unread
    self.host = host
    self.seatCount = seatCount
    self.seats = seats
    self.waitingFor = waitingFor
    self.deadline = deadline
    self.serverTime = serverTime
    self.result = result
    self.metadata = metadata
    self.leagueId = leagueId
    self.updatedAt = updatedAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", game = "game", preset = "preset", status = "status", version = "version", you = "you", yourTurn = "your_turn", unread = "unread", host = "host", seatCount = "seat_count", seats = "seats", waitingFor = "waiting_for", deadline = "deadline", serverTime = "server_time", result = "result", metadata = "metadata", leagueId = "league_id", updatedAt = "updated_at" }
}

public struct SummaryList: Codable, Equatable, Sendable {
  public var items: [Summary]
  public var nextCursor: String?
  public init(items: [Summary], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct Friend: Codable, Equatable, Sendable {
  public var player: Player
  /// `friend`, `incoming` (they asked me) or `outgoing` (I asked them).
  public var status: String
  public var since: Date
  public init(player: Player, status: String, since: Date) {
    self.player = player
    self.status = status
    self.since = since
  }
}

public struct FriendList: Codable, Equatable, Sendable {
  public var items: [Friend]
  public init(items: [Friend]) {
    self.items = items
  }
}

public struct InvitationRequest: Codable, Equatable, Sendable {
  /// One of my friends.
  public var playerId: String
  public init(playerId: String) {
    self.playerId = playerId
  }
  enum CodingKeys: String, CodingKey { case playerId = "player_id" }
}

public struct Invitation: Codable, Equatable, Sendable {
  public var matchId: String
  public var game: String
  public var preset: String
  public var seatCount: Int
  /// For `GET /v1/invites/{code}`, which shows the rules and who is seated. A rematch's is its id, and works only for those who are offered it.
  public var inviteCode: String
  /// For a rematch, the match that has finished.
  public var rematchOf: String?
  public var from: Player
  public var createdAt: Date
  public init(matchId: String, game: String, preset: String, seatCount: Int, inviteCode: String, rematchOf: String? = nil, from: Player, createdAt: Date) {
    self.matchId = matchId
    self.game = game
    self.preset = preset
    self.seatCount = seatCount
    self.inviteCode = inviteCode
    self.rematchOf = rematchOf
    self.from = from
    self.createdAt = createdAt
  }
  enum CodingKeys: String, CodingKey { case matchId = "match_id", game = "game", preset = "preset", seatCount = "seat_count", inviteCode = "invite_code", rematchOf = "rematch_of", from = "from", createdAt = "created_at" }
}

public struct Invitee: Codable, Equatable, Sendable {
  public var matchId: String
  public var player: Player
  public init(matchId: String, player: Player) {
    self.matchId = matchId
    self.player = player
  }
  enum CodingKeys: String, CodingKey { case matchId = "match_id", player = "player" }
}

public struct Lists: Codable, Equatable, Sendable {
  /// As `GET /v1/me/invitations`.
  public var invitations: [Invitation]
  /// Whom my lobbies await: the friends that I invited and a rematch's other players, until they answer. The latest 200.
  public var invitees: [Invitee]
  /// As `GET /v1/me/friends`, with requests.
  public var friends: [Friend]
  /// As `GET /v1/me/queue`.
  public var queue: [QueueEntry]
  /// As `GET /v1/me/leagues`.
  public var leagues: [LeagueSummary]
  public init(invitations: [Invitation], invitees: [Invitee], friends: [Friend], queue: [QueueEntry], leagues: [LeagueSummary]) {
    self.invitations = invitations
    self.invitees = invitees
    self.friends = friends
    self.queue = queue
    self.leagues = leagues
  }
}

public struct InvitationList: Codable, Equatable, Sendable {
  public var items: [Invitation]
  public init(items: [Invitation]) {
    self.items = items
  }
}

public struct QueueRequest: Codable, Equatable, Sendable {
  public var game: String
  public var seats: Int
  public var preset: String?
  /// A turn's length: `live` (a minute), `hourly`, `daily` (the default) or `slow` (three days).
  public var pace: String?
  /// For a game with `words`: one of the server's languages, by default the one that I read. Other games pass it over.
  public var language: String?
  /// Once the entry is this old, bots take the seats that are still free, and the match is unrated. From 0 to a minute before it expires. Without it there are never bots.
  public var botsAfterSeconds: Int?
  public init(game: String, seats: Int, preset: String? = nil, pace: String? = nil, language: String? = nil, botsAfterSeconds: Int? = nil) {
    self.game = game
    self.seats = seats
    self.preset = preset
    self.pace = pace
    self.language = language
    self.botsAfterSeconds = botsAfterSeconds
  }
  enum CodingKeys: String, CodingKey { case game = "game", seats = "seats", preset = "preset", pace = "pace", language = "language", botsAfterSeconds = "bots_after_seconds" }
}

public struct QueueEntry: Codable, Equatable, Sendable {
  public var id: String
  public var game: String
  public var preset: String
  public var seats: Int
  public var pace: String
  /// In a game with `words`.
  public var language: String?
  public var turnSeconds: Int
  /// `waiting`, `matched`, `expired` or `left`.
  public var status: String
  /// The match that it became.
  public var matchId: String?
  public var createdAt: Date
  /// Until then it holds out for opponents near my rating, in a band that widens.
  public var anyRatingAt: Date?
  /// When bots take the free seats.
  public var botsAt: Date?
  /// After five minutes for `live`, three hours for `hourly`, else a week.
  public var expiresAt: Date
  public init(id: String, game: String, preset: String, seats: Int, pace: String, language: String? = nil, turnSeconds: Int, status: String, matchId: String? = nil, createdAt: Date, anyRatingAt: Date? = nil, botsAt: Date? = nil, expiresAt: Date) {
    self.id = id
    self.game = game
    self.preset = preset
    self.seats = seats
    self.pace = pace
    self.language = language
    self.turnSeconds = turnSeconds
    self.status = status
    self.matchId = matchId
    self.createdAt = createdAt
    self.anyRatingAt = anyRatingAt
    self.botsAt = botsAt
    self.expiresAt = expiresAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", game = "game", preset = "preset", seats = "seats", pace = "pace", language = "language", turnSeconds = "turn_seconds", status = "status", matchId = "match_id", createdAt = "created_at", anyRatingAt = "any_rating_at", botsAt = "bots_at", expiresAt = "expires_at" }
}

public struct QueueEntryList: Codable, Equatable, Sendable {
  public var items: [QueueEntry]
  public init(items: [QueueEntry]) {
    self.items = items
  }
}

public struct QueueLine: Codable, Equatable, Sendable {
  public var game: String
  public var preset: String
  public var seats: Int
  public var pace: String
  /// In a game with `words`.
  public var language: String?
  public var turnSeconds: Int
  public var waiting: Int
  public init(game: String, preset: String, seats: Int, pace: String, language: String? = nil, turnSeconds: Int, waiting: Int) {
    self.game = game
    self.preset = preset
    self.seats = seats
    self.pace = pace
    self.language = language
    self.turnSeconds = turnSeconds
    self.waiting = waiting
  }
  enum CodingKeys: String, CodingKey { case game = "game", preset = "preset", seats = "seats", pace = "pace", language = "language", turnSeconds = "turn_seconds", waiting = "waiting" }
}

public struct QueueLineList: Codable, Equatable, Sendable {
  public var items: [QueueLine]
  public init(items: [QueueLine]) {
    self.items = items
  }
}

/// The rules of Perrengue!.
public struct PerrengueRules: Codable, Equatable, Sendable {
  /// Any of `multiple_choice`, `respectful`, `endless`, `judgement`, `constant`, `calm` and `feline`; `constant` goes with neither `calm` nor `judgement`.
  public var modes: [String]?
  /// `carry_over`, `retell` or `cat`.
  public var tie: String?
  /// `in_turn` or `together`.
  public var order: String?
  /// `written` or `spoken`.
  public var telling: String?
  /// The seat that starts, or -1 to draw lots. The seat in the host's `start` command overrules it.
  public var starter: Int?
  /// `none`, `voice`, or `video`, which allows voice too. A match from before this rule lacks it.
  public var recordings: String?
  public init(modes: [String]? = nil, tie: String? = nil, order: String? = nil, telling: String? = nil, starter: Int? = nil, recordings: String? = nil) {
    self.modes = modes
    self.tie = tie
    self.order = order
    self.telling = telling
    self.starter = starter
    self.recordings = recordings
  }
}

/// A card in the reader's language. `text` is empty once its deck was erased.
public struct PerrengueCard: Codable, Equatable, Sendable {
  public var id: String
  public var text: String
  public var name: String?
  public var emoji: String?
  /// On Perrengue cards: `twist`, `sing`, `mime`, `language`, `secret_item`, `redraw`, `mirage`, `second_item`, `fake_news` or `meow`.
  public var effect: String?
  /// On Perrengue cards: when it is played and what it does.
  public var hint: String?
  /// Offer a field for `play_card`'s optional `text`.
  public var takesText: Bool?
  public init(id: String, text: String, name: String? = nil, emoji: String? = nil, effect: String? = nil, hint: String? = nil, takesText: Bool? = nil) {
    self.id = id
    self.text = text
    self.name = name
    self.emoji = emoji
    self.effect = effect
    self.hint = hint
    self.takesText = takesText
  }
  enum CodingKeys: String, CodingKey { case id = "id", text = "text", name = "name", emoji = "emoji", effect = "effect", hint = "hint", takesText = "takes_text" }
}

/// Where a player's words are kept, and their measure. It appears only in a replay.
public struct PerrengueWords: Codable, Equatable, Sendable {
  public var ref: Int
  public var length: Int
  public var bytes: Int
  public var emojiOnly: Bool?
  public var recording: RecordingMeasure?
  public init(ref: Int, length: Int, bytes: Int, emojiOnly: Bool? = nil, recording: RecordingMeasure? = nil) {
    self.ref = ref
    self.length = length
    self.bytes = bytes
    self.emojiOnly = emojiOnly
    self.recording = recording
  }
  enum CodingKeys: String, CodingKey { case ref = "ref", length = "length", bytes = "bytes", emojiOnly = "emoji_only", recording = "recording" }
}

/// A part of a story.
public struct PerrenguePart: Codable, Equatable, Sendable {
  /// As typed, or empty if withheld. For a recording without a caption, it says that it is one.
  public var text: String
  public var recording: Recording?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  /// It was added in the closing.
  public var added: Bool?
  public init(text: String, recording: Recording? = nil, withheld: Bool? = nil, added: Bool? = nil) {
    self.text = text
    self.recording = recording
    self.withheld = withheld
    self.added = added
  }
}

/// An idea for a teller who is stuck.
public struct PerrengueSuggestion: Codable, Equatable, Sendable {
  public var seat: Int
  /// As typed, or empty if withheld.
  public var text: String
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public init(seat: Int, text: String, withheld: Bool? = nil) {
    self.seat = seat
    self.text = text
    self.withheld = withheld
  }
}

/// One seat's story.
public struct PerrengueStory: Codable, Equatable, Sendable {
  public var seat: Int
  /// `waiting`, `telling`, `told` or `skipped`.
  public var status: String
  public var card: PerrengueCard?
  public var parts: [PerrenguePart]
  /// The first telling, during a retelling.
  public var earlierParts: [PerrenguePart]?
  /// It was told before the items changed or a twist came.
  public var behind: Bool?
  /// Its teller showed the card and welcomes suggestions.
  public var stuck: Bool?
  /// The clock skipped it, or ended it after its last part.
  public var timedOut: Bool?
  public var suggestions: [PerrengueSuggestion]?
  public init(seat: Int, status: String, card: PerrengueCard? = nil, parts: [PerrenguePart], earlierParts: [PerrenguePart]? = nil, behind: Bool? = nil, stuck: Bool? = nil, timedOut: Bool? = nil, suggestions: [PerrengueSuggestion]? = nil) {
    self.seat = seat
    self.status = status
    self.card = card
    self.parts = parts
    self.earlierParts = earlierParts
    self.behind = behind
    self.stuck = stuck
    self.timedOut = timedOut
    self.suggestions = suggestions
  }
  enum CodingKeys: String, CodingKey { case seat = "seat", status = "status", card = "card", parts = "parts", earlierParts = "earlier_parts", behind = "behind", stuck = "stuck", timedOut = "timed_out", suggestions = "suggestions" }
}

/// A Perrengue card on the table, with its player's words if any.
public struct PerrenguePlayedCard: Codable, Equatable, Sendable {
  public var card: PerrengueCard
  /// Absent if it was turned up from the pile.
  public var seat: Int?
  public var target: Int?
  /// `mime` sets it aside.
  public var outranked: Bool?
  /// As typed, or empty if withheld.
  public var text: String?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public init(card: PerrengueCard, seat: Int? = nil, target: Int? = nil, outranked: Bool? = nil, text: String? = nil, withheld: Bool? = nil) {
    self.card = card
    self.seat = seat
    self.target = target
    self.outranked = outranked
    self.text = text
    self.withheld = withheld
  }
}

/// A seat, or the Cat.
public struct PerrengueTeller: Codable, Equatable, Sendable {
  public var seat: Int?
  public var cat: Bool?
  public init(seat: Int? = nil, cat: Bool? = nil) {
    self.seat = seat
    self.cat = cat
  }
}

/// A vote for the story of `seat`, or for the Cat's.
public struct PerrengueBallot: Codable, Equatable, Sendable {
  public var voter: Int
  /// `best` or `dullest`.
  public var kind: String
  public var seat: Int?
  public var cat: Bool?
  public init(voter: Int, kind: String, seat: Int? = nil, cat: Bool? = nil) {
    self.voter = voter
    self.kind = kind
    self.seat = seat
    self.cat = cat
  }
}

/// A round that has ended. `winner` is absent if nobody won it.
public struct PerrengueOutcome: Codable, Equatable, Sendable {
  /// From 1.
  public var round: Int
  public var starter: Int
  public var retelling: Bool?
  /// What the stories are about; empty while face down.
  public var items: [PerrengueCard]
  /// How many items lie face down.
  public var hiddenItems: Int?
  /// At stake too, after a tie.
  public var carriedItems: [PerrengueCard]?
  /// The cards that hold for the round.
  public var inForce: [PerrenguePlayedCard]
  /// The round's cards that did one thing at once.
  public var played: [PerrenguePlayedCard]?
  /// By rising seat. A story's card is absent until it is told or shown, except for its teller.
  public var stories: [PerrengueStory]
  public var catStory: PerrengueCard?
  /// Those that counted.
  public var ballots: [PerrengueBallot]
  /// `vote`, `tie`, `carry_over`, `no_retelling` or `meow`.
  public var cause: String
  public var winner: PerrengueTeller?
  /// What the winner scored.
  public var points: Int
  /// The seat that drew a Perrengue card.
  public var cardTo: Int?
  public init(round: Int, starter: Int, retelling: Bool? = nil, items: [PerrengueCard], hiddenItems: Int? = nil, carriedItems: [PerrengueCard]? = nil, inForce: [PerrenguePlayedCard], played: [PerrenguePlayedCard]? = nil, stories: [PerrengueStory], catStory: PerrengueCard? = nil, ballots: [PerrengueBallot], cause: String, winner: PerrengueTeller? = nil, points: Int, cardTo: Int? = nil) {
    self.round = round
    self.starter = starter
    self.retelling = retelling
    self.items = items
    self.hiddenItems = hiddenItems
    self.carriedItems = carriedItems
    self.inForce = inForce
    self.played = played
    self.stories = stories
    self.catStory = catStory
    self.ballots = ballots
    self.cause = cause
    self.winner = winner
    self.points = points
    self.cardTo = cardTo
  }
  enum CodingKeys: String, CodingKey { case round = "round", starter = "starter", retelling = "retelling", items = "items", hiddenItems = "hidden_items", carriedItems = "carried_items", inForce = "in_force", played = "played", stories = "stories", catStory = "cat_story", ballots = "ballots", cause = "cause", winner = "winner", points = "points", cardTo = "card_to" }
}

/// A match of Perrengue! as one viewer may see it. When a round ends, all of it moves to `last_round`.
public struct PerrengueState: Codable, Equatable, Sendable {
  public var game: String
  /// `opening`, `telling`, `closing`, `voting`, `gift` or `over`.
  public var phase: String
  /// What the viewer can do now, in their language.
  public var hint: String
  /// From 1.
  public var round: Int
  public var starter: Int
  public var retelling: Bool?
  /// What the stories are about; empty while face down.
  public var items: [PerrengueCard]
  /// How many items lie face down.
  public var hiddenItems: Int?
  /// At stake too, after a tie.
  public var carriedItems: [PerrengueCard]?
  /// The cards that hold for the round.
  public var inForce: [PerrenguePlayedCard]
  /// The round's cards that did one thing at once.
  public var played: [PerrenguePlayedCard]?
  /// By rising seat. A story's card is absent until it is told or shown, except for its teller.
  public var stories: [PerrengueStory]
  public var catStory: PerrengueCard?
  /// The viewer's own. If the match ends in mid vote, they stay sealed and count for nothing.
  public var ballots: [PerrengueBallot]
  /// `emoji_only` while stories are mimed.
  public var textRule: String?
  /// How many more characters the viewer's story can take, while they are asked for some.
  public var textRoom: Int?
  /// What a story may be recorded as now: `voice`, `video` (or voice), or `silent_video` while stories are mimed. Absent if not at all.
  public var recordingRule: String?
  /// How many more seconds of recordings the viewer's story can take, beside `text_room`.
  public var recordingRoom: Int?
  /// The seats that have voted for the best story.
  public var voted: [Int]
  /// The same for the dullest, during such a vote.
  public var votedDullest: [Int]?
  /// The points that win, for a player who holds no Perrengue card. Absent in `endless`.
  public var target: Int?
  /// By seat.
  public var points: [Int]
  public var catPoints: Int
  /// By seat, in `endless`.
  public var laughs: [Int]?
  public var catLaughs: Int?
  /// How many Perrengue cards each seat holds.
  public var handSizes: [Int]
  /// The viewer's Perrengue cards.
  public var hand: [PerrengueCard]
  /// The viewer's story cards.
  public var storyCards: [PerrengueCard]
  /// Every seat's `hand`, where nothing is hidden.
  public var hands: [[PerrengueCard]]?
  /// Every seat's `story_cards`, where nothing is hidden.
  public var storyHands: [[PerrengueCard]]?
  public var stock: PerrengueStock
  /// This round has no Perrengue cards.
  public var calm: Bool?
  /// The effects that players took out.
  public var excluded: [String]?
  public var lastRound: PerrengueOutcome?
  public init(game: String, phase: String, hint: String, round: Int, starter: Int, retelling: Bool? = nil, items: [PerrengueCard], hiddenItems: Int? = nil, carriedItems: [PerrengueCard]? = nil, inForce: [PerrenguePlayedCard], played: [PerrenguePlayedCard]? = nil, stories: [PerrengueStory], catStory: PerrengueCard? = nil, ballots: [PerrengueBallot], textRule: String? = nil, textRoom: Int? = nil, recordingRule: String? = nil, recordingRoom: Int? = nil, voted: [Int], votedDullest: [Int]? = nil, target: Int? = nil, points: [Int], catPoints: Int, laughs: [Int]? = nil, catLaughs: Int? = nil, handSizes: [Int], hand: [PerrengueCard], storyCards: [PerrengueCard], hands: [[PerrengueCard]]? = nil, storyHands: [[PerrengueCard]]? = nil, stock: PerrengueStock, calm: Bool? = nil, excluded: [String]? = nil, lastRound: PerrengueOutcome? = nil) {
    self.game = game
    self.phase = phase
    self.hint = hint
    self.round = round
    self.starter = starter
    self.retelling = retelling
    self.items = items
    self.hiddenItems = hiddenItems
    self.carriedItems = carriedItems
    self.inForce = inForce
    self.played = played
    self.stories = stories
    self.catStory = catStory
    self.ballots = ballots
    self.textRule = textRule
    self.textRoom = textRoom
    self.recordingRule = recordingRule
    self.recordingRoom = recordingRoom
    self.voted = voted
    self.votedDullest = votedDullest
    self.target = target
    self.points = points
    self.catPoints = catPoints
    self.laughs = laughs
    self.catLaughs = catLaughs
    self.handSizes = handSizes
    self.hand = hand
    self.storyCards = storyCards
    self.hands = hands
    self.storyHands = storyHands
    self.stock = stock
    self.calm = calm
    self.excluded = excluded
    self.lastRound = lastRound
  }
  enum CodingKeys: String, CodingKey { case game = "game", phase = "phase", hint = "hint", round = "round", starter = "starter", retelling = "retelling", items = "items", hiddenItems = "hidden_items", carriedItems = "carried_items", inForce = "in_force", played = "played", stories = "stories", catStory = "cat_story", ballots = "ballots", textRule = "text_rule", textRoom = "text_room", recordingRule = "recording_rule", recordingRoom = "recording_room", voted = "voted", votedDullest = "voted_dullest", target = "target", points = "points", catPoints = "cat_points", laughs = "laughs", catLaughs = "cat_laughs", handSizes = "hand_sizes", hand = "hand", storyCards = "story_cards", hands = "hands", storyHands = "story_hands", stock = "stock", calm = "calm", excluded = "excluded", lastRound = "last_round" }
}

/// How many cards are left in each pile.
public struct PerrengueStock: Codable, Equatable, Sendable {
  public var items: Int
  public var stories: Int
  public var perrengues: Int
  public init(items: Int, stories: Int, perrengues: Int) {
    self.items = items
    self.stories = stories
    self.perrengues = perrengues
  }
}

/// Tell my story, or with `more` a part of it. It needs `text` or `recording`, but for the last part of a spoken story.
public struct PerrengueTellCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "tell"
  public var turn: Int?
  public var text: String?
  /// The story card, in `multiple_choice`.
  public var card: String?
  public var more: Bool?
  /// The id of an upload of mine to this match. `text` is then an optional caption.
  public var recording: String?
  public init(turn: Int? = nil, text: String? = nil, card: String? = nil, more: Bool? = nil, recording: String? = nil) {
    self.turn = turn
    self.text = text
    self.card = card
    self.more = more
    self.recording = recording
  }
}

/// Vote for the story of `seat`, or with `cat` for the Cat's. It is final, and sealed until the vote closes.
public struct PerrengueVoteCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "vote"
  public var turn: Int?
  public var seat: Int?
  public var cat: Bool?
  /// `best`, the default, or `dullest`.
  public var kind: String?
  public init(turn: Int? = nil, seat: Int? = nil, cat: Bool? = nil, kind: String? = nil) {
    self.turn = turn
    self.seat = seat
    self.cat = cat
    self.kind = kind
  }
}

/// As the round's winner, pick who draws a Perrengue card.
public struct PerrengueGiftCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "gift"
  public var turn: Int?
  public var seat: Int
  public init(turn: Int? = nil, seat: Int) {
    self.turn = turn
    self.seat = seat
  }
}

/// Play a Perrengue card, in anyone's turn. `target` is for `fake_news`; `text`, up to 500 characters, says how a twist happens or names a language.
public struct PerrenguePlayCardCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "play_card"
  public var turn: Int?
  public var card: String
  public var target: Int?
  /// For `redraw` in `multiple_choice`: the one to swap. The first by default.
  public var storyCard: String?
  public var text: String?
  public init(turn: Int? = nil, card: String, target: Int? = nil, storyCard: String? = nil, text: String? = nil) {
    self.turn = turn
    self.card = card
    self.target = target
    self.storyCard = storyCard
    self.text = text
  }
  enum CodingKeys: String, CodingKey { case turn = "turn", card = "card", target = "target", storyCard = "story_card", text = "text" }
}

/// Pass the opening or the closing, or end a story in parts as it stands.
public struct PerrengueReadyCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "ready"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// In the closing, fit my story to what changed after I told it. It needs `text` or `recording`.
public struct PerrengueAddCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "add"
  public var turn: Int?
  public var text: String?
  /// The id of an upload of mine to this match. `text` is then an optional caption.
  public var recording: String?
  public init(turn: Int? = nil, text: String? = nil, recording: String? = nil) {
    self.turn = turn
    self.text = text
    self.recording = recording
  }
}

/// Tell no story this round. Any parts are withdrawn.
public struct PerrengueSkipCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "skip"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// Show my story card and ask for suggestions. In `multiple_choice` this chooses the card.
public struct PerrengueShowCardCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "show_card"
  public var turn: Int?
  /// The story card, in `multiple_choice`.
  public var card: String?
  public init(turn: Int? = nil, card: String? = nil) {
    self.turn = turn
    self.card = card
  }
}

/// Suggest a story, in up to 500 characters, to a teller who is stuck. `seat` is needed only if several are.
public struct PerrengueSuggestCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "suggest"
  public var turn: Int?
  public var text: String
  public var seat: Int?
  public init(turn: Int? = nil, text: String, seat: Int? = nil) {
    self.turn = turn
    self.text = text
    self.seat = seat
  }
}

/// As the host of a `calm` match, bring the Perrengue cards back from the next round.
public struct PerrengueBringBackCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "bring_back"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// The game's first event: who hosts, and the effects that players took out.
public struct PerrengueTableSetEvent: Codable, Equatable, Sendable {
  public var host: Int
  public var excluded: [String]
  public init(host: Int, excluded: [String]) {
    self.host = host
    self.excluded = excluded
  }
}

/// The seat starts a round. Its item lies face down, and appears only where nothing is hidden.
public struct PerrengueRoundStartedEvent: Codable, Equatable, Sendable {
  public var round: Int
  public var calm: Bool?
  public var cardId: String?
  public var card: PerrengueCard?
  public init(round: Int, calm: Bool? = nil, cardId: String? = nil, card: PerrengueCard? = nil) {
    self.round = round
    self.calm = calm
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case round = "round", calm = "calm", cardId = "card_id", card = "card" }
}

/// The round's items are turned up.
public struct PerrengueItemsRevealedEvent: Codable, Equatable, Sendable {
  public var cardIds: [String]
  public var cards: [PerrengueCard]?
  public init(cardIds: [String], cards: [PerrengueCard]? = nil) {
    self.cardIds = cardIds
    self.cards = cards
  }
  enum CodingKeys: String, CodingKey { case cardIds = "card_ids", cards = "cards" }
}

/// These seats owe a story: all of them, or one whose card was swapped in the closing.
public struct PerrengueTellingStartedEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The seat drew story cards, which only it sees.
public struct PerrengueStoryCardsDrawnEvent: Codable, Equatable, Sendable {
  public var count: Int?
  public var cardIds: [String]?
  public var cards: [PerrengueCard]?
  public init(count: Int? = nil, cardIds: [String]? = nil, cards: [PerrengueCard]? = nil) {
    self.count = count
    self.cardIds = cardIds
    self.cards = cards
  }
  enum CodingKeys: String, CodingKey { case count = "count", cardIds = "card_ids", cards = "cards" }
}

/// These seats may tell now.
public struct PerrengueFloorGivenEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The seat told a story, or with `more` a part, whose card others do not see yet. There is no text if it was spoken, or only ends the earlier parts.
public struct PerrengueToldEvent: Codable, Equatable, Sendable {
  public var more: Bool?
  public var words: PerrengueWords?
  /// As typed, or empty if withheld.
  public var text: String?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public var recording: Recording?
  public var cardId: String?
  public var card: PerrengueCard?
  public init(more: Bool? = nil, words: PerrengueWords? = nil, text: String? = nil, withheld: Bool? = nil, recording: Recording? = nil, cardId: String? = nil, card: PerrengueCard? = nil) {
    self.more = more
    self.words = words
    self.text = text
    self.withheld = withheld
    self.recording = recording
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case more = "more", words = "words", text = "text", withheld = "withheld", recording = "recording", cardId = "card_id", card = "card" }
}

/// The seat tells no story this round.
public struct PerrengueSkippedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat is stuck, and shows its story card.
public struct PerrengueCardShownEvent: Codable, Equatable, Sendable {
  public var cardId: String
  public var card: PerrengueCard?
  public init(cardId: String, card: PerrengueCard? = nil) {
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case cardId = "card_id", card = "card" }
}

/// The seat suggested a story.
public struct PerrengueSuggestedEvent: Codable, Equatable, Sendable {
  public var to: Int
  public var words: PerrengueWords?
  /// As typed, or empty if withheld.
  public var text: String?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public init(to: Int, words: PerrengueWords? = nil, text: String? = nil, withheld: Bool? = nil) {
    self.to = to
    self.words = words
    self.text = text
    self.withheld = withheld
  }
}

/// A story card was drawn as the Cat's story.
public struct PerrengueCatToldEvent: Codable, Equatable, Sendable {
  public var cardId: String
  public var card: PerrengueCard?
  public init(cardId: String, card: PerrengueCard? = nil) {
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case cardId = "card_id", card = "card" }
}

/// All stories are told, and the closing waits for these seats.
public struct PerrengueClosingStartedEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The seat added to its story.
public struct PerrengueAddedEvent: Codable, Equatable, Sendable {
  public var words: PerrengueWords?
  /// As typed, or empty if withheld.
  public var text: String?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public var recording: Recording?
  public init(words: PerrengueWords? = nil, text: String? = nil, withheld: Bool? = nil, recording: Recording? = nil) {
    self.words = words
    self.text = text
    self.withheld = withheld
    self.recording = recording
  }
}

/// These seats must act now. Matches at revision 1 lack it, so go by the match's `waiting_for`.
public struct PerrengueAwaitingEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The seat passed the opening or the closing.
public struct PerrengueReadiedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat played a Perrengue card.
public struct PerrengueCardPlayedEvent: Codable, Equatable, Sendable {
  public var cardId: String
  public var card: PerrengueCard?
  public var effect: String
  public var target: Int?
  public var words: PerrengueWords?
  /// As typed, or empty if withheld.
  public var text: String?
  /// The words were erased, or are not for this reader.
  public var withheld: Bool?
  public init(cardId: String, card: PerrengueCard? = nil, effect: String, target: Int? = nil, words: PerrengueWords? = nil, text: String? = nil, withheld: Bool? = nil) {
    self.cardId = cardId
    self.card = card
    self.effect = effect
    self.target = target
    self.words = words
    self.text = text
    self.withheld = withheld
  }
  enum CodingKeys: String, CodingKey { case cardId = "card_id", card = "card", effect = "effect", target = "target", words = "words", text = "text", withheld = "withheld" }
}

/// A Perrengue card was turned up from the pile, in `constant` or for a retelling.
public struct PerrengueCardTurnedUpEvent: Codable, Equatable, Sendable {
  public var cardId: String
  public var card: PerrengueCard?
  public var effect: String
  public init(cardId: String, card: PerrengueCard? = nil, effect: String) {
    self.cardId = cardId
    self.card = card
    self.effect = effect
  }
  enum CodingKeys: String, CodingKey { case cardId = "card_id", card = "card", effect = "effect" }
}

/// The seat dropped its story and its card, and drew another. Only it sees the cards.
public struct PerrengueStoryCardSwappedEvent: Codable, Equatable, Sendable {
  public var oldCardId: String?
  public var oldCard: PerrengueCard?
  public var cardId: String?
  public var card: PerrengueCard?
  public init(oldCardId: String? = nil, oldCard: PerrengueCard? = nil, cardId: String? = nil, card: PerrengueCard? = nil) {
    self.oldCardId = oldCardId
    self.oldCard = oldCard
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case oldCardId = "old_card_id", oldCard = "old_card", cardId = "card_id", card = "card" }
}

/// Another item joined the round. Nobody sees one that is face down.
public struct PerrengueItemAddedEvent: Codable, Equatable, Sendable {
  public var faceDown: Bool?
  public var cardId: String?
  public var card: PerrengueCard?
  public init(faceDown: Bool? = nil, cardId: String? = nil, card: PerrengueCard? = nil) {
    self.faceDown = faceDown
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case faceDown = "face_down", cardId = "card_id", card = "card" }
}

/// A new item replaced the round's first.
public struct PerrengueItemReplacedEvent: Codable, Equatable, Sendable {
  public var oldCardId: String
  public var oldCard: PerrengueCard?
  public var cardId: String
  public var card: PerrengueCard?
  public init(oldCardId: String, oldCard: PerrengueCard? = nil, cardId: String, card: PerrengueCard? = nil) {
    self.oldCardId = oldCardId
    self.oldCard = oldCard
    self.cardId = cardId
    self.card = card
  }
  enum CodingKeys: String, CodingKey { case oldCardId = "old_card_id", oldCard = "old_card", cardId = "card_id", card = "card" }
}

/// The vote is open, for these kinds of ballot.
public struct PerrengueVotingStartedEvent: Codable, Equatable, Sendable {
  public var kinds: [String]
  public init(kinds: [String]) {
    self.kinds = kinds
  }
}

/// The seat voted. Only it sees for whom.
public struct PerrengueVotedEvent: Codable, Equatable, Sendable {
  public var kind: String
  public var seat: Int?
  public var cat: Bool?
  public init(kind: String, seat: Int? = nil, cat: Bool? = nil) {
    self.kind = kind
    self.seat = seat
    self.cat = cat
  }
}

/// The seat's time to vote ran out.
public struct PerrengueAbstainedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The ballots that count, without those by and for leavers.
public struct PerrengueVoteClosedEvent: Codable, Equatable, Sendable {
  public var ballots: [PerrengueBallot]
  public init(ballots: [PerrengueBallot]) {
    self.ballots = ballots
  }
}

/// After a tie, these seats tell their stories again.
public struct PerrengueRetellingStartedEvent: Codable, Equatable, Sendable {
  public var seats: [Int]
  public init(seats: [Int]) {
    self.seats = seats
  }
}

/// The round is over. The cards are the items that were at stake; `winner` is absent if nobody won.
public struct PerrengueRoundEndedEvent: Codable, Equatable, Sendable {
  public var round: Int
  /// `vote`, `tie`, `carry_over`, `no_retelling` or `meow`.
  public var cause: String
  public var winner: PerrengueTeller?
  public var points: Int
  public var cardIds: [String]
  public var cards: [PerrengueCard]?
  public init(round: Int, cause: String, winner: PerrengueTeller? = nil, points: Int, cardIds: [String], cards: [PerrengueCard]? = nil) {
    self.round = round
    self.cause = cause
    self.winner = winner
    self.points = points
    self.cardIds = cardIds
    self.cards = cards
  }
  enum CodingKeys: String, CodingKey { case round = "round", cause = "cause", winner = "winner", points = "points", cardIds = "card_ids", cards = "cards" }
}

/// The seat must pick who draws a Perrengue card.
public struct PerrengueGiftOwedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// `to` drew a Perrengue card, which only it sees. The event's seat is the giver, and is absent in `judgement`.
public struct PerrengueCardGivenEvent: Codable, Equatable, Sendable {
  public var to: Int
  public var cardId: String?
  public var card: PerrengueCard?
  public var effect: String?
  public init(to: Int, cardId: String? = nil, card: PerrengueCard? = nil, effect: String? = nil) {
    self.to = to
    self.cardId = cardId
    self.card = card
    self.effect = effect
  }
  enum CodingKeys: String, CodingKey { case to = "to", cardId = "card_id", card = "card", effect = "effect" }
}

/// The host ended the calm, from the next round.
public struct PerrengueCardsBroughtBackEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// Pesten as one viewer may see it. A card is its rank (`2`–`9`, `T`, `J`, `Q`, `K`, `A`) and suit (`C`, `D`, `H`, `S`), or the joker `JK`. In the colours deck it is `0`–`9`, `S` (skip), `R` (reverse) or `D` (+2) and a colour (`R`, `Y`, `G`, `B`), or a wild: `WW`, `W4`.
public struct PestenState: Codable, Equatable, Sendable {
  public var game: String
  /// `play`, `drawn`, `give` or `finished`.
  public var phase: String
  /// What the viewer can do now, in their language.
  public var hint: String
  /// The viewer's cards, in the order that they came.
  public var hand: [String]
  /// By seat, only where nothing is hidden.
  public var hands: [[String]]?
  /// By seat.
  public var handSizes: [Int]
  /// Empty until the first card, under the rule `lead: free`.
  public var top: String
  /// The suit in force. Absent where any may follow, as on a joker.
  public var suit: String?
  /// The cards that `current` must draw or pass on.
  public var penalty: Int
  /// 1 for rising seat order, -1 for falling.
  public var direction: Int
  /// A count.
  public var stock: Int
  /// A count, `top` included.
  public var discards: Int
  /// By seat, whose last-card call stands.
  public var called: [Bool]
  /// Whose turn it is; in `give`, who moves afterwards. Absent once finished.
  public var current: Int?
  /// Why the turn of `current` goes on: `again`, `cover`, or `play_on` after a penalty. `lead` on an empty pile.
  public var duty: String?
  /// The card that the viewer has just drawn.
  public var drawn: String?
  /// In `give`: by seat, who has picked.
  public var picked: [Bool]?
  /// In `give`: the viewer's pick. It stays in `hand` until all have picked.
  public var gift: String?
  /// In `give`: the seat that gets the viewer's card.
  public var givesTo: Int?
  public var dealer: Int
  /// From 1.
  public var round: Int
  /// By seat, who has left or was eliminated.
  public var out: [Bool]
  /// By seat, if the rules keep score.
  public var scores: [Int]?
  /// If the rules keep score.
  public var target: Int?
  public var lastRound: PestenRoundEndedEvent?
  /// The penalty's latest draw card, if that is not `top`.
  public var against: String?
  /// The turns that `current` misses unless they answer the skip.
  public var skips: Int?
  /// By seat, the turns still to miss, under `skip_stacking: add_up`.
  public var sitsOut: [Int]?
  /// `lower` or `higher`, if `top` asks that of this turn.
  public var follow: String?
  public var demand: PestenDemand?
  /// The seat whose card `current` may challenge.
  public var suspect: Int?
  /// The seats that have gone out of a round that goes on, the first one first.
  public var places: [Int]?
  /// By seat, its team, if the rules have teams.
  public var teams: [Int]?
  public init(game: String, phase: String, hint: String, hand: [String], hands: [[String]]? = nil, handSizes: [Int], top: String, suit: String? = nil, penalty: Int, direction: Int, stock: Int, discards: Int, called: [Bool], current: Int? = nil, duty: String? = nil, drawn: String? = nil, picked: [Bool]? = nil, gift: String? = nil, givesTo: Int? = nil, dealer: Int, round: Int, out: [Bool], scores: [Int]? = nil, target: Int? = nil, lastRound: PestenRoundEndedEvent? = nil, against: String? = nil, skips: Int? = nil, sitsOut: [Int]? = nil, follow: String? = nil, demand: PestenDemand? = nil, suspect: Int? = nil, places: [Int]? = nil, teams: [Int]? = nil) {
    self.game = game
    self.phase = phase
    self.hint = hint
    self.hand = hand
    self.hands = hands
    self.handSizes = handSizes
    self.top = top
    self.suit = suit
    self.penalty = penalty
    self.direction = direction
    self.stock = stock
    self.discards = discards
    self.called = called
    self.current = current
    self.duty = duty
    self.drawn = drawn
    self.picked = picked
    self.gift = gift
    self.givesTo = givesTo
    self.dealer = dealer
    self.round = round
    self.out = out
    self.scores = scores
    self.target = target
    self.lastRound = lastRound
    self.against = against
    self.skips = skips
    self.sitsOut = sitsOut
    self.follow = follow
    self.demand = demand
    self.suspect = suspect
    self.places = places
    self.teams = teams
  }
  enum CodingKeys: String, CodingKey { case game = "game", phase = "phase", hint = "hint", hand = "hand", hands = "hands", handSizes = "hand_sizes", top = "top", suit = "suit", penalty = "penalty", direction = "direction", stock = "stock", discards = "discards", called = "called", current = "current", duty = "duty", drawn = "drawn", picked = "picked", gift = "gift", givesTo = "gives_to", dealer = "dealer", round = "round", out = "out", scores = "scores", target = "target", lastRound = "last_round", against = "against", skips = "skips", sitsOut = "sits_out", follow = "follow", demand = "demand", suspect = "suspect", places = "places", teams = "teams" }
}

/// The house rules. `GET /v1/games` gives each key's range and explains it in the reader's language.
public struct PestenRules: Codable, Equatable, Sendable {
  /// `52`, `36`, `32` or `colours`.
  public var deck: String?
  public var packs: Int?
  /// In each pack.
  public var jokers: Int?
  public var handSize: Int?
  /// By rank or exact card. An entry replaces the preset's, and `{}` makes the card plain.
  public var effects: [String: PestenEffect]?
  /// `same`, `none`, `upward`, `any` or `matching`.
  public var stacking: String?
  /// `lose_turn` or `play_on`.
  public var afterPenalty: String?
  /// 0 for no limit.
  public var drawLimit: Int?
  public var voluntaryDraw: Bool?
  /// `drawn_card`, `any_card` or `end_turn`.
  public var afterDraw: String?
  /// `apply`, `ignore` or `redraw`.
  public var startCard: String?
  public var wildOnWild: Bool?
  public var finishOnSpecial: Bool?
  /// A last card's penalty is still drawn.
  public var finalPenalty: Bool?
  /// With two players, a reverse skips.
  public var reverseSkips: Bool?
  /// `before_last`, `with_second_last` or `none`.
  public var call: String?
  public var missedCallPenalty: Int?
  public var falseCallPenalty: Int?
  /// `reshuffle` or `pass`.
  public var emptyStock: String?
  /// `none`, `pass_on` or `add_up`.
  public var skipStacking: String?
  /// A `last_resort` draw card may be a bluff, and be challenged.
  public var challenge: Bool?
  /// `none` or `same_rank`.
  public var several: String?
  /// A copy of the top card may be laid out of turn.
  public var jumpIn: Bool?
  /// If false, a drawn card that fits must be laid.
  public var keepDrawn: Bool?
  /// `turned`, `dealers_card` or `free`.
  public var lead: String?
  /// `rotate`, `winner` or `loser`.
  public var nextDealer: String?
  /// What a barred last card costs. With 0 it is refused.
  public var finishPenalty: Int?
  /// `first_out` or `last_holder`.
  public var roundEnd: String?
  /// 0, or 2 to 5. A seat's team is its number modulo this.
  public var teams: Int?
  public var scoring: PestenScoring?
  public init(deck: String? = nil, packs: Int? = nil, jokers: Int? = nil, handSize: Int? = nil, effects: [String: PestenEffect]? = nil, stacking: String? = nil, afterPenalty: String? = nil, drawLimit: Int? = nil, voluntaryDraw: Bool? = nil, afterDraw: String? = nil, startCard: String? = nil, wildOnWild: Bool? = nil, finishOnSpecial: Bool? = nil, finalPenalty: Bool? = nil, reverseSkips: Bool? = nil, call: String? = nil, missedCallPenalty: Int? = nil, falseCallPenalty: Int? = nil, emptyStock: String? = nil, skipStacking: String? = nil, challenge: Bool? = nil, several: String? = nil, jumpIn: Bool? = nil, keepDrawn: Bool? = nil, lead: String? = nil, nextDealer: String? = nil, finishPenalty: Int? = nil, roundEnd: String? = nil, teams: Int? = nil, scoring: PestenScoring? = nil) {
    self.deck = deck
    self.packs = packs
    self.jokers = jokers
    self.handSize = handSize
    self.effects = effects
    self.stacking = stacking
    self.afterPenalty = afterPenalty
    self.drawLimit = drawLimit
    self.voluntaryDraw = voluntaryDraw
    self.afterDraw = afterDraw
    self.startCard = startCard
    self.wildOnWild = wildOnWild
    self.finishOnSpecial = finishOnSpecial
    self.finalPenalty = finalPenalty
    self.reverseSkips = reverseSkips
    self.call = call
    self.missedCallPenalty = missedCallPenalty
    self.falseCallPenalty = falseCallPenalty
    self.emptyStock = emptyStock
    self.skipStacking = skipStacking
    self.challenge = challenge
    self.several = several
    self.jumpIn = jumpIn
    self.keepDrawn = keepDrawn
    self.lead = lead
    self.nextDealer = nextDealer
    self.finishPenalty = finishPenalty
    self.roundEnd = roundEnd
    self.teams = teams
    self.scoring = scoring
  }
  enum CodingKeys: String, CodingKey { case deck = "deck", packs = "packs", jokers = "jokers", handSize = "hand_size", effects = "effects", stacking = "stacking", afterPenalty = "after_penalty", drawLimit = "draw_limit", voluntaryDraw = "voluntary_draw", afterDraw = "after_draw", startCard = "start_card", wildOnWild = "wild_on_wild", finishOnSpecial = "finish_on_special", finalPenalty = "final_penalty", reverseSkips = "reverse_skips", call = "call", missedCallPenalty = "missed_call_penalty", falseCallPenalty = "false_call_penalty", emptyStock = "empty_stock", skipStacking = "skip_stacking", challenge = "challenge", several = "several", jumpIn = "jump_in", keepDrawn = "keep_drawn", lead = "lead", nextDealer = "next_dealer", finishPenalty = "finish_penalty", roundEnd = "round_end", teams = "teams", scoring = "scoring" }
}

/// What a card does.
public struct PestenEffect: Codable, Equatable, Sendable {
  /// The penalty of whoever it `hits`.
  public var draw: Int?
  public var wild: Bool?
  /// It implies `wild`, unless it `must_match`.
  public var nameSuit: Bool?
  public var skip: Bool?
  public var reverse: Bool?
  public var again: Bool?
  /// Its player must lay a card on it, drawing until they can.
  public var cover: Bool?
  /// Everyone gives a card to the next seat up.
  public var passLeft: Bool?
  /// Playable only without another card of the suit in force.
  public var lastResort: Bool?
  /// Turned up as the starting card, it goes under the stock.
  public var neverStarts: Bool?
  /// It is barred as a last card.
  public var neverFinishes: Bool?
  /// It keeps a `name_suit` card that has a suit from being wild.
  public var mustMatch: Bool?
  /// It may name a plain rank that must follow.
  public var nameRank: Bool?
  /// It takes other cards of its suit beneath it.
  public var shedSuit: Bool?
  /// Who takes `draw`: `next`, `previous`, `others` or `self`.
  public var hits: String?
  /// `cancel` or `forward`: what it does to a penalty.
  public var counter: String?
  /// `any`, `lower` or `higher`: what may be laid on it.
  public var follow: String?
  /// `swap` or `rotate`.
  public var moveHands: String?
  /// `next` or `others`: whose hands everyone is shown.
  public var reveal: String?
  public init(draw: Int? = nil, wild: Bool? = nil, nameSuit: Bool? = nil, skip: Bool? = nil, reverse: Bool? = nil, again: Bool? = nil, cover: Bool? = nil, passLeft: Bool? = nil, lastResort: Bool? = nil, neverStarts: Bool? = nil, neverFinishes: Bool? = nil, mustMatch: Bool? = nil, nameRank: Bool? = nil, shedSuit: Bool? = nil, hits: String? = nil, counter: String? = nil, follow: String? = nil, moveHands: String? = nil, reveal: String? = nil) {
    self.draw = draw
    self.wild = wild
    self.nameSuit = nameSuit
    self.skip = skip
    self.reverse = reverse
    self.again = again
    self.cover = cover
    self.passLeft = passLeft
    self.lastResort = lastResort
    self.neverStarts = neverStarts
    self.neverFinishes = neverFinishes
    self.mustMatch = mustMatch
    self.nameRank = nameRank
    self.shedSuit = shedSuit
    self.hits = hits
    self.counter = counter
    self.follow = follow
    self.moveHands = moveHands
    self.reveal = reveal
  }
  enum CodingKeys: String, CodingKey { case draw = "draw", wild = "wild", nameSuit = "name_suit", skip = "skip", reverse = "reverse", again = "again", cover = "cover", passLeft = "pass_left", lastResort = "last_resort", neverStarts = "never_starts", neverFinishes = "never_finishes", mustMatch = "must_match", nameRank = "name_rank", shedSuit = "shed_suit", hits = "hits", counter = "counter", follow = "follow", moveHands = "move_hands", reveal = "reveal" }
}

/// How a match of several rounds is scored. Its keys override the preset's one by one.
public struct PestenScoring: Codable, Equatable, Sendable {
  /// `none` (one round), `winner`, `holders` or `wins`.
  public var to: String?
  /// The score that wins, or past which a holder is out.
  public var target: Int?
  /// By rank or exact card.
  public var values: [String: Int]?
  /// Points for going out on a rank or card.
  public var goingOut: [String: Int]?
  /// A holder who lands on the target goes back to 0.
  public var resetOnTarget: Bool?
  public var maxRounds: Int?
  /// By the winner's last rank or card, what the hands' values are multiplied by.
  public var multipliers: [String: Int]?
  /// Under `holders`: `last_left` or `first_over`.
  public var ends: String?
  public init(to: String? = nil, target: Int? = nil, values: [String: Int]? = nil, goingOut: [String: Int]? = nil, resetOnTarget: Bool? = nil, maxRounds: Int? = nil, multipliers: [String: Int]? = nil, ends: String? = nil) {
    self.to = to
    self.target = target
    self.values = values
    self.goingOut = goingOut
    self.resetOnTarget = resetOnTarget
    self.maxRounds = maxRounds
    self.multipliers = multipliers
    self.ends = ends
  }
  enum CodingKeys: String, CodingKey { case to = "to", target = "target", values = "values", goingOut = "going_out", resetOnTarget = "reset_on_target", maxRounds = "max_rounds", multipliers = "multipliers", ends = "ends" }
}

/// A scripted first round. The last seat deals, and the unnamed cards lie shuffled under `stock`.
public struct PestenDeal: Codable, Equatable, Sendable {
  /// One for each seat, of one card or more.
  public var hands: [[String]]
  public var top: String
  /// Drawn from its front.
  public var stock: [String]?
  public init(hands: [[String]], top: String, stock: [String]? = nil) {
    self.hands = hands
    self.top = top
    self.stock = stock
  }
}

/// Who moves next, and what they face.
public struct PestenNext: Codable, Equatable, Sendable {
  public var seat: Int
  public var penalty: Int?
  /// `again`, `cover` or `play_on`.
  public var duty: String?
  /// The penalty's latest draw card, if that is not on top.
  public var against: String?
  /// The turns that they miss unless they answer.
  public var skips: Int?
  /// `lower` or `higher`.
  public var follow: String?
  public var demand: PestenDemand?
  /// A seat for each missed turn that was served on the way here.
  public var past: [Int]?
  public init(seat: Int, penalty: Int? = nil, duty: String? = nil, against: String? = nil, skips: Int? = nil, follow: String? = nil, demand: PestenDemand? = nil, past: [Int]? = nil) {
    self.seat = seat
    self.penalty = penalty
    self.duty = duty
    self.against = against
    self.skips = skips
    self.follow = follow
    self.demand = demand
    self.past = past
  }
}

/// A rank that was named. It holds through the next turn of the seat `until`.
public struct PestenDemand: Codable, Equatable, Sendable {
  public var rank: String
  public var until: Int
  public init(rank: String, until: Int) {
    self.rank = rank
    self.until = until
  }
}

/// Lay a card. `suit` is for a card that names one, by default its own. `call` makes the last-card call in the same request: before the last card, after any other. Under house rules, `also` lays more cards in order, `rank` names a rank, and `seat` says whom to swap hands with.
public struct PestenPlayCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "play"
  public var turn: Int?
  public var card: String
  public var suit: String?
  public var call: Bool?
  public var also: [String]?
  public var rank: String?
  public var seat: Int?
  public init(turn: Int? = nil, card: String, suit: String? = nil, call: Bool? = nil, also: [String]? = nil, rank: String? = nil, seat: Int? = nil) {
    self.turn = turn
    self.card = card
    self.suit = suit
    self.call = call
    self.also = also
    self.rank = rank
    self.seat = seat
  }
}

/// Draw one card, or all of a penalty.
public struct PestenDrawCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "draw"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// End the turn after drawing, with nothing left to draw, or to take a skip.
public struct PestenPassCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "pass"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// Pick the card that goes to the player on my left.
public struct PestenGiveCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "give"
  public var turn: Int?
  public var card: String
  public init(turn: Int? = nil, card: String) {
    self.turn = turn
    self.card = card
  }
}

/// Call "last card", in or out of turn. With more than one card it is accepted, at a penalty.
public struct PestenCallLastCardCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "call_last_card"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// Say that the draw card which hit me was a bluff.
public struct PestenChallengeCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "challenge"
  public var turn: Int?
  public init(turn: Int? = nil) {
    self.turn = turn
  }
}

/// A round began. A viewer gets their own `hand` and `hand_sizes`; `hands` and `stacked` appear only where nothing is hidden. The starting card's outcome is as in `played`.
public struct PestenDealtEvent: Codable, Equatable, Sendable {
  public var round: Int
  public var dealer: Int
  public var hand: [String]?
  public var handSizes: [Int]?
  public var hands: [[String]]?
  /// A scripted deal's cards, laid on the shuffled stock.
  public var stacked: [String]?
  /// Cards that were turned up and went under the stock.
  public var buried: [String]?
  public var top: String
  public var reversed: Bool?
  public var skipped: Int?
  public var open: Bool?
  public var giving: Bool?
  public var next: PestenNext
  public init(round: Int, dealer: Int, hand: [String]? = nil, handSizes: [Int]? = nil, hands: [[String]]? = nil, stacked: [String]? = nil, buried: [String]? = nil, top: String, reversed: Bool? = nil, skipped: Int? = nil, open: Bool? = nil, giving: Bool? = nil, next: PestenNext) {
    self.round = round
    self.dealer = dealer
    self.hand = hand
    self.handSizes = handSizes
    self.hands = hands
    self.stacked = stacked
    self.buried = buried
    self.top = top
    self.reversed = reversed
    self.skipped = skipped
    self.open = open
    self.giving = giving
    self.next = next
  }
  enum CodingKeys: String, CodingKey { case round = "round", dealer = "dealer", hand = "hand", handSizes = "hand_sizes", hands = "hands", stacked = "stacked", buried = "buried", top = "top", reversed = "reversed", skipped = "skipped", open = "open", giving = "giving", next = "next" }
}

/// The seat laid a card, or several. After a card that ends the round there is no `next`.
public struct PestenPlayedEvent: Codable, Equatable, Sendable {
  public var card: String
  /// The suit that it named.
  public var suit: String?
  public var reversed: Bool?
  /// The seat that it skipped.
  public var skipped: Int?
  /// The seats that further skips hit.
  public var alsoSkipped: [Int]?
  /// Laid after `card`, so that the last is on top.
  public var also: [String]?
  /// The cards of `also` went beneath `card` instead.
  public var shed: Bool?
  /// Any card may follow.
  public var open: Bool?
  /// It was laid out of turn.
  public var jumpedIn: Bool?
  /// The seat in `next` may challenge it.
  public var challengeable: Bool?
  /// The place that the seat went out in, from 1, under `round_end: last_holder`.
  public var place: Int?
  /// Everyone gives a card before `next` moves.
  public var giving: Bool?
  public var next: PestenNext?
  public init(card: String, suit: String? = nil, reversed: Bool? = nil, skipped: Int? = nil, alsoSkipped: [Int]? = nil, also: [String]? = nil, shed: Bool? = nil, open: Bool? = nil, jumpedIn: Bool? = nil, challengeable: Bool? = nil, place: Int? = nil, giving: Bool? = nil, next: PestenNext? = nil) {
    self.card = card
    self.suit = suit
    self.reversed = reversed
    self.skipped = skipped
    self.alsoSkipped = alsoSkipped
    self.also = also
    self.shed = shed
    self.open = open
    self.jumpedIn = jumpedIn
    self.challengeable = challengeable
    self.place = place
    self.giving = giving
    self.next = next
  }
  enum CodingKeys: String, CodingKey { case card = "card", suit = "suit", reversed = "reversed", skipped = "skipped", alsoSkipped = "also_skipped", also = "also", shed = "shed", open = "open", jumpedIn = "jumped_in", challengeable = "challengeable", place = "place", giving = "giving", next = "next" }
}

/// The seat drew. Others get only `count`. Without `next` the turn stays where it was.
public struct PestenDrewEvent: Codable, Equatable, Sendable {
  /// `turn`, `penalty`, `missed_call`, `false_call`, `bluff`, `failed_challenge` or `barred_finish`.
  public var reason: String
  public var count: Int?
  public var cards: [String]?
  public var next: PestenNext?
  public init(reason: String, count: Int? = nil, cards: [String]? = nil, next: PestenNext? = nil) {
    self.reason = reason
    self.count = count
    self.cards = cards
    self.next = next
  }
}

/// The seat passed. A full circle of `idle` passes, made with nothing to draw, blocks the round.
public struct PestenPassedEvent: Codable, Equatable, Sendable {
  public var idle: Bool?
  public var next: PestenNext
  public init(idle: Bool? = nil, next: PestenNext) {
    self.idle = idle
    self.next = next
  }
}

/// The seat called its last card; `needless` if no call was due.
public struct PestenCalledEvent: Codable, Equatable, Sendable {
  public var needless: Bool?
  public init(needless: Bool? = nil) {
    self.needless = needless
  }
}

/// The seat picked its gift, which only it sees; `forced` if that was its only card.
public struct PestenPickedEvent: Codable, Equatable, Sendable {
  public var card: String?
  public var forced: Bool?
  public init(card: String? = nil, forced: Bool? = nil) {
    self.card = card
    self.forced = forced
  }
}

/// Every gift moved. Only giver and receiver see a card.
public struct PestenExchangedEvent: Codable, Equatable, Sendable {
  public var gifts: [PestenGift]
  public init(gifts: [PestenGift]) {
    self.gifts = gifts
  }
}

public struct PestenGift: Codable, Equatable, Sendable {
  public var from: Int
  public var to: Int
  public var card: String?
  public init(from: Int, to: Int, card: String? = nil) {
    self.from = from
    self.to = to
    self.card = card
  }
}

/// The seat takes added skips, and misses so many `turns` after this one.
public struct PestenSatOutEvent: Codable, Equatable, Sendable {
  public var turns: Int
  public init(turns: Int) {
    self.turns = turns
  }
}

/// The seat challenged a card. It alone sees `hand`, the accused's other cards at that play. A `drew` follows.
public struct PestenChallengedEvent: Codable, Equatable, Sendable {
  public var accused: Int
  public var bluffed: Bool
  public var hand: [String]?
  public init(accused: Int, bluffed: Bool, hand: [String]? = nil) {
    self.accused = accused
    self.bluffed = bluffed
    self.hand = hand
  }
}

/// The seat's card moved whole hands. Only giver and receiver see `cards`.
public struct PestenHandsMovedEvent: Codable, Equatable, Sendable {
  /// `swap` or `rotate`.
  public var how: String
  public var hands: [PestenMovedHand]
  public init(how: String, hands: [PestenMovedHand]) {
    self.how = how
    self.hands = hands
  }
}

public struct PestenMovedHand: Codable, Equatable, Sendable {
  public var from: Int
  public var to: Int
  public var count: Int?
  public var cards: [String]?
  /// Receiving one card counts as calling.
  public var called: Bool?
  public init(from: Int, to: Int, count: Int? = nil, cards: [String]? = nil, called: Bool? = nil) {
    self.from = from
    self.to = to
    self.count = count
    self.cards = cards
    self.called = called
  }
}

/// The seat's card showed hands to everyone.
public struct PestenRevealedEvent: Codable, Equatable, Sendable {
  public var hands: [PestenShownHand]
  public init(hands: [PestenShownHand]) {
    self.hands = hands
  }
}

public struct PestenShownHand: Codable, Equatable, Sendable {
  public var seat: Int
  public var cards: [String]
  public init(seat: Int, cards: [String]) {
    self.seat = seat
    self.cards = cards
  }
}

/// A leaver's cards went under the stock. Others get only `count`. It has `next` if the turn was theirs.
public struct PestenWithdrewEvent: Codable, Equatable, Sendable {
  public var count: Int?
  public var cards: [String]?
  public var next: PestenNext?
  public init(count: Int? = nil, cards: [String]? = nil, next: PestenNext? = nil) {
    self.count = count
    self.cards = cards
    self.next = next
  }
}

/// The summary of a round.
public struct PestenRoundEndedEvent: Codable, Equatable, Sendable {
  public var round: Int
  /// `empty_hand`, `blocked` or `move_limit`.
  public var reason: String
  public var winners: [Int]
  /// The seats from the best to the worst, under `round_end: last_holder`.
  public var places: [Int]?
  /// By seat.
  public var handSizes: [Int]
  /// By seat, what the round added.
  public var points: [Int]?
  /// By seat, after the round.
  public var scores: [Int]?
  /// The seats that landed on the target and went back to 0.
  public var reset: [Int]?
  /// The seats that passed the target.
  public var eliminated: [Int]?
  public init(round: Int, reason: String, winners: [Int], places: [Int]? = nil, handSizes: [Int], points: [Int]? = nil, scores: [Int]? = nil, reset: [Int]? = nil, eliminated: [Int]? = nil) {
    self.round = round
    self.reason = reason
    self.winners = winners
    self.places = places
    self.handSizes = handSizes
    self.points = points
    self.scores = scores
    self.reset = reset
    self.eliminated = eliminated
  }
  enum CodingKeys: String, CodingKey { case round = "round", reason = "reason", winners = "winners", places = "places", handSizes = "hand_sizes", points = "points", scores = "scores", reset = "reset", eliminated = "eliminated" }
}

public struct MatchPreview: Codable, Equatable, Sendable {
  public var preset: String
  public var rules: [String: JSON]
  /// A sentence for each rule that differs from the preset.
  public var ruleChanges: [String]
  public var decks: [DeckPin]?
  /// The fewest that the host could start with.
  public var minSeats: Int
  /// What `exclude` may take out.
  public var excludable: [Option]
  public init(preset: String, rules: [String: JSON], ruleChanges: [String], decks: [DeckPin]? = nil, minSeats: Int, excludable: [Option]) {
    self.preset = preset
    self.rules = rules
    self.ruleChanges = ruleChanges
    self.decks = decks
    self.minSeats = minSeats
    self.excludable = excludable
  }
  enum CodingKeys: String, CodingKey { case preset = "preset", rules = "rules", ruleChanges = "rule_changes", decks = "decks", minSeats = "min_seats", excludable = "excludable" }
}

public struct DeviceRequest: Codable, Equatable, Sendable {
  /// `apns`, `fcm` or `webpush`.
  public var provider: String
  /// For APNs, the device token in hexadecimal. For FCM, the installation id or the registration token. For Web Push, the subscription's `endpoint`, or the whole subscription as JSON text.
  public var token: String
  /// Picks the app's credentials on the server. Usually its bundle id or package name.
  public var appId: String
  /// For APNs: `production`, which is the default, or `sandbox`.
  public var environment: String?
  /// For FCM: `fid` or `token`. Told from the token's shape if absent.
  public var tokenType: String?
  public var keys: WebPushKeys?
  /// The language of this device's notifications. If absent, the player's.
  public var locale: String?
  /// The games that this app plays. If absent or empty, all.
  public var games: [String]?
  public init(provider: String, token: String, appId: String, environment: String? = nil, tokenType: String? = nil, keys: WebPushKeys? = nil, locale: String? = nil, games: [String]? = nil) {
    self.provider = provider
    self.token = token
    self.appId = appId
    self.environment = environment
    self.tokenType = tokenType
    self.keys = keys
    self.locale = locale
    self.games = games
  }
  enum CodingKeys: String, CodingKey { case provider = "provider", token = "token", appId = "app_id", environment = "environment", tokenType = "token_type", keys = "keys", locale = "locale", games = "games" }
}

/// The `keys` of a browser's subscription, in base64url.
public struct WebPushKeys: Codable, Equatable, Sendable {
  public var p256dh: String
  public var auth: String
  public init(p256dh: String, auth: String) {
    self.p256dh = p256dh
    self.auth = auth
  }
}

public struct Device: Codable, Equatable, Sendable {
  public var id: String
  /// `apns`, `fcm` or `webpush`.
  public var provider: String
  public var appId: String
  public var environment: String?
  public var tokenType: String?
  public var locale: String?
  /// Empty for all.
  public var games: [String]
  /// `active`; `logged` if the server has no credentials for this app and provider, so that notifications go to its log; `disabled` if APNs does not know the token in this environment, until the app registers again.
  public var status: String
  public var registeredAt: Date
  public init(id: String, provider: String, appId: String, environment: String? = nil, tokenType: String? = nil, locale: String? = nil, games: [String], status: String, registeredAt: Date) {
    self.id = id
    self.provider = provider
    self.appId = appId
    self.environment = environment
    self.tokenType = tokenType
    self.locale = locale
    self.games = games
    self.status = status
    self.registeredAt = registeredAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", provider = "provider", appId = "app_id", environment = "environment", tokenType = "token_type", locale = "locale", games = "games", status = "status", registeredAt = "registered_at" }
}

public struct DeviceList: Codable, Equatable, Sendable {
  public var items: [Device]
  public init(items: [Device]) {
    self.items = items
  }
}

public struct PushKey: Codable, Equatable, Sendable {
  /// The VAPID key in base64url, for `applicationServerKey`.
  public var publicKey: String
  public init(publicKey: String) {
    self.publicKey = publicKey
  }
  enum CodingKeys: String, CodingKey { case publicKey = "public_key" }
}

public struct PlayerStats: Codable, Equatable, Sendable {
  public var player: Player
  public var items: [GameStats]
  public init(player: Player, items: [GameStats]) {
    self.player = player
    self.items = items
  }
}

/// Forks and scripted deals count for nothing.
public struct GameStats: Codable, Equatable, Sendable {
  public var game: String
  public var played: Int
  /// Shared wins included.
  public var won: Int
  /// By choice or by the clock.
  public var resigned: Int
  /// Wins in a row up to now.
  public var streak: Int
  public var bestStreak: Int
  public var ratedPlayed: Int
  public var ratedWon: Int
  /// The figure to show: 1000 + 40 × (`mu` − 3 × `sigma`), so 1000 at first.
  public var rating: Int
  /// The estimate of the player's skill.
  public var mu: Double
  /// Its uncertainty.
  public var sigma: Double
  public init(game: String, played: Int, won: Int, resigned: Int, streak: Int, bestStreak: Int, ratedPlayed: Int, ratedWon: Int, rating: Int, mu: Double, sigma: Double) {
    self.game = game
    self.played = played
    self.won = won
    self.resigned = resigned
    self.streak = streak
    self.bestStreak = bestStreak
    self.ratedPlayed = ratedPlayed
    self.ratedWon = ratedWon
    self.rating = rating
    self.mu = mu
    self.sigma = sigma
  }
  enum CodingKeys: String, CodingKey { case game = "game", played = "played", won = "won", resigned = "resigned", streak = "streak", bestStreak = "best_streak", ratedPlayed = "rated_played", ratedWon = "rated_won", rating = "rating", mu = "mu", sigma = "sigma" }
}

/// It has no figures for a match that is not rated, or that was settled before changes were kept.
public struct RatingChange: Codable, Equatable, Sendable {
  public var settled: Bool
  public var before: Int?
  public var after: Int?
  public init(settled: Bool, before: Int? = nil, after: Int? = nil) {
    self.settled = settled
    self.before = before
    self.after = after
  }
}

public struct LeaderboardEntry: Codable, Equatable, Sendable {
  /// From 1. Equal ratings share a rank.
  public var rank: Int
  public var player: Player
  public var rating: Int
  public var ratedPlayed: Int
  public var ratedWon: Int
  public init(rank: Int, player: Player, rating: Int, ratedPlayed: Int, ratedWon: Int) {
    self.rank = rank
    self.player = player
    self.rating = rating
    self.ratedPlayed = ratedPlayed
    self.ratedWon = ratedWon
  }
  enum CodingKeys: String, CodingKey { case rank = "rank", player = "player", rating = "rating", ratedPlayed = "rated_played", ratedWon = "rated_won" }
}

public struct Leaderboard: Codable, Equatable, Sendable {
  public var items: [LeaderboardEntry]
  public var nextCursor: String?
  public init(items: [LeaderboardEntry], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct Upload: Codable, Equatable, Sendable {
  public var id: String
  /// `voice` or `video`.
  public var kind: String
  /// As the server measured it.
  public var seconds: Int
  public init(id: String, kind: String, seconds: Int) {
    self.id = id
    self.kind = kind
    self.seconds = seconds
  }
}

/// A voice note or a video. It is absent once it is no longer kept.
public struct Recording: Codable, Equatable, Sendable {
  /// `voice` or `video`.
  public var kind: String
  public var seconds: Int
  /// It needs no header, honours `Range`, and lasts an hour at least. Read the match again for a new one. In a watcher's view and in an export it is a path.
  public var url: String
  /// The `text` beside it is its teller's. Otherwise that only says that it is a recording.
  public var captioned: Bool?
  public init(kind: String, seconds: Int, url: String, captioned: Bool? = nil) {
    self.kind = kind
    self.seconds = seconds
    self.url = url
    self.captioned = captioned
  }
}

/// All that the rules knew of a recording.
public struct RecordingMeasure: Codable, Equatable, Sendable {
  public var kind: String
  public var seconds: Int
  /// It has no sound track.
  public var silent: Bool?
  public init(kind: String, seconds: Int, silent: Bool? = nil) {
    self.kind = kind
    self.seconds = seconds
    self.silent = silent
  }
}

public struct ExportedRecording: Codable, Equatable, Sendable {
  public var id: String
  public var matchId: String
  public var kind: String
  public var seconds: Int
  public var silent: Bool?
  public var mediaType: String
  public var bytes: Int
  public var createdAt: Date
  /// The file, in lines to be joined.
  public var base64: [String]
  public init(id: String, matchId: String, kind: String, seconds: Int, silent: Bool? = nil, mediaType: String, bytes: Int, createdAt: Date, base64: [String]) {
    self.id = id
    self.matchId = matchId
    self.kind = kind
    self.seconds = seconds
    self.silent = silent
    self.mediaType = mediaType
    self.bytes = bytes
    self.createdAt = createdAt
    self.base64 = base64
  }
  enum CodingKeys: String, CodingKey { case id = "id", matchId = "match_id", kind = "kind", seconds = "seconds", silent = "silent", mediaType = "media_type", bytes = "bytes", createdAt = "created_at", base64 = "base64" }
}

/// One move, and the state after it.
public struct Frame: Codable, Equatable, Sendable {
  public var version: Int
  public var events: [Event]
  public var state: GameState?
  public var waitingFor: [Int]
  public init(version: Int, events: [Event], state: GameState? = nil, waitingFor: [Int]) {
    self.version = version
    self.events = events
    self.state = state
    self.waitingFor = waitingFor
  }
  enum CodingKeys: String, CodingKey { case version = "version", events = "events", state = "state", waitingFor = "waiting_for" }
}

public struct FrameList: Codable, Equatable, Sendable {
  public var items: [Frame]
  public var nextCursor: String?
  public init(items: [Frame], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

/// What `carteado verify` checks. The events are as they are stored.
public struct Replay: Codable, Equatable, Sendable {
  public var format: String
  public var matchId: String
  public var game: String
  public var seats: [ReplaySeatsItem]
  public var result: MatchResult
  public var events: [ReplayEvent]
  /// Players' texts by reference, but for those erased or withheld.
  public var words: [String: String]
  /// The recordings among those words, by the same reference. `verify` needs none.
  public var recordings: [String: Recording]?
  /// What each deck card says, by id.
  public var cards: [String: ReplayCardsValue]
  public init(format: String, matchId: String, game: String, seats: [ReplaySeatsItem], result: MatchResult, events: [ReplayEvent], words: [String: String], recordings: [String: Recording]? = nil, cards: [String: ReplayCardsValue]) {
    self.format = format
    self.matchId = matchId
    self.game = game
    self.seats = seats
    self.result = result
    self.events = events
    self.words = words
    self.recordings = recordings
    self.cards = cards
  }
  enum CodingKeys: String, CodingKey { case format = "format", matchId = "match_id", game = "game", seats = "seats", result = "result", events = "events", words = "words", recordings = "recordings", cards = "cards" }
}

public struct ReplaySeatsItem: Codable, Equatable, Sendable {
  public var seat: Int
  public var displayName: String
  public var bot: Bool
  public init(seat: Int, displayName: String, bot: Bool) {
    self.seat = seat
    self.displayName = displayName
    self.bot = bot
  }
  enum CodingKeys: String, CodingKey { case seat = "seat", displayName = "display_name", bot = "bot" }
}

public struct ReplayCardsValue: Codable, Equatable, Sendable {
  public var name: String?
  public var text: String
  public var emoji: String?
  public init(name: String? = nil, text: String, emoji: String? = nil) {
    self.name = name
    self.text = text
    self.emoji = emoji
  }
}

/// An `Event` with nothing hidden. The first of each move has the `cause`.
public struct ReplayEvent: Codable, Equatable, Sendable {
  public var version: Int
  public var type: String
  public var at: Date
  public var seat: Int?
  public var data: [String: JSON]
  public var cause: ReplayEventCause?
  public init(version: Int, type: String, at: Date, seat: Int? = nil, data: [String: JSON], cause: ReplayEventCause? = nil) {
    self.version = version
    self.type = type
    self.at = at
    self.seat = seat
    self.data = data
    self.cause = cause
  }
}

public struct ReplayEventCause: Codable, Equatable, Sendable {
  /// `player`, `bot` or `server`.
  public var by: String
  public var seat: Int?
  public var command: [String: JSON]
  /// All that the rules knew of the command's text.
  public var words: ReplayEventCauseWords?
  public init(by: String, seat: Int? = nil, command: [String: JSON], words: ReplayEventCauseWords? = nil) {
    self.by = by
    self.seat = seat
    self.command = command
    self.words = words
  }
}

/// All that the rules knew of the command's text.
public struct ReplayEventCauseWords: Codable, Equatable, Sendable {
  public var ref: Int
  public var length: Int
  public var bytes: Int
  public var emojiOnly: Bool?
  public var recording: RecordingMeasure?
  public init(ref: Int, length: Int, bytes: Int, emojiOnly: Bool? = nil, recording: RecordingMeasure? = nil) {
    self.ref = ref
    self.length = length
    self.bytes = bytes
    self.emojiOnly = emojiOnly
    self.recording = recording
  }
  enum CodingKeys: String, CodingKey { case ref = "ref", length = "length", bytes = "bytes", emojiOnly = "emoji_only", recording = "recording" }
}

public struct ForkRequest: Codable, Equatable, Sendable {
  public var version: Int
  public var seat: Int
  public init(version: Int, seat: Int) {
    self.version = version
    self.seat = seat
  }
}

public struct RematchRequest: Codable, Equatable, Sendable {
  /// As when accepting an invite. To add it after seeing the commitment, ask twice.
  public var entropy: String?
  public init(entropy: String? = nil) {
    self.entropy = entropy
  }
}

public struct Sharing: Codable, Equatable, Sendable {
  /// Absent while I have no link.
  public var token: String?
  /// The replay viewer of this server's page.
  public var url: String?
  /// Whether links to this match may show what I wrote or recorded in it. False at first.
  public var shareWords: Bool
  public init(token: String? = nil, url: String? = nil, shareWords: Bool) {
    self.token = token
    self.url = url
    self.shareWords = shareWords
  }
  enum CodingKeys: String, CodingKey { case token = "token", url = "url", shareWords = "share_words" }
}

public struct SharingChange: Codable, Equatable, Sendable {
  public var shareWords: Bool?
  public init(shareWords: Bool? = nil) {
    self.shareWords = shareWords
  }
  enum CodingKeys: String, CodingKey { case shareWords = "share_words" }
}

public struct FriendCode: Codable, Equatable, Sendable {
  public var code: String
  public init(code: String) {
    self.code = code
  }
}

/// It has no `rank` or `rating` until I have finished a rated match.
public struct OwnRank: Codable, Equatable, Sendable {
  public var rank: Int?
  public var rating: Int?
  /// Below the first 500, a rank goes by the others' ratings of up to five minutes ago.
  public var approximate: Bool
  public init(rank: Int? = nil, rating: Int? = nil, approximate: Bool) {
    self.rank = rank
    self.rating = rating
    self.approximate = approximate
  }
}

public struct FriendsLeaderboardEntry: Codable, Equatable, Sendable {
  /// From 1. Those with equal ratings and wins share a rank.
  public var rank: Int
  public var player: Player
  public var rating: Int
  public var ratedPlayed: Int
  public var ratedWon: Int
  public var played: Int
  public var won: Int
  public init(rank: Int, player: Player, rating: Int, ratedPlayed: Int, ratedWon: Int, played: Int, won: Int) {
    self.rank = rank
    self.player = player
    self.rating = rating
    self.ratedPlayed = ratedPlayed
    self.ratedWon = ratedWon
    self.played = played
    self.won = won
  }
  enum CodingKeys: String, CodingKey { case rank = "rank", player = "player", rating = "rating", ratedPlayed = "rated_played", ratedWon = "rated_won", played = "played", won = "won" }
}

public struct FriendsLeaderboard: Codable, Equatable, Sendable {
  public var items: [FriendsLeaderboardEntry]
  public init(items: [FriendsLeaderboardEntry]) {
    self.items = items
  }
}

/// Forks, scripted deals and matches as partners count for nothing.
public struct OpponentRecord: Codable, Equatable, Sendable {
  public var opponent: Player
  public var game: String
  /// Matches in which I came out ahead of them.
  public var won: Int
  public var lost: Int
  /// We came out level, as when a third player won.
  public var drawn: Int
  public var lastPlayedAt: Date
  public init(opponent: Player, game: String, won: Int, lost: Int, drawn: Int, lastPlayedAt: Date) {
    self.opponent = opponent
    self.game = game
    self.won = won
    self.lost = lost
    self.drawn = drawn
    self.lastPlayedAt = lastPlayedAt
  }
  enum CodingKeys: String, CodingKey { case opponent = "opponent", game = "game", won = "won", lost = "lost", drawn = "drawn", lastPlayedAt = "last_played_at" }
}

public struct OpponentRecordList: Codable, Equatable, Sendable {
  public var items: [OpponentRecord]
  public var nextCursor: String?
  public init(items: [OpponentRecord], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct SeriesScore: Codable, Equatable, Sendable {
  /// In the match that was asked about.
  public var seat: Int
  /// Shared wins included.
  public var won: Int
  public init(seat: Int, won: Int) {
    self.seat = seat
    self.won = won
  }
}

public struct Series: Codable, Equatable, Sendable {
  public var played: Int
  /// One for each person in this match.
  public var scores: [SeriesScore]
  /// Matches that none of them won: a bot did, someone who has not come back, or nobody.
  public var othersWon: Int
  public init(played: Int, scores: [SeriesScore], othersWon: Int) {
    self.played = played
    self.scores = scores
    self.othersWon = othersWon
  }
  enum CodingKeys: String, CodingKey { case played = "played", scores = "scores", othersWon = "others_won" }
}

public struct RuleSetRequest: Codable, Equatable, Sendable {
  /// Up to 60 characters.
  public var name: String
  public var game: String
  /// The game's default if absent.
  public var preset: String?
  public var rules: [String: JSON]?
  public init(name: String, game: String, preset: String? = nil, rules: [String: JSON]? = nil) {
    self.name = name
    self.game = game
    self.preset = preset
    self.rules = rules
  }
}

/// Named house rules. `rules` holds only what overrides the preset.
public struct RuleSet: Codable, Equatable, Sendable {
  public var id: String
  public var name: String
  public var game: String
  public var preset: String
  public var rules: [String: JSON]
  public var updatedAt: Date
  public init(id: String, name: String, game: String, preset: String, rules: [String: JSON], updatedAt: Date) {
    self.id = id
    self.name = name
    self.game = game
    self.preset = preset
    self.rules = rules
    self.updatedAt = updatedAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", name = "name", game = "game", preset = "preset", rules = "rules", updatedAt = "updated_at" }
}

public struct RuleSetList: Codable, Equatable, Sendable {
  public var items: [RuleSet]
  public var nextCursor: String?
  public init(items: [RuleSet], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

public struct Ban: Codable, Equatable, Sendable {
  /// In the operator's words. Show it as text.
  public var reason: String?
  /// Absent if it has no end.
  public var until: Date?
  public init(reason: String? = nil, until: Date? = nil) {
    self.reason = reason
    self.until = until
  }
}

public struct Block: Codable, Equatable, Sendable {
  public var player: Player
  public var createdAt: Date
  public init(player: Player, createdAt: Date) {
    self.player = player
    self.createdAt = createdAt
  }
  enum CodingKeys: String, CodingKey { case player = "player", createdAt = "created_at" }
}

public struct BlockList: Codable, Equatable, Sendable {
  public var items: [Block]
  public var nextCursor: String?
  public init(items: [Block], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

/// Stands for a `reacted` by someone whom the reader blocks. There is nothing to show.
public struct ReactionWithheldEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// A `story` needs a match and a `seat`, and a `message` a `match_id` and a `message_id`. A `deck` needs a match and a `deck_id`. A `name` or `conduct` needs a `player_id`, or a match and a `seat`. The match is given by `match_id`, or by `share_token` for someone who saw it through a link.
public struct ReportRequest: Codable, Equatable, Sendable {
  /// `story`, `message`, `name`, `deck`, `league` or `conduct`.
  public var kind: String
  public var matchId: String?
  public var shareToken: String?
  public var seat: Int?
  /// `story`: the event with the words. If absent, all that the seat has written in the match.
  public var version: Int?
  public var messageId: Int?
  public var playerId: String?
  /// One of the match's `decks` that a player uploaded.
  public var deckId: String?
  /// `league`: the season whose name it is.
  public var leagueId: String?
  /// `harassment`, `hate`, `sexual`, `violence`, `spam`, `cheating`, `stalling`, or by default `other`.
  public var reason: String?
  /// For the operator, in up to 1,000 characters.
  public var note: String?
  public init(kind: String, matchId: String? = nil, shareToken: String? = nil, seat: Int? = nil, version: Int? = nil, messageId: Int? = nil, playerId: String? = nil, deckId: String? = nil, leagueId: String? = nil, reason: String? = nil, note: String? = nil) {
    self.kind = kind
    self.matchId = matchId
    self.shareToken = shareToken
    self.seat = seat
    self.version = version
    self.messageId = messageId
    self.playerId = playerId
    self.deckId = deckId
    self.leagueId = leagueId
    self.reason = reason
    self.note = note
  }
  enum CodingKeys: String, CodingKey { case kind = "kind", matchId = "match_id", shareToken = "share_token", seat = "seat", version = "version", messageId = "message_id", playerId = "player_id", deckId = "deck_id", leagueId = "league_id", reason = "reason", note = "note" }
}

public struct Report: Codable, Equatable, Sendable {
  public var id: String
  public var kind: String
  public var reason: String
  public var note: String?
  /// `open`, `upheld` or `dismissed`.
  public var status: String
  public var createdAt: Date
  public init(id: String, kind: String, reason: String, note: String? = nil, status: String, createdAt: Date) {
    self.id = id
    self.kind = kind
    self.reason = reason
    self.note = note
    self.status = status
    self.createdAt = createdAt
  }
  enum CodingKeys: String, CodingKey { case id = "id", kind = "kind", reason = "reason", note = "note", status = "status", createdAt = "created_at" }
}

public struct ReportList: Codable, Equatable, Sendable {
  public var items: [Report]
  public var nextCursor: String?
  public init(items: [Report], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
  enum CodingKeys: String, CodingKey { case items = "items", nextCursor = "next_cursor" }
}

/// Without `url` and `version` if the operator has published none.
public struct Terms: Codable, Equatable, Sendable {
  public var url: String?
  public var version: String?
  /// I have accepted this version.
  public var accepted: Bool
  public var acceptedAt: Date?
  public init(url: String? = nil, version: String? = nil, accepted: Bool, acceptedAt: Date? = nil) {
    self.url = url
    self.version = version
    self.accepted = accepted
    self.acceptedAt = acceptedAt
  }
  enum CodingKeys: String, CodingKey { case url = "url", version = "version", accepted = "accepted", acceptedAt = "accepted_at" }
}

public struct TermsAcceptance: Codable, Equatable, Sendable {
  /// The one that the player was shown.
  public var version: String
  public init(version: String) {
    self.version = version
  }
}

public struct AppConfig: Codable, Equatable, Sendable {
  /// What the operator calls the product. It is text, not markup.
  public var name: String
  /// The operator's word to all players, in the caller's language if there is a translation. Show it as text; it may have line breaks.
  public var notice: String?
  /// `0` if any version will do.
  public var minAppVersion: String
  /// The caller's `X-App-Version` is below the minimum.
  public var upgradeRequired: Bool
  /// Where to get a newer version.
  public var storeUrl: String?
  /// Those that are on, of `chat`, `recordings`, `sign_in_apple`, `sign_in_google`, `sign_in_email`, `terms_required` and `word_filter`.
  public var features: [String]
  /// Those that players can read, as BCP 47 tags, English first.
  public var languages: [String]?
  public var termsUrl: String?
  /// For `PUT /v1/me/terms`.
  public var termsVersion: String?
  public var privacyUrl: String?
  /// How players reach the operator: a page, or a `mailto:` address.
  public var supportUrl: String?
  /// The Services ID, for signing in with Apple from a browser.
  public var appleWebClientId: String?
  /// For signing in with Google from a browser.
  public var googleWebClientId: String?
  public init(name: String, notice: String? = nil, minAppVersion: String, upgradeRequired: Bool, storeUrl: String? = nil, features: [String], languages: [String]? = nil, termsUrl: String? = nil, termsVersion: String? = nil, privacyUrl: String? = nil, supportUrl: String? = nil, appleWebClientId: String? = nil, googleWebClientId: String? = nil) {
    self.name = name
    self.notice = notice
    self.minAppVersion = minAppVersion
    self.upgradeRequired = upgradeRequired
    self.storeUrl = storeUrl
    self.features = features
    self.languages = languages
    self.termsUrl = termsUrl
    self.termsVersion = termsVersion
    self.privacyUrl = privacyUrl
    self.supportUrl = supportUrl
    self.appleWebClientId = appleWebClientId
    self.googleWebClientId = googleWebClientId
  }
  enum CodingKeys: String, CodingKey { case name = "name", notice = "notice", minAppVersion = "min_app_version", upgradeRequired = "upgrade_required", storeUrl = "store_url", features = "features", languages = "languages", termsUrl = "terms_url", termsVersion = "terms_version", privacyUrl = "privacy_url", supportUrl = "support_url", appleWebClientId = "apple_web_client_id", googleWebClientId = "google_web_client_id" }
}

public struct StreamTicket: Codable, Equatable, Sendable {
  public var ticket: String
  public var expiresIn: Int
  public init(ticket: String, expiresIn: Int) {
    self.ticket = ticket
    self.expiresIn = expiresIn
  }
  enum CodingKeys: String, CodingKey { case ticket = "ticket", expiresIn = "expires_in" }
}

public struct SocketResume: Codable, Equatable, Sendable {
  /// The last version that I have of each match.
  public var versions: [String: Int]
  /// Each match's last `position`, which outranks its version and brings `reset` after any restore.
  public var positions: [String: String]?
  /// The last message's `id` that I have of each match whose missed messages I want.
  public var messages: [String: Int]?
  public init(versions: [String: Int], positions: [String: String]? = nil, messages: [String: Int]? = nil) {
    self.versions = versions
    self.positions = positions
    self.messages = messages
  }
}

public struct SocketMessage: Codable, Equatable, Sendable {
  /// `update`, `lists`, `chat`, `removed`, `failed`, `synced`, or `heartbeat` every 15 seconds.
  public var type: String
  public var matchId: String?
  public var match: Match?
  public var chat: Chat?
  public var lists: Lists?
  /// Those since the last update, or since the resumed version. At most 500; further updates bring the rest. None for a match that is new to this socket.
  public var events: [Event]?
  /// With `failed`: the problem that keeps this one match from being shown.
  public var code: String?
  /// The clock that deadlines go by.
  public var serverTime: Date?
  /// The database went back in time: drop what you hold of this match.
  public var reset: Bool?
  public init(type: String, matchId: String? = nil, match: Match? = nil, chat: Chat? = nil, lists: Lists? = nil, events: [Event]? = nil, code: String? = nil, serverTime: Date? = nil, reset: Bool? = nil) {
    self.type = type
    self.matchId = matchId
    self.match = match
    self.chat = chat
    self.lists = lists
    self.events = events
    self.code = code
    self.serverTime = serverTime
    self.reset = reset
  }
  enum CodingKeys: String, CodingKey { case type = "type", matchId = "match_id", match = "match", chat = "chat", lists = "lists", events = "events", code = "code", serverTime = "server_time", reset = "reset" }
}

public struct VacationRequest: Codable, Equatable, Sendable {
  public var until: Date
  public init(until: Date) {
    self.until = until
  }
}

public struct Vacation: Codable, Equatable, Sendable {
  public var until: Date?
  /// What I can still book. The present vacation is counted up to its end.
  public var secondsLeft: Int
  public init(until: Date? = nil, secondsLeft: Int) {
    self.until = until
    self.secondsLeft = secondsLeft
  }
  enum CodingKeys: String, CodingKey { case until = "until", secondsLeft = "seconds_left" }
}

/// Add one turn's length to the deadline of another person whom the match awaits. A turn can get that three times.
public struct GiveTimeCommand: Codable, Equatable, Sendable, TypedCommand {
  public static let commandType = "give_time"
  public var seat: Int
  public init(seat: Int) {
    self.seat = seat
  }
}

/// The seat put off the deadline of the seat `to`.
public struct TimeGivenEvent: Codable, Equatable, Sendable {
  public var to: Int
  public var seconds: Int
  public init(to: Int, seconds: Int) {
    self.to = to
    self.seconds = seconds
  }
}

/// The seat's clock stands still `until` then. Without that, its vacation is over.
public struct VacationChangedEvent: Codable, Equatable, Sendable {
  public var until: Date?
  public init(until: Date? = nil) {
    self.until = until
  }
}

/// The seat's deadline was put off, past its player's quiet hours.
public struct DeadlineMovedEvent: Codable, Equatable, Sendable {
  public var seconds: Int
  public init(seconds: Int) {
    self.seconds = seconds
  }
}

public struct WatchLink: Codable, Equatable, Sendable {
  public var token: String
  /// The table screen.
  public var url: String
  public init(token: String, url: String) {
    self.token = token
    self.url = url
  }
}

/// The host made a watch link.
public struct WatchOpenedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// The seat withdrew the watch link.
public struct WatchClosedEvent: Codable, Equatable, Sendable {
  public init() {
  }
}

/// A game's own state.
public enum GameState: Codable, Equatable, Sendable {
  case perrengue(PerrengueState)
  case pesten(PestenState)
  /// Of a studio's own game, or a newer server's.
  case unknown([String: JSON])
  public init(from decoder: Decoder) throws {
    let fields = try [String: JSON](from: decoder)
    switch fields["game"] {
    case .string("perrengue")?: self = (try? PerrengueState(from: decoder)).map(Self.perrengue) ?? .unknown(fields)
    case .string("pesten")?: self = (try? PestenState(from: decoder)).map(Self.pesten) ?? .unknown(fields)
    default: self = .unknown(fields)
    }
  }
  public func encode(to encoder: Encoder) throws {
    switch self {
    case .perrengue(let state): try state.encode(to: encoder)
    case .pesten(let state): try state.encode(to: encoder)
    case .unknown(let fields): try fields.encode(to: encoder)
    }
  }
}

/// An event of Perrengue, by its type.
public enum PerrengueEvent: Equatable, Sendable {
  case created(CreatedEvent)
  case joined(JoinedEvent)
  case entropyAdded(EntropyAddedEvent)
  case firstMoveMade(FirstMoveMadeEvent)
  case left(LeftEvent)
  case seatChanged(SeatChangedEvent)
  case hostChanged(HostChangedEvent)
  case started(StartedEvent)
  case cancelled(CancelledEvent)
  case shuffled(ShuffledEvent)
  case resigned(ResignedEvent)
  case reacted(ReactedEvent)
  case nudged(NudgedEvent)
  case reminded(RemindedEvent)
  case timedOut(TimedOutEvent)
  case wentAway(WentAwayEvent)
  case returned(ReturnedEvent)
  case forked(ForkedEvent)
  case finished(FinishedEvent)
  case timeAdded(TimeAddedEvent)
  case resultVoided(ResultVoidedEvent)
  case tableSet(PerrengueTableSetEvent)
  case roundStarted(PerrengueRoundStartedEvent)
  case itemsRevealed(PerrengueItemsRevealedEvent)
  case tellingStarted(PerrengueTellingStartedEvent)
  case storyCardsDrawn(PerrengueStoryCardsDrawnEvent)
  case floorGiven(PerrengueFloorGivenEvent)
  case told(PerrengueToldEvent)
  case skipped(PerrengueSkippedEvent)
  case cardShown(PerrengueCardShownEvent)
  case suggested(PerrengueSuggestedEvent)
  case catTold(PerrengueCatToldEvent)
  case closingStarted(PerrengueClosingStartedEvent)
  case added(PerrengueAddedEvent)
  case awaiting(PerrengueAwaitingEvent)
  case readied(PerrengueReadiedEvent)
  case cardPlayed(PerrengueCardPlayedEvent)
  case cardTurnedUp(PerrengueCardTurnedUpEvent)
  case storyCardSwapped(PerrengueStoryCardSwappedEvent)
  case itemAdded(PerrengueItemAddedEvent)
  case itemReplaced(PerrengueItemReplacedEvent)
  case votingStarted(PerrengueVotingStartedEvent)
  case voted(PerrengueVotedEvent)
  case abstained(PerrengueAbstainedEvent)
  case voteClosed(PerrengueVoteClosedEvent)
  case retellingStarted(PerrengueRetellingStartedEvent)
  case roundEnded(PerrengueRoundEndedEvent)
  case giftOwed(PerrengueGiftOwedEvent)
  case cardGiven(PerrengueCardGivenEvent)
  case cardsBroughtBack(PerrengueCardsBroughtBackEvent)
  case reactionWithheld(ReactionWithheldEvent)
  case timeGiven(TimeGivenEvent)
  case vacationChanged(VacationChangedEvent)
  case deadlineMoved(DeadlineMovedEvent)
  case watchOpened(WatchOpenedEvent)
  case watchClosed(WatchClosedEvent)
  /// A newer server's.
  case unknown(Event)
  public init(_ raw: Event) {
    switch raw.type {
    case "created": self = typed(raw.data).map(Self.created) ?? .unknown(raw)
    case "joined": self = typed(raw.data).map(Self.joined) ?? .unknown(raw)
    case "entropy_added": self = typed(raw.data).map(Self.entropyAdded) ?? .unknown(raw)
    case "first_move_made": self = typed(raw.data).map(Self.firstMoveMade) ?? .unknown(raw)
    case "left": self = typed(raw.data).map(Self.left) ?? .unknown(raw)
    case "seat_changed": self = typed(raw.data).map(Self.seatChanged) ?? .unknown(raw)
    case "host_changed": self = typed(raw.data).map(Self.hostChanged) ?? .unknown(raw)
    case "started": self = typed(raw.data).map(Self.started) ?? .unknown(raw)
    case "cancelled": self = typed(raw.data).map(Self.cancelled) ?? .unknown(raw)
    case "shuffled": self = typed(raw.data).map(Self.shuffled) ?? .unknown(raw)
    case "resigned": self = typed(raw.data).map(Self.resigned) ?? .unknown(raw)
    case "reacted": self = typed(raw.data).map(Self.reacted) ?? .unknown(raw)
    case "nudged": self = typed(raw.data).map(Self.nudged) ?? .unknown(raw)
    case "reminded": self = typed(raw.data).map(Self.reminded) ?? .unknown(raw)
    case "timed_out": self = typed(raw.data).map(Self.timedOut) ?? .unknown(raw)
    case "went_away": self = typed(raw.data).map(Self.wentAway) ?? .unknown(raw)
    case "returned": self = typed(raw.data).map(Self.returned) ?? .unknown(raw)
    case "forked": self = typed(raw.data).map(Self.forked) ?? .unknown(raw)
    case "finished": self = typed(raw.data).map(Self.finished) ?? .unknown(raw)
    case "time_added": self = typed(raw.data).map(Self.timeAdded) ?? .unknown(raw)
    case "result_voided": self = typed(raw.data).map(Self.resultVoided) ?? .unknown(raw)
    case "table_set": self = typed(raw.data).map(Self.tableSet) ?? .unknown(raw)
    case "round_started": self = typed(raw.data).map(Self.roundStarted) ?? .unknown(raw)
    case "items_revealed": self = typed(raw.data).map(Self.itemsRevealed) ?? .unknown(raw)
    case "telling_started": self = typed(raw.data).map(Self.tellingStarted) ?? .unknown(raw)
    case "story_cards_drawn": self = typed(raw.data).map(Self.storyCardsDrawn) ?? .unknown(raw)
    case "floor_given": self = typed(raw.data).map(Self.floorGiven) ?? .unknown(raw)
    case "told": self = typed(raw.data).map(Self.told) ?? .unknown(raw)
    case "skipped": self = typed(raw.data).map(Self.skipped) ?? .unknown(raw)
    case "card_shown": self = typed(raw.data).map(Self.cardShown) ?? .unknown(raw)
    case "suggested": self = typed(raw.data).map(Self.suggested) ?? .unknown(raw)
    case "cat_told": self = typed(raw.data).map(Self.catTold) ?? .unknown(raw)
    case "closing_started": self = typed(raw.data).map(Self.closingStarted) ?? .unknown(raw)
    case "added": self = typed(raw.data).map(Self.added) ?? .unknown(raw)
    case "awaiting": self = typed(raw.data).map(Self.awaiting) ?? .unknown(raw)
    case "readied": self = typed(raw.data).map(Self.readied) ?? .unknown(raw)
    case "card_played": self = typed(raw.data).map(Self.cardPlayed) ?? .unknown(raw)
    case "card_turned_up": self = typed(raw.data).map(Self.cardTurnedUp) ?? .unknown(raw)
    case "story_card_swapped": self = typed(raw.data).map(Self.storyCardSwapped) ?? .unknown(raw)
    case "item_added": self = typed(raw.data).map(Self.itemAdded) ?? .unknown(raw)
    case "item_replaced": self = typed(raw.data).map(Self.itemReplaced) ?? .unknown(raw)
    case "voting_started": self = typed(raw.data).map(Self.votingStarted) ?? .unknown(raw)
    case "voted": self = typed(raw.data).map(Self.voted) ?? .unknown(raw)
    case "abstained": self = typed(raw.data).map(Self.abstained) ?? .unknown(raw)
    case "vote_closed": self = typed(raw.data).map(Self.voteClosed) ?? .unknown(raw)
    case "retelling_started": self = typed(raw.data).map(Self.retellingStarted) ?? .unknown(raw)
    case "round_ended": self = typed(raw.data).map(Self.roundEnded) ?? .unknown(raw)
    case "gift_owed": self = typed(raw.data).map(Self.giftOwed) ?? .unknown(raw)
    case "card_given": self = typed(raw.data).map(Self.cardGiven) ?? .unknown(raw)
    case "cards_brought_back": self = typed(raw.data).map(Self.cardsBroughtBack) ?? .unknown(raw)
    case "reaction_withheld": self = typed(raw.data).map(Self.reactionWithheld) ?? .unknown(raw)
    case "time_given": self = typed(raw.data).map(Self.timeGiven) ?? .unknown(raw)
    case "vacation_changed": self = typed(raw.data).map(Self.vacationChanged) ?? .unknown(raw)
    case "deadline_moved": self = typed(raw.data).map(Self.deadlineMoved) ?? .unknown(raw)
    case "watch_opened": self = typed(raw.data).map(Self.watchOpened) ?? .unknown(raw)
    case "watch_closed": self = typed(raw.data).map(Self.watchClosed) ?? .unknown(raw)
    default: self = .unknown(raw)
    }
  }
}

/// A command of Perrengue, by its type.
public enum PerrengueCommand: Equatable, Sendable {
  case resign(ResignCommand)
  case react(ReactCommand)
  case nudge(NudgeCommand)
  case resume(ResumeCommand)
  case leave(LeaveCommand)
  case start(StartCommand)
  case takeSeat(TakeSeatCommand)
  case addBot(AddBotCommand)
  case cancel(CancelCommand)
  case tell(PerrengueTellCommand)
  case vote(PerrengueVoteCommand)
  case gift(PerrengueGiftCommand)
  case playCard(PerrenguePlayCardCommand)
  case ready(PerrengueReadyCommand)
  case add(PerrengueAddCommand)
  case skip(PerrengueSkipCommand)
  case showCard(PerrengueShowCardCommand)
  case suggest(PerrengueSuggestCommand)
  case bringBack(PerrengueBringBackCommand)
  case giveTime(GiveTimeCommand)
  /// A newer server's.
  case unknown(Command)
  public init(_ raw: Command) {
    switch raw.type {
    case "resign": self = typed(raw.fields).map(Self.resign) ?? .unknown(raw)
    case "react": self = typed(raw.fields).map(Self.react) ?? .unknown(raw)
    case "nudge": self = typed(raw.fields).map(Self.nudge) ?? .unknown(raw)
    case "resume": self = typed(raw.fields).map(Self.resume) ?? .unknown(raw)
    case "leave": self = typed(raw.fields).map(Self.leave) ?? .unknown(raw)
    case "start": self = typed(raw.fields).map(Self.start) ?? .unknown(raw)
    case "take_seat": self = typed(raw.fields).map(Self.takeSeat) ?? .unknown(raw)
    case "add_bot": self = typed(raw.fields).map(Self.addBot) ?? .unknown(raw)
    case "cancel": self = typed(raw.fields).map(Self.cancel) ?? .unknown(raw)
    case "tell": self = typed(raw.fields).map(Self.tell) ?? .unknown(raw)
    case "vote": self = typed(raw.fields).map(Self.vote) ?? .unknown(raw)
    case "gift": self = typed(raw.fields).map(Self.gift) ?? .unknown(raw)
    case "play_card": self = typed(raw.fields).map(Self.playCard) ?? .unknown(raw)
    case "ready": self = typed(raw.fields).map(Self.ready) ?? .unknown(raw)
    case "add": self = typed(raw.fields).map(Self.add) ?? .unknown(raw)
    case "skip": self = typed(raw.fields).map(Self.skip) ?? .unknown(raw)
    case "show_card": self = typed(raw.fields).map(Self.showCard) ?? .unknown(raw)
    case "suggest": self = typed(raw.fields).map(Self.suggest) ?? .unknown(raw)
    case "bring_back": self = typed(raw.fields).map(Self.bringBack) ?? .unknown(raw)
    case "give_time": self = typed(raw.fields).map(Self.giveTime) ?? .unknown(raw)
    default: self = .unknown(raw)
    }
  }
}

/// An event of Pesten, by its type.
public enum PestenEvent: Equatable, Sendable {
  case created(CreatedEvent)
  case joined(JoinedEvent)
  case entropyAdded(EntropyAddedEvent)
  case firstMoveMade(FirstMoveMadeEvent)
  case left(LeftEvent)
  case seatChanged(SeatChangedEvent)
  case hostChanged(HostChangedEvent)
  case started(StartedEvent)
  case cancelled(CancelledEvent)
  case shuffled(ShuffledEvent)
  case resigned(ResignedEvent)
  case reacted(ReactedEvent)
  case nudged(NudgedEvent)
  case reminded(RemindedEvent)
  case timedOut(TimedOutEvent)
  case wentAway(WentAwayEvent)
  case returned(ReturnedEvent)
  case forked(ForkedEvent)
  case finished(FinishedEvent)
  case timeAdded(TimeAddedEvent)
  case resultVoided(ResultVoidedEvent)
  case dealt(PestenDealtEvent)
  case played(PestenPlayedEvent)
  case drew(PestenDrewEvent)
  case passed(PestenPassedEvent)
  case called(PestenCalledEvent)
  case picked(PestenPickedEvent)
  case exchanged(PestenExchangedEvent)
  case satOut(PestenSatOutEvent)
  case challenged(PestenChallengedEvent)
  case handsMoved(PestenHandsMovedEvent)
  case revealed(PestenRevealedEvent)
  case withdrew(PestenWithdrewEvent)
  case roundEnded(PestenRoundEndedEvent)
  case reactionWithheld(ReactionWithheldEvent)
  case timeGiven(TimeGivenEvent)
  case vacationChanged(VacationChangedEvent)
  case deadlineMoved(DeadlineMovedEvent)
  case watchOpened(WatchOpenedEvent)
  case watchClosed(WatchClosedEvent)
  /// A newer server's.
  case unknown(Event)
  public init(_ raw: Event) {
    switch raw.type {
    case "created": self = typed(raw.data).map(Self.created) ?? .unknown(raw)
    case "joined": self = typed(raw.data).map(Self.joined) ?? .unknown(raw)
    case "entropy_added": self = typed(raw.data).map(Self.entropyAdded) ?? .unknown(raw)
    case "first_move_made": self = typed(raw.data).map(Self.firstMoveMade) ?? .unknown(raw)
    case "left": self = typed(raw.data).map(Self.left) ?? .unknown(raw)
    case "seat_changed": self = typed(raw.data).map(Self.seatChanged) ?? .unknown(raw)
    case "host_changed": self = typed(raw.data).map(Self.hostChanged) ?? .unknown(raw)
    case "started": self = typed(raw.data).map(Self.started) ?? .unknown(raw)
    case "cancelled": self = typed(raw.data).map(Self.cancelled) ?? .unknown(raw)
    case "shuffled": self = typed(raw.data).map(Self.shuffled) ?? .unknown(raw)
    case "resigned": self = typed(raw.data).map(Self.resigned) ?? .unknown(raw)
    case "reacted": self = typed(raw.data).map(Self.reacted) ?? .unknown(raw)
    case "nudged": self = typed(raw.data).map(Self.nudged) ?? .unknown(raw)
    case "reminded": self = typed(raw.data).map(Self.reminded) ?? .unknown(raw)
    case "timed_out": self = typed(raw.data).map(Self.timedOut) ?? .unknown(raw)
    case "went_away": self = typed(raw.data).map(Self.wentAway) ?? .unknown(raw)
    case "returned": self = typed(raw.data).map(Self.returned) ?? .unknown(raw)
    case "forked": self = typed(raw.data).map(Self.forked) ?? .unknown(raw)
    case "finished": self = typed(raw.data).map(Self.finished) ?? .unknown(raw)
    case "time_added": self = typed(raw.data).map(Self.timeAdded) ?? .unknown(raw)
    case "result_voided": self = typed(raw.data).map(Self.resultVoided) ?? .unknown(raw)
    case "dealt": self = typed(raw.data).map(Self.dealt) ?? .unknown(raw)
    case "played": self = typed(raw.data).map(Self.played) ?? .unknown(raw)
    case "drew": self = typed(raw.data).map(Self.drew) ?? .unknown(raw)
    case "passed": self = typed(raw.data).map(Self.passed) ?? .unknown(raw)
    case "called": self = typed(raw.data).map(Self.called) ?? .unknown(raw)
    case "picked": self = typed(raw.data).map(Self.picked) ?? .unknown(raw)
    case "exchanged": self = typed(raw.data).map(Self.exchanged) ?? .unknown(raw)
    case "sat_out": self = typed(raw.data).map(Self.satOut) ?? .unknown(raw)
    case "challenged": self = typed(raw.data).map(Self.challenged) ?? .unknown(raw)
    case "hands_moved": self = typed(raw.data).map(Self.handsMoved) ?? .unknown(raw)
    case "revealed": self = typed(raw.data).map(Self.revealed) ?? .unknown(raw)
    case "withdrew": self = typed(raw.data).map(Self.withdrew) ?? .unknown(raw)
    case "round_ended": self = typed(raw.data).map(Self.roundEnded) ?? .unknown(raw)
    case "reaction_withheld": self = typed(raw.data).map(Self.reactionWithheld) ?? .unknown(raw)
    case "time_given": self = typed(raw.data).map(Self.timeGiven) ?? .unknown(raw)
    case "vacation_changed": self = typed(raw.data).map(Self.vacationChanged) ?? .unknown(raw)
    case "deadline_moved": self = typed(raw.data).map(Self.deadlineMoved) ?? .unknown(raw)
    case "watch_opened": self = typed(raw.data).map(Self.watchOpened) ?? .unknown(raw)
    case "watch_closed": self = typed(raw.data).map(Self.watchClosed) ?? .unknown(raw)
    default: self = .unknown(raw)
    }
  }
}

/// A command of Pesten, by its type.
public enum PestenCommand: Equatable, Sendable {
  case resign(ResignCommand)
  case react(ReactCommand)
  case nudge(NudgeCommand)
  case resume(ResumeCommand)
  case leave(LeaveCommand)
  case start(StartCommand)
  case takeSeat(TakeSeatCommand)
  case addBot(AddBotCommand)
  case cancel(CancelCommand)
  case play(PestenPlayCommand)
  case draw(PestenDrawCommand)
  case pass(PestenPassCommand)
  case give(PestenGiveCommand)
  case callLastCard(PestenCallLastCardCommand)
  case challenge(PestenChallengeCommand)
  case giveTime(GiveTimeCommand)
  /// A newer server's.
  case unknown(Command)
  public init(_ raw: Command) {
    switch raw.type {
    case "resign": self = typed(raw.fields).map(Self.resign) ?? .unknown(raw)
    case "react": self = typed(raw.fields).map(Self.react) ?? .unknown(raw)
    case "nudge": self = typed(raw.fields).map(Self.nudge) ?? .unknown(raw)
    case "resume": self = typed(raw.fields).map(Self.resume) ?? .unknown(raw)
    case "leave": self = typed(raw.fields).map(Self.leave) ?? .unknown(raw)
    case "start": self = typed(raw.fields).map(Self.start) ?? .unknown(raw)
    case "take_seat": self = typed(raw.fields).map(Self.takeSeat) ?? .unknown(raw)
    case "add_bot": self = typed(raw.fields).map(Self.addBot) ?? .unknown(raw)
    case "cancel": self = typed(raw.fields).map(Self.cancel) ?? .unknown(raw)
    case "play": self = typed(raw.fields).map(Self.play) ?? .unknown(raw)
    case "draw": self = typed(raw.fields).map(Self.draw) ?? .unknown(raw)
    case "pass": self = typed(raw.fields).map(Self.pass) ?? .unknown(raw)
    case "give": self = typed(raw.fields).map(Self.give) ?? .unknown(raw)
    case "call_last_card": self = typed(raw.fields).map(Self.callLastCard) ?? .unknown(raw)
    case "challenge": self = typed(raw.fields).map(Self.challenge) ?? .unknown(raw)
    case "give_time": self = typed(raw.fields).map(Self.giveTime) ?? .unknown(raw)
    default: self = .unknown(raw)
    }
  }
}

extension CarteadoClient {
  /// Create a player and sign in
  public func signInAsGuest(body: GuestRequest? = nil) async throws -> SignIn {
    try await transport.call(Route("POST", "/v1/auth/guest", body: encoded(body), isRepeatable: false, isPublic: true))
  }
  /// Get new tokens
  public func refresh(body: RefreshRequest) async throws -> SignIn {
    try await transport.call(Route("POST", "/v1/auth/refresh", body: encoded(body), isPublic: true))
  }
  /// End this sign-in
  public func logOut() async throws {
    _ = try await transport.send(Route("POST", "/v1/auth/logout", isRepeatable: false))
  }
  /// My profile and settings
  public func getProfile() async throws -> Profile {
    try await transport.call(Route("GET", "/v1/me"))
  }
  /// Change my profile or settings
  public func updateProfile(body: ProfileChange? = nil) async throws -> Profile {
    try await transport.call(Route("PATCH", "/v1/me", body: encoded(body)))
  }
  /// Delete my account, for good
  public func deleteAccount() async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me"))
  }
  /// Download all my data
  public func exportAccount() async throws -> AccountExport {
    try await transport.call(Route("GET", "/v1/me/export"))
  }
  /// My sign-ins
  public func listSessions() async throws -> SessionList {
    try await transport.call(Route("GET", "/v1/me/sessions"))
  }
  /// End all my sign-ins but this one
  public func endOtherSessions() async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/sessions"))
  }
  /// End one of my sign-ins
  public func endSession(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/sessions/\(escaped(id))"))
  }
  /// Say something to the others in a match
  public func postMessage(id: String, body: MessageRequest, idempotencyKey: String = UUID().uuidString) async throws -> Message {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/messages", body: encoded(body), key: idempotencyKey))
  }
  /// A match's messages, the oldest first
  public func listMessages(id: String, after: Int? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> MessageList {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/messages", query: ["after": after, "cursor": cursor, "limit": limit]))
  }
  /// Mark a match's messages as read
  public func markMessagesRead(id: String, body: ReadMark? = nil) async throws {
    _ = try await transport.send(Route("PUT", "/v1/matches/\(escaped(id))/messages/read", body: encoded(body)))
  }
  /// How a match's chat stands for me, with the set phrases
  public func getChat(id: String) async throws -> Chat {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/chat"))
  }
  /// Mute a match's chat, or opt in to typed messages
  public func updateChat(id: String, body: ChatChoices) async throws -> Chat {
    try await transport.call(Route("PATCH", "/v1/matches/\(escaped(id))/chat", body: encoded(body)))
  }
  /// The decks that I can play with
  public func listDecks(game: String? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> DeckList {
    try await transport.call(Route("GET", "/v1/decks", query: ["game": game, "cursor": cursor, "limit": limit]))
  }
  /// Upload a deck
  public func uploadDeck(body: Data, game: String? = nil, name: String? = nil, kind: String? = nil) async throws -> Deck {
    try await transport.call(Route("POST", "/v1/decks", query: ["game": game, "name": name, "kind": kind], body: body, isRepeatable: false))
  }
  /// Read a deck without storing it
  public func previewDeck(body: Data, game: String? = nil, name: String? = nil, kind: String? = nil) async throws -> DeckPreview {
    try await transport.call(Route("POST", "/v1/deck-previews", query: ["game": game, "name": name, "kind": kind], body: body))
  }
  /// A deck with its cards
  public func getDeck(id: String, game: String? = nil) async throws -> Deck {
    try await transport.call(Route("GET", "/v1/decks/\(escaped(id))", query: ["game": game]))
  }
  /// Replace my deck's cards
  public func reviseDeck(id: String, body: Data, game: String? = nil, name: String? = nil, kind: String? = nil) async throws -> Deck {
    try await transport.call(Route("PUT", "/v1/decks/\(escaped(id))", query: ["game": game, "name": name, "kind": kind], body: body))
  }
  /// Delete my deck
  public func deleteDeck(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/decks/\(escaped(id))"))
  }
  /// Download a deck as a file
  public func exportDeck(id: String, game: String? = nil, format: String? = nil) async throws -> Data {
    try await transport.send(Route("GET", "/v1/decks/\(escaped(id))/export", query: ["game": game, "format": format]))
  }
  /// The games, with all that a settings screen needs
  public func listGames() async throws -> GameList {
    try await transport.call(Route("GET", "/v1/games"))
  }
  /// Mail a one-time code
  public func sendEmailCode(body: EmailCodeRequest) async throws -> EmailCodeSent {
    try await transport.call(Route("POST", "/v1/auth/email-code", body: encoded(body), isRepeatable: false, isPublic: true))
  }
  /// Sign in with Apple, Google, a mailed code or a transfer code
  public func signInWithIdentity(body: SignInRequest) async throws -> SignIn {
    try await transport.call(Route("POST", "/v1/auth/sign-in", body: encoded(body), isRepeatable: false, isPublic: true))
  }
  /// Get a code that signs me in on another device
  public func createTransferCode() async throws -> TransferCode {
    try await transport.call(Route("POST", "/v1/me/transfer-codes", isRepeatable: false))
  }
  /// The ways into my account
  public func listIdentities() async throws -> IdentityList {
    try await transport.call(Route("GET", "/v1/me/identities"))
  }
  /// Link Apple, Google or an email address to my account
  public func linkIdentity(body: Credential) async throws -> Identity {
    try await transport.call(Route("POST", "/v1/me/identities", body: encoded(body), isRepeatable: false))
  }
  /// Unlink an identity
  public func unlinkIdentity(provider: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/identities/\(escaped(provider))"))
  }
  /// Create a league
  public func createLeague(body: LeagueRequest, idempotencyKey: String = UUID().uuidString) async throws -> League {
    try await transport.call(Route("POST", "/v1/leagues", body: encoded(body), key: idempotencyKey))
  }
  /// My leagues, and those that I am invited to
  public func listLeagues() async throws -> LeagueList {
    try await transport.call(Route("GET", "/v1/me/leagues"))
  }
  /// Look at a league by its link, without joining
  public func previewLeague(code: String) async throws -> League {
    try await transport.call(Route("GET", "/v1/league-invites/\(escaped(code))"))
  }
  /// Join a league
  public func joinLeague(code: String) async throws -> League {
    try await transport.call(Route("POST", "/v1/league-invites/\(escaped(code))/accept"))
  }
  /// A season with its table
  public func getLeague(id: String) async throws -> League {
    try await transport.call(Route("GET", "/v1/leagues/\(escaped(id))"))
  }
  /// Rename a league that I host
  public func renameLeague(id: String, body: LeagueChange) async throws -> League {
    try await transport.call(Route("PATCH", "/v1/leagues/\(escaped(id))", body: encoded(body)))
  }
  /// Cancel a season that I host, before its start
  public func cancelLeague(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/leagues/\(escaped(id))"))
  }
  /// Start a season that I host
  public func startLeague(id: String) async throws -> League {
    try await transport.call(Route("POST", "/v1/leagues/\(escaped(id))/start"))
  }
  /// A season's fixtures and results
  public func listFixtures(id: String, playerId: String? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> FixtureList {
    try await transport.call(Route("GET", "/v1/leagues/\(escaped(id))/fixtures", query: ["player_id": playerId, "cursor": cursor, "limit": limit]))
  }
  /// Invite a friend to a season that has not started
  public func inviteToLeague(id: String, body: InvitationRequest) async throws {
    _ = try await transport.send(Route("POST", "/v1/leagues/\(escaped(id))/invitations", body: encoded(body)))
  }
  /// Leave a season, decline it, or remove a player
  public func removeFromLeague(id: String, player: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/leagues/\(escaped(id))/players/\(escaped(player))"))
  }
  /// Join the season after a finished one
  public func joinNextSeason(id: String) async throws -> League {
    try await transport.call(Route("POST", "/v1/leagues/\(escaped(id))/next-season"))
  }
  /// Create a match
  public func createMatch(body: MatchRequest, idempotencyKey: String = UUID().uuidString) async throws -> Match {
    try await transport.call(Route("POST", "/v1/matches", body: encoded(body), key: idempotencyKey))
  }
  /// Look at an invite without joining
  public func previewInvite(code: String) async throws -> Invite {
    try await transport.call(Route("GET", "/v1/invites/\(escaped(code))"))
  }
  /// Take a seat
  public func acceptInvite(code: String, body: AcceptRequest? = nil) async throws -> Match {
    try await transport.call(Route("POST", "/v1/invites/\(escaped(code))/accept", body: encoded(body)))
  }
  /// A match as I see it
  public func getMatch(id: String, version: Int? = nil) async throws -> Match {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))", query: ["version": version]))
  }
  /// Make a move, or give another command
  public func postCommand(id: String, body: Command, idempotencyKey: String = UUID().uuidString) async throws -> Outcome {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/commands", body: encoded(body), key: idempotencyKey))
  }
  /// A match's events, as I may see them
  public func listEvents(id: String, after: Int? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> EventList {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/events", query: ["after": after, "cursor": cursor, "limit": limit]))
  }
  /// My matches
  public func listMyMatches(status: String? = nil, game: String? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> SummaryList {
    try await transport.call(Route("GET", "/v1/me/matches", query: ["status": status, "game": game, "cursor": cursor, "limit": limit]))
  }
  /// My invitations, friends, queue entries and leagues at once
  public func getLists() async throws -> Lists {
    try await transport.call(Route("GET", "/v1/me/lists"))
  }
  /// My friends, and the requests to and from me
  public func listFriends() async throws -> FriendList {
    try await transport.call(Route("GET", "/v1/me/friends"))
  }
  /// Ask a player to be friends, or accept their request
  public func addFriend(id: String) async throws -> Friend {
    try await transport.call(Route("PUT", "/v1/me/friends/\(escaped(id))"))
  }
  /// Decline or withdraw a request, or end a friendship
  public func removeFriend(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/friends/\(escaped(id))"))
  }
  /// Accept a friend request
  public func acceptFriend(id: String) async throws -> Friend {
    try await transport.call(Route("POST", "/v1/me/friends/\(escaped(id))/accept"))
  }
  /// Invite a friend to a lobby that I am in
  public func inviteFriend(id: String, body: InvitationRequest) async throws {
    _ = try await transport.send(Route("POST", "/v1/matches/\(escaped(id))/invitations", body: encoded(body)))
  }
  /// The invitations and rematch offers that I can accept
  public func listInvitations() async throws -> InvitationList {
    try await transport.call(Route("GET", "/v1/me/invitations"))
  }
  /// Decline an invitation
  public func declineInvitation(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/invitations/\(escaped(id))"))
  }
  /// Accept an invitation and take a seat
  public func acceptInvitation(id: String, body: AcceptRequest? = nil) async throws -> Match {
    try await transport.call(Route("POST", "/v1/me/invitations/\(escaped(id))/accept", body: encoded(body)))
  }
  /// Wait for opponents
  public func joinQueue(body: QueueRequest, idempotencyKey: String = UUID().uuidString) async throws -> QueueEntry {
    try await transport.call(Route("POST", "/v1/me/queue", body: encoded(body), key: idempotencyKey))
  }
  /// My entries in the queue
  public func listQueueEntries() async throws -> QueueEntryList {
    try await transport.call(Route("GET", "/v1/me/queue"))
  }
  /// One of my entries
  public func getQueueEntry(id: String) async throws -> QueueEntry {
    try await transport.call(Route("GET", "/v1/me/queue/\(escaped(id))"))
  }
  /// Stop waiting
  public func leaveQueue(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/queue/\(escaped(id))"))
  }
  /// How many are waiting for what
  public func listQueueLines(game: String? = nil) async throws -> QueueLineList {
    try await transport.call(Route("GET", "/v1/queue", query: ["game": game]))
  }
  /// See what a request for a match would play
  public func previewMatch(body: MatchRequest) async throws -> MatchPreview {
    try await transport.call(Route("POST", "/v1/match-previews", body: encoded(body)))
  }
  /// My devices
  public func listDevices() async throws -> DeviceList {
    try await transport.call(Route("GET", "/v1/me/devices"))
  }
  /// Have notifications sent to this device
  public func registerDevice(id: String, body: DeviceRequest) async throws -> Device {
    try await transport.call(Route("PUT", "/v1/me/devices/\(escaped(id))", body: encoded(body)))
  }
  /// Stop notifications to a device
  public func unregisterDevice(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/devices/\(escaped(id))"))
  }
  /// The key that a browser subscribes with
  public func getPushKey() async throws -> PushKey {
    try await transport.call(Route("GET", "/v1/push/key", isPublic: true))
  }
  /// An invite's link as a QR code
  public func getInviteQR(code: String) async throws -> Data {
    try await transport.send(Route("GET", "/v1/invites/\(escaped(code))/qr", isPublic: true))
  }
  /// My statistics and ratings
  public func getMyStats() async throws -> PlayerStats {
    try await transport.call(Route("GET", "/v1/me/stats"))
  }
  /// A player's statistics and ratings
  public func getPlayerStats(id: String) async throws -> PlayerStats {
    try await transport.call(Route("GET", "/v1/players/\(escaped(id))/stats"))
  }
  /// What a finished match did to my rating
  public func getRatingChange(id: String) async throws -> RatingChange {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/rating"))
  }
  /// A game's players, the highest rating first
  public func getLeaderboard(game: String, cursor: String? = nil, limit: Int? = nil) async throws -> Leaderboard {
    try await transport.call(Route("GET", "/v1/games/\(escaped(game))/leaderboard", query: ["cursor": cursor, "limit": limit]))
  }
  /// Upload a voice note or a video
  public func uploadRecording(id: String, body: Data, idempotencyKey: String = UUID().uuidString) async throws -> Upload {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/recordings", body: body, key: idempotencyKey))
  }
  /// Play a recording
  public func getRecording(id: String, token: String) async throws -> Data {
    try await transport.send(Route("GET", "/v1/recordings/\(escaped(id))", query: ["token": token], isPublic: true))
  }
  /// A match move by move
  public func listFrames(id: String, seat: String? = nil, after: Int? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> FrameList {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/frames", query: ["seat": seat, "after": after, "cursor": cursor, "limit": limit]))
  }
  /// A finished match as one document, nothing hidden
  public func getReplay(id: String) async throws -> Replay {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/replay"))
  }
  /// Play on from a move of a finished match, against bots
  public func forkMatch(id: String, body: ForkRequest, idempotencyKey: String = UUID().uuidString) async throws -> Match {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/forks", body: encoded(body), key: idempotencyKey))
  }
  /// Play again with the same people and rules
  public func rematch(id: String, body: RematchRequest? = nil, idempotencyKey: String = UUID().uuidString) async throws -> Match {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/rematch", body: encoded(body), key: idempotencyKey))
  }
  /// My link to a match, and whether my words may be shared
  public func getSharing(id: String) async throws -> Sharing {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/share"))
  }
  /// Make a link to a finished match that needs no sign-in
  public func share(id: String, body: SharingChange? = nil) async throws -> Sharing {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/share", body: encoded(body)))
  }
  /// Allow or forbid my words in anyone's link to this match
  public func updateSharing(id: String, body: SharingChange? = nil) async throws -> Sharing {
    try await transport.call(Route("PATCH", "/v1/matches/\(escaped(id))/share", body: encoded(body)))
  }
  /// Withdraw my link
  public func unshare(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/matches/\(escaped(id))/share"))
  }
  /// A shared match
  public func getSharedMatch(token: String) async throws -> Match {
    try await transport.call(Route("GET", "/v1/shared/\(escaped(token))"))
  }
  /// A shared match move by move
  public func listSharedFrames(token: String, seat: String? = nil, after: Int? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> FrameList {
    try await transport.call(Route("GET", "/v1/shared/\(escaped(token))/frames", query: ["seat": seat, "after": after, "cursor": cursor, "limit": limit]))
  }
  /// A shared match as one document
  public func getSharedReplay(token: String) async throws -> Replay {
    try await transport.call(Route("GET", "/v1/shared/\(escaped(token))/replay"))
  }
  /// Play on from a move of a shared match, against bots
  public func forkSharedMatch(token: String, body: ForkRequest, idempotencyKey: String = UUID().uuidString) async throws -> Match {
    try await transport.call(Route("POST", "/v1/shared/\(escaped(token))/forks", body: encoded(body), key: idempotencyKey))
  }
  /// My friend code, to read aloud
  public func getFriendCode() async throws -> FriendCode {
    try await transport.call(Route("GET", "/v1/me/friend-code"))
  }
  /// Replace my friend code
  public func renewFriendCode() async throws -> FriendCode {
    try await transport.call(Route("POST", "/v1/me/friend-code", isRepeatable: false))
  }
  /// Whose friend code it is
  public func findByFriendCode(code: String) async throws -> Player {
    try await transport.call(Route("GET", "/v1/friend-codes/\(escaped(code))"))
  }
  /// My place on a game's leaderboard
  public func getMyRank(game: String) async throws -> OwnRank {
    try await transport.call(Route("GET", "/v1/games/\(escaped(game))/leaderboard/me"))
  }
  /// My friends and me, by rating and then by wins
  public func getFriendsLeaderboard(game: String) async throws -> FriendsLeaderboard {
    try await transport.call(Route("GET", "/v1/games/\(escaped(game))/leaderboard/friends"))
  }
  /// My record against each opponent
  public func listRecords(opponent: String? = nil, game: String? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> OpponentRecordList {
    try await transport.call(Route("GET", "/v1/me/records", query: ["opponent": opponent, "game": game, "cursor": cursor, "limit": limit]))
  }
  /// The running score across rematches
  public func getSeries(id: String) async throws -> Series {
    try await transport.call(Route("GET", "/v1/matches/\(escaped(id))/series"))
  }
  /// My saved house rules
  public func listRuleSets(game: String? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> RuleSetList {
    try await transport.call(Route("GET", "/v1/me/rule-sets", query: ["game": game, "cursor": cursor, "limit": limit]))
  }
  /// Save house rules under a name
  public func saveRuleSet(body: RuleSetRequest) async throws -> RuleSet {
    try await transport.call(Route("POST", "/v1/me/rule-sets", body: encoded(body), isRepeatable: false))
  }
  /// One of my sets
  public func getRuleSet(id: String) async throws -> RuleSet {
    try await transport.call(Route("GET", "/v1/me/rule-sets/\(escaped(id))"))
  }
  /// Replace one of my sets
  public func replaceRuleSet(id: String, body: RuleSetRequest) async throws -> RuleSet {
    try await transport.call(Route("PUT", "/v1/me/rule-sets/\(escaped(id))", body: encoded(body)))
  }
  /// Delete one of my sets
  public func deleteRuleSet(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/rule-sets/\(escaped(id))"))
  }
  /// Why I am banned, and until when
  public func getBan() async throws -> Ban {
    try await transport.call(Route("GET", "/v1/me/ban"))
  }
  /// The players I block
  public func listBlocks(cursor: String? = nil, limit: Int? = nil) async throws -> BlockList {
    try await transport.call(Route("GET", "/v1/me/blocks", query: ["cursor": cursor, "limit": limit]))
  }
  /// Block a player
  public func blockPlayer(id: String) async throws {
    _ = try await transport.send(Route("PUT", "/v1/me/blocks/\(escaped(id))"))
  }
  /// Lift a block
  public func unblockPlayer(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/blocks/\(escaped(id))"))
  }
  /// Report a story, a message, a name, a deck or conduct to the operator
  public func fileReport(body: ReportRequest) async throws -> Report {
    try await transport.call(Route("POST", "/v1/reports", body: encoded(body)))
  }
  /// My reports, and what became of them
  public func listReports(cursor: String? = nil, limit: Int? = nil) async throws -> ReportList {
    try await transport.call(Route("GET", "/v1/me/reports", query: ["cursor": cursor, "limit": limit]))
  }
  /// The terms of use, and whether I have accepted them
  public func getTerms() async throws -> Terms {
    try await transport.call(Route("GET", "/v1/me/terms"))
  }
  /// Accept the terms of use
  public func acceptTerms(body: TermsAcceptance) async throws -> Terms {
    try await transport.call(Route("PUT", "/v1/me/terms", body: encoded(body)))
  }
  /// What an app needs to know at its start
  public func getConfig() async throws -> AppConfig {
    try await transport.call(Route("GET", "/v1/config", isPublic: true))
  }
  /// Get a ticket that opens streams from a browser
  public func createStreamTicket() async throws -> StreamTicket {
    try await transport.call(Route("POST", "/v1/me/stream-tickets"))
  }
  /// My vacation, and how much I have left
  public func getVacation() async throws -> Vacation {
    try await transport.call(Route("GET", "/v1/me/vacation"))
  }
  /// Go on vacation now, or move its end
  public func setVacation(body: VacationRequest) async throws -> Vacation {
    try await transport.call(Route("PUT", "/v1/me/vacation", body: encoded(body)))
  }
  /// End my vacation
  public func endVacation() async throws {
    _ = try await transport.send(Route("DELETE", "/v1/me/vacation"))
  }
  /// Let anyone with a link watch
  public func createWatchLink(id: String) async throws -> WatchLink {
    try await transport.call(Route("POST", "/v1/matches/\(escaped(id))/watch", isRepeatable: false))
  }
  /// Withdraw the watch link
  public func deleteWatchLink(id: String) async throws {
    _ = try await transport.send(Route("DELETE", "/v1/matches/\(escaped(id))/watch"))
  }
  /// A match as a spectator sees it
  public func getWatchedMatch(token: String) async throws -> Match {
    try await transport.call(Route("GET", "/v1/watch/\(escaped(token))", isPublic: true))
  }
  /// A watched match's events
  public func listWatchedEvents(token: String, after: Int? = nil, cursor: String? = nil, limit: Int? = nil) async throws -> EventList {
    try await transport.call(Route("GET", "/v1/watch/\(escaped(token))/events", query: ["after": after, "cursor": cursor, "limit": limit], isPublic: true))
  }
}
