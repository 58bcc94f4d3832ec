package chat

// This file has all of who hears what, as parts of queries. Their subqueries are scalar or lateral, which keeps every
// look-up on an index at any size.

// listener is how asked.player_id stands in the chat of asked.match_id. It has no row before the chat has one.
const listener = `LATERAL (
	SELECT c.match_id, asked.player_id, c.last_id, coalesce(own.read_id, 0) AS read_id,
	       coalesce(own.muted, false) AS muted, coalesce(own.free_text, NOT c.strangers) AS free_text
	FROM chats c LEFT JOIN chat_members own ON own.match_id = asked.match_id AND own.player_id = asked.player_id
	WHERE c.match_id = asked.match_id LIMIT 1) me`

// oneListener is listener for match $1 and player $2.
const oneListener = `(SELECT $1::uuid, $2::uuid) asked (match_id, player_id), ` + listener

// The conditions on a message m, for the listener me. As with stories, a deletion and a block hide it.
const (
	isHeard = `m.match_id = me.match_id
		AND (SELECT deleted_at IS NULL FROM players WHERE id = m.author)
		AND (SELECT true FROM blocks WHERE blocker = me.player_id AND blocked = m.author) IS NULL`
	isWelcome = `(me.free_text OR m.phrase <> '' OR m.author = me.player_id)`

	isShown    = isHeard + ` AND ` + isWelcome
	isWithheld = isHeard + ` AND NOT me.free_text AND NOT ` + isWelcome
	isUnread   = isShown + ` AND m.id > me.read_id AND m.author <> me.player_id AND NOT me.muted`
)

// The counts stop at 100, so that a chat that nobody reads costs a list no more than that.
const (
	countUnread   = `(SELECT count(*) FROM (SELECT FROM messages m WHERE ` + isUnread + ` LIMIT 100) counted)`
	countWithheld = `(SELECT count(*) FROM (SELECT FROM messages m WHERE ` + isWithheld + ` LIMIT 100) counted)`
)

// amongStrangers says whether match $1, or the match that its rematches began with, was put together by the server
// from people who are not all friends. That is whatever has no invite code or league: the queue's or a studio's.
const amongStrangers = `EXISTS (
	WITH RECURSIVE series AS (
		SELECT id, rematch_of, invite_code, league_id FROM matches WHERE id = $1
		UNION ALL
		SELECT earlier.* FROM series,
			LATERAL (SELECT id, rematch_of, invite_code, league_id FROM matches
			         WHERE id = series.rematch_of LIMIT 1) earlier
	)
	SELECT FROM series, LATERAL (
		SELECT FROM members a JOIN members b ON a.player_id < b.player_id
		WHERE a.match_id = series.id AND b.match_id = series.id AND NOT EXISTS (
			SELECT FROM friendships
			WHERE accepted AND (asker, asked) IN ((a.player_id, b.player_id), (b.player_id, a.player_id)))
		LIMIT 1) pair
	WHERE rematch_of IS NULL AND invite_code IS NULL AND league_id IS NULL)`
