// Package openapi holds the API's description, and the Go types and client that are generated from it.
package openapi

import _ "embed" // for Spec

//go:generate go run ./internal/assemble
//go:generate go run ./internal/native
//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config codegen.yaml openapi.yaml
//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config ../api/internal/routes/codegen.yaml openapi.yaml
//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config ../api/internal/admin/codegen.yaml ../api/internal/admin/openapi.yaml

// Spec is openapi.yaml.
//
//go:embed openapi.yaml
var Spec string
