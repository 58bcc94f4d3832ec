package main

import (
	"fmt"
	"slices"
	"strings"
)

var swiftTypes = spelling{
	kindAny: "JSON", kindString: "String", kindInt: "Int", kindDouble: "Double", kindBool: "Bool", kindTime: "Date",
	kindBytes: "Data", kindList: "[%s]", kindMap: "[String: %s]",
}

func swiftName(name string) string {
	if slices.Contains(strings.Fields("as case class default do for in is operator public repeat return self"), name) {
		return "`" + name + "`"
	}
	return camel(name)
}

func swiftArgument(m member) string {
	return swiftName(m.name) + ": " + swiftTypes.ofMember(m) + when(!m.required, " = nil")
}

func writeSwift(f *file, a *api) {
	f.line("// swift-format-ignore-file\n\nimport Foundation")
	for _, m := range a.models {
		writeSwiftModel(f, m)
	}
	writeSwiftState(f, a.games)
	for _, g := range a.games {
		writeSwiftUnion(f, g.name, event, g.events)
		writeSwiftUnion(f, g.name, command, g.commands)
	}
	f.line("\nextension CarteadoClient {")
	for _, r := range a.routes {
		writeSwiftRoute(f, r)
	}
	f.line("}")
}

func writeSwiftModel(f *file, m *model) {
	f.line("")
	f.doc("/// %s", m.doc)
	kind, binding := "struct", "var"
	holdsItself := slices.ContainsFunc(m.fields, func(field member) bool { return field.shape.model == m.name })
	if holdsItself { // which no value can
		kind, binding = "final class", "let"
	}
	f.line("public %s %s: Codable, Equatable, Sendable%s {", kind, m.name, when(m.role == command, ", TypedCommand"))
	if holdsItself {
		same := each(m.fields, func(field member) string {
			return fmt.Sprintf("a.%s == b.%[1]s", swiftName(field.name))
		})
		f.line("  public static func == (a: %s, b: %[1]s) -> Bool { %s }", m.name, strings.Join(same, " && "))
	}
	if m.role == command {
		f.line("  public static let commandType = %q", m.tag)
	}
	for _, field := range m.fields {
		f.doc("  /// %s", field.doc)
		f.line("  public %s %s: %s", binding, swiftName(field.name), swiftTypes.ofMember(field))
	}
	f.line("  public init(%s) {", list(m.fields, swiftArgument))
	for _, field := range m.fields {
		f.line("    self.%s = %[1]s", swiftName(field.name))
	}
	f.line("  }")
	if slices.ContainsFunc(m.fields, func(field member) bool { return camel(field.name) != field.name }) {
		key := func(field member) string { return fmt.Sprintf("%s = %q", swiftName(field.name), field.name) }
		f.line("  enum CodingKeys: String, CodingKey { case %s }", list(m.fields, key))
	}
	f.line("}")
}

func writeSwiftState(f *file, games []game) {
	f.line("\n/// A game's own state.\npublic enum GameState: Codable, Equatable, Sendable {")
	for _, g := range games {
		f.line("  case %s(%s)", swiftName(g.id), g.state.name)
	}
	f.line("  /// Of a studio's own game, or a newer server's.\n  case unknown([String: JSON])")
	f.line("  public init(from decoder: Decoder) throws {")
	f.line("    let fields = try [String: JSON](from: decoder)\n    switch fields[\"game\"] {")
	for _, g := range games {
		f.line("    case .string(%q)?: self = (try? %s(from: decoder)).map(Self.%s) ?? .unknown(fields)",
			g.id, g.state.name, swiftName(g.id))
	}
	f.line("    default: self = .unknown(fields)\n    }\n  }")
	f.line("  public func encode(to encoder: Encoder) throws {\n    switch self {")
	for _, g := range games {
		f.line("    case .%s(let state): try state.encode(to: encoder)", swiftName(g.id))
	}
	f.line("    case .unknown(let fields): try fields.encode(to: encoder)\n    }\n  }\n}")
}

func writeSwiftUnion(f *file, game, role string, cases []*model) {
	fields := map[string]string{event: "data", command: "fields"}[role]
	f.line("\n/// %s of %s, by its type.", map[string]string{event: "An event", command: "A command"}[role], game)
	f.line("public enum %s%s: Equatable, Sendable {", game, role)
	for _, m := range cases {
		f.line("  case %s(%s)", swiftName(m.tag), m.name)
	}
	f.line("  /// A newer server's.\n  case unknown(%s)", role)
	f.line("  public init(_ raw: %s) {\n    switch raw.type {", role)
	for _, m := range cases {
		f.line("    case %q: self = typed(raw.%s).map(Self.%s) ?? .unknown(raw)", m.tag, fields, swiftName(m.tag))
	}
	f.line("    default: self = .unknown(raw)\n    }\n  }\n}")
}

func writeSwiftRoute(f *file, r route) {
	arguments := each(r.arguments(), swiftArgument)
	if r.keyed {
		arguments = append(arguments, "idempotencyKey: String = UUID().uuidString")
	}
	call := fmt.Sprintf(`Route(%q, "%s"`, r.method, r.address(`\(escaped(%s))`))
	if len(r.query) > 0 {
		pair := func(p member) string { return fmt.Sprintf("%q: %s", p.name, swiftName(p.name)) }
		call += ", query: [" + list(r.query, pair) + "]"
	}
	if r.body != nil {
		call += ", body: " + map[bool]string{true: "body", false: "encoded(body)"}[r.body.shape.kind == kindBytes]
	}
	call += when(r.keyed, ", key: idempotencyKey") + when(!r.repeatable, ", isRepeatable: false")
	call += when(r.public, ", isPublic: true") + ")"

	f.doc("  /// %s", r.doc)
	signature := fmt.Sprintf("public func %s(%s) async throws", r.id, strings.Join(arguments, ", "))
	switch {
	case r.answer == nil:
		f.line("  %s {\n    _ = try await transport.send(%s)\n  }", signature, call)
	case r.answer.kind == kindBytes:
		f.line("  %s -> Data {\n    try await transport.send(%s)\n  }", signature, call)
	default:
		f.line("  %s -> %s {\n    try await transport.call(%s)\n  }", signature, swiftTypes.of(*r.answer), call)
	}
}
