// Package brand holds the product's own name.
package brand

// Name is what players see the product called, unless the operator gives another.
const Name = "Carteado"
