package: admin
output: ../api/internal/admin/server.gen.go
generate:
  models: true
  echo-server: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
