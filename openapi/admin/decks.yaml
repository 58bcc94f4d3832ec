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
        - {name: game, in: query, description: Only this game's decks., schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/DeckList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminAddDeck
      tags: [Decks]
      summary: Add a deck for every player
      description: It takes the files of `POST /v1/decks`. If the very same deck is there, the answer is that one.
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
        - {name: format, in: query, description: "`csv` (the default) or `json`.", schema: {type: string}}
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: {type: string}
              example: "kind,text,name,emoji,effect,copies\r\nitem,a tent with no poles,,⛺,,1\r\n"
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
        '200': {description: All lines with decks., content: {application/json: {schema: {$ref: '#/components/schemas/QueueDecksList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminChooseQueueDecks
      tags: [Decks]
      summary: Choose what the queue deals from
      description: It holds for the next match that the queue starts. Decks that have too few cards for any table are refused.
      x-roles: [admin]
      x-audit: queue.choose_decks
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/QueueDecksChoice'}}}
      responses:
        '200': {description: All lines with decks., content: {application/json: {schema: {$ref: '#/components/schemas/QueueDecksList'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    QueueDecksChoice:
      type: object
      required: [game, decks]
      properties:
        game: {type: string}
        language: {type: string, description: "Without it, every language."}
        decks: {type: array, items: {type: string}, description: "The decks to mix: `builtin`, or the operator's."}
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
          description: The largest table of the default preset that they have the cards for. One that they cannot serve gets the built-in deck.
      example: {game: perrengue, language: nl, decks: [builtin], max_seats: 8}
    QueueDecksList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueDecks'}}
      example: {items: []}
