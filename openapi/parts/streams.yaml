paths:
  /v1/me/stream-tickets:
    post:
      operationId: createStreamTicket
      x-repeatable: true
      tags: [Streams]
      summary: Get a ticket that opens streams from a browser
      description: It is good for one minute and for nothing but opening streams, so it may stand in a URL.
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
        - {name: position, in: query, description: "A match's `position`. Takes the place of `after`.", schema: {type: string}}
        - {name: messages_after, in: query, description: "Asks for the chat too, after the message with this `id`, or 0 for all.", schema: {type: integer, minimum: 0}}
        - {name: Last-Event-ID, in: header, description: A version or a position. Takes the place of both., schema: {type: string}}
      responses:
        '200': {description: The stream., content: {text/event-stream: {schema: {type: string}}}}
        '204': {description: The match is over and nothing is left to send. This stops a browser's `EventSource`.}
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
        '200': {description: The stream., content: {text/event-stream: {schema: {type: string}}}}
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
components:
  schemas:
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
        versions: {type: object, description: The last version that I have of each match., additionalProperties: {type: integer}}
        positions: {type: object, description: "Each match's last `position`, which outranks its version and brings `reset` after any restore.", additionalProperties: {type: string}}
        messages: {type: object, description: The last message's `id` that I have of each match whose missed messages I want., additionalProperties: {type: integer}}
      example: {versions: {0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3: 17}}
    SocketMessage:
      type: object
      required: [type]
      properties:
        type: {type: string, description: "`update`, `lists`, `chat`, `removed`, `failed`, `synced`, or `heartbeat` every 15 seconds."}
        match_id: {type: string, format: uuid}
        match: {$ref: '#/components/schemas/Match'}
        chat: {$ref: '#/components/schemas/Chat'}
        lists: {$ref: '#/components/schemas/Lists'}
        events:
          type: array
          description: Those since the last update, or since the resumed version. At most 500; further updates bring the rest. None for a match that is new to this socket.
          items: {$ref: '#/components/schemas/Event'}
        code: {type: string, description: "With `failed`: the problem that keeps this one match from being shown."}
        server_time: {type: string, format: date-time, description: The clock that deadlines go by.}
        reset: {type: boolean, description: "The database went back in time: drop what you hold of this match."}
      example: {type: synced}
