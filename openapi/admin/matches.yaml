paths:
  /v1/admin/matches:
    get:
      operationId: adminFindMatches
      tags: [Matches]
      summary: Find a match
      x-roles: [moderator]
      x-audit: match.search
      parameters:
        - {name: q, in: query, required: true, description: Its id or its invite code., schema: {type: string}}
      responses:
        '200': {description: The match or none., content: {application/json: {schema: {$ref: '#/components/schemas/MatchOutlineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/stuck-matches:
    get:
      operationId: adminListStuckMatches
      tags: [Matches]
      summary: The matches whose deadline the server fails to act on
      x-roles: [moderator]
      x-audit: match.list_stuck
      responses:
        '200': {description: The 50 that have been idle longest., content: {application/json: {schema: {$ref: '#/components/schemas/MatchOutlineList'}}}}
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
components:
  schemas:
    InspectedMatch:
      oneOf:
        - $ref: '#/components/schemas/Match'
        - $ref: '#/components/schemas/DamagedMatch'
    DamagedMatch:
      type: object
      description: A match that cannot be replayed. It has the fields of a `MatchOutline` too.
      additionalProperties: true
      required: [id, damaged]
      properties:
        id: {type: string, format: uuid}
        damaged: {type: string, description: What is wrong with it.}
    MatchOutline:
      type: object
      description: A match in a list. Its fields mean what those of a `Match` do.
      required: [id, game, preset, status, version, host, seat_count, seats, waiting_for, updated_at]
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
