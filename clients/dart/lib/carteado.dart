/// A client for Carteado.
library;

export 'src/api.gen.dart' hide Routes;
export 'src/client.dart';
export 'src/command.dart';
export 'src/exception.dart' show CarteadoException;
export 'src/json.dart' show Json;
export 'src/move_queue.dart';
export 'src/observing.dart' show Inbox, MatchUpdate;
export 'src/store.dart';
