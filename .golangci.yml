version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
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
          files: ["**/domain/**", "!$test"]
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
            - github.com/go-json-experiment/json
            - github.com/rivo/uniseg
        eventstore-knows-no-game:
          files: ["**/eventstore/**"]
          deny:
            - pkg: github.com/carteado/carteado/domain
              desc: the store holds bytes
        imports-point-one-way:
          files: ["!**/api/**", "!**/cmd/**", "!$test"]
          deny:
            - pkg: github.com/carteado/carteado/api
              desc: only cmd imports api
            - pkg: github.com/labstack/echo
              desc: Echo stays inside api
        games-are-registered-once:
          files: ["!**/internal/play/games/**", "!**/domain/**", "!$test"]
          deny:
            - pkg: github.com/carteado/carteado/domain/
              desc: go through the domain.Game contract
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
    misspell:
      # The phrases that players read are in Portuguese and Dutch too.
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
