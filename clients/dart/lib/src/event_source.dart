import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'exception.dart';
import 'transport.dart';
import 'waiting.dart';

/// The server speaks every 15 seconds. A phone that changed networks is never
/// told that its connection is dead.
const _longestSilence = Duration(seconds: 40);

/// A server-sent message, by its fields `event`, `id` and `data`.
typedef Sent = Map<String, String>;

/// Follows a route for as long as somebody listens to [values].
final class EventSource<T> {
  EventSource(this._transport, Future<void> Function(EventSource<T>) work) {
    _values.onListen = () => work(this).catchError(_fail).whenComplete(_close);
    _values.onCancel = _hangUp;
  }

  final Transport _transport;
  final _values = StreamController<T>();
  final _http = HttpClient();

  Stream<T> get values => _values.stream;

  bool get isWanted => _values.hasListener;

  void add(T value) => _values.add(value);

  /// Connects again and again, until the server has nothing left or refuses
  /// for good. Each connection begins with null.
  Future<void> follow(Route Function() route, Future<void> Function(Sent?) hear) async {
    final player = await _transport.player();
    for (var failures = 0; isWanted; failures++) {
      var retryAfter = 0;
      try {
        final isSpent = await orOffline(() async {
          final response = await _transport.signed(player, route(), (token) => _transport.open(_http, route(), token));
          if (response.statusCode == HttpStatus.noContent) return true;
          if (response.headers.contentType?.mimeType != 'text/event-stream') {
            await response.listen(null).cancel();
            throw offline('the answer is no stream');
          }
          await for (final sent in _sentIn(response)) {
            if (await _transport.player() != player) throw signInChanged;
            await hear(sent);
            if (sent != null) failures = 0;
          }
          return false;
        });
        if (isSpent) return;
      } on CarteadoException catch (error) {
        if (!error.isPassing) rethrow;
        retryAfter = error.retryAfter;
      }
      if (isWanted) await backOff(failures, retryAfter);
    }
  }

  void _fail(Object error, StackTrace trace) => _values.addError(error, trace);

  void _hangUp() => _http.close(force: true);

  void _close() => unawaited(_values.close());
}

Stream<Sent?> _sentIn(HttpClientResponse response) async* {
  final lines = response
      .timeout(_longestSilence)
      .transform(const Utf8Decoder(allowMalformed: true))
      .transform(const LineSplitter());
  var sent = <String, String>{};
  var isFirst = true;
  await for (final line in lines) {
    if (isFirst) yield null;
    isFirst = false;
    if (line.isEmpty) {
      yield sent;
      sent = {};
    } else if (line.indexOf(': ') case final colon when colon > 0) {
      sent[line.substring(0, colon)] = line.substring(colon + 2);
    }
  }
}
