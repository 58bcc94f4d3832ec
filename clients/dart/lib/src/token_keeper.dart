import 'dart:convert';

import 'api.gen.dart';
import 'exception.dart';
import 'json.dart';
import 'store.dart';
import 'transport.dart';
import 'waiting.dart';

/// Keeps the tokens.
final class TokenKeeper {
  TokenKeeper(this._store);

  final Store _store;
  final _changing = Turns();

  Future<SignIn?> load() async {
    final kept = await _store.read('sign-in');
    return kept == null ? null : SignIn.fromJson(jsonDecode(kept) as Json);
  }

  Future<void> save(SignIn signIn) => _changing.take(() => _write(signIn));

  /// Forgets a player's sign-in, and leaves alone one that has taken its place.
  Future<void> end(String? player) => _changing.take(() async {
    if ((await load())?.player.id == player) await _write(null);
  });

  Future<String> deviceId() => _changing.take(() async {
    final id = await _store.read('device') ?? newKey();
    await _store.write('device', id);
    return id;
  });

  /// Requests that meet the same stale token share one refresh. An outage
  /// signs nobody out.
  Future<void> renew(SignIn stale, Future<SignIn> Function() refresh) => _changing.take(() async {
    if ((await load())?.refreshToken != stale.refreshToken) return;
    try {
      await _write(await refresh());
    } on CarteadoException catch (error) {
      if (!refusesToken(error)) rethrow;
      await _write(null);
    }
  });

  Future<void> _write(SignIn? signIn) => _store.write('sign-in', signIn == null ? null : jsonEncode(signIn));
}
