import 'dart:io';

/// Keeps a few small values between runs of the app.
abstract interface class Store {
  Future<String?> read(String key);

  /// Has stored the value, or with null removed it, once it completes.
  Future<void> write(String key, String? value);
}

/// Keeps each value in a file of a folder.
final class FileStore implements Store {
  const FileStore(this._folder);

  final Directory _folder;

  File _file(String key) => File('${_folder.path}/$key');

  @override
  Future<String?> read(String key) async {
    try {
      return await _file(key).readAsString();
    } on PathNotFoundException {
      return null;
    }
  }

  @override
  Future<void> write(String key, String? value) async {
    final file = _file(key);
    if (value != null) {
      final draft = await _file('$key.draft').create(recursive: true);
      await draft.writeAsString(value, flush: true);
      await draft.rename(file.path);
    } else if (await file.exists()) {
      await file.delete();
    }
  }
}
