import 'api.gen.dart';

/// A refusal by the server, or a failure to reach it.
final class CarteadoException implements Exception {
  const CarteadoException(this.status, this.code, this.detail, {this.problem, this.retryAfter = 0});

  /// It is 0 if no answer came that could be read.
  final int status;

  /// Stable, such as `stale_turn`. It is `offline` without an answer, and
  /// `http_error` for one from a proxy.
  final String code;

  /// In English, for the developer.
  final String detail;

  /// What the server said, with a `message` for the player.
  final Problem? problem;

  /// The seconds that it asked to wait.
  final int retryAfter;

  /// Whether the same request may soon succeed. What a proxy says is no answer,
  /// but for its limit on sizes.
  bool get isPassing => switch (code) {
    'http_error' => status != 413,
    'match_damaged' => false,
    _ => status == 0 || status == 429 || status >= 500,
  };

  @override
  String toString() => '$code: $detail';
}

const signInChanged = CarteadoException(401, 'unauthenticated', 'the sign-in has ended or changed');

CarteadoException offline(Object cause) => CarteadoException(0, 'offline', '$cause');

bool refusesToken(CarteadoException error) => error.code == 'token_expired' || error.code == 'unauthenticated';
