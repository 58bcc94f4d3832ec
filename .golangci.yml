version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        domain-is-pure:
          files: ["**/domain/**", "!**/gametest/**", "!$test"]
          list-mode: strict
          allow:
            - bytes
            - cmp
            - crypto/hmac
            - crypto/sha256
            - embed
            - encoding
            - errors
            - fmt
            - hash
            - io
            - iter
            - maps
            - math$
            - math/bits
            - math/rand/v2
            - reflect
            - slices
            - strconv
            - strings
            - sync
            - time
            - unicode
            - github.com/carteado/carteado/domain
            - github.com/carteado/carteado/internal/catalogue$
            - github.com/carteado/carteado/internal/kit/wire
            - github.com/go-json-experiment/json
            - github.com/rivo/uniseg
        # Each rule lists what its folders may import of this module.
        kit:
          files: ["**/internal/kit/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        eventstore:
          files: ["**/eventstore/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/internal/kit/batch
            - github.com/carteado/carteado/internal/kit/wire
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        leaves:
          files: ["**/migrations/**", "**/openapi/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/internal/kit/migrator
            - github.com/carteado/carteado/internal/kit/yamlparts
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        host:
          files: ["**/internal/host/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
            - github.com/carteado/carteado/internal/host
            - github.com/carteado/carteado/migrations
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        features:
          files: ["**/internal/play/**", "**/internal/delivery/**", "**/internal/account/**", "**/internal/social/**", "**/internal/safety/**", "**/internal/operator/**", "!**/play/games/**", "!**/pushtest/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
            - github.com/carteado/carteado/eventstore
            - github.com/carteado/carteado/internal/play
            - github.com/carteado/carteado/internal/delivery
            - github.com/carteado/carteado/internal/account
            - github.com/carteado/carteado/internal/social
            - github.com/carteado/carteado/internal/safety
            - github.com/carteado/carteado/internal/operator
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        node:
          files: ["**/internal/node/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
            - github.com/carteado/carteado/eventstore
            - github.com/carteado/carteado/migrations
            - github.com/carteado/carteado/openapi
            - github.com/carteado/carteado/internal/host
            - github.com/carteado/carteado/internal/node
            - github.com/carteado/carteado/internal/play
            - github.com/carteado/carteado/internal/delivery
            - github.com/carteado/carteado/internal/account
            - github.com/carteado/carteado/internal/social
            - github.com/carteado/carteado/internal/safety
            - github.com/carteado/carteado/internal/operator
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        api:
          files: ["**/api/**", "!**/apitest/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/api
            - github.com/carteado/carteado/openapi
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
            - github.com/carteado/carteado/eventstore
            - github.com/carteado/carteado/internal/host/apps
            - github.com/carteado/carteado/internal/node
            - github.com/carteado/carteado/internal/play
            - github.com/carteado/carteado/internal/delivery
            - github.com/carteado/carteado/internal/account
            - github.com/carteado/carteado/internal/social
            - github.com/carteado/carteado/internal/safety
            - github.com/carteado/carteado/internal/operator
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
            - {pkg: github.com/jackc/pgx, desc: SQL belongs to the services}
        tools:
          files: ["**/internal/tools/**", "!**/faultrun/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/openapi
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/tools
            - github.com/carteado/carteado/internal/play/replay
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        cli:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/api$
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/kit
            - github.com/carteado/carteado/internal/catalogue
            - github.com/carteado/carteado/internal/host
            - github.com/carteado/carteado/internal/node
            - github.com/carteado/carteado/internal/tools
            - github.com/carteado/carteado/internal/play
            - github.com/carteado/carteado/internal/delivery
            - github.com/carteado/carteado/internal/account
            - github.com/carteado/carteado/internal/social
            - github.com/carteado/carteado/internal/safety
            - github.com/carteado/carteado/internal/operator
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        door:
          files: ["**/carteado.go", "${base-path}/hooks.go"]
          list-mode: lax
          allow:
            - github.com/carteado/carteado/domain$
            - github.com/carteado/carteado/internal/cli
            - github.com/carteado/carteado/internal/node/extension
            - github.com/carteado/carteado/internal/play
          deny:
            - {pkg: github.com/carteado/carteado, desc: see "Who may use what" in docs/architecture.md}
        cmd:
          files: ["**/cmd/**", "!$test"]
          list-mode: strict
          allow: [github.com/carteado/carteado$]
        echo-stays-in-api:
          files: ["!**/api/**"]
          deny:
            - {pkg: github.com/labstack/echo, desc: Echo stays inside api}
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (net.Conn).Close
        - (net.Listener).Close
        - (*os.File).Close
        - (github.com/jackc/pgx/v5.Tx).Rollback
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|Tick)$
          msg: the domain is handed the time
        - pattern: ^rand\.(Int|Uint|Float|N$|Perm|Shuffle)
          msg: the domain is handed its randomness
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      # Deck files have words of other languages.
      mode: restricted
    revive:
      enable-default-rules: true
      rules:
        - name: exported
          arguments: [disable-checks-on-methods]
  exclusions:
    rules:
      - path-except: ^domain/
        linters: [forbidigo]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/carteado/carteado]
