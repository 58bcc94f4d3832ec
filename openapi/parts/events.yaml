components:
  schemas:
    Event:
      type: object
      required: [version, type, at, data]
      properties:
        version: {type: integer}
        type: {type: string}
        at: {type: string, format: date-time}
        seat: {type: integer}
        data: {type: object, additionalProperties: true, description: "The schemas named `…Event` describe it for each type."}
        text: {type: string, description: "The event as a sentence in the reader's language, where it is worth telling."}
      example: {version: 12, type: reacted, at: "2027-01-01T10:02:11Z", seat: 0, data: {emoji: 🎉}, text: "Ana: 🎉"}
    EventList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next_cursor: {type: string}
    CreatedEvent:
      x-event: {type: created}
      type: object
      description: "The match's terms. `seed`, `deal`, `cards` and `early_rules` appear only in a replay."
      required: [game, preset, rules, revision, seat_count, min_seats, turn_seconds, when_absent, commitment]
      properties:
        game: {type: string}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        changed: {type: array, items: {type: string}}
        revision: {type: integer, description: Of the game's rules code.}
        match_revision: {type: integer, description: "Of the rules that all games share: the lobby, the clock and the bounds."}
        deal: {type: object, additionalProperties: true}
        cards: {type: array, items: {type: object, required: [id, kind], properties: {id: {type: string}, kind: {type: string}, effect: {type: string}}}}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        seat_count: {type: integer}
        min_seats: {type: integer}
        turn_seconds: {type: integer}
        when_absent: {type: string}
        no_vacations: {type: boolean}
        no_quiet_hours: {type: boolean}
        rated: {type: boolean}
        early_rules: {type: object, description: The rules for a start with fewer seats., additionalProperties: {$ref: '#/components/schemas/Rules'}}
        commitment: {type: string}
        seed: {type: string}
      example: {game: pesten, preset: standard, rules: {hand_size: 7}, revision: 1, seat_count: 2, min_seats: 2, turn_seconds: 86400, when_absent: resign, commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    JoinedEvent:
      x-event: {type: joined}
      type: object
      description: "A person or a bot took the seat."
      required: [entropy_hash]
      properties:
        bot_level: {type: string}
        entropy_hash: {type: string}
      example: {entropy_hash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
    EntropyAddedEvent:
      x-event: {type: entropy_added}
      type: object
      description: "A seated player added entropy."
      required: [entropy_hash]
      properties:
        entropy_hash: {type: string}
      example: {entropy_hash: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    FirstMoveMadeEvent:
      x-event: {type: first_move_made}
      type: object
      description: "The seat's person took part in a rated match. One that ends before every seat has done so is not rated."
      example: {}
    LeftEvent:
      x-event: {type: left}
      type: object
      description: "The seat is free again."
      example: {}
    SeatChangedEvent:
      x-event: {type: seat_changed}
      type: object
      description: "In the lobby, the seat's player moved `to` another seat. A bot that sat there took theirs."
      required: [to]
      properties: {to: {type: integer}}
      example: {to: 2}
    HostChangedEvent:
      x-event: {type: host_changed}
      type: object
      description: "The seat now hosts."
      example: {}
    StartedEvent:
      x-event: {type: started}
      type: object
      description: "The lobby ended. Free seats are dropped, and the others close up in their order."
      required: [seat_count]
      properties:
        seat_count: {type: integer}
        rules: {$ref: '#/components/schemas/Rules'}
        excluded: {type: array, items: {type: string}}
      example: {seat_count: 2}
    CancelledEvent:
      x-event: {type: cancelled}
      type: object
      description: "The lobby was closed; `reason` is `host`, `empty`, `expired` or `referee`. A referee also closes a damaged match this way."
      required: [reason]
      properties:
        reason: {type: string}
      example: {reason: host}
    ShuffledEvent:
      x-event: {type: shuffled}
      type: object
      description: "A pile was shuffled. Its order, the top first, appears only where nothing is hidden."
      required: [number, pile]
      properties:
        number: {type: integer}
        pile: {type: string}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
      example: {number: 2, pile: stock, count: 54}
    ResignedEvent:
      x-event: {type: resigned}
      type: object
      description: "The seat left the game; `absent` if the clock did it, `by_referee` if the operator did."
      properties:
        absent: {type: boolean}
        by_referee: {type: boolean}
      example: {absent: true}
    ReactedEvent:
      x-event: {type: reacted}
      type: object
      description: "The seat showed an emoji."
      required: [emoji]
      properties:
        emoji: {type: string}
      example: {emoji: 🎉}
    NudgedEvent:
      x-event: {type: nudged}
      type: object
      description: "The seat asked others to move."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [1]}
    RemindedEvent:
      x-event: {type: reminded}
      type: object
      description: "The seat was told that its time is running out."
      example: {}
    TimedOutEvent:
      x-event: {type: timed_out}
      type: object
      description: "The seat missed its turn, for the `misses`-th time in a row."
      required: [misses]
      properties:
        misses: {type: integer}
      example: {misses: 1}
    WentAwayEvent:
      x-event: {type: went_away}
      type: object
      description: "A bot stands in for the seat's player."
      example: {}
    ReturnedEvent:
      x-event: {type: returned}
      type: object
      description: "The seat's player is back after missing turns."
      example: {}
    ForkedEvent:
      x-event: {type: forked}
      type: object
      description: "The match parts from the one that it was copied from. The seat is its one person."
      required: [bot_level, commitment]
      properties:
        bot_level: {type: string}
        commitment: {type: string}
        seed: {type: string}
        match_revision: {type: integer}
      example: {bot_level: strong, commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925}
    FinishedEvent:
      x-event: {type: finished}
      type: object
      description: "The result, and the seed of the shuffles. Only `result_voided` can follow."
      required: [winners, reason, seed]
      properties:
        winners: {type: array, items: {type: integer}}
        reason: {type: string}
        seed: {type: string}
      example: {winners: [0], reason: empty_hand, seed: "0000000000000000000000000000000000000000000000000000000000000000"}
    TimeAddedEvent:
      x-event: {type: time_added}
      type: object
      description: "A referee put the seat's deadline off. One that had passed counts from this event."
      required: [seconds]
      properties: {seconds: {type: integer}}
      example: {seconds: 86400}
    ResultVoidedEvent:
      x-event: {type: result_voided}
      type: object
      description: "A referee struck the result out, any time after the end. The match now has no winners, and counts for nobody."
      example: {}
