// Command carteado runs the server, and the tools that go with it.
package main

import "github.com/carteado/carteado/internal/cli"

func main() { cli.Main() }
