// Package admin holds the description of the operator's API, and the types and the server interface that are generated
// from it. Its parts are in openapi/admin.
package admin

import _ "embed" // for Spec

// Spec is openapi.yaml.
//
//go:embed openapi.yaml
var Spec string
