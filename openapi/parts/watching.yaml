paths:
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
      description: It has no `you`, no moves and no players' ids. It has `invite_code` only in the lobby.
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
        - {name: position, in: query, description: "A match's `position`. Takes the place of `after`.", schema: {type: string}}
        - {name: views, in: query, description: "Adds a message of type `match` with the `Match`: at the start, after each run of events, and when a name changes; and one of type `heartbeat` every 15 seconds. A screen then needs no other request.", schema: {type: boolean}}
        - {name: Last-Event-ID, in: header, description: A version or a position. Takes the place of `after` and `position`., schema: {type: string}}
      responses:
        '200': {description: The stream., content: {text/event-stream: {schema: {type: string}}}}
        '204': {description: The match is over and nothing is left to send.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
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
