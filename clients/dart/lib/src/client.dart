import 'api.gen.dart';
import 'event_source.dart';
import 'move_queue.dart';
import 'observing.dart';
import 'store.dart';
import 'token_keeper.dart';
import 'transport.dart';

/// One player's connection to a Carteado server. Its routes are generated,
/// under the names of the API's description.
final class CarteadoClient extends Routes {
  /// [tokens] keeps the sign-in: a guest who loses it loses the account.
  /// [moves] keeps the moves that are on their way. [headers] go with every
  /// request, such as `X-App-Version`.
  CarteadoClient(Uri server, {required Store tokens, required Store moves, Map<String, String> headers = const {}})
    : this._(Transport(server, TokenKeeper(tokens), headers), moves);

  CarteadoClient._(Transport transport, Store moves)
    : _transport = transport,
      moves = MoveQueue(transport, moves),
      super(transport);

  final Transport _transport;
  final MoveQueue moves;

  /// The clock that deadlines go by, whatever the phone's says.
  DateTime get serverTime => _transport.serverTime;

  /// Who is signed in.
  Future<Player?> player() async => (await _transport.session.load())?.player;

  /// Gives a match now and after every change, through any number of lost
  /// connections, until it is over.
  Stream<MatchUpdate> observeMatch(String id) =>
      EventSource<MatchUpdate>(_transport, (source) => followMatch(this, id, source)).values;

  /// Gives the inbox now and after every change, through any number of lost
  /// connections.
  Stream<Inbox> observeInbox({String? game}) =>
      EventSource<Inbox>(_transport, (source) => followInbox(this, game, source)).values;

  /// Registers this installation for notifications. Call it at every start,
  /// and when the token changes.
  Future<Device> registerForPush(DeviceRequest device) async =>
      registerDevice(await _transport.session.deviceId(), device);

  /// Ends the client, for a program that wants to end. A move that is on its way
  /// stays in the store.
  void close() => _transport.close();
}
