import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'api.gen.dart';
import 'exception.dart';
import 'json.dart';
import 'token_keeper.dart';
import 'waiting.dart';

const _retries = 5;

/// A longer wait is for the app to show, and not to hang on.
const _longestWaitSeconds = 60;

/// A file gets the time that it takes on a bad network.
const _slowestBytesPerMilli = 20;
const _patience = Duration(seconds: 15);

/// One request, before it has a token.
final class Route {
  const Route(
    this.method,
    this.path, {
    this.query = const {},
    this.body,
    this.key,
    this.repeatable = true,
    this.public = false,
  });

  final String method;
  final String path;
  final Json query;
  final List<int>? body;
  final String? key;
  final bool repeatable;
  final bool public;

  bool get endsSignIn => path == '/v1/auth/logout' || method == 'DELETE' && path == '/v1/me';
}

String newKey() {
  final random = Random.secure();
  return base64Url.encode(List.generate(18, (_) => random.nextInt(256)));
}

/// An answer that cannot be read, such as a hotel's log-in page, counts as none.
T read<T>(T Function(Json) type, String json) =>
    typed(() => type(jsonDecode(json) as Json)) ?? (throw offline('the answer cannot be read'));

/// Gets requests to the server: with a fresh token, and as often as is safe.
/// Whatever is no success is thrown.
final class Transport {
  Transport(Uri server, this.session, this._headers) : _server = '$server'.replaceFirst(RegExp(r'/+$'), '');

  final TokenKeeper session;
  final String _server;
  final Map<String, String> _headers;
  final _http = HttpClient();
  var _clockOffset = Duration.zero;

  DateTime get serverTime => DateTime.now().add(_clockOffset);

  Future<String?> player() async => (await session.load())?.player.id;

  void close() => _http.close();

  Future<T> call<T>(T Function(Json) type, Route route) async {
    final answer = read(type, textOf(await send(route)));
    if (answer is SignIn) await session.save(answer);
    return answer;
  }

  Future<List<int>> send(Route route) async => sendAs(await player(), route);

  Future<List<int>> sendAs(String? player, Route route) async {
    for (var failures = 0; ; failures++) {
      try {
        final body = await signed(player, route, (token) => _exchange(route, token));
        if (route.endsSignIn) await session.end(player);
        return body;
      } on CarteadoException catch (error) {
        final isSafe = error.isPassing && (route.repeatable || error.status == 429);
        final isSoon = error.retryAfter <= _longestWaitSeconds;
        if (!isSafe || !isSoon || failures == _retries) rethrow;
        await backOff(failures, error.retryAfter);
      }
    }
  }

  /// Tries once more with a new token if the old one is refused. Nothing goes
  /// out as someone who signed in later.
  Future<T> signed<T>(String? player, Route route, Future<T> Function(String? token) attempt) async {
    final signIn = route.public ? null : await _signInOf(player);
    try {
      return await attempt(signIn?.accessToken);
    } on CarteadoException catch (error) {
      if (signIn == null || !refusesToken(error)) rethrow;
      await session.renew(signIn, () => _refresh(signIn));
      return attempt((await _signInOf(player))?.accessToken);
    }
  }

  Future<SignIn?> _signInOf(String? player) async {
    final signIn = await session.load();
    return signIn?.player.id == player ? signIn : throw signInChanged;
  }

  Future<SignIn> _refresh(SignIn stale) async {
    final body = encoded(RefreshRequest(refreshToken: stale.refreshToken));
    final route = Route('POST', '/v1/auth/refresh', body: body);
    return read(SignIn.fromJson, textOf(await _exchange(route, null)));
  }

  Future<List<int>> _exchange(Route route, String? token) =>
      orOffline(() async => _bytesOf(await open(_http, route, token)));

  /// Completes as soon as the answer begins.
  Future<HttpClientResponse> open(HttpClient http, Route route, String? token) async {
    final query = Uri(queryParameters: jsonOf(route.query).map((name, value) => MapEntry(name, '$value'))).query;
    final url = Uri.parse('$_server${route.path}${query.isEmpty ? '' : '?'}$query');
    final request = await http.openUrl(route.method, url).timeout(_patience);
    final body = route.body ?? const [];
    jsonOf({
      ..._headers,
      'Authorization': token == null ? null : 'Bearer $token',
      'Idempotency-Key': route.key,
    }).forEach((name, value) => request.headers.set(name, '$value'));
    request.contentLength = body.length;
    request.add(body);
    final sending = Duration(milliseconds: body.length ~/ _slowestBytesPerMilli);
    final timer = Timer(_patience + sending, request.abort);
    final response = await request.close().whenComplete(timer.cancel);

    final time = DateTime.tryParse(response.headers.value('Server-Time') ?? '');
    _clockOffset = time?.difference(DateTime.now()) ?? _clockOffset;
    return response.statusCode ~/ 100 == 2 ? response : throw await _refusalOf(response);
  }
}

String textOf(List<int> body) => utf8.decode(body, allowMalformed: true);

Future<List<int>> _bytesOf(HttpClientResponse response) =>
    response.timeout(_patience).fold(<int>[], (all, bytes) => all..addAll(bytes));

Future<CarteadoException> _refusalOf(HttpClientResponse response) async {
  final body = textOf(await _bytesOf(response));
  final problem = typed(() => Problem.fromJson(jsonDecode(body) as Json));
  return CarteadoException(
    response.statusCode,
    problem?.code ?? 'http_error',
    problem?.detail ?? 'HTTP ${response.statusCode}',
    problem: problem,
    retryAfter: int.tryParse(response.headers.value('Retry-After') ?? '') ?? 0,
  );
}

Future<T> orOffline<T>(Future<T> Function() work) async {
  try {
    return await work();
  } on IOException catch (error) {
    throw offline(error);
  } on TimeoutException catch (error) {
    throw offline(error);
  }
}
