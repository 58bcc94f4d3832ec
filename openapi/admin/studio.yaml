paths:
  /v1/admin/sign-ins:
    post:
      operationId: adminSignIn
      tags: [Studio]
      summary: Sign in one of the studio's own accounts
      description: >-
        Call it once the person has proved to your server who they are, and hand the tokens to their app. A subject's first
        sign-in makes its player. A banned one gets 403 `banned`. Pass on the app's `User-Agent`, for the player's list of sign-ins.
      x-roles: [service]
      x-audit: player.sign_in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StudioSignIn'}}}
      responses:
        '200': {description: The player with fresh tokens., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches:
    post:
      operationId: adminCreateMatch
      tags: [Studio]
      summary: Start a match between named players
      description: >-
        It has no lobby, and its players are told. One who is banned, blocks another or has too many matches is 422
        `player_unavailable`, with their place in `errors`.
      x-roles: [service]
      x-audit: match.create
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MatchOrder'}}}
      responses:
        '201': {description: "The match, as it is seen from no seat.", content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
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
      description: Its players can read it. `{}` clears it. It is no event, so `version` stays.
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
components:
  responses:
    StoredMetadata:
      description: The object as it is stored, or `{}`.
      content: {application/json: {schema: {$ref: '#/components/schemas/Metadata'}}}
  schemas:
    StudioSignIn:
      type: object
      required: [subject]
      properties:
        subject: {type: string, description: "Your own lasting id of the account, of up to 255 bytes. Case counts."}
        display_name: {type: string, description: For a new player.}
        locale: {type: string, description: For a new player.}
        metadata: {$ref: '#/components/schemas/Metadata'}
      example: {subject: user-1041, display_name: Ana}
    MatchOrder:
      type: object
      description: The fields that it shares with the body of `POST /v1/matches` mean the same.
      required: [game, players]
      properties:
        players: {type: array, items: {type: string, format: uuid}, description: By seat.}
        rated: {type: boolean, description: False by default. It cannot go with bots or a scripted deal.}
        metadata: {$ref: '#/components/schemas/Metadata'}
        game: {type: string}
        seats: {type: integer, description: "By default, and always, as many as the players and the bots."}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        decks: {type: array, items: {type: string}, description: "`builtin`, or the operator's."}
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
