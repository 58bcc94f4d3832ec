import 'dart:math';

import 'exception.dart';

/// Lets one piece of work run at a time.
final class Turns {
  Future<void> _last = Future.value();

  Future<T> take<T>(Future<T> Function() work) {
    final result = _last.then((_) => work());
    _last = settled(result);
    return result;
  }
}

/// Completes with some work, whether that fails or not.
Future<void> settled(Future<Object?> work) => work.then<void>((_) {}, onError: (Object _) {});

/// Pauses longer after each failure, with jitter so that a server that comes
/// back is not rushed.
Future<void> backOff(int failures, int atLeastSeconds) {
  final pause = min(250 << min(failures, 6), 10000) ~/ 2;
  final millis = max(pause + Random().nextInt(pause), atLeastSeconds * 1000);
  return Future.delayed(Duration(milliseconds: millis));
}

/// Tries until the server itself has answered, however long that takes.
Future<T> persist<T>(Future<T> Function() attempt) async {
  while (true) {
    try {
      return await attempt();
    } on CarteadoException catch (error) {
      if (!error.isPassing) rethrow;
      await backOff(3, error.retryAfter);
    }
  }
}
