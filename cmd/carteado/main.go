// Command carteado runs the server, and the tools that go with it.
package main

import "github.com/carteado/carteado"

func main() { carteado.Main(carteado.Config{Games: carteado.Games()}) }
