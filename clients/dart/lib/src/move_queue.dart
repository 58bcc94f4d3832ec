import 'dart:convert';

import 'api.gen.dart';
import 'command.dart';
import 'exception.dart';
import 'json.dart';
import 'store.dart';
import 'transport.dart';
import 'waiting.dart';

/// A command that the server has yet to answer.
final class QueuedMove {
  const QueuedMove._(this.matchId, this.command, this._key);

  factory QueuedMove._fromJson(Json json) =>
      QueuedMove._(json['match_id'] as String, Command.fromJson(json['command'] as Json), json['key'] as String);

  final String matchId;
  final Command command;
  final String _key;

  Json toJson() => {'match_id': matchId, 'command': command, 'key': _key};
}

/// Sends a player's moves. Each is stored with its key first, and counts once
/// whatever becomes of the network or the app.
final class MoveQueue {
  MoveQueue(this._transport, this._store);

  final Transport _transport;
  final Store _store;
  final _changing = Turns();
  final _deliveries = <String, Future<Outcome>>{}; // by key

  /// Completes once the server has answered.
  Future<Outcome> send(String matchId, TypedCommand command) async {
    final deliveries = await _changing.take(() async {
      final player = await _transport.player() ?? (throw signInChanged);
      final moves = [...await _storedFor(player), QueuedMove._(matchId, command.toCommand(), newKey())];
      await _keep(player, moves);
      return _start(player, moves);
    });
    return deliveries.last;
  }

  /// The signed-in player's, the oldest first.
  Future<List<QueuedMove>> pending() async {
    final player = await _transport.player();
    return player == null ? [] : _storedFor(player);
  }

  /// Sends what an earlier run of the app has left, and gives the refusals once
  /// the server has answered all of it. Call it at the start and after a sign-in.
  Future<List<CarteadoException>> resume() async {
    final player = await _transport.player();
    if (player == null) return [];
    final refusals = <CarteadoException>[];
    final deliveries = await _changing.take(() async => _start(player, await _storedFor(player)));
    for (final delivery in deliveries) {
      try {
        await delivery;
      } on CarteadoException catch (refusal) {
        refusals.add(refusal);
      }
    }
    return refusals;
  }

  /// A match's moves go one at a time, in order.
  List<Future<Outcome>> _start(String player, List<QueuedMove> moves) {
    final latest = <String, Future<void>>{};
    return moves.map((move) {
      final delivery = _deliveries[move._key] ??= _deliver(player, move, latest[move.matchId]);
      latest[move.matchId] = settled(delivery);
      return delivery;
    }).toList();
  }

  Future<Outcome> _deliver(String player, QueuedMove move, Future<void>? before) async {
    await before;
    final path = '/v1/matches/${Uri.encodeComponent(move.matchId)}/commands';
    final route = Route('POST', path, body: encoded(move.command), key: move._key);
    var isAnswered = false;
    try {
      final outcome = await persist(() async => read(Outcome.fromJson, textOf(await _transport.sendAs(player, route))));
      isAnswered = true;
      return outcome;
    } on CarteadoException catch (refusal) {
      // One whose token is refused waits for its player's return.
      isAnswered = !refusesToken(refusal);
      rethrow;
    } finally {
      await _changing.take(() async {
        _deliveries.remove(move._key)?.ignore();
        if (!isAnswered) return;
        final moves = await _storedFor(player);
        await _keep(player, moves..removeWhere((it) => it._key == move._key));
      });
    }
  }

  Future<List<QueuedMove>> _storedFor(String player) async {
    final kept = await _store.read('moves-$player') ?? '[]';
    return listOf(jsonDecode(kept), (it) => QueuedMove._fromJson(it as Json));
  }

  Future<void> _keep(String player, List<QueuedMove> moves) =>
      _store.write('moves-$player', moves.isEmpty ? null : jsonEncode(moves));
}
