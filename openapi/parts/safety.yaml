paths:
  /v1/me/ban:
    get:
      operationId: getBan
      x-while-banned: true
      x-any-version: true
      tags: [Safety]
      summary: Why I am banned, and until when
      responses:
        '200': {description: The ban. Without one the answer is 404., content: {application/json: {schema: {$ref: '#/components/schemas/Ban'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags: [Safety]
      summary: The players I block
      description: The latest first, each by the name that they had when I blocked them.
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
      description: The reported player is not told. A repeat with the same reason and note gives the same report while that is open.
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
components:
  schemas:
    Ban:
      type: object
      properties:
        reason: {type: string, description: "In the operator's words. Show it as text."}
        until: {type: string, format: date-time, description: Absent if it has no end.}
      example: {reason: Insults in the chat, until: "2027-01-08T10:00:00Z"}
    Block:
      type: object
      required: [player, created_at]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        created_at: {type: string, format: date-time}
      example: {player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}, created_at: "2027-01-01T10:00:00Z"}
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
      description: Stands for a `reacted` by someone whom the reader blocks. There is nothing to show.
      example: {}
    ReportRequest:
      type: object
      description: |
        A `story` needs a match and a `seat`, and a `message` a `match_id` and a `message_id`.
        A `deck` needs a match and a `deck_id`. A `name` or `conduct` needs a `player_id`,
        or a match and a `seat`. The match is given by `match_id`, or by `share_token` for someone who saw it through a link.
      required: [kind]
      properties:
        kind: {type: string, description: "`story`, `message`, `name`, `deck`, `league` or `conduct`."}
        match_id: {type: string, format: uuid}
        share_token: {type: string}
        seat: {type: integer}
        version: {type: integer, description: "`story`: the event with the words. If absent, all that the seat has written in the match."}
        message_id: {type: integer}
        player_id: {type: string, format: uuid}
        deck_id: {type: string, description: One of the match's `decks` that a player uploaded.}
        league_id: {type: string, format: uuid, description: "`league`: the season whose name it is."}
        reason: {type: string, description: "`harassment`, `hate`, `sexual`, `violence`, `spam`, `cheating`, `stalling`, or by default `other`."}
        note: {type: string, description: "For the operator, in up to 1,000 characters."}
      example: {kind: story, match_id: 0194f1c3-02b4-7d19-8a6e-5c1f7b2d9e03, seat: 1, reason: harassment}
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
      example: {id: 0194f1c4-55aa-7b02-b7c1-0e9d3a6f8b21, kind: story, reason: harassment, status: open, created_at: "2027-01-01T10:00:00Z"}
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
