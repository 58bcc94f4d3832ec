paths:
  /v1/matches:
    post:
      operationId: createMatch
      x-rate: create
      x-needs-terms: true
      tags: [Matches]
      summary: Create a match
      description: The caller takes seat 0 and hosts. If bots fill the other seats, it starts at once.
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
        '200': {description: The preview., content: {application/json: {schema: {$ref: '#/components/schemas/Invite'}}}}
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
        - {name: version, in: query, description: As I saw it then. A version inside a move shows that move's end., schema: {type: integer, minimum: 1}}
        - {name: If-None-Match, in: header, schema: {type: string}}
      responses:
        '200':
          description: The match.
          headers:
            ETag: {schema: {type: string}}
            Server-Time: {description: "The clock that deadlines go by. Every answer has it, a 304 too.", schema: {type: string, format: date-time}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        '304': {description: Nothing has changed.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/commands:
    post:
      operationId: postCommand
      x-max-body: 196608 # the 32,000 bytes of a story, with each escaped into six
      tags: [Matches]
      summary: Make a move, or give another command
      description: The answer comes after the commit. After a timeout or a 503, retry with the same `Idempotency-Key`.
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
      description: Those that await me come first, then the other open ones, then the ended ones; in each group the latest first.
      parameters:
        - {name: status, in: query, description: "`lobby`, `active`, `finished` or `cancelled`.", schema: {type: string}}
        - {$ref: '#/components/parameters/GameFilter'}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/SummaryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    InviteCode: {name: code, in: path, required: true, description: "Case, spaces and dashes do not matter.", schema: {type: string}}
    After: {name: after, in: query, description: The last version that I have., schema: {type: integer, minimum: 0}}
    GameFilter: {name: game, in: query, schema: {type: string}}
  schemas:
    MatchRequest:
      type: object
      required: [seats]
      properties:
        game: {type: string, description: Required unless `rule_set` gives it.}
        seats: {type: integer}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_set: {type: string, format: uuid, description: One of my saved sets of house rules. `rules` overrides it.}
        decks: {type: array, items: {type: string}, description: "Deck ids to mix, for a game with decks. `[\"builtin\"]` by default."}
        bots: {type: integer, description: How many of the seats are bots.}
        bot_level: {type: string}
        turn_seconds: {type: integer, description: From 1 to 14 days' worth; one day by default.}
        when_absent: {type: string, description: "After three missed turns in a row: `resign` (the default) or `bot`."}
        vacations: {type: boolean, description: "Whether a vacation holds a player's clock, if turns last 12 hours or more. True by default."}
        quiet_hours: {type: boolean, description: "Whether deadlines keep out of their player's quiet hours, if turns last 12 hours or more. True by default."}
        deal: {type: object, additionalProperties: true, description: "A scripted deal, for a game that has them."}
        exclude: {type: array, items: {type: string}, description: "What I take out, where the rules allow it. Nobody learns who did."}
      example: {game: pesten, seats: 2, rules: {hand_size: 5}}
    AcceptRequest:
      type: object
      properties:
        entropy: {type: string, description: Any text up to 256 bytes. Its hash goes into every shuffle.}
        exclude: {type: array, items: {type: string}, description: Values from the invite's `excludable`.}
      example: {entropy: 5f1c9e02b7}
    Seat:
      type: object
      required: [seat, display_name, bot, status]
      properties:
        seat: {type: integer}
        player_id: {type: string, format: uuid, description: "Absent for a bot, a deleted account, and to outsiders."}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        bot: {type: boolean}
        bot_level: {type: string}
        status: {type: string, description: "`playing`, `away` (a bot stands in) or `resigned`."}
        deadline: {type: string, format: date-time, description: While it is awaited.}
        vacation_until: {type: string, format: date-time, description: While a vacation holds its clock.}
        missed_turns: {type: integer, description: "In a `Match`: how many it has missed in a row, if any."}
        misses_left: {type: integer, description: "With `missed_turns`: how many more bring `when_absent` about. 0 once they have."}
        resigned_by_referee: {type: boolean, description: "In a `Match`: the operator took its player out."}
    Result:
      type: object
      required: [winners, reason]
      properties:
        winners: {type: array, items: {type: integer}}
        reason: {type: string, description: "`abandoned`, `event_limit`, `ended_by_referee`, `voided_by_referee`, or one that the game's page lists."}
    DeckPin:
      type: object
      required: [id, revision]
      properties:
        id: {type: string}
        revision: {type: integer}
    Match:
      type: object
      required: [id, game, preset, rules, rule_changes, status, version, host, seat_count, min_seats, seats, waiting_for, legal,
                 turn_seconds, when_absent, scripted, rated, commitment, created_at, updated_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}, description: "How the rules differ from the preset, in sentences."}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        status: {type: string, description: "`lobby`, `active`, `finished` or `cancelled`."}
        version: {type: integer, description: The number of events so far.}
        invite_code: {type: string}
        invite_url: {type: string}
        you: {type: integer, description: My seat. Absent if I have none at this version.}
        host: {type: integer}
        seat_count: {type: integer}
        min_seats: {type: integer, description: The fewest that the host can `start` with.}
        seats: {type: array, description: The taken ones., items: {$ref: '#/components/schemas/Seat'}}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: string, format: date-time, description: "The earliest of the awaited seats', or when a lobby closes. Count down from the answer's `Server-Time` header."}
        state: {$ref: '#/components/schemas/State'}
        legal: {type: array, description: "My moves, ready to post. Fill in `text` where it is empty.", items: {$ref: '#/components/schemas/Command'}}
        result: {$ref: '#/components/schemas/Result'}
        result_text: {type: string, description: "Why it ended so, in the reader's language, if the game says."}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        vacations: {type: boolean, description: True if a vacation holds a player's clock here.}
        quiet_hours: {type: boolean, description: True if deadlines keep out of their player's quiet hours here.}
        scripted: {type: boolean}
        rated: {type: boolean}
        watched: {type: boolean, description: True while a watch link shows it. Tell the player.}
        position: {type: string, description: "This version in this history of the match. Resume a stream from it."}
        commitment: {type: string, description: "SHA-256 of the shuffle's seed, in hex."}
        seed: {type: string, description: Once finished.}
        fork_of: {type: string, format: uuid}
        metadata: {$ref: '#/components/schemas/Metadata'}
        league_id: {type: string, format: uuid, description: The season of a league that it is played for.}
        rematch_id: {type: string, format: uuid, description: Once someone has asked for a rematch that I can join.}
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
        seats: [{seat: 0, player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana, bot: false, status: playing}]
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
      discriminator: {propertyName: game}
    Outcome:
      type: object
      required: [match, events]
      properties:
        match: {$ref: '#/components/schemas/Match'}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    Invite:
      type: object
      required: [code, game, game_name, preset, preset_name, rules, rule_changes, status, host, seat_count, seats, turn_seconds,
                 when_absent, scripted, commitment, excludable]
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
        vacations: {type: boolean, description: True if a vacation holds a player's clock here.}
        quiet_hours: {type: boolean, description: True if deadlines keep out of their player's quiet hours here.}
        scripted: {type: boolean}
        commitment: {type: string}
        excludable: {type: array, description: What I may take out when I accept., items: {$ref: '#/components/schemas/Option'}}
        match_id: {type: string, format: uuid, description: Only for someone who is already seated.}
    Summary:
      type: object
      required: [id, game, preset, status, version, you, your_turn, host, seat_count, seats, waiting_for, updated_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        status: {type: string}
        version: {type: integer}
        you: {type: integer}
        your_turn: {type: boolean}
        unread: {type: integer, description: "Chat messages that I have not marked as read, up to 100."}
        host: {type: integer}
        seat_count: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: string, format: date-time}
        server_time: {type: string, format: date-time, description: "On a stream, which has no header for each message."}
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
