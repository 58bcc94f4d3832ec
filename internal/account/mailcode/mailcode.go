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

// Life is how long a code works, at least, from the moment that it is asked for.
const Life = 10 * time.Minute

// Together these give a guesser one chance in four million per address and hour.
const (
	shortDigits  = 8
	maxGuesses   = 5
	shortPerHour = 5
)

// Anyone can use up an address's short codes, or their guesses. So after those it gets a long code, which is too long
// to guess and needs no limit on guesses. One is mailed per Life at most, and works for two: whoever asks in between
// has one in their inbox already, with a whole Life left.
const (
	longDigits = 16
	longLife   = 2 * Life
)

var codeForm = regexp.MustCompile(fmt.Sprintf(`^(\d{%d}|\d{%d})$`, shortDigits, longDigits))

// Service is the codes.
type Service struct {
	pool   *pgxpool.Pool
	now    func() time.Time
	mailer *mailer
}

// New returns the service. It connects to the mail server only to send. The mails call the product by its name,
// or without one by the sender's.
func New(pool *pgxpool.Pool, now func() time.Time, config SMTP, name string) (*Service, error) {
	mailer, err := newMailer(config, name)
	return &Service{pool, now, mailer}, err
}

// Send sees to it that a code is in an address's inbox, and returns how many digits it has. Earlier ones stay good,
// since mail can come late and out of order.
func (s *Service) Send(ctx context.Context, to Address, lang domain.Lang) (digits int, err error) {
	short, long := newCode(shortDigits), newCode(longDigits)
	id, isLong, err := s.store(ctx, to, short, long)
	if errors.Is(err, pgx.ErrNoRows) {
		return longDigits, nil
	} else if err != nil {
		return 0, fmt.Errorf("store a code: %w", err)
	}
	code := short
	if isLong {
		code = long
	}
	err = s.mailer.send(ctx, to, code, lang)
	if err == nil {
		return len(code), nil
	}
	// Our own outage must not use up the address's codes. One that was guessed at stays counted.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, undoErr := s.pool.Exec(ctx, `DELETE FROM mail_codes WHERE id = $1 AND guesses_left = $2`, id, maxGuesses)
	return 0, errors.Join(err, undoErr)
}

// store keeps whichever of two codes is due. It returns pgx.ErrNoRows if a recent long one will still do.
func (s *Service) store(ctx context.Context, to Address, short, long string) (id int64, isLong bool, err error) {
	now := s.now()
	var work pgx.Batch // one transaction
	work.Queue(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, to)
	work.Queue(`
		WITH recent AS (
			SELECT count(*) FILTER (WHERE NOT is_long) >= $5 AS needs_long,
			       count(*) FILTER (WHERE is_long AND guesses_left > 0 AND sent_at > $7) > 0 AS has_long
			FROM mail_codes WHERE address_hash = $1 AND sent_at > $4::timestamptz - interval '1 hour'
		)
		INSERT INTO mail_codes (address_hash, code_hash, is_long, sent_at, guesses_left)
		SELECT $1, CASE WHEN needs_long THEN $3::bytea ELSE $2::bytea END, needs_long, $4, $6
		FROM recent WHERE NOT (needs_long AND has_long) RETURNING id, is_long`,
		to.hash(""), to.hash(short), to.hash(long), now, shortPerHour, maxGuesses, now.Add(-Life),
	).QueryRow(func(row pgx.Row) error { return row.Scan(&id, &isLong) })
	err = s.pool.SendBatch(ctx, &work).Close()
	return id, isLong, err
}

// Check counts a guess against every live short code of an address, unless it is right. Then it returns the function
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
		return nil, domain.Tell(domain.Text("Type all the digits of the code in the mail."),
			domain.Invalid("code",
				"must be the %d digits from the mail, or the %d of a long code", shortDigits, longDigits))
	}
	var right bool
	err = s.pool.QueryRow(ctx, `
		WITH live AS (`+lockLive+`),
		     verdict AS (SELECT EXISTS (SELECT FROM live WHERE code_hash = $3) AS is_right),
		     counted AS (UPDATE mail_codes SET guesses_left = guesses_left - 1
		                 WHERE id IN (SELECT id FROM live WHERE NOT is_long) AND NOT (SELECT is_right FROM verdict))
		SELECT is_right FROM verdict`, s.liveAnd(to, code)...).Scan(&right)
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
			s.liveAnd(to, code)...)
		if err == nil && tag.RowsAffected() == 0 {
			return wrongCode()
		}
		return err
	}, nil
}

// lockLive makes simultaneous guesses take turns, so that each is counted before the next is judged.
const lockLive = `
	SELECT id, code_hash, is_long FROM mail_codes
	WHERE address_hash = $1 AND guesses_left > 0 AND sent_at > CASE WHEN is_long THEN $4 ELSE $2::timestamptz END
	ORDER BY id FOR UPDATE`

// liveAnd returns the arguments of lockLive, with a code's hash as the third.
func (s *Service) liveAnd(to Address, code string) []any {
	now := s.now()
	return []any{to.hash(""), now.Add(-Life), to.hash(code), now.Add(-longLife)}
}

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

func newCode(digits int) string {
	bound := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits)), nil)
	number, _ := rand.Int(rand.Reader, bound) // it cannot fail
	return fmt.Sprintf("%0*d", digits, number)
}

// hash keeps addresses, which may belong to no player, and codes out of the table.
func (a Address) hash(code string) []byte {
	hash := sha256.Sum256([]byte(string(a) + " " + code))
	return hash[:]
}
