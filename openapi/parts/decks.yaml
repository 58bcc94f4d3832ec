paths:
  /v1/decks:
    get:
      operationId: listDecks
      tags: [Decks]
      summary: The decks that I can play with
      description: The built-in deck, the operator's, and then my own.
      parameters:
        - {name: game, in: query, description: Only this game's decks., schema: {type: string}}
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
      description: It takes what an upload takes, and gives the cards or the same refusal. An editor reads pasted text with it.
      parameters:
        - $ref: '#/components/parameters/DeckGame'
        - $ref: '#/components/parameters/DeckName'
        - $ref: '#/components/parameters/DeckKind'
      x-max-body: 1064960 # 1 MiB, and 16 KiB for a form around it
      requestBody: {$ref: '#/components/requestBodies/DeckUpload'}
      responses:
        '200': {description: What the file says., content: {application/json: {schema: {$ref: '#/components/schemas/DeckPreview'}}}}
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
      description: It makes a new revision, unless nothing changed. Matches keep the revision that they were created with.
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
      description: The latest revision in all its languages, ready to upload again. No cell of the CSV is a formula.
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
components:
  parameters:
    DeckID: {name: id, in: path, required: true, description: "A UUID, or `builtin`.", schema: {type: string}}
    DeckGame:
      name: game
      in: query
      description: Needed only where neither the deck nor the file tells, and the game is not the first that has decks.
      schema: {type: string}
    DeckName: {name: name, in: query, description: Up to 80 characters. It outranks a name in the file., schema: {type: string}}
    DeckKind:
      name: kind
      in: query
      description: The kind of the cards that name none, such as `item` or `story`. With it, the file may be a plain list of one card a line.
      schema: {type: string}
  requestBodies:
    DeckUpload:
      required: true
      description: An `.xlsx` workbook, CSV, JSON or a plain list of up to 1 MiB and 2,000 cards, as the whole body under any `Content-Type`, or in a form.
      content:
        text/csv:
          schema: {type: string}
          example: "kind,text,effect\nitem,a tent with no poles,\nstory,The ferry left without us…,\nperrengue,The item melts.,twist\n"
        application/json: {schema: {$ref: '#/components/schemas/DeckFile'}}
        text/plain: {schema: {type: string}, example: "a tent with no poles\na map of somewhere else\n"}
        application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {schema: {type: string, format: binary}}
        multipart/form-data:
          schema:
            type: object
            required: [file]
            properties:
              file: {type: string, format: binary}
              name: {type: string}
              game: {type: string}
              kind: {type: string}
  schemas:
    Deck:
      type: object
      description: The latest revision of a deck.
      required: [id, game, name, source, revision, counts]
      properties:
        id: {type: string, description: "A UUID, or `builtin`. It goes in a new match's `decks`."}
        game: {type: string}
        name: {type: string}
        source: {type: string, description: "`builtin`, `operator` or `own`."}
        revision: {type: integer}
        counts: {type: object, additionalProperties: {type: integer}, description: The number of cards of each kind.}
        updated_at: {type: string, format: date-time, description: Absent for a built-in deck.}
        cards:
          type: array
          description: Only from `GET /v1/decks/{id}`.
          items: {$ref: '#/components/schemas/DeckCard'}
        ignored_columns:
          type: array
          description: After an upload, the columns, JSON members and sheets (as `Notes!`) that were not understood. Show them, as one may be a typo.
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
        items: [{id: builtin, game: perrengue, name: Everyday disasters, source: builtin, revision: 1, counts: {item: 40, story: 60, perrengue: 20}}]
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
          - {kind: item, text: {en: a tent with no poles, nl: een tent zonder stokken}, emoji: ⛺}
          - {kind: perrengue, name: Heat Wave, text: The item melts., effect: twist, copies: 2}
    DeckPreview:
      type: object
      required: [deck]
      properties:
        deck: {$ref: '#/components/schemas/DeckFile'}
        ignored_columns: {type: array, items: {type: string}}
      example: {deck: {game: perrengue, cards: [{kind: item, text: a tent with no poles}]}}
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
      description: A string, or an object with a string for each of some languages, by their tags.
      example: {en: a goat, pt-BR: uma cabra, nl: een geit}
