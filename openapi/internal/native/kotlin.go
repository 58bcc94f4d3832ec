package main

import (
	"fmt"
	"slices"
	"strings"
)

var kotlinTypes = spelling{
	kindAny: "JsonElement", kindString: "String", kindInt: "Int", kindDouble: "Double", kindBool: "Boolean",
	kindTime: "Instant", kindBytes: "ByteArray", kindList: "List<%s>", kindMap: "Map<String, %s>",
}

const kotlinHead = `@file:Suppress("ktlint")
@file:UseSerializers(InstantSerializer::class)

package carteado

import java.time.Instant
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.UseSerializers
import kotlinx.serialization.json.*`

func kotlinName(name string) string {
	if slices.Contains(strings.Fields("as class do for in is object return val when"), name) {
		return "`" + name + "`"
	}
	return camel(name)
}

func kotlinArgument(m member) string {
	return kotlinName(m.name) + ": " + kotlinTypes.ofMember(m) + when(!m.required, " = null")
}

func writeKotlin(f *file, a *api) {
	f.line(kotlinHead)
	for _, m := range a.models {
		writeKotlinModel(f, m)
	}
	writeKotlinState(f, a.games)
	for _, role := range []string{event, command} {
		unions := list(a.games, func(g game) string { return g.name + role })
		f.line("\n/** A newer server's. */")
		if role == event {
			f.line("data class UnknownEvent(val raw: Event) : %s", unions)
		} else {
			f.line("data class UnknownCommand(val raw: Command) : %s {\n    override fun toCommand() = raw\n}", unions)
		}
	}
	for _, g := range a.games {
		writeKotlinUnion(f, g.name, event, g.events)
		writeKotlinUnion(f, g.name, command, g.commands)
	}
	f.line("\n/** Every route of the API but the streams. */")
	f.line("abstract class Routes internal constructor(internal val transport: Transport) {")
	for _, r := range a.routes {
		writeKotlinRoute(f, r)
	}
	f.line("}")
}

func writeKotlinModel(f *file, m *model) {
	f.line("")
	f.doc("/** %s */", m.doc)
	rest := when(m.role != "", " : "+strings.Join(m.unions, ", "))
	if m.role == command {
		rest += fmt.Sprintf(" {\n    override fun toCommand() = commandOf(%q, wire.encodeToJsonElement(this))\n}",
			m.tag)
	}
	if len(m.fields) == 0 {
		f.line("@Serializable\ndata object %s%s", m.name, rest)
		return
	}
	f.line("@Serializable\ndata class %s(", m.name)
	for _, field := range m.fields {
		f.doc("    /** %s */", field.doc)
		onWire := when(camel(field.name) != field.name, fmt.Sprintf("@SerialName(%q) ", field.name))
		f.line("    %sval %s,", onWire, kotlinArgument(field))
	}
	f.line(")%s", rest)
}

func writeKotlinState(f *file, games []game) {
	f.line("\n/** A game's own state. */\n@Serializable(with = GameStateSerializer::class)\nsealed interface GameState")
	f.line("\n/** Of a studio's own game, or a newer server's. */")
	f.line("data class UnknownState(val fields: JsonObject) : GameState")
	f.line("\ninternal fun stateOf(fields: JsonObject): GameState = when (fields.text(\"game\")) {")
	for _, g := range games {
		f.line("    %q -> typed(%s.serializer(), fields)", g.id, g.state.name)
	}
	f.line("    else -> null\n} ?: UnknownState(fields)")
	f.line("\ninternal fun fieldsOf(state: GameState): JsonElement = when (state) {")
	for _, g := range games {
		f.line("    is %s -> wire.encodeToJsonElement(%[1]s.serializer(), state)", g.state.name)
	}
	f.line("    is UnknownState -> state.fields\n}")
}

func writeKotlinUnion(f *file, game, role string, cases []*model) {
	fields := map[string]string{event: "data", command: "fields"}[role]
	f.line("\nsealed interface %s%s%s", game, role, when(role == command, " : TypedCommand"))
	f.line("\n/** This, of a match of %s, by its type. */", game)
	f.line("fun %s.as%s(): %[2]s%[1]s = when (type) {", role, game)
	for _, m := range cases {
		f.line("    %q -> typed(%s.serializer(), %s)", m.tag, m.name, fields)
	}
	f.line("    else -> null\n} ?: Unknown%s(this)", role)
}

func writeKotlinRoute(f *file, r route) {
	arguments := each(r.arguments(), kotlinArgument)
	if r.keyed {
		arguments = append(arguments, "idempotencyKey: String = newKey()")
	}
	call := fmt.Sprintf(`Route(%q, "%s"`, r.method, r.address("${escaped(%s)}"))
	if len(r.query) > 0 {
		pair := func(p member) string { return fmt.Sprintf("%q to %s", p.name, kotlinName(p.name)) }
		call += ", query = mapOf(" + list(r.query, pair) + ")"
	}
	if r.body != nil {
		call += ", body = " + map[bool]string{true: "body", false: "encoded(body)"}[r.body.shape.kind == kindBytes]
	}
	call += when(r.keyed, ", key = idempotencyKey") + when(!r.repeatable, ", repeatable = false")
	call += when(r.public, ", public = true") + ")"

	f.doc("    /** %s */", r.doc)
	signature := fmt.Sprintf("suspend fun %s(%s)", r.id, strings.Join(arguments, ", "))
	switch {
	case r.answer == nil:
		f.line("    %s {\n        transport.send(%s)\n    }", signature, call)
	case r.answer.kind == kindBytes:
		f.line("    %s: ByteArray =\n        transport.send(%s)", signature, call)
	default:
		answer := kotlinTypes.of(*r.answer)
		f.line("    %s: %s =\n        transport.call(%[2]s.serializer(), %s)", signature, answer, call)
	}
}
