// Package mailcode proves that someone reads an email address, by a one-time code. It knows nothing of
// accounts, so neither its answers nor their timing can tell whether an address has one.
package mailcode

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
)

// Life is how long a code works.
const Life = 10 * time.Minute

// Together these give a guesser one chance in four million per address and hour.
const (
	digits     = 8
	maxGuesses = 5
	maxPerHour = 5
)

var codeForm = regexp.MustCompile(fmt.Sprintf(`^\d{%d}$`, digits))

// Service is the codes.
type Service struct {
	pool   *pgxpool.Pool
	now    func() time.Time
	mailer *mailer
}

// New returns the service. It connects to the mail server only to send.
func New(pool *pgxpool.Pool, now func() time.Time, config SMTP) (*Service, error) {
	mailer, err := newMailer(config)
	return &Service{pool, now, mailer}, err
}

// Send mails a new code. Earlier ones stay good, since mail can come late and out of order.
func (s *Service) Send(ctx context.Context, to Address, lang domain.Lang) error {
	code := newCode()
	id, err := s.store(ctx, to, code)
	if err != nil {
		return err
	}
	err = s.mailer.send(ctx, to, code, lang)
	if err == nil {
		return nil
	}
	// Our own outage must not use up the address's codes. One that was guessed at stays counted.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, undoErr := s.pool.Exec(ctx, `DELETE FROM mail_codes WHERE id = $1 AND guesses_left = $2`, id, maxGuesses)
	return errors.Join(err, undoErr)
}

func (s *Service) store(ctx context.Context, to Address, code string) (id int64, err error) {
	now := s.now()
	var sent int
	var oldest time.Time
	var work pgx.Batch // one transaction
	work.Queue(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, to)
	work.Queue(`
		WITH recent AS (SELECT count(*), coalesce(min(sent_at), $3) AS oldest FROM mail_codes
		                WHERE address_hash = $1 AND sent_at > $3::timestamptz - interval '1 hour'),
		     added AS (INSERT INTO mail_codes (address_hash, code_hash, sent_at, guesses_left)
		               SELECT $1, $2, $3, $4 FROM recent WHERE count < $5 RETURNING id)
		SELECT count, oldest, coalesce((SELECT id FROM added), 0) FROM recent`,
		to.hash(""), to.hash(code), now, maxGuesses, maxPerHour).
		QueryRow(func(row pgx.Row) error { return row.Scan(&sent, &oldest, &id) })
	if err := s.pool.SendBatch(ctx, &work).Close(); err != nil {
		return 0, fmt.Errorf("store a code: %w", err)
	}
	if sent >= maxPerHour {
		return 0, &domain.Refusal{
			Kind: domain.RateLimited, Code: "rate_limited", RetryAfter: oldest.Add(time.Hour).Sub(now),
			Detail: fmt.Sprintf("an email address gets %d codes an hour; use one of those, or wait as Retry-After says",
				maxPerHour),
		}
	}
	return id, nil
}

// Check counts a guess against every live code of an address, unless it is right. Then it returns the function
// that spends them all, for the transaction that the proof is for: if that fails, the code is still good.
func (s *Service) Check(
	ctx context.Context, to Address, typed string,
) (spend func(context.Context, pgx.Tx) error, err error) {
	code := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return r
	}, typed)
	if !codeForm.MatchString(code) {
		return nil, domain.Invalid("code", "must be the %d digits from the mail", digits)
	}
	var right bool
	err = s.pool.QueryRow(ctx, `
		WITH live AS (`+lockLive+`),
		     verdict AS (SELECT EXISTS (SELECT FROM live WHERE code_hash = $3) AS is_right),
		     counted AS (UPDATE mail_codes SET guesses_left = guesses_left - 1
		                 WHERE id IN (SELECT id FROM live) AND NOT (SELECT is_right FROM verdict))
		SELECT is_right FROM verdict`, to.hash(""), s.now().Add(-Life), to.hash(code)).Scan(&right)
	if err != nil {
		return nil, fmt.Errorf("check a code: %w", err)
	} else if !right {
		return nil, wrongCode()
	}
	return func(ctx context.Context, tx pgx.Tx) error {
		tag, err := tx.Exec(ctx, `
			WITH live AS (`+lockLive+`)
			UPDATE mail_codes SET guesses_left = 0
			WHERE id IN (SELECT id FROM live) AND EXISTS (SELECT FROM live WHERE code_hash = $3)`,
			to.hash(""), s.now().Add(-Life), to.hash(code))
		if err == nil && tag.RowsAffected() == 0 {
			return wrongCode()
		}
		return err
	}, nil
}

// lockLive makes simultaneous guesses take turns, so that each is counted before the next is judged.
const lockLive = `SELECT id, code_hash FROM mail_codes
WHERE address_hash = $1 AND sent_at > $2 AND guesses_left > 0 ORDER BY id FOR UPDATE`

// Sweep drops the codes that no longer count for anything.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM mail_codes WHERE sent_at < $1`, s.now().Add(-time.Hour))
	return err
}

func wrongCode() error {
	return domain.BrokenRule.Refuse("wrong_code",
		"the code is wrong, used or expired, or has had its %d guesses; check it or ask for a new one",
		maxGuesses)
}

func newCode() string {
	bound := new(big.Int).Exp(big.NewInt(10), big.NewInt(digits), nil)
	number, _ := rand.Int(rand.Reader, bound) // it cannot fail
	return fmt.Sprintf("%0*d", digits, number)
}

// hash keeps addresses, which may belong to no player, and codes out of the table.
func (a Address) hash(code string) []byte {
	hash := sha256.Sum256([]byte(string(a) + " " + code))
	return hash[:]
}
