paths:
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
        '201': {description: The new match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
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
        '200': {description: The rematch., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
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
      description: A player has one link per match, so asking again gives the same one.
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
        '201': {description: The new match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    ShareToken: {name: token, in: path, required: true, schema: {type: string}}
    FrameSeat:
      name: seat
      in: query
      description: Whose view; mine by default, and `all` through a link. Another seat's, or `all`, only once the match has finished.
      schema: {type: string}
  schemas:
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
            properties: {seat: {type: integer}, display_name: {type: string}, bot: {type: boolean}}
        result: {$ref: '#/components/schemas/Result'}
        events: {type: array, items: {$ref: '#/components/schemas/ReplayEvent'}}
        words: {type: object, description: "Players' texts by reference, but for those erased or withheld.", additionalProperties: {type: string}}
        recordings:
          type: object
          description: The recordings among those words, by the same reference. `verify` needs none.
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
      description: An `Event` with nothing hidden. The first of each move has the `cause`.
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
        entropy: {type: string, description: "As when accepting an invite. To add it after seeing the commitment, ask twice."}
      example: {entropy: 5f1c9e02b7}
    Sharing:
      type: object
      required: [share_words]
      properties:
        token: {type: string, description: Absent while I have no link.}
        url: {type: string, description: The replay viewer of this server's page.}
        share_words: {type: boolean, description: Whether links to this match may show what I wrote or recorded in it. False at first.}
      example: {token: 7QD3MZK4XH2VJ6RWN5TYB2CFLA, url: "https://cards.example/replay/7QD3MZK4XH2VJ6RWN5TYB2CFLA", share_words: false}
    SharingChange:
      type: object
      properties:
        share_words: {type: boolean}
      example: {share_words: true}
