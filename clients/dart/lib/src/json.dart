import 'dart:convert';

/// A JSON object.
typedef Json = Map<String, Object?>;

List<T> listOf<T>(Object? json, T Function(Object?) read) => [for (final item in json as List) read(item)];

Map<String, T> mapOf<T>(Object? json, T Function(Object?) read) => {
  for (final MapEntry(:key, :value) in (json as Json).entries) key: read(value),
};

/// Leaves out what is absent, and writes a time as text.
Json jsonOf(Json fields) => {
  for (final MapEntry(:key, :value) in fields.entries)
    if (value != null) key: value is DateTime ? value.toUtc().toIso8601String() : value,
};

List<int>? encoded(Object? body) => body == null ? null : utf8.encode(jsonEncode(body));

/// Gives null for fields that do not fit the type, so that they become an unknown case.
T? typed<T>(T? Function() read) {
  try {
    return read();
  } on TypeError {
    return null;
  } on FormatException {
    return null;
  }
}
