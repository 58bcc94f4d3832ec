# Code generated from openapi/admin/ by `go generate ./openapi`. DO NOT EDIT.
openapi: 3.0.3
info:
  title: Carteado for the operator
  version: "1"
  license: {name: Apache-2.0}
  description: |
    For the console, for moderators' tools and for a studio's own servers. `carteado admin key create` makes the first key.
    Bodies, times, lists and problems are as in the players' API.

    - `x-roles` names the roles that may call an operation. `admin` may call all, and others get 403 `role_forbids`.
    - `x-audit` is the action that a call leaves in the audit log, or `none`.
    - No role sees a hidden card of a running match.
servers:
  - url: /
security:
  - key: []
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: An operator's key. A player's token
        is refused.}
  schemas:
    QueueDecksChoice:
      type: object
      required: [game, decks]
      properties:
        game: {type: string}
        language: {type: string, description: "Without it, every language."}
        decks: {type: array, items: {type: string}, description: "The decks to mix:
            `builtin`, or the operator's."}
      example: {game: perrengue, language: nl, decks: [builtin]}
    QueueDecks:
      type: object
      required: [game, decks, max_seats]
      properties:
        game: {type: string}
        language: {type: string, description: Only in a game with words.}
        decks: {type: array, items: {type: string}}
        max_seats:
          type: integer
          description: The largest table of the default preset that they have the
            cards for. One that they cannot serve gets the built-in deck.
      example: {game: perrengue, language: nl, decks: [builtin], max_seats: 8}
    QueueDecksList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueDecks'}}
      example: {items: []}
    Key:
      type: object
      required: [name, role, created_at]
      properties:
        name: {type: string}
        role: {type: string, description: "`admin`, `moderator` or `service`."}
        created_at: {type: string, format: date-time}
        used_at: {type: string, format: date-time, description: "Its last use, to
            the minute."}
        operations: {type: array, items: {type: string}, description: "Of one's own
            key: the `operationId` of all that it may call."}
      example: {name: maria, role: moderator, created_at: "2027-01-01T10:00:00Z"}
    KeyList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Key'}}
        next_cursor: {type: string}
      example: {items: []}
    KeyRequest:
      type: object
      required: [name, role]
      properties:
        name: {type: string, description: "Up to 64 ASCII letters, digits and `._@-`.
            The audit log shows it."}
        role: {type: string, description: "`admin`, `moderator` or `service`."}
      example: {name: maria, role: moderator}
    IssuedKey:
      type: object
      required: [name, role, created_at, key]
      properties:
        name: {type: string}
        role: {type: string}
        created_at: {type: string, format: date-time}
        key: {type: string, description: The secret. It is not shown again.}
      example: {name: maria, role: moderator, created_at: "2027-01-01T10:00:00Z",
        key: carteado_key_EXAMPLE}
    AuditEntry:
      type: object
      required: [id, at, key, action, outcome]
      properties:
        id: {type: integer, format: int64}
        at: {type: string, format: date-time}
        key: {type: string, description: "The key's name, or `command line`."}
        action: {type: string, description: The operation's `x-audit`.}
        target: {type: string, description: The id or name of what the action's first
            word says.}
        details: {type: object, additionalProperties: true, description: "Ids and
            the operator's own values, never a player's words."}
        outcome: {type: string, description: "`ok`, a problem's `code`, or `unknown`
            while it runs or if its node died meanwhile."}
        request_id: {type: string}
      example: {id: 41, at: "2027-01-01T10:00:00Z", key: maria, action: player.ban,
        target: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, outcome: ok}
    AuditList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next_cursor: {type: string}
      example: {items: []}
    InspectedMatch:
      oneOf:
        - $ref: '#/components/schemas/Match'
        - $ref: '#/components/schemas/DamagedMatch'
    DamagedMatch:
      type: object
      description: A match that cannot be replayed. It has the fields of a `MatchOutline`
        too.
      additionalProperties: true
      required: [id, damaged]
      properties:
        id: {type: string, format: uuid}
        damaged: {type: string, description: What is wrong with it.}
    MatchOutline:
      type: object
      description: A match in a list. Its fields mean what those of a `Match` do.
      required: [id, game, preset, status, version, host, seat_count, seats, waiting_for,
        updated_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        status: {type: string}
        version: {type: integer}
        host: {type: integer}
        seat_count: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: string, format: date-time}
        result: {$ref: '#/components/schemas/Result'}
        metadata: {$ref: '#/components/schemas/Metadata'}
        league_id: {type: string, format: uuid}
        updated_at: {type: string, format: date-time}
    MatchOutlineList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/MatchOutline'}}
        next_cursor: {type: string}
    Story:
      type: object
      required: [version, text]
      properties:
        version: {type: integer, description: The first of the move that brought it.}
        text: {type: string}
        recording: {$ref: '#/components/schemas/Recording'}
        expired: {type: boolean, description: Its recording is no longer kept.}
    StoryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Story'}}
    ChatLine:
      type: object
      required: [match_id, id, player_id, text, at]
      properties:
        match_id: {type: string, format: uuid}
        id: {type: integer}
        player_id: {type: string, format: uuid}
        text: {type: string}
        at: {type: string, format: date-time}
    ChatLineList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ChatLine'}}
    Notice:
      type: object
      required: [text]
      properties:
        text: {type: string, description: "Plain text of up to 500 characters, for
            every language without a translation."}
        translations: {type: object, additionalProperties: {type: string}, description: By
            the `languages` of `/v1/config`.}
        until: {type: string, format: date-time, description: When it goes by itself.}
      example: {text: "Maintenance tonight from 02:00 to 02:15 UTC.", translations: {
          nl: "Onderhoud vannacht van 02:00 tot 02:15 UTC."}}
    Overview:
      type: object
      required: [players, open_reports, stuck_matches, health, days]
      properties:
        players: {type: integer}
        open_reports: {type: integer}
        stuck_matches: {type: integer, description: "Counted up to 1,000."}
        health: {$ref: '#/components/schemas/Health'}
        days: {type: array, items: {$ref: '#/components/schemas/OverviewDay'}, description: "The
            oldest first, and today last."}
    OverviewDay:
      type: object
      required: [day, new_players, active_players, matches_started, matches_finished,
        moves, bot_moves, queue_seated]
      properties:
        day: {type: string, description: "In UTC, such as `2027-01-31`."}
        new_players: {type: integer}
        active_players: {type: integer, description: Those who made any request with
            their token.}
        matches_started: {type: integer}
        matches_finished: {type: integer}
        moves: {type: integer, description: By people.}
        bot_moves: {type: integer}
        queue_seated: {type: integer}
        queue_wait_seconds: {type: number, description: "The mean of those players,
            if there were any."}
    PlayerRecord:
      type: object
      required: [id, display_name, locale, created_at, banned]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        locale: {type: string}
        created_at: {type: string, format: date-time}
        banned: {type: boolean}
    PlayerRecordList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PlayerRecord'}}
        next_cursor: {type: string}
    PlayerAccount:
      type: object
      required: [id, display_name, locale, created_at, banned, identities, sessions,
        devices, stats]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        locale: {type: string}
        created_at: {type: string, format: date-time}
        banned: {type: boolean}
        ban: {$ref: '#/components/schemas/Ban'}
        friend_code: {type: string, description: If they have ever asked for one.}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
        sessions: {type: array, items: {$ref: '#/components/schemas/Session'}}
        devices: {type: array, items: {$ref: '#/components/schemas/Device'}}
        stats: {type: array, items: {$ref: '#/components/schemas/GameStats'}}
    Sanction:
      type: object
      properties:
        reason: {type: string, description: One line. The player can read it.}
        until: {type: string, format: date-time, description: "It is lifted within
            a minute of this. Without it, never."}
        resign: {type: boolean, description: "Give up their seats, so that nobody
            waits for their turns to run out."}
        remove_content: {type: boolean, description: "Erase their name, stories, chat
            and decks. Lifting the ban does not bring those back."}
      example: {reason: Insults in the chat, until: "2027-01-08T10:00:00Z"}
    Case:
      type: object
      required: [id, kind, reason, status, created_at, accused, accused_name, content]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string}
        reason: {type: string}
        note: {type: string}
        status: {type: string, description: "`open`, `upheld` or `dismissed`."}
        created_at: {type: string, format: date-time}
        accused: {type: string, format: uuid}
        accused_name: {type: string}
        reporter: {type: string, format: uuid, description: Absent once they have
            deleted their account.}
        reporter_name: {type: string}
        match_id: {type: string, format: uuid}
        versions: {type: array, items: {type: integer}, description: "Of a story's
            moves, or a message's id."}
        deck_id: {type: string, format: uuid}
        deck_revision: {type: integer}
        league_id: {type: string, format: uuid}
        name: {type: string, description: "The player's or league's, when it was reported."}
        content: {type: array, items: {type: string}, description: "The reported texts
            that have not been removed. In a list, only the first."}
        stories: {type: array, items: {$ref: '#/components/schemas/Story'}, description: "A
            story's content, with its recordings apart."}
        context: {type: array, items: {$ref: '#/components/schemas/ChatLine'}, description: A
            message with the five before and after it.}
    CaseList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Case'}}
        next_cursor: {type: string}
    Verdict:
      type: object
      required: [closed]
      properties:
        closed: {type: integer, description: How many reports it closed.}
    Ruling:
      type: object
      properties:
        reason: {type: string, description: "One line, for the audit log alone."}
    SeatRuling:
      type: object
      required: [seat]
      properties:
        seat: {type: integer}
        reason: {type: string, description: "One line, for the audit log alone."}
      example: {seat: 1}
    TimeRuling:
      type: object
      required: [seconds]
      properties:
        seconds: {type: integer, description: Up to 30 days. A deadline that has passed
            counts from now.}
        seat: {type: integer, description: "Without it, every person who is awaited."}
        reason: {type: string, description: "One line, for the audit log alone."}
      example: {seat: 1, seconds: 86400}
    StudioSignIn:
      type: object
      required: [subject]
      properties:
        subject: {type: string, description: "Your own lasting id of the account,
            of up to 255 bytes. Case counts."}
        display_name: {type: string, description: For a new player.}
        locale: {type: string, description: For a new player.}
        metadata: {$ref: '#/components/schemas/Metadata'}
      example: {subject: user-1041, display_name: Ana}
    MatchOrder:
      type: object
      description: The fields that it shares with the body of `POST /v1/matches` mean
        the same.
      required: [game, players]
      properties:
        players: {type: array, items: {type: string, format: uuid}, description: By
            seat.}
        rated: {type: boolean, description: False by default. It cannot go with bots
            or a scripted deal.}
        metadata: {$ref: '#/components/schemas/Metadata'}
        game: {type: string}
        seats: {type: integer, description: "By default, and always, as many as the
            players and the bots."}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        decks: {type: array, items: {type: string}, description: "`builtin`, or the
            operator's."}
        bots: {type: integer}
        bot_level: {type: string}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        vacations: {type: boolean}
        quiet_hours: {type: boolean}
        exclude: {type: array, items: {type: string}}
        deal: {type: object, additionalProperties: true}
      example:
        game: pesten
        players: [0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, 0194f1c2-9b20-7d4f-8e63-4c9f701b2d55]
        metadata: {tournament: spring, round: 1}
    WebhookRequest:
      type: object
      required: [url, events]
      properties:
        url: {type: string, description: "`https://` or `http://`, without a user
            or password. Redirects are not followed."}
        events: {type: array, items: {type: string}, description: Some of the `events`
            that the list of webhooks names.}
      example: {url: "https://studio.example/hooks/carteado", events: [match.finished]}
    Webhook:
      type: object
      required: [id, url, events, created_at, pending]
      properties:
        id: {type: string, format: uuid}
        url: {type: string}
        events: {type: array, items: {type: string}}
        created_at: {type: string, format: date-time}
        pending: {type: integer, description: How many deliveries are still being
            tried.}
        last_attempt: {$ref: '#/components/schemas/DeliveryAttempt'}
        secret: {type: string, description: "`whsec_…`, which signs its messages.
            Only when it is made."}
      example:
        id: 0194f1c4-11aa-7b02-9c3d-6e0f8a1b2c3d
        url: https://studio.example/hooks/carteado
        events: [match.finished]
        created_at: "2027-01-01T10:00:00Z"
        pending: 0
    WebhookList:
      type: object
      required: [items, events]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
        events: {type: array, items: {type: string}, description: All that a webhook
            can ask for.}
      example: {items: [], events: [match.finished, match.voided, player.deleted,
          report.created]}
    Delivery:
      type: object
      required: [id, event, about, status, attempts, created_at]
      properties:
        id: {type: string, format: uuid, description: Its `webhook-id` header.}
        event: {type: string}
        about: {type: string, format: uuid, description: "The match, player or report
            that the event's first word names."}
        status: {type: string, description: "`pending`, `delivered`, or `failed` after
            a day of retries."}
        attempts: {type: integer, description: "Since it was made, or was last sent
            again."}
        created_at: {type: string, format: date-time}
        last_attempt: {$ref: '#/components/schemas/DeliveryAttempt'}
        next_attempt_at: {type: string, format: date-time, description: "At the earliest,
            while it is pending."}
      example:
        id: 0194f1c5-22bb-7c13-8d4e-7f109b2c3d4e
        event: match.finished
        about: 0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3
        status: delivered
        attempts: 1
        created_at: "2027-01-01T10:00:00Z"
        last_attempt: {at: "2027-01-01T10:00:01Z", ok: true, response_status: 204}
    DeliveryAttempt:
      type: object
      required: [at, ok]
      properties:
        at: {type: string, format: date-time}
        ok: {type: boolean}
        response_status: {type: integer, description: If the endpoint answered.}
        error: {type: string, description: "Why it failed, in English."}
      example: {at: "2027-01-01T10:00:01Z", ok: false, response_status: 503, error: the
          answer was 503}
    DeliveryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
        next_cursor: {type: string}
      example: {items: []}
    Match:
      type: object
      required: [id, game, preset, rules, rule_changes, status, version, host, seat_count,
        min_seats, seats, waiting_for, legal, turn_seconds, when_absent, scripted,
        rated, commitment, created_at, updated_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}, description: "How the rules
            differ from the preset, in sentences."}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        status: {type: string, description: "`lobby`, `active`, `finished` or `cancelled`."}
        version: {type: integer, description: The number of events so far.}
        invite_code: {type: string}
        invite_url: {type: string}
        you: {type: integer, description: My seat. Absent if I have none at this version.}
        host: {type: integer}
        seat_count: {type: integer}
        min_seats: {type: integer, description: The fewest that the host can `start`
            with.}
        seats: {type: array, description: The taken ones., items: {$ref: '#/components/schemas/Seat'}}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: string, format: date-time, description: "The earliest of
            the awaited seats', or when a lobby closes. Count down from the answer's
            `Server-Time` header."}
        state: {$ref: '#/components/schemas/State'}
        legal: {type: array, description: "My moves, ready to post. Fill in `text`
            where it is empty.", items: {$ref: '#/components/schemas/Command'}}
        result: {$ref: '#/components/schemas/Result'}
        result_text: {type: string, description: "Why it ended so, in the reader's
            language, if the game says."}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        vacations: {type: boolean, description: True if a vacation holds a player's
            clock here.}
        quiet_hours: {type: boolean, description: True if deadlines keep out of their
            player's quiet hours here.}
        scripted: {type: boolean}
        rated: {type: boolean}
        watched: {type: boolean, description: True while a watch link shows it. Tell
            the player.}
        position: {type: string, description: "This version in this history of the
            match. Resume a stream from it."}
        commitment: {type: string, description: "SHA-256 of the shuffle's seed, in
            hex."}
        seed: {type: string, description: Once finished.}
        fork_of: {type: string, format: uuid}
        metadata: {$ref: '#/components/schemas/Metadata'}
        league_id: {type: string, format: uuid, description: The season of a league
            that it is played for.}
        rematch_id: {type: string, format: uuid, description: Once someone has asked
            for a rematch that I can join.}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
      example:
        id: 0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3
        game: pesten
        preset: standard
        rules: {hand_size: 7}
        rule_changes: []
        status: lobby
        version: 2
        invite_code: K7QM2XPA
        you: 0
        host: 0
        seat_count: 2
        min_seats: 2
        seats: [{seat: 0, player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana,
            bot: false, status: playing}]
        waiting_for: []
        legal: []
        turn_seconds: 86400
        when_absent: resign
        scripted: false
        rated: false
        commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
        created_at: "2027-01-01T10:00:00Z"
        updated_at: "2027-01-01T10:00:00Z"
    Rules:
      type: object
      additionalProperties: true
      description: |
        A game's rules; each game has a schema for its own. In a request they override the preset's key by key. In an
        answer they are complete. A preset shows those of its smallest table, and some follow the number of seats, so
        send only the keys that the player changed.
      example: {hand_size: 5}
    DeckPin:
      type: object
      required: [id, revision]
      properties:
        id: {type: string}
        revision: {type: integer}
    Seat:
      type: object
      required: [seat, display_name, bot, status]
      properties:
        seat: {type: integer}
        player_id: {type: string, format: uuid, description: "Absent for a bot, a
            deleted account, and to outsiders."}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        bot: {type: boolean}
        bot_level: {type: string}
        status: {type: string, description: "`playing`, `away` (a bot stands in) or
            `resigned`."}
        deadline: {type: string, format: date-time, description: While it is awaited.}
        vacation_until: {type: string, format: date-time, description: While a vacation
            holds its clock.}
        missed_turns: {type: integer, description: "In a `Match`: how many it has
            missed in a row, if any."}
        misses_left: {type: integer, description: "With `missed_turns`: how many more
            bring `when_absent` about. 0 once they have."}
        resigned_by_referee: {type: boolean, description: "In a `Match`: the operator
            took its player out."}
    Metadata:
      type: object
      additionalProperties: true
      description: What the studio's own server has attached to a player or a match,
        such as an avatar. At most 1 KiB. No app can write it.
      example: {avatar: fox}
    State:
      description: The game's own state, once it has started.
      discriminator: {propertyName: game, mapping: {perrengue: '#/components/schemas/PerrengueState',
          pesten: '#/components/schemas/PestenState'}}
      oneOf: [{$ref: '#/components/schemas/PerrengueState'}, {$ref: '#/components/schemas/PestenState'}]
    PerrengueState:
      type: object
      description: "A match of Perrengue! as one viewer may see it. When a round ends,
        all of it moves to `last_round`."
      required: [game, phase, hint, round, starter, items, in_force, stories, ballots,
        voted, points, cat_points, hand_sizes, hand, story_cards, stock]
      properties:
        game: {type: string}
        phase: {type: string, description: "`opening`, `telling`, `closing`, `voting`,
            `gift` or `over`."}
        hint: {type: string, description: "What the viewer can do now, in their language."}
        round: {type: integer, description: "From 1."}
        starter: {type: integer}
        retelling: {type: boolean}
        items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'},
          description: "What the stories are about; empty while face down."}
        hidden_items: {type: integer, description: "How many items lie face down."}
        carried_items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'},
          description: "At stake too, after a tie."}
        in_force: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'},
          description: "The cards that hold for the round."}
        played: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'},
          description: "The round's cards that did one thing at once."}
        stories: {type: array, items: {$ref: '#/components/schemas/PerrengueStory'},
          description: "By rising seat. A story's card is absent until it is told
            or shown, except for its teller."}
        cat_story: {$ref: '#/components/schemas/PerrengueCard'}
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'},
          description: "The viewer's own. If the match ends in mid vote, they stay
            sealed and count for nothing."}
        text_rule: {type: string, description: "`emoji_only` while stories are mimed."}
        text_room: {type: integer, description: "How many more characters the viewer's
            story can take, while they are asked for some."}
        recording_rule: {type: string, description: "What a story may be recorded
            as now: `voice`, `video` (or voice), or `silent_video` while stories are
            mimed. Absent if not at all."}
        recording_room: {type: integer, description: "How many more seconds of recordings
            the viewer's story can take, beside `text_room`."}
        voted: {type: array, items: {type: integer}, description: "The seats that
            have voted for the best story."}
        voted_dullest: {type: array, items: {type: integer}, description: "The same
            for the dullest, during such a vote."}
        target: {type: integer, description: "The points that win, for a player who
            holds no Perrengue card. Absent in `endless`."}
        points: {type: array, items: {type: integer}, description: "By seat."}
        cat_points: {type: integer}
        laughs: {type: array, items: {type: integer}, description: "By seat, in `endless`."}
        cat_laughs: {type: integer}
        hand_sizes: {type: array, items: {type: integer}, description: "How many Perrengue
            cards each seat holds."}
        hand: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "The
            viewer's Perrengue cards."}
        story_cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'},
          description: "The viewer's story cards."}
        hands: {type: array, items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}},
          description: "Every seat's `hand`, where nothing is hidden."}
        story_hands: {type: array, items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}},
          description: "Every seat's `story_cards`, where nothing is hidden."}
        stock: {$ref: '#/components/schemas/PerrengueStock'}
        calm: {type: boolean, description: "This round has no Perrengue cards."}
        excluded: {type: array, items: {type: string}, description: "The effects that
            players took out."}
        last_round: {$ref: '#/components/schemas/PerrengueOutcome'}
      example:
        game: perrengue
        phase: telling
        hint: "Tell a story about the item, built on your story card."
        round: 1
        starter: 0
        items: [{id: i01, text: a rubber chicken, emoji: "\U0001F414"}]
        in_force: []
        stories: [{seat: 0, status: telling, parts: []}, {seat: 1, status: waiting,
            parts: []}, {seat: 2, status: waiting, parts: []}]
        ballots: []
        text_room: 2000
        voted: []
        points: [0, 0, 0]
        cat_points: 0
        hand_sizes: [0, 0, 0]
        hand: []
        story_cards: [{id: s09, text: I only popped out for some bread…}]
        stock: {items: 39, stories: 59, perrengues: 20}
    PerrengueCard:
      type: object
      description: "A card in the reader's language. `text` is empty once its deck
        was erased."
      required: [id, text]
      properties:
        id: {type: string}
        text: {type: string}
        name: {type: string}
        emoji: {type: string}
        effect: {type: string, description: "On Perrengue cards: `twist`, `sing`,
            `mime`, `language`, `secret_item`, `redraw`, `mirage`, `second_item`,
            `fake_news` or `meow`."}
        hint: {type: string, description: "On Perrengue cards: when it is played and
            what it does."}
        takes_text: {type: boolean, description: "Offer a field for `play_card`'s
            optional `text`."}
      example: {id: p08, name: Now a Musical, text: Every story this round must be
          sung or told in rhyme., effect: sing, hint: "Before any story: every story
          is sung or rhymed."}
    PerrenguePlayedCard:
      type: object
      description: "A Perrengue card on the table, with its player's words if any."
      required: [card]
      properties:
        card: {$ref: '#/components/schemas/PerrengueCard'}
        seat: {type: integer, description: "Absent if it was turned up from the pile."}
        target: {type: integer}
        outranked: {type: boolean, description: "`mime` sets it aside."}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
      example: {seat: 1, card: {id: p08, name: Now a Musical, text: Every story this
            round must be sung or told in rhyme., effect: sing, hint: "Before any
            story: every story is sung or rhymed."}}
    PerrengueStory:
      type: object
      description: "One seat's story."
      required: [seat, status, parts]
      properties:
        seat: {type: integer}
        status: {type: string, description: "`waiting`, `telling`, `told` or `skipped`."}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        parts: {type: array, items: {$ref: '#/components/schemas/PerrenguePart'}}
        earlier_parts: {type: array, items: {$ref: '#/components/schemas/PerrenguePart'},
          description: "The first telling, during a retelling."}
        behind: {type: boolean, description: "It was told before the items changed
            or a twist came."}
        stuck: {type: boolean, description: "Its teller showed the card and welcomes
            suggestions."}
        timed_out: {type: boolean, description: "The clock skipped it, or ended it
            after its last part."}
        suggestions: {type: array, items: {$ref: '#/components/schemas/PerrengueSuggestion'}}
      example: {seat: 0, status: told, card: {id: s09, text: I only popped out for
            some bread…}, parts: [{text: The chicken paid.}]}
    PerrenguePart:
      type: object
      description: "A part of a story."
      required: [text]
      properties:
        text: {type: string, description: "As typed, or empty if withheld. For a recording
            without a caption, it says that it is one."}
        recording: {$ref: '#/components/schemas/Recording'}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
        added: {type: boolean, description: "It was added in the closing."}
      example: {text: The chicken paid.}
    Recording:
      type: object
      description: A voice note or a video. It is absent once it is no longer kept.
      required: [kind, seconds, url]
      properties:
        kind: {type: string, description: "`voice` or `video`."}
        seconds: {type: integer}
        url: {type: string, description: "It needs no header, honours `Range`, and
            lasts an hour at least. Read the match again for a new one. In a watcher's
            view and in an export it is a path."}
        captioned: {type: boolean, description: "The `text` beside it is its teller's.
            Otherwise that only says that it is a recording."}
      example: {kind: voice, seconds: 42, url: "https://cards.example/v1/recordings/0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70?token=q2Xr"}
    PerrengueSuggestion:
      type: object
      description: "An idea for a teller who is stuck."
      required: [seat, text]
      properties:
        seat: {type: integer}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
      example: {seat: 2, text: Blame the baker.}
    PerrengueBallot:
      type: object
      description: "A vote for the story of `seat`, or for the Cat's."
      required: [voter, kind]
      properties:
        voter: {type: integer}
        kind: {type: string, description: "`best` or `dullest`."}
        seat: {type: integer}
        cat: {type: boolean}
      example: {voter: 0, kind: best, seat: 1}
    PerrengueStock:
      type: object
      description: "How many cards are left in each pile."
      required: [items, stories, perrengues]
      properties:
        items: {type: integer}
        stories: {type: integer}
        perrengues: {type: integer}
      example: {items: 39, stories: 59, perrengues: 20}
    PerrengueOutcome:
      type: object
      description: "A round that has ended. `winner` is absent if nobody won it."
      required: [round, starter, items, in_force, stories, ballots, cause, points]
      properties:
        round: {type: integer, description: "From 1."}
        starter: {type: integer}
        retelling: {type: boolean}
        items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'},
          description: "What the stories are about; empty while face down."}
        hidden_items: {type: integer, description: "How many items lie face down."}
        carried_items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'},
          description: "At stake too, after a tie."}
        in_force: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'},
          description: "The cards that hold for the round."}
        played: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'},
          description: "The round's cards that did one thing at once."}
        stories: {type: array, items: {$ref: '#/components/schemas/PerrengueStory'},
          description: "By rising seat. A story's card is absent until it is told
            or shown, except for its teller."}
        cat_story: {$ref: '#/components/schemas/PerrengueCard'}
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'},
          description: "Those that counted."}
        cause: {type: string, description: "`vote`, `tie`, `carry_over`, `no_retelling`
            or `meow`."}
        winner: {$ref: '#/components/schemas/PerrengueTeller'}
        points: {type: integer, description: "What the winner scored."}
        card_to: {type: integer, description: "The seat that drew a Perrengue card."}
      example: {round: 1, starter: 0, items: [{id: i01, text: a rubber chicken, emoji: "\U0001F414"}],
        in_force: [], stories: [], ballots: [], cause: carry_over, points: 0}
    PerrengueTeller:
      type: object
      description: "A seat, or the Cat."
      properties:
        seat: {type: integer}
        cat: {type: boolean}
      example: {seat: 1}
    PestenState:
      type: object
      description: |
        Pesten as one viewer may see it. A card is its rank (`2`–`9`, `T`, `J`, `Q`, `K`, `A`) and suit (`C`, `D`, `H`, `S`),
        or the joker `JK`. In the colours deck it is `0`–`9`, `S` (skip), `R` (reverse) or `D` (+2) and a colour
        (`R`, `Y`, `G`, `B`), or a wild: `WW`, `W4`.
      required: [game, phase, hint, hand, hand_sizes, top, penalty, direction, stock,
        discards, called, dealer, round, out]
      properties:
        game: {type: string}
        phase: {type: string, description: "`play`, `drawn`, `give` or `finished`."}
        hint: {type: string, description: "What the viewer can do now, in their language."}
        hand: {type: array, items: {type: string}, description: "The viewer's cards,
            in the order that they came."}
        hands: {type: array, items: {type: array, items: {type: string}}, description: "By
            seat, only where nothing is hidden."}
        hand_sizes: {type: array, items: {type: integer}, description: By seat.}
        top: {type: string, description: "Empty until the first card, under the rule
            `lead: free`."}
        suit: {type: string, description: "The suit in force. Absent where any may
            follow, as on a joker."}
        penalty: {type: integer, description: The cards that `current` must draw or
            pass on.}
        direction: {type: integer, description: "1 for rising seat order, -1 for falling."}
        stock: {type: integer, description: A count.}
        discards: {type: integer, description: "A count, `top` included."}
        called: {type: array, items: {type: boolean}, description: "By seat, whose
            last-card call stands."}
        current: {type: integer, description: "Whose turn it is; in `give`, who moves
            afterwards. Absent once finished."}
        duty: {type: string, description: "Why the turn of `current` goes on: `again`,
            `cover`, or `play_on` after a penalty. `lead` on an empty pile."}
        drawn: {type: string, description: The card that the viewer has just drawn.}
        picked: {type: array, items: {type: boolean}, description: "In `give`: by
            seat, who has picked."}
        gift: {type: string, description: "In `give`: the viewer's pick. It stays
            in `hand` until all have picked."}
        gives_to: {type: integer, description: "In `give`: the seat that gets the
            viewer's card."}
        dealer: {type: integer}
        round: {type: integer, description: From 1.}
        out: {type: array, items: {type: boolean}, description: "By seat, who has
            left or was eliminated."}
        scores: {type: array, items: {type: integer}, description: "By seat, if the
            rules keep score."}
        target: {type: integer, description: If the rules keep score.}
        last_round: {$ref: '#/components/schemas/PestenRoundEndedEvent'}
        against: {type: string, description: "The penalty's latest draw card, if that
            is not `top`."}
        skips: {type: integer, description: The turns that `current` misses unless
            they answer the skip.}
        sits_out: {type: array, items: {type: integer}, description: "By seat, the
            turns still to miss, under `skip_stacking: add_up`."}
        follow: {type: string, description: "`lower` or `higher`, if `top` asks that
            of this turn."}
        demand: {$ref: '#/components/schemas/PestenDemand'}
        suspect: {type: integer, description: The seat whose card `current` may challenge.}
        places: {type: array, items: {type: integer}, description: "The seats that
            have gone out of a round that goes on, the first one first."}
        teams: {type: array, items: {type: integer}, description: "By seat, its team,
            if the rules have teams."}
      example:
        game: pesten
        phase: play
        hint: Play a card that fits, or draw.
        hand: [7H, KD]
        hand_sizes: [2, 5]
        top: 7S
        suit: S
        penalty: 0
        direction: 1
        stock: 31
        discards: 16
        called: [false, false]
        current: 0
        dealer: 1
        round: 1
        out: [false, false]
    PestenRoundEndedEvent:
      x-event: {game: pesten, type: round_ended}
      type: object
      description: The summary of a round.
      required: [round, reason, winners, hand_sizes]
      properties:
        round: {type: integer}
        reason: {type: string, description: "`empty_hand`, `blocked` or `move_limit`."}
        winners: {type: array, items: {type: integer}}
        places: {type: array, items: {type: integer}, description: "The seats from
            the best to the worst, under `round_end: last_holder`."}
        hand_sizes: {type: array, items: {type: integer}, description: By seat.}
        points: {type: array, items: {type: integer}, description: "By seat, what
            the round added."}
        scores: {type: array, items: {type: integer}, description: "By seat, after
            the round."}
        reset: {type: array, items: {type: integer}, description: The seats that landed
            on the target and went back to 0.}
        eliminated: {type: array, items: {type: integer}, description: The seats that
            passed the target.}
      example: {round: 1, reason: empty_hand, winners: [0], hand_sizes: [0, 3], points: [
          27, 0], scores: [27, 0]}
    PestenDemand:
      type: object
      description: A rank that was named. It holds through the next turn of the seat
        `until`.
      required: [rank, until]
      properties: {rank: {type: string}, until: {type: integer}}
      example: {rank: "6", until: 0}
    Command:
      type: object
      description: |
        One flat shape for every command of every game. The schemas named `…Command` say which fields each type takes.
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer, description: "From `legal`. With an old one the command
            is refused as `stale_turn`; without, it applies to the present."}
        seat: {type: integer}
        card: {type: string}
        text: {type: string}
        emoji: {type: string}
        level: {type: string}
        more: {type: boolean, description: "Perrengue! `tell`: post a part and keep
            the floor."}
        cat: {type: boolean, description: "Perrengue! `vote`: for the Cat's story."}
        kind: {type: string, description: "Perrengue! `vote`: `best`, the default,
            or `dullest`."}
        target: {type: integer, description: "Perrengue! `play_card`: the seat that
            `fake_news` hits."}
        story_card: {type: string, description: "Perrengue! `play_card`: the story
            card that `redraw` swaps."}
        suit: {type: string}
        call: {type: boolean}
        also: {type: array, items: {type: string}}
        rank: {type: string}
        recording: {type: string, description: "Perrengue! `tell` and `add`: the id
            of an upload of mine to this match. `text` is then an optional caption."}
      example: {type: play, card: 7H, turn: 9}
    Result:
      type: object
      required: [winners, reason]
      properties:
        winners: {type: array, items: {type: integer}}
        reason: {type: string, description: "`abandoned`, `event_limit`, `ended_by_referee`,
            `voided_by_referee`, or one that the game's page lists."}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, description: "`ok`, or `degraded` while moves are accepted
            and something else is not being delivered."}
        degraded: {type: array, items: {type: string}, description: "What that is:
            `messages`, `push` or `clocks`."}
      example: {status: ok}
    Ban:
      type: object
      properties:
        reason: {type: string, description: "In the operator's words. Show it as text."}
        until: {type: string, format: date-time, description: Absent if it has no
            end.}
      example: {reason: Insults in the chat, until: "2027-01-08T10:00:00Z"}
    Identity:
      type: object
      required: [provider, linked_at]
      properties:
        provider: {type: string}
        email: {type: string, description: "Only for `email`: no address is kept from
            Apple or Google."}
        subject: {type: string, description: "Only for `studio`, which the studio's
            own server signs in: its id of the account."}
        linked_at: {type: string, format: date-time}
      example: {provider: email, email: ana@example.com, linked_at: "2027-01-01T10:00:00Z"}
    Session:
      type: object
      description: One sign-in.
      required: [id, client, current, created_at, refreshed_at]
      properties:
        id: {type: string, format: uuid}
        client: {type: string, description: The `User-Agent` that signed in.}
        current: {type: boolean, description: It is the one that asks.}
        created_at: {type: string, format: date-time}
        refreshed_at: {type: string, format: date-time, description: When it last
            got tokens.}
      example: {id: 6f1d0c9e-3b7a-4e52-8a14-c2d9f7e05b38, client: Cards/1.4 iOS, current: true,
        created_at: "2027-01-01T10:00:00Z", refreshed_at: "2027-01-02T09:00:00Z"}
    Device:
      type: object
      required: [id, provider, app_id, games, status, registered_at]
      properties:
        id: {type: string}
        provider: {type: string, description: "`apns`, `fcm` or `webpush`."}
        app_id: {type: string}
        environment: {type: string}
        token_type: {type: string}
        locale: {type: string}
        games: {type: array, items: {type: string}, description: Empty for all.}
        status:
          type: string
          description: |
            `active`; `logged` if the server has no credentials for this app and provider, so that notifications go to
            its log; `disabled` if APNs does not know the token in this environment, until the app registers again.
        registered_at: {type: string, format: date-time}
      example:
        id: 0b6f3c1e-52d4-4a79-9c1b-7e8d2f5a6b40
        provider: apns
        app_id: com.example.cards
        environment: sandbox
        locale: pt-BR
        games: []
        status: active
        registered_at: "2027-01-02T10:00:00Z"
    GameStats:
      type: object
      description: Forks and scripted deals count for nothing.
      required: [game, played, won, resigned, streak, best_streak, rated_played, rated_won,
        rating, mu, sigma]
      properties:
        game: {type: string}
        played: {type: integer}
        won: {type: integer, description: Shared wins included.}
        resigned: {type: integer, description: By choice or by the clock.}
        streak: {type: integer, description: Wins in a row up to now.}
        best_streak: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
        rating: {type: integer, description: "The figure to show: 1000 + 40 × (`mu`
            − 3 × `sigma`), so 1000 at first."}
        mu: {type: number, format: double, description: The estimate of the player's
            skill.}
        sigma: {type: number, format: double, description: Its uncertainty.}
      example: {game: pesten, played: 3, won: 2, resigned: 0, streak: 1, best_streak: 1,
        rated_played: 1, rated_won: 1, rating: 1138, mu: 27.635, sigma: 8.066}
    DeckList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Deck'}}
        next_cursor: {type: string}
      example:
        items: [{id: builtin, game: perrengue, name: Everyday disasters, source: builtin,
            revision: 1, counts: {item: 40, story: 60, perrengue: 20}}]
    Deck:
      type: object
      description: The latest revision of a deck.
      required: [id, game, name, source, revision, counts]
      properties:
        id: {type: string, description: "A UUID, or `builtin`. It goes in a new match's
            `decks`."}
        game: {type: string}
        name: {type: string}
        source: {type: string, description: "`builtin`, `operator` or `own`."}
        revision: {type: integer}
        counts: {type: object, additionalProperties: {type: integer}, description: The
            number of cards of each kind.}
        updated_at: {type: string, format: date-time, description: Absent for a built-in
            deck.}
        cards:
          type: array
          description: Only from `GET /v1/decks/{id}`.
          items: {$ref: '#/components/schemas/DeckCard'}
        ignored_columns:
          type: array
          description: After an upload, the columns, JSON members and sheets (as `Notes!`)
            that were not understood. Show them, as one may be a typo.
          items: {type: string}
      example:
        id: 5b1e7c0a-2f64-4d1b-8a39-7c5d0e9f3a21
        game: perrengue
        name: Holiday
        source: own
        revision: 2
        counts: {item: 12, story: 20, perrengue: 4}
        updated_at: "2027-01-01T10:00:00Z"
    DeckCard:
      type: object
      description: A card in the reader's language, or else in one that it has.
      required: [id, kind, text]
      properties:
        id: {type: string}
        kind: {type: string, description: "In Perrengue!, `item`, `story` or `perrengue`."}
        effect: {type: string}
        name: {type: string}
        text: {type: string}
        emoji: {type: string}
      example: {id: d7-1, kind: item, text: a tent with no poles, emoji: ⛺}
    Problem:
      type: object
      description: An RFC 9457 problem document.
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: Stable. docs/errors.md lists the codes.}
        detail: {type: string, description: "The cause and the mend, in English, for
            the developer."}
        message: {type: string, description: "A sentence to show the player, in their
            language."}
        request_id: {type: string, description: Also in the server's log.}
        errors:
          type: array
          items: {$ref: '#/components/schemas/FieldError'}
      example:
        title: Bad Request
        status: 400
        code: invalid_request
        detail: "seats: must be from 2 to 8"
        message: This deck is for 2 to 8 players.
        errors: [{field: seats, detail: must be from 2 to 8, message: This deck is
              for 2 to 8 players.}]
    FieldError:
      type: object
      required: [field, detail]
      properties:
        field: {type: string}
        detail: {type: string}
        message: {type: string, description: "For the player, to show beside the field.
            That of a file's fault names its row and column."}
        row: {type: integer, description: In an uploaded file.}
        column: {type: string, description: In an uploaded file.}
    DeckFile:
      type: object
      description: A deck as a JSON file.
      required: [cards]
      properties:
        game: {type: string}
        name: {$ref: '#/components/schemas/DeckWords'}
        cards: {type: array, items: {$ref: '#/components/schemas/DeckFileCard'}}
      example:
        game: perrengue
        name: Holiday
        cards:
          - {kind: item, text: {en: a tent with no poles, nl: een tent zonder stokken},
            emoji: ⛺}
          - {kind: perrengue, name: Heat Wave, text: The item melts., effect: twist,
            copies: 2}
    DeckWords:
      description: A string, or an object with a string for each of some languages,
        by their tags.
      example: {en: a goat, pt-BR: uma cabra, nl: een geit}
    DeckFileCard:
      type: object
      required: [kind, text]
      properties:
        kind: {type: string}
        text: {$ref: '#/components/schemas/DeckWords'}
        name: {$ref: '#/components/schemas/DeckWords'}
        emoji: {type: string}
        effect: {type: string}
        copies: {type: integer, description: One if absent.}
      example: {kind: story, text: The ferry left without us…}
    EventList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next_cursor: {type: string}
    Event:
      type: object
      required: [version, type, at, data]
      properties:
        version: {type: integer}
        type: {type: string}
        at: {type: string, format: date-time}
        seat: {type: integer}
        data: {type: object, additionalProperties: true, description: "The schemas
            named `…Event` describe it for each type."}
        text: {type: string, description: "The event as a sentence in the reader's
            language, where it is worth telling."}
      example: {version: 12, type: reacted, at: "2027-01-01T10:02:11Z", seat: 0, data: {
          emoji: "\U0001F389"}, text: "Ana: \U0001F389"}
    FrameList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Frame'}}
        next_cursor: {type: string}
    Frame:
      type: object
      description: One move, and the state after it.
      required: [version, events, waiting_for]
      properties:
        version: {type: integer}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        state: {$ref: '#/components/schemas/State'}
        waiting_for: {type: array, items: {type: integer}}
    Replay:
      type: object
      description: What `carteado verify` checks. The events are as they are stored.
      required: [format, match_id, game, seats, result, events, words, cards]
      properties:
        format: {type: string, example: carteado.replay.v1}
        match_id: {type: string, format: uuid}
        game: {type: string}
        seats:
          type: array
          items:
            type: object
            required: [seat, display_name, bot]
            properties: {seat: {type: integer}, display_name: {type: string}, bot: {
                type: boolean}}
        result: {$ref: '#/components/schemas/Result'}
        events: {type: array, items: {$ref: '#/components/schemas/ReplayEvent'}}
        words: {type: object, description: "Players' texts by reference, but for those
            erased or withheld.", additionalProperties: {type: string}}
        recordings:
          type: object
          description: The recordings among those words, by the same reference. `verify`
            needs none.
          additionalProperties: {$ref: '#/components/schemas/Recording'}
        cards:
          type: object
          description: What each deck card says, by id.
          additionalProperties:
            type: object
            required: [text]
            properties: {name: {type: string}, text: {type: string}, emoji: {type: string}}
    ReplayEvent:
      type: object
      description: An `Event` with nothing hidden. The first of each move has the
        `cause`.
      required: [version, type, at, data]
      properties:
        version: {type: integer}
        type: {type: string}
        at: {type: string, format: date-time}
        seat: {type: integer}
        data: {type: object, additionalProperties: true}
        cause:
          type: object
          required: [by, command]
          properties:
            by: {type: string, description: "`player`, `bot` or `server`."}
            seat: {type: integer}
            command: {type: object, additionalProperties: true}
            words:
              type: object
              description: All that the rules knew of the command's text.
              required: [ref, length, bytes]
              properties:
                ref: {type: integer}
                length: {type: integer}
                bytes: {type: integer}
                emoji_only: {type: boolean}
                recording: {$ref: '#/components/schemas/RecordingMeasure'}
    RecordingMeasure:
      type: object
      description: All that the rules knew of a recording.
      required: [kind, seconds]
      properties:
        kind: {type: string}
        seconds: {type: integer}
        silent: {type: boolean, description: It has no sound track.}
      example: {kind: video, seconds: 20, silent: true}
    TransferCode:
      type: object
      required: [code, expires_at]
      properties:
        code: {type: string, description: "Case, spaces and dashes do not matter."}
        expires_at: {type: string, format: date-time}
      example: {code: K7QM-2XPA-9TDE-4WHC, expires_at: "2027-01-01T10:10:00Z"}
    AccountExport:
      type: object
      description: Its other members are `ban`, `devices`, `decks`, `rule_sets`, `shares`,
        `watch_links`, `vacations`, `terms`, `friends`, `friend_code`, `records`,
        `messages`, `chats`, `invitations`, `queue`, `leagues` and `stats`.
      additionalProperties: true
      required: [format, exported_at, profile, identities, sessions, blocks, reports,
        matches]
      properties:
        format: {type: string}
        exported_at: {type: string, format: date-time}
        profile: {$ref: '#/components/schemas/Profile'}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
        sessions: {type: array, items: {$ref: '#/components/schemas/Session'}}
        blocks: {type: array, items: {$ref: '#/components/schemas/Block'}}
        reports: {type: array, items: {$ref: '#/components/schemas/Report'}}
        matches: {type: array, items: {$ref: '#/components/schemas/Outcome'}}
        unreadable_matches:
          type: array
          description: The ids of my matches that are missing from `matches`, being
            damaged or from a newer release.
          items: {type: string, format: uuid}
        recordings:
          type: array
          items: {$ref: '#/components/schemas/ExportedRecording'}
    Profile:
      type: object
      required: [id, display_name, settings, created_at]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        locale: {type: string}
        settings: {$ref: '#/components/schemas/Settings'}
        metadata: {$ref: '#/components/schemas/Metadata'}
        created_at: {type: string, format: date-time}
      example:
        id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44
        display_name: Ana
        locale: pt-BR
        settings: {music: false, time_zone: America/Sao_Paulo}
        created_at: "2027-01-01T10:00:00Z"
    Settings:
      type: object
      description: Complete in an answer.
      properties:
        music: {type: boolean, description: Off until asked for.}
        notifications: {$ref: '#/components/schemas/NotificationSettings'}
        quiet_hours: {$ref: '#/components/schemas/QuietHours'}
        time_zone: {type: string, description: "An IANA name, for the quiet hours.
            UTC at first."}
    NotificationSettings:
      type: object
      description: Which kinds of push the player wants. All are on at first.
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        nudge: {type: boolean}
        match_started: {type: boolean}
        match_finished: {type: boolean}
        invited: {type: boolean}
        friend_request: {type: boolean}
        message: {type: boolean}
    QuietHours:
      type: object
      properties:
        enabled: {type: boolean}
        start: {type: string, example: "22:00"}
        end: {type: string, example: "08:00"}
    Block:
      type: object
      required: [player, created_at]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        created_at: {type: string, format: date-time}
      example: {player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        created_at: "2027-01-01T10:00:00Z"}
    Player:
      type: object
      required: [id, display_name]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
      example: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
    Report:
      type: object
      required: [id, kind, reason, status, created_at]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string}
        reason: {type: string}
        note: {type: string}
        status: {type: string, description: "`open`, `upheld` or `dismissed`."}
        created_at: {type: string, format: date-time}
      example: {id: 0194f1c4-55aa-7b02-b7c1-0e9d3a6f8b21, kind: story, reason: harassment,
        status: open, created_at: "2027-01-01T10:00:00Z"}
    Outcome:
      type: object
      required: [match, events]
      properties:
        match: {$ref: '#/components/schemas/Match'}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    ExportedRecording:
      type: object
      required: [id, match_id, kind, seconds, media_type, bytes, created_at, base64]
      properties:
        id: {type: string, format: uuid}
        match_id: {type: string, format: uuid}
        kind: {type: string}
        seconds: {type: integer}
        silent: {type: boolean}
        media_type: {type: string}
        bytes: {type: integer}
        created_at: {type: string, format: date-time}
        base64: {type: array, items: {type: string}, description: "The file, in lines
            to be joined."}
      example:
        id: 0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70
        match_id: 0198c1a0-11f2-7e55-8a30-2b9c7d4e6f01
        kind: voice
        seconds: 42
        media_type: audio/webm
        bytes: 6
        created_at: "2027-01-02T03:00:00Z"
        base64: [GkXfo59C]
    SignIn:
      type: object
      required: [player, access_token, refresh_token, expires_in]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        access_token: {type: string}
        refresh_token: {type: string}
        expires_in: {type: integer, description: The access token's life in seconds.}
        new_player: {type: boolean, description: This request created the account.}
      example:
        player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
        access_token: eyJhbGciOiJIUzI1NiJ9…
        refresh_token: AZTxwnoQfD6dUjuObwocRA…
        expires_in: 3600
  responses:
    StoredMetadata:
      description: The object as it is stored, or `{}`.
      content: {application/json: {schema: {$ref: '#/components/schemas/Metadata'}}}
    Problem:
      description: A refusal. With 429 and 503, `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  parameters:
    Cursor: {name: cursor, in: query, description: The `next_cursor` of the page before.,
      schema: {type: string}}
    Limit: {name: limit, in: query, description: The most items to return., schema: {
        type: integer, minimum: 1, maximum: 1000}}
    DeckGame:
      name: game
      in: query
      description: Needed only where neither the deck nor the file tells, and the
        game is not the first that has decks.
      schema: {type: string}
    DeckName: {name: name, in: query, description: Up to 80 characters. It outranks
        a name in the file., schema: {type: string}}
    DeckKind:
      name: kind
      in: query
      description: The kind of the cards that name none, such as `item` or `story`.
        With it, the file may be a plain list of one card a line.
      schema: {type: string}
    DeckID: {name: id, in: path, required: true, description: "A UUID, or `builtin`.",
      schema: {type: string}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Up to 200 printable ASCII characters. A retry with the same key and body gets
        the first answer again. A match's keys last until thirty days after its end.
      schema: {type: string}
    ID: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    After: {name: after, in: query, description: The last version that I have., schema: {
        type: integer, minimum: 0}}
    FrameSeat:
      name: seat
      in: query
      description: Whose view; mine by default, and `all` through a link. Another
        seat's, or `all`, only once the match has finished.
      schema: {type: string}
  requestBodies:
    DeckUpload:
      required: true
      description: An `.xlsx` workbook, CSV, JSON or a plain list of up to 1 MiB and
        2,000 cards, as the whole body under any `Content-Type`, or in a form.
      content:
        text/csv:
          schema: {type: string}
          example: "kind,text,effect\nitem,a tent with no poles,\nstory,The ferry
            left without us…,\nperrengue,The item melts.,twist\n"
        application/json: {schema: {$ref: '#/components/schemas/DeckFile'}}
        text/plain: {schema: {type: string}, example: "a tent with no poles\na map
            of somewhere else\n"}
        application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {schema: {
            type: string, format: binary}}
        multipart/form-data:
          schema:
            type: object
            required: [file]
            properties:
              file: {type: string, format: binary}
              name: {type: string}
              game: {type: string}
              kind: {type: string}
paths:
  /v1/admin/decks:
    get:
      operationId: adminListDecks
      tags: [Decks]
      summary: The decks that are for every player
      description: The built-in ones, and then the operator's.
      x-roles: [service]
      x-audit: none
      parameters:
        - {name: game, in: query, description: Only this game's decks., schema: {
            type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/DeckList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminAddDeck
      tags: [Decks]
      summary: Add a deck for every player
      description: It takes the files of `POST /v1/decks`. If the very same deck is
        there, the answer is that one.
      x-roles: [admin]
      x-audit: deck.add
      x-bulk: true
      x-max-body: 1064960 # 1 MiB, and 16 KiB for a form around it
      parameters:
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '201': {description: The deck., content: {application/json: {schema: {$ref: '#/components/schemas/Deck'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/decks/{id}:
    put:
      operationId: adminReviseDeck
      tags: [Decks]
      summary: Replace a deck's cards
      description: Matches keep their revision.
      x-roles: [admin]
      x-audit: deck.revise
      x-bulk: true
      x-max-body: 1064960
      parameters:
        - $ref: '#/components/parameters/DeckID'
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '200': {description: The deck., content: {application/json: {schema: {$ref: '#/components/schemas/Deck'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminDeleteDeck
      tags: [Decks]
      summary: Delete a deck
      description: Matches keep their revision, and the queue goes on without it.
      x-roles: [admin]
      x-audit: deck.delete
      parameters:
        - $ref: '#/components/parameters/DeckID'
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/decks/{id}/export:
    get:
      operationId: adminExportDeck
      tags: [Decks]
      summary: Download a deck as a file
      x-roles: [admin]
      x-audit: none
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/DeckID'
        - $ref: '#/components/parameters/DeckGame'
        - {name: format, in: query, description: "`csv` (the default) or `json`.",
          schema: {type: string}}
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: {type: string}
              example: "kind,text,name,emoji,effect,copies\r\nitem,a tent with no
                poles,,⛺,,1\r\n"
            application/json: {schema: {$ref: '#/components/schemas/DeckFile'}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/queue-decks:
    get:
      operationId: adminListQueueDecks
      tags: [Decks]
      summary: What the queue deals from, by game and language
      x-roles: [admin]
      x-audit: none
      responses:
        '200': {description: All lines with decks., content: {application/json: {
              schema: {$ref: '#/components/schemas/QueueDecksList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminChooseQueueDecks
      tags: [Decks]
      summary: Choose what the queue deals from
      description: It holds for the next match that the queue starts. Decks that have
        too few cards for any table are refused.
      x-roles: [admin]
      x-audit: queue.choose_decks
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/QueueDecksChoice'}}}
      responses:
        '200': {description: All lines with decks., content: {application/json: {
              schema: {$ref: '#/components/schemas/QueueDecksList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/me:
    get:
      operationId: adminGetOwnKey
      tags: [Keys]
      summary: The key that I call with
      x-roles: [moderator, service]
      x-audit: none
      responses:
        '200': {description: The key., content: {application/json: {schema: {$ref: '#/components/schemas/Key'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/keys:
    get:
      operationId: adminListKeys
      tags: [Keys]
      summary: The keys, by name
      x-roles: [admin]
      x-audit: none
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/KeyList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminCreateKey
      tags: [Keys]
      summary: Make a key
      description: >-
        Only this answer has the secret. A name that is in use is 409 `name_taken`,
        so a retry makes no second key; if the first answer was lost, revoke that
        one.
      x-roles: [admin]
      x-audit: key.create
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/KeyRequest'}}}
      responses:
        '201': {description: The key., content: {application/json: {schema: {$ref: '#/components/schemas/IssuedKey'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/keys/{name}:
    delete:
      operationId: adminRevokeKey
      tags: [Keys]
      summary: Revoke a key, on every node at once
      x-roles: [admin]
      x-audit: key.revoke
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '204': {description: Revoked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/audit:
    get:
      operationId: adminListAudit
      tags: [Keys]
      summary: The audit log, the latest first
      x-roles: [admin]
      x-audit: none
      parameters:
        - {name: key, in: query, description: Only what the key with this name did.,
          schema: {type: string}}
        - {name: action, in: query, description: "Only this action, such as `player.ban`.",
          schema: {type: string}}
        - {name: target, in: query, description: Only what was done to this id or
            name., schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/AuditList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches:
    get:
      operationId: adminFindMatches
      tags: [Matches]
      summary: Find a match
      x-roles: [moderator]
      x-audit: match.search
      parameters:
        - {name: q, in: query, required: true, description: Its id or its invite code.,
          schema: {type: string}}
      responses:
        '200': {description: The match or none., content: {application/json: {schema: {
                $ref: '#/components/schemas/MatchOutlineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminCreateMatch
      tags: [Studio]
      summary: Start a match between named players
      description: >-
        It has no lobby, and its players are told. One who is banned, blocks another
        or has too many matches is 422 `player_unavailable`, with their place in `errors`.
      x-roles: [service]
      x-audit: match.create
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MatchOrder'}}}
      responses:
        '201': {description: "The match, as it is seen from no seat.", content: {
            application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/stuck-matches:
    get:
      operationId: adminListStuckMatches
      tags: [Matches]
      summary: The matches whose deadline the server fails to act on
      x-roles: [moderator]
      x-audit: match.list_stuck
      responses:
        '200': {description: The 50 that have been idle longest., content: {application/json: {
              schema: {$ref: '#/components/schemas/MatchOutlineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}:
    get:
      operationId: adminGetMatch
      tags: [Matches]
      summary: "A match, as it is seen from no seat"
      x-roles: [moderator]
      x-audit: match.view
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/InspectedMatch'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/events:
    get:
      operationId: adminListEvents
      tags: [Matches]
      summary: "A match's events, as they are seen from no seat"
      x-roles: [moderator]
      x-audit: match.view_events
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/frames:
    get:
      operationId: adminListFrames
      tags: [Matches]
      summary: A match move by move
      description: >-
        A `seat` can be asked for once the match has finished.
      x-roles: [moderator]
      x-audit: match.view_frames
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/FrameSeat'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/FrameList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/replay:
    get:
      operationId: adminGetReplay
      tags: [Matches]
      summary: A finished match as one document
      x-roles: [moderator]
      x-audit: match.view_replay
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The replay., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/stories:
    get:
      operationId: adminListStories
      tags: [Matches]
      summary: What players wrote and recorded in a match
      x-roles: [moderator]
      x-audit: match.view_stories
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: All of it., content: {application/json: {schema: {$ref: '#/components/schemas/StoryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/stories/{version}:
    delete:
      operationId: adminRemoveStory
      tags: [Matches]
      summary: "Erase a move's words, in forks too"
      x-roles: [moderator]
      x-audit: match.remove_story
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: version, in: path, required: true, schema: {type: integer}}
      responses:
        '204': {description: Erased.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/messages:
    get:
      operationId: adminListMessages
      tags: [Matches]
      summary: A match's chat
      x-roles: [moderator]
      x-audit: match.view_chat
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: All of it., content: {application/json: {schema: {$ref: '#/components/schemas/ChatLineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/messages/{message}:
    delete:
      operationId: adminRemoveMessage
      tags: [Matches]
      summary: Erase a message
      x-roles: [moderator]
      x-audit: match.remove_message
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: message, in: path, required: true, schema: {type: integer}}
      responses:
        '204': {description: Erased.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/notice:
    get:
      operationId: adminGetNotice
      tags: [Notice]
      summary: The notice to all players
      x-roles: [admin]
      x-audit: none
      responses:
        '200': {description: Its `text` is empty if there is none., content: {application/json: {
              schema: {$ref: '#/components/schemas/Notice'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminSetNotice
      tags: [Notice]
      summary: Put up a notice
      description: Within a second, every node shows it as `notice` in `/v1/config`.
        An empty `text` removes it.
      x-roles: [admin]
      x-audit: notice.set
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Notice'}}}
      responses:
        '200': {description: The notice., content: {application/json: {schema: {$ref: '#/components/schemas/Notice'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminRemoveNotice
      tags: [Notice]
      summary: Take the notice down
      x-roles: [admin]
      x-audit: notice.remove
      responses:
        '204': {description: There is none now.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/overview:
    get:
      operationId: adminGetOverview
      tags: [Overview]
      summary: "The figures, now and by day"
      x-roles: [admin]
      x-audit: none
      parameters:
        - {name: days, in: query, description: 30 by default., schema: {type: integer,
            minimum: 1, maximum: 400}}
      responses:
        '200': {description: The figures., content: {application/json: {schema: {
                $ref: '#/components/schemas/Overview'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players:
    get:
      operationId: adminFindPlayers
      tags: [Players]
      summary: Find players
      description: >-
        First comes whoever has `q` as their id, email address, friend code or studio
        `subject`, beyond the `limit`. Then come those whose name, or its last word,
        begins with it. Case and accents do not count.
      x-roles: [moderator]
      x-audit: player.search
      parameters:
        - {name: q, in: query, description: "Without it, all players, the newest first.",
          schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerRecordList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}:
    get:
      operationId: adminGetPlayer
      tags: [Players]
      summary: "A player, with their sign-ins and devices"
      x-roles: [moderator]
      x-audit: player.view
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The player., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerAccount'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminDeletePlayer
      tags: [Players]
      summary: "Delete a player's account, for good"
      x-roles: [admin]
      x-audit: player.delete
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Deleted. The data is erased within seconds.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/matches:
    get:
      operationId: adminListPlayerMatches
      tags: [Players]
      summary: "A player's matches, in the order of their inbox"
      x-roles: [moderator]
      x-audit: player.view_matches
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/MatchOutlineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/ban:
    put:
      operationId: adminBanPlayer
      tags: [Players]
      summary: "Ban a player, or change their ban"
      x-roles: [moderator]
      x-audit: player.ban
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Sanction'}}}
      responses:
        '204': {description: It holds on every node within a second.}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminLiftBan
      tags: [Players]
      summary: Lift a ban
      description: >-
        For an account that was deleted while banned, it lets its identities sign
        in again.
      x-roles: [moderator]
      x-audit: player.unban
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: They are not banned.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/name:
    delete:
      operationId: adminRemoveName
      tags: [Players]
      summary: Give a player a made-up name
      x-roles: [moderator]
      x-audit: player.remove_name
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Replaced.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/transfer-codes:
    post:
      operationId: adminCreateTransferCode
      tags: [Players]
      summary: Make a code that recovers a lost account
      description: >-
        It signs its holder in as this player, once, within a day. Be sure whom you
        give it to.
      x-roles: [admin]
      x-audit: player.recover
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '201': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/TransferCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/export:
    get:
      operationId: adminExportPlayer
      tags: [Players]
      summary: All of a player's data
      description: >-
        Their running matches are as no seat sees them.
      x-roles: [admin]
      x-audit: player.export
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The file that they would download., content: {application/json: {
              schema: {$ref: '#/components/schemas/AccountExport'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports:
    get:
      operationId: adminListReports
      tags: [Reports]
      summary: "The open reports, the oldest first"
      x-roles: [moderator]
      x-audit: report.list
      x-bulk: true
      parameters:
        - {name: accused, in: query, description: Only those about this player., schema: {
            type: string, format: uuid}}
        - {name: closed, in: query, description: The closed ones too., schema: {type: boolean}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page of at most 100., content: {application/json: {
              schema: {$ref: '#/components/schemas/CaseList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}:
    get:
      operationId: adminGetReport
      tags: [Reports]
      summary: A report with all that it is about
      x-roles: [moderator]
      x-audit: report.view
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The report., content: {application/json: {schema: {$ref: '#/components/schemas/Case'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}/uphold:
    post:
      operationId: adminUpholdReport
      tags: [Reports]
      summary: Remove what a report is about
      description: >-
        It closes every open report of the same thing. Conduct has nothing to remove.
      x-roles: [moderator]
      x-audit: report.uphold
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: Closed., content: {application/json: {schema: {$ref: '#/components/schemas/Verdict'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}/dismiss:
    post:
      operationId: adminDismissReport
      tags: [Reports]
      summary: Close a report and remove nothing
      description: >-
        It closes every open report of the same thing.
      x-roles: [moderator]
      x-audit: report.dismiss
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: Closed., content: {application/json: {schema: {$ref: '#/components/schemas/Verdict'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/time:
    post:
      operationId: adminGiveTime
      tags: [Rulings]
      summary: Put a deadline off
      x-roles: [admin]
      x-audit: match.give_time
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TimeRuling'}}}
      responses:
        '204': {description: Recorded.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/resign:
    post:
      operationId: adminResignSeat
      tags: [Rulings]
      summary: Resign a seat
      x-roles: [admin]
      x-audit: match.resign_seat
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SeatRuling'}}}
      responses:
        '204': {description: It has resigned.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/end:
    post:
      operationId: adminEndMatch
      tags: [Rulings]
      summary: End a match with no winner
      description: >-
        It counts for nobody. A lobby or a damaged match is cancelled. One that has
        a result by now is 409 `match_not_active`.
      x-roles: [admin]
      x-audit: match.end
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Ruling'}}}
      responses:
        '204': {description: It is over.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/void:
    post:
      operationId: adminVoidMatch
      tags: [Rulings]
      summary: Strike out a finished match's result
      description: >-
        Ratings, statistics, records and a league's table are counted again without
        it.
      x-roles: [admin]
      x-audit: match.void
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Ruling'}}}
      responses:
        '204': {description: It is void.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/sign-ins:
    post:
      operationId: adminSignIn
      tags: [Studio]
      summary: Sign in one of the studio's own accounts
      description: >-
        Call it once the person has proved to your server who they are, and hand the
        tokens to their app. A subject's first sign-in makes its player. A banned
        one gets 403 `banned`. Pass on the app's `User-Agent`, for the player's list
        of sign-ins.
      x-roles: [service]
      x-audit: player.sign_in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StudioSignIn'}}}
      responses:
        '200': {description: The player with fresh tokens., content: {application/json: {
              schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/metadata:
    get:
      operationId: adminGetPlayerMetadata
      tags: [Studio]
      summary: A player's metadata
      x-roles: [service]
      x-audit: player.view_metadata
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {$ref: '#/components/responses/StoredMetadata'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminSetPlayerMetadata
      tags: [Studio]
      summary: Replace a player's metadata
      description: Every player who sees their name can read it. `{}` clears it.
      x-roles: [service]
      x-audit: player.set_metadata
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Metadata'}}}
      responses:
        '200': {$ref: '#/components/responses/StoredMetadata'}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/metadata:
    get:
      operationId: adminGetMatchMetadata
      tags: [Studio]
      summary: A match's metadata
      x-roles: [service]
      x-audit: match.view_metadata
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {$ref: '#/components/responses/StoredMetadata'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminSetMatchMetadata
      tags: [Studio]
      summary: Replace a match's metadata
      description: Its players can read it. `{}` clears it. It is no event, so `version`
        stays.
      x-roles: [service]
      x-audit: match.set_metadata
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Metadata'}}}
      responses:
        '200': {$ref: '#/components/responses/StoredMetadata'}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks:
    get:
      operationId: adminListWebhooks
      tags: [Webhooks]
      summary: The webhooks, the oldest first
      x-roles: [admin]
      x-audit: none
      responses:
        '200': {description: All of them., content: {application/json: {schema: {
                $ref: '#/components/schemas/WebhookList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminCreateWebhook
      tags: [Webhooks]
      summary: Add a webhook
      description: >-
        Only this answer has the secret, and that to a retry with the same `Idempotency-Key`.
        There can be 20. docs/webhooks.md describes the messages.
      x-roles: [admin]
      x-audit: webhook.create
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/WebhookRequest'}}}
      responses:
        '201': {description: The webhook with its secret., content: {application/json: {
              schema: {$ref: '#/components/schemas/Webhook'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}:
    delete:
      operationId: adminDeleteWebhook
      tags: [Webhooks]
      summary: Delete a webhook, with what it has yet to get
      x-roles: [admin]
      x-audit: webhook.delete
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/ping:
    post:
      operationId: adminPingWebhook
      tags: [Webhooks]
      summary: Send a webhook a message of the type `ping`
      x-roles: [admin]
      x-audit: webhook.ping
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '202': {description: It is on its way., content: {application/json: {schema: {
                $ref: '#/components/schemas/Delivery'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/deliveries:
    get:
      operationId: adminListDeliveries
      tags: [Webhooks]
      summary: A webhook's deliveries of the last seven days, the newest first
      x-roles: [admin]
      x-audit: none
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: status, in: query, description: "Only `pending`, `delivered` or `failed`
            ones.", schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/DeliveryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/webhooks/{id}/deliveries/{delivery}/retry:
    post:
      operationId: adminRetryDelivery
      tags: [Webhooks]
      summary: Send a delivery again
      description: Whatever became of it, it gets an attempt now and a day of retries,
        under the same `webhook-id`.
      x-roles: [admin]
      x-audit: webhook.retry
      parameters:
        - $ref: '#/components/parameters/ID'
        - {name: delivery, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '202': {description: It is on its way., content: {application/json: {schema: {
                $ref: '#/components/schemas/Delivery'}}}}
        default: {$ref: '#/components/responses/Problem'}
