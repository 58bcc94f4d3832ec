paths:
  /v1/games:
    get:
      operationId: listGames
      tags: [Matches]
      summary: The games, with all that a settings screen needs
      security: [{}, {bearer: []}]
      x-rate: address
      responses:
        '200': {description: The games., content: {application/json: {schema: {$ref: '#/components/schemas/GameList'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    GameList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Game'}}
        next_cursor: {type: string}
    Game:
      type: object
      required: [id, name, summary, min_seats, max_seats, bot_levels, presets, rules_schema, decks]
      properties:
        id: {type: string, example: pesten}
        name: {type: string}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        bot_levels: {type: array, description: The default first., items: {$ref: '#/components/schemas/Option'}}
        presets: {type: array, description: The default first., items: {$ref: '#/components/schemas/Preset'}}
        rules_schema: {type: array, items: {$ref: '#/components/schemas/Rule'}}
        decks: {type: boolean, description: Whether players can bring decks of their own.}
        words: {type: boolean, description: "Whether players write or speak to each other, so that the queue seats them by language."}
    Preset:
      type: object
      required: [id, name, other_names, summary, min_seats, max_seats, rules]
      properties:
        id: {type: string, example: mau-mau}
        name: {type: string}
        other_names: {type: array, items: {type: string}}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        rules: {$ref: '#/components/schemas/Rules'}
    Rules:
      type: object
      additionalProperties: true
      description: |
        A game's rules; each game has a schema for its own. In a request they override the preset's key by key. In an
        answer they are complete. A preset shows those of its smallest table, and some follow the number of seats, so
        send only the keys that the player changed.
      example: {hand_size: 5}
    Rule:
      type: object
      description: One key of a game's rules.
      required: [key, type, label, help]
      properties:
        key: {type: string}
        type:
          type: string
          description: |
            `integer` (from `min` to `max`), `boolean`, `choice` (one of `options`), `choices` (a list of them),
            `object` (with `fields`), or `map` (from keys such as `options` to `values`).
        label: {type: string}
        help: {type: string}
        min: {type: integer}
        max: {type: integer}
        options: {type: array, items: {$ref: '#/components/schemas/Option'}}
        fields: {type: array, items: {$ref: '#/components/schemas/Rule'}}
        values: {$ref: '#/components/schemas/Rule'}
        is_seat: {type: boolean, description: "The integer is a seat, counted from 0, or -1 to draw lots."}
      example: {key: hand_size, type: integer, label: Hand size, help: The cards that each player is dealt., min: 1, max: 20}
    Option:
      type: object
      required: [value, label]
      properties:
        value: {type: string}
        label: {type: string}
        help: {type: string}
