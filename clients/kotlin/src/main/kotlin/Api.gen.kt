// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.
@file:Suppress("ktlint")
@file:UseSerializers(InstantSerializer::class)

package carteado

import java.time.Instant
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.UseSerializers
import kotlinx.serialization.json.*

/** An RFC 9457 problem document. */
@Serializable
data class Problem(
    val title: String,
    val status: Int,
    /** Stable. docs/errors.md lists the codes. */
    val code: String,
    /** The cause and the mend, in English, for the developer. */
    val detail: String,
    /** A sentence to show the player, in their language. */
    val message: String? = null,
    /** Also in the server's log. */
    @SerialName("request_id") val requestId: String? = null,
    val errors: List<FieldError>? = null,
)

@Serializable
data class FieldError(
    val field: String,
    val detail: String,
    /** For the player, to show beside the field. That of a file's fault names its row and column. */
    val message: String? = null,
    /** In an uploaded file. */
    val row: Int? = null,
    /** In an uploaded file. */
    val column: String? = null,
)

@Serializable
data class Health(
    /** `ok`, or `degraded` while moves are accepted and something else is not being delivered. */
    val status: String,
    /** What that is: `messages`, `push` or `clocks`. */
    val degraded: List<String>? = null,
)

@Serializable
data class GuestRequest(
    /** Up to 32 characters. One is made up if it is absent. */
    @SerialName("display_name") val displayName: String? = null,
    /** A BCP 47 tag, or the platform's own name for the locale. */
    val locale: String? = null,
)

@Serializable
data class RefreshRequest(
    @SerialName("refresh_token") val refreshToken: String,
)

@Serializable
data class Player(
    val id: String,
    @SerialName("display_name") val displayName: String,
    val metadata: Map<String, JsonElement>? = null,
)

@Serializable
data class SignIn(
    val player: Player,
    @SerialName("access_token") val accessToken: String,
    @SerialName("refresh_token") val refreshToken: String,
    /** The access token's life in seconds. */
    @SerialName("expires_in") val expiresIn: Int,
    /** This request created the account. */
    @SerialName("new_player") val newPlayer: Boolean? = null,
)

@Serializable
data class Profile(
    val id: String,
    @SerialName("display_name") val displayName: String,
    val locale: String? = null,
    val settings: Settings,
    val metadata: Map<String, JsonElement>? = null,
    @SerialName("created_at") val createdAt: Instant,
)

@Serializable
data class ProfileChange(
    @SerialName("display_name") val displayName: String? = null,
    /** An empty one goes back to `Accept-Language`. */
    val locale: String? = null,
    val settings: Settings? = null,
)

/** Complete in an answer. */
@Serializable
data class Settings(
    /** Off until asked for. */
    val music: Boolean? = null,
    val notifications: NotificationSettings? = null,
    @SerialName("quiet_hours") val quietHours: QuietHours? = null,
    /** An IANA name, for the quiet hours. UTC at first. */
    @SerialName("time_zone") val timeZone: String? = null,
)

/** Which kinds of push the player wants. All are on at first. */
@Serializable
data class NotificationSettings(
    @SerialName("your_turn") val yourTurn: Boolean? = null,
    val reminder: Boolean? = null,
    val nudge: Boolean? = null,
    @SerialName("match_started") val matchStarted: Boolean? = null,
    @SerialName("match_finished") val matchFinished: Boolean? = null,
    val invited: Boolean? = null,
    @SerialName("friend_request") val friendRequest: Boolean? = null,
    val message: Boolean? = null,
)

@Serializable
data class QuietHours(
    val enabled: Boolean? = null,
    val start: String? = null,
    val end: String? = null,
)

/** One sign-in. */
@Serializable
data class Session(
    val id: String,
    /** The `User-Agent` that signed in. */
    val client: String,
    /** It is the one that asks. */
    val current: Boolean,
    @SerialName("created_at") val createdAt: Instant,
    /** When it last got tokens. */
    @SerialName("refreshed_at") val refreshedAt: Instant,
)

@Serializable
data class SessionList(
    val items: List<Session>,
)

/** Its other members are `ban`, `devices`, `decks`, `rule_sets`, `shares`, `watch_links`, `vacations`, `terms`, `friends`, `friend_code`, `records`, `messages`, `chats`, `invitations`, `queue`, `leagues` and `stats`. */
@Serializable
data class AccountExport(
    val format: String,
    @SerialName("exported_at") val exportedAt: Instant,
    val profile: Profile,
    val identities: List<Identity>,
    val sessions: List<Session>,
    val blocks: List<Block>,
    val reports: List<Report>,
    val matches: List<Outcome>,
    /** The ids of my matches that are missing from `matches`, being damaged or from a newer release. */
    @SerialName("unreadable_matches") val unreadableMatches: List<String>? = null,
    val recordings: List<ExportedRecording>? = null,
)

/** One of the two. */
@Serializable
data class MessageRequest(
    /** Up to 500 characters, as people count them. */
    val text: String? = null,
    /** The `id` of one of the chat's `phrases`. */
    val phrase: String? = null,
)

@Serializable
data class Message(
    /** It rises within a match, with gaps for what I do not see. */
    val id: Int,
    /** Where its author sits now; absent if they have left the lobby. Seats change in a lobby, so keep a message by its `player_id`. */
    val seat: Int? = null,
    @SerialName("player_id") val playerId: String,
    @SerialName("display_name") val displayName: String,
    /** What was typed, or the set phrase in my language. It is text, not markup. */
    val text: String,
    /** The `id` of a set phrase. */
    val phrase: String? = null,
    val at: Instant,
)

@Serializable
data class MessageList(
    val items: List<Message>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class ReadMark(
    /** The last `id` that was shown. If absent, all there are. */
    val through: Int? = null,
)

/** What is absent stays as it is. */
@Serializable
data class ChatChoices(
    val muted: Boolean? = null,
    @SerialName("free_text") val freeText: Boolean? = null,
)

@Serializable
data class SetPhrase(
    val id: String,
    /** In my language. */
    val text: String,
)

@Serializable
data class Chat(
    @SerialName("match_id") val matchId: String,
    /** Of the latest message, whether I see it or not, or 0. */
    @SerialName("last_id") val lastId: Int,
    /** It counts no further than 100. */
    val unread: Int,
    /** No push comes, and nothing counts as unread. */
    val muted: Boolean,
    /** I write and see typed messages. Among strangers from the queue it starts as false. */
    @SerialName("free_text") val freeText: Boolean,
    /** How many typed messages `free_text` would show me, up to 100. */
    val withheld: Int,
    /** The other players who do not see what I type. */
    @SerialName("phrases_only") val phrasesOnly: List<String>,
    /** Not on a stream. */
    val phrases: List<SetPhrase>? = null,
    /** Only on a stream: those since its last word of this chat. At most 200; further ones bring the rest. */
    val messages: List<Message>? = null,
    /** Only on a stream: the database went back in time, so drop the messages that you hold. */
    val reset: Boolean? = null,
)

/** Leave a match that has started. */
@Serializable
data object ResignCommand : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("resign", wire.encodeToJsonElement(this))
}

/** Show the table one emoji. A seat can do so 300 times in a match. */
@Serializable
data class ReactCommand(
    val emoji: String,
) : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("react", wire.encodeToJsonElement(this))
}

/** Ask the people whom the match awaits to move, once per turn of theirs. */
@Serializable
data object NudgeCommand : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("nudge", wire.encodeToJsonElement(this))
}

/** Take my seat back from the bot that stands in for me. Any move does that too. */
@Serializable
data object ResumeCommand : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("resume", wire.encodeToJsonElement(this))
}

/** Give up my seat in the lobby. */
@Serializable
data object LeaveCommand : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("leave", wire.encodeToJsonElement(this))
}

/** As the host, start with those who are seated. `seat` names who begins, in a game that allows it. */
@Serializable
data class StartCommand(
    val seat: Int? = null,
) : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("start", wire.encodeToJsonElement(this))
}

/** In the lobby of a match with teams, move to a free seat, or change places with a bot. */
@Serializable
data class TakeSeatCommand(
    val seat: Int,
) : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("take_seat", wire.encodeToJsonElement(this))
}

/** As the host, seat a bot in the lobby. */
@Serializable
data class AddBotCommand(
    val level: String? = null,
) : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("add_bot", wire.encodeToJsonElement(this))
}

/** As the host, close the lobby. */
@Serializable
data object CancelCommand : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("cancel", wire.encodeToJsonElement(this))
}

/** The latest revision of a deck. */
@Serializable
data class Deck(
    /** A UUID, or `builtin`. It goes in a new match's `decks`. */
    val id: String,
    val game: String,
    val name: String,
    /** `builtin`, `operator` or `own`. */
    val source: String,
    val revision: Int,
    /** The number of cards of each kind. */
    val counts: Map<String, Int>,
    /** Absent for a built-in deck. */
    @SerialName("updated_at") val updatedAt: Instant? = null,
    /** Only from `GET /v1/decks/{id}`. */
    val cards: List<DeckCard>? = null,
    /** After an upload, the columns, JSON members and sheets (as `Notes!`) that were not understood. Show them, as one may be a typo. */
    @SerialName("ignored_columns") val ignoredColumns: List<String>? = null,
)

@Serializable
data class DeckList(
    val items: List<Deck>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

/** A card in the reader's language, or else in one that it has. */
@Serializable
data class DeckCard(
    val id: String,
    /** In Perrengue!, `item`, `story` or `perrengue`. */
    val kind: String,
    val effect: String? = null,
    val name: String? = null,
    val text: String,
    val emoji: String? = null,
)

/** A deck as a JSON file. */
@Serializable
data class DeckFile(
    val game: String? = null,
    val name: JsonElement? = null,
    val cards: List<DeckFileCard>,
)

@Serializable
data class DeckPreview(
    val deck: DeckFile,
    @SerialName("ignored_columns") val ignoredColumns: List<String>? = null,
)

@Serializable
data class DeckFileCard(
    val kind: String,
    val text: JsonElement,
    val name: JsonElement? = null,
    val emoji: String? = null,
    val effect: String? = null,
    /** One if absent. */
    val copies: Int? = null,
)

@Serializable
data class Event(
    val version: Int,
    val type: String,
    val at: Instant,
    val seat: Int? = null,
    /** The schemas named `…Event` describe it for each type. */
    val data: Map<String, JsonElement>,
    /** The event as a sentence in the reader's language, where it is worth telling. */
    val text: String? = null,
)

@Serializable
data class EventList(
    val items: List<Event>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

/** The match's terms. `seed`, `deal`, `cards` and `early_rules` appear only in a replay. */
@Serializable
data class CreatedEvent(
    val game: String,
    val preset: String,
    val rules: Map<String, JsonElement>,
    val changed: List<String>? = null,
    /** Of the game's rules code. */
    val revision: Int,
    /** Of the rules that all games share: the lobby, the clock and the bounds. */
    @SerialName("match_revision") val matchRevision: Int? = null,
    val deal: Map<String, JsonElement>? = null,
    val cards: List<CreatedEventCardsItem>? = null,
    val decks: List<DeckPin>? = null,
    @SerialName("seat_count") val seatCount: Int,
    @SerialName("min_seats") val minSeats: Int,
    @SerialName("turn_seconds") val turnSeconds: Int,
    @SerialName("when_absent") val whenAbsent: String,
    @SerialName("no_vacations") val noVacations: Boolean? = null,
    @SerialName("no_quiet_hours") val noQuietHours: Boolean? = null,
    val rated: Boolean? = null,
    /** The rules for a start with fewer seats. */
    @SerialName("early_rules") val earlyRules: Map<String, Map<String, JsonElement>>? = null,
    val commitment: String,
    val seed: String? = null,
) : PerrengueEvent, PestenEvent

@Serializable
data class CreatedEventCardsItem(
    val id: String,
    val kind: String,
    val effect: String? = null,
)

/** A person or a bot took the seat. */
@Serializable
data class JoinedEvent(
    @SerialName("bot_level") val botLevel: String? = null,
    @SerialName("entropy_hash") val entropyHash: String,
) : PerrengueEvent, PestenEvent

/** A seated player added entropy. */
@Serializable
data class EntropyAddedEvent(
    @SerialName("entropy_hash") val entropyHash: String,
) : PerrengueEvent, PestenEvent

/** The seat's person took part in a rated match. One that ends before every seat has done so is not rated. */
@Serializable
data object FirstMoveMadeEvent : PerrengueEvent, PestenEvent

/** The seat is free again. */
@Serializable
data object LeftEvent : PerrengueEvent, PestenEvent

/** In the lobby, the seat's player moved `to` another seat. A bot that sat there took theirs. */
@Serializable
data class SeatChangedEvent(
    val to: Int,
) : PerrengueEvent, PestenEvent

/** The seat now hosts. */
@Serializable
data object HostChangedEvent : PerrengueEvent, PestenEvent

/** The lobby ended. Free seats are dropped, and the others close up in their order. */
@Serializable
data class StartedEvent(
    @SerialName("seat_count") val seatCount: Int,
    val rules: Map<String, JsonElement>? = null,
    val excluded: List<String>? = null,
) : PerrengueEvent, PestenEvent

/** The lobby was closed; `reason` is `host`, `empty`, `expired` or `referee`. A referee also closes a damaged match this way. */
@Serializable
data class CancelledEvent(
    val reason: String,
) : PerrengueEvent, PestenEvent

/** A pile was shuffled. Its order, the top first, appears only where nothing is hidden. */
@Serializable
data class ShuffledEvent(
    val number: Int,
    val pile: String,
    val count: Int? = null,
    val cards: List<String>? = null,
) : PerrengueEvent, PestenEvent

/** The seat left the game; `absent` if the clock did it, `by_referee` if the operator did. */
@Serializable
data class ResignedEvent(
    val absent: Boolean? = null,
    @SerialName("by_referee") val byReferee: Boolean? = null,
) : PerrengueEvent, PestenEvent

/** The seat showed an emoji. */
@Serializable
data class ReactedEvent(
    val emoji: String,
) : PerrengueEvent, PestenEvent

/** The seat asked others to move. */
@Serializable
data class NudgedEvent(
    val seats: List<Int>,
) : PerrengueEvent, PestenEvent

/** The seat was told that its time is running out. */
@Serializable
data object RemindedEvent : PerrengueEvent, PestenEvent

/** The seat missed its turn, for the `misses`-th time in a row. */
@Serializable
data class TimedOutEvent(
    val misses: Int,
) : PerrengueEvent, PestenEvent

/** A bot stands in for the seat's player. */
@Serializable
data object WentAwayEvent : PerrengueEvent, PestenEvent

/** The seat's player is back after missing turns. */
@Serializable
data object ReturnedEvent : PerrengueEvent, PestenEvent

/** The match parts from the one that it was copied from. The seat is its one person. */
@Serializable
data class ForkedEvent(
    @SerialName("bot_level") val botLevel: String,
    val commitment: String,
    val seed: String? = null,
    @SerialName("match_revision") val matchRevision: Int? = null,
) : PerrengueEvent, PestenEvent

/** The result, and the seed of the shuffles. Only `result_voided` can follow. */
@Serializable
data class FinishedEvent(
    val winners: List<Int>,
    val reason: String,
    val seed: String,
) : PerrengueEvent, PestenEvent

/** A referee put the seat's deadline off. One that had passed counts from this event. */
@Serializable
data class TimeAddedEvent(
    val seconds: Int,
) : PerrengueEvent, PestenEvent

/** A referee struck the result out, any time after the end. The match now has no winners, and counts for nobody. */
@Serializable
data object ResultVoidedEvent : PerrengueEvent, PestenEvent

@Serializable
data class GameList(
    val items: List<Game>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class Game(
    val id: String,
    val name: String,
    val summary: String,
    @SerialName("min_seats") val minSeats: Int,
    @SerialName("max_seats") val maxSeats: Int,
    /** The default first. */
    @SerialName("bot_levels") val botLevels: List<Option>,
    /** The default first. */
    val presets: List<Preset>,
    @SerialName("rules_schema") val rulesSchema: List<Rule>,
    /** Whether players can bring decks of their own. */
    val decks: Boolean,
    /** Whether players write or speak to each other, so that the queue seats them by language. */
    val words: Boolean? = null,
)

@Serializable
data class Preset(
    val id: String,
    val name: String,
    @SerialName("other_names") val otherNames: List<String>,
    val summary: String,
    @SerialName("min_seats") val minSeats: Int,
    @SerialName("max_seats") val maxSeats: Int,
    val rules: Map<String, JsonElement>,
)

/** One key of a game's rules. */
@Serializable
data class Rule(
    val key: String,
    /** `integer` (from `min` to `max`), `boolean`, `choice` (one of `options`), `choices` (a list of them), `object` (with `fields`), or `map` (from keys such as `options` to `values`). */
    val type: String,
    val label: String,
    val help: String,
    val min: Int? = null,
    val max: Int? = null,
    val options: List<Option>? = null,
    val fields: List<Rule>? = null,
    val values: Rule? = null,
    /** The integer is a seat, counted from 0, or -1 to draw lots. */
    @SerialName("is_seat") val isSeat: Boolean? = null,
)

@Serializable
data class Option(
    val value: String,
    val label: String,
    val help: String? = null,
)

@Serializable
data class EmailCodeRequest(
    val email: String,
)

@Serializable
data class EmailCodeSent(
    /** For how many seconds the code works at least. */
    @SerialName("expires_in") val expiresIn: Int,
    /** The code's length: 8, or 16. */
    val digits: Int,
)

/** Proof of an identity. It works once. */
@Serializable
data class Credential(
    /** `email`, `apple` or `google`, or `transfer`, which signs in and cannot be linked. */
    val provider: String,
    /** `email`: the address that the code went to. */
    val email: String? = null,
    /** `email`, `transfer`: the code. Spaces and dashes are ignored. */
    val code: String? = null,
    /** `apple`, `google`: the provider's identity token. */
    @SerialName("id_token") val idToken: String? = null,
    /** `apple`, `google`: 16 to 256 random characters. An SDK may keep them for several sign-ins, since it is the token that works once. The provider was given these, or their SHA-256 in hex. */
    val nonce: String? = null,
    /** `apple`: it came with the token, and lets a deletion revoke the grant. */
    @SerialName("authorization_code") val authorizationCode: String? = null,
    /** `apple` in a browser: the one that Apple was given. */
    @SerialName("redirect_uri") val redirectUri: String? = null,
)

@Serializable
data class TransferCode(
    /** Case, spaces and dashes do not matter. */
    val code: String,
    @SerialName("expires_at") val expiresAt: Instant,
)

@Serializable
data class AppleNotification(
    /** A JWT that Apple has signed. */
    val payload: String,
)

@Serializable
data class SignInRequest(
    val credential: Credential,
    /** For a new account only. One is made up if it is absent. */
    @SerialName("display_name") val displayName: String? = null,
    /** For a new account only. */
    val locale: String? = null,
    /** Answer 404 `no_account` instead of creating one, as on a deletion page. */
    @SerialName("existing_only") val existingOnly: Boolean? = null,
)

@Serializable
data class Identity(
    val provider: String,
    /** Only for `email`: no address is kept from Apple or Google. */
    val email: String? = null,
    /** Only for `studio`, which the studio's own server signs in: its id of the account. */
    val subject: String? = null,
    @SerialName("linked_at") val linkedAt: Instant,
)

@Serializable
data class IdentityList(
    val items: List<Identity>,
)

@Serializable
data class LeagueRequest(
    /** Up to 40 characters. */
    val name: String,
    /** Required unless `rule_set` gives it. */
    val game: String? = null,
    val preset: String? = null,
    val rules: Map<String, JsonElement>? = null,
    /** One of my saved sets of house rules. `rules` overrides it. */
    @SerialName("rule_set") val ruleSet: String? = null,
    /** As for a match. The built-in deck takes over if one of them goes, or I do. */
    val decks: List<String>? = null,
    /** The players in each match. By default the fewest that the rules allow. */
    val seats: Int? = null,
    /** From 1 to 14 days' worth; one day by default. */
    @SerialName("turn_seconds") val turnSeconds: Int? = null,
    /** As for a match. True by default. */
    val vacations: Boolean? = null,
    /** As for a match. True by default. */
    @SerialName("quiet_hours") val quietHours: Boolean? = null,
    /** How many of the league's matches a player has going: from 1 to 5, and 3 by default. */
    @SerialName("matches_at_once") val matchesAtOnce: Int? = null,
)

@Serializable
data class LeagueChange(
    val name: String,
)

@Serializable
data class LeagueSummary(
    /** Each season has its own. */
    val id: String,
    /** Empty if it has been removed, or I block its author. */
    val name: String,
    val game: String,
    val preset: String,
    /** From 1. */
    val season: Int,
    /** `open`, `running` or `finished`. */
    val status: String,
    @SerialName("player_count") val playerCount: Int,
    /** `invited`, or a status as in the table. */
    val you: String? = null,
    /** It grows with every change to the season's players, fixtures or name. */
    val revision: Int,
)

@Serializable
data class LeagueList(
    val items: List<LeagueSummary>,
)

/** One season of a league. It has all of a `LeagueSummary`. */
@Serializable
data class League(
    val id: String,
    val name: String,
    val game: String,
    val preset: String,
    val season: Int,
    val status: String,
    @SerialName("player_count") val playerCount: Int,
    val you: String? = null,
    val revision: Int,
    @SerialName("invite_code") val inviteCode: String,
    @SerialName("invite_url") val inviteUrl: String,
    val host: LeagueEntrant? = null,
    val rules: Map<String, JsonElement>,
    @SerialName("rule_changes") val ruleChanges: List<String>,
    val seats: Int,
    @SerialName("turn_seconds") val turnSeconds: Int,
    /** True if a vacation holds a player's clock in its matches. */
    val vacations: Boolean? = null,
    /** True if their deadlines keep out of their player's quiet hours. */
    @SerialName("quiet_hours") val quietHours: Boolean? = null,
    @SerialName("matches_at_once") val matchesAtOnce: Int,
    @SerialName("min_players") val minPlayers: Int,
    @SerialName("max_players") val maxPlayers: Int,
    /** How many matches each player has in the season. Before the start, with those who have joined so far. */
    @SerialName("matches_each") val matchesEach: Int,
    /** How many the season has; 0 before the start. */
    val fixtures: Int,
    @SerialName("fixtures_left") val fixturesLeft: Int,
    @SerialName("points_for_win") val pointsForWin: Int,
    @SerialName("points_for_draw") val pointsForDraw: Int,
    /** The fields of a standing that part equal points, in their order. */
    @SerialName("tie_breaks") val tieBreaks: List<String>,
    /** The best first. */
    val table: List<LeagueStanding>,
    /** Who has not answered yet. */
    val invited: List<LeagueEntrant>,
    /** The season before, which only its own players can read. */
    @SerialName("previous_id") val previousId: String? = null,
    /** The season after, once someone has opened it. */
    @SerialName("next_id") val nextId: String? = null,
    @SerialName("created_at") val createdAt: Instant,
    @SerialName("ended_at") val endedAt: Instant? = null,
)

@Serializable
data class LeagueEntrant(
    /** Absent for a deleted player. */
    @SerialName("player_id") val playerId: String? = null,
    @SerialName("display_name") val displayName: String,
)

@Serializable
data class LeagueStanding(
    /** Shared by those whom no tie-break parts. */
    val rank: Int,
    @SerialName("player_id") val playerId: String? = null,
    @SerialName("display_name") val displayName: String,
    /** `playing`, `left`, or `dropped` after the clock took two matches in a row. */
    val status: String,
    val points: Int,
    /** With walkovers. */
    val played: Int,
    val won: Int,
    val drawn: Int,
    val lost: Int,
    /** How often they came out ahead of a player who has as many points. */
    @SerialName("head_to_head") val headToHead: Int,
    /** The points of all whom they came out ahead of. */
    val strength: Int,
)

@Serializable
data class Fixture(
    val number: Int,
    /** `scheduled`, `playing`, `played`, `walkover`, or `void`, which counts for nobody. */
    val status: String,
    val players: List<FixturePlayer>,
    /** Only in my own fixtures. */
    @SerialName("match_id") val matchId: String? = null,
    @SerialName("ended_at") val endedAt: Instant? = null,
)

@Serializable
data class FixturePlayer(
    @SerialName("player_id") val playerId: String? = null,
    @SerialName("display_name") val displayName: String,
    /** `won`, `drawn`, `lost`, `timed_out` or `absent`. */
    val outcome: String? = null,
    val points: Int,
)

@Serializable
data class FixtureList(
    val items: List<Fixture>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class MatchRequest(
    /** Required unless `rule_set` gives it. */
    val game: String? = null,
    val seats: Int,
    val preset: String? = null,
    val rules: Map<String, JsonElement>? = null,
    /** One of my saved sets of house rules. `rules` overrides it. */
    @SerialName("rule_set") val ruleSet: String? = null,
    /** Deck ids to mix, for a game with decks. `["builtin"]` by default. */
    val decks: List<String>? = null,
    /** How many of the seats are bots. */
    val bots: Int? = null,
    @SerialName("bot_level") val botLevel: String? = null,
    /** From 1 to 14 days' worth; one day by default. */
    @SerialName("turn_seconds") val turnSeconds: Int? = null,
    /** After three missed turns in a row: `resign` (the default) or `bot`. */
    @SerialName("when_absent") val whenAbsent: String? = null,
    /** Whether a vacation holds a player's clock, if turns last 12 hours or more. True by default. */
    val vacations: Boolean? = null,
    /** Whether deadlines keep out of their player's quiet hours, if turns last 12 hours or more. True by default. */
    @SerialName("quiet_hours") val quietHours: Boolean? = null,
    /** A scripted deal, for a game that has them. */
    val deal: Map<String, JsonElement>? = null,
    /** What I take out, where the rules allow it. Nobody learns who did. */
    val exclude: List<String>? = null,
)

@Serializable
data class AcceptRequest(
    /** Any text up to 256 bytes. Its hash goes into every shuffle. */
    val entropy: String? = null,
    /** Values from the invite's `excludable`. */
    val exclude: List<String>? = null,
)

@Serializable
data class Seat(
    val seat: Int,
    /** Absent for a bot, a deleted account, and to outsiders. */
    @SerialName("player_id") val playerId: String? = null,
    @SerialName("display_name") val displayName: String,
    val metadata: Map<String, JsonElement>? = null,
    val bot: Boolean,
    @SerialName("bot_level") val botLevel: String? = null,
    /** `playing`, `away` (a bot stands in) or `resigned`. */
    val status: String,
    /** While it is awaited. */
    val deadline: Instant? = null,
    /** While a vacation holds its clock. */
    @SerialName("vacation_until") val vacationUntil: Instant? = null,
    /** In a `Match`: how many it has missed in a row, if any. */
    @SerialName("missed_turns") val missedTurns: Int? = null,
    /** With `missed_turns`: how many more bring `when_absent` about. 0 once they have. */
    @SerialName("misses_left") val missesLeft: Int? = null,
    /** In a `Match`: the operator took its player out. */
    @SerialName("resigned_by_referee") val resignedByReferee: Boolean? = null,
)

@Serializable
data class MatchResult(
    val winners: List<Int>,
    /** `abandoned`, `event_limit`, `ended_by_referee`, `voided_by_referee`, or one that the game's page lists. */
    val reason: String,
)

@Serializable
data class DeckPin(
    val id: String,
    val revision: Int,
)

@Serializable
data class Match(
    val id: String,
    val game: String,
    val preset: String,
    val rules: Map<String, JsonElement>,
    /** How the rules differ from the preset, in sentences. */
    @SerialName("rule_changes") val ruleChanges: List<String>,
    val decks: List<DeckPin>? = null,
    /** `lobby`, `active`, `finished` or `cancelled`. */
    val status: String,
    /** The number of events so far. */
    val version: Int,
    @SerialName("invite_code") val inviteCode: String? = null,
    @SerialName("invite_url") val inviteUrl: String? = null,
    /** My seat. Absent if I have none at this version. */
    val you: Int? = null,
    val host: Int,
    @SerialName("seat_count") val seatCount: Int,
    /** The fewest that the host can `start` with. */
    @SerialName("min_seats") val minSeats: Int,
    /** The taken ones. */
    val seats: List<Seat>,
    @SerialName("waiting_for") val waitingFor: List<Int>,
    /** The earliest of the awaited seats', or when a lobby closes. Count down from the answer's `Server-Time` header. */
    val deadline: Instant? = null,
    val state: GameState? = null,
    /** My moves, ready to post. Fill in `text` where it is empty. */
    val legal: List<Command>,
    val result: MatchResult? = null,
    /** Why it ended so, in the reader's language, if the game says. */
    @SerialName("result_text") val resultText: String? = null,
    @SerialName("turn_seconds") val turnSeconds: Int,
    @SerialName("when_absent") val whenAbsent: String,
    /** True if a vacation holds a player's clock here. */
    val vacations: Boolean? = null,
    /** True if deadlines keep out of their player's quiet hours here. */
    @SerialName("quiet_hours") val quietHours: Boolean? = null,
    val scripted: Boolean,
    val rated: Boolean,
    /** True while a watch link shows it. Tell the player. */
    val watched: Boolean? = null,
    /** This version in this history of the match. Resume a stream from it. */
    val position: String? = null,
    /** SHA-256 of the shuffle's seed, in hex. */
    val commitment: String,
    /** Once finished. */
    val seed: String? = null,
    @SerialName("fork_of") val forkOf: String? = null,
    val metadata: Map<String, JsonElement>? = null,
    /** The season of a league that it is played for. */
    @SerialName("league_id") val leagueId: String? = null,
    /** Once someone has asked for a rematch that I can join. */
    @SerialName("rematch_id") val rematchId: String? = null,
    @SerialName("created_at") val createdAt: Instant,
    @SerialName("updated_at") val updatedAt: Instant,
)

@Serializable
data class Outcome(
    val match: Match,
    val events: List<Event>,
)

@Serializable
data class Invite(
    val code: String,
    val game: String,
    @SerialName("game_name") val gameName: String,
    val preset: String,
    @SerialName("preset_name") val presetName: String,
    val rules: Map<String, JsonElement>,
    @SerialName("rule_changes") val ruleChanges: List<String>,
    val status: String,
    val host: Int,
    @SerialName("seat_count") val seatCount: Int,
    val seats: List<Seat>,
    @SerialName("turn_seconds") val turnSeconds: Int,
    @SerialName("when_absent") val whenAbsent: String,
    /** True if a vacation holds a player's clock here. */
    val vacations: Boolean? = null,
    /** True if deadlines keep out of their player's quiet hours here. */
    @SerialName("quiet_hours") val quietHours: Boolean? = null,
    val scripted: Boolean,
    val commitment: String,
    /** What I may take out when I accept. */
    val excludable: List<Option>,
    /** Only for someone who is already seated. */
    @SerialName("match_id") val matchId: String? = null,
)

@Serializable
data class Summary(
    val id: String,
    val game: String,
    val preset: String,
    val status: String,
    val version: Int,
    val you: Int,
    @SerialName("your_turn") val yourTurn: Boolean,
    /** Chat messages that I have not marked as read, up to 100. */
    val unread: Int? = null,
    val host: Int,
    @SerialName("seat_count") val seatCount: Int,
    val seats: List<Seat>,
    @SerialName("waiting_for") val waitingFor: List<Int>,
    val deadline: Instant? = null,
    /** On a stream, which has no header for each message. */
    @SerialName("server_time") val serverTime: Instant? = null,
    val result: MatchResult? = null,
    val metadata: Map<String, JsonElement>? = null,
    @SerialName("league_id") val leagueId: String? = null,
    @SerialName("updated_at") val updatedAt: Instant,
)

@Serializable
data class SummaryList(
    val items: List<Summary>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class Friend(
    val player: Player,
    /** `friend`, `incoming` (they asked me) or `outgoing` (I asked them). */
    val status: String,
    val since: Instant,
)

@Serializable
data class FriendList(
    val items: List<Friend>,
)

@Serializable
data class InvitationRequest(
    /** One of my friends. */
    @SerialName("player_id") val playerId: String,
)

@Serializable
data class Invitation(
    @SerialName("match_id") val matchId: String,
    val game: String,
    val preset: String,
    @SerialName("seat_count") val seatCount: Int,
    /** For `GET /v1/invites/{code}`, which shows the rules and who is seated. A rematch's is its id, and works only for those who are offered it. */
    @SerialName("invite_code") val inviteCode: String,
    /** For a rematch, the match that has finished. */
    @SerialName("rematch_of") val rematchOf: String? = null,
    val from: Player,
    @SerialName("created_at") val createdAt: Instant,
)

@Serializable
data class Invitee(
    @SerialName("match_id") val matchId: String,
    val player: Player,
)

@Serializable
data class Lists(
    /** As `GET /v1/me/invitations`. */
    val invitations: List<Invitation>,
    /** Whom my lobbies await: the friends that I invited and a rematch's other players, until they answer. The latest 200. */
    val invitees: List<Invitee>,
    /** As `GET /v1/me/friends`, with requests. */
    val friends: List<Friend>,
    /** As `GET /v1/me/queue`. */
    val queue: List<QueueEntry>,
    /** As `GET /v1/me/leagues`. */
    val leagues: List<LeagueSummary>,
)

@Serializable
data class InvitationList(
    val items: List<Invitation>,
)

@Serializable
data class QueueRequest(
    val game: String,
    val seats: Int,
    val preset: String? = null,
    /** A turn's length: `live` (a minute), `hourly`, `daily` (the default) or `slow` (three days). */
    val pace: String? = null,
    /** For a game with `words`: one of the server's languages, by default the one that I read. Other games pass it over. */
    val language: String? = null,
    /** Once the entry is this old, bots take the seats that are still free, and the match is unrated. From 0 to a minute before it expires. Without it there are never bots. */
    @SerialName("bots_after_seconds") val botsAfterSeconds: Int? = null,
)

@Serializable
data class QueueEntry(
    val id: String,
    val game: String,
    val preset: String,
    val seats: Int,
    val pace: String,
    /** In a game with `words`. */
    val language: String? = null,
    @SerialName("turn_seconds") val turnSeconds: Int,
    /** `waiting`, `matched`, `expired` or `left`. */
    val status: String,
    /** The match that it became. */
    @SerialName("match_id") val matchId: String? = null,
    @SerialName("created_at") val createdAt: Instant,
    /** Until then it holds out for opponents near my rating, in a band that widens. */
    @SerialName("any_rating_at") val anyRatingAt: Instant? = null,
    /** When bots take the free seats. */
    @SerialName("bots_at") val botsAt: Instant? = null,
    /** After five minutes for `live`, three hours for `hourly`, else a week. */
    @SerialName("expires_at") val expiresAt: Instant,
)

@Serializable
data class QueueEntryList(
    val items: List<QueueEntry>,
)

@Serializable
data class QueueLine(
    val game: String,
    val preset: String,
    val seats: Int,
    val pace: String,
    /** In a game with `words`. */
    val language: String? = null,
    @SerialName("turn_seconds") val turnSeconds: Int,
    val waiting: Int,
)

@Serializable
data class QueueLineList(
    val items: List<QueueLine>,
)

/** The rules of Perrengue!. */
@Serializable
data class PerrengueRules(
    /** Any of `multiple_choice`, `respectful`, `endless`, `judgement`, `constant`, `calm` and `feline`; `constant` goes with neither `calm` nor `judgement`. */
    val modes: List<String>? = null,
    /** `carry_over`, `retell` or `cat`. */
    val tie: String? = null,
    /** `in_turn` or `together`. */
    val order: String? = null,
    /** `written` or `spoken`. */
    val telling: String? = null,
    /** The seat that starts, or -1 to draw lots. The seat in the host's `start` command overrules it. */
    val starter: Int? = null,
    /** `none`, `voice`, or `video`, which allows voice too. A match from before this rule lacks it. */
    val recordings: String? = null,
)

/** A card in the reader's language. `text` is empty once its deck was erased. */
@Serializable
data class PerrengueCard(
    val id: String,
    val text: String,
    val name: String? = null,
    val emoji: String? = null,
    /** On Perrengue cards: `twist`, `sing`, `mime`, `language`, `secret_item`, `redraw`, `mirage`, `second_item`, `fake_news` or `meow`. */
    val effect: String? = null,
    /** On Perrengue cards: when it is played and what it does. */
    val hint: String? = null,
    /** Offer a field for `play_card`'s optional `text`. */
    @SerialName("takes_text") val takesText: Boolean? = null,
)

/** Where a player's words are kept, and their measure. It appears only in a replay. */
@Serializable
data class PerrengueWords(
    val ref: Int,
    val length: Int,
    val bytes: Int,
    @SerialName("emoji_only") val emojiOnly: Boolean? = null,
    val recording: RecordingMeasure? = null,
)

/** A part of a story. */
@Serializable
data class PerrenguePart(
    /** As typed, or empty if withheld. For a recording without a caption, it says that it is one. */
    val text: String,
    val recording: Recording? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
    /** It was added in the closing. */
    val added: Boolean? = null,
)

/** An idea for a teller who is stuck. */
@Serializable
data class PerrengueSuggestion(
    val seat: Int,
    /** As typed, or empty if withheld. */
    val text: String,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
)

/** One seat's story. */
@Serializable
data class PerrengueStory(
    val seat: Int,
    /** `waiting`, `telling`, `told` or `skipped`. */
    val status: String,
    val card: PerrengueCard? = null,
    val parts: List<PerrenguePart>,
    /** The first telling, during a retelling. */
    @SerialName("earlier_parts") val earlierParts: List<PerrenguePart>? = null,
    /** It was told before the items changed or a twist came. */
    val behind: Boolean? = null,
    /** Its teller showed the card and welcomes suggestions. */
    val stuck: Boolean? = null,
    /** The clock skipped it, or ended it after its last part. */
    @SerialName("timed_out") val timedOut: Boolean? = null,
    val suggestions: List<PerrengueSuggestion>? = null,
)

/** A Perrengue card on the table, with its player's words if any. */
@Serializable
data class PerrenguePlayedCard(
    val card: PerrengueCard,
    /** Absent if it was turned up from the pile. */
    val seat: Int? = null,
    val target: Int? = null,
    /** `mime` sets it aside. */
    val outranked: Boolean? = null,
    /** As typed, or empty if withheld. */
    val text: String? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
)

/** A seat, or the Cat. */
@Serializable
data class PerrengueTeller(
    val seat: Int? = null,
    val cat: Boolean? = null,
)

/** A vote for the story of `seat`, or for the Cat's. */
@Serializable
data class PerrengueBallot(
    val voter: Int,
    /** `best` or `dullest`. */
    val kind: String,
    val seat: Int? = null,
    val cat: Boolean? = null,
)

/** A round that has ended. `winner` is absent if nobody won it. */
@Serializable
data class PerrengueOutcome(
    /** From 1. */
    val round: Int,
    val starter: Int,
    val retelling: Boolean? = null,
    /** What the stories are about; empty while face down. */
    val items: List<PerrengueCard>,
    /** How many items lie face down. */
    @SerialName("hidden_items") val hiddenItems: Int? = null,
    /** At stake too, after a tie. */
    @SerialName("carried_items") val carriedItems: List<PerrengueCard>? = null,
    /** The cards that hold for the round. */
    @SerialName("in_force") val inForce: List<PerrenguePlayedCard>,
    /** The round's cards that did one thing at once. */
    val played: List<PerrenguePlayedCard>? = null,
    /** By rising seat. A story's card is absent until it is told or shown, except for its teller. */
    val stories: List<PerrengueStory>,
    @SerialName("cat_story") val catStory: PerrengueCard? = null,
    /** Those that counted. */
    val ballots: List<PerrengueBallot>,
    /** `vote`, `tie`, `carry_over`, `no_retelling` or `meow`. */
    val cause: String,
    val winner: PerrengueTeller? = null,
    /** What the winner scored. */
    val points: Int,
    /** The seat that drew a Perrengue card. */
    @SerialName("card_to") val cardTo: Int? = null,
)

/** A match of Perrengue! as one viewer may see it. When a round ends, all of it moves to `last_round`. */
@Serializable
data class PerrengueState(
    val game: String,
    /** `opening`, `telling`, `closing`, `voting`, `gift` or `over`. */
    val phase: String,
    /** What the viewer can do now, in their language. */
    val hint: String,
    /** From 1. */
    val round: Int,
    val starter: Int,
    val retelling: Boolean? = null,
    /** What the stories are about; empty while face down. */
    val items: List<PerrengueCard>,
    /** How many items lie face down. */
    @SerialName("hidden_items") val hiddenItems: Int? = null,
    /** At stake too, after a tie. */
    @SerialName("carried_items") val carriedItems: List<PerrengueCard>? = null,
    /** The cards that hold for the round. */
    @SerialName("in_force") val inForce: List<PerrenguePlayedCard>,
    /** The round's cards that did one thing at once. */
    val played: List<PerrenguePlayedCard>? = null,
    /** By rising seat. A story's card is absent until it is told or shown, except for its teller. */
    val stories: List<PerrengueStory>,
    @SerialName("cat_story") val catStory: PerrengueCard? = null,
    /** The viewer's own. If the match ends in mid vote, they stay sealed and count for nothing. */
    val ballots: List<PerrengueBallot>,
    /** `emoji_only` while stories are mimed. */
    @SerialName("text_rule") val textRule: String? = null,
    /** How many more characters the viewer's story can take, while they are asked for some. */
    @SerialName("text_room") val textRoom: Int? = null,
    /** What a story may be recorded as now: `voice`, `video` (or voice), or `silent_video` while stories are mimed. Absent if not at all. */
    @SerialName("recording_rule") val recordingRule: String? = null,
    /** How many more seconds of recordings the viewer's story can take, beside `text_room`. */
    @SerialName("recording_room") val recordingRoom: Int? = null,
    /** The seats that have voted for the best story. */
    val voted: List<Int>,
    /** The same for the dullest, during such a vote. */
    @SerialName("voted_dullest") val votedDullest: List<Int>? = null,
    /** The points that win, for a player who holds no Perrengue card. Absent in `endless`. */
    val target: Int? = null,
    /** By seat. */
    val points: List<Int>,
    @SerialName("cat_points") val catPoints: Int,
    /** By seat, in `endless`. */
    val laughs: List<Int>? = null,
    @SerialName("cat_laughs") val catLaughs: Int? = null,
    /** How many Perrengue cards each seat holds. */
    @SerialName("hand_sizes") val handSizes: List<Int>,
    /** The viewer's Perrengue cards. */
    val hand: List<PerrengueCard>,
    /** The viewer's story cards. */
    @SerialName("story_cards") val storyCards: List<PerrengueCard>,
    /** Every seat's `hand`, where nothing is hidden. */
    val hands: List<List<PerrengueCard>>? = null,
    /** Every seat's `story_cards`, where nothing is hidden. */
    @SerialName("story_hands") val storyHands: List<List<PerrengueCard>>? = null,
    val stock: PerrengueStock,
    /** This round has no Perrengue cards. */
    val calm: Boolean? = null,
    /** The effects that players took out. */
    val excluded: List<String>? = null,
    @SerialName("last_round") val lastRound: PerrengueOutcome? = null,
) : GameState

/** How many cards are left in each pile. */
@Serializable
data class PerrengueStock(
    val items: Int,
    val stories: Int,
    val perrengues: Int,
)

/** Tell my story, or with `more` a part of it. It needs `text` or `recording`, but for the last part of a spoken story. */
@Serializable
data class PerrengueTellCommand(
    val turn: Int? = null,
    val text: String? = null,
    /** The story card, in `multiple_choice`. */
    val card: String? = null,
    val more: Boolean? = null,
    /** The id of an upload of mine to this match. `text` is then an optional caption. */
    val recording: String? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("tell", wire.encodeToJsonElement(this))
}

/** Vote for the story of `seat`, or with `cat` for the Cat's. It is final, and sealed until the vote closes. */
@Serializable
data class PerrengueVoteCommand(
    val turn: Int? = null,
    val seat: Int? = null,
    val cat: Boolean? = null,
    /** `best`, the default, or `dullest`. */
    val kind: String? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("vote", wire.encodeToJsonElement(this))
}

/** As the round's winner, pick who draws a Perrengue card. */
@Serializable
data class PerrengueGiftCommand(
    val turn: Int? = null,
    val seat: Int,
) : PerrengueCommand {
    override fun toCommand() = commandOf("gift", wire.encodeToJsonElement(this))
}

/** Play a Perrengue card, in anyone's turn. `target` is for `fake_news`; `text`, up to 500 characters, says how a twist happens or names a language. */
@Serializable
data class PerrenguePlayCardCommand(
    val turn: Int? = null,
    val card: String,
    val target: Int? = null,
    /** For `redraw` in `multiple_choice`: the one to swap. The first by default. */
    @SerialName("story_card") val storyCard: String? = null,
    val text: String? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("play_card", wire.encodeToJsonElement(this))
}

/** Pass the opening or the closing, or end a story in parts as it stands. */
@Serializable
data class PerrengueReadyCommand(
    val turn: Int? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("ready", wire.encodeToJsonElement(this))
}

/** In the closing, fit my story to what changed after I told it. It needs `text` or `recording`. */
@Serializable
data class PerrengueAddCommand(
    val turn: Int? = null,
    val text: String? = null,
    /** The id of an upload of mine to this match. `text` is then an optional caption. */
    val recording: String? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("add", wire.encodeToJsonElement(this))
}

/** Tell no story this round. Any parts are withdrawn. */
@Serializable
data class PerrengueSkipCommand(
    val turn: Int? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("skip", wire.encodeToJsonElement(this))
}

/** Show my story card and ask for suggestions. In `multiple_choice` this chooses the card. */
@Serializable
data class PerrengueShowCardCommand(
    val turn: Int? = null,
    /** The story card, in `multiple_choice`. */
    val card: String? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("show_card", wire.encodeToJsonElement(this))
}

/** Suggest a story, in up to 500 characters, to a teller who is stuck. `seat` is needed only if several are. */
@Serializable
data class PerrengueSuggestCommand(
    val turn: Int? = null,
    val text: String,
    val seat: Int? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("suggest", wire.encodeToJsonElement(this))
}

/** As the host of a `calm` match, bring the Perrengue cards back from the next round. */
@Serializable
data class PerrengueBringBackCommand(
    val turn: Int? = null,
) : PerrengueCommand {
    override fun toCommand() = commandOf("bring_back", wire.encodeToJsonElement(this))
}

/** The game's first event: who hosts, and the effects that players took out. */
@Serializable
data class PerrengueTableSetEvent(
    val host: Int,
    val excluded: List<String>,
) : PerrengueEvent

/** The seat starts a round. Its item lies face down, and appears only where nothing is hidden. */
@Serializable
data class PerrengueRoundStartedEvent(
    val round: Int,
    val calm: Boolean? = null,
    @SerialName("card_id") val cardId: String? = null,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** The round's items are turned up. */
@Serializable
data class PerrengueItemsRevealedEvent(
    @SerialName("card_ids") val cardIds: List<String>,
    val cards: List<PerrengueCard>? = null,
) : PerrengueEvent

/** These seats owe a story: all of them, or one whose card was swapped in the closing. */
@Serializable
data class PerrengueTellingStartedEvent(
    val seats: List<Int>,
) : PerrengueEvent

/** The seat drew story cards, which only it sees. */
@Serializable
data class PerrengueStoryCardsDrawnEvent(
    val count: Int? = null,
    @SerialName("card_ids") val cardIds: List<String>? = null,
    val cards: List<PerrengueCard>? = null,
) : PerrengueEvent

/** These seats may tell now. */
@Serializable
data class PerrengueFloorGivenEvent(
    val seats: List<Int>,
) : PerrengueEvent

/** The seat told a story, or with `more` a part, whose card others do not see yet. There is no text if it was spoken, or only ends the earlier parts. */
@Serializable
data class PerrengueToldEvent(
    val more: Boolean? = null,
    val words: PerrengueWords? = null,
    /** As typed, or empty if withheld. */
    val text: String? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
    val recording: Recording? = null,
    @SerialName("card_id") val cardId: String? = null,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** The seat tells no story this round. */
@Serializable
data object PerrengueSkippedEvent : PerrengueEvent

/** The seat is stuck, and shows its story card. */
@Serializable
data class PerrengueCardShownEvent(
    @SerialName("card_id") val cardId: String,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** The seat suggested a story. */
@Serializable
data class PerrengueSuggestedEvent(
    val to: Int,
    val words: PerrengueWords? = null,
    /** As typed, or empty if withheld. */
    val text: String? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
) : PerrengueEvent

/** A story card was drawn as the Cat's story. */
@Serializable
data class PerrengueCatToldEvent(
    @SerialName("card_id") val cardId: String,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** All stories are told, and the closing waits for these seats. */
@Serializable
data class PerrengueClosingStartedEvent(
    val seats: List<Int>,
) : PerrengueEvent

/** The seat added to its story. */
@Serializable
data class PerrengueAddedEvent(
    val words: PerrengueWords? = null,
    /** As typed, or empty if withheld. */
    val text: String? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
    val recording: Recording? = null,
) : PerrengueEvent

/** These seats must act now. Matches at revision 1 lack it, so go by the match's `waiting_for`. */
@Serializable
data class PerrengueAwaitingEvent(
    val seats: List<Int>,
) : PerrengueEvent

/** The seat passed the opening or the closing. */
@Serializable
data object PerrengueReadiedEvent : PerrengueEvent

/** The seat played a Perrengue card. */
@Serializable
data class PerrengueCardPlayedEvent(
    @SerialName("card_id") val cardId: String,
    val card: PerrengueCard? = null,
    val effect: String,
    val target: Int? = null,
    val words: PerrengueWords? = null,
    /** As typed, or empty if withheld. */
    val text: String? = null,
    /** The words were erased, or are not for this reader. */
    val withheld: Boolean? = null,
) : PerrengueEvent

/** A Perrengue card was turned up from the pile, in `constant` or for a retelling. */
@Serializable
data class PerrengueCardTurnedUpEvent(
    @SerialName("card_id") val cardId: String,
    val card: PerrengueCard? = null,
    val effect: String,
) : PerrengueEvent

/** The seat dropped its story and its card, and drew another. Only it sees the cards. */
@Serializable
data class PerrengueStoryCardSwappedEvent(
    @SerialName("old_card_id") val oldCardId: String? = null,
    @SerialName("old_card") val oldCard: PerrengueCard? = null,
    @SerialName("card_id") val cardId: String? = null,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** Another item joined the round. Nobody sees one that is face down. */
@Serializable
data class PerrengueItemAddedEvent(
    @SerialName("face_down") val faceDown: Boolean? = null,
    @SerialName("card_id") val cardId: String? = null,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** A new item replaced the round's first. */
@Serializable
data class PerrengueItemReplacedEvent(
    @SerialName("old_card_id") val oldCardId: String,
    @SerialName("old_card") val oldCard: PerrengueCard? = null,
    @SerialName("card_id") val cardId: String,
    val card: PerrengueCard? = null,
) : PerrengueEvent

/** The vote is open, for these kinds of ballot. */
@Serializable
data class PerrengueVotingStartedEvent(
    val kinds: List<String>,
) : PerrengueEvent

/** The seat voted. Only it sees for whom. */
@Serializable
data class PerrengueVotedEvent(
    val kind: String,
    val seat: Int? = null,
    val cat: Boolean? = null,
) : PerrengueEvent

/** The seat's time to vote ran out. */
@Serializable
data object PerrengueAbstainedEvent : PerrengueEvent

/** The ballots that count, without those by and for leavers. */
@Serializable
data class PerrengueVoteClosedEvent(
    val ballots: List<PerrengueBallot>,
) : PerrengueEvent

/** After a tie, these seats tell their stories again. */
@Serializable
data class PerrengueRetellingStartedEvent(
    val seats: List<Int>,
) : PerrengueEvent

/** The round is over. The cards are the items that were at stake; `winner` is absent if nobody won. */
@Serializable
data class PerrengueRoundEndedEvent(
    val round: Int,
    /** `vote`, `tie`, `carry_over`, `no_retelling` or `meow`. */
    val cause: String,
    val winner: PerrengueTeller? = null,
    val points: Int,
    @SerialName("card_ids") val cardIds: List<String>,
    val cards: List<PerrengueCard>? = null,
) : PerrengueEvent

/** The seat must pick who draws a Perrengue card. */
@Serializable
data object PerrengueGiftOwedEvent : PerrengueEvent

/** `to` drew a Perrengue card, which only it sees. The event's seat is the giver, and is absent in `judgement`. */
@Serializable
data class PerrengueCardGivenEvent(
    val to: Int,
    @SerialName("card_id") val cardId: String? = null,
    val card: PerrengueCard? = null,
    val effect: String? = null,
) : PerrengueEvent

/** The host ended the calm, from the next round. */
@Serializable
data object PerrengueCardsBroughtBackEvent : PerrengueEvent

/** Pesten as one viewer may see it. A card is its rank (`2`–`9`, `T`, `J`, `Q`, `K`, `A`) and suit (`C`, `D`, `H`, `S`), or the joker `JK`. In the colours deck it is `0`–`9`, `S` (skip), `R` (reverse) or `D` (+2) and a colour (`R`, `Y`, `G`, `B`), or a wild: `WW`, `W4`. */
@Serializable
data class PestenState(
    val game: String,
    /** `play`, `drawn`, `give` or `finished`. */
    val phase: String,
    /** What the viewer can do now, in their language. */
    val hint: String,
    /** The viewer's cards, in the order that they came. */
    val hand: List<String>,
    /** By seat, only where nothing is hidden. */
    val hands: List<List<String>>? = null,
    /** By seat. */
    @SerialName("hand_sizes") val handSizes: List<Int>,
    /** Empty until the first card, under the rule `lead: free`. */
    val top: String,
    /** The suit in force. Absent where any may follow, as on a joker. */
    val suit: String? = null,
    /** The cards that `current` must draw or pass on. */
    val penalty: Int,
    /** 1 for rising seat order, -1 for falling. */
    val direction: Int,
    /** A count. */
    val stock: Int,
    /** A count, `top` included. */
    val discards: Int,
    /** By seat, whose last-card call stands. */
    val called: List<Boolean>,
    /** Whose turn it is; in `give`, who moves afterwards. Absent once finished. */
    val current: Int? = null,
    /** Why the turn of `current` goes on: `again`, `cover`, or `play_on` after a penalty. `lead` on an empty pile. */
    val duty: String? = null,
    /** The card that the viewer has just drawn. */
    val drawn: String? = null,
    /** In `give`: by seat, who has picked. */
    val picked: List<Boolean>? = null,
    /** In `give`: the viewer's pick. It stays in `hand` until all have picked. */
    val gift: String? = null,
    /** In `give`: the seat that gets the viewer's card. */
    @SerialName("gives_to") val givesTo: Int? = null,
    val dealer: Int,
    /** From 1. */
    val round: Int,
    /** By seat, who has left or was eliminated. */
    val out: List<Boolean>,
    /** By seat, if the rules keep score. */
    val scores: List<Int>? = null,
    /** If the rules keep score. */
    val target: Int? = null,
    @SerialName("last_round") val lastRound: PestenRoundEndedEvent? = null,
    /** The penalty's latest draw card, if that is not `top`. */
    val against: String? = null,
    /** The turns that `current` misses unless they answer the skip. */
    val skips: Int? = null,
    /** By seat, the turns still to miss, under `skip_stacking: add_up`. */
    @SerialName("sits_out") val sitsOut: List<Int>? = null,
    /** `lower` or `higher`, if `top` asks that of this turn. */
    val follow: String? = null,
    val demand: PestenDemand? = null,
    /** The seat whose card `current` may challenge. */
    val suspect: Int? = null,
    /** The seats that have gone out of a round that goes on, the first one first. */
    val places: List<Int>? = null,
    /** By seat, its team, if the rules have teams. */
    val teams: List<Int>? = null,
) : GameState

/** The house rules. `GET /v1/games` gives each key's range and explains it in the reader's language. */
@Serializable
data class PestenRules(
    /** `52`, `36`, `32` or `colours`. */
    val deck: String? = null,
    val packs: Int? = null,
    /** In each pack. */
    val jokers: Int? = null,
    @SerialName("hand_size") val handSize: Int? = null,
    /** By rank or exact card. An entry replaces the preset's, and `{}` makes the card plain. */
    val effects: Map<String, PestenEffect>? = null,
    /** `same`, `none`, `upward`, `any` or `matching`. */
    val stacking: String? = null,
    /** `lose_turn` or `play_on`. */
    @SerialName("after_penalty") val afterPenalty: String? = null,
    /** 0 for no limit. */
    @SerialName("draw_limit") val drawLimit: Int? = null,
    @SerialName("voluntary_draw") val voluntaryDraw: Boolean? = null,
    /** `drawn_card`, `any_card` or `end_turn`. */
    @SerialName("after_draw") val afterDraw: String? = null,
    /** `apply`, `ignore` or `redraw`. */
    @SerialName("start_card") val startCard: String? = null,
    @SerialName("wild_on_wild") val wildOnWild: Boolean? = null,
    @SerialName("finish_on_special") val finishOnSpecial: Boolean? = null,
    /** A last card's penalty is still drawn. */
    @SerialName("final_penalty") val finalPenalty: Boolean? = null,
    /** With two players, a reverse skips. */
    @SerialName("reverse_skips") val reverseSkips: Boolean? = null,
    /** `before_last`, `with_second_last` or `none`. */
    val call: String? = null,
    @SerialName("missed_call_penalty") val missedCallPenalty: Int? = null,
    @SerialName("false_call_penalty") val falseCallPenalty: Int? = null,
    /** `reshuffle` or `pass`. */
    @SerialName("empty_stock") val emptyStock: String? = null,
    /** `none`, `pass_on` or `add_up`. */
    @SerialName("skip_stacking") val skipStacking: String? = null,
    /** A `last_resort` draw card may be a bluff, and be challenged. */
    val challenge: Boolean? = null,
    /** `none` or `same_rank`. */
    val several: String? = null,
    /** A copy of the top card may be laid out of turn. */
    @SerialName("jump_in") val jumpIn: Boolean? = null,
    /** If false, a drawn card that fits must be laid. */
    @SerialName("keep_drawn") val keepDrawn: Boolean? = null,
    /** `turned`, `dealers_card` or `free`. */
    val lead: String? = null,
    /** `rotate`, `winner` or `loser`. */
    @SerialName("next_dealer") val nextDealer: String? = null,
    /** What a barred last card costs. With 0 it is refused. */
    @SerialName("finish_penalty") val finishPenalty: Int? = null,
    /** `first_out` or `last_holder`. */
    @SerialName("round_end") val roundEnd: String? = null,
    /** 0, or 2 to 5. A seat's team is its number modulo this. */
    val teams: Int? = null,
    val scoring: PestenScoring? = null,
)

/** What a card does. */
@Serializable
data class PestenEffect(
    /** The penalty of whoever it `hits`. */
    val draw: Int? = null,
    val wild: Boolean? = null,
    /** It implies `wild`, unless it `must_match`. */
    @SerialName("name_suit") val nameSuit: Boolean? = null,
    val skip: Boolean? = null,
    val reverse: Boolean? = null,
    val again: Boolean? = null,
    /** Its player must lay a card on it, drawing until they can. */
    val cover: Boolean? = null,
    /** Everyone gives a card to the next seat up. */
    @SerialName("pass_left") val passLeft: Boolean? = null,
    /** Playable only without another card of the suit in force. */
    @SerialName("last_resort") val lastResort: Boolean? = null,
    /** Turned up as the starting card, it goes under the stock. */
    @SerialName("never_starts") val neverStarts: Boolean? = null,
    /** It is barred as a last card. */
    @SerialName("never_finishes") val neverFinishes: Boolean? = null,
    /** It keeps a `name_suit` card that has a suit from being wild. */
    @SerialName("must_match") val mustMatch: Boolean? = null,
    /** It may name a plain rank that must follow. */
    @SerialName("name_rank") val nameRank: Boolean? = null,
    /** It takes other cards of its suit beneath it. */
    @SerialName("shed_suit") val shedSuit: Boolean? = null,
    /** Who takes `draw`: `next`, `previous`, `others` or `self`. */
    val hits: String? = null,
    /** `cancel` or `forward`: what it does to a penalty. */
    val counter: String? = null,
    /** `any`, `lower` or `higher`: what may be laid on it. */
    val follow: String? = null,
    /** `swap` or `rotate`. */
    @SerialName("move_hands") val moveHands: String? = null,
    /** `next` or `others`: whose hands everyone is shown. */
    val reveal: String? = null,
)

/** How a match of several rounds is scored. Its keys override the preset's one by one. */
@Serializable
data class PestenScoring(
    /** `none` (one round), `winner`, `holders` or `wins`. */
    val to: String? = null,
    /** The score that wins, or past which a holder is out. */
    val target: Int? = null,
    /** By rank or exact card. */
    val values: Map<String, Int>? = null,
    /** Points for going out on a rank or card. */
    @SerialName("going_out") val goingOut: Map<String, Int>? = null,
    /** A holder who lands on the target goes back to 0. */
    @SerialName("reset_on_target") val resetOnTarget: Boolean? = null,
    @SerialName("max_rounds") val maxRounds: Int? = null,
    /** By the winner's last rank or card, what the hands' values are multiplied by. */
    val multipliers: Map<String, Int>? = null,
    /** Under `holders`: `last_left` or `first_over`. */
    val ends: String? = null,
)

/** A scripted first round. The last seat deals, and the unnamed cards lie shuffled under `stock`. */
@Serializable
data class PestenDeal(
    /** One for each seat, of one card or more. */
    val hands: List<List<String>>,
    val top: String,
    /** Drawn from its front. */
    val stock: List<String>? = null,
)

/** Who moves next, and what they face. */
@Serializable
data class PestenNext(
    val seat: Int,
    val penalty: Int? = null,
    /** `again`, `cover` or `play_on`. */
    val duty: String? = null,
    /** The penalty's latest draw card, if that is not on top. */
    val against: String? = null,
    /** The turns that they miss unless they answer. */
    val skips: Int? = null,
    /** `lower` or `higher`. */
    val follow: String? = null,
    val demand: PestenDemand? = null,
    /** A seat for each missed turn that was served on the way here. */
    val past: List<Int>? = null,
)

/** A rank that was named. It holds through the next turn of the seat `until`. */
@Serializable
data class PestenDemand(
    val rank: String,
    val until: Int,
)

/** Lay a card. `suit` is for a card that names one, by default its own. `call` makes the last-card call in the same request: before the last card, after any other. Under house rules, `also` lays more cards in order, `rank` names a rank, and `seat` says whom to swap hands with. */
@Serializable
data class PestenPlayCommand(
    val turn: Int? = null,
    val card: String,
    val suit: String? = null,
    val call: Boolean? = null,
    val also: List<String>? = null,
    val rank: String? = null,
    val seat: Int? = null,
) : PestenCommand {
    override fun toCommand() = commandOf("play", wire.encodeToJsonElement(this))
}

/** Draw one card, or all of a penalty. */
@Serializable
data class PestenDrawCommand(
    val turn: Int? = null,
) : PestenCommand {
    override fun toCommand() = commandOf("draw", wire.encodeToJsonElement(this))
}

/** End the turn after drawing, with nothing left to draw, or to take a skip. */
@Serializable
data class PestenPassCommand(
    val turn: Int? = null,
) : PestenCommand {
    override fun toCommand() = commandOf("pass", wire.encodeToJsonElement(this))
}

/** Pick the card that goes to the player on my left. */
@Serializable
data class PestenGiveCommand(
    val turn: Int? = null,
    val card: String,
) : PestenCommand {
    override fun toCommand() = commandOf("give", wire.encodeToJsonElement(this))
}

/** Call "last card", in or out of turn. With more than one card it is accepted, at a penalty. */
@Serializable
data class PestenCallLastCardCommand(
    val turn: Int? = null,
) : PestenCommand {
    override fun toCommand() = commandOf("call_last_card", wire.encodeToJsonElement(this))
}

/** Say that the draw card which hit me was a bluff. */
@Serializable
data class PestenChallengeCommand(
    val turn: Int? = null,
) : PestenCommand {
    override fun toCommand() = commandOf("challenge", wire.encodeToJsonElement(this))
}

/** A round began. A viewer gets their own `hand` and `hand_sizes`; `hands` and `stacked` appear only where nothing is hidden. The starting card's outcome is as in `played`. */
@Serializable
data class PestenDealtEvent(
    val round: Int,
    val dealer: Int,
    val hand: List<String>? = null,
    @SerialName("hand_sizes") val handSizes: List<Int>? = null,
    val hands: List<List<String>>? = null,
    /** A scripted deal's cards, laid on the shuffled stock. */
    val stacked: List<String>? = null,
    /** Cards that were turned up and went under the stock. */
    val buried: List<String>? = null,
    val top: String,
    val reversed: Boolean? = null,
    val skipped: Int? = null,
    val open: Boolean? = null,
    val giving: Boolean? = null,
    val next: PestenNext,
) : PestenEvent

/** The seat laid a card, or several. After a card that ends the round there is no `next`. */
@Serializable
data class PestenPlayedEvent(
    val card: String,
    /** The suit that it named. */
    val suit: String? = null,
    val reversed: Boolean? = null,
    /** The seat that it skipped. */
    val skipped: Int? = null,
    /** The seats that further skips hit. */
    @SerialName("also_skipped") val alsoSkipped: List<Int>? = null,
    /** Laid after `card`, so that the last is on top. */
    val also: List<String>? = null,
    /** The cards of `also` went beneath `card` instead. */
    val shed: Boolean? = null,
    /** Any card may follow. */
    val open: Boolean? = null,
    /** It was laid out of turn. */
    @SerialName("jumped_in") val jumpedIn: Boolean? = null,
    /** The seat in `next` may challenge it. */
    val challengeable: Boolean? = null,
    /** The place that the seat went out in, from 1, under `round_end: last_holder`. */
    val place: Int? = null,
    /** Everyone gives a card before `next` moves. */
    val giving: Boolean? = null,
    val next: PestenNext? = null,
) : PestenEvent

/** The seat drew. Others get only `count`. Without `next` the turn stays where it was. */
@Serializable
data class PestenDrewEvent(
    /** `turn`, `penalty`, `missed_call`, `false_call`, `bluff`, `failed_challenge` or `barred_finish`. */
    val reason: String,
    val count: Int? = null,
    val cards: List<String>? = null,
    val next: PestenNext? = null,
) : PestenEvent

/** The seat passed. A full circle of `idle` passes, made with nothing to draw, blocks the round. */
@Serializable
data class PestenPassedEvent(
    val idle: Boolean? = null,
    val next: PestenNext,
) : PestenEvent

/** The seat called its last card; `needless` if no call was due. */
@Serializable
data class PestenCalledEvent(
    val needless: Boolean? = null,
) : PestenEvent

/** The seat picked its gift, which only it sees; `forced` if that was its only card. */
@Serializable
data class PestenPickedEvent(
    val card: String? = null,
    val forced: Boolean? = null,
) : PestenEvent

/** Every gift moved. Only giver and receiver see a card. */
@Serializable
data class PestenExchangedEvent(
    val gifts: List<PestenGift>,
) : PestenEvent

@Serializable
data class PestenGift(
    val from: Int,
    val to: Int,
    val card: String? = null,
)

/** The seat takes added skips, and misses so many `turns` after this one. */
@Serializable
data class PestenSatOutEvent(
    val turns: Int,
) : PestenEvent

/** The seat challenged a card. It alone sees `hand`, the accused's other cards at that play. A `drew` follows. */
@Serializable
data class PestenChallengedEvent(
    val accused: Int,
    val bluffed: Boolean,
    val hand: List<String>? = null,
) : PestenEvent

/** The seat's card moved whole hands. Only giver and receiver see `cards`. */
@Serializable
data class PestenHandsMovedEvent(
    /** `swap` or `rotate`. */
    val how: String,
    val hands: List<PestenMovedHand>,
) : PestenEvent

@Serializable
data class PestenMovedHand(
    val from: Int,
    val to: Int,
    val count: Int? = null,
    val cards: List<String>? = null,
    /** Receiving one card counts as calling. */
    val called: Boolean? = null,
)

/** The seat's card showed hands to everyone. */
@Serializable
data class PestenRevealedEvent(
    val hands: List<PestenShownHand>,
) : PestenEvent

@Serializable
data class PestenShownHand(
    val seat: Int,
    val cards: List<String>,
)

/** A leaver's cards went under the stock. Others get only `count`. It has `next` if the turn was theirs. */
@Serializable
data class PestenWithdrewEvent(
    val count: Int? = null,
    val cards: List<String>? = null,
    val next: PestenNext? = null,
) : PestenEvent

/** The summary of a round. */
@Serializable
data class PestenRoundEndedEvent(
    val round: Int,
    /** `empty_hand`, `blocked` or `move_limit`. */
    val reason: String,
    val winners: List<Int>,
    /** The seats from the best to the worst, under `round_end: last_holder`. */
    val places: List<Int>? = null,
    /** By seat. */
    @SerialName("hand_sizes") val handSizes: List<Int>,
    /** By seat, what the round added. */
    val points: List<Int>? = null,
    /** By seat, after the round. */
    val scores: List<Int>? = null,
    /** The seats that landed on the target and went back to 0. */
    val reset: List<Int>? = null,
    /** The seats that passed the target. */
    val eliminated: List<Int>? = null,
) : PestenEvent

@Serializable
data class MatchPreview(
    val preset: String,
    val rules: Map<String, JsonElement>,
    /** A sentence for each rule that differs from the preset. */
    @SerialName("rule_changes") val ruleChanges: List<String>,
    val decks: List<DeckPin>? = null,
    /** The fewest that the host could start with. */
    @SerialName("min_seats") val minSeats: Int,
    /** What `exclude` may take out. */
    val excludable: List<Option>,
)

@Serializable
data class DeviceRequest(
    /** `apns`, `fcm` or `webpush`. */
    val provider: String,
    /** For APNs, the device token in hexadecimal. For FCM, the installation id or the registration token. For Web Push, the subscription's `endpoint`, or the whole subscription as JSON text. */
    val token: String,
    /** Picks the app's credentials on the server. Usually its bundle id or package name. */
    @SerialName("app_id") val appId: String,
    /** For APNs: `production`, which is the default, or `sandbox`. */
    val environment: String? = null,
    /** For FCM: `fid` or `token`. Told from the token's shape if absent. */
    @SerialName("token_type") val tokenType: String? = null,
    val keys: WebPushKeys? = null,
    /** The language of this device's notifications. If absent, the player's. */
    val locale: String? = null,
    /** The games that this app plays. If absent or empty, all. */
    val games: List<String>? = null,
)

/** The `keys` of a browser's subscription, in base64url. */
@Serializable
data class WebPushKeys(
    val p256dh: String,
    val auth: String,
)

@Serializable
data class Device(
    val id: String,
    /** `apns`, `fcm` or `webpush`. */
    val provider: String,
    @SerialName("app_id") val appId: String,
    val environment: String? = null,
    @SerialName("token_type") val tokenType: String? = null,
    val locale: String? = null,
    /** Empty for all. */
    val games: List<String>,
    /** `active`; `logged` if the server has no credentials for this app and provider, so that notifications go to its log; `disabled` if APNs does not know the token in this environment, until the app registers again. */
    val status: String,
    @SerialName("registered_at") val registeredAt: Instant,
)

@Serializable
data class DeviceList(
    val items: List<Device>,
)

@Serializable
data class PushKey(
    /** The VAPID key in base64url, for `applicationServerKey`. */
    @SerialName("public_key") val publicKey: String,
)

@Serializable
data class PlayerStats(
    val player: Player,
    val items: List<GameStats>,
)

/** Forks and scripted deals count for nothing. */
@Serializable
data class GameStats(
    val game: String,
    val played: Int,
    /** Shared wins included. */
    val won: Int,
    /** By choice or by the clock. */
    val resigned: Int,
    /** Wins in a row up to now. */
    val streak: Int,
    @SerialName("best_streak") val bestStreak: Int,
    @SerialName("rated_played") val ratedPlayed: Int,
    @SerialName("rated_won") val ratedWon: Int,
    /** The figure to show: 1000 + 40 × (`mu` − 3 × `sigma`), so 1000 at first. */
    val rating: Int,
    /** The estimate of the player's skill. */
    val mu: Double,
    /** Its uncertainty. */
    val sigma: Double,
)

/** It has no figures for a match that is not rated, or that was settled before changes were kept. */
@Serializable
data class RatingChange(
    val settled: Boolean,
    val before: Int? = null,
    val after: Int? = null,
)

@Serializable
data class LeaderboardEntry(
    /** From 1. Equal ratings share a rank. */
    val rank: Int,
    val player: Player,
    val rating: Int,
    @SerialName("rated_played") val ratedPlayed: Int,
    @SerialName("rated_won") val ratedWon: Int,
)

@Serializable
data class Leaderboard(
    val items: List<LeaderboardEntry>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class Upload(
    val id: String,
    /** `voice` or `video`. */
    val kind: String,
    /** As the server measured it. */
    val seconds: Int,
)

/** A voice note or a video. It is absent once it is no longer kept. */
@Serializable
data class Recording(
    /** `voice` or `video`. */
    val kind: String,
    val seconds: Int,
    /** It needs no header, honours `Range`, and lasts an hour at least. Read the match again for a new one. In a watcher's view and in an export it is a path. */
    val url: String,
    /** The `text` beside it is its teller's. Otherwise that only says that it is a recording. */
    val captioned: Boolean? = null,
)

/** All that the rules knew of a recording. */
@Serializable
data class RecordingMeasure(
    val kind: String,
    val seconds: Int,
    /** It has no sound track. */
    val silent: Boolean? = null,
)

@Serializable
data class ExportedRecording(
    val id: String,
    @SerialName("match_id") val matchId: String,
    val kind: String,
    val seconds: Int,
    val silent: Boolean? = null,
    @SerialName("media_type") val mediaType: String,
    val bytes: Int,
    @SerialName("created_at") val createdAt: Instant,
    /** The file, in lines to be joined. */
    val base64: List<String>,
)

/** One move, and the state after it. */
@Serializable
data class Frame(
    val version: Int,
    val events: List<Event>,
    val state: GameState? = null,
    @SerialName("waiting_for") val waitingFor: List<Int>,
)

@Serializable
data class FrameList(
    val items: List<Frame>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

/** What `carteado verify` checks. The events are as they are stored. */
@Serializable
data class Replay(
    val format: String,
    @SerialName("match_id") val matchId: String,
    val game: String,
    val seats: List<ReplaySeatsItem>,
    val result: MatchResult,
    val events: List<ReplayEvent>,
    /** Players' texts by reference, but for those erased or withheld. */
    val words: Map<String, String>,
    /** The recordings among those words, by the same reference. `verify` needs none. */
    val recordings: Map<String, Recording>? = null,
    /** What each deck card says, by id. */
    val cards: Map<String, ReplayCardsValue>,
)

@Serializable
data class ReplaySeatsItem(
    val seat: Int,
    @SerialName("display_name") val displayName: String,
    val bot: Boolean,
)

@Serializable
data class ReplayCardsValue(
    val name: String? = null,
    val text: String,
    val emoji: String? = null,
)

/** An `Event` with nothing hidden. The first of each move has the `cause`. */
@Serializable
data class ReplayEvent(
    val version: Int,
    val type: String,
    val at: Instant,
    val seat: Int? = null,
    val data: Map<String, JsonElement>,
    val cause: ReplayEventCause? = null,
)

@Serializable
data class ReplayEventCause(
    /** `player`, `bot` or `server`. */
    val by: String,
    val seat: Int? = null,
    val command: Map<String, JsonElement>,
    /** All that the rules knew of the command's text. */
    val words: ReplayEventCauseWords? = null,
)

/** All that the rules knew of the command's text. */
@Serializable
data class ReplayEventCauseWords(
    val ref: Int,
    val length: Int,
    val bytes: Int,
    @SerialName("emoji_only") val emojiOnly: Boolean? = null,
    val recording: RecordingMeasure? = null,
)

@Serializable
data class ForkRequest(
    val version: Int,
    val seat: Int,
)

@Serializable
data class RematchRequest(
    /** As when accepting an invite. To add it after seeing the commitment, ask twice. */
    val entropy: String? = null,
)

@Serializable
data class Sharing(
    /** Absent while I have no link. */
    val token: String? = null,
    /** The replay viewer of this server's page. */
    val url: String? = null,
    /** Whether links to this match may show what I wrote or recorded in it. False at first. */
    @SerialName("share_words") val shareWords: Boolean,
)

@Serializable
data class SharingChange(
    @SerialName("share_words") val shareWords: Boolean? = null,
)

@Serializable
data class FriendCode(
    val code: String,
)

/** It has no `rank` or `rating` until I have finished a rated match. */
@Serializable
data class OwnRank(
    val rank: Int? = null,
    val rating: Int? = null,
    /** Below the first 500, a rank goes by the others' ratings of up to five minutes ago. */
    val approximate: Boolean,
)

@Serializable
data class FriendsLeaderboardEntry(
    /** From 1. Those with equal ratings and wins share a rank. */
    val rank: Int,
    val player: Player,
    val rating: Int,
    @SerialName("rated_played") val ratedPlayed: Int,
    @SerialName("rated_won") val ratedWon: Int,
    val played: Int,
    val won: Int,
)

@Serializable
data class FriendsLeaderboard(
    val items: List<FriendsLeaderboardEntry>,
)

/** Forks, scripted deals and matches as partners count for nothing. */
@Serializable
data class OpponentRecord(
    val opponent: Player,
    val game: String,
    /** Matches in which I came out ahead of them. */
    val won: Int,
    val lost: Int,
    /** We came out level, as when a third player won. */
    val drawn: Int,
    @SerialName("last_played_at") val lastPlayedAt: Instant,
)

@Serializable
data class OpponentRecordList(
    val items: List<OpponentRecord>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class SeriesScore(
    /** In the match that was asked about. */
    val seat: Int,
    /** Shared wins included. */
    val won: Int,
)

@Serializable
data class Series(
    val played: Int,
    /** One for each person in this match. */
    val scores: List<SeriesScore>,
    /** Matches that none of them won: a bot did, someone who has not come back, or nobody. */
    @SerialName("others_won") val othersWon: Int,
)

@Serializable
data class RuleSetRequest(
    /** Up to 60 characters. */
    val name: String,
    val game: String,
    /** The game's default if absent. */
    val preset: String? = null,
    val rules: Map<String, JsonElement>? = null,
)

/** Named house rules. `rules` holds only what overrides the preset. */
@Serializable
data class RuleSet(
    val id: String,
    val name: String,
    val game: String,
    val preset: String,
    val rules: Map<String, JsonElement>,
    @SerialName("updated_at") val updatedAt: Instant,
)

@Serializable
data class RuleSetList(
    val items: List<RuleSet>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

@Serializable
data class Ban(
    /** In the operator's words. Show it as text. */
    val reason: String? = null,
    /** Absent if it has no end. */
    val until: Instant? = null,
)

@Serializable
data class Block(
    val player: Player,
    @SerialName("created_at") val createdAt: Instant,
)

@Serializable
data class BlockList(
    val items: List<Block>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

/** Stands for a `reacted` by someone whom the reader blocks. There is nothing to show. */
@Serializable
data object ReactionWithheldEvent : PerrengueEvent, PestenEvent

/** A `story` needs a match and a `seat`, and a `message` a `match_id` and a `message_id`. A `deck` needs a match and a `deck_id`. A `name` or `conduct` needs a `player_id`, or a match and a `seat`. The match is given by `match_id`, or by `share_token` for someone who saw it through a link. */
@Serializable
data class ReportRequest(
    /** `story`, `message`, `name`, `deck`, `league` or `conduct`. */
    val kind: String,
    @SerialName("match_id") val matchId: String? = null,
    @SerialName("share_token") val shareToken: String? = null,
    val seat: Int? = null,
    /** `story`: the event with the words. If absent, all that the seat has written in the match. */
    val version: Int? = null,
    @SerialName("message_id") val messageId: Int? = null,
    @SerialName("player_id") val playerId: String? = null,
    /** One of the match's `decks` that a player uploaded. */
    @SerialName("deck_id") val deckId: String? = null,
    /** `league`: the season whose name it is. */
    @SerialName("league_id") val leagueId: String? = null,
    /** `harassment`, `hate`, `sexual`, `violence`, `spam`, `cheating`, `stalling`, or by default `other`. */
    val reason: String? = null,
    /** For the operator, in up to 1,000 characters. */
    val note: String? = null,
)

@Serializable
data class Report(
    val id: String,
    val kind: String,
    val reason: String,
    val note: String? = null,
    /** `open`, `upheld` or `dismissed`. */
    val status: String,
    @SerialName("created_at") val createdAt: Instant,
)

@Serializable
data class ReportList(
    val items: List<Report>,
    @SerialName("next_cursor") val nextCursor: String? = null,
)

/** Without `url` and `version` if the operator has published none. */
@Serializable
data class Terms(
    val url: String? = null,
    val version: String? = null,
    /** I have accepted this version. */
    val accepted: Boolean,
    @SerialName("accepted_at") val acceptedAt: Instant? = null,
)

@Serializable
data class TermsAcceptance(
    /** The one that the player was shown. */
    val version: String,
)

@Serializable
data class AppConfig(
    /** What the operator calls the product. It is text, not markup. */
    val name: String,
    /** The operator's word to all players, in the caller's language if there is a translation. Show it as text; it may have line breaks. */
    val notice: String? = null,
    /** `0` if any version will do. */
    @SerialName("min_app_version") val minAppVersion: String,
    /** The caller's `X-App-Version` is below the minimum. */
    @SerialName("upgrade_required") val upgradeRequired: Boolean,
    /** Where to get a newer version. */
    @SerialName("store_url") val storeUrl: String? = null,
    /** Those that are on, of `chat`, `recordings`, `sign_in_apple`, `sign_in_google`, `sign_in_email`, `terms_required` and `word_filter`. */
    val features: List<String>,
    /** Those that players can read, as BCP 47 tags, English first. */
    val languages: List<String>? = null,
    @SerialName("terms_url") val termsUrl: String? = null,
    /** For `PUT /v1/me/terms`. */
    @SerialName("terms_version") val termsVersion: String? = null,
    @SerialName("privacy_url") val privacyUrl: String? = null,
    /** How players reach the operator: a page, or a `mailto:` address. */
    @SerialName("support_url") val supportUrl: String? = null,
    /** The Services ID, for signing in with Apple from a browser. */
    @SerialName("apple_web_client_id") val appleWebClientId: String? = null,
    /** For signing in with Google from a browser. */
    @SerialName("google_web_client_id") val googleWebClientId: String? = null,
)

@Serializable
data class StreamTicket(
    val ticket: String,
    @SerialName("expires_in") val expiresIn: Int,
)

@Serializable
data class SocketResume(
    /** The last version that I have of each match. */
    val versions: Map<String, Int>,
    /** Each match's last `position`, which outranks its version and brings `reset` after any restore. */
    val positions: Map<String, String>? = null,
    /** The last message's `id` that I have of each match whose missed messages I want. */
    val messages: Map<String, Int>? = null,
)

@Serializable
data class SocketMessage(
    /** `update`, `lists`, `chat`, `removed`, `failed`, `synced`, or `heartbeat` every 15 seconds. */
    val type: String,
    @SerialName("match_id") val matchId: String? = null,
    val match: Match? = null,
    val chat: Chat? = null,
    val lists: Lists? = null,
    /** Those since the last update, or since the resumed version. At most 500; further updates bring the rest. None for a match that is new to this socket. */
    val events: List<Event>? = null,
    /** With `failed`: the problem that keeps this one match from being shown. */
    val code: String? = null,
    /** The clock that deadlines go by. */
    @SerialName("server_time") val serverTime: Instant? = null,
    /** The database went back in time: drop what you hold of this match. */
    val reset: Boolean? = null,
)

@Serializable
data class VacationRequest(
    val until: Instant,
)

@Serializable
data class Vacation(
    val until: Instant? = null,
    /** What I can still book. The present vacation is counted up to its end. */
    @SerialName("seconds_left") val secondsLeft: Int,
)

/** Add one turn's length to the deadline of another person whom the match awaits. A turn can get that three times. */
@Serializable
data class GiveTimeCommand(
    val seat: Int,
) : PerrengueCommand, PestenCommand {
    override fun toCommand() = commandOf("give_time", wire.encodeToJsonElement(this))
}

/** The seat put off the deadline of the seat `to`. */
@Serializable
data class TimeGivenEvent(
    val to: Int,
    val seconds: Int,
) : PerrengueEvent, PestenEvent

/** The seat's clock stands still `until` then. Without that, its vacation is over. */
@Serializable
data class VacationChangedEvent(
    val until: Instant? = null,
) : PerrengueEvent, PestenEvent

/** The seat's deadline was put off, past its player's quiet hours. */
@Serializable
data class DeadlineMovedEvent(
    val seconds: Int,
) : PerrengueEvent, PestenEvent

@Serializable
data class WatchLink(
    val token: String,
    /** The table screen. */
    val url: String,
)

/** The host made a watch link. */
@Serializable
data object WatchOpenedEvent : PerrengueEvent, PestenEvent

/** The seat withdrew the watch link. */
@Serializable
data object WatchClosedEvent : PerrengueEvent, PestenEvent

/** A game's own state. */
@Serializable(with = GameStateSerializer::class)
sealed interface GameState

/** Of a studio's own game, or a newer server's. */
data class UnknownState(val fields: JsonObject) : GameState

internal fun stateOf(fields: JsonObject): GameState = when (fields.text("game")) {
    "perrengue" -> typed(PerrengueState.serializer(), fields)
    "pesten" -> typed(PestenState.serializer(), fields)
    else -> null
} ?: UnknownState(fields)

internal fun fieldsOf(state: GameState): JsonElement = when (state) {
    is PerrengueState -> wire.encodeToJsonElement(PerrengueState.serializer(), state)
    is PestenState -> wire.encodeToJsonElement(PestenState.serializer(), state)
    is UnknownState -> state.fields
}

/** A newer server's. */
data class UnknownEvent(val raw: Event) : PerrengueEvent, PestenEvent

/** A newer server's. */
data class UnknownCommand(val raw: Command) : PerrengueCommand, PestenCommand {
    override fun toCommand() = raw
}

sealed interface PerrengueEvent

/** This, of a match of Perrengue, by its type. */
fun Event.asPerrengue(): PerrengueEvent = when (type) {
    "created" -> typed(CreatedEvent.serializer(), data)
    "joined" -> typed(JoinedEvent.serializer(), data)
    "entropy_added" -> typed(EntropyAddedEvent.serializer(), data)
    "first_move_made" -> typed(FirstMoveMadeEvent.serializer(), data)
    "left" -> typed(LeftEvent.serializer(), data)
    "seat_changed" -> typed(SeatChangedEvent.serializer(), data)
    "host_changed" -> typed(HostChangedEvent.serializer(), data)
    "started" -> typed(StartedEvent.serializer(), data)
    "cancelled" -> typed(CancelledEvent.serializer(), data)
    "shuffled" -> typed(ShuffledEvent.serializer(), data)
    "resigned" -> typed(ResignedEvent.serializer(), data)
    "reacted" -> typed(ReactedEvent.serializer(), data)
    "nudged" -> typed(NudgedEvent.serializer(), data)
    "reminded" -> typed(RemindedEvent.serializer(), data)
    "timed_out" -> typed(TimedOutEvent.serializer(), data)
    "went_away" -> typed(WentAwayEvent.serializer(), data)
    "returned" -> typed(ReturnedEvent.serializer(), data)
    "forked" -> typed(ForkedEvent.serializer(), data)
    "finished" -> typed(FinishedEvent.serializer(), data)
    "time_added" -> typed(TimeAddedEvent.serializer(), data)
    "result_voided" -> typed(ResultVoidedEvent.serializer(), data)
    "table_set" -> typed(PerrengueTableSetEvent.serializer(), data)
    "round_started" -> typed(PerrengueRoundStartedEvent.serializer(), data)
    "items_revealed" -> typed(PerrengueItemsRevealedEvent.serializer(), data)
    "telling_started" -> typed(PerrengueTellingStartedEvent.serializer(), data)
    "story_cards_drawn" -> typed(PerrengueStoryCardsDrawnEvent.serializer(), data)
    "floor_given" -> typed(PerrengueFloorGivenEvent.serializer(), data)
    "told" -> typed(PerrengueToldEvent.serializer(), data)
    "skipped" -> typed(PerrengueSkippedEvent.serializer(), data)
    "card_shown" -> typed(PerrengueCardShownEvent.serializer(), data)
    "suggested" -> typed(PerrengueSuggestedEvent.serializer(), data)
    "cat_told" -> typed(PerrengueCatToldEvent.serializer(), data)
    "closing_started" -> typed(PerrengueClosingStartedEvent.serializer(), data)
    "added" -> typed(PerrengueAddedEvent.serializer(), data)
    "awaiting" -> typed(PerrengueAwaitingEvent.serializer(), data)
    "readied" -> typed(PerrengueReadiedEvent.serializer(), data)
    "card_played" -> typed(PerrengueCardPlayedEvent.serializer(), data)
    "card_turned_up" -> typed(PerrengueCardTurnedUpEvent.serializer(), data)
    "story_card_swapped" -> typed(PerrengueStoryCardSwappedEvent.serializer(), data)
    "item_added" -> typed(PerrengueItemAddedEvent.serializer(), data)
    "item_replaced" -> typed(PerrengueItemReplacedEvent.serializer(), data)
    "voting_started" -> typed(PerrengueVotingStartedEvent.serializer(), data)
    "voted" -> typed(PerrengueVotedEvent.serializer(), data)
    "abstained" -> typed(PerrengueAbstainedEvent.serializer(), data)
    "vote_closed" -> typed(PerrengueVoteClosedEvent.serializer(), data)
    "retelling_started" -> typed(PerrengueRetellingStartedEvent.serializer(), data)
    "round_ended" -> typed(PerrengueRoundEndedEvent.serializer(), data)
    "gift_owed" -> typed(PerrengueGiftOwedEvent.serializer(), data)
    "card_given" -> typed(PerrengueCardGivenEvent.serializer(), data)
    "cards_brought_back" -> typed(PerrengueCardsBroughtBackEvent.serializer(), data)
    "reaction_withheld" -> typed(ReactionWithheldEvent.serializer(), data)
    "time_given" -> typed(TimeGivenEvent.serializer(), data)
    "vacation_changed" -> typed(VacationChangedEvent.serializer(), data)
    "deadline_moved" -> typed(DeadlineMovedEvent.serializer(), data)
    "watch_opened" -> typed(WatchOpenedEvent.serializer(), data)
    "watch_closed" -> typed(WatchClosedEvent.serializer(), data)
    else -> null
} ?: UnknownEvent(this)

sealed interface PerrengueCommand : TypedCommand

/** This, of a match of Perrengue, by its type. */
fun Command.asPerrengue(): PerrengueCommand = when (type) {
    "resign" -> typed(ResignCommand.serializer(), fields)
    "react" -> typed(ReactCommand.serializer(), fields)
    "nudge" -> typed(NudgeCommand.serializer(), fields)
    "resume" -> typed(ResumeCommand.serializer(), fields)
    "leave" -> typed(LeaveCommand.serializer(), fields)
    "start" -> typed(StartCommand.serializer(), fields)
    "take_seat" -> typed(TakeSeatCommand.serializer(), fields)
    "add_bot" -> typed(AddBotCommand.serializer(), fields)
    "cancel" -> typed(CancelCommand.serializer(), fields)
    "tell" -> typed(PerrengueTellCommand.serializer(), fields)
    "vote" -> typed(PerrengueVoteCommand.serializer(), fields)
    "gift" -> typed(PerrengueGiftCommand.serializer(), fields)
    "play_card" -> typed(PerrenguePlayCardCommand.serializer(), fields)
    "ready" -> typed(PerrengueReadyCommand.serializer(), fields)
    "add" -> typed(PerrengueAddCommand.serializer(), fields)
    "skip" -> typed(PerrengueSkipCommand.serializer(), fields)
    "show_card" -> typed(PerrengueShowCardCommand.serializer(), fields)
    "suggest" -> typed(PerrengueSuggestCommand.serializer(), fields)
    "bring_back" -> typed(PerrengueBringBackCommand.serializer(), fields)
    "give_time" -> typed(GiveTimeCommand.serializer(), fields)
    else -> null
} ?: UnknownCommand(this)

sealed interface PestenEvent

/** This, of a match of Pesten, by its type. */
fun Event.asPesten(): PestenEvent = when (type) {
    "created" -> typed(CreatedEvent.serializer(), data)
    "joined" -> typed(JoinedEvent.serializer(), data)
    "entropy_added" -> typed(EntropyAddedEvent.serializer(), data)
    "first_move_made" -> typed(FirstMoveMadeEvent.serializer(), data)
    "left" -> typed(LeftEvent.serializer(), data)
    "seat_changed" -> typed(SeatChangedEvent.serializer(), data)
    "host_changed" -> typed(HostChangedEvent.serializer(), data)
    "started" -> typed(StartedEvent.serializer(), data)
    "cancelled" -> typed(CancelledEvent.serializer(), data)
    "shuffled" -> typed(ShuffledEvent.serializer(), data)
    "resigned" -> typed(ResignedEvent.serializer(), data)
    "reacted" -> typed(ReactedEvent.serializer(), data)
    "nudged" -> typed(NudgedEvent.serializer(), data)
    "reminded" -> typed(RemindedEvent.serializer(), data)
    "timed_out" -> typed(TimedOutEvent.serializer(), data)
    "went_away" -> typed(WentAwayEvent.serializer(), data)
    "returned" -> typed(ReturnedEvent.serializer(), data)
    "forked" -> typed(ForkedEvent.serializer(), data)
    "finished" -> typed(FinishedEvent.serializer(), data)
    "time_added" -> typed(TimeAddedEvent.serializer(), data)
    "result_voided" -> typed(ResultVoidedEvent.serializer(), data)
    "dealt" -> typed(PestenDealtEvent.serializer(), data)
    "played" -> typed(PestenPlayedEvent.serializer(), data)
    "drew" -> typed(PestenDrewEvent.serializer(), data)
    "passed" -> typed(PestenPassedEvent.serializer(), data)
    "called" -> typed(PestenCalledEvent.serializer(), data)
    "picked" -> typed(PestenPickedEvent.serializer(), data)
    "exchanged" -> typed(PestenExchangedEvent.serializer(), data)
    "sat_out" -> typed(PestenSatOutEvent.serializer(), data)
    "challenged" -> typed(PestenChallengedEvent.serializer(), data)
    "hands_moved" -> typed(PestenHandsMovedEvent.serializer(), data)
    "revealed" -> typed(PestenRevealedEvent.serializer(), data)
    "withdrew" -> typed(PestenWithdrewEvent.serializer(), data)
    "round_ended" -> typed(PestenRoundEndedEvent.serializer(), data)
    "reaction_withheld" -> typed(ReactionWithheldEvent.serializer(), data)
    "time_given" -> typed(TimeGivenEvent.serializer(), data)
    "vacation_changed" -> typed(VacationChangedEvent.serializer(), data)
    "deadline_moved" -> typed(DeadlineMovedEvent.serializer(), data)
    "watch_opened" -> typed(WatchOpenedEvent.serializer(), data)
    "watch_closed" -> typed(WatchClosedEvent.serializer(), data)
    else -> null
} ?: UnknownEvent(this)

sealed interface PestenCommand : TypedCommand

/** This, of a match of Pesten, by its type. */
fun Command.asPesten(): PestenCommand = when (type) {
    "resign" -> typed(ResignCommand.serializer(), fields)
    "react" -> typed(ReactCommand.serializer(), fields)
    "nudge" -> typed(NudgeCommand.serializer(), fields)
    "resume" -> typed(ResumeCommand.serializer(), fields)
    "leave" -> typed(LeaveCommand.serializer(), fields)
    "start" -> typed(StartCommand.serializer(), fields)
    "take_seat" -> typed(TakeSeatCommand.serializer(), fields)
    "add_bot" -> typed(AddBotCommand.serializer(), fields)
    "cancel" -> typed(CancelCommand.serializer(), fields)
    "play" -> typed(PestenPlayCommand.serializer(), fields)
    "draw" -> typed(PestenDrawCommand.serializer(), fields)
    "pass" -> typed(PestenPassCommand.serializer(), fields)
    "give" -> typed(PestenGiveCommand.serializer(), fields)
    "call_last_card" -> typed(PestenCallLastCardCommand.serializer(), fields)
    "challenge" -> typed(PestenChallengeCommand.serializer(), fields)
    "give_time" -> typed(GiveTimeCommand.serializer(), fields)
    else -> null
} ?: UnknownCommand(this)

/** Every route of the API but the streams. */
abstract class Routes internal constructor(internal val transport: Transport) {
    /** Create a player and sign in */
    suspend fun signInAsGuest(body: GuestRequest? = null): SignIn =
        transport.call(SignIn.serializer(), Route("POST", "/v1/auth/guest", body = encoded(body), repeatable = false, public = true))
    /** Get new tokens */
    suspend fun refresh(body: RefreshRequest): SignIn =
        transport.call(SignIn.serializer(), Route("POST", "/v1/auth/refresh", body = encoded(body), public = true))
    /** End this sign-in */
    suspend fun logOut() {
        transport.send(Route("POST", "/v1/auth/logout", repeatable = false))
    }
    /** My profile and settings */
    suspend fun getProfile(): Profile =
        transport.call(Profile.serializer(), Route("GET", "/v1/me"))
    /** Change my profile or settings */
    suspend fun updateProfile(body: ProfileChange? = null): Profile =
        transport.call(Profile.serializer(), Route("PATCH", "/v1/me", body = encoded(body)))
    /** Delete my account, for good */
    suspend fun deleteAccount() {
        transport.send(Route("DELETE", "/v1/me"))
    }
    /** Download all my data */
    suspend fun exportAccount(): AccountExport =
        transport.call(AccountExport.serializer(), Route("GET", "/v1/me/export"))
    /** My sign-ins */
    suspend fun listSessions(): SessionList =
        transport.call(SessionList.serializer(), Route("GET", "/v1/me/sessions"))
    /** End all my sign-ins but this one */
    suspend fun endOtherSessions() {
        transport.send(Route("DELETE", "/v1/me/sessions"))
    }
    /** End one of my sign-ins */
    suspend fun endSession(id: String) {
        transport.send(Route("DELETE", "/v1/me/sessions/${escaped(id)}"))
    }
    /** Say something to the others in a match */
    suspend fun postMessage(id: String, body: MessageRequest, idempotencyKey: String = newKey()): Message =
        transport.call(Message.serializer(), Route("POST", "/v1/matches/${escaped(id)}/messages", body = encoded(body), key = idempotencyKey))
    /** A match's messages, the oldest first */
    suspend fun listMessages(id: String, after: Int? = null, cursor: String? = null, limit: Int? = null): MessageList =
        transport.call(MessageList.serializer(), Route("GET", "/v1/matches/${escaped(id)}/messages", query = mapOf("after" to after, "cursor" to cursor, "limit" to limit)))
    /** Mark a match's messages as read */
    suspend fun markMessagesRead(id: String, body: ReadMark? = null) {
        transport.send(Route("PUT", "/v1/matches/${escaped(id)}/messages/read", body = encoded(body)))
    }
    /** How a match's chat stands for me, with the set phrases */
    suspend fun getChat(id: String): Chat =
        transport.call(Chat.serializer(), Route("GET", "/v1/matches/${escaped(id)}/chat"))
    /** Mute a match's chat, or opt in to typed messages */
    suspend fun updateChat(id: String, body: ChatChoices): Chat =
        transport.call(Chat.serializer(), Route("PATCH", "/v1/matches/${escaped(id)}/chat", body = encoded(body)))
    /** The decks that I can play with */
    suspend fun listDecks(game: String? = null, cursor: String? = null, limit: Int? = null): DeckList =
        transport.call(DeckList.serializer(), Route("GET", "/v1/decks", query = mapOf("game" to game, "cursor" to cursor, "limit" to limit)))
    /** Upload a deck */
    suspend fun uploadDeck(body: ByteArray, game: String? = null, name: String? = null, kind: String? = null): Deck =
        transport.call(Deck.serializer(), Route("POST", "/v1/decks", query = mapOf("game" to game, "name" to name, "kind" to kind), body = body, repeatable = false))
    /** Read a deck without storing it */
    suspend fun previewDeck(body: ByteArray, game: String? = null, name: String? = null, kind: String? = null): DeckPreview =
        transport.call(DeckPreview.serializer(), Route("POST", "/v1/deck-previews", query = mapOf("game" to game, "name" to name, "kind" to kind), body = body))
    /** A deck with its cards */
    suspend fun getDeck(id: String, game: String? = null): Deck =
        transport.call(Deck.serializer(), Route("GET", "/v1/decks/${escaped(id)}", query = mapOf("game" to game)))
    /** Replace my deck's cards */
    suspend fun reviseDeck(id: String, body: ByteArray, game: String? = null, name: String? = null, kind: String? = null): Deck =
        transport.call(Deck.serializer(), Route("PUT", "/v1/decks/${escaped(id)}", query = mapOf("game" to game, "name" to name, "kind" to kind), body = body))
    /** Delete my deck */
    suspend fun deleteDeck(id: String) {
        transport.send(Route("DELETE", "/v1/decks/${escaped(id)}"))
    }
    /** Download a deck as a file */
    suspend fun exportDeck(id: String, game: String? = null, format: String? = null): ByteArray =
        transport.send(Route("GET", "/v1/decks/${escaped(id)}/export", query = mapOf("game" to game, "format" to format)))
    /** The games, with all that a settings screen needs */
    suspend fun listGames(): GameList =
        transport.call(GameList.serializer(), Route("GET", "/v1/games"))
    /** Mail a one-time code */
    suspend fun sendEmailCode(body: EmailCodeRequest): EmailCodeSent =
        transport.call(EmailCodeSent.serializer(), Route("POST", "/v1/auth/email-code", body = encoded(body), repeatable = false, public = true))
    /** Sign in with Apple, Google, a mailed code or a transfer code */
    suspend fun signInWithIdentity(body: SignInRequest): SignIn =
        transport.call(SignIn.serializer(), Route("POST", "/v1/auth/sign-in", body = encoded(body), repeatable = false, public = true))
    /** Get a code that signs me in on another device */
    suspend fun createTransferCode(): TransferCode =
        transport.call(TransferCode.serializer(), Route("POST", "/v1/me/transfer-codes", repeatable = false))
    /** The ways into my account */
    suspend fun listIdentities(): IdentityList =
        transport.call(IdentityList.serializer(), Route("GET", "/v1/me/identities"))
    /** Link Apple, Google or an email address to my account */
    suspend fun linkIdentity(body: Credential): Identity =
        transport.call(Identity.serializer(), Route("POST", "/v1/me/identities", body = encoded(body), repeatable = false))
    /** Unlink an identity */
    suspend fun unlinkIdentity(provider: String) {
        transport.send(Route("DELETE", "/v1/me/identities/${escaped(provider)}"))
    }
    /** Create a league */
    suspend fun createLeague(body: LeagueRequest, idempotencyKey: String = newKey()): League =
        transport.call(League.serializer(), Route("POST", "/v1/leagues", body = encoded(body), key = idempotencyKey))
    /** My leagues, and those that I am invited to */
    suspend fun listLeagues(): LeagueList =
        transport.call(LeagueList.serializer(), Route("GET", "/v1/me/leagues"))
    /** Look at a league by its link, without joining */
    suspend fun previewLeague(code: String): League =
        transport.call(League.serializer(), Route("GET", "/v1/league-invites/${escaped(code)}"))
    /** Join a league */
    suspend fun joinLeague(code: String): League =
        transport.call(League.serializer(), Route("POST", "/v1/league-invites/${escaped(code)}/accept"))
    /** A season with its table */
    suspend fun getLeague(id: String): League =
        transport.call(League.serializer(), Route("GET", "/v1/leagues/${escaped(id)}"))
    /** Rename a league that I host */
    suspend fun renameLeague(id: String, body: LeagueChange): League =
        transport.call(League.serializer(), Route("PATCH", "/v1/leagues/${escaped(id)}", body = encoded(body)))
    /** Cancel a season that I host, before its start */
    suspend fun cancelLeague(id: String) {
        transport.send(Route("DELETE", "/v1/leagues/${escaped(id)}"))
    }
    /** Start a season that I host */
    suspend fun startLeague(id: String): League =
        transport.call(League.serializer(), Route("POST", "/v1/leagues/${escaped(id)}/start"))
    /** A season's fixtures and results */
    suspend fun listFixtures(id: String, playerId: String? = null, cursor: String? = null, limit: Int? = null): FixtureList =
        transport.call(FixtureList.serializer(), Route("GET", "/v1/leagues/${escaped(id)}/fixtures", query = mapOf("player_id" to playerId, "cursor" to cursor, "limit" to limit)))
    /** Invite a friend to a season that has not started */
    suspend fun inviteToLeague(id: String, body: InvitationRequest) {
        transport.send(Route("POST", "/v1/leagues/${escaped(id)}/invitations", body = encoded(body)))
    }
    /** Leave a season, decline it, or remove a player */
    suspend fun removeFromLeague(id: String, player: String) {
        transport.send(Route("DELETE", "/v1/leagues/${escaped(id)}/players/${escaped(player)}"))
    }
    /** Join the season after a finished one */
    suspend fun joinNextSeason(id: String): League =
        transport.call(League.serializer(), Route("POST", "/v1/leagues/${escaped(id)}/next-season"))
    /** Create a match */
    suspend fun createMatch(body: MatchRequest, idempotencyKey: String = newKey()): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/matches", body = encoded(body), key = idempotencyKey))
    /** Look at an invite without joining */
    suspend fun previewInvite(code: String): Invite =
        transport.call(Invite.serializer(), Route("GET", "/v1/invites/${escaped(code)}"))
    /** Take a seat */
    suspend fun acceptInvite(code: String, body: AcceptRequest? = null): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/invites/${escaped(code)}/accept", body = encoded(body)))
    /** A match as I see it */
    suspend fun getMatch(id: String, version: Int? = null): Match =
        transport.call(Match.serializer(), Route("GET", "/v1/matches/${escaped(id)}", query = mapOf("version" to version)))
    /** Make a move, or give another command */
    suspend fun postCommand(id: String, body: Command, idempotencyKey: String = newKey()): Outcome =
        transport.call(Outcome.serializer(), Route("POST", "/v1/matches/${escaped(id)}/commands", body = encoded(body), key = idempotencyKey))
    /** A match's events, as I may see them */
    suspend fun listEvents(id: String, after: Int? = null, cursor: String? = null, limit: Int? = null): EventList =
        transport.call(EventList.serializer(), Route("GET", "/v1/matches/${escaped(id)}/events", query = mapOf("after" to after, "cursor" to cursor, "limit" to limit)))
    /** My matches */
    suspend fun listMyMatches(status: String? = null, game: String? = null, cursor: String? = null, limit: Int? = null): SummaryList =
        transport.call(SummaryList.serializer(), Route("GET", "/v1/me/matches", query = mapOf("status" to status, "game" to game, "cursor" to cursor, "limit" to limit)))
    /** My invitations, friends, queue entries and leagues at once */
    suspend fun getLists(): Lists =
        transport.call(Lists.serializer(), Route("GET", "/v1/me/lists"))
    /** My friends, and the requests to and from me */
    suspend fun listFriends(): FriendList =
        transport.call(FriendList.serializer(), Route("GET", "/v1/me/friends"))
    /** Ask a player to be friends, or accept their request */
    suspend fun addFriend(id: String): Friend =
        transport.call(Friend.serializer(), Route("PUT", "/v1/me/friends/${escaped(id)}"))
    /** Decline or withdraw a request, or end a friendship */
    suspend fun removeFriend(id: String) {
        transport.send(Route("DELETE", "/v1/me/friends/${escaped(id)}"))
    }
    /** Accept a friend request */
    suspend fun acceptFriend(id: String): Friend =
        transport.call(Friend.serializer(), Route("POST", "/v1/me/friends/${escaped(id)}/accept"))
    /** Invite a friend to a lobby that I am in */
    suspend fun inviteFriend(id: String, body: InvitationRequest) {
        transport.send(Route("POST", "/v1/matches/${escaped(id)}/invitations", body = encoded(body)))
    }
    /** The invitations and rematch offers that I can accept */
    suspend fun listInvitations(): InvitationList =
        transport.call(InvitationList.serializer(), Route("GET", "/v1/me/invitations"))
    /** Decline an invitation */
    suspend fun declineInvitation(id: String) {
        transport.send(Route("DELETE", "/v1/me/invitations/${escaped(id)}"))
    }
    /** Accept an invitation and take a seat */
    suspend fun acceptInvitation(id: String, body: AcceptRequest? = null): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/me/invitations/${escaped(id)}/accept", body = encoded(body)))
    /** Wait for opponents */
    suspend fun joinQueue(body: QueueRequest, idempotencyKey: String = newKey()): QueueEntry =
        transport.call(QueueEntry.serializer(), Route("POST", "/v1/me/queue", body = encoded(body), key = idempotencyKey))
    /** My entries in the queue */
    suspend fun listQueueEntries(): QueueEntryList =
        transport.call(QueueEntryList.serializer(), Route("GET", "/v1/me/queue"))
    /** One of my entries */
    suspend fun getQueueEntry(id: String): QueueEntry =
        transport.call(QueueEntry.serializer(), Route("GET", "/v1/me/queue/${escaped(id)}"))
    /** Stop waiting */
    suspend fun leaveQueue(id: String) {
        transport.send(Route("DELETE", "/v1/me/queue/${escaped(id)}"))
    }
    /** How many are waiting for what */
    suspend fun listQueueLines(game: String? = null): QueueLineList =
        transport.call(QueueLineList.serializer(), Route("GET", "/v1/queue", query = mapOf("game" to game)))
    /** See what a request for a match would play */
    suspend fun previewMatch(body: MatchRequest): MatchPreview =
        transport.call(MatchPreview.serializer(), Route("POST", "/v1/match-previews", body = encoded(body)))
    /** My devices */
    suspend fun listDevices(): DeviceList =
        transport.call(DeviceList.serializer(), Route("GET", "/v1/me/devices"))
    /** Have notifications sent to this device */
    suspend fun registerDevice(id: String, body: DeviceRequest): Device =
        transport.call(Device.serializer(), Route("PUT", "/v1/me/devices/${escaped(id)}", body = encoded(body)))
    /** Stop notifications to a device */
    suspend fun unregisterDevice(id: String) {
        transport.send(Route("DELETE", "/v1/me/devices/${escaped(id)}"))
    }
    /** The key that a browser subscribes with */
    suspend fun getPushKey(): PushKey =
        transport.call(PushKey.serializer(), Route("GET", "/v1/push/key", public = true))
    /** An invite's link as a QR code */
    suspend fun getInviteQR(code: String): ByteArray =
        transport.send(Route("GET", "/v1/invites/${escaped(code)}/qr", public = true))
    /** My statistics and ratings */
    suspend fun getMyStats(): PlayerStats =
        transport.call(PlayerStats.serializer(), Route("GET", "/v1/me/stats"))
    /** A player's statistics and ratings */
    suspend fun getPlayerStats(id: String): PlayerStats =
        transport.call(PlayerStats.serializer(), Route("GET", "/v1/players/${escaped(id)}/stats"))
    /** What a finished match did to my rating */
    suspend fun getRatingChange(id: String): RatingChange =
        transport.call(RatingChange.serializer(), Route("GET", "/v1/matches/${escaped(id)}/rating"))
    /** A game's players, the highest rating first */
    suspend fun getLeaderboard(game: String, cursor: String? = null, limit: Int? = null): Leaderboard =
        transport.call(Leaderboard.serializer(), Route("GET", "/v1/games/${escaped(game)}/leaderboard", query = mapOf("cursor" to cursor, "limit" to limit)))
    /** Upload a voice note or a video */
    suspend fun uploadRecording(id: String, body: ByteArray, idempotencyKey: String = newKey()): Upload =
        transport.call(Upload.serializer(), Route("POST", "/v1/matches/${escaped(id)}/recordings", body = body, key = idempotencyKey))
    /** Play a recording */
    suspend fun getRecording(id: String, token: String): ByteArray =
        transport.send(Route("GET", "/v1/recordings/${escaped(id)}", query = mapOf("token" to token), public = true))
    /** A match move by move */
    suspend fun listFrames(id: String, seat: String? = null, after: Int? = null, cursor: String? = null, limit: Int? = null): FrameList =
        transport.call(FrameList.serializer(), Route("GET", "/v1/matches/${escaped(id)}/frames", query = mapOf("seat" to seat, "after" to after, "cursor" to cursor, "limit" to limit)))
    /** A finished match as one document, nothing hidden */
    suspend fun getReplay(id: String): Replay =
        transport.call(Replay.serializer(), Route("GET", "/v1/matches/${escaped(id)}/replay"))
    /** Play on from a move of a finished match, against bots */
    suspend fun forkMatch(id: String, body: ForkRequest, idempotencyKey: String = newKey()): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/matches/${escaped(id)}/forks", body = encoded(body), key = idempotencyKey))
    /** Play again with the same people and rules */
    suspend fun rematch(id: String, body: RematchRequest? = null, idempotencyKey: String = newKey()): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/matches/${escaped(id)}/rematch", body = encoded(body), key = idempotencyKey))
    /** My link to a match, and whether my words may be shared */
    suspend fun getSharing(id: String): Sharing =
        transport.call(Sharing.serializer(), Route("GET", "/v1/matches/${escaped(id)}/share"))
    /** Make a link to a finished match that needs no sign-in */
    suspend fun share(id: String, body: SharingChange? = null): Sharing =
        transport.call(Sharing.serializer(), Route("POST", "/v1/matches/${escaped(id)}/share", body = encoded(body)))
    /** Allow or forbid my words in anyone's link to this match */
    suspend fun updateSharing(id: String, body: SharingChange? = null): Sharing =
        transport.call(Sharing.serializer(), Route("PATCH", "/v1/matches/${escaped(id)}/share", body = encoded(body)))
    /** Withdraw my link */
    suspend fun unshare(id: String) {
        transport.send(Route("DELETE", "/v1/matches/${escaped(id)}/share"))
    }
    /** A shared match */
    suspend fun getSharedMatch(token: String): Match =
        transport.call(Match.serializer(), Route("GET", "/v1/shared/${escaped(token)}"))
    /** A shared match move by move */
    suspend fun listSharedFrames(token: String, seat: String? = null, after: Int? = null, cursor: String? = null, limit: Int? = null): FrameList =
        transport.call(FrameList.serializer(), Route("GET", "/v1/shared/${escaped(token)}/frames", query = mapOf("seat" to seat, "after" to after, "cursor" to cursor, "limit" to limit)))
    /** A shared match as one document */
    suspend fun getSharedReplay(token: String): Replay =
        transport.call(Replay.serializer(), Route("GET", "/v1/shared/${escaped(token)}/replay"))
    /** Play on from a move of a shared match, against bots */
    suspend fun forkSharedMatch(token: String, body: ForkRequest, idempotencyKey: String = newKey()): Match =
        transport.call(Match.serializer(), Route("POST", "/v1/shared/${escaped(token)}/forks", body = encoded(body), key = idempotencyKey))
    /** My friend code, to read aloud */
    suspend fun getFriendCode(): FriendCode =
        transport.call(FriendCode.serializer(), Route("GET", "/v1/me/friend-code"))
    /** Replace my friend code */
    suspend fun renewFriendCode(): FriendCode =
        transport.call(FriendCode.serializer(), Route("POST", "/v1/me/friend-code", repeatable = false))
    /** Whose friend code it is */
    suspend fun findByFriendCode(code: String): Player =
        transport.call(Player.serializer(), Route("GET", "/v1/friend-codes/${escaped(code)}"))
    /** My place on a game's leaderboard */
    suspend fun getMyRank(game: String): OwnRank =
        transport.call(OwnRank.serializer(), Route("GET", "/v1/games/${escaped(game)}/leaderboard/me"))
    /** My friends and me, by rating and then by wins */
    suspend fun getFriendsLeaderboard(game: String): FriendsLeaderboard =
        transport.call(FriendsLeaderboard.serializer(), Route("GET", "/v1/games/${escaped(game)}/leaderboard/friends"))
    /** My record against each opponent */
    suspend fun listRecords(opponent: String? = null, game: String? = null, cursor: String? = null, limit: Int? = null): OpponentRecordList =
        transport.call(OpponentRecordList.serializer(), Route("GET", "/v1/me/records", query = mapOf("opponent" to opponent, "game" to game, "cursor" to cursor, "limit" to limit)))
    /** The running score across rematches */
    suspend fun getSeries(id: String): Series =
        transport.call(Series.serializer(), Route("GET", "/v1/matches/${escaped(id)}/series"))
    /** My saved house rules */
    suspend fun listRuleSets(game: String? = null, cursor: String? = null, limit: Int? = null): RuleSetList =
        transport.call(RuleSetList.serializer(), Route("GET", "/v1/me/rule-sets", query = mapOf("game" to game, "cursor" to cursor, "limit" to limit)))
    /** Save house rules under a name */
    suspend fun saveRuleSet(body: RuleSetRequest): RuleSet =
        transport.call(RuleSet.serializer(), Route("POST", "/v1/me/rule-sets", body = encoded(body), repeatable = false))
    /** One of my sets */
    suspend fun getRuleSet(id: String): RuleSet =
        transport.call(RuleSet.serializer(), Route("GET", "/v1/me/rule-sets/${escaped(id)}"))
    /** Replace one of my sets */
    suspend fun replaceRuleSet(id: String, body: RuleSetRequest): RuleSet =
        transport.call(RuleSet.serializer(), Route("PUT", "/v1/me/rule-sets/${escaped(id)}", body = encoded(body)))
    /** Delete one of my sets */
    suspend fun deleteRuleSet(id: String) {
        transport.send(Route("DELETE", "/v1/me/rule-sets/${escaped(id)}"))
    }
    /** Why I am banned, and until when */
    suspend fun getBan(): Ban =
        transport.call(Ban.serializer(), Route("GET", "/v1/me/ban"))
    /** The players I block */
    suspend fun listBlocks(cursor: String? = null, limit: Int? = null): BlockList =
        transport.call(BlockList.serializer(), Route("GET", "/v1/me/blocks", query = mapOf("cursor" to cursor, "limit" to limit)))
    /** Block a player */
    suspend fun blockPlayer(id: String) {
        transport.send(Route("PUT", "/v1/me/blocks/${escaped(id)}"))
    }
    /** Lift a block */
    suspend fun unblockPlayer(id: String) {
        transport.send(Route("DELETE", "/v1/me/blocks/${escaped(id)}"))
    }
    /** Report a story, a message, a name, a deck or conduct to the operator */
    suspend fun fileReport(body: ReportRequest): Report =
        transport.call(Report.serializer(), Route("POST", "/v1/reports", body = encoded(body)))
    /** My reports, and what became of them */
    suspend fun listReports(cursor: String? = null, limit: Int? = null): ReportList =
        transport.call(ReportList.serializer(), Route("GET", "/v1/me/reports", query = mapOf("cursor" to cursor, "limit" to limit)))
    /** The terms of use, and whether I have accepted them */
    suspend fun getTerms(): Terms =
        transport.call(Terms.serializer(), Route("GET", "/v1/me/terms"))
    /** Accept the terms of use */
    suspend fun acceptTerms(body: TermsAcceptance): Terms =
        transport.call(Terms.serializer(), Route("PUT", "/v1/me/terms", body = encoded(body)))
    /** What an app needs to know at its start */
    suspend fun getConfig(): AppConfig =
        transport.call(AppConfig.serializer(), Route("GET", "/v1/config", public = true))
    /** Get a ticket that opens streams from a browser */
    suspend fun createStreamTicket(): StreamTicket =
        transport.call(StreamTicket.serializer(), Route("POST", "/v1/me/stream-tickets"))
    /** My vacation, and how much I have left */
    suspend fun getVacation(): Vacation =
        transport.call(Vacation.serializer(), Route("GET", "/v1/me/vacation"))
    /** Go on vacation now, or move its end */
    suspend fun setVacation(body: VacationRequest): Vacation =
        transport.call(Vacation.serializer(), Route("PUT", "/v1/me/vacation", body = encoded(body)))
    /** End my vacation */
    suspend fun endVacation() {
        transport.send(Route("DELETE", "/v1/me/vacation"))
    }
    /** Let anyone with a link watch */
    suspend fun createWatchLink(id: String): WatchLink =
        transport.call(WatchLink.serializer(), Route("POST", "/v1/matches/${escaped(id)}/watch", repeatable = false))
    /** Withdraw the watch link */
    suspend fun deleteWatchLink(id: String) {
        transport.send(Route("DELETE", "/v1/matches/${escaped(id)}/watch"))
    }
    /** A match as a spectator sees it */
    suspend fun getWatchedMatch(token: String): Match =
        transport.call(Match.serializer(), Route("GET", "/v1/watch/${escaped(token)}", public = true))
    /** A watched match's events */
    suspend fun listWatchedEvents(token: String, after: Int? = null, cursor: String? = null, limit: Int? = null): EventList =
        transport.call(EventList.serializer(), Route("GET", "/v1/watch/${escaped(token)}/events", query = mapOf("after" to after, "cursor" to cursor, "limit" to limit), public = true))
}
