// The app that clients/scenario puts through its faults. That package says
// what it must do and print.

import 'dart:io';

import 'package:carteado/carteado.dart';

Future<void> main(List<String> arguments) async {
  final [server, folder] = arguments;
  final store = FileStore(Directory(folder));
  final client = CarteadoClient(Uri.parse(server), tokens: store, moves: store);
  if (await client.player() == null) await client.signInAsGuest();
  for (final refusal in await client.moves.resume()) {
    print('refused ${refusal.code}');
  }

  const pesten = MatchRequest(game: 'pesten', seats: 2, rules: {'hand_size': 12}, bots: 1);
  await finish(client, await client.createMatch(pesten, idempotencyKey: 'first'));
  const perrengue = MatchRequest(game: 'perrengue', seats: 3, rules: {'recordings': 'voice'}, bots: 2);
  final match = await client.createMatch(perrengue, idempotencyKey: 'second');
  final voice = await File('$folder/voice.mp4').readAsBytes();
  print('uploaded ${(await client.uploadRecording(match.id, voice)).kind}');
  await client.moves.send(match.id, const ReactCommand(emoji: '🎉'));
  await finish(client, match);
  if ((await client.getMatch(match.id, version: 1)).state is UnknownState) {
    print('state unknown');
  }

  const device = DeviceRequest(provider: 'fcm', token: 'a-token-that-is-long-enough', appId: 'example');
  print('device ${(await client.registerForPush(device)).provider}');
  await client.getConfig();
  await Future.wait([for (var i = 0; i < 3; i++) client.getProfile()]);
  final ahead = client.serverTime.difference(DateTime.now());
  print('hours ahead ${(ahead.inMinutes / 60).round()}');
  await for (final inbox in client.observeInbox()) {
    if (inbox.matches.length == 3) break;
    await client.createMatch(const MatchRequest(game: 'pesten', seats: 2), idempotencyKey: 'third');
  }
  print('inbox 3');
  client.close();
}

Future<void> finish(CarteadoClient client, Match created) async {
  var moved = 0;
  await for (final MatchUpdate(:match, :events, :isReset) in client.observeMatch(created.id)) {
    if (isReset) print('reset');
    for (final event in events) {
      print('event ${event.version} ${knows(match, event) ? 'known' : event.type}');
    }
    if (match.version < moved || !match.waitingFor.contains(match.you)) continue;
    var move = match.legal.first;
    if (move.text != null) move = move.having({'text': '🎈🐈'});
    if (match.state is PestenState && PestenCommand.of(move) is UnknownCommand) {
      print('refused ${move.type}');
    }
    moved = (await client.moves.send(match.id, move)).match.version;
  }
  print('finished ${created.game}');
}

bool knows(Match match, Event event) => switch (match.state) {
  PestenState() => PestenEvent.of(event) is! UnknownEvent,
  PerrengueState() => PerrengueEvent.of(event) is! UnknownEvent,
  UnknownState() || null => false,
};
