package main

import (
	"fmt"
	"slices"
	"strings"
)

var dartTypes = spelling{
	kindAny: "Object?", kindString: "String", kindInt: "int", kindDouble: "double", kindBool: "bool",
	kindTime: "DateTime", kindBytes: "List<int>", kindList: "List<%s>", kindMap: "Map<String, %s>",
}

const dartHead = `// dart format off
// ignore_for_file: type=lint

import 'command.dart';
import 'json.dart';
import 'transport.dart';`

func dartName(name string) string {
	if slices.Contains(strings.Fields("case class default do final for in is new return with"), name) {
		return name + "Value"
	}
	return camel(name)
}

func dartType(m member) string { return strings.Replace(dartTypes.ofMember(m), "??", "?", 1) }

// dartRead makes a value of some JSON.
func dartRead(t shape, json string) string {
	switch t.kind {
	case kindAny:
		return json
	case kindDouble:
		return "(" + json + " as num).toDouble()"
	case kindTime:
		return "DateTime.parse(" + json + " as String)"
	case kindList:
		return fmt.Sprintf("listOf(%s, (it) => %s)", json, dartRead(*t.of, "it"))
	case kindMap:
		return fmt.Sprintf("mapOf(%s, (it) => %s)", json, dartRead(*t.of, "it"))
	case kindModel:
		return fmt.Sprintf("%s.fromJson(%s as Json)", t.model, json)
	}
	return json + " as " + dartTypes.of(t)
}

func writeDart(f *file, a *api) {
	f.line(dartHead)
	for _, m := range a.models {
		writeDartModel(f, m)
	}
	writeDartState(f, a.games)
	for _, role := range []string{event, command} {
		f.line("\n/// A newer server's.")
		f.line("final class Unknown%s implements %s {",
			role, list(a.games, func(g game) string { return g.name + role }))
		f.line("  const Unknown%s(this.raw);\n  final %[1]s raw;", role)
		f.line("%s}", when(role == command, "  Command toCommand() => raw;\n"))
	}
	for _, g := range a.games {
		writeDartUnion(f, g.name, event, g.events)
		writeDartUnion(f, g.name, command, g.commands)
	}
	f.line("\n/// Every route of the API but the streams.\nabstract base class Routes {")
	f.line("  Routes(this._transport);\n  final Transport _transport;")
	for _, r := range a.routes {
		writeDartRoute(f, r)
	}
	f.line("}")
}

func writeDartModel(f *file, m *model) {
	f.line("")
	f.doc("/// %s", m.doc)
	f.line("final class %s%s {", m.name, when(m.role != "", " implements "+strings.Join(m.unions, ", ")))
	arguments := list(m.fields, func(p member) string {
		return when(p.required, "required ") + "this." + dartName(p.name)
	})
	f.line("  const %s(%s);", m.name, when(arguments != "", "{"+arguments+"}"))
	f.line("  factory %s.fromJson(Json json) => %[1]s(", m.name)
	for _, field := range m.fields {
		value := fmt.Sprintf("json['%s']", field.name)
		orNull := when(!field.required, value+" == null ? null : ")
		f.line("    %s: %s%s,", dartName(field.name), orNull, dartRead(field.shape, value))
	}
	f.line("  );")
	for _, field := range m.fields {
		f.doc("  /// %s", field.doc)
		f.line("  final %s %s;", dartType(field), dartName(field.name))
	}
	pair := func(p member) string { return fmt.Sprintf("'%s': %s", p.name, dartName(p.name)) }
	f.line("  Json toJson() => jsonOf({%s});", list(m.fields, pair))
	if m.role == command {
		f.line("  Command toCommand() => Command.fromJson({'type': '%s', ...toJson()});", m.tag)
	}
	f.line("}")
}

func writeDartState(f *file, games []game) {
	f.line("\n/// A game's own state.\nsealed class GameState {")
	f.line("  factory GameState.fromJson(Json json) => typed<GameState>(() => switch (json['game']) {")
	for _, g := range games {
		f.line("    '%s' => %s.fromJson(json),", g.id, g.state.name)
	}
	f.line("    _ => null,\n  }) ?? UnknownState(json);\n  Json toJson();\n}")
	f.line("\n/// Of a studio's own game, or a newer server's.\nfinal class UnknownState implements GameState {")
	f.line("  const UnknownState(this.fields);\n  final Json fields;\n  Json toJson() => fields;\n}")
}

func writeDartUnion(f *file, game, role string, cases []*model) {
	fields := map[string]string{event: "data", command: "fields"}[role]
	f.line("\nsealed class %s%s%s {", game, role, when(role == command, " implements TypedCommand"))
	f.line("  /// Reads one of a match of %s by its type.", game)
	f.line("  factory %s%s.of(%[2]s raw) => typed<%[1]s%[2]s>(() => switch (raw.type) {", game, role)
	for _, m := range cases {
		f.line("    '%s' => %s.fromJson(raw.%s),", m.tag, m.name, fields)
	}
	f.line("    _ => null,\n  }) ?? Unknown%s(raw);\n}", role)
}

// writeDartRoute makes what is required positional, and the rest named.
func writeDartRoute(f *file, r route) {
	var positional, named []string
	for _, argument := range r.arguments() {
		if argument.required {
			positional = append(positional, dartType(argument)+" "+dartName(argument.name))
		} else {
			named = append(named, dartType(argument)+" "+dartName(argument.name))
		}
	}
	if r.keyed {
		named = append(named, "String? idempotencyKey")
	}
	if len(named) > 0 {
		positional = append(positional, "{"+strings.Join(named, ", ")+"}")
	}
	call := fmt.Sprintf("Route('%s', '%s'", r.method, r.address("${Uri.encodeComponent(%s)}"))
	if len(r.query) > 0 {
		pair := func(p member) string { return fmt.Sprintf("'%s': %s", p.name, dartName(p.name)) }
		call += ", query: {" + list(r.query, pair) + "}"
	}
	if r.body != nil {
		call += ", body: " + map[bool]string{true: "body", false: "encoded(body)"}[r.body.shape.kind == kindBytes]
	}
	call += when(r.keyed, ", key: idempotencyKey ?? newKey()") + when(!r.repeatable, ", repeatable: false")
	call += when(r.public, ", public: true") + ")"

	f.doc("  /// %s", r.doc)
	signature := fmt.Sprintf("%s(%s)", r.id, strings.Join(positional, ", "))
	switch {
	case r.answer == nil:
		f.line("  Future<void> %s =>\n      _transport.send(%s);", signature, call)
	case r.answer.kind == kindBytes:
		f.line("  Future<List<int>> %s =>\n      _transport.send(%s);", signature, call)
	default:
		f.line("  Future<%s> %s =>\n      _transport.call(%[1]s.fromJson, %[3]s);", r.answer.model, signature, call)
	}
}
