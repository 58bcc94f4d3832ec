package: openapi
output: client.gen.go
generate:
  models: true
  client: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  response-type-suffix: Answer
  skip-prune: true # nothing refers to the schemas of events and commands, and clients want them
  overlay: {path: go.overlay.yaml}
