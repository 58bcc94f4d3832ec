// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.
// dart format off
// ignore_for_file: type=lint

import 'command.dart';
import 'json.dart';
import 'transport.dart';

/// An RFC 9457 problem document.
final class Problem {
  const Problem({required this.title, required this.status, required this.code, required this.detail, this.message, this.requestId, this.errors});
  factory Problem.fromJson(Json json) => Problem(
    title: json['title'] as String,
    status: json['status'] as int,
    code: json['code'] as String,
    detail: json['detail'] as String,
    message: json['message'] == null ? null : json['message'] as String,
    requestId: json['request_id'] == null ? null : json['request_id'] as String,
    errors: json['errors'] == null ? null : listOf(json['errors'], (it) => FieldError.fromJson(it as Json)),
  );
  final String title;
  final int status;
  /// Stable. docs/errors.md lists the codes.
  final String code;
  /// The cause and the mend, in English, for the developer.
  final String detail;
  /// A sentence to show the player, in their language.
  final String? message;
  /// Also in the server's log.
  final String? requestId;
  final List<FieldError>? errors;
  Json toJson() => jsonOf({'title': title, 'status': status, 'code': code, 'detail': detail, 'message': message, 'request_id': requestId, 'errors': errors});
}

final class FieldError {
  const FieldError({required this.field, required this.detail, this.message, this.row, this.column});
  factory FieldError.fromJson(Json json) => FieldError(
    field: json['field'] as String,
    detail: json['detail'] as String,
    message: json['message'] == null ? null : json['message'] as String,
    row: json['row'] == null ? null : json['row'] as int,
    column: json['column'] == null ? null : json['column'] as String,
  );
  final String field;
  final String detail;
  /// For the player, to show beside the field. That of a file's fault names its row and column.
  final String? message;
  /// In an uploaded file.
  final int? row;
  /// In an uploaded file.
  final String? column;
  Json toJson() => jsonOf({'field': field, 'detail': detail, 'message': message, 'row': row, 'column': column});
}

final class Health {
  const Health({required this.status, this.degraded});
  factory Health.fromJson(Json json) => Health(
    status: json['status'] as String,
    degraded: json['degraded'] == null ? null : listOf(json['degraded'], (it) => it as String),
  );
  /// `ok`, or `degraded` while moves are accepted and something else is not being delivered.
  final String status;
  /// What that is: `messages`, `push` or `clocks`.
  final List<String>? degraded;
  Json toJson() => jsonOf({'status': status, 'degraded': degraded});
}

final class GuestRequest {
  const GuestRequest({this.displayName, this.locale});
  factory GuestRequest.fromJson(Json json) => GuestRequest(
    displayName: json['display_name'] == null ? null : json['display_name'] as String,
    locale: json['locale'] == null ? null : json['locale'] as String,
  );
  /// Up to 32 characters. One is made up if it is absent.
  final String? displayName;
  /// A BCP 47 tag, or the platform's own name for the locale.
  final String? locale;
  Json toJson() => jsonOf({'display_name': displayName, 'locale': locale});
}

final class RefreshRequest {
  const RefreshRequest({required this.refreshToken});
  factory RefreshRequest.fromJson(Json json) => RefreshRequest(
    refreshToken: json['refresh_token'] as String,
  );
  final String refreshToken;
  Json toJson() => jsonOf({'refresh_token': refreshToken});
}

final class Player {
  const Player({required this.id, required this.displayName, this.metadata});
  factory Player.fromJson(Json json) => Player(
    id: json['id'] as String,
    displayName: json['display_name'] as String,
    metadata: json['metadata'] == null ? null : mapOf(json['metadata'], (it) => it),
  );
  final String id;
  final String displayName;
  final Map<String, Object?>? metadata;
  Json toJson() => jsonOf({'id': id, 'display_name': displayName, 'metadata': metadata});
}

final class SignIn {
  const SignIn({required this.player, required this.accessToken, required this.refreshToken, required this.expiresIn, this.newPlayer});
  factory SignIn.fromJson(Json json) => SignIn(
    player: Player.fromJson(json['player'] as Json),
    accessToken: json['access_token'] as String,
    refreshToken: json['refresh_token'] as String,
    expiresIn: json['expires_in'] as int,
    newPlayer: json['new_player'] == null ? null : json['new_player'] as bool,
  );
  final Player player;
  final String accessToken;
  final String refreshToken;
  /// The access token's life in seconds.
  final int expiresIn;
  /// This request created the account.
  final bool? newPlayer;
  Json toJson() => jsonOf({'player': player, 'access_token': accessToken, 'refresh_token': refreshToken, 'expires_in': expiresIn, 'new_player': newPlayer});
}

final class Profile {
  const Profile({required this.id, required this.displayName, this.locale, required this.settings, this.metadata, required this.createdAt});
  factory Profile.fromJson(Json json) => Profile(
    id: json['id'] as String,
    displayName: json['display_name'] as String,
    locale: json['locale'] == null ? null : json['locale'] as String,
    settings: Settings.fromJson(json['settings'] as Json),
    metadata: json['metadata'] == null ? null : mapOf(json['metadata'], (it) => it),
    createdAt: DateTime.parse(json['created_at'] as String),
  );
  final String id;
  final String displayName;
  final String? locale;
  final Settings settings;
  final Map<String, Object?>? metadata;
  final DateTime createdAt;
  Json toJson() => jsonOf({'id': id, 'display_name': displayName, 'locale': locale, 'settings': settings, 'metadata': metadata, 'created_at': createdAt});
}

final class ProfileChange {
  const ProfileChange({this.displayName, this.locale, this.settings});
  factory ProfileChange.fromJson(Json json) => ProfileChange(
    displayName: json['display_name'] == null ? null : json['display_name'] as String,
    locale: json['locale'] == null ? null : json['locale'] as String,
    settings: json['settings'] == null ? null : Settings.fromJson(json['settings'] as Json),
  );
  final String? displayName;
  /// An empty one goes back to `Accept-Language`.
  final String? locale;
  final Settings? settings;
  Json toJson() => jsonOf({'display_name': displayName, 'locale': locale, 'settings': settings});
}

/// Complete in an answer.
final class Settings {
  const Settings({this.music, this.notifications, this.quietHours, this.timeZone});
  factory Settings.fromJson(Json json) => Settings(
    music: json['music'] == null ? null : json['music'] as bool,
    notifications: json['notifications'] == null ? null : NotificationSettings.fromJson(json['notifications'] as Json),
    quietHours: json['quiet_hours'] == null ? null : QuietHours.fromJson(json['quiet_hours'] as Json),
    timeZone: json['time_zone'] == null ? null : json['time_zone'] as String,
  );
  /// Off until asked for.
  final bool? music;
  final NotificationSettings? notifications;
  final QuietHours? quietHours;
  /// An IANA name, for the quiet hours. UTC at first.
  final String? timeZone;
  Json toJson() => jsonOf({'music': music, 'notifications': notifications, 'quiet_hours': quietHours, 'time_zone': timeZone});
}

/// Which kinds of push the player wants. All are on at first.
final class NotificationSettings {
  const NotificationSettings({this.yourTurn, this.reminder, this.nudge, this.matchStarted, this.matchFinished, this.invited, this.friendRequest, this.message});
  factory NotificationSettings.fromJson(Json json) => NotificationSettings(
    yourTurn: json['your_turn'] == null ? null : json['your_turn'] as bool,
    reminder: json['reminder'] == null ? null : json['reminder'] as bool,
    nudge: json['nudge'] == null ? null : json['nudge'] as bool,
    matchStarted: json['match_started'] == null ? null : json['match_started'] as bool,
    matchFinished: json['match_finished'] == null ? null : json['match_finished'] as bool,
    invited: json['invited'] == null ? null : json['invited'] as bool,
    friendRequest: json['friend_request'] == null ? null : json['friend_request'] as bool,
    message: json['message'] == null ? null : json['message'] as bool,
  );
  final bool? yourTurn;
  final bool? reminder;
  final bool? nudge;
  final bool? matchStarted;
  final bool? matchFinished;
  final bool? invited;
  final bool? friendRequest;
  final bool? message;
  Json toJson() => jsonOf({'your_turn': yourTurn, 'reminder': reminder, 'nudge': nudge, 'match_started': matchStarted, 'match_finished': matchFinished, 'invited': invited, 'friend_request': friendRequest, 'message': message});
}

final class QuietHours {
  const QuietHours({this.enabled, this.start, this.end});
  factory QuietHours.fromJson(Json json) => QuietHours(
    enabled: json['enabled'] == null ? null : json['enabled'] as bool,
    start: json['start'] == null ? null : json['start'] as String,
    end: json['end'] == null ? null : json['end'] as String,
  );
  final bool? enabled;
  final String? start;
  final String? end;
  Json toJson() => jsonOf({'enabled': enabled, 'start': start, 'end': end});
}

/// One sign-in.
final class Session {
  const Session({required this.id, required this.client, required this.current, required this.createdAt, required this.refreshedAt});
  factory Session.fromJson(Json json) => Session(
    id: json['id'] as String,
    client: json['client'] as String,
    current: json['current'] as bool,
    createdAt: DateTime.parse(json['created_at'] as String),
    refreshedAt: DateTime.parse(json['refreshed_at'] as String),
  );
  final String id;
  /// The `User-Agent` that signed in.
  final String client;
  /// It is the one that asks.
  final bool current;
  final DateTime createdAt;
  /// When it last got tokens.
  final DateTime refreshedAt;
  Json toJson() => jsonOf({'id': id, 'client': client, 'current': current, 'created_at': createdAt, 'refreshed_at': refreshedAt});
}

final class SessionList {
  const SessionList({required this.items});
  factory SessionList.fromJson(Json json) => SessionList(
    items: listOf(json['items'], (it) => Session.fromJson(it as Json)),
  );
  final List<Session> items;
  Json toJson() => jsonOf({'items': items});
}

/// Its other members are `ban`, `devices`, `decks`, `rule_sets`, `shares`, `watch_links`, `vacations`, `terms`, `friends`, `friend_code`, `records`, `messages`, `chats`, `invitations`, `queue`, `leagues` and `stats`.
final class AccountExport {
  const AccountExport({required this.format, required this.exportedAt, required this.profile, required this.identities, required this.sessions, required this.blocks, required this.reports, required this.matches, this.unreadableMatches, this.recordings});
  factory AccountExport.fromJson(Json json) => AccountExport(
    format: json['format'] as String,
    exportedAt: DateTime.parse(json['exported_at'] as String),
    profile: Profile.fromJson(json['profile'] as Json),
    identities: listOf(json['identities'], (it) => Identity.fromJson(it as Json)),
    sessions: listOf(json['sessions'], (it) => Session.fromJson(it as Json)),
    blocks: listOf(json['blocks'], (it) => Block.fromJson(it as Json)),
    reports: listOf(json['reports'], (it) => Report.fromJson(it as Json)),
    matches: listOf(json['matches'], (it) => Outcome.fromJson(it as Json)),
    unreadableMatches: json['unreadable_matches'] == null ? null : listOf(json['unreadable_matches'], (it) => it as String),
    recordings: json['recordings'] == null ? null : listOf(json['recordings'], (it) => ExportedRecording.fromJson(it as Json)),
  );
  final String format;
  final DateTime exportedAt;
  final Profile profile;
  final List<Identity> identities;
  final List<Session> sessions;
  final List<Block> blocks;
  final List<Report> reports;
  final List<Outcome> matches;
  /// The ids of my matches that are missing from `matches`, being damaged or from a newer release.
  final List<String>? unreadableMatches;
  final List<ExportedRecording>? recordings;
  Json toJson() => jsonOf({'format': format, 'exported_at': exportedAt, 'profile': profile, 'identities': identities, 'sessions': sessions, 'blocks': blocks, 'reports': reports, 'matches': matches, 'unreadable_matches': unreadableMatches, 'recordings': recordings});
}

/// One of the two.
final class MessageRequest {
  const MessageRequest({this.text, this.phrase});
  factory MessageRequest.fromJson(Json json) => MessageRequest(
    text: json['text'] == null ? null : json['text'] as String,
    phrase: json['phrase'] == null ? null : json['phrase'] as String,
  );
  /// Up to 500 characters, as people count them.
  final String? text;
  /// The `id` of one of the chat's `phrases`.
  final String? phrase;
  Json toJson() => jsonOf({'text': text, 'phrase': phrase});
}

final class Message {
  const Message({required this.id, this.seat, required this.playerId, required this.displayName, required this.text, this.phrase, required this.at});
  factory Message.fromJson(Json json) => Message(
    id: json['id'] as int,
    seat: json['seat'] == null ? null : json['seat'] as int,
    playerId: json['player_id'] as String,
    displayName: json['display_name'] as String,
    text: json['text'] as String,
    phrase: json['phrase'] == null ? null : json['phrase'] as String,
    at: DateTime.parse(json['at'] as String),
  );
  /// It rises within a match, with gaps for what I do not see.
  final int id;
  /// Where its author sits now; absent if they have left the lobby. Seats change in a lobby, so keep a message by its `player_id`.
  final int? seat;
  final String playerId;
  final String displayName;
  /// What was typed, or the set phrase in my language. It is text, not markup.
  final String text;
  /// The `id` of a set phrase.
  final String? phrase;
  final DateTime at;
  Json toJson() => jsonOf({'id': id, 'seat': seat, 'player_id': playerId, 'display_name': displayName, 'text': text, 'phrase': phrase, 'at': at});
}

final class MessageList {
  const MessageList({required this.items, this.nextCursor});
  factory MessageList.fromJson(Json json) => MessageList(
    items: listOf(json['items'], (it) => Message.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Message> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class ReadMark {
  const ReadMark({this.through});
  factory ReadMark.fromJson(Json json) => ReadMark(
    through: json['through'] == null ? null : json['through'] as int,
  );
  /// The last `id` that was shown. If absent, all there are.
  final int? through;
  Json toJson() => jsonOf({'through': through});
}

/// What is absent stays as it is.
final class ChatChoices {
  const ChatChoices({this.muted, this.freeText});
  factory ChatChoices.fromJson(Json json) => ChatChoices(
    muted: json['muted'] == null ? null : json['muted'] as bool,
    freeText: json['free_text'] == null ? null : json['free_text'] as bool,
  );
  final bool? muted;
  final bool? freeText;
  Json toJson() => jsonOf({'muted': muted, 'free_text': freeText});
}

final class SetPhrase {
  const SetPhrase({required this.id, required this.text});
  factory SetPhrase.fromJson(Json json) => SetPhrase(
    id: json['id'] as String,
    text: json['text'] as String,
  );
  final String id;
  /// In my language.
  final String text;
  Json toJson() => jsonOf({'id': id, 'text': text});
}

final class Chat {
  const Chat({required this.matchId, required this.lastId, required this.unread, required this.muted, required this.freeText, required this.withheld, required this.phrasesOnly, this.phrases, this.messages, this.reset});
  factory Chat.fromJson(Json json) => Chat(
    matchId: json['match_id'] as String,
    lastId: json['last_id'] as int,
    unread: json['unread'] as int,
    muted: json['muted'] as bool,
    freeText: json['free_text'] as bool,
    withheld: json['withheld'] as int,
    phrasesOnly: listOf(json['phrases_only'], (it) => it as String),
    phrases: json['phrases'] == null ? null : listOf(json['phrases'], (it) => SetPhrase.fromJson(it as Json)),
    messages: json['messages'] == null ? null : listOf(json['messages'], (it) => Message.fromJson(it as Json)),
    reset: json['reset'] == null ? null : json['reset'] as bool,
  );
  final String matchId;
  /// Of the latest message, whether I see it or not, or 0.
  final int lastId;
  /// It counts no further than 100.
  final int unread;
  /// No push comes, and nothing counts as unread.
  final bool muted;
  /// I write and see typed messages. Among strangers from the queue it starts as false.
  final bool freeText;
  /// How many typed messages `free_text` would show me, up to 100.
  final int withheld;
  /// The other players who do not see what I type.
  final List<String> phrasesOnly;
  /// Not on a stream.
  final List<SetPhrase>? phrases;
  /// Only on a stream: those since its last word of this chat. At most 200; further ones bring the rest.
  final List<Message>? messages;
  /// Only on a stream: the database went back in time, so drop the messages that you hold.
  final bool? reset;
  Json toJson() => jsonOf({'match_id': matchId, 'last_id': lastId, 'unread': unread, 'muted': muted, 'free_text': freeText, 'withheld': withheld, 'phrases_only': phrasesOnly, 'phrases': phrases, 'messages': messages, 'reset': reset});
}

/// Leave a match that has started.
final class ResignCommand implements PerrengueCommand, PestenCommand {
  const ResignCommand();
  factory ResignCommand.fromJson(Json json) => ResignCommand(
  );
  Json toJson() => jsonOf({});
  Command toCommand() => Command.fromJson({'type': 'resign', ...toJson()});
}

/// Show the table one emoji. A seat can do so 300 times in a match.
final class ReactCommand implements PerrengueCommand, PestenCommand {
  const ReactCommand({required this.emoji});
  factory ReactCommand.fromJson(Json json) => ReactCommand(
    emoji: json['emoji'] as String,
  );
  final String emoji;
  Json toJson() => jsonOf({'emoji': emoji});
  Command toCommand() => Command.fromJson({'type': 'react', ...toJson()});
}

/// Ask the people whom the match awaits to move, once per turn of theirs.
final class NudgeCommand implements PerrengueCommand, PestenCommand {
  const NudgeCommand();
  factory NudgeCommand.fromJson(Json json) => NudgeCommand(
  );
  Json toJson() => jsonOf({});
  Command toCommand() => Command.fromJson({'type': 'nudge', ...toJson()});
}

/// Take my seat back from the bot that stands in for me. Any move does that too.
final class ResumeCommand implements PerrengueCommand, PestenCommand {
  const ResumeCommand();
  factory ResumeCommand.fromJson(Json json) => ResumeCommand(
  );
  Json toJson() => jsonOf({});
  Command toCommand() => Command.fromJson({'type': 'resume', ...toJson()});
}

/// Give up my seat in the lobby.
final class LeaveCommand implements PerrengueCommand, PestenCommand {
  const LeaveCommand();
  factory LeaveCommand.fromJson(Json json) => LeaveCommand(
  );
  Json toJson() => jsonOf({});
  Command toCommand() => Command.fromJson({'type': 'leave', ...toJson()});
}

/// As the host, start with those who are seated. `seat` names who begins, in a game that allows it.
final class StartCommand implements PerrengueCommand, PestenCommand {
  const StartCommand({this.seat});
  factory StartCommand.fromJson(Json json) => StartCommand(
    seat: json['seat'] == null ? null : json['seat'] as int,
  );
  final int? seat;
  Json toJson() => jsonOf({'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'start', ...toJson()});
}

/// In the lobby of a match with teams, move to a free seat, or change places with a bot.
final class TakeSeatCommand implements PerrengueCommand, PestenCommand {
  const TakeSeatCommand({required this.seat});
  factory TakeSeatCommand.fromJson(Json json) => TakeSeatCommand(
    seat: json['seat'] as int,
  );
  final int seat;
  Json toJson() => jsonOf({'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'take_seat', ...toJson()});
}

/// As the host, seat a bot in the lobby.
final class AddBotCommand implements PerrengueCommand, PestenCommand {
  const AddBotCommand({this.level});
  factory AddBotCommand.fromJson(Json json) => AddBotCommand(
    level: json['level'] == null ? null : json['level'] as String,
  );
  final String? level;
  Json toJson() => jsonOf({'level': level});
  Command toCommand() => Command.fromJson({'type': 'add_bot', ...toJson()});
}

/// As the host, close the lobby.
final class CancelCommand implements PerrengueCommand, PestenCommand {
  const CancelCommand();
  factory CancelCommand.fromJson(Json json) => CancelCommand(
  );
  Json toJson() => jsonOf({});
  Command toCommand() => Command.fromJson({'type': 'cancel', ...toJson()});
}

/// The latest revision of a deck.
final class Deck {
  const Deck({required this.id, required this.game, required this.name, required this.source, required this.revision, required this.counts, this.updatedAt, this.cards, this.ignoredColumns});
  factory Deck.fromJson(Json json) => Deck(
    id: json['id'] as String,
    game: json['game'] as String,
    name: json['name'] as String,
    source: json['source'] as String,
    revision: json['revision'] as int,
    counts: mapOf(json['counts'], (it) => it as int),
    updatedAt: json['updated_at'] == null ? null : DateTime.parse(json['updated_at'] as String),
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => DeckCard.fromJson(it as Json)),
    ignoredColumns: json['ignored_columns'] == null ? null : listOf(json['ignored_columns'], (it) => it as String),
  );
  /// A UUID, or `builtin`. It goes in a new match's `decks`.
  final String id;
  final String game;
  final String name;
  /// `builtin`, `operator` or `own`.
  final String source;
  final int revision;
  /// The number of cards of each kind.
  final Map<String, int> counts;
  /// Absent for a built-in deck.
  final DateTime? updatedAt;
  /// Only from `GET /v1/decks/{id}`.
  final List<DeckCard>? cards;
  /// After an upload, the columns, JSON members and sheets (as `Notes!`) that were not understood. Show them, as one may be a typo.
  final List<String>? ignoredColumns;
  Json toJson() => jsonOf({'id': id, 'game': game, 'name': name, 'source': source, 'revision': revision, 'counts': counts, 'updated_at': updatedAt, 'cards': cards, 'ignored_columns': ignoredColumns});
}

final class DeckList {
  const DeckList({required this.items, this.nextCursor});
  factory DeckList.fromJson(Json json) => DeckList(
    items: listOf(json['items'], (it) => Deck.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Deck> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

/// A card in the reader's language, or else in one that it has.
final class DeckCard {
  const DeckCard({required this.id, required this.kind, this.effect, this.name, required this.text, this.emoji});
  factory DeckCard.fromJson(Json json) => DeckCard(
    id: json['id'] as String,
    kind: json['kind'] as String,
    effect: json['effect'] == null ? null : json['effect'] as String,
    name: json['name'] == null ? null : json['name'] as String,
    text: json['text'] as String,
    emoji: json['emoji'] == null ? null : json['emoji'] as String,
  );
  final String id;
  /// In Perrengue!, `item`, `story` or `perrengue`.
  final String kind;
  final String? effect;
  final String? name;
  final String text;
  final String? emoji;
  Json toJson() => jsonOf({'id': id, 'kind': kind, 'effect': effect, 'name': name, 'text': text, 'emoji': emoji});
}

/// A deck as a JSON file.
final class DeckFile {
  const DeckFile({this.game, this.name, required this.cards});
  factory DeckFile.fromJson(Json json) => DeckFile(
    game: json['game'] == null ? null : json['game'] as String,
    name: json['name'] == null ? null : json['name'],
    cards: listOf(json['cards'], (it) => DeckFileCard.fromJson(it as Json)),
  );
  final String? game;
  final Object? name;
  final List<DeckFileCard> cards;
  Json toJson() => jsonOf({'game': game, 'name': name, 'cards': cards});
}

final class DeckPreview {
  const DeckPreview({required this.deck, this.ignoredColumns});
  factory DeckPreview.fromJson(Json json) => DeckPreview(
    deck: DeckFile.fromJson(json['deck'] as Json),
    ignoredColumns: json['ignored_columns'] == null ? null : listOf(json['ignored_columns'], (it) => it as String),
  );
  final DeckFile deck;
  final List<String>? ignoredColumns;
  Json toJson() => jsonOf({'deck': deck, 'ignored_columns': ignoredColumns});
}

final class DeckFileCard {
  const DeckFileCard({required this.kind, required this.text, this.name, this.emoji, this.effect, this.copies});
  factory DeckFileCard.fromJson(Json json) => DeckFileCard(
    kind: json['kind'] as String,
    text: json['text'],
    name: json['name'] == null ? null : json['name'],
    emoji: json['emoji'] == null ? null : json['emoji'] as String,
    effect: json['effect'] == null ? null : json['effect'] as String,
    copies: json['copies'] == null ? null : json['copies'] as int,
  );
  final String kind;
  final Object? text;
  final Object? name;
  final String? emoji;
  final String? effect;
  /// One if absent.
  final int? copies;
  Json toJson() => jsonOf({'kind': kind, 'text': text, 'name': name, 'emoji': emoji, 'effect': effect, 'copies': copies});
}

final class Event {
  const Event({required this.version, required this.type, required this.at, this.seat, required this.data, this.text});
  factory Event.fromJson(Json json) => Event(
    version: json['version'] as int,
    type: json['type'] as String,
    at: DateTime.parse(json['at'] as String),
    seat: json['seat'] == null ? null : json['seat'] as int,
    data: mapOf(json['data'], (it) => it),
    text: json['text'] == null ? null : json['text'] as String,
  );
  final int version;
  final String type;
  final DateTime at;
  final int? seat;
  /// The schemas named `…Event` describe it for each type.
  final Map<String, Object?> data;
  /// The event as a sentence in the reader's language, where it is worth telling.
  final String? text;
  Json toJson() => jsonOf({'version': version, 'type': type, 'at': at, 'seat': seat, 'data': data, 'text': text});
}

final class EventList {
  const EventList({required this.items, this.nextCursor});
  factory EventList.fromJson(Json json) => EventList(
    items: listOf(json['items'], (it) => Event.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Event> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

/// The match's terms. `seed`, `deal`, `cards` and `early_rules` appear only in a replay.
final class CreatedEvent implements PerrengueEvent, PestenEvent {
  const CreatedEvent({required this.game, required this.preset, required this.rules, this.changed, required this.revision, this.matchRevision, this.deal, this.cards, this.decks, required this.seatCount, required this.minSeats, required this.turnSeconds, required this.whenAbsent, this.noVacations, this.noQuietHours, this.rated, this.earlyRules, required this.commitment, this.seed});
  factory CreatedEvent.fromJson(Json json) => CreatedEvent(
    game: json['game'] as String,
    preset: json['preset'] as String,
    rules: mapOf(json['rules'], (it) => it),
    changed: json['changed'] == null ? null : listOf(json['changed'], (it) => it as String),
    revision: json['revision'] as int,
    matchRevision: json['match_revision'] == null ? null : json['match_revision'] as int,
    deal: json['deal'] == null ? null : mapOf(json['deal'], (it) => it),
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => CreatedEventCardsItem.fromJson(it as Json)),
    decks: json['decks'] == null ? null : listOf(json['decks'], (it) => DeckPin.fromJson(it as Json)),
    seatCount: json['seat_count'] as int,
    minSeats: json['min_seats'] as int,
    turnSeconds: json['turn_seconds'] as int,
    whenAbsent: json['when_absent'] as String,
    noVacations: json['no_vacations'] == null ? null : json['no_vacations'] as bool,
    noQuietHours: json['no_quiet_hours'] == null ? null : json['no_quiet_hours'] as bool,
    rated: json['rated'] == null ? null : json['rated'] as bool,
    earlyRules: json['early_rules'] == null ? null : mapOf(json['early_rules'], (it) => mapOf(it, (it) => it)),
    commitment: json['commitment'] as String,
    seed: json['seed'] == null ? null : json['seed'] as String,
  );
  final String game;
  final String preset;
  final Map<String, Object?> rules;
  final List<String>? changed;
  /// Of the game's rules code.
  final int revision;
  /// Of the rules that all games share: the lobby, the clock and the bounds.
  final int? matchRevision;
  final Map<String, Object?>? deal;
  final List<CreatedEventCardsItem>? cards;
  final List<DeckPin>? decks;
  final int seatCount;
  final int minSeats;
  final int turnSeconds;
  final String whenAbsent;
  final bool? noVacations;
  final bool? noQuietHours;
  final bool? rated;
  /// The rules for a start with fewer seats.
  final Map<String, Map<String, Object?>>? earlyRules;
  final String commitment;
  final String? seed;
  Json toJson() => jsonOf({'game': game, 'preset': preset, 'rules': rules, 'changed': changed, 'revision': revision, 'match_revision': matchRevision, 'deal': deal, 'cards': cards, 'decks': decks, 'seat_count': seatCount, 'min_seats': minSeats, 'turn_seconds': turnSeconds, 'when_absent': whenAbsent, 'no_vacations': noVacations, 'no_quiet_hours': noQuietHours, 'rated': rated, 'early_rules': earlyRules, 'commitment': commitment, 'seed': seed});
}

final class CreatedEventCardsItem {
  const CreatedEventCardsItem({required this.id, required this.kind, this.effect});
  factory CreatedEventCardsItem.fromJson(Json json) => CreatedEventCardsItem(
    id: json['id'] as String,
    kind: json['kind'] as String,
    effect: json['effect'] == null ? null : json['effect'] as String,
  );
  final String id;
  final String kind;
  final String? effect;
  Json toJson() => jsonOf({'id': id, 'kind': kind, 'effect': effect});
}

/// A person or a bot took the seat.
final class JoinedEvent implements PerrengueEvent, PestenEvent {
  const JoinedEvent({this.botLevel, required this.entropyHash});
  factory JoinedEvent.fromJson(Json json) => JoinedEvent(
    botLevel: json['bot_level'] == null ? null : json['bot_level'] as String,
    entropyHash: json['entropy_hash'] as String,
  );
  final String? botLevel;
  final String entropyHash;
  Json toJson() => jsonOf({'bot_level': botLevel, 'entropy_hash': entropyHash});
}

/// A seated player added entropy.
final class EntropyAddedEvent implements PerrengueEvent, PestenEvent {
  const EntropyAddedEvent({required this.entropyHash});
  factory EntropyAddedEvent.fromJson(Json json) => EntropyAddedEvent(
    entropyHash: json['entropy_hash'] as String,
  );
  final String entropyHash;
  Json toJson() => jsonOf({'entropy_hash': entropyHash});
}

/// The seat's person took part in a rated match. One that ends before every seat has done so is not rated.
final class FirstMoveMadeEvent implements PerrengueEvent, PestenEvent {
  const FirstMoveMadeEvent();
  factory FirstMoveMadeEvent.fromJson(Json json) => FirstMoveMadeEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat is free again.
final class LeftEvent implements PerrengueEvent, PestenEvent {
  const LeftEvent();
  factory LeftEvent.fromJson(Json json) => LeftEvent(
  );
  Json toJson() => jsonOf({});
}

/// In the lobby, the seat's player moved `to` another seat. A bot that sat there took theirs.
final class SeatChangedEvent implements PerrengueEvent, PestenEvent {
  const SeatChangedEvent({required this.to});
  factory SeatChangedEvent.fromJson(Json json) => SeatChangedEvent(
    to: json['to'] as int,
  );
  final int to;
  Json toJson() => jsonOf({'to': to});
}

/// The seat now hosts.
final class HostChangedEvent implements PerrengueEvent, PestenEvent {
  const HostChangedEvent();
  factory HostChangedEvent.fromJson(Json json) => HostChangedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The lobby ended. Free seats are dropped, and the others close up in their order.
final class StartedEvent implements PerrengueEvent, PestenEvent {
  const StartedEvent({required this.seatCount, this.rules, this.excluded});
  factory StartedEvent.fromJson(Json json) => StartedEvent(
    seatCount: json['seat_count'] as int,
    rules: json['rules'] == null ? null : mapOf(json['rules'], (it) => it),
    excluded: json['excluded'] == null ? null : listOf(json['excluded'], (it) => it as String),
  );
  final int seatCount;
  final Map<String, Object?>? rules;
  final List<String>? excluded;
  Json toJson() => jsonOf({'seat_count': seatCount, 'rules': rules, 'excluded': excluded});
}

/// The lobby was closed; `reason` is `host`, `empty`, `expired` or `referee`. A referee also closes a damaged match this way.
final class CancelledEvent implements PerrengueEvent, PestenEvent {
  const CancelledEvent({required this.reason});
  factory CancelledEvent.fromJson(Json json) => CancelledEvent(
    reason: json['reason'] as String,
  );
  final String reason;
  Json toJson() => jsonOf({'reason': reason});
}

/// A pile was shuffled. Its order, the top first, appears only where nothing is hidden.
final class ShuffledEvent implements PerrengueEvent, PestenEvent {
  const ShuffledEvent({required this.number, required this.pile, this.count, this.cards});
  factory ShuffledEvent.fromJson(Json json) => ShuffledEvent(
    number: json['number'] as int,
    pile: json['pile'] as String,
    count: json['count'] == null ? null : json['count'] as int,
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => it as String),
  );
  final int number;
  final String pile;
  final int? count;
  final List<String>? cards;
  Json toJson() => jsonOf({'number': number, 'pile': pile, 'count': count, 'cards': cards});
}

/// The seat left the game; `absent` if the clock did it, `by_referee` if the operator did.
final class ResignedEvent implements PerrengueEvent, PestenEvent {
  const ResignedEvent({this.absent, this.byReferee});
  factory ResignedEvent.fromJson(Json json) => ResignedEvent(
    absent: json['absent'] == null ? null : json['absent'] as bool,
    byReferee: json['by_referee'] == null ? null : json['by_referee'] as bool,
  );
  final bool? absent;
  final bool? byReferee;
  Json toJson() => jsonOf({'absent': absent, 'by_referee': byReferee});
}

/// The seat showed an emoji.
final class ReactedEvent implements PerrengueEvent, PestenEvent {
  const ReactedEvent({required this.emoji});
  factory ReactedEvent.fromJson(Json json) => ReactedEvent(
    emoji: json['emoji'] as String,
  );
  final String emoji;
  Json toJson() => jsonOf({'emoji': emoji});
}

/// The seat asked others to move.
final class NudgedEvent implements PerrengueEvent, PestenEvent {
  const NudgedEvent({required this.seats});
  factory NudgedEvent.fromJson(Json json) => NudgedEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The seat was told that its time is running out.
final class RemindedEvent implements PerrengueEvent, PestenEvent {
  const RemindedEvent();
  factory RemindedEvent.fromJson(Json json) => RemindedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat missed its turn, for the `misses`-th time in a row.
final class TimedOutEvent implements PerrengueEvent, PestenEvent {
  const TimedOutEvent({required this.misses});
  factory TimedOutEvent.fromJson(Json json) => TimedOutEvent(
    misses: json['misses'] as int,
  );
  final int misses;
  Json toJson() => jsonOf({'misses': misses});
}

/// A bot stands in for the seat's player.
final class WentAwayEvent implements PerrengueEvent, PestenEvent {
  const WentAwayEvent();
  factory WentAwayEvent.fromJson(Json json) => WentAwayEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat's player is back after missing turns.
final class ReturnedEvent implements PerrengueEvent, PestenEvent {
  const ReturnedEvent();
  factory ReturnedEvent.fromJson(Json json) => ReturnedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The match parts from the one that it was copied from. The seat is its one person.
final class ForkedEvent implements PerrengueEvent, PestenEvent {
  const ForkedEvent({required this.botLevel, required this.commitment, this.seed, this.matchRevision});
  factory ForkedEvent.fromJson(Json json) => ForkedEvent(
    botLevel: json['bot_level'] as String,
    commitment: json['commitment'] as String,
    seed: json['seed'] == null ? null : json['seed'] as String,
    matchRevision: json['match_revision'] == null ? null : json['match_revision'] as int,
  );
  final String botLevel;
  final String commitment;
  final String? seed;
  final int? matchRevision;
  Json toJson() => jsonOf({'bot_level': botLevel, 'commitment': commitment, 'seed': seed, 'match_revision': matchRevision});
}

/// The result, and the seed of the shuffles. Only `result_voided` can follow.
final class FinishedEvent implements PerrengueEvent, PestenEvent {
  const FinishedEvent({required this.winners, required this.reason, required this.seed});
  factory FinishedEvent.fromJson(Json json) => FinishedEvent(
    winners: listOf(json['winners'], (it) => it as int),
    reason: json['reason'] as String,
    seed: json['seed'] as String,
  );
  final List<int> winners;
  final String reason;
  final String seed;
  Json toJson() => jsonOf({'winners': winners, 'reason': reason, 'seed': seed});
}

/// A referee put the seat's deadline off. One that had passed counts from this event.
final class TimeAddedEvent implements PerrengueEvent, PestenEvent {
  const TimeAddedEvent({required this.seconds});
  factory TimeAddedEvent.fromJson(Json json) => TimeAddedEvent(
    seconds: json['seconds'] as int,
  );
  final int seconds;
  Json toJson() => jsonOf({'seconds': seconds});
}

/// A referee struck the result out, any time after the end. The match now has no winners, and counts for nobody.
final class ResultVoidedEvent implements PerrengueEvent, PestenEvent {
  const ResultVoidedEvent();
  factory ResultVoidedEvent.fromJson(Json json) => ResultVoidedEvent(
  );
  Json toJson() => jsonOf({});
}

final class GameList {
  const GameList({required this.items, this.nextCursor});
  factory GameList.fromJson(Json json) => GameList(
    items: listOf(json['items'], (it) => Game.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Game> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class Game {
  const Game({required this.id, required this.name, required this.summary, required this.minSeats, required this.maxSeats, required this.botLevels, required this.presets, required this.rulesSchema, required this.decks, this.words});
  factory Game.fromJson(Json json) => Game(
    id: json['id'] as String,
    name: json['name'] as String,
    summary: json['summary'] as String,
    minSeats: json['min_seats'] as int,
    maxSeats: json['max_seats'] as int,
    botLevels: listOf(json['bot_levels'], (it) => Option.fromJson(it as Json)),
    presets: listOf(json['presets'], (it) => Preset.fromJson(it as Json)),
    rulesSchema: listOf(json['rules_schema'], (it) => Rule.fromJson(it as Json)),
    decks: json['decks'] as bool,
    words: json['words'] == null ? null : json['words'] as bool,
  );
  final String id;
  final String name;
  final String summary;
  final int minSeats;
  final int maxSeats;
  /// The default first.
  final List<Option> botLevels;
  /// The default first.
  final List<Preset> presets;
  final List<Rule> rulesSchema;
  /// Whether players can bring decks of their own.
  final bool decks;
  /// Whether players write or speak to each other, so that the queue seats them by language.
  final bool? words;
  Json toJson() => jsonOf({'id': id, 'name': name, 'summary': summary, 'min_seats': minSeats, 'max_seats': maxSeats, 'bot_levels': botLevels, 'presets': presets, 'rules_schema': rulesSchema, 'decks': decks, 'words': words});
}

final class Preset {
  const Preset({required this.id, required this.name, required this.otherNames, required this.summary, required this.minSeats, required this.maxSeats, required this.rules});
  factory Preset.fromJson(Json json) => Preset(
    id: json['id'] as String,
    name: json['name'] as String,
    otherNames: listOf(json['other_names'], (it) => it as String),
    summary: json['summary'] as String,
    minSeats: json['min_seats'] as int,
    maxSeats: json['max_seats'] as int,
    rules: mapOf(json['rules'], (it) => it),
  );
  final String id;
  final String name;
  final List<String> otherNames;
  final String summary;
  final int minSeats;
  final int maxSeats;
  final Map<String, Object?> rules;
  Json toJson() => jsonOf({'id': id, 'name': name, 'other_names': otherNames, 'summary': summary, 'min_seats': minSeats, 'max_seats': maxSeats, 'rules': rules});
}

/// One key of a game's rules.
final class Rule {
  const Rule({required this.key, required this.type, required this.label, required this.help, this.min, this.max, this.options, this.fields, this.values, this.isSeat});
  factory Rule.fromJson(Json json) => Rule(
    key: json['key'] as String,
    type: json['type'] as String,
    label: json['label'] as String,
    help: json['help'] as String,
    min: json['min'] == null ? null : json['min'] as int,
    max: json['max'] == null ? null : json['max'] as int,
    options: json['options'] == null ? null : listOf(json['options'], (it) => Option.fromJson(it as Json)),
    fields: json['fields'] == null ? null : listOf(json['fields'], (it) => Rule.fromJson(it as Json)),
    values: json['values'] == null ? null : Rule.fromJson(json['values'] as Json),
    isSeat: json['is_seat'] == null ? null : json['is_seat'] as bool,
  );
  final String key;
  /// `integer` (from `min` to `max`), `boolean`, `choice` (one of `options`), `choices` (a list of them), `object` (with `fields`), or `map` (from keys such as `options` to `values`).
  final String type;
  final String label;
  final String help;
  final int? min;
  final int? max;
  final List<Option>? options;
  final List<Rule>? fields;
  final Rule? values;
  /// The integer is a seat, counted from 0, or -1 to draw lots.
  final bool? isSeat;
  Json toJson() => jsonOf({'key': key, 'type': type, 'label': label, 'help': help, 'min': min, 'max': max, 'options': options, 'fields': fields, 'values': values, 'is_seat': isSeat});
}

final class Option {
  const Option({required this.value, required this.label, this.help});
  factory Option.fromJson(Json json) => Option(
    value: json['value'] as String,
    label: json['label'] as String,
    help: json['help'] == null ? null : json['help'] as String,
  );
  final String value;
  final String label;
  final String? help;
  Json toJson() => jsonOf({'value': value, 'label': label, 'help': help});
}

final class EmailCodeRequest {
  const EmailCodeRequest({required this.email});
  factory EmailCodeRequest.fromJson(Json json) => EmailCodeRequest(
    email: json['email'] as String,
  );
  final String email;
  Json toJson() => jsonOf({'email': email});
}

final class EmailCodeSent {
  const EmailCodeSent({required this.expiresIn, required this.digits});
  factory EmailCodeSent.fromJson(Json json) => EmailCodeSent(
    expiresIn: json['expires_in'] as int,
    digits: json['digits'] as int,
  );
  /// For how many seconds the code works at least.
  final int expiresIn;
  /// The code's length: 8, or 16.
  final int digits;
  Json toJson() => jsonOf({'expires_in': expiresIn, 'digits': digits});
}

/// Proof of an identity. It works once.
final class Credential {
  const Credential({required this.provider, this.email, this.code, this.idToken, this.nonce, this.authorizationCode, this.redirectUri});
  factory Credential.fromJson(Json json) => Credential(
    provider: json['provider'] as String,
    email: json['email'] == null ? null : json['email'] as String,
    code: json['code'] == null ? null : json['code'] as String,
    idToken: json['id_token'] == null ? null : json['id_token'] as String,
    nonce: json['nonce'] == null ? null : json['nonce'] as String,
    authorizationCode: json['authorization_code'] == null ? null : json['authorization_code'] as String,
    redirectUri: json['redirect_uri'] == null ? null : json['redirect_uri'] as String,
  );
  /// `email`, `apple` or `google`, or `transfer`, which signs in and cannot be linked.
  final String provider;
  /// `email`: the address that the code went to.
  final String? email;
  /// `email`, `transfer`: the code. Spaces and dashes are ignored.
  final String? code;
  /// `apple`, `google`: the provider's identity token.
  final String? idToken;
  /// `apple`, `google`: 16 to 256 random characters. An SDK may keep them for several sign-ins, since it is the token that works once. The provider was given these, or their SHA-256 in hex.
  final String? nonce;
  /// `apple`: it came with the token, and lets a deletion revoke the grant.
  final String? authorizationCode;
  /// `apple` in a browser: the one that Apple was given.
  final String? redirectUri;
  Json toJson() => jsonOf({'provider': provider, 'email': email, 'code': code, 'id_token': idToken, 'nonce': nonce, 'authorization_code': authorizationCode, 'redirect_uri': redirectUri});
}

final class TransferCode {
  const TransferCode({required this.code, required this.expiresAt});
  factory TransferCode.fromJson(Json json) => TransferCode(
    code: json['code'] as String,
    expiresAt: DateTime.parse(json['expires_at'] as String),
  );
  /// Case, spaces and dashes do not matter.
  final String code;
  final DateTime expiresAt;
  Json toJson() => jsonOf({'code': code, 'expires_at': expiresAt});
}

final class AppleNotification {
  const AppleNotification({required this.payload});
  factory AppleNotification.fromJson(Json json) => AppleNotification(
    payload: json['payload'] as String,
  );
  /// A JWT that Apple has signed.
  final String payload;
  Json toJson() => jsonOf({'payload': payload});
}

final class SignInRequest {
  const SignInRequest({required this.credential, this.displayName, this.locale, this.existingOnly});
  factory SignInRequest.fromJson(Json json) => SignInRequest(
    credential: Credential.fromJson(json['credential'] as Json),
    displayName: json['display_name'] == null ? null : json['display_name'] as String,
    locale: json['locale'] == null ? null : json['locale'] as String,
    existingOnly: json['existing_only'] == null ? null : json['existing_only'] as bool,
  );
  final Credential credential;
  /// For a new account only. One is made up if it is absent.
  final String? displayName;
  /// For a new account only.
  final String? locale;
  /// Answer 404 `no_account` instead of creating one, as on a deletion page.
  final bool? existingOnly;
  Json toJson() => jsonOf({'credential': credential, 'display_name': displayName, 'locale': locale, 'existing_only': existingOnly});
}

final class Identity {
  const Identity({required this.provider, this.email, this.subject, required this.linkedAt});
  factory Identity.fromJson(Json json) => Identity(
    provider: json['provider'] as String,
    email: json['email'] == null ? null : json['email'] as String,
    subject: json['subject'] == null ? null : json['subject'] as String,
    linkedAt: DateTime.parse(json['linked_at'] as String),
  );
  final String provider;
  /// Only for `email`: no address is kept from Apple or Google.
  final String? email;
  /// Only for `studio`, which the studio's own server signs in: its id of the account.
  final String? subject;
  final DateTime linkedAt;
  Json toJson() => jsonOf({'provider': provider, 'email': email, 'subject': subject, 'linked_at': linkedAt});
}

final class IdentityList {
  const IdentityList({required this.items});
  factory IdentityList.fromJson(Json json) => IdentityList(
    items: listOf(json['items'], (it) => Identity.fromJson(it as Json)),
  );
  final List<Identity> items;
  Json toJson() => jsonOf({'items': items});
}

final class LeagueRequest {
  const LeagueRequest({required this.name, this.game, this.preset, this.rules, this.ruleSet, this.decks, this.seats, this.turnSeconds, this.vacations, this.quietHours, this.matchesAtOnce});
  factory LeagueRequest.fromJson(Json json) => LeagueRequest(
    name: json['name'] as String,
    game: json['game'] == null ? null : json['game'] as String,
    preset: json['preset'] == null ? null : json['preset'] as String,
    rules: json['rules'] == null ? null : mapOf(json['rules'], (it) => it),
    ruleSet: json['rule_set'] == null ? null : json['rule_set'] as String,
    decks: json['decks'] == null ? null : listOf(json['decks'], (it) => it as String),
    seats: json['seats'] == null ? null : json['seats'] as int,
    turnSeconds: json['turn_seconds'] == null ? null : json['turn_seconds'] as int,
    vacations: json['vacations'] == null ? null : json['vacations'] as bool,
    quietHours: json['quiet_hours'] == null ? null : json['quiet_hours'] as bool,
    matchesAtOnce: json['matches_at_once'] == null ? null : json['matches_at_once'] as int,
  );
  /// Up to 40 characters.
  final String name;
  /// Required unless `rule_set` gives it.
  final String? game;
  final String? preset;
  final Map<String, Object?>? rules;
  /// One of my saved sets of house rules. `rules` overrides it.
  final String? ruleSet;
  /// As for a match. The built-in deck takes over if one of them goes, or I do.
  final List<String>? decks;
  /// The players in each match. By default the fewest that the rules allow.
  final int? seats;
  /// From 1 to 14 days' worth; one day by default.
  final int? turnSeconds;
  /// As for a match. True by default.
  final bool? vacations;
  /// As for a match. True by default.
  final bool? quietHours;
  /// How many of the league's matches a player has going: from 1 to 5, and 3 by default.
  final int? matchesAtOnce;
  Json toJson() => jsonOf({'name': name, 'game': game, 'preset': preset, 'rules': rules, 'rule_set': ruleSet, 'decks': decks, 'seats': seats, 'turn_seconds': turnSeconds, 'vacations': vacations, 'quiet_hours': quietHours, 'matches_at_once': matchesAtOnce});
}

final class LeagueChange {
  const LeagueChange({required this.name});
  factory LeagueChange.fromJson(Json json) => LeagueChange(
    name: json['name'] as String,
  );
  final String name;
  Json toJson() => jsonOf({'name': name});
}

final class LeagueSummary {
  const LeagueSummary({required this.id, required this.name, required this.game, required this.preset, required this.season, required this.status, required this.playerCount, this.you, required this.revision});
  factory LeagueSummary.fromJson(Json json) => LeagueSummary(
    id: json['id'] as String,
    name: json['name'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    season: json['season'] as int,
    status: json['status'] as String,
    playerCount: json['player_count'] as int,
    you: json['you'] == null ? null : json['you'] as String,
    revision: json['revision'] as int,
  );
  /// Each season has its own.
  final String id;
  /// Empty if it has been removed, or I block its author.
  final String name;
  final String game;
  final String preset;
  /// From 1.
  final int season;
  /// `open`, `running` or `finished`.
  final String status;
  final int playerCount;
  /// `invited`, or a status as in the table.
  final String? you;
  /// It grows with every change to the season's players, fixtures or name.
  final int revision;
  Json toJson() => jsonOf({'id': id, 'name': name, 'game': game, 'preset': preset, 'season': season, 'status': status, 'player_count': playerCount, 'you': you, 'revision': revision});
}

final class LeagueList {
  const LeagueList({required this.items});
  factory LeagueList.fromJson(Json json) => LeagueList(
    items: listOf(json['items'], (it) => LeagueSummary.fromJson(it as Json)),
  );
  final List<LeagueSummary> items;
  Json toJson() => jsonOf({'items': items});
}

/// One season of a league. It has all of a `LeagueSummary`.
final class League {
  const League({required this.id, required this.name, required this.game, required this.preset, required this.season, required this.status, required this.playerCount, this.you, required this.revision, required this.inviteCode, required this.inviteUrl, this.host, required this.rules, required this.ruleChanges, required this.seats, required this.turnSeconds, this.vacations, this.quietHours, required this.matchesAtOnce, required this.minPlayers, required this.maxPlayers, required this.matchesEach, required this.fixtures, required this.fixturesLeft, required this.pointsForWin, required this.pointsForDraw, required this.tieBreaks, required this.table, required this.invited, this.previousId, this.nextId, required this.createdAt, this.endedAt});
  factory League.fromJson(Json json) => League(
    id: json['id'] as String,
    name: json['name'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    season: json['season'] as int,
    status: json['status'] as String,
    playerCount: json['player_count'] as int,
    you: json['you'] == null ? null : json['you'] as String,
    revision: json['revision'] as int,
    inviteCode: json['invite_code'] as String,
    inviteUrl: json['invite_url'] as String,
    host: json['host'] == null ? null : LeagueEntrant.fromJson(json['host'] as Json),
    rules: mapOf(json['rules'], (it) => it),
    ruleChanges: listOf(json['rule_changes'], (it) => it as String),
    seats: json['seats'] as int,
    turnSeconds: json['turn_seconds'] as int,
    vacations: json['vacations'] == null ? null : json['vacations'] as bool,
    quietHours: json['quiet_hours'] == null ? null : json['quiet_hours'] as bool,
    matchesAtOnce: json['matches_at_once'] as int,
    minPlayers: json['min_players'] as int,
    maxPlayers: json['max_players'] as int,
    matchesEach: json['matches_each'] as int,
    fixtures: json['fixtures'] as int,
    fixturesLeft: json['fixtures_left'] as int,
    pointsForWin: json['points_for_win'] as int,
    pointsForDraw: json['points_for_draw'] as int,
    tieBreaks: listOf(json['tie_breaks'], (it) => it as String),
    table: listOf(json['table'], (it) => LeagueStanding.fromJson(it as Json)),
    invited: listOf(json['invited'], (it) => LeagueEntrant.fromJson(it as Json)),
    previousId: json['previous_id'] == null ? null : json['previous_id'] as String,
    nextId: json['next_id'] == null ? null : json['next_id'] as String,
    createdAt: DateTime.parse(json['created_at'] as String),
    endedAt: json['ended_at'] == null ? null : DateTime.parse(json['ended_at'] as String),
  );
  final String id;
  final String name;
  final String game;
  final String preset;
  final int season;
  final String status;
  final int playerCount;
  final String? you;
  final int revision;
  final String inviteCode;
  final String inviteUrl;
  final LeagueEntrant? host;
  final Map<String, Object?> rules;
  final List<String> ruleChanges;
  final int seats;
  final int turnSeconds;
  /// True if a vacation holds a player's clock in its matches.
  final bool? vacations;
  /// True if their deadlines keep out of their player's quiet hours.
  final bool? quietHours;
  final int matchesAtOnce;
  final int minPlayers;
  final int maxPlayers;
  /// How many matches each player has in the season. Before the start, with those who have joined so far.
  final int matchesEach;
  /// How many the season has; 0 before the start.
  final int fixtures;
  final int fixturesLeft;
  final int pointsForWin;
  final int pointsForDraw;
  /// The fields of a standing that part equal points, in their order.
  final List<String> tieBreaks;
  /// The best first.
  final List<LeagueStanding> table;
  /// Who has not answered yet.
  final List<LeagueEntrant> invited;
  /// The season before, which only its own players can read.
  final String? previousId;
  /// The season after, once someone has opened it.
  final String? nextId;
  final DateTime createdAt;
  final DateTime? endedAt;
  Json toJson() => jsonOf({'id': id, 'name': name, 'game': game, 'preset': preset, 'season': season, 'status': status, 'player_count': playerCount, 'you': you, 'revision': revision, 'invite_code': inviteCode, 'invite_url': inviteUrl, 'host': host, 'rules': rules, 'rule_changes': ruleChanges, 'seats': seats, 'turn_seconds': turnSeconds, 'vacations': vacations, 'quiet_hours': quietHours, 'matches_at_once': matchesAtOnce, 'min_players': minPlayers, 'max_players': maxPlayers, 'matches_each': matchesEach, 'fixtures': fixtures, 'fixtures_left': fixturesLeft, 'points_for_win': pointsForWin, 'points_for_draw': pointsForDraw, 'tie_breaks': tieBreaks, 'table': table, 'invited': invited, 'previous_id': previousId, 'next_id': nextId, 'created_at': createdAt, 'ended_at': endedAt});
}

final class LeagueEntrant {
  const LeagueEntrant({this.playerId, required this.displayName});
  factory LeagueEntrant.fromJson(Json json) => LeagueEntrant(
    playerId: json['player_id'] == null ? null : json['player_id'] as String,
    displayName: json['display_name'] as String,
  );
  /// Absent for a deleted player.
  final String? playerId;
  final String displayName;
  Json toJson() => jsonOf({'player_id': playerId, 'display_name': displayName});
}

final class LeagueStanding {
  const LeagueStanding({required this.rank, this.playerId, required this.displayName, required this.status, required this.points, required this.played, required this.won, required this.drawn, required this.lost, required this.headToHead, required this.strength});
  factory LeagueStanding.fromJson(Json json) => LeagueStanding(
    rank: json['rank'] as int,
    playerId: json['player_id'] == null ? null : json['player_id'] as String,
    displayName: json['display_name'] as String,
    status: json['status'] as String,
    points: json['points'] as int,
    played: json['played'] as int,
    won: json['won'] as int,
    drawn: json['drawn'] as int,
    lost: json['lost'] as int,
    headToHead: json['head_to_head'] as int,
    strength: json['strength'] as int,
  );
  /// Shared by those whom no tie-break parts.
  final int rank;
  final String? playerId;
  final String displayName;
  /// `playing`, `left`, or `dropped` after the clock took two matches in a row.
  final String status;
  final int points;
  /// With walkovers.
  final int played;
  final int won;
  final int drawn;
  final int lost;
  /// How often they came out ahead of a player who has as many points.
  final int headToHead;
  /// The points of all whom they came out ahead of.
  final int strength;
  Json toJson() => jsonOf({'rank': rank, 'player_id': playerId, 'display_name': displayName, 'status': status, 'points': points, 'played': played, 'won': won, 'drawn': drawn, 'lost': lost, 'head_to_head': headToHead, 'strength': strength});
}

final class Fixture {
  const Fixture({required this.number, required this.status, required this.players, this.matchId, this.endedAt});
  factory Fixture.fromJson(Json json) => Fixture(
    number: json['number'] as int,
    status: json['status'] as String,
    players: listOf(json['players'], (it) => FixturePlayer.fromJson(it as Json)),
    matchId: json['match_id'] == null ? null : json['match_id'] as String,
    endedAt: json['ended_at'] == null ? null : DateTime.parse(json['ended_at'] as String),
  );
  final int number;
  /// `scheduled`, `playing`, `played`, `walkover`, or `void`, which counts for nobody.
  final String status;
  final List<FixturePlayer> players;
  /// Only in my own fixtures.
  final String? matchId;
  final DateTime? endedAt;
  Json toJson() => jsonOf({'number': number, 'status': status, 'players': players, 'match_id': matchId, 'ended_at': endedAt});
}

final class FixturePlayer {
  const FixturePlayer({this.playerId, required this.displayName, this.outcome, required this.points});
  factory FixturePlayer.fromJson(Json json) => FixturePlayer(
    playerId: json['player_id'] == null ? null : json['player_id'] as String,
    displayName: json['display_name'] as String,
    outcome: json['outcome'] == null ? null : json['outcome'] as String,
    points: json['points'] as int,
  );
  final String? playerId;
  final String displayName;
  /// `won`, `drawn`, `lost`, `timed_out` or `absent`.
  final String? outcome;
  final int points;
  Json toJson() => jsonOf({'player_id': playerId, 'display_name': displayName, 'outcome': outcome, 'points': points});
}

final class FixtureList {
  const FixtureList({required this.items, this.nextCursor});
  factory FixtureList.fromJson(Json json) => FixtureList(
    items: listOf(json['items'], (it) => Fixture.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Fixture> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class MatchRequest {
  const MatchRequest({this.game, required this.seats, this.preset, this.rules, this.ruleSet, this.decks, this.bots, this.botLevel, this.turnSeconds, this.whenAbsent, this.vacations, this.quietHours, this.deal, this.exclude});
  factory MatchRequest.fromJson(Json json) => MatchRequest(
    game: json['game'] == null ? null : json['game'] as String,
    seats: json['seats'] as int,
    preset: json['preset'] == null ? null : json['preset'] as String,
    rules: json['rules'] == null ? null : mapOf(json['rules'], (it) => it),
    ruleSet: json['rule_set'] == null ? null : json['rule_set'] as String,
    decks: json['decks'] == null ? null : listOf(json['decks'], (it) => it as String),
    bots: json['bots'] == null ? null : json['bots'] as int,
    botLevel: json['bot_level'] == null ? null : json['bot_level'] as String,
    turnSeconds: json['turn_seconds'] == null ? null : json['turn_seconds'] as int,
    whenAbsent: json['when_absent'] == null ? null : json['when_absent'] as String,
    vacations: json['vacations'] == null ? null : json['vacations'] as bool,
    quietHours: json['quiet_hours'] == null ? null : json['quiet_hours'] as bool,
    deal: json['deal'] == null ? null : mapOf(json['deal'], (it) => it),
    exclude: json['exclude'] == null ? null : listOf(json['exclude'], (it) => it as String),
  );
  /// Required unless `rule_set` gives it.
  final String? game;
  final int seats;
  final String? preset;
  final Map<String, Object?>? rules;
  /// One of my saved sets of house rules. `rules` overrides it.
  final String? ruleSet;
  /// Deck ids to mix, for a game with decks. `["builtin"]` by default.
  final List<String>? decks;
  /// How many of the seats are bots.
  final int? bots;
  final String? botLevel;
  /// From 1 to 14 days' worth; one day by default.
  final int? turnSeconds;
  /// After three missed turns in a row: `resign` (the default) or `bot`.
  final String? whenAbsent;
  /// Whether a vacation holds a player's clock, if turns last 12 hours or more. True by default.
  final bool? vacations;
  /// Whether deadlines keep out of their player's quiet hours, if turns last 12 hours or more. True by default.
  final bool? quietHours;
  /// A scripted deal, for a game that has them.
  final Map<String, Object?>? deal;
  /// What I take out, where the rules allow it. Nobody learns who did.
  final List<String>? exclude;
  Json toJson() => jsonOf({'game': game, 'seats': seats, 'preset': preset, 'rules': rules, 'rule_set': ruleSet, 'decks': decks, 'bots': bots, 'bot_level': botLevel, 'turn_seconds': turnSeconds, 'when_absent': whenAbsent, 'vacations': vacations, 'quiet_hours': quietHours, 'deal': deal, 'exclude': exclude});
}

final class AcceptRequest {
  const AcceptRequest({this.entropy, this.exclude});
  factory AcceptRequest.fromJson(Json json) => AcceptRequest(
    entropy: json['entropy'] == null ? null : json['entropy'] as String,
    exclude: json['exclude'] == null ? null : listOf(json['exclude'], (it) => it as String),
  );
  /// Any text up to 256 bytes. Its hash goes into every shuffle.
  final String? entropy;
  /// Values from the invite's `excludable`.
  final List<String>? exclude;
  Json toJson() => jsonOf({'entropy': entropy, 'exclude': exclude});
}

final class Seat {
  const Seat({required this.seat, this.playerId, required this.displayName, this.metadata, required this.bot, this.botLevel, required this.status, this.deadline, this.vacationUntil, this.missedTurns, this.missesLeft, this.resignedByReferee});
  factory Seat.fromJson(Json json) => Seat(
    seat: json['seat'] as int,
    playerId: json['player_id'] == null ? null : json['player_id'] as String,
    displayName: json['display_name'] as String,
    metadata: json['metadata'] == null ? null : mapOf(json['metadata'], (it) => it),
    bot: json['bot'] as bool,
    botLevel: json['bot_level'] == null ? null : json['bot_level'] as String,
    status: json['status'] as String,
    deadline: json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String),
    vacationUntil: json['vacation_until'] == null ? null : DateTime.parse(json['vacation_until'] as String),
    missedTurns: json['missed_turns'] == null ? null : json['missed_turns'] as int,
    missesLeft: json['misses_left'] == null ? null : json['misses_left'] as int,
    resignedByReferee: json['resigned_by_referee'] == null ? null : json['resigned_by_referee'] as bool,
  );
  final int seat;
  /// Absent for a bot, a deleted account, and to outsiders.
  final String? playerId;
  final String displayName;
  final Map<String, Object?>? metadata;
  final bool bot;
  final String? botLevel;
  /// `playing`, `away` (a bot stands in) or `resigned`.
  final String status;
  /// While it is awaited.
  final DateTime? deadline;
  /// While a vacation holds its clock.
  final DateTime? vacationUntil;
  /// In a `Match`: how many it has missed in a row, if any.
  final int? missedTurns;
  /// With `missed_turns`: how many more bring `when_absent` about. 0 once they have.
  final int? missesLeft;
  /// In a `Match`: the operator took its player out.
  final bool? resignedByReferee;
  Json toJson() => jsonOf({'seat': seat, 'player_id': playerId, 'display_name': displayName, 'metadata': metadata, 'bot': bot, 'bot_level': botLevel, 'status': status, 'deadline': deadline, 'vacation_until': vacationUntil, 'missed_turns': missedTurns, 'misses_left': missesLeft, 'resigned_by_referee': resignedByReferee});
}

final class MatchResult {
  const MatchResult({required this.winners, required this.reason});
  factory MatchResult.fromJson(Json json) => MatchResult(
    winners: listOf(json['winners'], (it) => it as int),
    reason: json['reason'] as String,
  );
  final List<int> winners;
  /// `abandoned`, `event_limit`, `ended_by_referee`, `voided_by_referee`, or one that the game's page lists.
  final String reason;
  Json toJson() => jsonOf({'winners': winners, 'reason': reason});
}

final class DeckPin {
  const DeckPin({required this.id, required this.revision});
  factory DeckPin.fromJson(Json json) => DeckPin(
    id: json['id'] as String,
    revision: json['revision'] as int,
  );
  final String id;
  final int revision;
  Json toJson() => jsonOf({'id': id, 'revision': revision});
}

final class Match {
  const Match({required this.id, required this.game, required this.preset, required this.rules, required this.ruleChanges, this.decks, required this.status, required this.version, this.inviteCode, this.inviteUrl, this.you, required this.host, required this.seatCount, required this.minSeats, required this.seats, required this.waitingFor, this.deadline, this.state, required this.legal, this.result, this.resultText, required this.turnSeconds, required this.whenAbsent, this.vacations, this.quietHours, required this.scripted, required this.rated, this.watched, this.position, required this.commitment, this.seed, this.forkOf, this.metadata, this.leagueId, this.rematchId, required this.createdAt, required this.updatedAt});
  factory Match.fromJson(Json json) => Match(
    id: json['id'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    rules: mapOf(json['rules'], (it) => it),
    ruleChanges: listOf(json['rule_changes'], (it) => it as String),
    decks: json['decks'] == null ? null : listOf(json['decks'], (it) => DeckPin.fromJson(it as Json)),
    status: json['status'] as String,
    version: json['version'] as int,
    inviteCode: json['invite_code'] == null ? null : json['invite_code'] as String,
    inviteUrl: json['invite_url'] == null ? null : json['invite_url'] as String,
    you: json['you'] == null ? null : json['you'] as int,
    host: json['host'] as int,
    seatCount: json['seat_count'] as int,
    minSeats: json['min_seats'] as int,
    seats: listOf(json['seats'], (it) => Seat.fromJson(it as Json)),
    waitingFor: listOf(json['waiting_for'], (it) => it as int),
    deadline: json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String),
    state: json['state'] == null ? null : GameState.fromJson(json['state'] as Json),
    legal: listOf(json['legal'], (it) => Command.fromJson(it as Json)),
    result: json['result'] == null ? null : MatchResult.fromJson(json['result'] as Json),
    resultText: json['result_text'] == null ? null : json['result_text'] as String,
    turnSeconds: json['turn_seconds'] as int,
    whenAbsent: json['when_absent'] as String,
    vacations: json['vacations'] == null ? null : json['vacations'] as bool,
    quietHours: json['quiet_hours'] == null ? null : json['quiet_hours'] as bool,
    scripted: json['scripted'] as bool,
    rated: json['rated'] as bool,
    watched: json['watched'] == null ? null : json['watched'] as bool,
    position: json['position'] == null ? null : json['position'] as String,
    commitment: json['commitment'] as String,
    seed: json['seed'] == null ? null : json['seed'] as String,
    forkOf: json['fork_of'] == null ? null : json['fork_of'] as String,
    metadata: json['metadata'] == null ? null : mapOf(json['metadata'], (it) => it),
    leagueId: json['league_id'] == null ? null : json['league_id'] as String,
    rematchId: json['rematch_id'] == null ? null : json['rematch_id'] as String,
    createdAt: DateTime.parse(json['created_at'] as String),
    updatedAt: DateTime.parse(json['updated_at'] as String),
  );
  final String id;
  final String game;
  final String preset;
  final Map<String, Object?> rules;
  /// How the rules differ from the preset, in sentences.
  final List<String> ruleChanges;
  final List<DeckPin>? decks;
  /// `lobby`, `active`, `finished` or `cancelled`.
  final String status;
  /// The number of events so far.
  final int version;
  final String? inviteCode;
  final String? inviteUrl;
  /// My seat. Absent if I have none at this version.
  final int? you;
  final int host;
  final int seatCount;
  /// The fewest that the host can `start` with.
  final int minSeats;
  /// The taken ones.
  final List<Seat> seats;
  final List<int> waitingFor;
  /// The earliest of the awaited seats', or when a lobby closes. Count down from the answer's `Server-Time` header.
  final DateTime? deadline;
  final GameState? state;
  /// My moves, ready to post. Fill in `text` where it is empty.
  final List<Command> legal;
  final MatchResult? result;
  /// Why it ended so, in the reader's language, if the game says.
  final String? resultText;
  final int turnSeconds;
  final String whenAbsent;
  /// True if a vacation holds a player's clock here.
  final bool? vacations;
  /// True if deadlines keep out of their player's quiet hours here.
  final bool? quietHours;
  final bool scripted;
  final bool rated;
  /// True while a watch link shows it. Tell the player.
  final bool? watched;
  /// This version in this history of the match. Resume a stream from it.
  final String? position;
  /// SHA-256 of the shuffle's seed, in hex.
  final String commitment;
  /// Once finished.
  final String? seed;
  final String? forkOf;
  final Map<String, Object?>? metadata;
  /// The season of a league that it is played for.
  final String? leagueId;
  /// Once someone has asked for a rematch that I can join.
  final String? rematchId;
  final DateTime createdAt;
  final DateTime updatedAt;
  Json toJson() => jsonOf({'id': id, 'game': game, 'preset': preset, 'rules': rules, 'rule_changes': ruleChanges, 'decks': decks, 'status': status, 'version': version, 'invite_code': inviteCode, 'invite_url': inviteUrl, 'you': you, 'host': host, 'seat_count': seatCount, 'min_seats': minSeats, 'seats': seats, 'waiting_for': waitingFor, 'deadline': deadline, 'state': state, 'legal': legal, 'result': result, 'result_text': resultText, 'turn_seconds': turnSeconds, 'when_absent': whenAbsent, 'vacations': vacations, 'quiet_hours': quietHours, 'scripted': scripted, 'rated': rated, 'watched': watched, 'position': position, 'commitment': commitment, 'seed': seed, 'fork_of': forkOf, 'metadata': metadata, 'league_id': leagueId, 'rematch_id': rematchId, 'created_at': createdAt, 'updated_at': updatedAt});
}

final class Outcome {
  const Outcome({required this.match, required this.events});
  factory Outcome.fromJson(Json json) => Outcome(
    match: Match.fromJson(json['match'] as Json),
    events: listOf(json['events'], (it) => Event.fromJson(it as Json)),
  );
  final Match match;
  final List<Event> events;
  Json toJson() => jsonOf({'match': match, 'events': events});
}

final class Invite {
  const Invite({required this.code, required this.game, required this.gameName, required this.preset, required this.presetName, required this.rules, required this.ruleChanges, required this.status, required this.host, required this.seatCount, required this.seats, required this.turnSeconds, required this.whenAbsent, this.vacations, this.quietHours, required this.scripted, required this.commitment, required this.excludable, this.matchId});
  factory Invite.fromJson(Json json) => Invite(
    code: json['code'] as String,
    game: json['game'] as String,
    gameName: json['game_name'] as String,
    preset: json['preset'] as String,
    presetName: json['preset_name'] as String,
    rules: mapOf(json['rules'], (it) => it),
    ruleChanges: listOf(json['rule_changes'], (it) => it as String),
    status: json['status'] as String,
    host: json['host'] as int,
    seatCount: json['seat_count'] as int,
    seats: listOf(json['seats'], (it) => Seat.fromJson(it as Json)),
    turnSeconds: json['turn_seconds'] as int,
    whenAbsent: json['when_absent'] as String,
    vacations: json['vacations'] == null ? null : json['vacations'] as bool,
    quietHours: json['quiet_hours'] == null ? null : json['quiet_hours'] as bool,
    scripted: json['scripted'] as bool,
    commitment: json['commitment'] as String,
    excludable: listOf(json['excludable'], (it) => Option.fromJson(it as Json)),
    matchId: json['match_id'] == null ? null : json['match_id'] as String,
  );
  final String code;
  final String game;
  final String gameName;
  final String preset;
  final String presetName;
  final Map<String, Object?> rules;
  final List<String> ruleChanges;
  final String status;
  final int host;
  final int seatCount;
  final List<Seat> seats;
  final int turnSeconds;
  final String whenAbsent;
  /// True if a vacation holds a player's clock here.
  final bool? vacations;
  /// True if deadlines keep out of their player's quiet hours here.
  final bool? quietHours;
  final bool scripted;
  final String commitment;
  /// What I may take out when I accept.
  final List<Option> excludable;
  /// Only for someone who is already seated.
  final String? matchId;
  Json toJson() => jsonOf({'code': code, 'game': game, 'game_name': gameName, 'preset': preset, 'preset_name': presetName, 'rules': rules, 'rule_changes': ruleChanges, 'status': status, 'host': host, 'seat_count': seatCount, 'seats': seats, 'turn_seconds': turnSeconds, 'when_absent': whenAbsent, 'vacations': vacations, 'quiet_hours': quietHours, 'scripted': scripted, 'commitment': commitment, 'excludable': excludable, 'match_id': matchId});
}

final class Summary {
  const Summary({required this.id, required this.game, required this.preset, required this.status, required this.version, required this.you, required this.yourTurn, this.unread, required this.host, required this.seatCount, required this.seats, required this.waitingFor, this.deadline, this.serverTime, this.result, this.metadata, this.leagueId, required this.updatedAt});
  factory Summary.fromJson(Json json) => Summary(
    id: json['id'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    status: json['status'] as String,
    version: json['version'] as int,
    you: json['you'] as int,
    yourTurn: json['your_turn'] as bool,
    unread: json['unread'] == null ? null : json['unread'] as int,
    host: json['host'] as int,
    seatCount: json['seat_count'] as int,
    seats: listOf(json['seats'], (it) => Seat.fromJson(it as Json)),
    waitingFor: listOf(json['waiting_for'], (it) => it as int),
    deadline: json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String),
    serverTime: json['server_time'] == null ? null : DateTime.parse(json['server_time'] as String),
    result: json['result'] == null ? null : MatchResult.fromJson(json['result'] as Json),
    metadata: json['metadata'] == null ? null : mapOf(json['metadata'], (it) => it),
    leagueId: json['league_id'] == null ? null : json['league_id'] as String,
    updatedAt: DateTime.parse(json['updated_at'] as String),
  );
  final String id;
  final String game;
  final String preset;
  final String status;
  final int version;
  final int you;
  final bool yourTurn;
  /// Chat messages that I have not marked as read, up to 100.
  final int? unread;
  final int host;
  final int seatCount;
  final List<Seat> seats;
  final List<int> waitingFor;
  final DateTime? deadline;
  /// On a stream, which has no header for each message.
  final DateTime? serverTime;
  final MatchResult? result;
  final Map<String, Object?>? metadata;
  final String? leagueId;
  final DateTime updatedAt;
  Json toJson() => jsonOf({'id': id, 'game': game, 'preset': preset, 'status': status, 'version': version, 'you': you, 'your_turn': yourTurn, 'unread': unread, 'host': host, 'seat_count': seatCount, 'seats': seats, 'waiting_for': waitingFor, 'deadline': deadline, 'server_time': serverTime, 'result': result, 'metadata': metadata, 'league_id': leagueId, 'updated_at': updatedAt});
}

final class SummaryList {
  const SummaryList({required this.items, this.nextCursor});
  factory SummaryList.fromJson(Json json) => SummaryList(
    items: listOf(json['items'], (it) => Summary.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Summary> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class Friend {
  const Friend({required this.player, required this.status, required this.since});
  factory Friend.fromJson(Json json) => Friend(
    player: Player.fromJson(json['player'] as Json),
    status: json['status'] as String,
    since: DateTime.parse(json['since'] as String),
  );
  final Player player;
  /// `friend`, `incoming` (they asked me) or `outgoing` (I asked them).
  final String status;
  final DateTime since;
  Json toJson() => jsonOf({'player': player, 'status': status, 'since': since});
}

final class FriendList {
  const FriendList({required this.items});
  factory FriendList.fromJson(Json json) => FriendList(
    items: listOf(json['items'], (it) => Friend.fromJson(it as Json)),
  );
  final List<Friend> items;
  Json toJson() => jsonOf({'items': items});
}

final class InvitationRequest {
  const InvitationRequest({required this.playerId});
  factory InvitationRequest.fromJson(Json json) => InvitationRequest(
    playerId: json['player_id'] as String,
  );
  /// One of my friends.
  final String playerId;
  Json toJson() => jsonOf({'player_id': playerId});
}

final class Invitation {
  const Invitation({required this.matchId, required this.game, required this.preset, required this.seatCount, required this.inviteCode, this.rematchOf, required this.from, required this.createdAt});
  factory Invitation.fromJson(Json json) => Invitation(
    matchId: json['match_id'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    seatCount: json['seat_count'] as int,
    inviteCode: json['invite_code'] as String,
    rematchOf: json['rematch_of'] == null ? null : json['rematch_of'] as String,
    from: Player.fromJson(json['from'] as Json),
    createdAt: DateTime.parse(json['created_at'] as String),
  );
  final String matchId;
  final String game;
  final String preset;
  final int seatCount;
  /// For `GET /v1/invites/{code}`, which shows the rules and who is seated. A rematch's is its id, and works only for those who are offered it.
  final String inviteCode;
  /// For a rematch, the match that has finished.
  final String? rematchOf;
  final Player from;
  final DateTime createdAt;
  Json toJson() => jsonOf({'match_id': matchId, 'game': game, 'preset': preset, 'seat_count': seatCount, 'invite_code': inviteCode, 'rematch_of': rematchOf, 'from': from, 'created_at': createdAt});
}

final class Invitee {
  const Invitee({required this.matchId, required this.player});
  factory Invitee.fromJson(Json json) => Invitee(
    matchId: json['match_id'] as String,
    player: Player.fromJson(json['player'] as Json),
  );
  final String matchId;
  final Player player;
  Json toJson() => jsonOf({'match_id': matchId, 'player': player});
}

final class Lists {
  const Lists({required this.invitations, required this.invitees, required this.friends, required this.queue, required this.leagues});
  factory Lists.fromJson(Json json) => Lists(
    invitations: listOf(json['invitations'], (it) => Invitation.fromJson(it as Json)),
    invitees: listOf(json['invitees'], (it) => Invitee.fromJson(it as Json)),
    friends: listOf(json['friends'], (it) => Friend.fromJson(it as Json)),
    queue: listOf(json['queue'], (it) => QueueEntry.fromJson(it as Json)),
    leagues: listOf(json['leagues'], (it) => LeagueSummary.fromJson(it as Json)),
  );
  /// As `GET /v1/me/invitations`.
  final List<Invitation> invitations;
  /// Whom my lobbies await: the friends that I invited and a rematch's other players, until they answer. The latest 200.
  final List<Invitee> invitees;
  /// As `GET /v1/me/friends`, with requests.
  final List<Friend> friends;
  /// As `GET /v1/me/queue`.
  final List<QueueEntry> queue;
  /// As `GET /v1/me/leagues`.
  final List<LeagueSummary> leagues;
  Json toJson() => jsonOf({'invitations': invitations, 'invitees': invitees, 'friends': friends, 'queue': queue, 'leagues': leagues});
}

final class InvitationList {
  const InvitationList({required this.items});
  factory InvitationList.fromJson(Json json) => InvitationList(
    items: listOf(json['items'], (it) => Invitation.fromJson(it as Json)),
  );
  final List<Invitation> items;
  Json toJson() => jsonOf({'items': items});
}

final class QueueRequest {
  const QueueRequest({required this.game, required this.seats, this.preset, this.pace, this.language, this.botsAfterSeconds});
  factory QueueRequest.fromJson(Json json) => QueueRequest(
    game: json['game'] as String,
    seats: json['seats'] as int,
    preset: json['preset'] == null ? null : json['preset'] as String,
    pace: json['pace'] == null ? null : json['pace'] as String,
    language: json['language'] == null ? null : json['language'] as String,
    botsAfterSeconds: json['bots_after_seconds'] == null ? null : json['bots_after_seconds'] as int,
  );
  final String game;
  final int seats;
  final String? preset;
  /// A turn's length: `live` (a minute), `hourly`, `daily` (the default) or `slow` (three days).
  final String? pace;
  /// For a game with `words`: one of the server's languages, by default the one that I read. Other games pass it over.
  final String? language;
  /// Once the entry is this old, bots take the seats that are still free, and the match is unrated. From 0 to a minute before it expires. Without it there are never bots.
  final int? botsAfterSeconds;
  Json toJson() => jsonOf({'game': game, 'seats': seats, 'preset': preset, 'pace': pace, 'language': language, 'bots_after_seconds': botsAfterSeconds});
}

final class QueueEntry {
  const QueueEntry({required this.id, required this.game, required this.preset, required this.seats, required this.pace, this.language, required this.turnSeconds, required this.status, this.matchId, required this.createdAt, this.anyRatingAt, this.botsAt, required this.expiresAt});
  factory QueueEntry.fromJson(Json json) => QueueEntry(
    id: json['id'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    seats: json['seats'] as int,
    pace: json['pace'] as String,
    language: json['language'] == null ? null : json['language'] as String,
    turnSeconds: json['turn_seconds'] as int,
    status: json['status'] as String,
    matchId: json['match_id'] == null ? null : json['match_id'] as String,
    createdAt: DateTime.parse(json['created_at'] as String),
    anyRatingAt: json['any_rating_at'] == null ? null : DateTime.parse(json['any_rating_at'] as String),
    botsAt: json['bots_at'] == null ? null : DateTime.parse(json['bots_at'] as String),
    expiresAt: DateTime.parse(json['expires_at'] as String),
  );
  final String id;
  final String game;
  final String preset;
  final int seats;
  final String pace;
  /// In a game with `words`.
  final String? language;
  final int turnSeconds;
  /// `waiting`, `matched`, `expired` or `left`.
  final String status;
  /// The match that it became.
  final String? matchId;
  final DateTime createdAt;
  /// Until then it holds out for opponents near my rating, in a band that widens.
  final DateTime? anyRatingAt;
  /// When bots take the free seats.
  final DateTime? botsAt;
  /// After five minutes for `live`, three hours for `hourly`, else a week.
  final DateTime expiresAt;
  Json toJson() => jsonOf({'id': id, 'game': game, 'preset': preset, 'seats': seats, 'pace': pace, 'language': language, 'turn_seconds': turnSeconds, 'status': status, 'match_id': matchId, 'created_at': createdAt, 'any_rating_at': anyRatingAt, 'bots_at': botsAt, 'expires_at': expiresAt});
}

final class QueueEntryList {
  const QueueEntryList({required this.items});
  factory QueueEntryList.fromJson(Json json) => QueueEntryList(
    items: listOf(json['items'], (it) => QueueEntry.fromJson(it as Json)),
  );
  final List<QueueEntry> items;
  Json toJson() => jsonOf({'items': items});
}

final class QueueLine {
  const QueueLine({required this.game, required this.preset, required this.seats, required this.pace, this.language, required this.turnSeconds, required this.waiting});
  factory QueueLine.fromJson(Json json) => QueueLine(
    game: json['game'] as String,
    preset: json['preset'] as String,
    seats: json['seats'] as int,
    pace: json['pace'] as String,
    language: json['language'] == null ? null : json['language'] as String,
    turnSeconds: json['turn_seconds'] as int,
    waiting: json['waiting'] as int,
  );
  final String game;
  final String preset;
  final int seats;
  final String pace;
  /// In a game with `words`.
  final String? language;
  final int turnSeconds;
  final int waiting;
  Json toJson() => jsonOf({'game': game, 'preset': preset, 'seats': seats, 'pace': pace, 'language': language, 'turn_seconds': turnSeconds, 'waiting': waiting});
}

final class QueueLineList {
  const QueueLineList({required this.items});
  factory QueueLineList.fromJson(Json json) => QueueLineList(
    items: listOf(json['items'], (it) => QueueLine.fromJson(it as Json)),
  );
  final List<QueueLine> items;
  Json toJson() => jsonOf({'items': items});
}

/// The rules of Perrengue!.
final class PerrengueRules {
  const PerrengueRules({this.modes, this.tie, this.order, this.telling, this.starter, this.recordings});
  factory PerrengueRules.fromJson(Json json) => PerrengueRules(
    modes: json['modes'] == null ? null : listOf(json['modes'], (it) => it as String),
    tie: json['tie'] == null ? null : json['tie'] as String,
    order: json['order'] == null ? null : json['order'] as String,
    telling: json['telling'] == null ? null : json['telling'] as String,
    starter: json['starter'] == null ? null : json['starter'] as int,
    recordings: json['recordings'] == null ? null : json['recordings'] as String,
  );
  /// Any of `multiple_choice`, `respectful`, `endless`, `judgement`, `constant`, `calm` and `feline`; `constant` goes with neither `calm` nor `judgement`.
  final List<String>? modes;
  /// `carry_over`, `retell` or `cat`.
  final String? tie;
  /// `in_turn` or `together`.
  final String? order;
  /// `written` or `spoken`.
  final String? telling;
  /// The seat that starts, or -1 to draw lots. The seat in the host's `start` command overrules it.
  final int? starter;
  /// `none`, `voice`, or `video`, which allows voice too. A match from before this rule lacks it.
  final String? recordings;
  Json toJson() => jsonOf({'modes': modes, 'tie': tie, 'order': order, 'telling': telling, 'starter': starter, 'recordings': recordings});
}

/// A card in the reader's language. `text` is empty once its deck was erased.
final class PerrengueCard {
  const PerrengueCard({required this.id, required this.text, this.name, this.emoji, this.effect, this.hint, this.takesText});
  factory PerrengueCard.fromJson(Json json) => PerrengueCard(
    id: json['id'] as String,
    text: json['text'] as String,
    name: json['name'] == null ? null : json['name'] as String,
    emoji: json['emoji'] == null ? null : json['emoji'] as String,
    effect: json['effect'] == null ? null : json['effect'] as String,
    hint: json['hint'] == null ? null : json['hint'] as String,
    takesText: json['takes_text'] == null ? null : json['takes_text'] as bool,
  );
  final String id;
  final String text;
  final String? name;
  final String? emoji;
  /// On Perrengue cards: `twist`, `sing`, `mime`, `language`, `secret_item`, `redraw`, `mirage`, `second_item`, `fake_news` or `meow`.
  final String? effect;
  /// On Perrengue cards: when it is played and what it does.
  final String? hint;
  /// Offer a field for `play_card`'s optional `text`.
  final bool? takesText;
  Json toJson() => jsonOf({'id': id, 'text': text, 'name': name, 'emoji': emoji, 'effect': effect, 'hint': hint, 'takes_text': takesText});
}

/// Where a player's words are kept, and their measure. It appears only in a replay.
final class PerrengueWords {
  const PerrengueWords({required this.ref, required this.length, required this.bytes, this.emojiOnly, this.recording});
  factory PerrengueWords.fromJson(Json json) => PerrengueWords(
    ref: json['ref'] as int,
    length: json['length'] as int,
    bytes: json['bytes'] as int,
    emojiOnly: json['emoji_only'] == null ? null : json['emoji_only'] as bool,
    recording: json['recording'] == null ? null : RecordingMeasure.fromJson(json['recording'] as Json),
  );
  final int ref;
  final int length;
  final int bytes;
  final bool? emojiOnly;
  final RecordingMeasure? recording;
  Json toJson() => jsonOf({'ref': ref, 'length': length, 'bytes': bytes, 'emoji_only': emojiOnly, 'recording': recording});
}

/// A part of a story.
final class PerrenguePart {
  const PerrenguePart({required this.text, this.recording, this.withheld, this.added});
  factory PerrenguePart.fromJson(Json json) => PerrenguePart(
    text: json['text'] as String,
    recording: json['recording'] == null ? null : Recording.fromJson(json['recording'] as Json),
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
    added: json['added'] == null ? null : json['added'] as bool,
  );
  /// As typed, or empty if withheld. For a recording without a caption, it says that it is one.
  final String text;
  final Recording? recording;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  /// It was added in the closing.
  final bool? added;
  Json toJson() => jsonOf({'text': text, 'recording': recording, 'withheld': withheld, 'added': added});
}

/// An idea for a teller who is stuck.
final class PerrengueSuggestion {
  const PerrengueSuggestion({required this.seat, required this.text, this.withheld});
  factory PerrengueSuggestion.fromJson(Json json) => PerrengueSuggestion(
    seat: json['seat'] as int,
    text: json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
  );
  final int seat;
  /// As typed, or empty if withheld.
  final String text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  Json toJson() => jsonOf({'seat': seat, 'text': text, 'withheld': withheld});
}

/// One seat's story.
final class PerrengueStory {
  const PerrengueStory({required this.seat, required this.status, this.card, required this.parts, this.earlierParts, this.behind, this.stuck, this.timedOut, this.suggestions});
  factory PerrengueStory.fromJson(Json json) => PerrengueStory(
    seat: json['seat'] as int,
    status: json['status'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
    parts: listOf(json['parts'], (it) => PerrenguePart.fromJson(it as Json)),
    earlierParts: json['earlier_parts'] == null ? null : listOf(json['earlier_parts'], (it) => PerrenguePart.fromJson(it as Json)),
    behind: json['behind'] == null ? null : json['behind'] as bool,
    stuck: json['stuck'] == null ? null : json['stuck'] as bool,
    timedOut: json['timed_out'] == null ? null : json['timed_out'] as bool,
    suggestions: json['suggestions'] == null ? null : listOf(json['suggestions'], (it) => PerrengueSuggestion.fromJson(it as Json)),
  );
  final int seat;
  /// `waiting`, `telling`, `told` or `skipped`.
  final String status;
  final PerrengueCard? card;
  final List<PerrenguePart> parts;
  /// The first telling, during a retelling.
  final List<PerrenguePart>? earlierParts;
  /// It was told before the items changed or a twist came.
  final bool? behind;
  /// Its teller showed the card and welcomes suggestions.
  final bool? stuck;
  /// The clock skipped it, or ended it after its last part.
  final bool? timedOut;
  final List<PerrengueSuggestion>? suggestions;
  Json toJson() => jsonOf({'seat': seat, 'status': status, 'card': card, 'parts': parts, 'earlier_parts': earlierParts, 'behind': behind, 'stuck': stuck, 'timed_out': timedOut, 'suggestions': suggestions});
}

/// A Perrengue card on the table, with its player's words if any.
final class PerrenguePlayedCard {
  const PerrenguePlayedCard({required this.card, this.seat, this.target, this.outranked, this.text, this.withheld});
  factory PerrenguePlayedCard.fromJson(Json json) => PerrenguePlayedCard(
    card: PerrengueCard.fromJson(json['card'] as Json),
    seat: json['seat'] == null ? null : json['seat'] as int,
    target: json['target'] == null ? null : json['target'] as int,
    outranked: json['outranked'] == null ? null : json['outranked'] as bool,
    text: json['text'] == null ? null : json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
  );
  final PerrengueCard card;
  /// Absent if it was turned up from the pile.
  final int? seat;
  final int? target;
  /// `mime` sets it aside.
  final bool? outranked;
  /// As typed, or empty if withheld.
  final String? text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  Json toJson() => jsonOf({'card': card, 'seat': seat, 'target': target, 'outranked': outranked, 'text': text, 'withheld': withheld});
}

/// A seat, or the Cat.
final class PerrengueTeller {
  const PerrengueTeller({this.seat, this.cat});
  factory PerrengueTeller.fromJson(Json json) => PerrengueTeller(
    seat: json['seat'] == null ? null : json['seat'] as int,
    cat: json['cat'] == null ? null : json['cat'] as bool,
  );
  final int? seat;
  final bool? cat;
  Json toJson() => jsonOf({'seat': seat, 'cat': cat});
}

/// A vote for the story of `seat`, or for the Cat's.
final class PerrengueBallot {
  const PerrengueBallot({required this.voter, required this.kind, this.seat, this.cat});
  factory PerrengueBallot.fromJson(Json json) => PerrengueBallot(
    voter: json['voter'] as int,
    kind: json['kind'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
    cat: json['cat'] == null ? null : json['cat'] as bool,
  );
  final int voter;
  /// `best` or `dullest`.
  final String kind;
  final int? seat;
  final bool? cat;
  Json toJson() => jsonOf({'voter': voter, 'kind': kind, 'seat': seat, 'cat': cat});
}

/// A round that has ended. `winner` is absent if nobody won it.
final class PerrengueOutcome {
  const PerrengueOutcome({required this.round, required this.starter, this.retelling, required this.items, this.hiddenItems, this.carriedItems, required this.inForce, this.played, required this.stories, this.catStory, required this.ballots, required this.cause, this.winner, required this.points, this.cardTo});
  factory PerrengueOutcome.fromJson(Json json) => PerrengueOutcome(
    round: json['round'] as int,
    starter: json['starter'] as int,
    retelling: json['retelling'] == null ? null : json['retelling'] as bool,
    items: listOf(json['items'], (it) => PerrengueCard.fromJson(it as Json)),
    hiddenItems: json['hidden_items'] == null ? null : json['hidden_items'] as int,
    carriedItems: json['carried_items'] == null ? null : listOf(json['carried_items'], (it) => PerrengueCard.fromJson(it as Json)),
    inForce: listOf(json['in_force'], (it) => PerrenguePlayedCard.fromJson(it as Json)),
    played: json['played'] == null ? null : listOf(json['played'], (it) => PerrenguePlayedCard.fromJson(it as Json)),
    stories: listOf(json['stories'], (it) => PerrengueStory.fromJson(it as Json)),
    catStory: json['cat_story'] == null ? null : PerrengueCard.fromJson(json['cat_story'] as Json),
    ballots: listOf(json['ballots'], (it) => PerrengueBallot.fromJson(it as Json)),
    cause: json['cause'] as String,
    winner: json['winner'] == null ? null : PerrengueTeller.fromJson(json['winner'] as Json),
    points: json['points'] as int,
    cardTo: json['card_to'] == null ? null : json['card_to'] as int,
  );
  /// From 1.
  final int round;
  final int starter;
  final bool? retelling;
  /// What the stories are about; empty while face down.
  final List<PerrengueCard> items;
  /// How many items lie face down.
  final int? hiddenItems;
  /// At stake too, after a tie.
  final List<PerrengueCard>? carriedItems;
  /// The cards that hold for the round.
  final List<PerrenguePlayedCard> inForce;
  /// The round's cards that did one thing at once.
  final List<PerrenguePlayedCard>? played;
  /// By rising seat. A story's card is absent until it is told or shown, except for its teller.
  final List<PerrengueStory> stories;
  final PerrengueCard? catStory;
  /// Those that counted.
  final List<PerrengueBallot> ballots;
  /// `vote`, `tie`, `carry_over`, `no_retelling` or `meow`.
  final String cause;
  final PerrengueTeller? winner;
  /// What the winner scored.
  final int points;
  /// The seat that drew a Perrengue card.
  final int? cardTo;
  Json toJson() => jsonOf({'round': round, 'starter': starter, 'retelling': retelling, 'items': items, 'hidden_items': hiddenItems, 'carried_items': carriedItems, 'in_force': inForce, 'played': played, 'stories': stories, 'cat_story': catStory, 'ballots': ballots, 'cause': cause, 'winner': winner, 'points': points, 'card_to': cardTo});
}

/// A match of Perrengue! as one viewer may see it. When a round ends, all of it moves to `last_round`.
final class PerrengueState implements GameState {
  const PerrengueState({required this.game, required this.phase, required this.hint, required this.round, required this.starter, this.retelling, required this.items, this.hiddenItems, this.carriedItems, required this.inForce, this.played, required this.stories, this.catStory, required this.ballots, this.textRule, this.textRoom, this.recordingRule, this.recordingRoom, required this.voted, this.votedDullest, this.target, required this.points, required this.catPoints, this.laughs, this.catLaughs, required this.handSizes, required this.hand, required this.storyCards, this.hands, this.storyHands, required this.stock, this.calm, this.excluded, this.lastRound});
  factory PerrengueState.fromJson(Json json) => PerrengueState(
    game: json['game'] as String,
    phase: json['phase'] as String,
    hint: json['hint'] as String,
    round: json['round'] as int,
    starter: json['starter'] as int,
    retelling: json['retelling'] == null ? null : json['retelling'] as bool,
    items: listOf(json['items'], (it) => PerrengueCard.fromJson(it as Json)),
    hiddenItems: json['hidden_items'] == null ? null : json['hidden_items'] as int,
    carriedItems: json['carried_items'] == null ? null : listOf(json['carried_items'], (it) => PerrengueCard.fromJson(it as Json)),
    inForce: listOf(json['in_force'], (it) => PerrenguePlayedCard.fromJson(it as Json)),
    played: json['played'] == null ? null : listOf(json['played'], (it) => PerrenguePlayedCard.fromJson(it as Json)),
    stories: listOf(json['stories'], (it) => PerrengueStory.fromJson(it as Json)),
    catStory: json['cat_story'] == null ? null : PerrengueCard.fromJson(json['cat_story'] as Json),
    ballots: listOf(json['ballots'], (it) => PerrengueBallot.fromJson(it as Json)),
    textRule: json['text_rule'] == null ? null : json['text_rule'] as String,
    textRoom: json['text_room'] == null ? null : json['text_room'] as int,
    recordingRule: json['recording_rule'] == null ? null : json['recording_rule'] as String,
    recordingRoom: json['recording_room'] == null ? null : json['recording_room'] as int,
    voted: listOf(json['voted'], (it) => it as int),
    votedDullest: json['voted_dullest'] == null ? null : listOf(json['voted_dullest'], (it) => it as int),
    target: json['target'] == null ? null : json['target'] as int,
    points: listOf(json['points'], (it) => it as int),
    catPoints: json['cat_points'] as int,
    laughs: json['laughs'] == null ? null : listOf(json['laughs'], (it) => it as int),
    catLaughs: json['cat_laughs'] == null ? null : json['cat_laughs'] as int,
    handSizes: listOf(json['hand_sizes'], (it) => it as int),
    hand: listOf(json['hand'], (it) => PerrengueCard.fromJson(it as Json)),
    storyCards: listOf(json['story_cards'], (it) => PerrengueCard.fromJson(it as Json)),
    hands: json['hands'] == null ? null : listOf(json['hands'], (it) => listOf(it, (it) => PerrengueCard.fromJson(it as Json))),
    storyHands: json['story_hands'] == null ? null : listOf(json['story_hands'], (it) => listOf(it, (it) => PerrengueCard.fromJson(it as Json))),
    stock: PerrengueStock.fromJson(json['stock'] as Json),
    calm: json['calm'] == null ? null : json['calm'] as bool,
    excluded: json['excluded'] == null ? null : listOf(json['excluded'], (it) => it as String),
    lastRound: json['last_round'] == null ? null : PerrengueOutcome.fromJson(json['last_round'] as Json),
  );
  final String game;
  /// `opening`, `telling`, `closing`, `voting`, `gift` or `over`.
  final String phase;
  /// What the viewer can do now, in their language.
  final String hint;
  /// From 1.
  final int round;
  final int starter;
  final bool? retelling;
  /// What the stories are about; empty while face down.
  final List<PerrengueCard> items;
  /// How many items lie face down.
  final int? hiddenItems;
  /// At stake too, after a tie.
  final List<PerrengueCard>? carriedItems;
  /// The cards that hold for the round.
  final List<PerrenguePlayedCard> inForce;
  /// The round's cards that did one thing at once.
  final List<PerrenguePlayedCard>? played;
  /// By rising seat. A story's card is absent until it is told or shown, except for its teller.
  final List<PerrengueStory> stories;
  final PerrengueCard? catStory;
  /// The viewer's own. If the match ends in mid vote, they stay sealed and count for nothing.
  final List<PerrengueBallot> ballots;
  /// `emoji_only` while stories are mimed.
  final String? textRule;
  /// How many more characters the viewer's story can take, while they are asked for some.
  final int? textRoom;
  /// What a story may be recorded as now: `voice`, `video` (or voice), or `silent_video` while stories are mimed. Absent if not at all.
  final String? recordingRule;
  /// How many more seconds of recordings the viewer's story can take, beside `text_room`.
  final int? recordingRoom;
  /// The seats that have voted for the best story.
  final List<int> voted;
  /// The same for the dullest, during such a vote.
  final List<int>? votedDullest;
  /// The points that win, for a player who holds no Perrengue card. Absent in `endless`.
  final int? target;
  /// By seat.
  final List<int> points;
  final int catPoints;
  /// By seat, in `endless`.
  final List<int>? laughs;
  final int? catLaughs;
  /// How many Perrengue cards each seat holds.
  final List<int> handSizes;
  /// The viewer's Perrengue cards.
  final List<PerrengueCard> hand;
  /// The viewer's story cards.
  final List<PerrengueCard> storyCards;
  /// Every seat's `hand`, where nothing is hidden.
  final List<List<PerrengueCard>>? hands;
  /// Every seat's `story_cards`, where nothing is hidden.
  final List<List<PerrengueCard>>? storyHands;
  final PerrengueStock stock;
  /// This round has no Perrengue cards.
  final bool? calm;
  /// The effects that players took out.
  final List<String>? excluded;
  final PerrengueOutcome? lastRound;
  Json toJson() => jsonOf({'game': game, 'phase': phase, 'hint': hint, 'round': round, 'starter': starter, 'retelling': retelling, 'items': items, 'hidden_items': hiddenItems, 'carried_items': carriedItems, 'in_force': inForce, 'played': played, 'stories': stories, 'cat_story': catStory, 'ballots': ballots, 'text_rule': textRule, 'text_room': textRoom, 'recording_rule': recordingRule, 'recording_room': recordingRoom, 'voted': voted, 'voted_dullest': votedDullest, 'target': target, 'points': points, 'cat_points': catPoints, 'laughs': laughs, 'cat_laughs': catLaughs, 'hand_sizes': handSizes, 'hand': hand, 'story_cards': storyCards, 'hands': hands, 'story_hands': storyHands, 'stock': stock, 'calm': calm, 'excluded': excluded, 'last_round': lastRound});
}

/// How many cards are left in each pile.
final class PerrengueStock {
  const PerrengueStock({required this.items, required this.stories, required this.perrengues});
  factory PerrengueStock.fromJson(Json json) => PerrengueStock(
    items: json['items'] as int,
    stories: json['stories'] as int,
    perrengues: json['perrengues'] as int,
  );
  final int items;
  final int stories;
  final int perrengues;
  Json toJson() => jsonOf({'items': items, 'stories': stories, 'perrengues': perrengues});
}

/// Tell my story, or with `more` a part of it. It needs `text` or `recording`, but for the last part of a spoken story.
final class PerrengueTellCommand implements PerrengueCommand {
  const PerrengueTellCommand({this.turn, this.text, this.card, this.more, this.recording});
  factory PerrengueTellCommand.fromJson(Json json) => PerrengueTellCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    text: json['text'] == null ? null : json['text'] as String,
    card: json['card'] == null ? null : json['card'] as String,
    more: json['more'] == null ? null : json['more'] as bool,
    recording: json['recording'] == null ? null : json['recording'] as String,
  );
  final int? turn;
  final String? text;
  /// The story card, in `multiple_choice`.
  final String? card;
  final bool? more;
  /// The id of an upload of mine to this match. `text` is then an optional caption.
  final String? recording;
  Json toJson() => jsonOf({'turn': turn, 'text': text, 'card': card, 'more': more, 'recording': recording});
  Command toCommand() => Command.fromJson({'type': 'tell', ...toJson()});
}

/// Vote for the story of `seat`, or with `cat` for the Cat's. It is final, and sealed until the vote closes.
final class PerrengueVoteCommand implements PerrengueCommand {
  const PerrengueVoteCommand({this.turn, this.seat, this.cat, this.kind});
  factory PerrengueVoteCommand.fromJson(Json json) => PerrengueVoteCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    seat: json['seat'] == null ? null : json['seat'] as int,
    cat: json['cat'] == null ? null : json['cat'] as bool,
    kind: json['kind'] == null ? null : json['kind'] as String,
  );
  final int? turn;
  final int? seat;
  final bool? cat;
  /// `best`, the default, or `dullest`.
  final String? kind;
  Json toJson() => jsonOf({'turn': turn, 'seat': seat, 'cat': cat, 'kind': kind});
  Command toCommand() => Command.fromJson({'type': 'vote', ...toJson()});
}

/// As the round's winner, pick who draws a Perrengue card.
final class PerrengueGiftCommand implements PerrengueCommand {
  const PerrengueGiftCommand({this.turn, required this.seat});
  factory PerrengueGiftCommand.fromJson(Json json) => PerrengueGiftCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    seat: json['seat'] as int,
  );
  final int? turn;
  final int seat;
  Json toJson() => jsonOf({'turn': turn, 'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'gift', ...toJson()});
}

/// Play a Perrengue card, in anyone's turn. `target` is for `fake_news`; `text`, up to 500 characters, says how a twist happens or names a language.
final class PerrenguePlayCardCommand implements PerrengueCommand {
  const PerrenguePlayCardCommand({this.turn, required this.card, this.target, this.storyCard, this.text});
  factory PerrenguePlayCardCommand.fromJson(Json json) => PerrenguePlayCardCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    card: json['card'] as String,
    target: json['target'] == null ? null : json['target'] as int,
    storyCard: json['story_card'] == null ? null : json['story_card'] as String,
    text: json['text'] == null ? null : json['text'] as String,
  );
  final int? turn;
  final String card;
  final int? target;
  /// For `redraw` in `multiple_choice`: the one to swap. The first by default.
  final String? storyCard;
  final String? text;
  Json toJson() => jsonOf({'turn': turn, 'card': card, 'target': target, 'story_card': storyCard, 'text': text});
  Command toCommand() => Command.fromJson({'type': 'play_card', ...toJson()});
}

/// Pass the opening or the closing, or end a story in parts as it stands.
final class PerrengueReadyCommand implements PerrengueCommand {
  const PerrengueReadyCommand({this.turn});
  factory PerrengueReadyCommand.fromJson(Json json) => PerrengueReadyCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'ready', ...toJson()});
}

/// In the closing, fit my story to what changed after I told it. It needs `text` or `recording`.
final class PerrengueAddCommand implements PerrengueCommand {
  const PerrengueAddCommand({this.turn, this.text, this.recording});
  factory PerrengueAddCommand.fromJson(Json json) => PerrengueAddCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    text: json['text'] == null ? null : json['text'] as String,
    recording: json['recording'] == null ? null : json['recording'] as String,
  );
  final int? turn;
  final String? text;
  /// The id of an upload of mine to this match. `text` is then an optional caption.
  final String? recording;
  Json toJson() => jsonOf({'turn': turn, 'text': text, 'recording': recording});
  Command toCommand() => Command.fromJson({'type': 'add', ...toJson()});
}

/// Tell no story this round. Any parts are withdrawn.
final class PerrengueSkipCommand implements PerrengueCommand {
  const PerrengueSkipCommand({this.turn});
  factory PerrengueSkipCommand.fromJson(Json json) => PerrengueSkipCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'skip', ...toJson()});
}

/// Show my story card and ask for suggestions. In `multiple_choice` this chooses the card.
final class PerrengueShowCardCommand implements PerrengueCommand {
  const PerrengueShowCardCommand({this.turn, this.card});
  factory PerrengueShowCardCommand.fromJson(Json json) => PerrengueShowCardCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    card: json['card'] == null ? null : json['card'] as String,
  );
  final int? turn;
  /// The story card, in `multiple_choice`.
  final String? card;
  Json toJson() => jsonOf({'turn': turn, 'card': card});
  Command toCommand() => Command.fromJson({'type': 'show_card', ...toJson()});
}

/// Suggest a story, in up to 500 characters, to a teller who is stuck. `seat` is needed only if several are.
final class PerrengueSuggestCommand implements PerrengueCommand {
  const PerrengueSuggestCommand({this.turn, required this.text, this.seat});
  factory PerrengueSuggestCommand.fromJson(Json json) => PerrengueSuggestCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    text: json['text'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
  );
  final int? turn;
  final String text;
  final int? seat;
  Json toJson() => jsonOf({'turn': turn, 'text': text, 'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'suggest', ...toJson()});
}

/// As the host of a `calm` match, bring the Perrengue cards back from the next round.
final class PerrengueBringBackCommand implements PerrengueCommand {
  const PerrengueBringBackCommand({this.turn});
  factory PerrengueBringBackCommand.fromJson(Json json) => PerrengueBringBackCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'bring_back', ...toJson()});
}

/// The game's first event: who hosts, and the effects that players took out.
final class PerrengueTableSetEvent implements PerrengueEvent {
  const PerrengueTableSetEvent({required this.host, required this.excluded});
  factory PerrengueTableSetEvent.fromJson(Json json) => PerrengueTableSetEvent(
    host: json['host'] as int,
    excluded: listOf(json['excluded'], (it) => it as String),
  );
  final int host;
  final List<String> excluded;
  Json toJson() => jsonOf({'host': host, 'excluded': excluded});
}

/// The seat starts a round. Its item lies face down, and appears only where nothing is hidden.
final class PerrengueRoundStartedEvent implements PerrengueEvent {
  const PerrengueRoundStartedEvent({required this.round, this.calm, this.cardId, this.card});
  factory PerrengueRoundStartedEvent.fromJson(Json json) => PerrengueRoundStartedEvent(
    round: json['round'] as int,
    calm: json['calm'] == null ? null : json['calm'] as bool,
    cardId: json['card_id'] == null ? null : json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final int round;
  final bool? calm;
  final String? cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'round': round, 'calm': calm, 'card_id': cardId, 'card': card});
}

/// The round's items are turned up.
final class PerrengueItemsRevealedEvent implements PerrengueEvent {
  const PerrengueItemsRevealedEvent({required this.cardIds, this.cards});
  factory PerrengueItemsRevealedEvent.fromJson(Json json) => PerrengueItemsRevealedEvent(
    cardIds: listOf(json['card_ids'], (it) => it as String),
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => PerrengueCard.fromJson(it as Json)),
  );
  final List<String> cardIds;
  final List<PerrengueCard>? cards;
  Json toJson() => jsonOf({'card_ids': cardIds, 'cards': cards});
}

/// These seats owe a story: all of them, or one whose card was swapped in the closing.
final class PerrengueTellingStartedEvent implements PerrengueEvent {
  const PerrengueTellingStartedEvent({required this.seats});
  factory PerrengueTellingStartedEvent.fromJson(Json json) => PerrengueTellingStartedEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The seat drew story cards, which only it sees.
final class PerrengueStoryCardsDrawnEvent implements PerrengueEvent {
  const PerrengueStoryCardsDrawnEvent({this.count, this.cardIds, this.cards});
  factory PerrengueStoryCardsDrawnEvent.fromJson(Json json) => PerrengueStoryCardsDrawnEvent(
    count: json['count'] == null ? null : json['count'] as int,
    cardIds: json['card_ids'] == null ? null : listOf(json['card_ids'], (it) => it as String),
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => PerrengueCard.fromJson(it as Json)),
  );
  final int? count;
  final List<String>? cardIds;
  final List<PerrengueCard>? cards;
  Json toJson() => jsonOf({'count': count, 'card_ids': cardIds, 'cards': cards});
}

/// These seats may tell now.
final class PerrengueFloorGivenEvent implements PerrengueEvent {
  const PerrengueFloorGivenEvent({required this.seats});
  factory PerrengueFloorGivenEvent.fromJson(Json json) => PerrengueFloorGivenEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The seat told a story, or with `more` a part, whose card others do not see yet. There is no text if it was spoken, or only ends the earlier parts.
final class PerrengueToldEvent implements PerrengueEvent {
  const PerrengueToldEvent({this.more, this.words, this.text, this.withheld, this.recording, this.cardId, this.card});
  factory PerrengueToldEvent.fromJson(Json json) => PerrengueToldEvent(
    more: json['more'] == null ? null : json['more'] as bool,
    words: json['words'] == null ? null : PerrengueWords.fromJson(json['words'] as Json),
    text: json['text'] == null ? null : json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
    recording: json['recording'] == null ? null : Recording.fromJson(json['recording'] as Json),
    cardId: json['card_id'] == null ? null : json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final bool? more;
  final PerrengueWords? words;
  /// As typed, or empty if withheld.
  final String? text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  final Recording? recording;
  final String? cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'more': more, 'words': words, 'text': text, 'withheld': withheld, 'recording': recording, 'card_id': cardId, 'card': card});
}

/// The seat tells no story this round.
final class PerrengueSkippedEvent implements PerrengueEvent {
  const PerrengueSkippedEvent();
  factory PerrengueSkippedEvent.fromJson(Json json) => PerrengueSkippedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat is stuck, and shows its story card.
final class PerrengueCardShownEvent implements PerrengueEvent {
  const PerrengueCardShownEvent({required this.cardId, this.card});
  factory PerrengueCardShownEvent.fromJson(Json json) => PerrengueCardShownEvent(
    cardId: json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final String cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'card_id': cardId, 'card': card});
}

/// The seat suggested a story.
final class PerrengueSuggestedEvent implements PerrengueEvent {
  const PerrengueSuggestedEvent({required this.to, this.words, this.text, this.withheld});
  factory PerrengueSuggestedEvent.fromJson(Json json) => PerrengueSuggestedEvent(
    to: json['to'] as int,
    words: json['words'] == null ? null : PerrengueWords.fromJson(json['words'] as Json),
    text: json['text'] == null ? null : json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
  );
  final int to;
  final PerrengueWords? words;
  /// As typed, or empty if withheld.
  final String? text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  Json toJson() => jsonOf({'to': to, 'words': words, 'text': text, 'withheld': withheld});
}

/// A story card was drawn as the Cat's story.
final class PerrengueCatToldEvent implements PerrengueEvent {
  const PerrengueCatToldEvent({required this.cardId, this.card});
  factory PerrengueCatToldEvent.fromJson(Json json) => PerrengueCatToldEvent(
    cardId: json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final String cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'card_id': cardId, 'card': card});
}

/// All stories are told, and the closing waits for these seats.
final class PerrengueClosingStartedEvent implements PerrengueEvent {
  const PerrengueClosingStartedEvent({required this.seats});
  factory PerrengueClosingStartedEvent.fromJson(Json json) => PerrengueClosingStartedEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The seat added to its story.
final class PerrengueAddedEvent implements PerrengueEvent {
  const PerrengueAddedEvent({this.words, this.text, this.withheld, this.recording});
  factory PerrengueAddedEvent.fromJson(Json json) => PerrengueAddedEvent(
    words: json['words'] == null ? null : PerrengueWords.fromJson(json['words'] as Json),
    text: json['text'] == null ? null : json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
    recording: json['recording'] == null ? null : Recording.fromJson(json['recording'] as Json),
  );
  final PerrengueWords? words;
  /// As typed, or empty if withheld.
  final String? text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  final Recording? recording;
  Json toJson() => jsonOf({'words': words, 'text': text, 'withheld': withheld, 'recording': recording});
}

/// These seats must act now. Matches at revision 1 lack it, so go by the match's `waiting_for`.
final class PerrengueAwaitingEvent implements PerrengueEvent {
  const PerrengueAwaitingEvent({required this.seats});
  factory PerrengueAwaitingEvent.fromJson(Json json) => PerrengueAwaitingEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The seat passed the opening or the closing.
final class PerrengueReadiedEvent implements PerrengueEvent {
  const PerrengueReadiedEvent();
  factory PerrengueReadiedEvent.fromJson(Json json) => PerrengueReadiedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat played a Perrengue card.
final class PerrengueCardPlayedEvent implements PerrengueEvent {
  const PerrengueCardPlayedEvent({required this.cardId, this.card, required this.effect, this.target, this.words, this.text, this.withheld});
  factory PerrengueCardPlayedEvent.fromJson(Json json) => PerrengueCardPlayedEvent(
    cardId: json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
    effect: json['effect'] as String,
    target: json['target'] == null ? null : json['target'] as int,
    words: json['words'] == null ? null : PerrengueWords.fromJson(json['words'] as Json),
    text: json['text'] == null ? null : json['text'] as String,
    withheld: json['withheld'] == null ? null : json['withheld'] as bool,
  );
  final String cardId;
  final PerrengueCard? card;
  final String effect;
  final int? target;
  final PerrengueWords? words;
  /// As typed, or empty if withheld.
  final String? text;
  /// The words were erased, or are not for this reader.
  final bool? withheld;
  Json toJson() => jsonOf({'card_id': cardId, 'card': card, 'effect': effect, 'target': target, 'words': words, 'text': text, 'withheld': withheld});
}

/// A Perrengue card was turned up from the pile, in `constant` or for a retelling.
final class PerrengueCardTurnedUpEvent implements PerrengueEvent {
  const PerrengueCardTurnedUpEvent({required this.cardId, this.card, required this.effect});
  factory PerrengueCardTurnedUpEvent.fromJson(Json json) => PerrengueCardTurnedUpEvent(
    cardId: json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
    effect: json['effect'] as String,
  );
  final String cardId;
  final PerrengueCard? card;
  final String effect;
  Json toJson() => jsonOf({'card_id': cardId, 'card': card, 'effect': effect});
}

/// The seat dropped its story and its card, and drew another. Only it sees the cards.
final class PerrengueStoryCardSwappedEvent implements PerrengueEvent {
  const PerrengueStoryCardSwappedEvent({this.oldCardId, this.oldCard, this.cardId, this.card});
  factory PerrengueStoryCardSwappedEvent.fromJson(Json json) => PerrengueStoryCardSwappedEvent(
    oldCardId: json['old_card_id'] == null ? null : json['old_card_id'] as String,
    oldCard: json['old_card'] == null ? null : PerrengueCard.fromJson(json['old_card'] as Json),
    cardId: json['card_id'] == null ? null : json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final String? oldCardId;
  final PerrengueCard? oldCard;
  final String? cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'old_card_id': oldCardId, 'old_card': oldCard, 'card_id': cardId, 'card': card});
}

/// Another item joined the round. Nobody sees one that is face down.
final class PerrengueItemAddedEvent implements PerrengueEvent {
  const PerrengueItemAddedEvent({this.faceDown, this.cardId, this.card});
  factory PerrengueItemAddedEvent.fromJson(Json json) => PerrengueItemAddedEvent(
    faceDown: json['face_down'] == null ? null : json['face_down'] as bool,
    cardId: json['card_id'] == null ? null : json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final bool? faceDown;
  final String? cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'face_down': faceDown, 'card_id': cardId, 'card': card});
}

/// A new item replaced the round's first.
final class PerrengueItemReplacedEvent implements PerrengueEvent {
  const PerrengueItemReplacedEvent({required this.oldCardId, this.oldCard, required this.cardId, this.card});
  factory PerrengueItemReplacedEvent.fromJson(Json json) => PerrengueItemReplacedEvent(
    oldCardId: json['old_card_id'] as String,
    oldCard: json['old_card'] == null ? null : PerrengueCard.fromJson(json['old_card'] as Json),
    cardId: json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
  );
  final String oldCardId;
  final PerrengueCard? oldCard;
  final String cardId;
  final PerrengueCard? card;
  Json toJson() => jsonOf({'old_card_id': oldCardId, 'old_card': oldCard, 'card_id': cardId, 'card': card});
}

/// The vote is open, for these kinds of ballot.
final class PerrengueVotingStartedEvent implements PerrengueEvent {
  const PerrengueVotingStartedEvent({required this.kinds});
  factory PerrengueVotingStartedEvent.fromJson(Json json) => PerrengueVotingStartedEvent(
    kinds: listOf(json['kinds'], (it) => it as String),
  );
  final List<String> kinds;
  Json toJson() => jsonOf({'kinds': kinds});
}

/// The seat voted. Only it sees for whom.
final class PerrengueVotedEvent implements PerrengueEvent {
  const PerrengueVotedEvent({required this.kind, this.seat, this.cat});
  factory PerrengueVotedEvent.fromJson(Json json) => PerrengueVotedEvent(
    kind: json['kind'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
    cat: json['cat'] == null ? null : json['cat'] as bool,
  );
  final String kind;
  final int? seat;
  final bool? cat;
  Json toJson() => jsonOf({'kind': kind, 'seat': seat, 'cat': cat});
}

/// The seat's time to vote ran out.
final class PerrengueAbstainedEvent implements PerrengueEvent {
  const PerrengueAbstainedEvent();
  factory PerrengueAbstainedEvent.fromJson(Json json) => PerrengueAbstainedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The ballots that count, without those by and for leavers.
final class PerrengueVoteClosedEvent implements PerrengueEvent {
  const PerrengueVoteClosedEvent({required this.ballots});
  factory PerrengueVoteClosedEvent.fromJson(Json json) => PerrengueVoteClosedEvent(
    ballots: listOf(json['ballots'], (it) => PerrengueBallot.fromJson(it as Json)),
  );
  final List<PerrengueBallot> ballots;
  Json toJson() => jsonOf({'ballots': ballots});
}

/// After a tie, these seats tell their stories again.
final class PerrengueRetellingStartedEvent implements PerrengueEvent {
  const PerrengueRetellingStartedEvent({required this.seats});
  factory PerrengueRetellingStartedEvent.fromJson(Json json) => PerrengueRetellingStartedEvent(
    seats: listOf(json['seats'], (it) => it as int),
  );
  final List<int> seats;
  Json toJson() => jsonOf({'seats': seats});
}

/// The round is over. The cards are the items that were at stake; `winner` is absent if nobody won.
final class PerrengueRoundEndedEvent implements PerrengueEvent {
  const PerrengueRoundEndedEvent({required this.round, required this.cause, this.winner, required this.points, required this.cardIds, this.cards});
  factory PerrengueRoundEndedEvent.fromJson(Json json) => PerrengueRoundEndedEvent(
    round: json['round'] as int,
    cause: json['cause'] as String,
    winner: json['winner'] == null ? null : PerrengueTeller.fromJson(json['winner'] as Json),
    points: json['points'] as int,
    cardIds: listOf(json['card_ids'], (it) => it as String),
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => PerrengueCard.fromJson(it as Json)),
  );
  final int round;
  /// `vote`, `tie`, `carry_over`, `no_retelling` or `meow`.
  final String cause;
  final PerrengueTeller? winner;
  final int points;
  final List<String> cardIds;
  final List<PerrengueCard>? cards;
  Json toJson() => jsonOf({'round': round, 'cause': cause, 'winner': winner, 'points': points, 'card_ids': cardIds, 'cards': cards});
}

/// The seat must pick who draws a Perrengue card.
final class PerrengueGiftOwedEvent implements PerrengueEvent {
  const PerrengueGiftOwedEvent();
  factory PerrengueGiftOwedEvent.fromJson(Json json) => PerrengueGiftOwedEvent(
  );
  Json toJson() => jsonOf({});
}

/// `to` drew a Perrengue card, which only it sees. The event's seat is the giver, and is absent in `judgement`.
final class PerrengueCardGivenEvent implements PerrengueEvent {
  const PerrengueCardGivenEvent({required this.to, this.cardId, this.card, this.effect});
  factory PerrengueCardGivenEvent.fromJson(Json json) => PerrengueCardGivenEvent(
    to: json['to'] as int,
    cardId: json['card_id'] == null ? null : json['card_id'] as String,
    card: json['card'] == null ? null : PerrengueCard.fromJson(json['card'] as Json),
    effect: json['effect'] == null ? null : json['effect'] as String,
  );
  final int to;
  final String? cardId;
  final PerrengueCard? card;
  final String? effect;
  Json toJson() => jsonOf({'to': to, 'card_id': cardId, 'card': card, 'effect': effect});
}

/// The host ended the calm, from the next round.
final class PerrengueCardsBroughtBackEvent implements PerrengueEvent {
  const PerrengueCardsBroughtBackEvent();
  factory PerrengueCardsBroughtBackEvent.fromJson(Json json) => PerrengueCardsBroughtBackEvent(
  );
  Json toJson() => jsonOf({});
}

/// Pesten as one viewer may see it. A card is its rank (`2`–`9`, `T`, `J`, `Q`, `K`, `A`) and suit (`C`, `D`, `H`, `S`), or the joker `JK`. In the colours deck it is `0`–`9`, `S` (skip), `R` (reverse) or `D` (+2) and a colour (`R`, `Y`, `G`, `B`), or a wild: `WW`, `W4`.
final class PestenState implements GameState {
  const PestenState({required this.game, required this.phase, required this.hint, required this.hand, this.hands, required this.handSizes, required this.top, this.suit, required this.penalty, required this.direction, required this.stock, required this.discards, required this.called, this.current, this.duty, this.drawn, this.picked, this.gift, this.givesTo, required this.dealer, required this.round, required this.out, this.scores, this.target, this.lastRound, this.against, this.skips, this.sitsOut, this.follow, this.demand, this.suspect, this.places, this.teams});
  factory PestenState.fromJson(Json json) => PestenState(
    game: json['game'] as String,
    phase: json['phase'] as String,
    hint: json['hint'] as String,
    hand: listOf(json['hand'], (it) => it as String),
    hands: json['hands'] == null ? null : listOf(json['hands'], (it) => listOf(it, (it) => it as String)),
    handSizes: listOf(json['hand_sizes'], (it) => it as int),
    top: json['top'] as String,
    suit: json['suit'] == null ? null : json['suit'] as String,
    penalty: json['penalty'] as int,
    direction: json['direction'] as int,
    stock: json['stock'] as int,
    discards: json['discards'] as int,
    called: listOf(json['called'], (it) => it as bool),
    current: json['current'] == null ? null : json['current'] as int,
    duty: json['duty'] == null ? null : json['duty'] as String,
    drawn: json['drawn'] == null ? null : json['drawn'] as String,
    picked: json['picked'] == null ? null : listOf(json['picked'], (it) => it as bool),
    gift: json['gift'] == null ? null : json['gift'] as String,
    givesTo: json['gives_to'] == null ? null : json['gives_to'] as int,
    dealer: json['dealer'] as int,
    round: json['round'] as int,
    out: listOf(json['out'], (it) => it as bool),
    scores: json['scores'] == null ? null : listOf(json['scores'], (it) => it as int),
    target: json['target'] == null ? null : json['target'] as int,
    lastRound: json['last_round'] == null ? null : PestenRoundEndedEvent.fromJson(json['last_round'] as Json),
    against: json['against'] == null ? null : json['against'] as String,
    skips: json['skips'] == null ? null : json['skips'] as int,
    sitsOut: json['sits_out'] == null ? null : listOf(json['sits_out'], (it) => it as int),
    follow: json['follow'] == null ? null : json['follow'] as String,
    demand: json['demand'] == null ? null : PestenDemand.fromJson(json['demand'] as Json),
    suspect: json['suspect'] == null ? null : json['suspect'] as int,
    places: json['places'] == null ? null : listOf(json['places'], (it) => it as int),
    teams: json['teams'] == null ? null : listOf(json['teams'], (it) => it as int),
  );
  final String game;
  /// `play`, `drawn`, `give` or `finished`.
  final String phase;
  /// What the viewer can do now, in their language.
  final String hint;
  /// The viewer's cards, in the order that they came.
  final List<String> hand;
  /// By seat, only where nothing is hidden.
  final List<List<String>>? hands;
  /// By seat.
  final List<int> handSizes;
  /// Empty until the first card, under the rule `lead: free`.
  final String top;
  /// The suit in force. Absent where any may follow, as on a joker.
  final String? suit;
  /// The cards that `current` must draw or pass on.
  final int penalty;
  /// 1 for rising seat order, -1 for falling.
  final int direction;
  /// A count.
  final int stock;
  /// A count, `top` included.
  final int discards;
  /// By seat, whose last-card call stands.
  final List<bool> called;
  /// Whose turn it is; in `give`, who moves afterwards. Absent once finished.
  final int? current;
  /// Why the turn of `current` goes on: `again`, `cover`, or `play_on` after a penalty. `lead` on an empty pile.
  final String? duty;
  /// The card that the viewer has just drawn.
  final String? drawn;
  /// In `give`: by seat, who has picked.
  final List<bool>? picked;
  /// In `give`: the viewer's pick. It stays in `hand` until all have picked.
  final String? gift;
  /// In `give`: the seat that gets the viewer's card.
  final int? givesTo;
  final int dealer;
  /// From 1.
  final int round;
  /// By seat, who has left or was eliminated.
  final List<bool> out;
  /// By seat, if the rules keep score.
  final List<int>? scores;
  /// If the rules keep score.
  final int? target;
  final PestenRoundEndedEvent? lastRound;
  /// The penalty's latest draw card, if that is not `top`.
  final String? against;
  /// The turns that `current` misses unless they answer the skip.
  final int? skips;
  /// By seat, the turns still to miss, under `skip_stacking: add_up`.
  final List<int>? sitsOut;
  /// `lower` or `higher`, if `top` asks that of this turn.
  final String? follow;
  final PestenDemand? demand;
  /// The seat whose card `current` may challenge.
  final int? suspect;
  /// The seats that have gone out of a round that goes on, the first one first.
  final List<int>? places;
  /// By seat, its team, if the rules have teams.
  final List<int>? teams;
  Json toJson() => jsonOf({'game': game, 'phase': phase, 'hint': hint, 'hand': hand, 'hands': hands, 'hand_sizes': handSizes, 'top': top, 'suit': suit, 'penalty': penalty, 'direction': direction, 'stock': stock, 'discards': discards, 'called': called, 'current': current, 'duty': duty, 'drawn': drawn, 'picked': picked, 'gift': gift, 'gives_to': givesTo, 'dealer': dealer, 'round': round, 'out': out, 'scores': scores, 'target': target, 'last_round': lastRound, 'against': against, 'skips': skips, 'sits_out': sitsOut, 'follow': follow, 'demand': demand, 'suspect': suspect, 'places': places, 'teams': teams});
}

/// The house rules. `GET /v1/games` gives each key's range and explains it in the reader's language.
final class PestenRules {
  const PestenRules({this.deck, this.packs, this.jokers, this.handSize, this.effects, this.stacking, this.afterPenalty, this.drawLimit, this.voluntaryDraw, this.afterDraw, this.startCard, this.wildOnWild, this.finishOnSpecial, this.finalPenalty, this.reverseSkips, this.call, this.missedCallPenalty, this.falseCallPenalty, this.emptyStock, this.skipStacking, this.challenge, this.several, this.jumpIn, this.keepDrawn, this.lead, this.nextDealer, this.finishPenalty, this.roundEnd, this.teams, this.scoring});
  factory PestenRules.fromJson(Json json) => PestenRules(
    deck: json['deck'] == null ? null : json['deck'] as String,
    packs: json['packs'] == null ? null : json['packs'] as int,
    jokers: json['jokers'] == null ? null : json['jokers'] as int,
    handSize: json['hand_size'] == null ? null : json['hand_size'] as int,
    effects: json['effects'] == null ? null : mapOf(json['effects'], (it) => PestenEffect.fromJson(it as Json)),
    stacking: json['stacking'] == null ? null : json['stacking'] as String,
    afterPenalty: json['after_penalty'] == null ? null : json['after_penalty'] as String,
    drawLimit: json['draw_limit'] == null ? null : json['draw_limit'] as int,
    voluntaryDraw: json['voluntary_draw'] == null ? null : json['voluntary_draw'] as bool,
    afterDraw: json['after_draw'] == null ? null : json['after_draw'] as String,
    startCard: json['start_card'] == null ? null : json['start_card'] as String,
    wildOnWild: json['wild_on_wild'] == null ? null : json['wild_on_wild'] as bool,
    finishOnSpecial: json['finish_on_special'] == null ? null : json['finish_on_special'] as bool,
    finalPenalty: json['final_penalty'] == null ? null : json['final_penalty'] as bool,
    reverseSkips: json['reverse_skips'] == null ? null : json['reverse_skips'] as bool,
    call: json['call'] == null ? null : json['call'] as String,
    missedCallPenalty: json['missed_call_penalty'] == null ? null : json['missed_call_penalty'] as int,
    falseCallPenalty: json['false_call_penalty'] == null ? null : json['false_call_penalty'] as int,
    emptyStock: json['empty_stock'] == null ? null : json['empty_stock'] as String,
    skipStacking: json['skip_stacking'] == null ? null : json['skip_stacking'] as String,
    challenge: json['challenge'] == null ? null : json['challenge'] as bool,
    several: json['several'] == null ? null : json['several'] as String,
    jumpIn: json['jump_in'] == null ? null : json['jump_in'] as bool,
    keepDrawn: json['keep_drawn'] == null ? null : json['keep_drawn'] as bool,
    lead: json['lead'] == null ? null : json['lead'] as String,
    nextDealer: json['next_dealer'] == null ? null : json['next_dealer'] as String,
    finishPenalty: json['finish_penalty'] == null ? null : json['finish_penalty'] as int,
    roundEnd: json['round_end'] == null ? null : json['round_end'] as String,
    teams: json['teams'] == null ? null : json['teams'] as int,
    scoring: json['scoring'] == null ? null : PestenScoring.fromJson(json['scoring'] as Json),
  );
  /// `52`, `36`, `32` or `colours`.
  final String? deck;
  final int? packs;
  /// In each pack.
  final int? jokers;
  final int? handSize;
  /// By rank or exact card. An entry replaces the preset's, and `{}` makes the card plain.
  final Map<String, PestenEffect>? effects;
  /// `same`, `none`, `upward`, `any` or `matching`.
  final String? stacking;
  /// `lose_turn` or `play_on`.
  final String? afterPenalty;
  /// 0 for no limit.
  final int? drawLimit;
  final bool? voluntaryDraw;
  /// `drawn_card`, `any_card` or `end_turn`.
  final String? afterDraw;
  /// `apply`, `ignore` or `redraw`.
  final String? startCard;
  final bool? wildOnWild;
  final bool? finishOnSpecial;
  /// A last card's penalty is still drawn.
  final bool? finalPenalty;
  /// With two players, a reverse skips.
  final bool? reverseSkips;
  /// `before_last`, `with_second_last` or `none`.
  final String? call;
  final int? missedCallPenalty;
  final int? falseCallPenalty;
  /// `reshuffle` or `pass`.
  final String? emptyStock;
  /// `none`, `pass_on` or `add_up`.
  final String? skipStacking;
  /// A `last_resort` draw card may be a bluff, and be challenged.
  final bool? challenge;
  /// `none` or `same_rank`.
  final String? several;
  /// A copy of the top card may be laid out of turn.
  final bool? jumpIn;
  /// If false, a drawn card that fits must be laid.
  final bool? keepDrawn;
  /// `turned`, `dealers_card` or `free`.
  final String? lead;
  /// `rotate`, `winner` or `loser`.
  final String? nextDealer;
  /// What a barred last card costs. With 0 it is refused.
  final int? finishPenalty;
  /// `first_out` or `last_holder`.
  final String? roundEnd;
  /// 0, or 2 to 5. A seat's team is its number modulo this.
  final int? teams;
  final PestenScoring? scoring;
  Json toJson() => jsonOf({'deck': deck, 'packs': packs, 'jokers': jokers, 'hand_size': handSize, 'effects': effects, 'stacking': stacking, 'after_penalty': afterPenalty, 'draw_limit': drawLimit, 'voluntary_draw': voluntaryDraw, 'after_draw': afterDraw, 'start_card': startCard, 'wild_on_wild': wildOnWild, 'finish_on_special': finishOnSpecial, 'final_penalty': finalPenalty, 'reverse_skips': reverseSkips, 'call': call, 'missed_call_penalty': missedCallPenalty, 'false_call_penalty': falseCallPenalty, 'empty_stock': emptyStock, 'skip_stacking': skipStacking, 'challenge': challenge, 'several': several, 'jump_in': jumpIn, 'keep_drawn': keepDrawn, 'lead': lead, 'next_dealer': nextDealer, 'finish_penalty': finishPenalty, 'round_end': roundEnd, 'teams': teams, 'scoring': scoring});
}

/// What a card does.
final class PestenEffect {
  const PestenEffect({this.draw, this.wild, this.nameSuit, this.skip, this.reverse, this.again, this.cover, this.passLeft, this.lastResort, this.neverStarts, this.neverFinishes, this.mustMatch, this.nameRank, this.shedSuit, this.hits, this.counter, this.follow, this.moveHands, this.reveal});
  factory PestenEffect.fromJson(Json json) => PestenEffect(
    draw: json['draw'] == null ? null : json['draw'] as int,
    wild: json['wild'] == null ? null : json['wild'] as bool,
    nameSuit: json['name_suit'] == null ? null : json['name_suit'] as bool,
    skip: json['skip'] == null ? null : json['skip'] as bool,
    reverse: json['reverse'] == null ? null : json['reverse'] as bool,
    again: json['again'] == null ? null : json['again'] as bool,
    cover: json['cover'] == null ? null : json['cover'] as bool,
    passLeft: json['pass_left'] == null ? null : json['pass_left'] as bool,
    lastResort: json['last_resort'] == null ? null : json['last_resort'] as bool,
    neverStarts: json['never_starts'] == null ? null : json['never_starts'] as bool,
    neverFinishes: json['never_finishes'] == null ? null : json['never_finishes'] as bool,
    mustMatch: json['must_match'] == null ? null : json['must_match'] as bool,
    nameRank: json['name_rank'] == null ? null : json['name_rank'] as bool,
    shedSuit: json['shed_suit'] == null ? null : json['shed_suit'] as bool,
    hits: json['hits'] == null ? null : json['hits'] as String,
    counter: json['counter'] == null ? null : json['counter'] as String,
    follow: json['follow'] == null ? null : json['follow'] as String,
    moveHands: json['move_hands'] == null ? null : json['move_hands'] as String,
    reveal: json['reveal'] == null ? null : json['reveal'] as String,
  );
  /// The penalty of whoever it `hits`.
  final int? draw;
  final bool? wild;
  /// It implies `wild`, unless it `must_match`.
  final bool? nameSuit;
  final bool? skip;
  final bool? reverse;
  final bool? again;
  /// Its player must lay a card on it, drawing until they can.
  final bool? cover;
  /// Everyone gives a card to the next seat up.
  final bool? passLeft;
  /// Playable only without another card of the suit in force.
  final bool? lastResort;
  /// Turned up as the starting card, it goes under the stock.
  final bool? neverStarts;
  /// It is barred as a last card.
  final bool? neverFinishes;
  /// It keeps a `name_suit` card that has a suit from being wild.
  final bool? mustMatch;
  /// It may name a plain rank that must follow.
  final bool? nameRank;
  /// It takes other cards of its suit beneath it.
  final bool? shedSuit;
  /// Who takes `draw`: `next`, `previous`, `others` or `self`.
  final String? hits;
  /// `cancel` or `forward`: what it does to a penalty.
  final String? counter;
  /// `any`, `lower` or `higher`: what may be laid on it.
  final String? follow;
  /// `swap` or `rotate`.
  final String? moveHands;
  /// `next` or `others`: whose hands everyone is shown.
  final String? reveal;
  Json toJson() => jsonOf({'draw': draw, 'wild': wild, 'name_suit': nameSuit, 'skip': skip, 'reverse': reverse, 'again': again, 'cover': cover, 'pass_left': passLeft, 'last_resort': lastResort, 'never_starts': neverStarts, 'never_finishes': neverFinishes, 'must_match': mustMatch, 'name_rank': nameRank, 'shed_suit': shedSuit, 'hits': hits, 'counter': counter, 'follow': follow, 'move_hands': moveHands, 'reveal': reveal});
}

/// How a match of several rounds is scored. Its keys override the preset's one by one.
final class PestenScoring {
  const PestenScoring({this.to, this.target, this.values, this.goingOut, this.resetOnTarget, this.maxRounds, this.multipliers, this.ends});
  factory PestenScoring.fromJson(Json json) => PestenScoring(
    to: json['to'] == null ? null : json['to'] as String,
    target: json['target'] == null ? null : json['target'] as int,
    values: json['values'] == null ? null : mapOf(json['values'], (it) => it as int),
    goingOut: json['going_out'] == null ? null : mapOf(json['going_out'], (it) => it as int),
    resetOnTarget: json['reset_on_target'] == null ? null : json['reset_on_target'] as bool,
    maxRounds: json['max_rounds'] == null ? null : json['max_rounds'] as int,
    multipliers: json['multipliers'] == null ? null : mapOf(json['multipliers'], (it) => it as int),
    ends: json['ends'] == null ? null : json['ends'] as String,
  );
  /// `none` (one round), `winner`, `holders` or `wins`.
  final String? to;
  /// The score that wins, or past which a holder is out.
  final int? target;
  /// By rank or exact card.
  final Map<String, int>? values;
  /// Points for going out on a rank or card.
  final Map<String, int>? goingOut;
  /// A holder who lands on the target goes back to 0.
  final bool? resetOnTarget;
  final int? maxRounds;
  /// By the winner's last rank or card, what the hands' values are multiplied by.
  final Map<String, int>? multipliers;
  /// Under `holders`: `last_left` or `first_over`.
  final String? ends;
  Json toJson() => jsonOf({'to': to, 'target': target, 'values': values, 'going_out': goingOut, 'reset_on_target': resetOnTarget, 'max_rounds': maxRounds, 'multipliers': multipliers, 'ends': ends});
}

/// A scripted first round. The last seat deals, and the unnamed cards lie shuffled under `stock`.
final class PestenDeal {
  const PestenDeal({required this.hands, required this.top, this.stock});
  factory PestenDeal.fromJson(Json json) => PestenDeal(
    hands: listOf(json['hands'], (it) => listOf(it, (it) => it as String)),
    top: json['top'] as String,
    stock: json['stock'] == null ? null : listOf(json['stock'], (it) => it as String),
  );
  /// One for each seat, of one card or more.
  final List<List<String>> hands;
  final String top;
  /// Drawn from its front.
  final List<String>? stock;
  Json toJson() => jsonOf({'hands': hands, 'top': top, 'stock': stock});
}

/// Who moves next, and what they face.
final class PestenNext {
  const PestenNext({required this.seat, this.penalty, this.duty, this.against, this.skips, this.follow, this.demand, this.past});
  factory PestenNext.fromJson(Json json) => PestenNext(
    seat: json['seat'] as int,
    penalty: json['penalty'] == null ? null : json['penalty'] as int,
    duty: json['duty'] == null ? null : json['duty'] as String,
    against: json['against'] == null ? null : json['against'] as String,
    skips: json['skips'] == null ? null : json['skips'] as int,
    follow: json['follow'] == null ? null : json['follow'] as String,
    demand: json['demand'] == null ? null : PestenDemand.fromJson(json['demand'] as Json),
    past: json['past'] == null ? null : listOf(json['past'], (it) => it as int),
  );
  final int seat;
  final int? penalty;
  /// `again`, `cover` or `play_on`.
  final String? duty;
  /// The penalty's latest draw card, if that is not on top.
  final String? against;
  /// The turns that they miss unless they answer.
  final int? skips;
  /// `lower` or `higher`.
  final String? follow;
  final PestenDemand? demand;
  /// A seat for each missed turn that was served on the way here.
  final List<int>? past;
  Json toJson() => jsonOf({'seat': seat, 'penalty': penalty, 'duty': duty, 'against': against, 'skips': skips, 'follow': follow, 'demand': demand, 'past': past});
}

/// A rank that was named. It holds through the next turn of the seat `until`.
final class PestenDemand {
  const PestenDemand({required this.rank, required this.until});
  factory PestenDemand.fromJson(Json json) => PestenDemand(
    rank: json['rank'] as String,
    until: json['until'] as int,
  );
  final String rank;
  final int until;
  Json toJson() => jsonOf({'rank': rank, 'until': until});
}

/// Lay a card. `suit` is for a card that names one, by default its own. `call` makes the last-card call in the same request: before the last card, after any other. Under house rules, `also` lays more cards in order, `rank` names a rank, and `seat` says whom to swap hands with.
final class PestenPlayCommand implements PestenCommand {
  const PestenPlayCommand({this.turn, required this.card, this.suit, this.call, this.also, this.rank, this.seat});
  factory PestenPlayCommand.fromJson(Json json) => PestenPlayCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    card: json['card'] as String,
    suit: json['suit'] == null ? null : json['suit'] as String,
    call: json['call'] == null ? null : json['call'] as bool,
    also: json['also'] == null ? null : listOf(json['also'], (it) => it as String),
    rank: json['rank'] == null ? null : json['rank'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
  );
  final int? turn;
  final String card;
  final String? suit;
  final bool? call;
  final List<String>? also;
  final String? rank;
  final int? seat;
  Json toJson() => jsonOf({'turn': turn, 'card': card, 'suit': suit, 'call': call, 'also': also, 'rank': rank, 'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'play', ...toJson()});
}

/// Draw one card, or all of a penalty.
final class PestenDrawCommand implements PestenCommand {
  const PestenDrawCommand({this.turn});
  factory PestenDrawCommand.fromJson(Json json) => PestenDrawCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'draw', ...toJson()});
}

/// End the turn after drawing, with nothing left to draw, or to take a skip.
final class PestenPassCommand implements PestenCommand {
  const PestenPassCommand({this.turn});
  factory PestenPassCommand.fromJson(Json json) => PestenPassCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'pass', ...toJson()});
}

/// Pick the card that goes to the player on my left.
final class PestenGiveCommand implements PestenCommand {
  const PestenGiveCommand({this.turn, required this.card});
  factory PestenGiveCommand.fromJson(Json json) => PestenGiveCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
    card: json['card'] as String,
  );
  final int? turn;
  final String card;
  Json toJson() => jsonOf({'turn': turn, 'card': card});
  Command toCommand() => Command.fromJson({'type': 'give', ...toJson()});
}

/// Call "last card", in or out of turn. With more than one card it is accepted, at a penalty.
final class PestenCallLastCardCommand implements PestenCommand {
  const PestenCallLastCardCommand({this.turn});
  factory PestenCallLastCardCommand.fromJson(Json json) => PestenCallLastCardCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'call_last_card', ...toJson()});
}

/// Say that the draw card which hit me was a bluff.
final class PestenChallengeCommand implements PestenCommand {
  const PestenChallengeCommand({this.turn});
  factory PestenChallengeCommand.fromJson(Json json) => PestenChallengeCommand(
    turn: json['turn'] == null ? null : json['turn'] as int,
  );
  final int? turn;
  Json toJson() => jsonOf({'turn': turn});
  Command toCommand() => Command.fromJson({'type': 'challenge', ...toJson()});
}

/// A round began. A viewer gets their own `hand` and `hand_sizes`; `hands` and `stacked` appear only where nothing is hidden. The starting card's outcome is as in `played`.
final class PestenDealtEvent implements PestenEvent {
  const PestenDealtEvent({required this.round, required this.dealer, this.hand, this.handSizes, this.hands, this.stacked, this.buried, required this.top, this.reversed, this.skipped, this.open, this.giving, required this.next});
  factory PestenDealtEvent.fromJson(Json json) => PestenDealtEvent(
    round: json['round'] as int,
    dealer: json['dealer'] as int,
    hand: json['hand'] == null ? null : listOf(json['hand'], (it) => it as String),
    handSizes: json['hand_sizes'] == null ? null : listOf(json['hand_sizes'], (it) => it as int),
    hands: json['hands'] == null ? null : listOf(json['hands'], (it) => listOf(it, (it) => it as String)),
    stacked: json['stacked'] == null ? null : listOf(json['stacked'], (it) => it as String),
    buried: json['buried'] == null ? null : listOf(json['buried'], (it) => it as String),
    top: json['top'] as String,
    reversed: json['reversed'] == null ? null : json['reversed'] as bool,
    skipped: json['skipped'] == null ? null : json['skipped'] as int,
    open: json['open'] == null ? null : json['open'] as bool,
    giving: json['giving'] == null ? null : json['giving'] as bool,
    next: PestenNext.fromJson(json['next'] as Json),
  );
  final int round;
  final int dealer;
  final List<String>? hand;
  final List<int>? handSizes;
  final List<List<String>>? hands;
  /// A scripted deal's cards, laid on the shuffled stock.
  final List<String>? stacked;
  /// Cards that were turned up and went under the stock.
  final List<String>? buried;
  final String top;
  final bool? reversed;
  final int? skipped;
  final bool? open;
  final bool? giving;
  final PestenNext next;
  Json toJson() => jsonOf({'round': round, 'dealer': dealer, 'hand': hand, 'hand_sizes': handSizes, 'hands': hands, 'stacked': stacked, 'buried': buried, 'top': top, 'reversed': reversed, 'skipped': skipped, 'open': open, 'giving': giving, 'next': next});
}

/// The seat laid a card, or several. After a card that ends the round there is no `next`.
final class PestenPlayedEvent implements PestenEvent {
  const PestenPlayedEvent({required this.card, this.suit, this.reversed, this.skipped, this.alsoSkipped, this.also, this.shed, this.open, this.jumpedIn, this.challengeable, this.place, this.giving, this.next});
  factory PestenPlayedEvent.fromJson(Json json) => PestenPlayedEvent(
    card: json['card'] as String,
    suit: json['suit'] == null ? null : json['suit'] as String,
    reversed: json['reversed'] == null ? null : json['reversed'] as bool,
    skipped: json['skipped'] == null ? null : json['skipped'] as int,
    alsoSkipped: json['also_skipped'] == null ? null : listOf(json['also_skipped'], (it) => it as int),
    also: json['also'] == null ? null : listOf(json['also'], (it) => it as String),
    shed: json['shed'] == null ? null : json['shed'] as bool,
    open: json['open'] == null ? null : json['open'] as bool,
    jumpedIn: json['jumped_in'] == null ? null : json['jumped_in'] as bool,
    challengeable: json['challengeable'] == null ? null : json['challengeable'] as bool,
    place: json['place'] == null ? null : json['place'] as int,
    giving: json['giving'] == null ? null : json['giving'] as bool,
    next: json['next'] == null ? null : PestenNext.fromJson(json['next'] as Json),
  );
  final String card;
  /// The suit that it named.
  final String? suit;
  final bool? reversed;
  /// The seat that it skipped.
  final int? skipped;
  /// The seats that further skips hit.
  final List<int>? alsoSkipped;
  /// Laid after `card`, so that the last is on top.
  final List<String>? also;
  /// The cards of `also` went beneath `card` instead.
  final bool? shed;
  /// Any card may follow.
  final bool? open;
  /// It was laid out of turn.
  final bool? jumpedIn;
  /// The seat in `next` may challenge it.
  final bool? challengeable;
  /// The place that the seat went out in, from 1, under `round_end: last_holder`.
  final int? place;
  /// Everyone gives a card before `next` moves.
  final bool? giving;
  final PestenNext? next;
  Json toJson() => jsonOf({'card': card, 'suit': suit, 'reversed': reversed, 'skipped': skipped, 'also_skipped': alsoSkipped, 'also': also, 'shed': shed, 'open': open, 'jumped_in': jumpedIn, 'challengeable': challengeable, 'place': place, 'giving': giving, 'next': next});
}

/// The seat drew. Others get only `count`. Without `next` the turn stays where it was.
final class PestenDrewEvent implements PestenEvent {
  const PestenDrewEvent({required this.reason, this.count, this.cards, this.next});
  factory PestenDrewEvent.fromJson(Json json) => PestenDrewEvent(
    reason: json['reason'] as String,
    count: json['count'] == null ? null : json['count'] as int,
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => it as String),
    next: json['next'] == null ? null : PestenNext.fromJson(json['next'] as Json),
  );
  /// `turn`, `penalty`, `missed_call`, `false_call`, `bluff`, `failed_challenge` or `barred_finish`.
  final String reason;
  final int? count;
  final List<String>? cards;
  final PestenNext? next;
  Json toJson() => jsonOf({'reason': reason, 'count': count, 'cards': cards, 'next': next});
}

/// The seat passed. A full circle of `idle` passes, made with nothing to draw, blocks the round.
final class PestenPassedEvent implements PestenEvent {
  const PestenPassedEvent({this.idle, required this.next});
  factory PestenPassedEvent.fromJson(Json json) => PestenPassedEvent(
    idle: json['idle'] == null ? null : json['idle'] as bool,
    next: PestenNext.fromJson(json['next'] as Json),
  );
  final bool? idle;
  final PestenNext next;
  Json toJson() => jsonOf({'idle': idle, 'next': next});
}

/// The seat called its last card; `needless` if no call was due.
final class PestenCalledEvent implements PestenEvent {
  const PestenCalledEvent({this.needless});
  factory PestenCalledEvent.fromJson(Json json) => PestenCalledEvent(
    needless: json['needless'] == null ? null : json['needless'] as bool,
  );
  final bool? needless;
  Json toJson() => jsonOf({'needless': needless});
}

/// The seat picked its gift, which only it sees; `forced` if that was its only card.
final class PestenPickedEvent implements PestenEvent {
  const PestenPickedEvent({this.card, this.forced});
  factory PestenPickedEvent.fromJson(Json json) => PestenPickedEvent(
    card: json['card'] == null ? null : json['card'] as String,
    forced: json['forced'] == null ? null : json['forced'] as bool,
  );
  final String? card;
  final bool? forced;
  Json toJson() => jsonOf({'card': card, 'forced': forced});
}

/// Every gift moved. Only giver and receiver see a card.
final class PestenExchangedEvent implements PestenEvent {
  const PestenExchangedEvent({required this.gifts});
  factory PestenExchangedEvent.fromJson(Json json) => PestenExchangedEvent(
    gifts: listOf(json['gifts'], (it) => PestenGift.fromJson(it as Json)),
  );
  final List<PestenGift> gifts;
  Json toJson() => jsonOf({'gifts': gifts});
}

final class PestenGift {
  const PestenGift({required this.from, required this.to, this.card});
  factory PestenGift.fromJson(Json json) => PestenGift(
    from: json['from'] as int,
    to: json['to'] as int,
    card: json['card'] == null ? null : json['card'] as String,
  );
  final int from;
  final int to;
  final String? card;
  Json toJson() => jsonOf({'from': from, 'to': to, 'card': card});
}

/// The seat takes added skips, and misses so many `turns` after this one.
final class PestenSatOutEvent implements PestenEvent {
  const PestenSatOutEvent({required this.turns});
  factory PestenSatOutEvent.fromJson(Json json) => PestenSatOutEvent(
    turns: json['turns'] as int,
  );
  final int turns;
  Json toJson() => jsonOf({'turns': turns});
}

/// The seat challenged a card. It alone sees `hand`, the accused's other cards at that play. A `drew` follows.
final class PestenChallengedEvent implements PestenEvent {
  const PestenChallengedEvent({required this.accused, required this.bluffed, this.hand});
  factory PestenChallengedEvent.fromJson(Json json) => PestenChallengedEvent(
    accused: json['accused'] as int,
    bluffed: json['bluffed'] as bool,
    hand: json['hand'] == null ? null : listOf(json['hand'], (it) => it as String),
  );
  final int accused;
  final bool bluffed;
  final List<String>? hand;
  Json toJson() => jsonOf({'accused': accused, 'bluffed': bluffed, 'hand': hand});
}

/// The seat's card moved whole hands. Only giver and receiver see `cards`.
final class PestenHandsMovedEvent implements PestenEvent {
  const PestenHandsMovedEvent({required this.how, required this.hands});
  factory PestenHandsMovedEvent.fromJson(Json json) => PestenHandsMovedEvent(
    how: json['how'] as String,
    hands: listOf(json['hands'], (it) => PestenMovedHand.fromJson(it as Json)),
  );
  /// `swap` or `rotate`.
  final String how;
  final List<PestenMovedHand> hands;
  Json toJson() => jsonOf({'how': how, 'hands': hands});
}

final class PestenMovedHand {
  const PestenMovedHand({required this.from, required this.to, this.count, this.cards, this.called});
  factory PestenMovedHand.fromJson(Json json) => PestenMovedHand(
    from: json['from'] as int,
    to: json['to'] as int,
    count: json['count'] == null ? null : json['count'] as int,
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => it as String),
    called: json['called'] == null ? null : json['called'] as bool,
  );
  final int from;
  final int to;
  final int? count;
  final List<String>? cards;
  /// Receiving one card counts as calling.
  final bool? called;
  Json toJson() => jsonOf({'from': from, 'to': to, 'count': count, 'cards': cards, 'called': called});
}

/// The seat's card showed hands to everyone.
final class PestenRevealedEvent implements PestenEvent {
  const PestenRevealedEvent({required this.hands});
  factory PestenRevealedEvent.fromJson(Json json) => PestenRevealedEvent(
    hands: listOf(json['hands'], (it) => PestenShownHand.fromJson(it as Json)),
  );
  final List<PestenShownHand> hands;
  Json toJson() => jsonOf({'hands': hands});
}

final class PestenShownHand {
  const PestenShownHand({required this.seat, required this.cards});
  factory PestenShownHand.fromJson(Json json) => PestenShownHand(
    seat: json['seat'] as int,
    cards: listOf(json['cards'], (it) => it as String),
  );
  final int seat;
  final List<String> cards;
  Json toJson() => jsonOf({'seat': seat, 'cards': cards});
}

/// A leaver's cards went under the stock. Others get only `count`. It has `next` if the turn was theirs.
final class PestenWithdrewEvent implements PestenEvent {
  const PestenWithdrewEvent({this.count, this.cards, this.next});
  factory PestenWithdrewEvent.fromJson(Json json) => PestenWithdrewEvent(
    count: json['count'] == null ? null : json['count'] as int,
    cards: json['cards'] == null ? null : listOf(json['cards'], (it) => it as String),
    next: json['next'] == null ? null : PestenNext.fromJson(json['next'] as Json),
  );
  final int? count;
  final List<String>? cards;
  final PestenNext? next;
  Json toJson() => jsonOf({'count': count, 'cards': cards, 'next': next});
}

/// The summary of a round.
final class PestenRoundEndedEvent implements PestenEvent {
  const PestenRoundEndedEvent({required this.round, required this.reason, required this.winners, this.places, required this.handSizes, this.points, this.scores, this.reset, this.eliminated});
  factory PestenRoundEndedEvent.fromJson(Json json) => PestenRoundEndedEvent(
    round: json['round'] as int,
    reason: json['reason'] as String,
    winners: listOf(json['winners'], (it) => it as int),
    places: json['places'] == null ? null : listOf(json['places'], (it) => it as int),
    handSizes: listOf(json['hand_sizes'], (it) => it as int),
    points: json['points'] == null ? null : listOf(json['points'], (it) => it as int),
    scores: json['scores'] == null ? null : listOf(json['scores'], (it) => it as int),
    reset: json['reset'] == null ? null : listOf(json['reset'], (it) => it as int),
    eliminated: json['eliminated'] == null ? null : listOf(json['eliminated'], (it) => it as int),
  );
  final int round;
  /// `empty_hand`, `blocked` or `move_limit`.
  final String reason;
  final List<int> winners;
  /// The seats from the best to the worst, under `round_end: last_holder`.
  final List<int>? places;
  /// By seat.
  final List<int> handSizes;
  /// By seat, what the round added.
  final List<int>? points;
  /// By seat, after the round.
  final List<int>? scores;
  /// The seats that landed on the target and went back to 0.
  final List<int>? reset;
  /// The seats that passed the target.
  final List<int>? eliminated;
  Json toJson() => jsonOf({'round': round, 'reason': reason, 'winners': winners, 'places': places, 'hand_sizes': handSizes, 'points': points, 'scores': scores, 'reset': reset, 'eliminated': eliminated});
}

final class MatchPreview {
  const MatchPreview({required this.preset, required this.rules, required this.ruleChanges, this.decks, required this.minSeats, required this.excludable});
  factory MatchPreview.fromJson(Json json) => MatchPreview(
    preset: json['preset'] as String,
    rules: mapOf(json['rules'], (it) => it),
    ruleChanges: listOf(json['rule_changes'], (it) => it as String),
    decks: json['decks'] == null ? null : listOf(json['decks'], (it) => DeckPin.fromJson(it as Json)),
    minSeats: json['min_seats'] as int,
    excludable: listOf(json['excludable'], (it) => Option.fromJson(it as Json)),
  );
  final String preset;
  final Map<String, Object?> rules;
  /// A sentence for each rule that differs from the preset.
  final List<String> ruleChanges;
  final List<DeckPin>? decks;
  /// The fewest that the host could start with.
  final int minSeats;
  /// What `exclude` may take out.
  final List<Option> excludable;
  Json toJson() => jsonOf({'preset': preset, 'rules': rules, 'rule_changes': ruleChanges, 'decks': decks, 'min_seats': minSeats, 'excludable': excludable});
}

final class DeviceRequest {
  const DeviceRequest({required this.provider, required this.token, required this.appId, this.environment, this.tokenType, this.keys, this.locale, this.games});
  factory DeviceRequest.fromJson(Json json) => DeviceRequest(
    provider: json['provider'] as String,
    token: json['token'] as String,
    appId: json['app_id'] as String,
    environment: json['environment'] == null ? null : json['environment'] as String,
    tokenType: json['token_type'] == null ? null : json['token_type'] as String,
    keys: json['keys'] == null ? null : WebPushKeys.fromJson(json['keys'] as Json),
    locale: json['locale'] == null ? null : json['locale'] as String,
    games: json['games'] == null ? null : listOf(json['games'], (it) => it as String),
  );
  /// `apns`, `fcm` or `webpush`.
  final String provider;
  /// For APNs, the device token in hexadecimal. For FCM, the installation id or the registration token. For Web Push, the subscription's `endpoint`, or the whole subscription as JSON text.
  final String token;
  /// Picks the app's credentials on the server. Usually its bundle id or package name.
  final String appId;
  /// For APNs: `production`, which is the default, or `sandbox`.
  final String? environment;
  /// For FCM: `fid` or `token`. Told from the token's shape if absent.
  final String? tokenType;
  final WebPushKeys? keys;
  /// The language of this device's notifications. If absent, the player's.
  final String? locale;
  /// The games that this app plays. If absent or empty, all.
  final List<String>? games;
  Json toJson() => jsonOf({'provider': provider, 'token': token, 'app_id': appId, 'environment': environment, 'token_type': tokenType, 'keys': keys, 'locale': locale, 'games': games});
}

/// The `keys` of a browser's subscription, in base64url.
final class WebPushKeys {
  const WebPushKeys({required this.p256dh, required this.auth});
  factory WebPushKeys.fromJson(Json json) => WebPushKeys(
    p256dh: json['p256dh'] as String,
    auth: json['auth'] as String,
  );
  final String p256dh;
  final String auth;
  Json toJson() => jsonOf({'p256dh': p256dh, 'auth': auth});
}

final class Device {
  const Device({required this.id, required this.provider, required this.appId, this.environment, this.tokenType, this.locale, required this.games, required this.status, required this.registeredAt});
  factory Device.fromJson(Json json) => Device(
    id: json['id'] as String,
    provider: json['provider'] as String,
    appId: json['app_id'] as String,
    environment: json['environment'] == null ? null : json['environment'] as String,
    tokenType: json['token_type'] == null ? null : json['token_type'] as String,
    locale: json['locale'] == null ? null : json['locale'] as String,
    games: listOf(json['games'], (it) => it as String),
    status: json['status'] as String,
    registeredAt: DateTime.parse(json['registered_at'] as String),
  );
  final String id;
  /// `apns`, `fcm` or `webpush`.
  final String provider;
  final String appId;
  final String? environment;
  final String? tokenType;
  final String? locale;
  /// Empty for all.
  final List<String> games;
  /// `active`; `logged` if the server has no credentials for this app and provider, so that notifications go to its log; `disabled` if APNs does not know the token in this environment, until the app registers again.
  final String status;
  final DateTime registeredAt;
  Json toJson() => jsonOf({'id': id, 'provider': provider, 'app_id': appId, 'environment': environment, 'token_type': tokenType, 'locale': locale, 'games': games, 'status': status, 'registered_at': registeredAt});
}

final class DeviceList {
  const DeviceList({required this.items});
  factory DeviceList.fromJson(Json json) => DeviceList(
    items: listOf(json['items'], (it) => Device.fromJson(it as Json)),
  );
  final List<Device> items;
  Json toJson() => jsonOf({'items': items});
}

final class PushKey {
  const PushKey({required this.publicKey});
  factory PushKey.fromJson(Json json) => PushKey(
    publicKey: json['public_key'] as String,
  );
  /// The VAPID key in base64url, for `applicationServerKey`.
  final String publicKey;
  Json toJson() => jsonOf({'public_key': publicKey});
}

final class PlayerStats {
  const PlayerStats({required this.player, required this.items});
  factory PlayerStats.fromJson(Json json) => PlayerStats(
    player: Player.fromJson(json['player'] as Json),
    items: listOf(json['items'], (it) => GameStats.fromJson(it as Json)),
  );
  final Player player;
  final List<GameStats> items;
  Json toJson() => jsonOf({'player': player, 'items': items});
}

/// Forks and scripted deals count for nothing.
final class GameStats {
  const GameStats({required this.game, required this.played, required this.won, required this.resigned, required this.streak, required this.bestStreak, required this.ratedPlayed, required this.ratedWon, required this.rating, required this.mu, required this.sigma});
  factory GameStats.fromJson(Json json) => GameStats(
    game: json['game'] as String,
    played: json['played'] as int,
    won: json['won'] as int,
    resigned: json['resigned'] as int,
    streak: json['streak'] as int,
    bestStreak: json['best_streak'] as int,
    ratedPlayed: json['rated_played'] as int,
    ratedWon: json['rated_won'] as int,
    rating: json['rating'] as int,
    mu: (json['mu'] as num).toDouble(),
    sigma: (json['sigma'] as num).toDouble(),
  );
  final String game;
  final int played;
  /// Shared wins included.
  final int won;
  /// By choice or by the clock.
  final int resigned;
  /// Wins in a row up to now.
  final int streak;
  final int bestStreak;
  final int ratedPlayed;
  final int ratedWon;
  /// The figure to show: 1000 + 40 × (`mu` − 3 × `sigma`), so 1000 at first.
  final int rating;
  /// The estimate of the player's skill.
  final double mu;
  /// Its uncertainty.
  final double sigma;
  Json toJson() => jsonOf({'game': game, 'played': played, 'won': won, 'resigned': resigned, 'streak': streak, 'best_streak': bestStreak, 'rated_played': ratedPlayed, 'rated_won': ratedWon, 'rating': rating, 'mu': mu, 'sigma': sigma});
}

/// It has no figures for a match that is not rated, or that was settled before changes were kept.
final class RatingChange {
  const RatingChange({required this.settled, this.before, this.after});
  factory RatingChange.fromJson(Json json) => RatingChange(
    settled: json['settled'] as bool,
    before: json['before'] == null ? null : json['before'] as int,
    after: json['after'] == null ? null : json['after'] as int,
  );
  final bool settled;
  final int? before;
  final int? after;
  Json toJson() => jsonOf({'settled': settled, 'before': before, 'after': after});
}

final class LeaderboardEntry {
  const LeaderboardEntry({required this.rank, required this.player, required this.rating, required this.ratedPlayed, required this.ratedWon});
  factory LeaderboardEntry.fromJson(Json json) => LeaderboardEntry(
    rank: json['rank'] as int,
    player: Player.fromJson(json['player'] as Json),
    rating: json['rating'] as int,
    ratedPlayed: json['rated_played'] as int,
    ratedWon: json['rated_won'] as int,
  );
  /// From 1. Equal ratings share a rank.
  final int rank;
  final Player player;
  final int rating;
  final int ratedPlayed;
  final int ratedWon;
  Json toJson() => jsonOf({'rank': rank, 'player': player, 'rating': rating, 'rated_played': ratedPlayed, 'rated_won': ratedWon});
}

final class Leaderboard {
  const Leaderboard({required this.items, this.nextCursor});
  factory Leaderboard.fromJson(Json json) => Leaderboard(
    items: listOf(json['items'], (it) => LeaderboardEntry.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<LeaderboardEntry> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class Upload {
  const Upload({required this.id, required this.kind, required this.seconds});
  factory Upload.fromJson(Json json) => Upload(
    id: json['id'] as String,
    kind: json['kind'] as String,
    seconds: json['seconds'] as int,
  );
  final String id;
  /// `voice` or `video`.
  final String kind;
  /// As the server measured it.
  final int seconds;
  Json toJson() => jsonOf({'id': id, 'kind': kind, 'seconds': seconds});
}

/// A voice note or a video. It is absent once it is no longer kept.
final class Recording {
  const Recording({required this.kind, required this.seconds, required this.url, this.captioned});
  factory Recording.fromJson(Json json) => Recording(
    kind: json['kind'] as String,
    seconds: json['seconds'] as int,
    url: json['url'] as String,
    captioned: json['captioned'] == null ? null : json['captioned'] as bool,
  );
  /// `voice` or `video`.
  final String kind;
  final int seconds;
  /// It needs no header, honours `Range`, and lasts an hour at least. Read the match again for a new one. In a watcher's view and in an export it is a path.
  final String url;
  /// The `text` beside it is its teller's. Otherwise that only says that it is a recording.
  final bool? captioned;
  Json toJson() => jsonOf({'kind': kind, 'seconds': seconds, 'url': url, 'captioned': captioned});
}

/// All that the rules knew of a recording.
final class RecordingMeasure {
  const RecordingMeasure({required this.kind, required this.seconds, this.silent});
  factory RecordingMeasure.fromJson(Json json) => RecordingMeasure(
    kind: json['kind'] as String,
    seconds: json['seconds'] as int,
    silent: json['silent'] == null ? null : json['silent'] as bool,
  );
  final String kind;
  final int seconds;
  /// It has no sound track.
  final bool? silent;
  Json toJson() => jsonOf({'kind': kind, 'seconds': seconds, 'silent': silent});
}

final class ExportedRecording {
  const ExportedRecording({required this.id, required this.matchId, required this.kind, required this.seconds, this.silent, required this.mediaType, required this.bytes, required this.createdAt, required this.base64});
  factory ExportedRecording.fromJson(Json json) => ExportedRecording(
    id: json['id'] as String,
    matchId: json['match_id'] as String,
    kind: json['kind'] as String,
    seconds: json['seconds'] as int,
    silent: json['silent'] == null ? null : json['silent'] as bool,
    mediaType: json['media_type'] as String,
    bytes: json['bytes'] as int,
    createdAt: DateTime.parse(json['created_at'] as String),
    base64: listOf(json['base64'], (it) => it as String),
  );
  final String id;
  final String matchId;
  final String kind;
  final int seconds;
  final bool? silent;
  final String mediaType;
  final int bytes;
  final DateTime createdAt;
  /// The file, in lines to be joined.
  final List<String> base64;
  Json toJson() => jsonOf({'id': id, 'match_id': matchId, 'kind': kind, 'seconds': seconds, 'silent': silent, 'media_type': mediaType, 'bytes': bytes, 'created_at': createdAt, 'base64': base64});
}

/// One move, and the state after it.
final class Frame {
  const Frame({required this.version, required this.events, this.state, required this.waitingFor});
  factory Frame.fromJson(Json json) => Frame(
    version: json['version'] as int,
    events: listOf(json['events'], (it) => Event.fromJson(it as Json)),
    state: json['state'] == null ? null : GameState.fromJson(json['state'] as Json),
    waitingFor: listOf(json['waiting_for'], (it) => it as int),
  );
  final int version;
  final List<Event> events;
  final GameState? state;
  final List<int> waitingFor;
  Json toJson() => jsonOf({'version': version, 'events': events, 'state': state, 'waiting_for': waitingFor});
}

final class FrameList {
  const FrameList({required this.items, this.nextCursor});
  factory FrameList.fromJson(Json json) => FrameList(
    items: listOf(json['items'], (it) => Frame.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Frame> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

/// What `carteado verify` checks. The events are as they are stored.
final class Replay {
  const Replay({required this.format, required this.matchId, required this.game, required this.seats, required this.result, required this.events, required this.words, this.recordings, required this.cards});
  factory Replay.fromJson(Json json) => Replay(
    format: json['format'] as String,
    matchId: json['match_id'] as String,
    game: json['game'] as String,
    seats: listOf(json['seats'], (it) => ReplaySeatsItem.fromJson(it as Json)),
    result: MatchResult.fromJson(json['result'] as Json),
    events: listOf(json['events'], (it) => ReplayEvent.fromJson(it as Json)),
    words: mapOf(json['words'], (it) => it as String),
    recordings: json['recordings'] == null ? null : mapOf(json['recordings'], (it) => Recording.fromJson(it as Json)),
    cards: mapOf(json['cards'], (it) => ReplayCardsValue.fromJson(it as Json)),
  );
  final String format;
  final String matchId;
  final String game;
  final List<ReplaySeatsItem> seats;
  final MatchResult result;
  final List<ReplayEvent> events;
  /// Players' texts by reference, but for those erased or withheld.
  final Map<String, String> words;
  /// The recordings among those words, by the same reference. `verify` needs none.
  final Map<String, Recording>? recordings;
  /// What each deck card says, by id.
  final Map<String, ReplayCardsValue> cards;
  Json toJson() => jsonOf({'format': format, 'match_id': matchId, 'game': game, 'seats': seats, 'result': result, 'events': events, 'words': words, 'recordings': recordings, 'cards': cards});
}

final class ReplaySeatsItem {
  const ReplaySeatsItem({required this.seat, required this.displayName, required this.bot});
  factory ReplaySeatsItem.fromJson(Json json) => ReplaySeatsItem(
    seat: json['seat'] as int,
    displayName: json['display_name'] as String,
    bot: json['bot'] as bool,
  );
  final int seat;
  final String displayName;
  final bool bot;
  Json toJson() => jsonOf({'seat': seat, 'display_name': displayName, 'bot': bot});
}

final class ReplayCardsValue {
  const ReplayCardsValue({this.name, required this.text, this.emoji});
  factory ReplayCardsValue.fromJson(Json json) => ReplayCardsValue(
    name: json['name'] == null ? null : json['name'] as String,
    text: json['text'] as String,
    emoji: json['emoji'] == null ? null : json['emoji'] as String,
  );
  final String? name;
  final String text;
  final String? emoji;
  Json toJson() => jsonOf({'name': name, 'text': text, 'emoji': emoji});
}

/// An `Event` with nothing hidden. The first of each move has the `cause`.
final class ReplayEvent {
  const ReplayEvent({required this.version, required this.type, required this.at, this.seat, required this.data, this.cause});
  factory ReplayEvent.fromJson(Json json) => ReplayEvent(
    version: json['version'] as int,
    type: json['type'] as String,
    at: DateTime.parse(json['at'] as String),
    seat: json['seat'] == null ? null : json['seat'] as int,
    data: mapOf(json['data'], (it) => it),
    cause: json['cause'] == null ? null : ReplayEventCause.fromJson(json['cause'] as Json),
  );
  final int version;
  final String type;
  final DateTime at;
  final int? seat;
  final Map<String, Object?> data;
  final ReplayEventCause? cause;
  Json toJson() => jsonOf({'version': version, 'type': type, 'at': at, 'seat': seat, 'data': data, 'cause': cause});
}

final class ReplayEventCause {
  const ReplayEventCause({required this.by, this.seat, required this.command, this.words});
  factory ReplayEventCause.fromJson(Json json) => ReplayEventCause(
    by: json['by'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
    command: mapOf(json['command'], (it) => it),
    words: json['words'] == null ? null : ReplayEventCauseWords.fromJson(json['words'] as Json),
  );
  /// `player`, `bot` or `server`.
  final String by;
  final int? seat;
  final Map<String, Object?> command;
  /// All that the rules knew of the command's text.
  final ReplayEventCauseWords? words;
  Json toJson() => jsonOf({'by': by, 'seat': seat, 'command': command, 'words': words});
}

/// All that the rules knew of the command's text.
final class ReplayEventCauseWords {
  const ReplayEventCauseWords({required this.ref, required this.length, required this.bytes, this.emojiOnly, this.recording});
  factory ReplayEventCauseWords.fromJson(Json json) => ReplayEventCauseWords(
    ref: json['ref'] as int,
    length: json['length'] as int,
    bytes: json['bytes'] as int,
    emojiOnly: json['emoji_only'] == null ? null : json['emoji_only'] as bool,
    recording: json['recording'] == null ? null : RecordingMeasure.fromJson(json['recording'] as Json),
  );
  final int ref;
  final int length;
  final int bytes;
  final bool? emojiOnly;
  final RecordingMeasure? recording;
  Json toJson() => jsonOf({'ref': ref, 'length': length, 'bytes': bytes, 'emoji_only': emojiOnly, 'recording': recording});
}

final class ForkRequest {
  const ForkRequest({required this.version, required this.seat});
  factory ForkRequest.fromJson(Json json) => ForkRequest(
    version: json['version'] as int,
    seat: json['seat'] as int,
  );
  final int version;
  final int seat;
  Json toJson() => jsonOf({'version': version, 'seat': seat});
}

final class RematchRequest {
  const RematchRequest({this.entropy});
  factory RematchRequest.fromJson(Json json) => RematchRequest(
    entropy: json['entropy'] == null ? null : json['entropy'] as String,
  );
  /// As when accepting an invite. To add it after seeing the commitment, ask twice.
  final String? entropy;
  Json toJson() => jsonOf({'entropy': entropy});
}

final class Sharing {
  const Sharing({this.token, this.url, required this.shareWords});
  factory Sharing.fromJson(Json json) => Sharing(
    token: json['token'] == null ? null : json['token'] as String,
    url: json['url'] == null ? null : json['url'] as String,
    shareWords: json['share_words'] as bool,
  );
  /// Absent while I have no link.
  final String? token;
  /// The replay viewer of this server's page.
  final String? url;
  /// Whether links to this match may show what I wrote or recorded in it. False at first.
  final bool shareWords;
  Json toJson() => jsonOf({'token': token, 'url': url, 'share_words': shareWords});
}

final class SharingChange {
  const SharingChange({this.shareWords});
  factory SharingChange.fromJson(Json json) => SharingChange(
    shareWords: json['share_words'] == null ? null : json['share_words'] as bool,
  );
  final bool? shareWords;
  Json toJson() => jsonOf({'share_words': shareWords});
}

final class FriendCode {
  const FriendCode({required this.code});
  factory FriendCode.fromJson(Json json) => FriendCode(
    code: json['code'] as String,
  );
  final String code;
  Json toJson() => jsonOf({'code': code});
}

/// It has no `rank` or `rating` until I have finished a rated match.
final class OwnRank {
  const OwnRank({this.rank, this.rating, required this.approximate});
  factory OwnRank.fromJson(Json json) => OwnRank(
    rank: json['rank'] == null ? null : json['rank'] as int,
    rating: json['rating'] == null ? null : json['rating'] as int,
    approximate: json['approximate'] as bool,
  );
  final int? rank;
  final int? rating;
  /// Below the first 500, a rank goes by the others' ratings of up to five minutes ago.
  final bool approximate;
  Json toJson() => jsonOf({'rank': rank, 'rating': rating, 'approximate': approximate});
}

final class FriendsLeaderboardEntry {
  const FriendsLeaderboardEntry({required this.rank, required this.player, required this.rating, required this.ratedPlayed, required this.ratedWon, required this.played, required this.won});
  factory FriendsLeaderboardEntry.fromJson(Json json) => FriendsLeaderboardEntry(
    rank: json['rank'] as int,
    player: Player.fromJson(json['player'] as Json),
    rating: json['rating'] as int,
    ratedPlayed: json['rated_played'] as int,
    ratedWon: json['rated_won'] as int,
    played: json['played'] as int,
    won: json['won'] as int,
  );
  /// From 1. Those with equal ratings and wins share a rank.
  final int rank;
  final Player player;
  final int rating;
  final int ratedPlayed;
  final int ratedWon;
  final int played;
  final int won;
  Json toJson() => jsonOf({'rank': rank, 'player': player, 'rating': rating, 'rated_played': ratedPlayed, 'rated_won': ratedWon, 'played': played, 'won': won});
}

final class FriendsLeaderboard {
  const FriendsLeaderboard({required this.items});
  factory FriendsLeaderboard.fromJson(Json json) => FriendsLeaderboard(
    items: listOf(json['items'], (it) => FriendsLeaderboardEntry.fromJson(it as Json)),
  );
  final List<FriendsLeaderboardEntry> items;
  Json toJson() => jsonOf({'items': items});
}

/// Forks, scripted deals and matches as partners count for nothing.
final class OpponentRecord {
  const OpponentRecord({required this.opponent, required this.game, required this.won, required this.lost, required this.drawn, required this.lastPlayedAt});
  factory OpponentRecord.fromJson(Json json) => OpponentRecord(
    opponent: Player.fromJson(json['opponent'] as Json),
    game: json['game'] as String,
    won: json['won'] as int,
    lost: json['lost'] as int,
    drawn: json['drawn'] as int,
    lastPlayedAt: DateTime.parse(json['last_played_at'] as String),
  );
  final Player opponent;
  final String game;
  /// Matches in which I came out ahead of them.
  final int won;
  final int lost;
  /// We came out level, as when a third player won.
  final int drawn;
  final DateTime lastPlayedAt;
  Json toJson() => jsonOf({'opponent': opponent, 'game': game, 'won': won, 'lost': lost, 'drawn': drawn, 'last_played_at': lastPlayedAt});
}

final class OpponentRecordList {
  const OpponentRecordList({required this.items, this.nextCursor});
  factory OpponentRecordList.fromJson(Json json) => OpponentRecordList(
    items: listOf(json['items'], (it) => OpponentRecord.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<OpponentRecord> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class SeriesScore {
  const SeriesScore({required this.seat, required this.won});
  factory SeriesScore.fromJson(Json json) => SeriesScore(
    seat: json['seat'] as int,
    won: json['won'] as int,
  );
  /// In the match that was asked about.
  final int seat;
  /// Shared wins included.
  final int won;
  Json toJson() => jsonOf({'seat': seat, 'won': won});
}

final class Series {
  const Series({required this.played, required this.scores, required this.othersWon});
  factory Series.fromJson(Json json) => Series(
    played: json['played'] as int,
    scores: listOf(json['scores'], (it) => SeriesScore.fromJson(it as Json)),
    othersWon: json['others_won'] as int,
  );
  final int played;
  /// One for each person in this match.
  final List<SeriesScore> scores;
  /// Matches that none of them won: a bot did, someone who has not come back, or nobody.
  final int othersWon;
  Json toJson() => jsonOf({'played': played, 'scores': scores, 'others_won': othersWon});
}

final class RuleSetRequest {
  const RuleSetRequest({required this.name, required this.game, this.preset, this.rules});
  factory RuleSetRequest.fromJson(Json json) => RuleSetRequest(
    name: json['name'] as String,
    game: json['game'] as String,
    preset: json['preset'] == null ? null : json['preset'] as String,
    rules: json['rules'] == null ? null : mapOf(json['rules'], (it) => it),
  );
  /// Up to 60 characters.
  final String name;
  final String game;
  /// The game's default if absent.
  final String? preset;
  final Map<String, Object?>? rules;
  Json toJson() => jsonOf({'name': name, 'game': game, 'preset': preset, 'rules': rules});
}

/// Named house rules. `rules` holds only what overrides the preset.
final class RuleSet {
  const RuleSet({required this.id, required this.name, required this.game, required this.preset, required this.rules, required this.updatedAt});
  factory RuleSet.fromJson(Json json) => RuleSet(
    id: json['id'] as String,
    name: json['name'] as String,
    game: json['game'] as String,
    preset: json['preset'] as String,
    rules: mapOf(json['rules'], (it) => it),
    updatedAt: DateTime.parse(json['updated_at'] as String),
  );
  final String id;
  final String name;
  final String game;
  final String preset;
  final Map<String, Object?> rules;
  final DateTime updatedAt;
  Json toJson() => jsonOf({'id': id, 'name': name, 'game': game, 'preset': preset, 'rules': rules, 'updated_at': updatedAt});
}

final class RuleSetList {
  const RuleSetList({required this.items, this.nextCursor});
  factory RuleSetList.fromJson(Json json) => RuleSetList(
    items: listOf(json['items'], (it) => RuleSet.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<RuleSet> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

final class Ban {
  const Ban({this.reason, this.until});
  factory Ban.fromJson(Json json) => Ban(
    reason: json['reason'] == null ? null : json['reason'] as String,
    until: json['until'] == null ? null : DateTime.parse(json['until'] as String),
  );
  /// In the operator's words. Show it as text.
  final String? reason;
  /// Absent if it has no end.
  final DateTime? until;
  Json toJson() => jsonOf({'reason': reason, 'until': until});
}

final class Block {
  const Block({required this.player, required this.createdAt});
  factory Block.fromJson(Json json) => Block(
    player: Player.fromJson(json['player'] as Json),
    createdAt: DateTime.parse(json['created_at'] as String),
  );
  final Player player;
  final DateTime createdAt;
  Json toJson() => jsonOf({'player': player, 'created_at': createdAt});
}

final class BlockList {
  const BlockList({required this.items, this.nextCursor});
  factory BlockList.fromJson(Json json) => BlockList(
    items: listOf(json['items'], (it) => Block.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Block> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

/// Stands for a `reacted` by someone whom the reader blocks. There is nothing to show.
final class ReactionWithheldEvent implements PerrengueEvent, PestenEvent {
  const ReactionWithheldEvent();
  factory ReactionWithheldEvent.fromJson(Json json) => ReactionWithheldEvent(
  );
  Json toJson() => jsonOf({});
}

/// A `story` needs a match and a `seat`, and a `message` a `match_id` and a `message_id`. A `deck` needs a match and a `deck_id`. A `name` or `conduct` needs a `player_id`, or a match and a `seat`. The match is given by `match_id`, or by `share_token` for someone who saw it through a link.
final class ReportRequest {
  const ReportRequest({required this.kind, this.matchId, this.shareToken, this.seat, this.version, this.messageId, this.playerId, this.deckId, this.leagueId, this.reason, this.note});
  factory ReportRequest.fromJson(Json json) => ReportRequest(
    kind: json['kind'] as String,
    matchId: json['match_id'] == null ? null : json['match_id'] as String,
    shareToken: json['share_token'] == null ? null : json['share_token'] as String,
    seat: json['seat'] == null ? null : json['seat'] as int,
    version: json['version'] == null ? null : json['version'] as int,
    messageId: json['message_id'] == null ? null : json['message_id'] as int,
    playerId: json['player_id'] == null ? null : json['player_id'] as String,
    deckId: json['deck_id'] == null ? null : json['deck_id'] as String,
    leagueId: json['league_id'] == null ? null : json['league_id'] as String,
    reason: json['reason'] == null ? null : json['reason'] as String,
    note: json['note'] == null ? null : json['note'] as String,
  );
  /// `story`, `message`, `name`, `deck`, `league` or `conduct`.
  final String kind;
  final String? matchId;
  final String? shareToken;
  final int? seat;
  /// `story`: the event with the words. If absent, all that the seat has written in the match.
  final int? version;
  final int? messageId;
  final String? playerId;
  /// One of the match's `decks` that a player uploaded.
  final String? deckId;
  /// `league`: the season whose name it is.
  final String? leagueId;
  /// `harassment`, `hate`, `sexual`, `violence`, `spam`, `cheating`, `stalling`, or by default `other`.
  final String? reason;
  /// For the operator, in up to 1,000 characters.
  final String? note;
  Json toJson() => jsonOf({'kind': kind, 'match_id': matchId, 'share_token': shareToken, 'seat': seat, 'version': version, 'message_id': messageId, 'player_id': playerId, 'deck_id': deckId, 'league_id': leagueId, 'reason': reason, 'note': note});
}

final class Report {
  const Report({required this.id, required this.kind, required this.reason, this.note, required this.status, required this.createdAt});
  factory Report.fromJson(Json json) => Report(
    id: json['id'] as String,
    kind: json['kind'] as String,
    reason: json['reason'] as String,
    note: json['note'] == null ? null : json['note'] as String,
    status: json['status'] as String,
    createdAt: DateTime.parse(json['created_at'] as String),
  );
  final String id;
  final String kind;
  final String reason;
  final String? note;
  /// `open`, `upheld` or `dismissed`.
  final String status;
  final DateTime createdAt;
  Json toJson() => jsonOf({'id': id, 'kind': kind, 'reason': reason, 'note': note, 'status': status, 'created_at': createdAt});
}

final class ReportList {
  const ReportList({required this.items, this.nextCursor});
  factory ReportList.fromJson(Json json) => ReportList(
    items: listOf(json['items'], (it) => Report.fromJson(it as Json)),
    nextCursor: json['next_cursor'] == null ? null : json['next_cursor'] as String,
  );
  final List<Report> items;
  final String? nextCursor;
  Json toJson() => jsonOf({'items': items, 'next_cursor': nextCursor});
}

/// Without `url` and `version` if the operator has published none.
final class Terms {
  const Terms({this.url, this.version, required this.accepted, this.acceptedAt});
  factory Terms.fromJson(Json json) => Terms(
    url: json['url'] == null ? null : json['url'] as String,
    version: json['version'] == null ? null : json['version'] as String,
    accepted: json['accepted'] as bool,
    acceptedAt: json['accepted_at'] == null ? null : DateTime.parse(json['accepted_at'] as String),
  );
  final String? url;
  final String? version;
  /// I have accepted this version.
  final bool accepted;
  final DateTime? acceptedAt;
  Json toJson() => jsonOf({'url': url, 'version': version, 'accepted': accepted, 'accepted_at': acceptedAt});
}

final class TermsAcceptance {
  const TermsAcceptance({required this.version});
  factory TermsAcceptance.fromJson(Json json) => TermsAcceptance(
    version: json['version'] as String,
  );
  /// The one that the player was shown.
  final String version;
  Json toJson() => jsonOf({'version': version});
}

final class AppConfig {
  const AppConfig({required this.name, this.notice, required this.minAppVersion, required this.upgradeRequired, this.storeUrl, required this.features, this.languages, this.termsUrl, this.termsVersion, this.privacyUrl, this.supportUrl, this.appleWebClientId, this.googleWebClientId});
  factory AppConfig.fromJson(Json json) => AppConfig(
    name: json['name'] as String,
    notice: json['notice'] == null ? null : json['notice'] as String,
    minAppVersion: json['min_app_version'] as String,
    upgradeRequired: json['upgrade_required'] as bool,
    storeUrl: json['store_url'] == null ? null : json['store_url'] as String,
    features: listOf(json['features'], (it) => it as String),
    languages: json['languages'] == null ? null : listOf(json['languages'], (it) => it as String),
    termsUrl: json['terms_url'] == null ? null : json['terms_url'] as String,
    termsVersion: json['terms_version'] == null ? null : json['terms_version'] as String,
    privacyUrl: json['privacy_url'] == null ? null : json['privacy_url'] as String,
    supportUrl: json['support_url'] == null ? null : json['support_url'] as String,
    appleWebClientId: json['apple_web_client_id'] == null ? null : json['apple_web_client_id'] as String,
    googleWebClientId: json['google_web_client_id'] == null ? null : json['google_web_client_id'] as String,
  );
  /// What the operator calls the product. It is text, not markup.
  final String name;
  /// The operator's word to all players, in the caller's language if there is a translation. Show it as text; it may have line breaks.
  final String? notice;
  /// `0` if any version will do.
  final String minAppVersion;
  /// The caller's `X-App-Version` is below the minimum.
  final bool upgradeRequired;
  /// Where to get a newer version.
  final String? storeUrl;
  /// Those that are on, of `chat`, `recordings`, `sign_in_apple`, `sign_in_google`, `sign_in_email`, `terms_required` and `word_filter`.
  final List<String> features;
  /// Those that players can read, as BCP 47 tags, English first.
  final List<String>? languages;
  final String? termsUrl;
  /// For `PUT /v1/me/terms`.
  final String? termsVersion;
  final String? privacyUrl;
  /// How players reach the operator: a page, or a `mailto:` address.
  final String? supportUrl;
  /// The Services ID, for signing in with Apple from a browser.
  final String? appleWebClientId;
  /// For signing in with Google from a browser.
  final String? googleWebClientId;
  Json toJson() => jsonOf({'name': name, 'notice': notice, 'min_app_version': minAppVersion, 'upgrade_required': upgradeRequired, 'store_url': storeUrl, 'features': features, 'languages': languages, 'terms_url': termsUrl, 'terms_version': termsVersion, 'privacy_url': privacyUrl, 'support_url': supportUrl, 'apple_web_client_id': appleWebClientId, 'google_web_client_id': googleWebClientId});
}

final class StreamTicket {
  const StreamTicket({required this.ticket, required this.expiresIn});
  factory StreamTicket.fromJson(Json json) => StreamTicket(
    ticket: json['ticket'] as String,
    expiresIn: json['expires_in'] as int,
  );
  final String ticket;
  final int expiresIn;
  Json toJson() => jsonOf({'ticket': ticket, 'expires_in': expiresIn});
}

final class SocketResume {
  const SocketResume({required this.versions, this.positions, this.messages});
  factory SocketResume.fromJson(Json json) => SocketResume(
    versions: mapOf(json['versions'], (it) => it as int),
    positions: json['positions'] == null ? null : mapOf(json['positions'], (it) => it as String),
    messages: json['messages'] == null ? null : mapOf(json['messages'], (it) => it as int),
  );
  /// The last version that I have of each match.
  final Map<String, int> versions;
  /// Each match's last `position`, which outranks its version and brings `reset` after any restore.
  final Map<String, String>? positions;
  /// The last message's `id` that I have of each match whose missed messages I want.
  final Map<String, int>? messages;
  Json toJson() => jsonOf({'versions': versions, 'positions': positions, 'messages': messages});
}

final class SocketMessage {
  const SocketMessage({required this.type, this.matchId, this.match, this.chat, this.lists, this.events, this.code, this.serverTime, this.reset});
  factory SocketMessage.fromJson(Json json) => SocketMessage(
    type: json['type'] as String,
    matchId: json['match_id'] == null ? null : json['match_id'] as String,
    match: json['match'] == null ? null : Match.fromJson(json['match'] as Json),
    chat: json['chat'] == null ? null : Chat.fromJson(json['chat'] as Json),
    lists: json['lists'] == null ? null : Lists.fromJson(json['lists'] as Json),
    events: json['events'] == null ? null : listOf(json['events'], (it) => Event.fromJson(it as Json)),
    code: json['code'] == null ? null : json['code'] as String,
    serverTime: json['server_time'] == null ? null : DateTime.parse(json['server_time'] as String),
    reset: json['reset'] == null ? null : json['reset'] as bool,
  );
  /// `update`, `lists`, `chat`, `removed`, `failed`, `synced`, or `heartbeat` every 15 seconds.
  final String type;
  final String? matchId;
  final Match? match;
  final Chat? chat;
  final Lists? lists;
  /// Those since the last update, or since the resumed version. At most 500; further updates bring the rest. None for a match that is new to this socket.
  final List<Event>? events;
  /// With `failed`: the problem that keeps this one match from being shown.
  final String? code;
  /// The clock that deadlines go by.
  final DateTime? serverTime;
  /// The database went back in time: drop what you hold of this match.
  final bool? reset;
  Json toJson() => jsonOf({'type': type, 'match_id': matchId, 'match': match, 'chat': chat, 'lists': lists, 'events': events, 'code': code, 'server_time': serverTime, 'reset': reset});
}

final class VacationRequest {
  const VacationRequest({required this.until});
  factory VacationRequest.fromJson(Json json) => VacationRequest(
    until: DateTime.parse(json['until'] as String),
  );
  final DateTime until;
  Json toJson() => jsonOf({'until': until});
}

final class Vacation {
  const Vacation({this.until, required this.secondsLeft});
  factory Vacation.fromJson(Json json) => Vacation(
    until: json['until'] == null ? null : DateTime.parse(json['until'] as String),
    secondsLeft: json['seconds_left'] as int,
  );
  final DateTime? until;
  /// What I can still book. The present vacation is counted up to its end.
  final int secondsLeft;
  Json toJson() => jsonOf({'until': until, 'seconds_left': secondsLeft});
}

/// Add one turn's length to the deadline of another person whom the match awaits. A turn can get that three times.
final class GiveTimeCommand implements PerrengueCommand, PestenCommand {
  const GiveTimeCommand({required this.seat});
  factory GiveTimeCommand.fromJson(Json json) => GiveTimeCommand(
    seat: json['seat'] as int,
  );
  final int seat;
  Json toJson() => jsonOf({'seat': seat});
  Command toCommand() => Command.fromJson({'type': 'give_time', ...toJson()});
}

/// The seat put off the deadline of the seat `to`.
final class TimeGivenEvent implements PerrengueEvent, PestenEvent {
  const TimeGivenEvent({required this.to, required this.seconds});
  factory TimeGivenEvent.fromJson(Json json) => TimeGivenEvent(
    to: json['to'] as int,
    seconds: json['seconds'] as int,
  );
  final int to;
  final int seconds;
  Json toJson() => jsonOf({'to': to, 'seconds': seconds});
}

/// The seat's clock stands still `until` then. Without that, its vacation is over.
final class VacationChangedEvent implements PerrengueEvent, PestenEvent {
  const VacationChangedEvent({this.until});
  factory VacationChangedEvent.fromJson(Json json) => VacationChangedEvent(
    until: json['until'] == null ? null : DateTime.parse(json['until'] as String),
  );
  final DateTime? until;
  Json toJson() => jsonOf({'until': until});
}

/// The seat's deadline was put off, past its player's quiet hours.
final class DeadlineMovedEvent implements PerrengueEvent, PestenEvent {
  const DeadlineMovedEvent({required this.seconds});
  factory DeadlineMovedEvent.fromJson(Json json) => DeadlineMovedEvent(
    seconds: json['seconds'] as int,
  );
  final int seconds;
  Json toJson() => jsonOf({'seconds': seconds});
}

final class WatchLink {
  const WatchLink({required this.token, required this.url});
  factory WatchLink.fromJson(Json json) => WatchLink(
    token: json['token'] as String,
    url: json['url'] as String,
  );
  final String token;
  /// The table screen.
  final String url;
  Json toJson() => jsonOf({'token': token, 'url': url});
}

/// The host made a watch link.
final class WatchOpenedEvent implements PerrengueEvent, PestenEvent {
  const WatchOpenedEvent();
  factory WatchOpenedEvent.fromJson(Json json) => WatchOpenedEvent(
  );
  Json toJson() => jsonOf({});
}

/// The seat withdrew the watch link.
final class WatchClosedEvent implements PerrengueEvent, PestenEvent {
  const WatchClosedEvent();
  factory WatchClosedEvent.fromJson(Json json) => WatchClosedEvent(
  );
  Json toJson() => jsonOf({});
}

/// A game's own state.
sealed class GameState {
  factory GameState.fromJson(Json json) => typed<GameState>(() => switch (json['game']) {
    'perrengue' => PerrengueState.fromJson(json),
    'pesten' => PestenState.fromJson(json),
    _ => null,
  }) ?? UnknownState(json);
  Json toJson();
}

/// Of a studio's own game, or a newer server's.
final class UnknownState implements GameState {
  const UnknownState(this.fields);
  final Json fields;
  Json toJson() => fields;
}

/// A newer server's.
final class UnknownEvent implements PerrengueEvent, PestenEvent {
  const UnknownEvent(this.raw);
  final Event raw;
}

/// A newer server's.
final class UnknownCommand implements PerrengueCommand, PestenCommand {
  const UnknownCommand(this.raw);
  final Command raw;
  Command toCommand() => raw;
}

sealed class PerrengueEvent {
  /// Reads one of a match of Perrengue by its type.
  factory PerrengueEvent.of(Event raw) => typed<PerrengueEvent>(() => switch (raw.type) {
    'created' => CreatedEvent.fromJson(raw.data),
    'joined' => JoinedEvent.fromJson(raw.data),
    'entropy_added' => EntropyAddedEvent.fromJson(raw.data),
    'first_move_made' => FirstMoveMadeEvent.fromJson(raw.data),
    'left' => LeftEvent.fromJson(raw.data),
    'seat_changed' => SeatChangedEvent.fromJson(raw.data),
    'host_changed' => HostChangedEvent.fromJson(raw.data),
    'started' => StartedEvent.fromJson(raw.data),
    'cancelled' => CancelledEvent.fromJson(raw.data),
    'shuffled' => ShuffledEvent.fromJson(raw.data),
    'resigned' => ResignedEvent.fromJson(raw.data),
    'reacted' => ReactedEvent.fromJson(raw.data),
    'nudged' => NudgedEvent.fromJson(raw.data),
    'reminded' => RemindedEvent.fromJson(raw.data),
    'timed_out' => TimedOutEvent.fromJson(raw.data),
    'went_away' => WentAwayEvent.fromJson(raw.data),
    'returned' => ReturnedEvent.fromJson(raw.data),
    'forked' => ForkedEvent.fromJson(raw.data),
    'finished' => FinishedEvent.fromJson(raw.data),
    'time_added' => TimeAddedEvent.fromJson(raw.data),
    'result_voided' => ResultVoidedEvent.fromJson(raw.data),
    'table_set' => PerrengueTableSetEvent.fromJson(raw.data),
    'round_started' => PerrengueRoundStartedEvent.fromJson(raw.data),
    'items_revealed' => PerrengueItemsRevealedEvent.fromJson(raw.data),
    'telling_started' => PerrengueTellingStartedEvent.fromJson(raw.data),
    'story_cards_drawn' => PerrengueStoryCardsDrawnEvent.fromJson(raw.data),
    'floor_given' => PerrengueFloorGivenEvent.fromJson(raw.data),
    'told' => PerrengueToldEvent.fromJson(raw.data),
    'skipped' => PerrengueSkippedEvent.fromJson(raw.data),
    'card_shown' => PerrengueCardShownEvent.fromJson(raw.data),
    'suggested' => PerrengueSuggestedEvent.fromJson(raw.data),
    'cat_told' => PerrengueCatToldEvent.fromJson(raw.data),
    'closing_started' => PerrengueClosingStartedEvent.fromJson(raw.data),
    'added' => PerrengueAddedEvent.fromJson(raw.data),
    'awaiting' => PerrengueAwaitingEvent.fromJson(raw.data),
    'readied' => PerrengueReadiedEvent.fromJson(raw.data),
    'card_played' => PerrengueCardPlayedEvent.fromJson(raw.data),
    'card_turned_up' => PerrengueCardTurnedUpEvent.fromJson(raw.data),
    'story_card_swapped' => PerrengueStoryCardSwappedEvent.fromJson(raw.data),
    'item_added' => PerrengueItemAddedEvent.fromJson(raw.data),
    'item_replaced' => PerrengueItemReplacedEvent.fromJson(raw.data),
    'voting_started' => PerrengueVotingStartedEvent.fromJson(raw.data),
    'voted' => PerrengueVotedEvent.fromJson(raw.data),
    'abstained' => PerrengueAbstainedEvent.fromJson(raw.data),
    'vote_closed' => PerrengueVoteClosedEvent.fromJson(raw.data),
    'retelling_started' => PerrengueRetellingStartedEvent.fromJson(raw.data),
    'round_ended' => PerrengueRoundEndedEvent.fromJson(raw.data),
    'gift_owed' => PerrengueGiftOwedEvent.fromJson(raw.data),
    'card_given' => PerrengueCardGivenEvent.fromJson(raw.data),
    'cards_brought_back' => PerrengueCardsBroughtBackEvent.fromJson(raw.data),
    'reaction_withheld' => ReactionWithheldEvent.fromJson(raw.data),
    'time_given' => TimeGivenEvent.fromJson(raw.data),
    'vacation_changed' => VacationChangedEvent.fromJson(raw.data),
    'deadline_moved' => DeadlineMovedEvent.fromJson(raw.data),
    'watch_opened' => WatchOpenedEvent.fromJson(raw.data),
    'watch_closed' => WatchClosedEvent.fromJson(raw.data),
    _ => null,
  }) ?? UnknownEvent(raw);
}

sealed class PerrengueCommand implements TypedCommand {
  /// Reads one of a match of Perrengue by its type.
  factory PerrengueCommand.of(Command raw) => typed<PerrengueCommand>(() => switch (raw.type) {
    'resign' => ResignCommand.fromJson(raw.fields),
    'react' => ReactCommand.fromJson(raw.fields),
    'nudge' => NudgeCommand.fromJson(raw.fields),
    'resume' => ResumeCommand.fromJson(raw.fields),
    'leave' => LeaveCommand.fromJson(raw.fields),
    'start' => StartCommand.fromJson(raw.fields),
    'take_seat' => TakeSeatCommand.fromJson(raw.fields),
    'add_bot' => AddBotCommand.fromJson(raw.fields),
    'cancel' => CancelCommand.fromJson(raw.fields),
    'tell' => PerrengueTellCommand.fromJson(raw.fields),
    'vote' => PerrengueVoteCommand.fromJson(raw.fields),
    'gift' => PerrengueGiftCommand.fromJson(raw.fields),
    'play_card' => PerrenguePlayCardCommand.fromJson(raw.fields),
    'ready' => PerrengueReadyCommand.fromJson(raw.fields),
    'add' => PerrengueAddCommand.fromJson(raw.fields),
    'skip' => PerrengueSkipCommand.fromJson(raw.fields),
    'show_card' => PerrengueShowCardCommand.fromJson(raw.fields),
    'suggest' => PerrengueSuggestCommand.fromJson(raw.fields),
    'bring_back' => PerrengueBringBackCommand.fromJson(raw.fields),
    'give_time' => GiveTimeCommand.fromJson(raw.fields),
    _ => null,
  }) ?? UnknownCommand(raw);
}

sealed class PestenEvent {
  /// Reads one of a match of Pesten by its type.
  factory PestenEvent.of(Event raw) => typed<PestenEvent>(() => switch (raw.type) {
    'created' => CreatedEvent.fromJson(raw.data),
    'joined' => JoinedEvent.fromJson(raw.data),
    'entropy_added' => EntropyAddedEvent.fromJson(raw.data),
    'first_move_made' => FirstMoveMadeEvent.fromJson(raw.data),
    'left' => LeftEvent.fromJson(raw.data),
    'seat_changed' => SeatChangedEvent.fromJson(raw.data),
    'host_changed' => HostChangedEvent.fromJson(raw.data),
    'started' => StartedEvent.fromJson(raw.data),
    'cancelled' => CancelledEvent.fromJson(raw.data),
    'shuffled' => ShuffledEvent.fromJson(raw.data),
    'resigned' => ResignedEvent.fromJson(raw.data),
    'reacted' => ReactedEvent.fromJson(raw.data),
    'nudged' => NudgedEvent.fromJson(raw.data),
    'reminded' => RemindedEvent.fromJson(raw.data),
    'timed_out' => TimedOutEvent.fromJson(raw.data),
    'went_away' => WentAwayEvent.fromJson(raw.data),
    'returned' => ReturnedEvent.fromJson(raw.data),
    'forked' => ForkedEvent.fromJson(raw.data),
    'finished' => FinishedEvent.fromJson(raw.data),
    'time_added' => TimeAddedEvent.fromJson(raw.data),
    'result_voided' => ResultVoidedEvent.fromJson(raw.data),
    'dealt' => PestenDealtEvent.fromJson(raw.data),
    'played' => PestenPlayedEvent.fromJson(raw.data),
    'drew' => PestenDrewEvent.fromJson(raw.data),
    'passed' => PestenPassedEvent.fromJson(raw.data),
    'called' => PestenCalledEvent.fromJson(raw.data),
    'picked' => PestenPickedEvent.fromJson(raw.data),
    'exchanged' => PestenExchangedEvent.fromJson(raw.data),
    'sat_out' => PestenSatOutEvent.fromJson(raw.data),
    'challenged' => PestenChallengedEvent.fromJson(raw.data),
    'hands_moved' => PestenHandsMovedEvent.fromJson(raw.data),
    'revealed' => PestenRevealedEvent.fromJson(raw.data),
    'withdrew' => PestenWithdrewEvent.fromJson(raw.data),
    'round_ended' => PestenRoundEndedEvent.fromJson(raw.data),
    'reaction_withheld' => ReactionWithheldEvent.fromJson(raw.data),
    'time_given' => TimeGivenEvent.fromJson(raw.data),
    'vacation_changed' => VacationChangedEvent.fromJson(raw.data),
    'deadline_moved' => DeadlineMovedEvent.fromJson(raw.data),
    'watch_opened' => WatchOpenedEvent.fromJson(raw.data),
    'watch_closed' => WatchClosedEvent.fromJson(raw.data),
    _ => null,
  }) ?? UnknownEvent(raw);
}

sealed class PestenCommand implements TypedCommand {
  /// Reads one of a match of Pesten by its type.
  factory PestenCommand.of(Command raw) => typed<PestenCommand>(() => switch (raw.type) {
    'resign' => ResignCommand.fromJson(raw.fields),
    'react' => ReactCommand.fromJson(raw.fields),
    'nudge' => NudgeCommand.fromJson(raw.fields),
    'resume' => ResumeCommand.fromJson(raw.fields),
    'leave' => LeaveCommand.fromJson(raw.fields),
    'start' => StartCommand.fromJson(raw.fields),
    'take_seat' => TakeSeatCommand.fromJson(raw.fields),
    'add_bot' => AddBotCommand.fromJson(raw.fields),
    'cancel' => CancelCommand.fromJson(raw.fields),
    'play' => PestenPlayCommand.fromJson(raw.fields),
    'draw' => PestenDrawCommand.fromJson(raw.fields),
    'pass' => PestenPassCommand.fromJson(raw.fields),
    'give' => PestenGiveCommand.fromJson(raw.fields),
    'call_last_card' => PestenCallLastCardCommand.fromJson(raw.fields),
    'challenge' => PestenChallengeCommand.fromJson(raw.fields),
    'give_time' => GiveTimeCommand.fromJson(raw.fields),
    _ => null,
  }) ?? UnknownCommand(raw);
}

/// Every route of the API but the streams.
abstract base class Routes {
  Routes(this._transport);
  final Transport _transport;
  /// Create a player and sign in
  Future<SignIn> signInAsGuest({GuestRequest? body}) =>
      _transport.call(SignIn.fromJson, Route('POST', '/v1/auth/guest', body: encoded(body), repeatable: false, public: true));
  /// Get new tokens
  Future<SignIn> refresh(RefreshRequest body) =>
      _transport.call(SignIn.fromJson, Route('POST', '/v1/auth/refresh', body: encoded(body), public: true));
  /// End this sign-in
  Future<void> logOut() =>
      _transport.send(Route('POST', '/v1/auth/logout', repeatable: false));
  /// My profile and settings
  Future<Profile> getProfile() =>
      _transport.call(Profile.fromJson, Route('GET', '/v1/me'));
  /// Change my profile or settings
  Future<Profile> updateProfile({ProfileChange? body}) =>
      _transport.call(Profile.fromJson, Route('PATCH', '/v1/me', body: encoded(body)));
  /// Delete my account, for good
  Future<void> deleteAccount() =>
      _transport.send(Route('DELETE', '/v1/me'));
  /// Download all my data
  Future<AccountExport> exportAccount() =>
      _transport.call(AccountExport.fromJson, Route('GET', '/v1/me/export'));
  /// My sign-ins
  Future<SessionList> listSessions() =>
      _transport.call(SessionList.fromJson, Route('GET', '/v1/me/sessions'));
  /// End all my sign-ins but this one
  Future<void> endOtherSessions() =>
      _transport.send(Route('DELETE', '/v1/me/sessions'));
  /// End one of my sign-ins
  Future<void> endSession(String id) =>
      _transport.send(Route('DELETE', '/v1/me/sessions/${Uri.encodeComponent(id)}'));
  /// Say something to the others in a match
  Future<Message> postMessage(String id, MessageRequest body, {String? idempotencyKey}) =>
      _transport.call(Message.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/messages', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// A match's messages, the oldest first
  Future<MessageList> listMessages(String id, {int? after, String? cursor, int? limit}) =>
      _transport.call(MessageList.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/messages', query: {'after': after, 'cursor': cursor, 'limit': limit}));
  /// Mark a match's messages as read
  Future<void> markMessagesRead(String id, {ReadMark? body}) =>
      _transport.send(Route('PUT', '/v1/matches/${Uri.encodeComponent(id)}/messages/read', body: encoded(body)));
  /// How a match's chat stands for me, with the set phrases
  Future<Chat> getChat(String id) =>
      _transport.call(Chat.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/chat'));
  /// Mute a match's chat, or opt in to typed messages
  Future<Chat> updateChat(String id, ChatChoices body) =>
      _transport.call(Chat.fromJson, Route('PATCH', '/v1/matches/${Uri.encodeComponent(id)}/chat', body: encoded(body)));
  /// The decks that I can play with
  Future<DeckList> listDecks({String? game, String? cursor, int? limit}) =>
      _transport.call(DeckList.fromJson, Route('GET', '/v1/decks', query: {'game': game, 'cursor': cursor, 'limit': limit}));
  /// Upload a deck
  Future<Deck> uploadDeck(List<int> body, {String? game, String? name, String? kind}) =>
      _transport.call(Deck.fromJson, Route('POST', '/v1/decks', query: {'game': game, 'name': name, 'kind': kind}, body: body, repeatable: false));
  /// Read a deck without storing it
  Future<DeckPreview> previewDeck(List<int> body, {String? game, String? name, String? kind}) =>
      _transport.call(DeckPreview.fromJson, Route('POST', '/v1/deck-previews', query: {'game': game, 'name': name, 'kind': kind}, body: body));
  /// A deck with its cards
  Future<Deck> getDeck(String id, {String? game}) =>
      _transport.call(Deck.fromJson, Route('GET', '/v1/decks/${Uri.encodeComponent(id)}', query: {'game': game}));
  /// Replace my deck's cards
  Future<Deck> reviseDeck(String id, List<int> body, {String? game, String? name, String? kind}) =>
      _transport.call(Deck.fromJson, Route('PUT', '/v1/decks/${Uri.encodeComponent(id)}', query: {'game': game, 'name': name, 'kind': kind}, body: body));
  /// Delete my deck
  Future<void> deleteDeck(String id) =>
      _transport.send(Route('DELETE', '/v1/decks/${Uri.encodeComponent(id)}'));
  /// Download a deck as a file
  Future<List<int>> exportDeck(String id, {String? game, String? format}) =>
      _transport.send(Route('GET', '/v1/decks/${Uri.encodeComponent(id)}/export', query: {'game': game, 'format': format}));
  /// The games, with all that a settings screen needs
  Future<GameList> listGames() =>
      _transport.call(GameList.fromJson, Route('GET', '/v1/games'));
  /// Mail a one-time code
  Future<EmailCodeSent> sendEmailCode(EmailCodeRequest body) =>
      _transport.call(EmailCodeSent.fromJson, Route('POST', '/v1/auth/email-code', body: encoded(body), repeatable: false, public: true));
  /// Sign in with Apple, Google, a mailed code or a transfer code
  Future<SignIn> signInWithIdentity(SignInRequest body) =>
      _transport.call(SignIn.fromJson, Route('POST', '/v1/auth/sign-in', body: encoded(body), repeatable: false, public: true));
  /// Get a code that signs me in on another device
  Future<TransferCode> createTransferCode() =>
      _transport.call(TransferCode.fromJson, Route('POST', '/v1/me/transfer-codes', repeatable: false));
  /// The ways into my account
  Future<IdentityList> listIdentities() =>
      _transport.call(IdentityList.fromJson, Route('GET', '/v1/me/identities'));
  /// Link Apple, Google or an email address to my account
  Future<Identity> linkIdentity(Credential body) =>
      _transport.call(Identity.fromJson, Route('POST', '/v1/me/identities', body: encoded(body), repeatable: false));
  /// Unlink an identity
  Future<void> unlinkIdentity(String provider) =>
      _transport.send(Route('DELETE', '/v1/me/identities/${Uri.encodeComponent(provider)}'));
  /// Create a league
  Future<League> createLeague(LeagueRequest body, {String? idempotencyKey}) =>
      _transport.call(League.fromJson, Route('POST', '/v1/leagues', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// My leagues, and those that I am invited to
  Future<LeagueList> listLeagues() =>
      _transport.call(LeagueList.fromJson, Route('GET', '/v1/me/leagues'));
  /// Look at a league by its link, without joining
  Future<League> previewLeague(String code) =>
      _transport.call(League.fromJson, Route('GET', '/v1/league-invites/${Uri.encodeComponent(code)}'));
  /// Join a league
  Future<League> joinLeague(String code) =>
      _transport.call(League.fromJson, Route('POST', '/v1/league-invites/${Uri.encodeComponent(code)}/accept'));
  /// A season with its table
  Future<League> getLeague(String id) =>
      _transport.call(League.fromJson, Route('GET', '/v1/leagues/${Uri.encodeComponent(id)}'));
  /// Rename a league that I host
  Future<League> renameLeague(String id, LeagueChange body) =>
      _transport.call(League.fromJson, Route('PATCH', '/v1/leagues/${Uri.encodeComponent(id)}', body: encoded(body)));
  /// Cancel a season that I host, before its start
  Future<void> cancelLeague(String id) =>
      _transport.send(Route('DELETE', '/v1/leagues/${Uri.encodeComponent(id)}'));
  /// Start a season that I host
  Future<League> startLeague(String id) =>
      _transport.call(League.fromJson, Route('POST', '/v1/leagues/${Uri.encodeComponent(id)}/start'));
  /// A season's fixtures and results
  Future<FixtureList> listFixtures(String id, {String? playerId, String? cursor, int? limit}) =>
      _transport.call(FixtureList.fromJson, Route('GET', '/v1/leagues/${Uri.encodeComponent(id)}/fixtures', query: {'player_id': playerId, 'cursor': cursor, 'limit': limit}));
  /// Invite a friend to a season that has not started
  Future<void> inviteToLeague(String id, InvitationRequest body) =>
      _transport.send(Route('POST', '/v1/leagues/${Uri.encodeComponent(id)}/invitations', body: encoded(body)));
  /// Leave a season, decline it, or remove a player
  Future<void> removeFromLeague(String id, String player) =>
      _transport.send(Route('DELETE', '/v1/leagues/${Uri.encodeComponent(id)}/players/${Uri.encodeComponent(player)}'));
  /// Join the season after a finished one
  Future<League> joinNextSeason(String id) =>
      _transport.call(League.fromJson, Route('POST', '/v1/leagues/${Uri.encodeComponent(id)}/next-season'));
  /// Create a match
  Future<Match> createMatch(MatchRequest body, {String? idempotencyKey}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/matches', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// Look at an invite without joining
  Future<Invite> previewInvite(String code) =>
      _transport.call(Invite.fromJson, Route('GET', '/v1/invites/${Uri.encodeComponent(code)}'));
  /// Take a seat
  Future<Match> acceptInvite(String code, {AcceptRequest? body}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/invites/${Uri.encodeComponent(code)}/accept', body: encoded(body)));
  /// A match as I see it
  Future<Match> getMatch(String id, {int? version}) =>
      _transport.call(Match.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}', query: {'version': version}));
  /// Make a move, or give another command
  Future<Outcome> postCommand(String id, Command body, {String? idempotencyKey}) =>
      _transport.call(Outcome.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/commands', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// A match's events, as I may see them
  Future<EventList> listEvents(String id, {int? after, String? cursor, int? limit}) =>
      _transport.call(EventList.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/events', query: {'after': after, 'cursor': cursor, 'limit': limit}));
  /// My matches
  Future<SummaryList> listMyMatches({String? status, String? game, String? cursor, int? limit}) =>
      _transport.call(SummaryList.fromJson, Route('GET', '/v1/me/matches', query: {'status': status, 'game': game, 'cursor': cursor, 'limit': limit}));
  /// My invitations, friends, queue entries and leagues at once
  Future<Lists> getLists() =>
      _transport.call(Lists.fromJson, Route('GET', '/v1/me/lists'));
  /// My friends, and the requests to and from me
  Future<FriendList> listFriends() =>
      _transport.call(FriendList.fromJson, Route('GET', '/v1/me/friends'));
  /// Ask a player to be friends, or accept their request
  Future<Friend> addFriend(String id) =>
      _transport.call(Friend.fromJson, Route('PUT', '/v1/me/friends/${Uri.encodeComponent(id)}'));
  /// Decline or withdraw a request, or end a friendship
  Future<void> removeFriend(String id) =>
      _transport.send(Route('DELETE', '/v1/me/friends/${Uri.encodeComponent(id)}'));
  /// Accept a friend request
  Future<Friend> acceptFriend(String id) =>
      _transport.call(Friend.fromJson, Route('POST', '/v1/me/friends/${Uri.encodeComponent(id)}/accept'));
  /// Invite a friend to a lobby that I am in
  Future<void> inviteFriend(String id, InvitationRequest body) =>
      _transport.send(Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/invitations', body: encoded(body)));
  /// The invitations and rematch offers that I can accept
  Future<InvitationList> listInvitations() =>
      _transport.call(InvitationList.fromJson, Route('GET', '/v1/me/invitations'));
  /// Decline an invitation
  Future<void> declineInvitation(String id) =>
      _transport.send(Route('DELETE', '/v1/me/invitations/${Uri.encodeComponent(id)}'));
  /// Accept an invitation and take a seat
  Future<Match> acceptInvitation(String id, {AcceptRequest? body}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/me/invitations/${Uri.encodeComponent(id)}/accept', body: encoded(body)));
  /// Wait for opponents
  Future<QueueEntry> joinQueue(QueueRequest body, {String? idempotencyKey}) =>
      _transport.call(QueueEntry.fromJson, Route('POST', '/v1/me/queue', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// My entries in the queue
  Future<QueueEntryList> listQueueEntries() =>
      _transport.call(QueueEntryList.fromJson, Route('GET', '/v1/me/queue'));
  /// One of my entries
  Future<QueueEntry> getQueueEntry(String id) =>
      _transport.call(QueueEntry.fromJson, Route('GET', '/v1/me/queue/${Uri.encodeComponent(id)}'));
  /// Stop waiting
  Future<void> leaveQueue(String id) =>
      _transport.send(Route('DELETE', '/v1/me/queue/${Uri.encodeComponent(id)}'));
  /// How many are waiting for what
  Future<QueueLineList> listQueueLines({String? game}) =>
      _transport.call(QueueLineList.fromJson, Route('GET', '/v1/queue', query: {'game': game}));
  /// See what a request for a match would play
  Future<MatchPreview> previewMatch(MatchRequest body) =>
      _transport.call(MatchPreview.fromJson, Route('POST', '/v1/match-previews', body: encoded(body)));
  /// My devices
  Future<DeviceList> listDevices() =>
      _transport.call(DeviceList.fromJson, Route('GET', '/v1/me/devices'));
  /// Have notifications sent to this device
  Future<Device> registerDevice(String id, DeviceRequest body) =>
      _transport.call(Device.fromJson, Route('PUT', '/v1/me/devices/${Uri.encodeComponent(id)}', body: encoded(body)));
  /// Stop notifications to a device
  Future<void> unregisterDevice(String id) =>
      _transport.send(Route('DELETE', '/v1/me/devices/${Uri.encodeComponent(id)}'));
  /// The key that a browser subscribes with
  Future<PushKey> getPushKey() =>
      _transport.call(PushKey.fromJson, Route('GET', '/v1/push/key', public: true));
  /// An invite's link as a QR code
  Future<List<int>> getInviteQR(String code) =>
      _transport.send(Route('GET', '/v1/invites/${Uri.encodeComponent(code)}/qr', public: true));
  /// My statistics and ratings
  Future<PlayerStats> getMyStats() =>
      _transport.call(PlayerStats.fromJson, Route('GET', '/v1/me/stats'));
  /// A player's statistics and ratings
  Future<PlayerStats> getPlayerStats(String id) =>
      _transport.call(PlayerStats.fromJson, Route('GET', '/v1/players/${Uri.encodeComponent(id)}/stats'));
  /// What a finished match did to my rating
  Future<RatingChange> getRatingChange(String id) =>
      _transport.call(RatingChange.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/rating'));
  /// A game's players, the highest rating first
  Future<Leaderboard> getLeaderboard(String game, {String? cursor, int? limit}) =>
      _transport.call(Leaderboard.fromJson, Route('GET', '/v1/games/${Uri.encodeComponent(game)}/leaderboard', query: {'cursor': cursor, 'limit': limit}));
  /// Upload a voice note or a video
  Future<Upload> uploadRecording(String id, List<int> body, {String? idempotencyKey}) =>
      _transport.call(Upload.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/recordings', body: body, key: idempotencyKey ?? newKey()));
  /// Play a recording
  Future<List<int>> getRecording(String id, String token) =>
      _transport.send(Route('GET', '/v1/recordings/${Uri.encodeComponent(id)}', query: {'token': token}, public: true));
  /// A match move by move
  Future<FrameList> listFrames(String id, {String? seat, int? after, String? cursor, int? limit}) =>
      _transport.call(FrameList.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/frames', query: {'seat': seat, 'after': after, 'cursor': cursor, 'limit': limit}));
  /// A finished match as one document, nothing hidden
  Future<Replay> getReplay(String id) =>
      _transport.call(Replay.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/replay'));
  /// Play on from a move of a finished match, against bots
  Future<Match> forkMatch(String id, ForkRequest body, {String? idempotencyKey}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/forks', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// Play again with the same people and rules
  Future<Match> rematch(String id, {RematchRequest? body, String? idempotencyKey}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/rematch', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// My link to a match, and whether my words may be shared
  Future<Sharing> getSharing(String id) =>
      _transport.call(Sharing.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/share'));
  /// Make a link to a finished match that needs no sign-in
  Future<Sharing> share(String id, {SharingChange? body}) =>
      _transport.call(Sharing.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/share', body: encoded(body)));
  /// Allow or forbid my words in anyone's link to this match
  Future<Sharing> updateSharing(String id, {SharingChange? body}) =>
      _transport.call(Sharing.fromJson, Route('PATCH', '/v1/matches/${Uri.encodeComponent(id)}/share', body: encoded(body)));
  /// Withdraw my link
  Future<void> unshare(String id) =>
      _transport.send(Route('DELETE', '/v1/matches/${Uri.encodeComponent(id)}/share'));
  /// A shared match
  Future<Match> getSharedMatch(String token) =>
      _transport.call(Match.fromJson, Route('GET', '/v1/shared/${Uri.encodeComponent(token)}'));
  /// A shared match move by move
  Future<FrameList> listSharedFrames(String token, {String? seat, int? after, String? cursor, int? limit}) =>
      _transport.call(FrameList.fromJson, Route('GET', '/v1/shared/${Uri.encodeComponent(token)}/frames', query: {'seat': seat, 'after': after, 'cursor': cursor, 'limit': limit}));
  /// A shared match as one document
  Future<Replay> getSharedReplay(String token) =>
      _transport.call(Replay.fromJson, Route('GET', '/v1/shared/${Uri.encodeComponent(token)}/replay'));
  /// Play on from a move of a shared match, against bots
  Future<Match> forkSharedMatch(String token, ForkRequest body, {String? idempotencyKey}) =>
      _transport.call(Match.fromJson, Route('POST', '/v1/shared/${Uri.encodeComponent(token)}/forks', body: encoded(body), key: idempotencyKey ?? newKey()));
  /// My friend code, to read aloud
  Future<FriendCode> getFriendCode() =>
      _transport.call(FriendCode.fromJson, Route('GET', '/v1/me/friend-code'));
  /// Replace my friend code
  Future<FriendCode> renewFriendCode() =>
      _transport.call(FriendCode.fromJson, Route('POST', '/v1/me/friend-code', repeatable: false));
  /// Whose friend code it is
  Future<Player> findByFriendCode(String code) =>
      _transport.call(Player.fromJson, Route('GET', '/v1/friend-codes/${Uri.encodeComponent(code)}'));
  /// My place on a game's leaderboard
  Future<OwnRank> getMyRank(String game) =>
      _transport.call(OwnRank.fromJson, Route('GET', '/v1/games/${Uri.encodeComponent(game)}/leaderboard/me'));
  /// My friends and me, by rating and then by wins
  Future<FriendsLeaderboard> getFriendsLeaderboard(String game) =>
      _transport.call(FriendsLeaderboard.fromJson, Route('GET', '/v1/games/${Uri.encodeComponent(game)}/leaderboard/friends'));
  /// My record against each opponent
  Future<OpponentRecordList> listRecords({String? opponent, String? game, String? cursor, int? limit}) =>
      _transport.call(OpponentRecordList.fromJson, Route('GET', '/v1/me/records', query: {'opponent': opponent, 'game': game, 'cursor': cursor, 'limit': limit}));
  /// The running score across rematches
  Future<Series> getSeries(String id) =>
      _transport.call(Series.fromJson, Route('GET', '/v1/matches/${Uri.encodeComponent(id)}/series'));
  /// My saved house rules
  Future<RuleSetList> listRuleSets({String? game, String? cursor, int? limit}) =>
      _transport.call(RuleSetList.fromJson, Route('GET', '/v1/me/rule-sets', query: {'game': game, 'cursor': cursor, 'limit': limit}));
  /// Save house rules under a name
  Future<RuleSet> saveRuleSet(RuleSetRequest body) =>
      _transport.call(RuleSet.fromJson, Route('POST', '/v1/me/rule-sets', body: encoded(body), repeatable: false));
  /// One of my sets
  Future<RuleSet> getRuleSet(String id) =>
      _transport.call(RuleSet.fromJson, Route('GET', '/v1/me/rule-sets/${Uri.encodeComponent(id)}'));
  /// Replace one of my sets
  Future<RuleSet> replaceRuleSet(String id, RuleSetRequest body) =>
      _transport.call(RuleSet.fromJson, Route('PUT', '/v1/me/rule-sets/${Uri.encodeComponent(id)}', body: encoded(body)));
  /// Delete one of my sets
  Future<void> deleteRuleSet(String id) =>
      _transport.send(Route('DELETE', '/v1/me/rule-sets/${Uri.encodeComponent(id)}'));
  /// Why I am banned, and until when
  Future<Ban> getBan() =>
      _transport.call(Ban.fromJson, Route('GET', '/v1/me/ban'));
  /// The players I block
  Future<BlockList> listBlocks({String? cursor, int? limit}) =>
      _transport.call(BlockList.fromJson, Route('GET', '/v1/me/blocks', query: {'cursor': cursor, 'limit': limit}));
  /// Block a player
  Future<void> blockPlayer(String id) =>
      _transport.send(Route('PUT', '/v1/me/blocks/${Uri.encodeComponent(id)}'));
  /// Lift a block
  Future<void> unblockPlayer(String id) =>
      _transport.send(Route('DELETE', '/v1/me/blocks/${Uri.encodeComponent(id)}'));
  /// Report a story, a message, a name, a deck or conduct to the operator
  Future<Report> fileReport(ReportRequest body) =>
      _transport.call(Report.fromJson, Route('POST', '/v1/reports', body: encoded(body)));
  /// My reports, and what became of them
  Future<ReportList> listReports({String? cursor, int? limit}) =>
      _transport.call(ReportList.fromJson, Route('GET', '/v1/me/reports', query: {'cursor': cursor, 'limit': limit}));
  /// The terms of use, and whether I have accepted them
  Future<Terms> getTerms() =>
      _transport.call(Terms.fromJson, Route('GET', '/v1/me/terms'));
  /// Accept the terms of use
  Future<Terms> acceptTerms(TermsAcceptance body) =>
      _transport.call(Terms.fromJson, Route('PUT', '/v1/me/terms', body: encoded(body)));
  /// What an app needs to know at its start
  Future<AppConfig> getConfig() =>
      _transport.call(AppConfig.fromJson, Route('GET', '/v1/config', public: true));
  /// Get a ticket that opens streams from a browser
  Future<StreamTicket> createStreamTicket() =>
      _transport.call(StreamTicket.fromJson, Route('POST', '/v1/me/stream-tickets'));
  /// My vacation, and how much I have left
  Future<Vacation> getVacation() =>
      _transport.call(Vacation.fromJson, Route('GET', '/v1/me/vacation'));
  /// Go on vacation now, or move its end
  Future<Vacation> setVacation(VacationRequest body) =>
      _transport.call(Vacation.fromJson, Route('PUT', '/v1/me/vacation', body: encoded(body)));
  /// End my vacation
  Future<void> endVacation() =>
      _transport.send(Route('DELETE', '/v1/me/vacation'));
  /// Let anyone with a link watch
  Future<WatchLink> createWatchLink(String id) =>
      _transport.call(WatchLink.fromJson, Route('POST', '/v1/matches/${Uri.encodeComponent(id)}/watch', repeatable: false));
  /// Withdraw the watch link
  Future<void> deleteWatchLink(String id) =>
      _transport.send(Route('DELETE', '/v1/matches/${Uri.encodeComponent(id)}/watch'));
  /// A match as a spectator sees it
  Future<Match> getWatchedMatch(String token) =>
      _transport.call(Match.fromJson, Route('GET', '/v1/watch/${Uri.encodeComponent(token)}', public: true));
  /// A watched match's events
  Future<EventList> listWatchedEvents(String token, {int? after, String? cursor, int? limit}) =>
      _transport.call(EventList.fromJson, Route('GET', '/v1/watch/${Uri.encodeComponent(token)}/events', query: {'after': after, 'cursor': cursor, 'limit': limit}, public: true));
}
