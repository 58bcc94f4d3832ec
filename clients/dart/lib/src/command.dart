import 'json.dart';

/// One of the generated commands, such as `PestenPlayCommand`, or a [Command].
abstract interface class TypedCommand {
  Command toCommand();
}

/// A command as the server has it. An entry of `legal` goes back whole, with
/// the fields that this client does not know.
final class Command implements TypedCommand {
  const Command.fromJson(this.fields);

  final Json fields;

  String get type => fields['type'] as String;

  /// It is empty in an entry of `legal` that needs the player's words.
  String? get text => fields['text'] as String?;

  /// Sets some fields, such as `text` or `recording`.
  Command having(Json more) => Command.fromJson({...fields, ...more});

  Json toJson() => fields;

  @override
  Command toCommand() => this;
}
