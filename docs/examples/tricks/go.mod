module example.com/tricks

go 1.26.0

require github.com/carteado/carteado v0.0.0

replace github.com/carteado/carteado => ../../..
