# Code generated from parts/ by `go generate ./openapi`. DO NOT EDIT.
openapi: 3.0.3
info:
  title: Carteado
  version: "1"
  license: {name: Apache-2.0}
  description: |
    A backend for card games that are played turn by turn. Sign in as a guest, create a match, share its invite code,
    and post entries of the match's `legal` list until it ends.

    - A body is read as JSON whatever its `Content-Type`. An unknown field is refused by name, and `null` means absent.
    - Answers may gain fields and enum values at any time, so ignore what you do not know.
    - Times are UTC in whole seconds. Lists are never `null`, and the last page of one has no `next_cursor`.
    - Texts for players follow `?locale=`, then the player's `locale`, then `Accept-Language`, among the `languages` of `GET /v1/config`.
    - Every error is a `Problem` with a stable `code`.
servers:
  - url: /
security:
  - bearer: []
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, bearerFormat: JWT}
    ticket:
      type: apiKey
      in: query
      name: ticket
      description: For browsers, which cannot set a header on a stream. See `POST
        /v1/me/stream-tickets`.
  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    Cursor: {name: cursor, in: query, description: The `next_cursor` of the page before.,
      schema: {type: string}}
    Limit: {name: limit, in: query, description: The most items to return., schema: {
        type: integer, minimum: 1, maximum: 1000}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Up to 200 printable ASCII characters. A retry with the same key and body gets
        the first answer again. A match's keys last until thirty days after its end.
      schema: {type: string}
    DeckID: {name: id, in: path, required: true, description: "A UUID, or `builtin`.",
      schema: {type: string}}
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
    LeagueCode: {name: code, in: path, required: true, description: "A league's `invite_code`,
        which all its seasons share.", schema: {type: string}}
    InviteCode: {name: code, in: path, required: true, description: "Case, spaces
        and dashes do not matter.", schema: {type: string}}
    After: {name: after, in: query, description: The last version that I have., schema: {
        type: integer, minimum: 0}}
    GameFilter: {name: game, in: query, schema: {type: string}}
    DeviceID:
      name: id
      in: path
      required: true
      description: Chosen by the app and kept for the installation, such as a UUID.
        Up to 128 letters, digits and `._:-`.
      schema: {type: string}
    ShareToken: {name: token, in: path, required: true, schema: {type: string}}
    FrameSeat:
      name: seat
      in: query
      description: Whose view; mine by default, and `all` through a link. Another
        seat's, or `all`, only once the match has finished.
      schema: {type: string}
  responses:
    Problem:
      description: A refusal. With 429 and 503, `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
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
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, description: "`ok`, or `degraded` while moves are accepted
            and something else is not being delivered."}
        degraded: {type: array, items: {type: string}, description: "What that is:
            `messages`, `push` or `clocks`."}
      example: {status: ok}
    GuestRequest:
      type: object
      properties:
        display_name: {type: string, description: Up to 32 characters. One is made
            up if it is absent.}
        locale: {type: string, description: "A BCP 47 tag, or the platform's own name
            for the locale."}
      example: {display_name: Ana, locale: pt-BR}
    RefreshRequest:
      type: object
      required: [refresh_token]
      properties:
        refresh_token: {type: string}
      example: {refresh_token: AZTxwnoQfD6dUjuObwocRA…}
    Player:
      type: object
      required: [id, display_name]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
      example: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
    Metadata:
      type: object
      additionalProperties: true
      description: What the studio's own server has attached to a player or a match,
        such as an avatar. At most 1 KiB. No app can write it.
      example: {avatar: fox}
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
    ProfileChange:
      type: object
      properties:
        display_name: {type: string}
        locale: {type: string, description: An empty one goes back to `Accept-Language`.}
        settings: {$ref: '#/components/schemas/Settings'}
      example: {settings: {quiet_hours: {enabled: true}, time_zone: Europe/Amsterdam}}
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
    SessionList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Session'}}
      example: {items: []}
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
    MessageRequest:
      type: object
      description: One of the two.
      properties:
        text: {type: string, description: "Up to 500 characters, as people count them."}
        phrase: {type: string, description: The `id` of one of the chat's `phrases`.}
      example: {text: gg}
    Message:
      type: object
      required: [id, player_id, display_name, text, at]
      properties:
        id: {type: integer, description: "It rises within a match, with gaps for what
            I do not see."}
        seat: {type: integer, description: "Where its author sits now; absent if they
            have left the lobby. Seats change in a lobby, so keep a message by its
            `player_id`."}
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        text: {type: string, description: "What was typed, or the set phrase in my
            language. It is text, not markup."}
        phrase: {type: string, description: The `id` of a set phrase.}
        at: {type: string, format: date-time}
      example: {id: 1, seat: 0, player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana,
        text: gg, at: "2027-01-01T10:00:00Z"}
    MessageList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Message'}}
        next_cursor: {type: string}
      example: {items: []}
    ReadMark:
      type: object
      properties:
        through: {type: integer, minimum: 0, description: "The last `id` that was
            shown. If absent, all there are."}
      example: {through: 1}
    ChatChoices:
      type: object
      description: What is absent stays as it is.
      properties:
        muted: {type: boolean}
        free_text: {type: boolean}
      example: {muted: true}
    SetPhrase:
      type: object
      required: [id, text]
      properties:
        id: {type: string}
        text: {type: string, description: In my language.}
      example: {id: good_game, text: Good game!}
    Chat:
      type: object
      required: [match_id, last_id, unread, muted, free_text, withheld, phrases_only]
      properties:
        match_id: {type: string, format: uuid}
        last_id: {type: integer, description: "Of the latest message, whether I see
            it or not, or 0."}
        unread: {type: integer, description: It counts no further than 100.}
        muted: {type: boolean, description: "No push comes, and nothing counts as
            unread."}
        free_text: {type: boolean, description: I write and see typed messages. Among
            strangers from the queue it starts as false.}
        withheld: {type: integer, description: "How many typed messages `free_text`
            would show me, up to 100."}
        phrases_only: {type: array, items: {type: string, format: uuid}, description: The
            other players who do not see what I type.}
        phrases: {type: array, items: {$ref: '#/components/schemas/SetPhrase'}, description: Not
            on a stream.}
        messages:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: "Only on a stream: those since its last word of this chat.
            At most 200; further ones bring the rest."
        reset: {type: boolean, description: "Only on a stream: the database went back
            in time, so drop the messages that you hold."}
      example: {match_id: 0194f1c3-02b4-7d19-8a6e-5c1f7b2d9e03, last_id: 1, unread: 1,
        muted: false, free_text: true, withheld: 0, phrases_only: []}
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
    ResignCommand:
      x-command: {type: resign}
      type: object
      description: "Leave a match that has started."
      required: [type]
      properties: {type: {type: string}}
      example: {type: resign}
    ReactCommand:
      x-command: {type: react}
      type: object
      description: "Show the table one emoji. A seat can do so 300 times in a match."
      required: [type, emoji]
      properties: {type: {type: string}, emoji: {type: string}}
      example: {type: react, emoji: "\U0001F389"}
    NudgeCommand:
      x-command: {type: nudge}
      type: object
      description: "Ask the people whom the match awaits to move, once per turn of
        theirs."
      required: [type]
      properties: {type: {type: string}}
      example: {type: nudge}
    ResumeCommand:
      x-command: {type: resume}
      type: object
      description: "Take my seat back from the bot that stands in for me. Any move
        does that too."
      required: [type]
      properties: {type: {type: string}}
      example: {type: resume}
    LeaveCommand:
      x-command: {type: leave}
      type: object
      description: "Give up my seat in the lobby."
      required: [type]
      properties: {type: {type: string}}
      example: {type: leave}
    StartCommand:
      x-command: {type: start}
      type: object
      description: "As the host, start with those who are seated. `seat` names who
        begins, in a game that allows it."
      required: [type]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: start}
    TakeSeatCommand:
      x-command: {type: take_seat}
      type: object
      description: "In the lobby of a match with teams, move to a free seat, or change
        places with a bot."
      required: [type, seat]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: take_seat, seat: 2}
    AddBotCommand:
      x-command: {type: add_bot}
      type: object
      description: "As the host, seat a bot in the lobby."
      required: [type]
      properties: {type: {type: string}, level: {type: string}}
      example: {type: add_bot, level: easy}
    CancelCommand:
      x-command: {type: cancel}
      type: object
      description: "As the host, close the lobby."
      required: [type]
      properties: {type: {type: string}}
      example: {type: cancel}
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
    DeckList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Deck'}}
        next_cursor: {type: string}
      example:
        items: [{id: builtin, game: perrengue, name: Everyday disasters, source: builtin,
            revision: 1, counts: {item: 40, story: 60, perrengue: 20}}]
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
    DeckPreview:
      type: object
      required: [deck]
      properties:
        deck: {$ref: '#/components/schemas/DeckFile'}
        ignored_columns: {type: array, items: {type: string}}
      example: {deck: {game: perrengue, cards: [{kind: item, text: a tent with no
                poles}]}}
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
    DeckWords:
      description: A string, or an object with a string for each of some languages,
        by their tags.
      example: {en: a goat, pt-BR: uma cabra, nl: een geit}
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
    EventList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next_cursor: {type: string}
    CreatedEvent:
      x-event: {type: created}
      type: object
      description: "The match's terms. `seed`, `deal`, `cards` and `early_rules` appear
        only in a replay."
      required: [game, preset, rules, revision, seat_count, min_seats, turn_seconds,
        when_absent, commitment]
      properties:
        game: {type: string}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        changed: {type: array, items: {type: string}}
        revision: {type: integer, description: Of the game's rules code.}
        match_revision: {type: integer, description: "Of the rules that all games
            share: the lobby, the clock and the bounds."}
        deal: {type: object, additionalProperties: true}
        cards: {type: array, items: {type: object, required: [id, kind], properties: {
              id: {type: string}, kind: {type: string}, effect: {type: string}}}}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        seat_count: {type: integer}
        min_seats: {type: integer}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        no_vacations: {type: boolean}
        no_quiet_hours: {type: boolean}
        rated: {type: boolean}
        early_rules: {type: object, description: The rules for a start with fewer
            seats., additionalProperties: {$ref: '#/components/schemas/Rules'}}
        commitment: {type: string}
        seed: {type: string}
      example: {game: pesten, preset: standard, rules: {hand_size: 7}, revision: 1,
        seat_count: 2, min_seats: 2, turn_seconds: 86400, when_absent: resign, commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    JoinedEvent:
      x-event: {type: joined}
      type: object
      description: "A person or a bot took the seat."
      required: [entropy_hash]
      properties:
        bot_level: {type: string}
        entropy_hash: {type: string}
      example: {entropy_hash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
    EntropyAddedEvent:
      x-event: {type: entropy_added}
      type: object
      description: "A seated player added entropy."
      required: [entropy_hash]
      properties:
        entropy_hash: {type: string}
      example: {entropy_hash: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    FirstMoveMadeEvent:
      x-event: {type: first_move_made}
      type: object
      description: "The seat's person took part in a rated match. One that ends before
        every seat has done so is not rated."
      example: {}
    LeftEvent:
      x-event: {type: left}
      type: object
      description: "The seat is free again."
      example: {}
    SeatChangedEvent:
      x-event: {type: seat_changed}
      type: object
      description: "In the lobby, the seat's player moved `to` another seat. A bot
        that sat there took theirs."
      required: [to]
      properties: {to: {type: integer}}
      example: {to: 2}
    HostChangedEvent:
      x-event: {type: host_changed}
      type: object
      description: "The seat now hosts."
      example: {}
    StartedEvent:
      x-event: {type: started}
      type: object
      description: "The lobby ended. Free seats are dropped, and the others close
        up in their order."
      required: [seat_count]
      properties:
        seat_count: {type: integer}
        rules: {$ref: '#/components/schemas/Rules'}
        excluded: {type: array, items: {type: string}}
      example: {seat_count: 2}
    CancelledEvent:
      x-event: {type: cancelled}
      type: object
      description: "The lobby was closed; `reason` is `host`, `empty`, `expired` or
        `referee`. A referee also closes a damaged match this way."
      required: [reason]
      properties:
        reason: {type: string}
      example: {reason: host}
    ShuffledEvent:
      x-event: {type: shuffled}
      type: object
      description: "A pile was shuffled. Its order, the top first, appears only where
        nothing is hidden."
      required: [number, pile]
      properties:
        number: {type: integer}
        pile: {type: string}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
      example: {number: 2, pile: stock, count: 54}
    ResignedEvent:
      x-event: {type: resigned}
      type: object
      description: "The seat left the game; `absent` if the clock did it, `by_referee`
        if the operator did."
      properties:
        absent: {type: boolean}
        by_referee: {type: boolean}
      example: {absent: true}
    ReactedEvent:
      x-event: {type: reacted}
      type: object
      description: "The seat showed an emoji."
      required: [emoji]
      properties:
        emoji: {type: string}
      example: {emoji: "\U0001F389"}
    NudgedEvent:
      x-event: {type: nudged}
      type: object
      description: "The seat asked others to move."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [1]}
    RemindedEvent:
      x-event: {type: reminded}
      type: object
      description: "The seat was told that its time is running out."
      example: {}
    TimedOutEvent:
      x-event: {type: timed_out}
      type: object
      description: "The seat missed its turn, for the `misses`-th time in a row."
      required: [misses]
      properties:
        misses: {type: integer}
      example: {misses: 1}
    WentAwayEvent:
      x-event: {type: went_away}
      type: object
      description: "A bot stands in for the seat's player."
      example: {}
    ReturnedEvent:
      x-event: {type: returned}
      type: object
      description: "The seat's player is back after missing turns."
      example: {}
    ForkedEvent:
      x-event: {type: forked}
      type: object
      description: "The match parts from the one that it was copied from. The seat
        is its one person."
      required: [bot_level, commitment]
      properties:
        bot_level: {type: string}
        commitment: {type: string}
        seed: {type: string}
        match_revision: {type: integer}
      example: {bot_level: strong, commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    FinishedEvent:
      x-event: {type: finished}
      type: object
      description: "The result, and the seed of the shuffles. Only `result_voided`
        can follow."
      required: [winners, reason, seed]
      properties:
        winners: {type: array, items: {type: integer}}
        reason: {type: string}
        seed: {type: string}
      example: {winners: [0], reason: empty_hand, seed: "0000000000000000000000000000000000000000000000000000000000000000"}
    TimeAddedEvent:
      x-event: {type: time_added}
      type: object
      description: "A referee put the seat's deadline off. One that had passed counts
        from this event."
      required: [seconds]
      properties: {seconds: {type: integer}}
      example: {seconds: 86400}
    ResultVoidedEvent:
      x-event: {type: result_voided}
      type: object
      description: "A referee struck the result out, any time after the end. The match
        now has no winners, and counts for nobody."
      example: {}
    GameList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Game'}}
        next_cursor: {type: string}
    Game:
      type: object
      required: [id, name, summary, min_seats, max_seats, bot_levels, presets, rules_schema,
        decks]
      properties:
        id: {type: string, example: pesten}
        name: {type: string}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        bot_levels: {type: array, description: The default first., items: {$ref: '#/components/schemas/Option'}}
        presets: {type: array, description: The default first., items: {$ref: '#/components/schemas/Preset'}}
        rules_schema: {type: array, items: {$ref: '#/components/schemas/Rule'}}
        decks: {type: boolean, description: Whether players can bring decks of their
            own.}
        words: {type: boolean, description: "Whether players write or speak to each
            other, so that the queue seats them by language."}
    Preset:
      type: object
      required: [id, name, other_names, summary, min_seats, max_seats, rules]
      properties:
        id: {type: string, example: mau-mau}
        name: {type: string}
        other_names: {type: array, items: {type: string}}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        rules: {$ref: '#/components/schemas/Rules'}
    Rules:
      type: object
      additionalProperties: true
      description: |
        A game's rules; each game has a schema for its own. In a request they override the preset's key by key. In an
        answer they are complete. A preset shows those of its smallest table, and some follow the number of seats, so
        send only the keys that the player changed.
      example: {hand_size: 5}
    Rule:
      type: object
      description: One key of a game's rules.
      required: [key, type, label, help]
      properties:
        key: {type: string}
        type:
          type: string
          description: |
            `integer` (from `min` to `max`), `boolean`, `choice` (one of `options`), `choices` (a list of them),
            `object` (with `fields`), or `map` (from keys such as `options` to `values`).
        label: {type: string}
        help: {type: string}
        min: {type: integer}
        max: {type: integer}
        options: {type: array, items: {$ref: '#/components/schemas/Option'}}
        fields: {type: array, items: {$ref: '#/components/schemas/Rule'}}
        values: {$ref: '#/components/schemas/Rule'}
        is_seat: {type: boolean, description: "The integer is a seat, counted from
            0, or -1 to draw lots."}
      example: {key: hand_size, type: integer, label: Hand size, help: The cards that
          each player is dealt., min: 1, max: 20}
    Option:
      type: object
      required: [value, label]
      properties:
        value: {type: string}
        label: {type: string}
        help: {type: string}
    EmailCodeRequest:
      type: object
      required: [email]
      properties:
        email: {type: string}
      example: {email: ana@example.com}
    EmailCodeSent:
      type: object
      required: [expires_in, digits]
      properties:
        expires_in: {type: integer, description: For how many seconds the code works
            at least.}
        digits: {type: integer, description: "The code's length: 8, or 16."}
      example: {expires_in: 600, digits: 8}
    Credential:
      type: object
      description: Proof of an identity. It works once.
      required: [provider]
      properties:
        provider: {type: string, description: "`email`, `apple` or `google`, or `transfer`,
            which signs in and cannot be linked."}
        email: {type: string, description: "`email`: the address that the code went
            to."}
        code: {type: string, description: "`email`, `transfer`: the code. Spaces and
            dashes are ignored."}
        id_token: {type: string, description: "`apple`, `google`: the provider's identity
            token."}
        nonce: {type: string, description: "`apple`, `google`: 16 to 256 random characters.
            An SDK may keep them for several sign-ins, since it is the token that
            works once. The provider was given these, or their SHA-256 in hex."}
        authorization_code: {type: string, description: "`apple`: it came with the
            token, and lets a deletion revoke the grant."}
        redirect_uri: {type: string, description: "`apple` in a browser: the one that
            Apple was given."}
      example: {provider: email, email: ana@example.com, code: "48203917"}
    TransferCode:
      type: object
      required: [code, expires_at]
      properties:
        code: {type: string, description: "Case, spaces and dashes do not matter."}
        expires_at: {type: string, format: date-time}
      example: {code: K7QM-2XPA-9TDE-4WHC, expires_at: "2027-01-01T10:10:00Z"}
    AppleNotification:
      type: object
      required: [payload]
      properties:
        payload: {type: string, description: A JWT that Apple has signed.}
      example: {payload: eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl}
    SignInRequest:
      type: object
      required: [credential]
      properties:
        credential: {$ref: '#/components/schemas/Credential'}
        display_name: {type: string, description: For a new account only. One is made
            up if it is absent.}
        locale: {type: string, description: For a new account only.}
        existing_only: {type: boolean, description: "Answer 404 `no_account` instead
            of creating one, as on a deletion page."}
      example: {credential: {provider: email, email: ana@example.com, code: "48203917"},
        display_name: Ana}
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
    IdentityList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Identity'}}
      example: {items: []}
    LeagueRequest:
      type: object
      required: [name]
      properties:
        name: {type: string, description: Up to 40 characters.}
        game: {type: string, description: Required unless `rule_set` gives it.}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_set: {type: string, format: uuid, description: One of my saved sets of
            house rules. `rules` overrides it.}
        decks: {type: array, items: {type: string}, description: "As for a match.
            The built-in deck takes over if one of them goes, or I do."}
        seats: {type: integer, description: The players in each match. By default
            the fewest that the rules allow.}
        turn_seconds: {type: integer, description: From 1 to 14 days' worth; one day
            by default.}
        vacations: {type: boolean, description: As for a match. True by default.}
        quiet_hours: {type: boolean, description: As for a match. True by default.}
        matches_at_once: {type: integer, description: "How many of the league's matches
            a player has going: from 1 to 5, and 3 by default."}
      example: {name: Sunday club, game: pesten, turn_seconds: 86400}
    LeagueChange:
      type: object
      required: [name]
      properties:
        name: {type: string}
      example: {name: Monday club}
    LeagueSummary:
      type: object
      required: [id, name, game, preset, season, status, player_count, revision]
      properties:
        id: {type: string, format: uuid, description: Each season has its own.}
        name: {type: string, description: "Empty if it has been removed, or I block
            its author."}
        game: {type: string}
        preset: {type: string}
        season: {type: integer, description: From 1.}
        status: {type: string, description: "`open`, `running` or `finished`."}
        player_count: {type: integer}
        you: {type: string, description: "`invited`, or a status as in the table."}
        revision: {type: integer, description: "It grows with every change to the
            season's players, fixtures or name."}
      example: {id: 0194f1c5-11aa-7c20-8f3b-2a6d9e4c7b10, name: Sunday club, game: pesten,
        preset: standard, season: 1, status: running, player_count: 6, you: playing,
        revision: 14}
    LeagueList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LeagueSummary'}}
    League:
      type: object
      description: One season of a league. It has all of a `LeagueSummary`.
      required: [id, name, game, preset, season, status, player_count, revision, invite_code,
        invite_url, rules, rule_changes, seats, turn_seconds, matches_at_once, min_players,
        max_players, matches_each, fixtures, fixtures_left, points_for_win, points_for_draw,
        tie_breaks, table, invited, created_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        game: {type: string}
        preset: {type: string}
        season: {type: integer}
        status: {type: string}
        player_count: {type: integer}
        you: {type: string}
        revision: {type: integer}
        invite_code: {type: string}
        invite_url: {type: string}
        host: {$ref: '#/components/schemas/LeagueEntrant'}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}}
        seats: {type: integer}
        turn_seconds: {type: integer}
        vacations: {type: boolean, description: True if a vacation holds a player's
            clock in its matches.}
        quiet_hours: {type: boolean, description: True if their deadlines keep out
            of their player's quiet hours.}
        matches_at_once: {type: integer}
        min_players: {type: integer}
        max_players: {type: integer}
        matches_each: {type: integer, description: "How many matches each player has
            in the season. Before the start, with those who have joined so far."}
        fixtures: {type: integer, description: How many the season has; 0 before the
            start.}
        fixtures_left: {type: integer}
        points_for_win: {type: integer}
        points_for_draw: {type: integer}
        tie_breaks: {type: array, items: {type: string}, description: "The fields
            of a standing that part equal points, in their order."}
        table: {type: array, description: The best first., items: {$ref: '#/components/schemas/LeagueStanding'}}
        invited: {type: array, description: Who has not answered yet., items: {$ref: '#/components/schemas/LeagueEntrant'}}
        previous_id: {type: string, format: uuid, description: "The season before,
            which only its own players can read."}
        next_id: {type: string, format: uuid, description: "The season after, once
            someone has opened it."}
        created_at: {type: string, format: date-time}
        ended_at: {type: string, format: date-time}
    LeagueEntrant:
      type: object
      required: [display_name]
      properties:
        player_id: {type: string, format: uuid, description: Absent for a deleted
            player.}
        display_name: {type: string}
    LeagueStanding:
      type: object
      required: [rank, display_name, status, points, played, won, drawn, lost, head_to_head,
        strength]
      properties:
        rank: {type: integer, description: Shared by those whom no tie-break parts.}
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        status: {type: string, description: "`playing`, `left`, or `dropped` after
            the clock took two matches in a row."}
        points: {type: integer}
        played: {type: integer, description: With walkovers.}
        won: {type: integer}
        drawn: {type: integer}
        lost: {type: integer}
        head_to_head: {type: integer, description: How often they came out ahead of
            a player who has as many points.}
        strength: {type: integer, description: The points of all whom they came out
            ahead of.}
      example: {rank: 1, display_name: Ana, status: playing, points: 6, played: 4,
        won: 3, drawn: 0, lost: 1, head_to_head: 1, strength: 10}
    Fixture:
      type: object
      required: [number, status, players]
      properties:
        number: {type: integer}
        status: {type: string, description: "`scheduled`, `playing`, `played`, `walkover`,
            or `void`, which counts for nobody."}
        players: {type: array, items: {$ref: '#/components/schemas/FixturePlayer'}}
        match_id: {type: string, format: uuid, description: Only in my own fixtures.}
        ended_at: {type: string, format: date-time}
      example: {number: 3, status: played, players: [{display_name: Ana, outcome: won,
            points: 2}, {display_name: Bo, outcome: lost, points: 0}]}
    FixturePlayer:
      type: object
      required: [display_name, points]
      properties:
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        outcome: {type: string, description: "`won`, `drawn`, `lost`, `timed_out`
            or `absent`."}
        points: {type: integer}
    FixtureList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Fixture'}}
        next_cursor: {type: string}
    MatchRequest:
      type: object
      required: [seats]
      properties:
        game: {type: string, description: Required unless `rule_set` gives it.}
        seats: {type: integer}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_set: {type: string, format: uuid, description: One of my saved sets of
            house rules. `rules` overrides it.}
        decks: {type: array, items: {type: string}, description: "Deck ids to mix,
            for a game with decks. `[\"builtin\"]` by default."}
        bots: {type: integer, description: How many of the seats are bots.}
        bot_level: {type: string}
        turn_seconds: {type: integer, description: From 1 to 14 days' worth; one day
            by default.}
        when_absent: {type: string, description: "After three missed turns in a row:
            `resign` (the default) or `bot`."}
        vacations: {type: boolean, description: "Whether a vacation holds a player's
            clock, if turns last 12 hours or more. True by default."}
        quiet_hours: {type: boolean, description: "Whether deadlines keep out of their
            player's quiet hours, if turns last 12 hours or more. True by default."}
        deal: {type: object, additionalProperties: true, description: "A scripted
            deal, for a game that has them."}
        exclude: {type: array, items: {type: string}, description: "What I take out,
            where the rules allow it. Nobody learns who did."}
      example: {game: pesten, seats: 2, rules: {hand_size: 5}}
    AcceptRequest:
      type: object
      properties:
        entropy: {type: string, description: Any text up to 256 bytes. Its hash goes
            into every shuffle.}
        exclude: {type: array, items: {type: string}, description: Values from the
            invite's `excludable`.}
      example: {entropy: 5f1c9e02b7}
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
    Result:
      type: object
      required: [winners, reason]
      properties:
        winners: {type: array, items: {type: integer}}
        reason: {type: string, description: "`abandoned`, `event_limit`, `ended_by_referee`,
            `voided_by_referee`, or one that the game's page lists."}
    DeckPin:
      type: object
      required: [id, revision]
      properties:
        id: {type: string}
        revision: {type: integer}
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
    State:
      description: The game's own state, once it has started.
      discriminator: {propertyName: game, mapping: {perrengue: '#/components/schemas/PerrengueState',
          pesten: '#/components/schemas/PestenState'}}
      oneOf: [{$ref: '#/components/schemas/PerrengueState'}, {$ref: '#/components/schemas/PestenState'}]
    Outcome:
      type: object
      required: [match, events]
      properties:
        match: {$ref: '#/components/schemas/Match'}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    Invite:
      type: object
      required: [code, game, game_name, preset, preset_name, rules, rule_changes,
        status, host, seat_count, seats, turn_seconds, when_absent, scripted, commitment,
        excludable]
      properties:
        code: {type: string}
        game: {type: string}
        game_name: {type: string}
        preset: {type: string}
        preset_name: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}}
        status: {type: string}
        host: {type: integer}
        seat_count: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        vacations: {type: boolean, description: True if a vacation holds a player's
            clock here.}
        quiet_hours: {type: boolean, description: True if deadlines keep out of their
            player's quiet hours here.}
        scripted: {type: boolean}
        commitment: {type: string}
        excludable: {type: array, description: What I may take out when I accept.,
          items: {$ref: '#/components/schemas/Option'}}
        match_id: {type: string, format: uuid, description: Only for someone who is
            already seated.}
    Summary:
      type: object
      required: [id, game, preset, status, version, you, your_turn, host, seat_count,
        seats, waiting_for, updated_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        status: {type: string}
        version: {type: integer}
        you: {type: integer}
        your_turn: {type: boolean}
        unread: {type: integer, description: "Chat messages that I have not marked
            as read, up to 100."}
        host: {type: integer}
        seat_count: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: string, format: date-time}
        server_time: {type: string, format: date-time, description: "On a stream,
            which has no header for each message."}
        result: {$ref: '#/components/schemas/Result'}
        metadata: {$ref: '#/components/schemas/Metadata'}
        league_id: {type: string, format: uuid}
        updated_at: {type: string, format: date-time}
    SummaryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Summary'}}
        next_cursor: {type: string}
    Friend:
      type: object
      required: [player, status, since]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        status: {type: string, description: "`friend`, `incoming` (they asked me)
            or `outgoing` (I asked them)."}
        since: {type: string, format: date-time}
      example: {player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        status: friend, since: "2027-01-01T10:00:00Z"}
    FriendList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Friend'}}
    InvitationRequest:
      type: object
      required: [player_id]
      properties:
        player_id: {type: string, format: uuid, description: One of my friends.}
      example: {player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44}
    Invitation:
      type: object
      required: [match_id, game, preset, seat_count, invite_code, from, created_at]
      properties:
        match_id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        seat_count: {type: integer}
        invite_code: {type: string, description: "For `GET /v1/invites/{code}`, which
            shows the rules and who is seated. A rematch's is its id, and works only
            for those who are offered it."}
        rematch_of: {type: string, format: uuid, description: "For a rematch, the
            match that has finished."}
        from: {$ref: '#/components/schemas/Player'}
        created_at: {type: string, format: date-time}
      example:
        match_id: 0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3
        game: pesten
        preset: standard
        seat_count: 2
        invite_code: K7QM2XPA
        from: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
        created_at: "2027-01-01T10:00:00Z"
    Invitee:
      type: object
      required: [match_id, player]
      properties:
        match_id: {type: string, format: uuid}
        player: {$ref: '#/components/schemas/Player'}
    Lists:
      type: object
      required: [invitations, invitees, friends, queue, leagues]
      properties:
        invitations: {type: array, description: As `GET /v1/me/invitations`., items: {
            $ref: '#/components/schemas/Invitation'}}
        invitees:
          type: array
          description: "Whom my lobbies await: the friends that I invited and a rematch's
            other players, until they answer. The latest 200."
          items: {$ref: '#/components/schemas/Invitee'}
        friends: {type: array, description: "As `GET /v1/me/friends`, with requests.",
          items: {$ref: '#/components/schemas/Friend'}}
        queue: {type: array, description: As `GET /v1/me/queue`., items: {$ref: '#/components/schemas/QueueEntry'}}
        leagues: {type: array, description: As `GET /v1/me/leagues`., items: {$ref: '#/components/schemas/LeagueSummary'}}
      example: {invitations: [], invitees: [], friends: [], queue: [], leagues: []}
    InvitationList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Invitation'}}
    QueueRequest:
      type: object
      required: [game, seats]
      properties:
        game: {type: string}
        seats: {type: integer}
        preset: {type: string}
        pace: {type: string, description: "A turn's length: `live` (a minute), `hourly`,
            `daily` (the default) or `slow` (three days)."}
        language: {type: string, description: "For a game with `words`: one of the
            server's languages, by default the one that I read. Other games pass it
            over."}
        bots_after_seconds: {type: integer, description: "Once the entry is this old,
            bots take the seats that are still free, and the match is unrated. From
            0 to a minute before it expires. Without it there are never bots."}
      example: {game: pesten, seats: 2, pace: daily}
    QueueEntry:
      type: object
      required: [id, game, preset, seats, pace, turn_seconds, status, created_at,
        expires_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        seats: {type: integer}
        pace: {type: string}
        language: {type: string, description: "In a game with `words`."}
        turn_seconds: {type: integer}
        status: {type: string, description: "`waiting`, `matched`, `expired` or `left`."}
        match_id: {type: string, format: uuid, description: The match that it became.}
        created_at: {type: string, format: date-time}
        any_rating_at: {type: string, format: date-time, description: "Until then
            it holds out for opponents near my rating, in a band that widens."}
        bots_at: {type: string, format: date-time, description: When bots take the
            free seats.}
        expires_at: {type: string, format: date-time, description: "After five minutes
            for `live`, three hours for `hourly`, else a week."}
      example:
        id: 0194f1c2-9b44-7d01-a3c7-6f2e8d5b0a19
        game: pesten
        preset: standard
        seats: 2
        pace: daily
        turn_seconds: 86400
        status: waiting
        created_at: "2027-01-01T10:00:00Z"
        expires_at: "2027-01-08T10:00:00Z"
    QueueEntryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueEntry'}}
    QueueLine:
      type: object
      required: [game, preset, seats, pace, turn_seconds, waiting]
      properties:
        game: {type: string}
        preset: {type: string}
        seats: {type: integer}
        pace: {type: string}
        language: {type: string, description: "In a game with `words`."}
        turn_seconds: {type: integer}
        waiting: {type: integer}
      example: {game: perrengue, preset: together, seats: 4, pace: daily, language: nl,
        turn_seconds: 86400, waiting: 3}
    QueueLineList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueLine'}}
    PerrengueRules:
      type: object
      description: "The rules of Perrengue!."
      properties:
        modes: {type: array, items: {type: string}, description: "Any of `multiple_choice`,
            `respectful`, `endless`, `judgement`, `constant`, `calm` and `feline`;
            `constant` goes with neither `calm` nor `judgement`."}
        tie: {type: string, description: "`carry_over`, `retell` or `cat`."}
        order: {type: string, description: "`in_turn` or `together`."}
        telling: {type: string, description: "`written` or `spoken`."}
        starter: {type: integer, description: "The seat that starts, or -1 to draw
            lots. The seat in the host's `start` command overrules it."}
        recordings: {type: string, description: "`none`, `voice`, or `video`, which
            allows voice too. A match from before this rule lacks it."}
      example: {modes: [feline], tie: carry_over, order: in_turn, telling: written,
        starter: -1, recordings: none}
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
    PerrengueWords:
      type: object
      description: "Where a player's words are kept, and their measure. It appears
        only in a replay."
      required: [ref, length, bytes]
      properties:
        ref: {type: integer}
        length: {type: integer}
        bytes: {type: integer}
        emoji_only: {type: boolean}
        recording: {$ref: '#/components/schemas/RecordingMeasure'}
      example: {ref: 14, length: 31, bytes: 31}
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
    PerrengueTeller:
      type: object
      description: "A seat, or the Cat."
      properties:
        seat: {type: integer}
        cat: {type: boolean}
      example: {seat: 1}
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
    PerrengueStock:
      type: object
      description: "How many cards are left in each pile."
      required: [items, stories, perrengues]
      properties:
        items: {type: integer}
        stories: {type: integer}
        perrengues: {type: integer}
      example: {items: 39, stories: 59, perrengues: 20}
    PerrengueTellCommand:
      x-command: {game: perrengue, type: tell}
      type: object
      description: "Tell my story, or with `more` a part of it. It needs `text` or
        `recording`, but for the last part of a spoken story."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        card: {type: string, description: "The story card, in `multiple_choice`."}
        more: {type: boolean}
        recording: {type: string, description: "The id of an upload of mine to this
            match. `text` is then an optional caption."}
      example: {type: tell, text: The chicken paid., turn: 4}
    PerrengueVoteCommand:
      x-command: {game: perrengue, type: vote}
      type: object
      description: "Vote for the story of `seat`, or with `cat` for the Cat's. It
        is final, and sealed until the vote closes."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        seat: {type: integer}
        cat: {type: boolean}
        kind: {type: string, description: "`best`, the default, or `dullest`."}
      example: {type: vote, seat: 1, kind: best}
    PerrengueGiftCommand:
      x-command: {game: perrengue, type: gift}
      type: object
      description: "As the round's winner, pick who draws a Perrengue card."
      required: [type, seat]
      properties:
        type: {type: string}
        turn: {type: integer}
        seat: {type: integer}
      example: {type: gift, seat: 2}
    PerrenguePlayCardCommand:
      x-command: {game: perrengue, type: play_card}
      type: object
      description: "Play a Perrengue card, in anyone's turn. `target` is for `fake_news`;
        `text`, up to 500 characters, says how a twist happens or names a language."
      required: [type, card]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string}
        target: {type: integer}
        story_card: {type: string, description: "For `redraw` in `multiple_choice`:
            the one to swap. The first by default."}
        text: {type: string}
      example: {type: play_card, card: p18, target: 1}
    PerrengueReadyCommand:
      x-command: {game: perrengue, type: ready}
      type: object
      description: "Pass the opening or the closing, or end a story in parts as it
        stands."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: ready}
    PerrengueAddCommand:
      x-command: {game: perrengue, type: add}
      type: object
      description: "In the closing, fit my story to what changed after I told it.
        It needs `text` or `recording`."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        recording: {type: string, description: "The id of an upload of mine to this
            match. `text` is then an optional caption."}
      example: {type: add, text: It was a sock all along.}
    PerrengueSkipCommand:
      x-command: {game: perrengue, type: skip}
      type: object
      description: "Tell no story this round. Any parts are withdrawn."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: skip}
    PerrengueShowCardCommand:
      x-command: {game: perrengue, type: show_card}
      type: object
      description: "Show my story card and ask for suggestions. In `multiple_choice`
        this chooses the card."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string, description: "The story card, in `multiple_choice`."}
      example: {type: show_card}
    PerrengueSuggestCommand:
      x-command: {game: perrengue, type: suggest}
      type: object
      description: "Suggest a story, in up to 500 characters, to a teller who is stuck.
        `seat` is needed only if several are."
      required: [type, text]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        seat: {type: integer}
      example: {type: suggest, seat: 0, text: Blame the baker.}
    PerrengueBringBackCommand:
      x-command: {game: perrengue, type: bring_back}
      type: object
      description: "As the host of a `calm` match, bring the Perrengue cards back
        from the next round."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: bring_back}
    PerrengueTableSetEvent:
      x-event: {game: perrengue, type: table_set}
      type: object
      description: "The game's first event: who hosts, and the effects that players
        took out."
      required: [host, excluded]
      properties:
        host: {type: integer}
        excluded: {type: array, items: {type: string}}
      example: {host: 0, excluded: [mime]}
    PerrengueRoundStartedEvent:
      x-event: {game: perrengue, type: round_started}
      type: object
      description: "The seat starts a round. Its item lies face down, and appears
        only where nothing is hidden."
      required: [round]
      properties:
        round: {type: integer}
        calm: {type: boolean}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {round: 1}
    PerrengueItemsRevealedEvent:
      x-event: {game: perrengue, type: items_revealed}
      type: object
      description: "The round's items are turned up."
      required: [card_ids]
      properties:
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {card_ids: [i01], cards: [{id: i01, text: a rubber chicken, emoji: "\U0001F414"}]}
    PerrengueTellingStartedEvent:
      x-event: {game: perrengue, type: telling_started}
      type: object
      description: "These seats owe a story: all of them, or one whose card was swapped
        in the closing."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 1, 2]}
    PerrengueStoryCardsDrawnEvent:
      x-event: {game: perrengue, type: story_cards_drawn}
      type: object
      description: "The seat drew story cards, which only it sees."
      properties:
        count: {type: integer}
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {count: 1, card_ids: [s09], cards: [{id: s09, text: I only popped out
              for some bread…}]}
    PerrengueFloorGivenEvent:
      x-event: {game: perrengue, type: floor_given}
      type: object
      description: "These seats may tell now."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0]}
    PerrengueToldEvent:
      x-event: {game: perrengue, type: told}
      type: object
      description: "The seat told a story, or with `more` a part, whose card others
        do not see yet. There is no text if it was spoken, or only ends the earlier
        parts."
      properties:
        more: {type: boolean}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
        recording: {$ref: '#/components/schemas/Recording'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {text: The chicken paid., card_id: s09, card: {id: s09, text: I only
            popped out for some bread…}}
    PerrengueSkippedEvent:
      x-event: {game: perrengue, type: skipped}
      type: object
      description: "The seat tells no story this round."
      example: {}
    PerrengueCardShownEvent:
      x-event: {game: perrengue, type: card_shown}
      type: object
      description: "The seat is stuck, and shows its story card."
      required: [card_id]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: s09, card: {id: s09, text: I only popped out for some bread…}}
    PerrengueSuggestedEvent:
      x-event: {game: perrengue, type: suggested}
      type: object
      description: "The seat suggested a story."
      required: [to]
      properties:
        to: {type: integer}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
      example: {to: 0, text: Blame the baker.}
    PerrengueCatToldEvent:
      x-event: {game: perrengue, type: cat_told}
      type: object
      description: "A story card was drawn as the Cat's story."
      required: [card_id]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: s02, card: {id: s02, text: The lift stopped between two floors…}}
    PerrengueClosingStartedEvent:
      x-event: {game: perrengue, type: closing_started}
      type: object
      description: "All stories are told, and the closing waits for these seats."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [2]}
    PerrengueAddedEvent:
      x-event: {game: perrengue, type: added}
      type: object
      description: "The seat added to its story."
      properties:
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
        recording: {$ref: '#/components/schemas/Recording'}
      example: {text: It was a sock all along.}
    PerrengueAwaitingEvent:
      x-event: {game: perrengue, type: awaiting}
      type: object
      description: "These seats must act now. Matches at revision 1 lack it, so go
        by the match's `waiting_for`."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 2]}
    PerrengueReadiedEvent:
      x-event: {game: perrengue, type: readied}
      type: object
      description: "The seat passed the opening or the closing."
      example: {}
    PerrengueCardPlayedEvent:
      x-event: {game: perrengue, type: card_played}
      type: object
      description: "The seat played a Perrengue card."
      required: [card_id, effect]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
        target: {type: integer}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not
            for this reader."}
      example: {card_id: p08, effect: sing, card: {id: p08, name: Now a Musical, text: Every
            story this round must be sung or told in rhyme., effect: sing, hint: "Before
            any story: every story is sung or rhymed."}}
    PerrengueCardTurnedUpEvent:
      x-event: {game: perrengue, type: card_turned_up}
      type: object
      description: "A Perrengue card was turned up from the pile, in `constant` or
        for a retelling."
      required: [card_id, effect]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
      example: {card_id: p08, effect: sing, card: {id: p08, name: Now a Musical, text: Every
            story this round must be sung or told in rhyme., effect: sing, hint: "Before
            any story: every story is sung or rhymed."}}
    PerrengueStoryCardSwappedEvent:
      x-event: {game: perrengue, type: story_card_swapped}
      type: object
      description: "The seat dropped its story and its card, and drew another. Only
        it sees the cards."
      properties:
        old_card_id: {type: string}
        old_card: {$ref: '#/components/schemas/PerrengueCard'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {old_card_id: s09, old_card: {id: s09, text: I only popped out for
            some bread…}, card_id: s02, card: {id: s02, text: The lift stopped between
            two floors…}}
    PerrengueItemAddedEvent:
      x-event: {game: perrengue, type: item_added}
      type: object
      description: "Another item joined the round. Nobody sees one that is face down."
      properties:
        face_down: {type: boolean}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: i03, card: {id: i03, text: a soggy sock, emoji: "\U0001F9E6"}}
    PerrengueItemReplacedEvent:
      x-event: {game: perrengue, type: item_replaced}
      type: object
      description: "A new item replaced the round's first."
      required: [old_card_id, card_id]
      properties:
        old_card_id: {type: string}
        old_card: {$ref: '#/components/schemas/PerrengueCard'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {old_card_id: i01, old_card: {id: i01, text: a rubber chicken, emoji: "\U0001F414"},
        card_id: i03, card: {id: i03, text: a soggy sock, emoji: "\U0001F9E6"}}
    PerrengueVotingStartedEvent:
      x-event: {game: perrengue, type: voting_started}
      type: object
      description: "The vote is open, for these kinds of ballot."
      required: [kinds]
      properties:
        kinds: {type: array, items: {type: string}}
      example: {kinds: [best]}
    PerrengueVotedEvent:
      x-event: {game: perrengue, type: voted}
      type: object
      description: "The seat voted. Only it sees for whom."
      required: [kind]
      properties:
        kind: {type: string}
        seat: {type: integer}
        cat: {type: boolean}
      example: {kind: best}
    PerrengueAbstainedEvent:
      x-event: {game: perrengue, type: abstained}
      type: object
      description: "The seat's time to vote ran out."
      example: {}
    PerrengueVoteClosedEvent:
      x-event: {game: perrengue, type: vote_closed}
      type: object
      description: "The ballots that count, without those by and for leavers."
      required: [ballots]
      properties:
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'}}
      example: {ballots: [{voter: 0, kind: best, seat: 1}]}
    PerrengueRetellingStartedEvent:
      x-event: {game: perrengue, type: retelling_started}
      type: object
      description: "After a tie, these seats tell their stories again."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 1, 2]}
    PerrengueRoundEndedEvent:
      x-event: {game: perrengue, type: round_ended}
      type: object
      description: "The round is over. The cards are the items that were at stake;
        `winner` is absent if nobody won."
      required: [round, cause, points, card_ids]
      properties:
        round: {type: integer}
        cause: {type: string, description: "`vote`, `tie`, `carry_over`, `no_retelling`
            or `meow`."}
        winner: {$ref: '#/components/schemas/PerrengueTeller'}
        points: {type: integer}
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {round: 1, cause: vote, winner: {seat: 1}, points: 1, card_ids: [i01],
        cards: [{id: i01, text: a rubber chicken, emoji: "\U0001F414"}]}
    PerrengueGiftOwedEvent:
      x-event: {game: perrengue, type: gift_owed}
      type: object
      description: "The seat must pick who draws a Perrengue card."
      example: {}
    PerrengueCardGivenEvent:
      x-event: {game: perrengue, type: card_given}
      type: object
      description: "`to` drew a Perrengue card, which only it sees. The event's seat
        is the giver, and is absent in `judgement`."
      required: [to]
      properties:
        to: {type: integer}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
      example: {to: 2}
    PerrengueCardsBroughtBackEvent:
      x-event: {game: perrengue, type: cards_brought_back}
      type: object
      description: "The host ended the calm, from the next round."
      example: {}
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
    PestenRules:
      type: object
      description: The house rules. `GET /v1/games` gives each key's range and explains
        it in the reader's language.
      properties:
        deck: {type: string, description: "`52`, `36`, `32` or `colours`."}
        packs: {type: integer}
        jokers: {type: integer, description: In each pack.}
        hand_size: {type: integer}
        effects:
          type: object
          description: By rank or exact card. An entry replaces the preset's, and
            `{}` makes the card plain.
          additionalProperties: {$ref: '#/components/schemas/PestenEffect'}
        stacking: {type: string, description: "`same`, `none`, `upward`, `any` or
            `matching`."}
        after_penalty: {type: string, description: "`lose_turn` or `play_on`."}
        draw_limit: {type: integer, description: 0 for no limit.}
        voluntary_draw: {type: boolean}
        after_draw: {type: string, description: "`drawn_card`, `any_card` or `end_turn`."}
        start_card: {type: string, description: "`apply`, `ignore` or `redraw`."}
        wild_on_wild: {type: boolean}
        finish_on_special: {type: boolean}
        final_penalty: {type: boolean, description: A last card's penalty is still
            drawn.}
        reverse_skips: {type: boolean, description: "With two players, a reverse skips."}
        call: {type: string, description: "`before_last`, `with_second_last` or `none`."}
        missed_call_penalty: {type: integer}
        false_call_penalty: {type: integer}
        empty_stock: {type: string, description: "`reshuffle` or `pass`."}
        skip_stacking: {type: string, description: "`none`, `pass_on` or `add_up`."}
        challenge: {type: boolean, description: "A `last_resort` draw card may be
            a bluff, and be challenged."}
        several: {type: string, description: "`none` or `same_rank`."}
        jump_in: {type: boolean, description: A copy of the top card may be laid out
            of turn.}
        keep_drawn: {type: boolean, description: "If false, a drawn card that fits
            must be laid."}
        lead: {type: string, description: "`turned`, `dealers_card` or `free`."}
        next_dealer: {type: string, description: "`rotate`, `winner` or `loser`."}
        finish_penalty: {type: integer, description: "What a barred last card costs.
            With 0 it is refused."}
        round_end: {type: string, description: "`first_out` or `last_holder`."}
        teams: {type: integer, description: "0, or 2 to 5. A seat's team is its number
            modulo this."}
        scoring: {$ref: '#/components/schemas/PestenScoring'}
      example: {stacking: upward, effects: {K: {again: true}, T: {}}}
    PestenEffect:
      type: object
      description: What a card does.
      properties:
        draw: {type: integer, description: The penalty of whoever it `hits`.}
        wild: {type: boolean}
        name_suit: {type: boolean, description: "It implies `wild`, unless it `must_match`."}
        skip: {type: boolean}
        reverse: {type: boolean}
        again: {type: boolean}
        cover: {type: boolean, description: "Its player must lay a card on it, drawing
            until they can."}
        pass_left: {type: boolean, description: Everyone gives a card to the next
            seat up.}
        last_resort: {type: boolean, description: Playable only without another card
            of the suit in force.}
        never_starts: {type: boolean, description: "Turned up as the starting card,
            it goes under the stock."}
        never_finishes: {type: boolean, description: It is barred as a last card.}
        must_match: {type: boolean, description: It keeps a `name_suit` card that
            has a suit from being wild.}
        name_rank: {type: boolean, description: It may name a plain rank that must
            follow.}
        shed_suit: {type: boolean, description: It takes other cards of its suit beneath
            it.}
        hits: {type: string, description: "Who takes `draw`: `next`, `previous`, `others`
            or `self`."}
        counter: {type: string, description: "`cancel` or `forward`: what it does
            to a penalty."}
        follow: {type: string, description: "`any`, `lower` or `higher`: what may
            be laid on it."}
        move_hands: {type: string, description: "`swap` or `rotate`."}
        reveal: {type: string, description: "`next` or `others`: whose hands everyone
            is shown."}
      example: {wild: true, draw: 5}
    PestenScoring:
      type: object
      description: How a match of several rounds is scored. Its keys override the
        preset's one by one.
      properties:
        to: {type: string, description: "`none` (one round), `winner`, `holders` or
            `wins`."}
        target: {type: integer, description: "The score that wins, or past which a
            holder is out."}
        values: {type: object, additionalProperties: {type: integer}, description: By
            rank or exact card.}
        going_out: {type: object, additionalProperties: {type: integer}, description: Points
            for going out on a rank or card.}
        reset_on_target: {type: boolean, description: A holder who lands on the target
            goes back to 0.}
        max_rounds: {type: integer}
        multipliers: {type: object, additionalProperties: {type: integer}, description: "By
            the winner's last rank or card, what the hands' values are multiplied
            by."}
        ends: {type: string, description: "Under `holders`: `last_left` or `first_over`."}
      example: {to: winner, target: 200}
    PestenDeal:
      type: object
      description: A scripted first round. The last seat deals, and the unnamed cards
        lie shuffled under `stock`.
      required: [hands, top]
      properties:
        hands: {type: array, items: {type: array, items: {type: string}}, description: "One
            for each seat, of one card or more."}
        top: {type: string}
        stock: {type: array, items: {type: string}, description: Drawn from its front.}
      example: {hands: [[7H, 2S], [9D]], top: 5H, stock: [KC, 3D]}
    PestenNext:
      type: object
      description: Who moves next, and what they face.
      required: [seat]
      properties:
        seat: {type: integer}
        penalty: {type: integer}
        duty: {type: string, description: "`again`, `cover` or `play_on`."}
        against: {type: string, description: "The penalty's latest draw card, if that
            is not on top."}
        skips: {type: integer, description: The turns that they miss unless they answer.}
        follow: {type: string, description: "`lower` or `higher`."}
        demand: {$ref: '#/components/schemas/PestenDemand'}
        past: {type: array, items: {type: integer}, description: A seat for each missed
            turn that was served on the way here.}
      example: {seat: 1, penalty: 2}
    PestenDemand:
      type: object
      description: A rank that was named. It holds through the next turn of the seat
        `until`.
      required: [rank, until]
      properties: {rank: {type: string}, until: {type: integer}}
      example: {rank: "6", until: 0}
    PestenPlayCommand:
      x-command: {game: pesten, type: play}
      type: object
      description: |
        Lay a card. `suit` is for a card that names one, by default its own. `call` makes the last-card call in the same
        request: before the last card, after any other. Under house rules, `also` lays more cards in order, `rank` names a
        rank, and `seat` says whom to swap hands with.
      required: [type, card]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string}
        suit: {type: string}
        call: {type: boolean}
        also: {type: array, items: {type: string}}
        rank: {type: string}
        seat: {type: integer}
      example: {type: play, card: JH, suit: S, turn: 9}
    PestenDrawCommand:
      x-command: {game: pesten, type: draw}
      type: object
      description: Draw one card, or all of a penalty.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: draw, turn: 9}
    PestenPassCommand:
      x-command: {game: pesten, type: pass}
      type: object
      description: "End the turn after drawing, with nothing left to draw, or to take
        a skip."
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: pass, turn: 10}
    PestenGiveCommand:
      x-command: {game: pesten, type: give}
      type: object
      description: Pick the card that goes to the player on my left.
      required: [type, card]
      properties: {type: {type: string}, turn: {type: integer}, card: {type: string}}
      example: {type: give, card: 4C, turn: 9}
    PestenCallLastCardCommand:
      x-command: {game: pesten, type: call_last_card}
      type: object
      description: Call "last card", in or out of turn. With more than one card it
        is accepted, at a penalty.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: call_last_card}
    PestenChallengeCommand:
      x-command: {game: pesten, type: challenge}
      type: object
      description: Say that the draw card which hit me was a bluff.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: challenge, turn: 9}
    PestenDealtEvent:
      x-event: {game: pesten, type: dealt}
      type: object
      description: |
        A round began. A viewer gets their own `hand` and `hand_sizes`; `hands` and `stacked` appear only where nothing is
        hidden. The starting card's outcome is as in `played`.
      required: [round, dealer, top, next]
      properties:
        round: {type: integer}
        dealer: {type: integer}
        hand: {type: array, items: {type: string}}
        hand_sizes: {type: array, items: {type: integer}}
        hands: {type: array, items: {type: array, items: {type: string}}}
        stacked: {type: array, items: {type: string}, description: "A scripted deal's
            cards, laid on the shuffled stock."}
        buried: {type: array, items: {type: string}, description: Cards that were
            turned up and went under the stock.}
        top: {type: string}
        reversed: {type: boolean}
        skipped: {type: integer}
        open: {type: boolean}
        giving: {type: boolean}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {round: 1, dealer: 1, hand: [7H, 2S], hand_sizes: [2, 2], top: 5H,
        next: {seat: 0}}
    PestenPlayedEvent:
      x-event: {game: pesten, type: played}
      type: object
      description: The seat laid a card, or several. After a card that ends the round
        there is no `next`.
      required: [card]
      properties:
        card: {type: string}
        suit: {type: string, description: The suit that it named.}
        reversed: {type: boolean}
        skipped: {type: integer, description: The seat that it skipped.}
        also_skipped: {type: array, items: {type: integer}, description: The seats
            that further skips hit.}
        also: {type: array, items: {type: string}, description: "Laid after `card`,
            so that the last is on top."}
        shed: {type: boolean, description: The cards of `also` went beneath `card`
            instead.}
        open: {type: boolean, description: Any card may follow.}
        jumped_in: {type: boolean, description: It was laid out of turn.}
        challengeable: {type: boolean, description: The seat in `next` may challenge
            it.}
        place: {type: integer, description: "The place that the seat went out in,
            from 1, under `round_end: last_holder`."}
        giving: {type: boolean, description: Everyone gives a card before `next` moves.}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {card: 2S, next: {seat: 1, penalty: 2}}
    PestenDrewEvent:
      x-event: {game: pesten, type: drew}
      type: object
      description: The seat drew. Others get only `count`. Without `next` the turn
        stays where it was.
      required: [reason]
      properties:
        reason: {type: string, description: "`turn`, `penalty`, `missed_call`, `false_call`,
            `bluff`, `failed_challenge` or `barred_finish`."}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {reason: penalty, count: 2, cards: [KC, 3D], next: {seat: 0}}
    PestenPassedEvent:
      x-event: {game: pesten, type: passed}
      type: object
      description: The seat passed. A full circle of `idle` passes, made with nothing
        to draw, blocks the round.
      required: [next]
      properties:
        idle: {type: boolean}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {next: {seat: 1}}
    PestenCalledEvent:
      x-event: {game: pesten, type: called}
      type: object
      description: The seat called its last card; `needless` if no call was due.
      properties:
        needless: {type: boolean}
      example: {}
    PestenPickedEvent:
      x-event: {game: pesten, type: picked}
      type: object
      description: The seat picked its gift, which only it sees; `forced` if that
        was its only card.
      properties:
        card: {type: string}
        forced: {type: boolean}
      example: {card: 4C}
    PestenExchangedEvent:
      x-event: {game: pesten, type: exchanged}
      type: object
      description: Every gift moved. Only giver and receiver see a card.
      required: [gifts]
      properties:
        gifts: {type: array, items: {$ref: '#/components/schemas/PestenGift'}}
      example: {gifts: [{from: 0, to: 1, card: 4C}, {from: 1, to: 2}, {from: 2, to: 0,
            card: 9D}]}
    PestenGift:
      type: object
      required: [from, to]
      properties: {from: {type: integer}, to: {type: integer}, card: {type: string}}
    PestenSatOutEvent:
      x-event: {game: pesten, type: sat_out}
      type: object
      description: The seat takes added skips, and misses so many `turns` after this
        one.
      required: [turns]
      properties: {turns: {type: integer}}
      example: {turns: 2}
    PestenChallengedEvent:
      x-event: {game: pesten, type: challenged}
      type: object
      description: The seat challenged a card. It alone sees `hand`, the accused's
        other cards at that play. A `drew` follows.
      required: [accused, bluffed]
      properties:
        accused: {type: integer}
        bluffed: {type: boolean}
        hand: {type: array, items: {type: string}}
      example: {accused: 0, bluffed: true, hand: [2R, 9G]}
    PestenHandsMovedEvent:
      x-event: {game: pesten, type: hands_moved}
      type: object
      description: The seat's card moved whole hands. Only giver and receiver see
        `cards`.
      required: [how, hands]
      properties:
        how: {type: string, description: "`swap` or `rotate`."}
        hands: {type: array, items: {$ref: '#/components/schemas/PestenMovedHand'}}
      example: {how: swap, hands: [{from: 0, to: 2, count: 1, called: true}, {from: 2,
            to: 0, count: 4}]}
    PestenMovedHand:
      type: object
      required: [from, to]
      properties:
        from: {type: integer}
        to: {type: integer}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        called: {type: boolean, description: Receiving one card counts as calling.}
    PestenRevealedEvent:
      x-event: {game: pesten, type: revealed}
      type: object
      description: The seat's card showed hands to everyone.
      required: [hands]
      properties:
        hands: {type: array, items: {$ref: '#/components/schemas/PestenShownHand'}}
      example: {hands: [{seat: 1, cards: [9S, 9D]}]}
    PestenShownHand:
      type: object
      required: [seat, cards]
      properties: {seat: {type: integer}, cards: {type: array, items: {type: string}}}
    PestenWithdrewEvent:
      x-event: {game: pesten, type: withdrew}
      type: object
      description: A leaver's cards went under the stock. Others get only `count`.
        It has `next` if the turn was theirs.
      properties:
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {count: 5, next: {seat: 2}}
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
    MatchPreview:
      type: object
      required: [preset, rules, rule_changes, min_seats, excludable]
      properties:
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}, description: A sentence
            for each rule that differs from the preset.}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        min_seats: {type: integer, description: The fewest that the host could start
            with.}
        excludable: {type: array, items: {$ref: '#/components/schemas/Option'}, description: What
            `exclude` may take out.}
      example: {preset: standard, rules: {hand_size: 5}, rule_changes: [Everyone starts
            with 5 cards.], min_seats: 2, excludable: []}
    DeviceRequest:
      type: object
      required: [provider, token, app_id]
      properties:
        provider: {type: string, description: "`apns`, `fcm` or `webpush`."}
        token:
          type: string
          description: |
            For APNs, the device token in hexadecimal. For FCM, the installation id or the registration token.
            For Web Push, the subscription's `endpoint`, or the whole subscription as JSON text.
        app_id: {type: string, description: "Picks the app's credentials on the server.
            Usually its bundle id or package name."}
        environment: {type: string, description: "For APNs: `production`, which is
            the default, or `sandbox`."}
        token_type: {type: string, description: "For FCM: `fid` or `token`. Told from
            the token's shape if absent."}
        keys: {$ref: '#/components/schemas/WebPushKeys'}
        locale: {type: string, description: "The language of this device's notifications.
            If absent, the player's."}
        games:
          type: array
          description: The games that this app plays. If absent or empty, all.
          items: {type: string}
      example:
        provider: apns
        token: 5f1d0c7a9e3b4862a0c4d7e1f2938b6c5f1d0c7a9e3b4862a0c4d7e1f2938b6c
        app_id: com.example.cards
        environment: sandbox
        locale: pt-BR
    WebPushKeys:
      type: object
      description: The `keys` of a browser's subscription, in base64url.
      required: [p256dh, auth]
      properties:
        p256dh: {type: string}
        auth: {type: string}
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
    DeviceList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Device'}}
      example: {items: []}
    PushKey:
      type: object
      required: [public_key]
      properties:
        public_key: {type: string, description: "The VAPID key in base64url, for `applicationServerKey`."}
      example: {public_key: BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU}
    PlayerStats:
      type: object
      required: [player, items]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        items: {type: array, items: {$ref: '#/components/schemas/GameStats'}}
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
    RatingChange:
      type: object
      description: It has no figures for a match that is not rated, or that was settled
        before changes were kept.
      required: [settled]
      properties:
        settled: {type: boolean}
        before: {type: integer}
        after: {type: integer}
      example: {settled: true, before: 1000, after: 1138}
    LeaderboardEntry:
      type: object
      required: [rank, player, rating, rated_played, rated_won]
      properties:
        rank: {type: integer, description: From 1. Equal ratings share a rank.}
        player: {$ref: '#/components/schemas/Player'}
        rating: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
      example: {rank: 1, player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        rating: 1138, rated_played: 1, rated_won: 1}
    Leaderboard:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LeaderboardEntry'}}
        next_cursor: {type: string}
    Upload:
      type: object
      required: [id, kind, seconds]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string, description: "`voice` or `video`."}
        seconds: {type: integer, description: As the server measured it.}
      example: {id: 0198c1a2-7b3e-7c41-9d2a-5f6e8b1c4d70, kind: voice, seconds: 42}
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
    RecordingMeasure:
      type: object
      description: All that the rules knew of a recording.
      required: [kind, seconds]
      properties:
        kind: {type: string}
        seconds: {type: integer}
        silent: {type: boolean, description: It has no sound track.}
      example: {kind: video, seconds: 20, silent: true}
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
    Frame:
      type: object
      description: One move, and the state after it.
      required: [version, events, waiting_for]
      properties:
        version: {type: integer}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        state: {$ref: '#/components/schemas/State'}
        waiting_for: {type: array, items: {type: integer}}
    FrameList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Frame'}}
        next_cursor: {type: string}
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
    ForkRequest:
      type: object
      required: [version, seat]
      properties:
        version: {type: integer}
        seat: {type: integer}
      example: {version: 17, seat: 1}
    RematchRequest:
      type: object
      properties:
        entropy: {type: string, description: "As when accepting an invite. To add
            it after seeing the commitment, ask twice."}
      example: {entropy: 5f1c9e02b7}
    Sharing:
      type: object
      required: [share_words]
      properties:
        token: {type: string, description: Absent while I have no link.}
        url: {type: string, description: The replay viewer of this server's page.}
        share_words: {type: boolean, description: Whether links to this match may
            show what I wrote or recorded in it. False at first.}
      example: {token: 7QD3MZK4XH2VJ6RWN5TYB2CFLA, url: "https://cards.example/replay/7QD3MZK4XH2VJ6RWN5TYB2CFLA",
        share_words: false}
    SharingChange:
      type: object
      properties:
        share_words: {type: boolean}
      example: {share_words: true}
    FriendCode:
      type: object
      required: [code]
      properties:
        code: {type: string}
      example: {code: K7M-2QX-9RD}
    OwnRank:
      type: object
      description: It has no `rank` or `rating` until I have finished a rated match.
      required: [approximate]
      properties:
        rank: {type: integer}
        rating: {type: integer}
        approximate: {type: boolean, description: "Below the first 500, a rank goes
            by the others' ratings of up to five minutes ago."}
      example: {rank: 12, rating: 1138, approximate: false}
    FriendsLeaderboardEntry:
      type: object
      required: [rank, player, rating, rated_played, rated_won, played, won]
      properties:
        rank: {type: integer, description: From 1. Those with equal ratings and wins
            share a rank.}
        player: {$ref: '#/components/schemas/Player'}
        rating: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
        played: {type: integer}
        won: {type: integer}
      example: {rank: 1, player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        rating: 1000, rated_played: 0, rated_won: 0, played: 5, won: 3}
    FriendsLeaderboard:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/FriendsLeaderboardEntry'}}
      example: {items: []}
    OpponentRecord:
      type: object
      description: Forks, scripted deals and matches as partners count for nothing.
      required: [opponent, game, won, lost, drawn, last_played_at]
      properties:
        opponent: {$ref: '#/components/schemas/Player'}
        game: {type: string}
        won: {type: integer, description: Matches in which I came out ahead of them.}
        lost: {type: integer}
        drawn: {type: integer, description: "We came out level, as when a third player
            won."}
        last_played_at: {type: string, format: date-time}
      example: {opponent: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        game: pesten, won: 3, lost: 2, drawn: 0, last_played_at: "2027-01-01T10:00:00Z"}
    OpponentRecordList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/OpponentRecord'}}
        next_cursor: {type: string}
      example: {items: []}
    SeriesScore:
      type: object
      required: [seat, won]
      properties:
        seat: {type: integer, description: In the match that was asked about.}
        won: {type: integer, description: Shared wins included.}
      example: {seat: 0, won: 2}
    Series:
      type: object
      required: [played, scores, others_won]
      properties:
        played: {type: integer}
        scores: {type: array, items: {$ref: '#/components/schemas/SeriesScore'}, description: One
            for each person in this match.}
        others_won: {type: integer, description: "Matches that none of them won: a
            bot did, someone who has not come back, or nobody."}
      example: {played: 3, scores: [{seat: 0, won: 2}, {seat: 1, won: 1}], others_won: 0}
    RuleSetRequest:
      type: object
      required: [name, game]
      properties:
        name: {type: string, description: Up to 60 characters.}
        game: {type: string}
        preset: {type: string, description: The game's default if absent.}
        rules: {$ref: '#/components/schemas/Rules'}
      example: {name: At Grandma's, game: pesten, rules: {hand_size: 5}}
    RuleSet:
      type: object
      description: Named house rules. `rules` holds only what overrides the preset.
      required: [id, name, game, preset, rules, updated_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        game: {type: string}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        updated_at: {type: string, format: date-time}
      example:
        id: 9c4a1f52-6e0b-4b7d-a1c3-2d8f5e7b6a90
        name: At Grandma's
        game: pesten
        preset: standard
        rules: {hand_size: 5}
        updated_at: "2027-01-01T10:00:00Z"
    RuleSetList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/RuleSet'}}
        next_cursor: {type: string}
      example: {items: []}
    Ban:
      type: object
      properties:
        reason: {type: string, description: "In the operator's words. Show it as text."}
        until: {type: string, format: date-time, description: Absent if it has no
            end.}
      example: {reason: Insults in the chat, until: "2027-01-08T10:00:00Z"}
    Block:
      type: object
      required: [player, created_at]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        created_at: {type: string, format: date-time}
      example: {player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana},
        created_at: "2027-01-01T10:00:00Z"}
    BlockList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Block'}}
        next_cursor: {type: string}
      example: {items: []}
    ReactionWithheldEvent:
      x-event: {type: reaction_withheld}
      type: object
      description: Stands for a `reacted` by someone whom the reader blocks. There
        is nothing to show.
      example: {}
    ReportRequest:
      type: object
      description: |
        A `story` needs a match and a `seat`, and a `message` a `match_id` and a `message_id`.
        A `deck` needs a match and a `deck_id`. A `name` or `conduct` needs a `player_id`,
        or a match and a `seat`. The match is given by `match_id`, or by `share_token` for someone who saw it through a link.
      required: [kind]
      properties:
        kind: {type: string, description: "`story`, `message`, `name`, `deck`, `league`
            or `conduct`."}
        match_id: {type: string, format: uuid}
        share_token: {type: string}
        seat: {type: integer}
        version: {type: integer, description: "`story`: the event with the words.
            If absent, all that the seat has written in the match."}
        message_id: {type: integer}
        player_id: {type: string, format: uuid}
        deck_id: {type: string, description: One of the match's `decks` that a player
            uploaded.}
        league_id: {type: string, format: uuid, description: "`league`: the season
            whose name it is."}
        reason: {type: string, description: "`harassment`, `hate`, `sexual`, `violence`,
            `spam`, `cheating`, `stalling`, or by default `other`."}
        note: {type: string, description: "For the operator, in up to 1,000 characters."}
      example: {kind: story, match_id: 0194f1c3-02b4-7d19-8a6e-5c1f7b2d9e03, seat: 1,
        reason: harassment}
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
    ReportList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Report'}}
        next_cursor: {type: string}
      example: {items: []}
    Terms:
      type: object
      description: Without `url` and `version` if the operator has published none.
      required: [accepted]
      properties:
        url: {type: string}
        version: {type: string}
        accepted: {type: boolean, description: I have accepted this version.}
        accepted_at: {type: string, format: date-time}
      example: {url: "https://cards.example/terms", version: "2027-01", accepted: false}
    TermsAcceptance:
      type: object
      required: [version]
      properties:
        version: {type: string, description: The one that the player was shown.}
      example: {version: "2027-01"}
    AppConfig:
      type: object
      required: [name, min_app_version, upgrade_required, features]
      properties:
        name: {type: string, description: "What the operator calls the product. It
            is text, not markup."}
        notice: {type: string, description: "The operator's word to all players, in
            the caller's language if there is a translation. Show it as text; it may
            have line breaks."}
        min_app_version: {type: string, description: "`0` if any version will do."}
        upgrade_required: {type: boolean, description: The caller's `X-App-Version`
            is below the minimum.}
        store_url: {type: string, description: Where to get a newer version.}
        features:
          type: array
          items: {type: string}
          description: Those that are on, of `chat`, `recordings`, `sign_in_apple`,
            `sign_in_google`, `sign_in_email`, `terms_required` and `word_filter`.
        languages: {type: array, items: {type: string}, description: "Those that players
            can read, as BCP 47 tags, English first."}
        terms_url: {type: string}
        terms_version: {type: string, description: For `PUT /v1/me/terms`.}
        privacy_url: {type: string}
        support_url: {type: string, description: "How players reach the operator:
            a page, or a `mailto:` address."}
        apple_web_client_id: {type: string, description: "The Services ID, for signing
            in with Apple from a browser."}
        google_web_client_id: {type: string, description: For signing in with Google
            from a browser.}
      example:
        name: Cards
        min_app_version: "1.2"
        upgrade_required: false
        features: [sign_in_apple, sign_in_email]
        terms_url: https://cards.example/terms
        terms_version: "2027-01"
    StreamTicket:
      type: object
      required: [ticket, expires_in]
      properties:
        ticket: {type: string}
        expires_in: {type: integer}
      example: {ticket: eyJhbGciOiJIUzI1NiJ9…, expires_in: 60}
    SocketResume:
      type: object
      required: [versions]
      properties:
        versions: {type: object, description: The last version that I have of each
            match., additionalProperties: {type: integer}}
        positions: {type: object, description: "Each match's last `position`, which
            outranks its version and brings `reset` after any restore.", additionalProperties: {
            type: string}}
        messages: {type: object, description: The last message's `id` that I have
            of each match whose missed messages I want., additionalProperties: {type: integer}}
      example: {versions: {0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3: 17}}
    SocketMessage:
      type: object
      required: [type]
      properties:
        type: {type: string, description: "`update`, `lists`, `chat`, `removed`, `failed`,
            `synced`, or `heartbeat` every 15 seconds."}
        match_id: {type: string, format: uuid}
        match: {$ref: '#/components/schemas/Match'}
        chat: {$ref: '#/components/schemas/Chat'}
        lists: {$ref: '#/components/schemas/Lists'}
        events:
          type: array
          description: Those since the last update, or since the resumed version.
            At most 500; further updates bring the rest. None for a match that is
            new to this socket.
          items: {$ref: '#/components/schemas/Event'}
        code: {type: string, description: "With `failed`: the problem that keeps this
            one match from being shown."}
        server_time: {type: string, format: date-time, description: The clock that
            deadlines go by.}
        reset: {type: boolean, description: "The database went back in time: drop
            what you hold of this match."}
      example: {type: synced}
    VacationRequest:
      type: object
      required: [until]
      properties:
        until: {type: string, format: date-time}
      example: {until: "2027-01-10T00:00:00Z"}
    Vacation:
      type: object
      required: [seconds_left]
      properties:
        until: {type: string, format: date-time}
        seconds_left: {type: integer, description: What I can still book. The present
            vacation is counted up to its end.}
      example: {until: "2027-01-10T00:00:00Z", seconds_left: 1814400}
    GiveTimeCommand:
      x-command: {type: give_time}
      type: object
      description: "Add one turn's length to the deadline of another person whom the
        match awaits. A turn can get that three times."
      required: [type, seat]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: give_time, seat: 1}
    TimeGivenEvent:
      x-event: {type: time_given}
      type: object
      description: "The seat put off the deadline of the seat `to`."
      required: [to, seconds]
      properties: {to: {type: integer}, seconds: {type: integer}}
      example: {to: 1, seconds: 86400}
    VacationChangedEvent:
      x-event: {type: vacation_changed}
      type: object
      description: "The seat's clock stands still `until` then. Without that, its
        vacation is over."
      properties: {until: {type: string, format: date-time}}
      example: {until: "2027-01-10T00:00:00Z"}
    DeadlineMovedEvent:
      x-event: {type: deadline_moved}
      type: object
      description: "The seat's deadline was put off, past its player's quiet hours."
      required: [seconds]
      properties: {seconds: {type: integer}}
      example: {seconds: 21600}
    WatchLink:
      type: object
      required: [token, url]
      properties:
        token: {type: string}
        url: {type: string, description: The table screen.}
      example: {token: 4ZQ6GXKJ2N7RWM5TBHCD3VLYPA, url: "https://cards.example/watch/4ZQ6GXKJ2N7RWM5TBHCD3VLYPA"}
    WatchOpenedEvent:
      x-event: {type: watch_opened}
      type: object
      description: "The host made a watch link."
      example: {}
    WatchClosedEvent:
      x-event: {type: watch_closed}
      type: object
      description: "The seat withdrew the watch link."
      example: {}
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
  /healthz:
    get:
      operationId: getHealth
      tags: [Server]
      summary: Whether the process is alive
      security: []
      x-rate: none
      responses:
        '200': {description: It is., content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}}
  /readyz:
    get:
      operationId: getReadiness
      tags: [Server]
      summary: Whether this node can serve
      description: It cannot while PostgreSQL is away, or once it has begun to shut
        down.
      security: []
      x-rate: none
      responses:
        '200': {description: It can., content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /openapi.yaml:
    get:
      operationId: getSpec
      tags: [Server]
      summary: This description
      security: []
      x-rate: none
      responses:
        '200': {description: OpenAPI 3.0.3., content: {text/plain: {schema: {type: string}}}}
  /v1/auth/guest:
    post:
      operationId: signInAsGuest
      tags: [Accounts]
      summary: Create a player and sign in
      security: []
      x-rate: sign-in
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/GuestRequest'}}}
      responses:
        '201': {description: The new player., content: {application/json: {schema: {
                $ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/refresh:
    post:
      operationId: refresh
      x-repeatable: true
      tags: [Accounts]
      summary: Get new tokens
      description: A refresh token stays valid until one issued from it has been used,
        so a lost answer locks nobody out.
      security: []
      x-rate: address
      x-any-version: true
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RefreshRequest'}}}
      responses:
        '200': {description: New tokens., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/logout:
    post:
      operationId: logOut
      x-while-banned: true
      tags: [Accounts]
      summary: End this sign-in
      description: Its tokens, streams and push device end with it.
      x-any-version: true
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me:
    get:
      operationId: getProfile
      tags: [Accounts]
      summary: My profile and settings
      responses:
        '200': {description: The profile., content: {application/json: {schema: {
                $ref: '#/components/schemas/Profile'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateProfile
      tags: [Accounts]
      summary: Change my profile or settings
      description: What the body leaves out stays as it is, inside `settings` too.
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ProfileChange'}}}
      responses:
        '200': {description: The profile., content: {application/json: {schema: {
                $ref: '#/components/schemas/Profile'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteAccount
      x-while-banned: true
      tags: [Accounts]
      summary: Delete my account, for good
      description: |
        Every sign-in ends and my name and words are hidden at once. Then my seats are resigned, my data is erased and Apple's
        grant is revoked. The other players' matches go on. A retry after a lost answer gets 401.
      x-any-version: true
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/export:
    get:
      operationId: exportAccount
      x-bulk: true
      tags: [Accounts]
      summary: Download all my data
      description: One JSON file, sent while it is read. Each match is as my seat
        sees it.
      x-rate: export
      x-any-version: true
      responses:
        '200': {description: The file., content: {application/json: {schema: {$ref: '#/components/schemas/AccountExport'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/sessions:
    get:
      operationId: listSessions
      tags: [Accounts]
      summary: My sign-ins
      description: The most recently used first. A player has at most 100, and one
        more ends the one that was used longest ago.
      responses:
        '200': {description: All of them., content: {application/json: {schema: {
                $ref: '#/components/schemas/SessionList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: endOtherSessions
      tags: [Accounts]
      summary: End all my sign-ins but this one
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/sessions/{id}:
    delete:
      operationId: endSession
      tags: [Accounts]
      summary: End one of my sign-ins
      description: Its tokens, streams and push device end with it.
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/messages:
    post:
      operationId: postMessage
      tags: [Chat]
      summary: Say something to the others in a match
      description: |
        In the lobby, in play or after the end. A message is no event: `version`, `turn` and the clock stay. Without
        `free_text` in my `Chat`, a `text` is 422 `phrases_only`. Without the feature `chat`, all these routes are 403 `chat_off`.
      x-rate: message
      x-needs-terms: true
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MessageRequest'}}}
      responses:
        '201': {description: The message., content: {application/json: {schema: {
                $ref: '#/components/schemas/Message'}}}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listMessages
      tags: [Chat]
      summary: A match's messages, the oldest first
      description: At most 200 a page. It leaves out those of players whom I block,
        and without `free_text` what others typed.
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: after, in: query, description: Only those with a higher `id`., schema: {
            type: integer, minimum: 0}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/MessageList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/messages/read:
    put:
      operationId: markMessagesRead
      tags: [Chat]
      summary: Mark a match's messages as read
      description: The mark holds for all my devices, and never goes back. It lets
        the next message send a push again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ReadMark'}}}
      responses:
        '204': {description: Marked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/chat:
    get:
      operationId: getChat
      tags: [Chat]
      summary: How a match's chat stands for me, with the set phrases
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The chat., content: {application/json: {schema: {$ref: '#/components/schemas/Chat'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateChat
      tags: [Chat]
      summary: Mute a match's chat, or opt in to typed messages
      description: A change of `free_text` holds for earlier messages too, so list
        them again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ChatChoices'}}}
      responses:
        '200': {description: The chat., content: {application/json: {schema: {$ref: '#/components/schemas/Chat'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/decks:
    get:
      operationId: listDecks
      tags: [Decks]
      summary: The decks that I can play with
      description: The built-in deck, the operator's, and then my own.
      parameters:
        - {name: game, in: query, description: Only this game's decks., schema: {
            type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/DeckList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: uploadDeck
      x-bulk: true
      x-needs-terms: true
      tags: [Decks]
      summary: Upload a deck
      description: |
        A wrong file is refused whole, with `row` and `column` in `errors`. If I already have the very same deck, the
        answer is that one, so a retry is safe. docs/decks.md describes the files.
      parameters:
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      x-max-body: 1064960 # 1 MiB, and 16 KiB for a form around it
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '201': {description: The deck., content: {application/json: {schema: {$ref: '#/components/schemas/Deck'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/deck-previews:
    post:
      operationId: previewDeck
      x-repeatable: true
      x-bulk: true
      tags: [Decks]
      summary: Read a deck without storing it
      description: It takes what an upload takes, and gives the cards or the same
        refusal. An editor reads pasted text with it.
      parameters:
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      x-max-body: 1064960 # 1 MiB, and 16 KiB for a form around it
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '200': {description: What the file says., content: {application/json: {schema: {
                $ref: '#/components/schemas/DeckPreview'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/decks/{id}:
    get:
      operationId: getDeck
      x-bulk: true
      tags: [Decks]
      summary: A deck with its cards
      description: The latest revision, in my language.
      parameters:
        - $ref: '#/components/parameters/DeckID'
        - $ref: '#/components/parameters/DeckGame'
      responses:
        '200': {description: The deck., content: {application/json: {schema: {$ref: '#/components/schemas/Deck'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: reviseDeck
      x-bulk: true
      x-needs-terms: true
      tags: [Decks]
      summary: Replace my deck's cards
      description: It makes a new revision, unless nothing changed. Matches keep the
        revision that they were created with.
      parameters:
        - $ref: '#/components/parameters/DeckID'
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      x-max-body: 1064960 # 1 MiB, and 16 KiB for a form around it
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '200': {description: The deck., content: {application/json: {schema: {$ref: '#/components/schemas/Deck'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteDeck
      tags: [Decks]
      summary: Delete my deck
      description: Matches that were created with it go on showing its cards.
      parameters:
        - $ref: '#/components/parameters/DeckID'
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/decks/{id}/export:
    get:
      operationId: exportDeck
      x-bulk: true
      tags: [Decks]
      summary: Download a deck as a file
      description: The latest revision in all its languages, ready to upload again.
        No cell of the CSV is a formula.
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
  /v1/games:
    get:
      operationId: listGames
      tags: [Matches]
      summary: The games, with all that a settings screen needs
      security: [{}, {bearer: []}]
      x-rate: address
      responses:
        '200': {description: The games., content: {application/json: {schema: {$ref: '#/components/schemas/GameList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/email-code:
    post:
      operationId: sendEmailCode
      tags: [Accounts]
      summary: Mail a one-time code
      description: |
        The code has 8 digits, works once and allows 5 guesses. The answer and the mail are the same whether or not the
        address has an account. After 5 codes in an hour, whoever asked for them, an address gets one of 16 digits that wrong
        guesses do not wear out. That is mailed once in 10 minutes; in between, the latest mail is the one to use.
        The mail's language follows `?locale=`, then `Accept-Language`.
      security: []
      x-rate: mail
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EmailCodeRequest'}}}
      responses:
        '202': {description: A code is on its way or in the inbox., content: {application/json: {
              schema: {$ref: '#/components/schemas/EmailCodeSent'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/sign-in:
    post:
      operationId: signInWithIdentity
      tags: [Accounts]
      summary: Sign in with Apple, Google, a mailed code or a transfer code
      description: |
        An identity without an account gets a new one. To keep a guest's matches, use `POST /v1/me/identities` instead.
        A bad credential is 422 `wrong_code` or `invalid_id_token`, a provider that the operator has not set up is 422
        `provider_not_configured`, and one that is down is 503. The identity of a banned account is 403 `banned`, also
        once that account is deleted.
      security: []
      x-rate: sign-in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SignInRequest'}}}
      responses:
        '200': {description: Signed in., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/transfer-codes:
    post:
      operationId: createTransferCode
      tags: [Accounts]
      summary: Get a code that signs me in on another device
      description: |
        It works once and for ten minutes, as the credential `{"provider": "transfer", "code": …}`, for guests too.
        My five latest work. Ending another of my sign-ins takes them all back.
      responses:
        '201': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/TransferCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/apple/notifications:
    post:
      operationId: receiveAppleNotification
      tags: [Accounts]
      summary: Where Apple reports a change to an Apple Account
      description: |
        For Apple's servers, not for apps. `consent-revoked` ends the player's sign-ins and keeps the identity.
        `account-deleted` unlinks it, and ends the sign-ins if the player has another way in. Other events, unknown people
        and repeats change nothing, and are 200 too. A payload that Apple has not signed for one of our clients is 400.
      security: []
      x-rate: address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/AppleNotification'}}}
      responses:
        '200': {description: Dealt with., content: {application/json: {schema: {type: object,
                example: {}}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/identities:
    get:
      operationId: listIdentities
      tags: [Accounts]
      summary: The ways into my account
      description: A guest has none.
      responses:
        '200': {description: At most one per provider., content: {application/json: {
              schema: {$ref: '#/components/schemas/IdentityList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: linkIdentity
      tags: [Accounts]
      summary: Link Apple, Google or an email address to my account
      description: |
        An identity that has another account is 409 `identity_in_use`. Nothing is merged, and the credential is not used up,
        so the same one can go to `POST /v1/auth/sign-in` to switch to that account. A second identity of one provider is
        409 `provider_already_linked`. A bad credential is refused as it is at sign-in.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Credential'}}}
      responses:
        '200': {description: Linked., content: {application/json: {schema: {$ref: '#/components/schemas/Identity'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/identities/{provider}:
    delete:
      operationId: unlinkIdentity
      tags: [Accounts]
      summary: Unlink an identity
      description: Open sign-ins go on. With the last identity gone, the player is
        a guest again.
      parameters:
        - {name: provider, in: path, required: true, schema: {type: string}, example: email}
      responses:
        '204': {description: Unlinked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues:
    post:
      operationId: createLeague
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Create a league
      description: "I host its first season, which is `open` until I start it. A key
        lasts as long as that season and its name."
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/LeagueRequest'}}}
      responses:
        '201': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/leagues:
    get:
      operationId: listLeagues
      tags: [Leagues]
      summary: My leagues, and those that I am invited to
      description: "Those that have not finished come first. Of the ten latest finished
        seasons, it has those whose next I am not in."
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/LeagueList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/league-invites/{code}:
    get:
      operationId: previewLeague
      security: [{}, {bearer: []}]
      x-rate: invite
      tags: [Leagues]
      summary: Look at a league by its link, without joining
      description: "It shows the latest season. For someone who is not in it, it has
        no `you` and no players' ids."
      parameters:
        - {$ref: '#/components/parameters/LeagueCode'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/league-invites/{code}/accept:
    post:
      operationId: joinLeague
      x-repeatable: true
      x-rate: invite
      x-needs-terms: true
      tags: [Leagues]
      summary: Join a league
      description: "This accepts an invitation too. For someone who is in it already
        it answers again."
      parameters:
        - {$ref: '#/components/parameters/LeagueCode'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}:
    get:
      operationId: getLeague
      tags: [Leagues]
      summary: A season with its table
      description: "For its players, and those who are invited. Read it again when
        its `revision` in my lists changes."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: renameLeague
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Rename a league that I host
      parameters:
        - {$ref: '#/components/parameters/ID'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/LeagueChange'}}}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: cancelLeague
      tags: [Leagues]
      summary: Cancel a season that I host, before its start
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '204': {description: It is gone.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/start:
    post:
      operationId: startLeague
      x-repeatable: true
      tags: [Leagues]
      summary: Start a season that I host
      description: "It draws up the fixtures, and their first matches start within
        seconds. Invitations lapse. Starting again changes nothing."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/fixtures:
    get:
      operationId: listFixtures
      tags: [Leagues]
      summary: A season's fixtures and results
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: player_id, in: query, description: Only this player's., schema: {
            type: string, format: uuid}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/FixtureList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/invitations:
    post:
      operationId: inviteToLeague
      x-repeatable: true
      x-rate: create
      tags: [Leagues]
      summary: Invite a friend to a season that has not started
      description: "They get a push, and the season shows in their list. Inviting
        again changes nothing."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InvitationRequest'}}}
      responses:
        '204': {description: Invited.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/players/{player}:
    delete:
      operationId: removeFromLeague
      tags: [Leagues]
      summary: Leave a season, decline it, or remove a player
      description: "With my own id I leave or decline. In a running season that resigns
        my matches, and gives up those to come. The host can remove another player
        until the start."
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: player, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '204': {description: They are out.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/next-season:
    post:
      operationId: joinNextSeason
      x-repeatable: true
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Join the season after a finished one
      description: "The first to ask opens it, with the same name, rules and link,
        and the others are invited. Asking again answers again."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The next season., content: {application/json: {schema: {
                $ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches:
    post:
      operationId: createMatch
      x-rate: create
      x-needs-terms: true
      tags: [Matches]
      summary: Create a match
      description: The caller takes seat 0 and hosts. If bots fill the other seats,
        it starts at once.
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MatchRequest'}}}
      responses:
        '201': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/invites/{code}:
    get:
      operationId: previewInvite
      tags: [Matches]
      summary: Look at an invite without joining
      security: [{}, {bearer: []}]
      x-rate: invite
      parameters: [{$ref: '#/components/parameters/InviteCode'}]
      responses:
        '200': {description: The preview., content: {application/json: {schema: {
                $ref: '#/components/schemas/Invite'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/invites/{code}/accept:
    post:
      operationId: acceptInvite
      x-repeatable: true
      x-needs-terms: true
      tags: [Matches]
      summary: Take a seat
      description: |
        The match starts when its last seat fills. For someone already seated it answers again, and while the lobby
        lasts it takes their `entropy` (once) and `exclude`: this is how a host adds entropy after the commitment.
      x-rate: invite
      parameters: [{$ref: '#/components/parameters/InviteCode'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/AcceptRequest'}}}
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}:
    get:
      operationId: getMatch
      tags: [Matches]
      summary: A match as I see it
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: version, in: query, description: As I saw it then. A version inside
            a move shows that move's end., schema: {type: integer, minimum: 1}}
        - {name: If-None-Match, in: header, schema: {type: string}}
      responses:
        '200':
          description: The match.
          headers:
            ETag: {schema: {type: string}}
            Server-Time: {description: "The clock that deadlines go by. Every answer
                has it, a 304 too.", schema: {type: string, format: date-time}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        '304': {description: Nothing has changed.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/commands:
    post:
      operationId: postCommand
      x-max-body: 196608 # the 32,000 bytes of a story, with each escaped into six
      tags: [Matches]
      summary: Make a move, or give another command
      description: The answer comes after the commit. After a timeout or a 503, retry
        with the same `Idempotency-Key`.
      parameters: [{$ref: '#/components/parameters/ID'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Command'}}}
      responses:
        '200': {description: Accepted., content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/events:
    get:
      operationId: listEvents
      tags: [Matches]
      summary: A match's events, as I may see them
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {$ref: '#/components/parameters/After'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/matches:
    get:
      operationId: listMyMatches
      tags: [Matches]
      summary: My matches
      description: Those that await me come first, then the other open ones, then
        the ended ones; in each group the latest first.
      parameters:
        - {name: status, in: query, description: "`lobby`, `active`, `finished` or
            `cancelled`.", schema: {type: string}}
        - {$ref: '#/components/parameters/GameFilter'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/SummaryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/lists:
    get:
      operationId: getLists
      tags: [Opponents]
      summary: My invitations, friends, queue entries and leagues at once
      description: What an app reads on opening, beside its matches. `/v1/me/socket`
        and `/v1/me/stream` send the same whenever it changes.
      responses:
        '200': {description: The lists., content: {application/json: {schema: {$ref: '#/components/schemas/Lists'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends:
    get:
      operationId: listFriends
      tags: [Opponents]
      summary: My friends, and the requests to and from me
      description: Requests to me come first, then friends, then my own requests;
        each group by name. It has one page.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/FriendList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends/{id}:
    put:
      operationId: addFriend
      tags: [Opponents]
      summary: Ask a player to be friends, or accept their request
      description: The id is a `player_id`, which seats show. A new request sends
        a push, and asking again changes nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: How we stand now., content: {application/json: {schema: {
                $ref: '#/components/schemas/Friend'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeFriend
      tags: [Opponents]
      summary: Decline or withdraw a request, or end a friendship
      description: The other player gets no push.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: Nothing is left between us.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends/{id}/accept:
    post:
      operationId: acceptFriend
      x-repeatable: true
      tags: [Opponents]
      summary: Accept a friend request
      description: If it has been withdrawn this is 404, where `PUT` would send a
        request of my own. Accepting again changes nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: How we stand now., content: {application/json: {schema: {
                $ref: '#/components/schemas/Friend'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/invitations:
    post:
      operationId: inviteFriend
      x-repeatable: true
      tags: [Opponents]
      summary: Invite a friend to a lobby that I am in
      description: They get a push. No seat is kept for them, and inviting again changes
        nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InvitationRequest'}}}
      responses:
        '204': {description: Invited.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations:
    get:
      operationId: listInvitations
      tags: [Opponents]
      summary: The invitations and rematch offers that I can accept
      description: One per lobby, the latest 200, newest first.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/InvitationList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations/{id}:
    delete:
      operationId: declineInvitation
      tags: [Opponents]
      summary: Decline an invitation
      description: The id is the invitation's `match_id`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: It is gone.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations/{id}/accept:
    post:
      operationId: acceptInvitation
      x-repeatable: true
      x-needs-terms: true
      tags: [Opponents]
      summary: Accept an invitation and take a seat
      description: The id is the invitation's `match_id`, which its push carries too.
        For someone already seated it answers again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/AcceptRequest'}}}
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/queue:
    post:
      operationId: joinQueue
      x-needs-terms: true
      tags: [Opponents]
      summary: Wait for opponents
      description: |
        The entry waits for others with the same game, preset, seats, pace and language, and a rating near mine. I need not
        stay online. The match then starts at once, with a push, and shows on my streams. It is rated unless it has bots.
        While an equal entry of mine waits, I get that one, with this request's `bots_after_seconds`.
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/QueueRequest'}}}
      responses:
        '201': {description: The entry as it stands., content: {application/json: {
              schema: {$ref: '#/components/schemas/QueueEntry'}}}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listQueueEntries
      tags: [Opponents]
      summary: My entries in the queue
      description: Those that wait come first, then the latest that were matched or
        have expired, 50 in all.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/QueueEntryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/queue/{id}:
    get:
      operationId: getQueueEntry
      tags: [Opponents]
      summary: One of my entries
      description: It is kept for a week after its `expires_at`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The entry., content: {application/json: {schema: {$ref: '#/components/schemas/QueueEntry'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: leaveQueue
      tags: [Opponents]
      summary: Stop waiting
      description: An entry that has become a match gets 409 `already_matched`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: It will not become a match.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/queue:
    get:
      operationId: listQueueLines
      tags: [Opponents]
      summary: How many are waiting for what
      description: The longest line first, my own entries included. The counts are
        up to two seconds old.
      parameters: [{$ref: '#/components/parameters/GameFilter'}]
      responses:
        '200': {description: The lines in which someone waits., content: {application/json: {
              schema: {$ref: '#/components/schemas/QueueLineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/match-previews:
    post:
      operationId: previewMatch
      x-repeatable: true
      tags: [Matches]
      summary: See what a request for a match would play
      description: |
        It stores nothing, and refuses what `POST /v1/matches` would refuse in the body, so a form can be drawn from its
        answer. It needs a sign-in only for one's own decks and rule sets, and asks no hook.
      security: [{}, {bearer: []}]
      x-rate: address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MatchRequest'}}}
      responses:
        '200': {description: What would be played., content: {application/json: {
              schema: {$ref: '#/components/schemas/MatchPreview'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/devices:
    get:
      operationId: listDevices
      tags: [Push]
      summary: My devices
      description: The latest first. There are at most 20, so the list has one page.
      responses:
        '200': {description: The devices., content: {application/json: {schema: {
                $ref: '#/components/schemas/DeviceList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/devices/{id}:
    put:
      operationId: registerDevice
      tags: [Push]
      summary: Have notifications sent to this device
      description: |
        Call it after each sign-in and whenever the app starts. The device belongs to this sign-in and goes with its logout.
        A token serves one account, the last that registered it. A 21st device replaces the one that registered longest ago.
      parameters: [{$ref: '#/components/parameters/DeviceID'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/DeviceRequest'}}}
      responses:
        '200': {description: The device., content: {application/json: {schema: {$ref: '#/components/schemas/Device'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: unregisterDevice
      tags: [Push]
      summary: Stop notifications to a device
      description: It also succeeds if there is no such device, so it is safe to retry.
      parameters: [{$ref: '#/components/parameters/DeviceID'}]
      responses:
        '204': {description: The device gets nothing more.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/push/key:
    get:
      operationId: getPushKey
      tags: [Push]
      summary: The key that a browser subscribes with
      description: The server makes it at its first start, and every node has the
        same.
      security: []
      x-rate: address
      responses:
        '200': {description: The key., content: {application/json: {schema: {$ref: '#/components/schemas/PushKey'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/invites/{code}/qr:
    get:
      operationId: getInviteQR
      x-bulk: true
      tags: [Matches]
      summary: An invite's link as a QR code
      description: It holds the match's `invite_url`. It needs no sign-in, so its
        address can be an image's source.
      security: []
      x-rate: invite
      parameters: [{$ref: '#/components/parameters/InviteCode'}]
      responses:
        '200':
          description: Black on white, with its margin, at twelve pixels a square.
          content: {image/png: {schema: {type: string, format: binary}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/stats:
    get:
      operationId: getMyStats
      tags: [Ratings]
      summary: My statistics and ratings
      description: One item per game that I have finished a match of. A match counts
        about a second after its end.
      responses:
        '200': {description: The statistics., content: {application/json: {schema: {
                $ref: '#/components/schemas/PlayerStats'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/players/{id}/stats:
    get:
      operationId: getPlayerStats
      tags: [Ratings]
      summary: A player's statistics and ratings
      description: A player who is deleted or banned, or with a block between us,
        is not found.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The statistics., content: {application/json: {schema: {
                $ref: '#/components/schemas/PlayerStats'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/rating:
    get:
      operationId: getRatingChange
      tags: [Ratings]
      summary: What a finished match did to my rating
      description: A match counts about a second after its end. Until then `settled`
        is false, so ask again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The change., content: {application/json: {schema: {$ref: '#/components/schemas/RatingChange'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard:
    get:
      operationId: getLeaderboard
      tags: [Ratings]
      summary: A game's players, the highest rating first
      description: It has everyone who has finished a rated match, but for deleted
        and banned players. Someone whom I block is "Player N".
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/Leaderboard'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/recordings:
    post:
      operationId: uploadRecording
      tags: [Matches]
      summary: Upload a voice note or a video
      description: >-
        The file is the body, whatever its `Content-Type`: MP4 with AAC or H.264,
        or WebM with Opus, VP8 or VP9. Voice may last three minutes and have 3 MiB,
        and video one minute and 16 MiB. The match's `rules.recordings` must allow
        it. Its tags are stripped. Nobody hears it until a command names it in `recording`,
        within 24 hours.
      x-file: true
      x-bulk: true
      x-rate: recording
      parameters: [{$ref: '#/components/parameters/ID'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses:
        '201': {description: What the server found in it., content: {application/json: {
              schema: {$ref: '#/components/schemas/Upload'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/recordings/{id}:
    get:
      operationId: getRecording
      tags: [Matches]
      summary: Play a recording
      description: A `Recording`'s `url` leads here. Hand that to a player as it is;
        it needs no header.
      security: []
      x-file: true
      x-rate: address
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: token, in: query, required: true, schema: {type: string}}
        - {name: Range, in: header, description: One range of bytes., schema: {type: string}}
      responses:
        '200':
          description: The file.
          content:
            audio/*: {schema: {type: string, format: binary}}
            video/*: {schema: {type: string, format: binary}}
        '206':
          description: The range that was asked for.
          content:
            audio/*: {schema: {type: string, format: binary}}
            video/*: {schema: {type: string, format: binary}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/frames:
    get:
      operationId: listFrames
      x-bulk: true
      tags: [Replays]
      summary: A match move by move
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {$ref: '#/components/parameters/FrameSeat'}
        - {$ref: '#/components/parameters/After'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/FrameList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/replay:
    get:
      operationId: getReplay
      x-bulk: true
      tags: [Replays]
      summary: A finished match as one document, nothing hidden
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The replay., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/forks:
    post:
      operationId: forkMatch
      x-bulk: true
      x-rate: create
      x-needs-terms: true
      tags: [Replays]
      summary: Play on from a move of a finished match, against bots
      parameters: [{$ref: '#/components/parameters/ID'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ForkRequest'}}}
      responses:
        '201': {description: The new match., content: {application/json: {schema: {
                $ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/rematch:
    post:
      operationId: rematch
      x-rate: create
      x-needs-terms: true
      tags: [Replays]
      summary: Play again with the same people and rules
      description: |
        Everyone who asks gets the same match, and a seat in it. It starts when all have asked, or when its host starts it.
      parameters: [{$ref: '#/components/parameters/ID'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/RematchRequest'}}}
      responses:
        '200': {description: The rematch., content: {application/json: {schema: {
                $ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/share:
    get:
      operationId: getSharing
      tags: [Replays]
      summary: My link to a match, and whether my words may be shared
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: My choices., content: {application/json: {schema: {$ref: '#/components/schemas/Sharing'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: share
      x-repeatable: true
      tags: [Replays]
      summary: Make a link to a finished match that needs no sign-in
      description: A player has one link per match, so asking again gives the same
        one.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/SharingChange'}}}
      responses:
        '201': {description: The link., content: {application/json: {schema: {$ref: '#/components/schemas/Sharing'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateSharing
      tags: [Replays]
      summary: Allow or forbid my words in anyone's link to this match
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/SharingChange'}}}
      responses:
        '200': {description: My choices., content: {application/json: {schema: {$ref: '#/components/schemas/Sharing'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: unshare
      tags: [Replays]
      summary: Withdraw my link
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: It no longer opens.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/shared/{token}:
    get:
      operationId: getSharedMatch
      tags: [Replays]
      summary: A shared match
      security: [{}, {bearer: []}]
      x-rate: address
      parameters: [{$ref: '#/components/parameters/ShareToken'}]
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/shared/{token}/frames:
    get:
      operationId: listSharedFrames
      x-bulk: true
      tags: [Replays]
      summary: A shared match move by move
      security: [{}, {bearer: []}]
      x-rate: address
      parameters:
        - {$ref: '#/components/parameters/ShareToken'}
        - {$ref: '#/components/parameters/FrameSeat'}
        - {$ref: '#/components/parameters/After'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/FrameList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/shared/{token}/replay:
    get:
      operationId: getSharedReplay
      x-bulk: true
      tags: [Replays]
      summary: A shared match as one document
      security: [{}, {bearer: []}]
      x-rate: address
      parameters: [{$ref: '#/components/parameters/ShareToken'}]
      responses:
        '200': {description: The replay., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/shared/{token}/forks:
    post:
      operationId: forkSharedMatch
      x-bulk: true
      x-rate: create
      x-needs-terms: true
      tags: [Replays]
      summary: Play on from a move of a shared match, against bots
      parameters: [{$ref: '#/components/parameters/ShareToken'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ForkRequest'}}}
      responses:
        '201': {description: The new match., content: {application/json: {schema: {
                $ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friend-code:
    get:
      operationId: getFriendCode
      tags: [Opponents]
      summary: My friend code, to read aloud
      responses:
        '200': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/FriendCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: renewFriendCode
      tags: [Opponents]
      summary: Replace my friend code
      description: The old one finds nobody from now on. Friends and requests stay.
      responses:
        '200': {description: The new code., content: {application/json: {schema: {
                $ref: '#/components/schemas/FriendCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/friend-codes/{code}:
    get:
      operationId: findByFriendCode
      tags: [Opponents]
      summary: Whose friend code it is
      description: Show the name, then ask with `PUT /v1/me/friends/{id}`. A player
        who is deleted or banned, or with a block between us, is not found.
      x-rate: friend-code
      parameters:
        - {name: code, in: path, required: true, description: "In any case, with or
            without dashes and spaces.", schema: {type: string}}
      responses:
        '200': {description: The player., content: {application/json: {schema: {$ref: '#/components/schemas/Player'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard/me:
    get:
      operationId: getMyRank
      tags: [Ratings]
      summary: My place on a game's leaderboard
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: The rank., content: {application/json: {schema: {$ref: '#/components/schemas/OwnRank'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard/friends:
    get:
      operationId: getFriendsLeaderboard
      tags: [Ratings]
      summary: My friends and me, by rating and then by wins
      description: It has those of us who have finished a match of the game, rated
        or not. It has one page.
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/FriendsLeaderboard'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/records:
    get:
      operationId: listRecords
      tags: [Ratings]
      summary: My record against each opponent
      description: One item per opponent and game, the last played first. A block,
        a ban or a deletion hides an opponent.
      parameters:
        - {name: opponent, in: query, description: Only against this player., schema: {
            type: string, format: uuid}}
        - {name: game, in: query, description: Only in this game., schema: {type: string}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/OpponentRecordList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/series:
    get:
      operationId: getSeries
      tags: [Ratings]
      summary: The running score across rematches
      description: It counts the matches that led to this one, and this one once it
        has finished, 1,000 at most.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The score., content: {application/json: {schema: {$ref: '#/components/schemas/Series'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/rule-sets:
    get:
      operationId: listRuleSets
      tags: [Rule sets]
      summary: My saved house rules
      description: The oldest first.
      parameters:
        - {name: game, in: query, description: Only this game's sets., schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/RuleSetList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: saveRuleSet
      tags: [Rule sets]
      summary: Save house rules under a name
      description: |
        Rules that no number of seats can play are refused. If I already have the very same set, the answer is that one;
        another of the same name and game is `name_taken`.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RuleSetRequest'}}}
      responses:
        '201': {description: The set., content: {application/json: {schema: {$ref: '#/components/schemas/RuleSet'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/rule-sets/{id}:
    get:
      operationId: getRuleSet
      tags: [Rule sets]
      summary: One of my sets
      description: Its id goes in a new match's `rule_set`.
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The set., content: {application/json: {schema: {$ref: '#/components/schemas/RuleSet'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: replaceRuleSet
      tags: [Rule sets]
      summary: Replace one of my sets
      description: Matches that were created from it keep their rules.
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RuleSetRequest'}}}
      responses:
        '200': {description: The set., content: {application/json: {schema: {$ref: '#/components/schemas/RuleSet'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteRuleSet
      tags: [Rule sets]
      summary: Delete one of my sets
      description: Matches that were created from it keep their rules.
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/ban:
    get:
      operationId: getBan
      x-while-banned: true
      x-any-version: true
      tags: [Safety]
      summary: Why I am banned, and until when
      responses:
        '200': {description: The ban. Without one the answer is 404., content: {application/json: {
              schema: {$ref: '#/components/schemas/Ban'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags: [Safety]
      summary: The players I block
      description: The latest first, each by the name that they had when I blocked
        them.
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/BlockList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/blocks/{id}:
    put:
      operationId: blockPlayer
      tags: [Safety]
      summary: Block a player
      description: |
        Their name, words and reactions are withheld from me, and we are not seated together again. In a lobby that we share, they
        leave if I am its host, and otherwise I do. Matches under way go on. They are not told.
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Blocked.}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: unblockPlayer
      tags: [Safety]
      summary: Lift a block
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Not blocked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/reports:
    post:
      operationId: fileReport
      x-repeatable: true
      tags: [Safety]
      summary: Report a story, a message, a name, a deck or conduct to the operator
      description: The reported player is not told. A repeat with the same reason
        and note gives the same report while that is open.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ReportRequest'}}}
      responses:
        '201': {description: The report., content: {application/json: {schema: {$ref: '#/components/schemas/Report'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/reports:
    get:
      operationId: listReports
      tags: [Safety]
      summary: My reports, and what became of them
      description: The latest first.
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/ReportList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/terms:
    get:
      operationId: getTerms
      tags: [Safety]
      summary: The terms of use, and whether I have accepted them
      responses:
        '200': {description: The terms., content: {application/json: {schema: {$ref: '#/components/schemas/Terms'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: acceptTerms
      tags: [Safety]
      summary: Accept the terms of use
      description: |
        A version that is not the current one is 409 `terms_changed`. With the feature `terms_required`, the routes marked
        `x-needs-terms` answer 403 `terms_not_accepted` until this is done. Matches under way are never held up.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TermsAcceptance'}}}
      responses:
        '200': {description: Accepted., content: {application/json: {schema: {$ref: '#/components/schemas/Terms'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/config:
    get:
      operationId: getConfig
      tags: [Shipping]
      summary: What an app needs to know at its start
      description: |
        An app sends these three headers with every request. Once its version is below the minimum, all routes but those
        marked `x-any-version` answer 426 `upgrade_required`. A caller without `X-App-Version` is never refused.
      security: []
      x-rate: address
      x-any-version: true
      parameters:
        - {name: X-App-Id, in: header, description: The app's `app_id`. It may be
            left out if the server knows one app., schema: {type: string}}
        - {name: X-App-Platform, in: header, description: "`ios` or `android`.", schema: {
            type: string}}
        - {name: X-App-Version, in: header, description: "Numbers with dots, such
            as `1.4.2`.", schema: {type: string}}
      responses:
        '200': {description: The settings for this app., content: {application/json: {
              schema: {$ref: '#/components/schemas/AppConfig'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /.well-known/apple-app-site-association:
    get:
      operationId: getAppleAppLinks
      tags: [Shipping]
      summary: Lets iOS open an `invite_url` in the app
      security: []
      x-rate: none
      responses:
        '200': {description: In Apple's format., content: {application/json: {schema: {
                type: object, additionalProperties: true}}}}
  /.well-known/assetlinks.json:
    get:
      operationId: getAndroidAppLinks
      tags: [Shipping]
      summary: Lets Android open an `invite_url` in the app
      security: []
      x-rate: none
      responses:
        '200': {description: In Google's format., content: {application/json: {schema: {
                type: array, items: {type: object, additionalProperties: true}}}}}
  /v1/me/stream-tickets:
    post:
      operationId: createStreamTicket
      x-repeatable: true
      tags: [Streams]
      summary: Get a ticket that opens streams from a browser
      description: It is good for one minute and for nothing but opening streams,
        so it may stand in a URL.
      responses:
        '201': {description: The ticket., content: {application/json: {schema: {$ref: '#/components/schemas/StreamTicket'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/stream:
    get:
      operationId: streamMatch
      tags: [Streams]
      summary: Follow a match (SSE)
      description: |
        Each message is one `Event`, with its version as the `id`. A comment comes every 15 seconds. The stream ends after
        the match's last event. A message of type `reset` says that the database went back in time: read the match anew.
        After each run of events comes a message with no data, whose `id` is the match's `position`. Resuming with that,
        as `EventSource` does by itself, is what lets the server notice a restore that its log has since outgrown.
        With `messages_after` there are also messages of type `chat`, each a `Chat` without an `id`, and the stream outlives the match.
      security: [{bearer: []}, {ticket: []}]
      x-stream: true
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {$ref: '#/components/parameters/After'}
        - {name: position, in: query, description: "A match's `position`. Takes the
            place of `after`.", schema: {type: string}}
        - {name: messages_after, in: query, description: "Asks for the chat too, after
            the message with this `id`, or 0 for all.", schema: {type: integer, minimum: 0}}
        - {name: Last-Event-ID, in: header, description: A version or a position.
            Takes the place of both., schema: {type: string}}
      responses:
        '200': {description: The stream., content: {text/event-stream: {schema: {
                type: string}}}}
        '204': {description: The match is over and nothing is left to send. This stops
            a browser's `EventSource`.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/stream:
    get:
      operationId: streamMyMatches
      tags: [Streams]
      summary: Follow all my matches (SSE)
      description: |
        Each message is a `Summary`: first those of my open matches and my ten latest finished ones, then one whenever
        a match changes. A message of type `removed`, with `{"match_id": …}`, says that I left that lobby.
        One of type `failed`, with `match_id` and a problem's `code`, says that this match cannot be shown now.
        One of type `lists` has my `Lists`: at the start unless they are empty, and then whenever they change.
        One of type `chat` has a `Chat` with its new `messages`, whenever that changes, in a finished match too.
      security: [{bearer: []}, {ticket: []}]
      x-stream: true
      parameters: [{$ref: '#/components/parameters/GameFilter'}]
      responses:
        '200': {description: The stream., content: {text/event-stream: {schema: {
                type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/socket:
    get:
      operationId: openSocket
      tags: [Streams]
      summary: Follow all my matches with their events (WebSocket)
      description: |
        The server sends `SocketMessage`s: an `update` for each open match, then `synced`, then an `update` whenever a
        match changes. With `resume=true` it first waits for one `SocketResume`, and sends the events that were missed.
        `lists` comes before `synced` unless they are empty, and then whenever they change.
        `chat` comes whenever the chat of one of my matches changes, a finished one too.
        Commands go over REST. Close code 4401 says that the sign-in has ended.
      security: [{bearer: []}, {ticket: []}]
      x-stream: true
      parameters:
        - {name: resume, in: query, schema: {type: boolean}}
        - {$ref: '#/components/parameters/GameFilter'}
      responses:
        '101': {description: The socket.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/vacation:
    get:
      operationId: getVacation
      tags: [Accounts]
      summary: My vacation, and how much I have left
      responses:
        '200': {description: It has `until` while I am on one., content: {application/json: {
              schema: {$ref: '#/components/schemas/Vacation'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: setVacation
      x-bulk: true
      tags: [Accounts]
      summary: Go on vacation now, or move its end
      description: My clocks stand still in every match that has `vacations`. A player
        has 30 days in any year.
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/VacationRequest'}}}}
      responses:
        '200': {description: The vacation., content: {application/json: {schema: {
                $ref: '#/components/schemas/Vacation'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: endVacation
      x-bulk: true
      tags: [Accounts]
      summary: End my vacation
      description: My clocks run on from where they stood, and I keep the days that
        I did not use.
      responses:
        '204': {description: I am on none.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/watch:
    post:
      operationId: createWatchLink
      tags: [Watching]
      summary: Let anyone with a link watch
      description: |
        For the host of a match that is not rated and not over. The seats get the event `watch_opened`, and the match shows
        `watched`. A match has one link at a time, so a retry gives the same one.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '201': {description: The link., content: {application/json: {schema: {$ref: '#/components/schemas/WatchLink'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteWatchLink
      tags: [Watching]
      summary: Withdraw the watch link
      description: For any seat. Open streams end, and the token never works again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: There is no link now.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/watch/{token}:
    get:
      operationId: getWatchedMatch
      tags: [Watching]
      summary: A match as a spectator sees it
      description: It has no `you`, no moves and no players' ids. It has `invite_code`
        only in the lobby.
      security: []
      x-rate: address
      parameters: [{$ref: '#/components/parameters/ShareToken'}]
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        '304': {description: It has not changed since the `ETag` in `If-None-Match`.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/watch/{token}/events:
    get:
      operationId: listWatchedEvents
      tags: [Watching]
      summary: A watched match's events
      security: []
      x-rate: address
      parameters:
        - {$ref: '#/components/parameters/ShareToken'}
        - {$ref: '#/components/parameters/After'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/watch/{token}/stream:
    get:
      operationId: streamWatchedMatch
      tags: [Watching]
      summary: Follow a watched match (SSE)
      description: |
        It is as a seat's stream of a match. A message of type `closed` says that the link was withdrawn, and ends it.
      security: []
      x-rate: address
      x-stream: true
      parameters:
        - {$ref: '#/components/parameters/ShareToken'}
        - {$ref: '#/components/parameters/After'}
        - {name: position, in: query, description: "A match's `position`. Takes the
            place of `after`.", schema: {type: string}}
        - {name: views, in: query, description: "Adds a message of type `match` with
            the `Match`: at the start, after each run of events, and when a name changes;
            and one of type `heartbeat` every 15 seconds. A screen then needs no other
            request.", schema: {type: boolean}}
        - {name: Last-Event-ID, in: header, description: A version or a position.
            Takes the place of `after` and `position`., schema: {type: string}}
      responses:
        '200': {description: The stream., content: {text/event-stream: {schema: {
                type: string}}}}
        '204': {description: The match is over and nothing is left to send.}
        default: {$ref: '#/components/responses/Problem'}
