// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.

package client

var keyedPaths = []string{"/v1/matches/{id}/messages", "/v1/leagues", "/v1/matches", "/v1/matches/{id}/commands", "/v1/me/queue", "/v1/matches/{id}/recordings", "/v1/matches/{id}/forks", "/v1/matches/{id}/rematch", "/v1/shared/{token}/forks"}

var repeatablePaths = []string{"/v1/auth/refresh", "/v1/deck-previews", "/v1/league-invites/{code}/accept", "/v1/leagues/{id}/start", "/v1/leagues/{id}/invitations", "/v1/leagues/{id}/next-season", "/v1/invites/{code}/accept", "/v1/me/friends/{id}/accept", "/v1/matches/{id}/invitations", "/v1/me/invitations/{id}/accept", "/v1/match-previews", "/v1/matches/{id}/share", "/v1/reports", "/v1/me/stream-tickets"}
