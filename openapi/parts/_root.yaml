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
      description: For browsers, which cannot set a header on a stream. See `POST /v1/me/stream-tickets`.
  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    Cursor: {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
    Limit: {name: limit, in: query, description: The most items to return., schema: {type: integer, minimum: 1, maximum: 1000}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Up to 200 printable ASCII characters. A retry with the same key and body gets the first answer again. A match's
        keys last until thirty days after its end.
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
        detail: {type: string, description: "The cause and the mend, in English, for the developer."}
        message: {type: string, description: "A sentence to show the player, in their language."}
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
        errors: [{field: seats, detail: must be from 2 to 8, message: This deck is for 2 to 8 players.}]
    FieldError:
      type: object
      required: [field, detail]
      properties:
        field: {type: string}
        detail: {type: string}
        message: {type: string, description: "For the player, to show beside the field. That of a file's fault names its row and column."}
        row: {type: integer, description: In an uploaded file.}
        column: {type: string, description: In an uploaded file.}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, description: "`ok`, or `degraded` while moves are accepted and something else is not being delivered."}
        degraded: {type: array, items: {type: string}, description: "What that is: `messages`, `push` or `clocks`."}
      example: {status: ok}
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
      description: It cannot while PostgreSQL is away, or once it has begun to shut down.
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
