// Package directory finds players for the operator, by whatever a ticket quotes, and gathers what is known of one.
package directory

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/ratings"
)

const maxQueryBytes = 320

// Service is the directory.
type Service struct {
	Accounts   *accounts.Service
	Identities *identities.Service
	Friends    *friends.Store
	Ratings    *ratings.Store
}

// Search returns the players whom a text names exactly, and then those with such a name. Without one it lists all.
func (s *Service) Search(
	ctx context.Context, text, cursor string, limit int,
) (page paging.Page[accounts.Record], err error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return s.Accounts.Newest(ctx, cursor, limit)
	case len(text) > maxQueryBytes || !domain.IsOneLine(text):
		return page, domain.Invalid("q", "must be one line of at most %d bytes", maxQueryBytes)
	}
	exact, err := s.Identify(ctx, text)
	if err != nil {
		return page, err
	}
	page, err = s.Accounts.FindByName(ctx, text, cursor, limit)
	page.Items = slices.DeleteFunc(page.Items, func(named accounts.Record) bool { return holds(exact, named.ID) })
	if cursor == "" {
		page.Items = append(exact, page.Items...)
	}
	return page, err
}

// Identify returns whose id, email address, friend code or studio account a text is.
func (s *Service) Identify(ctx context.Context, text string) (found []accounts.Record, _ error) {
	for _, ownerOf := range []func(context.Context, string) (uuid.UUID, error){
		readID, s.Identities.PlayerWithEmail, s.Friends.OwnerOf, s.Identities.PlayerWithSubject,
	} {
		id, err := ownerOf(ctx, text)
		var record accounts.Record
		if err == nil {
			record, err = s.Accounts.Find(ctx, id)
		}
		if err == nil && !holds(found, id) {
			found = append(found, record)
		} else if err != nil && domain.CodeOf(err) == "" {
			return nil, err
		}
	}
	return found, nil
}

func readID(_ context.Context, text string) (uuid.UUID, error) {
	id, err := uuid.Parse(text)
	if err != nil {
		return id, domain.Missing("player")
	}
	return id, nil
}

func holds(records []accounts.Record, id uuid.UUID) bool {
	return slices.ContainsFunc(records, func(r accounts.Record) bool { return r.ID == id })
}

// Account is a player with their ways in and their standings.
type Account struct {
	accounts.Record
	Ban        *accounts.Ban         `json:"ban,omitzero"`
	FriendCode string                `json:"friend_code,omitempty"`
	Identities []identities.Identity `json:"identities"`
	Sessions   []accounts.Session    `json:"sessions"`
	Stats      []ratings.Standing    `json:"stats"`
}

// Account returns that of a player who has not been deleted.
func (s *Service) Account(ctx context.Context, player uuid.UUID) (a Account, err error) {
	a.Record, err = s.Accounts.Find(ctx, player)
	if err != nil {
		return a, err
	}
	var failures [5]error
	a.Ban, failures[0] = s.Accounts.BanOf(ctx, player)
	a.FriendCode, failures[1] = s.Friends.ExportCode(ctx, player)
	a.Identities, failures[2] = s.Identities.List(ctx, player)
	a.Sessions, failures[3] = s.Accounts.Sessions(ctx, accounts.Identity{Player: player})
	a.Stats, failures[4] = s.Ratings.Standings(ctx, player)
	return a, errors.Join(failures[:]...)
}
