// Package carteado is the server as a library, for a program that brings its own games:
//
//	func main() {
//		carteado.Main(carteado.Config{Games: append(carteado.Games(), tricks.Game)})
//	}
//
// A game is a [domain.Game]. Package gamekit makes a first one short, and package gametest checks it.
package carteado

import (
	"context"
	"io/fs"
	"net/http"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/cli"
	"github.com/carteado/carteado/internal/play/games"
)

// Config is what a program makes of the server. All that an operator sets is a flag or a variable instead.
// Every node on one database needs the same Config.
type Config struct {
	// Games are offered in this order. At least one is needed.
	Games domain.Games
	// Locales may hold gettext catalogues such as fr.po, at its root or in its only folder, as go:embed leaves them.
	// They translate the games' texts, and may add or reword languages. A template such as games.pot beside them
	// adds its texts to those of `locales template`, for operators.
	Locales fs.FS

	// BeforeCreate may refuse a match that the rules allow, with an error such as domain.Forbidden.Refuse makes.
	// Any other error fails the request with 500. It has five seconds, and may be asked twice about one request.
	BeforeCreate func(context.Context, Creation) error
	// BeforeCommand is BeforeCreate for a player's command that the rules have accepted. The match waits for it.
	// It is not asked about bots, clocks, or the resignations of a player who is banned or deleted.
	BeforeCommand func(context.Context, Command) error
	// AfterFinish hears of each finished match at least once, on any node and in any order. It has ten seconds, and
	// after an error it is called again, for about a month.
	AfterFinish func(context.Context, Finish) error

	// Routes are more routes for signed-in players, by patterns such as "GET /v1/ext/prizes/{id}".
	// Their paths begin with /v1/ext/, which no release will use.
	Routes map[string]Route
}

// Games returns the built-in games, in a list of the caller's own.
func Games() domain.Games { return games.All() }

// Main is the carteado command, with every subcommand, for a Config. It exits with 1 if that fails.
func Main(config Config) { cli.Main(config.extension()) }

// Server is the API and the web page, to mount at the root of a host in another HTTP server.
type Server struct{ mounted *cli.Mounted }

// New opens the database and the broker. It takes the flags of `carteado serve` but for --listen, and reads the
// same variables. It logs to slog's default logger.
func New(ctx context.Context, config Config, flags ...string) (*Server, error) {
	mounted, err := cli.Mount(ctx, config.extension(), flags)
	if err != nil {
		return nil, err
	}
	return &Server{mounted}, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mounted.ServeHTTP(w, r) }

// Run does the clocks, bots, pushes and jobs until the context ends. Then it ends the open streams, which would hold
// up http.Server.Shutdown. Call it once; /readyz answers 503 before and after.
func (s *Server) Run(ctx context.Context) error { return s.mounted.Run(ctx) }

// Close lets go of the database and the broker. Call it last, once Run has returned and no request is running.
func (s *Server) Close() { s.mounted.Close() }
