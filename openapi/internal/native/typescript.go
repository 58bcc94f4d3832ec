package main

import "strconv"

// writeTypeScript adds to what openapi-typescript makes, which knows neither x-event nor x-command.
func writeTypeScript(f *file, a *api) {
	f.line("")
	f.line(`import type * as api from "./api.gen.js";`)
	f.line(`import type { TypedCommand, TypedEvent, UnknownCommand, UnknownEvent } from "./typed.js";`)
	f.line(`import { reader } from "./typed.js";`)
	tag := func(m *model) string { return strconv.Quote(m.tag) }
	for _, g := range a.games {
		for _, role := range []string{event, command} {
			cases := map[string][]*model{event: g.events, command: g.commands}[role]
			f.line("\nexport type %s%s =", g.name, role)
			for _, m := range cases {
				f.line("  | Typed%s<%s, api.%s>", role, tag(m), m.name)
			}
			f.line(";")
			f.line("export const as%s%s = reader<api.%[2]s, %[1]s%[2]s | Unknown%[2]s>([%s]);",
				g.name, role, list(cases, tag))
		}
	}
	f.line("\nexport const keyedPaths: ReadonlySet<string> = new Set([%s]);", posts(a, true))
	f.line("export const repeatablePaths: ReadonlySet<string> = new Set([%s]);", posts(a, false))
}

// writeGo adds to what oapi-codegen makes.
func writeGo(f *file, a *api) {
	f.line("\npackage client\n\nvar keyedPaths = []string{%s}", posts(a, true))
	f.line("\nvar repeatablePaths = []string{%s}", posts(a, false))
}

// posts lists the paths of the POSTs that can be sent again: with a key, or without.
func posts(a *api, keyed bool) string {
	var paths []string
	for _, r := range a.routes {
		if r.method == "POST" && r.repeatable && r.keyed == keyed {
			paths = append(paths, r.path)
		}
	}
	return list(paths, strconv.Quote)
}
