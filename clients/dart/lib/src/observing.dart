import 'dart:convert';

import 'api.gen.dart';
import 'event_source.dart';
import 'transport.dart';
import 'waiting.dart';

/// A match as it is now.
final class MatchUpdate {
  const MatchUpdate(this.match, {this.events = const [], this.isReset = false});

  final Match match;

  /// Those since the last update, each once and in order. The match may be
  /// ahead of them.
  final List<Event> events;

  /// The server's database has gone back in time: drop what you hold of this
  /// match.
  final bool isReset;
}

/// The player's matches, and what awaits their answer.
final class Inbox {
  const Inbox(this.matches, this.lists);

  /// Those that await the player first, and then by their last change.
  final List<Summary> matches;

  /// Invitations, friends, queue entries and leagues.
  final Lists lists;
}

Future<void> followMatch(Routes api, String id, EventSource<MatchUpdate> source) async {
  final first = await persist(() async => source.isWanted ? await api.getMatch(id) : null);
  if (first == null) return;
  var match = first;
  var position = match.position;
  var events = <Event>[];
  source.add(MatchUpdate(match));
  final path = '/v1/matches/${Uri.encodeComponent(id)}/stream';
  await source.follow(() => Route('GET', path, query: {'position': position}), (sent) async {
    switch (sent) {
      case null:
        events = []; // they come again
      case {'event': 'reset'}:
        match = await api.getMatch(id);
        position = match.position;
        source.add(MatchUpdate(match, isReset: true));
      case {'event': _}:
        break;
      case {'data': final data}:
        events.add(read(Event.fromJson, data));
      case {'id': final reached} when events.isNotEmpty:
        if (match.version < events.last.version) match = await api.getMatch(id);
        source.add(MatchUpdate(match, events: events));
        position = reached;
        events = [];
    }
  });
}

Future<void> followInbox(Routes api, String? game, EventSource<Inbox> source) async {
  var summaries = <String, Summary>{};
  late Lists lists;
  await source.follow(() => Route('GET', '/v1/me/stream', query: {'game': game}), (sent) async {
    switch (sent) {
      case null:
        // 200 can be open.
        final page = await api.listMyMatches(game: game, limit: 250);
        summaries = {for (final summary in page.items) summary.id: summary};
        lists = await api.getLists();
      case {'event': 'removed', 'data': final data}:
        summaries.remove(read((json) => json, data)['match_id']);
      case {'event': 'lists', 'data': final data}:
        lists = read(Lists.fromJson, data);
      case {'event': 'chat', 'data': final data}:
        final chat = read(Chat.fromJson, data);
        if (summaries[chat.matchId] case final summary?) {
          summaries[summary.id] = read(Summary.fromJson, jsonEncode({...summary.toJson(), 'unread': chat.unread}));
        }
      case {'data': final data} when !sent.containsKey('event'):
        final summary = read(Summary.fromJson, data);
        summaries[summary.id] = summary;
      default:
        return;
    }
    source.add(Inbox([...summaries.values]..sort(_inInbox), lists));
  });
}

int _inInbox(Summary a, Summary b) {
  if (a.yourTurn != b.yourTurn) return a.yourTurn ? -1 : 1;
  return b.updatedAt.compareTo(a.updatedAt);
}
