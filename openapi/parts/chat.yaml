paths:
  /v1/matches/{id}/messages:
    post:
      operationId: postMessage
      tags: [Chat]
      summary: Say something to the others in a match
      description: |
        In the lobby, in play or after the end. A message is no event: `version`, `turn` and the clock stay. Without
        `free_text` in my `Chat`, a `text` is 422 `phrases_only`. Without the feature `chat`, all these routes are 403 `chat_off`.
      x-rate: message
      x-needs-terms: true
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MessageRequest'}}}
      responses:
        '201': {description: The message., content: {application/json: {schema: {$ref: '#/components/schemas/Message'}}}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listMessages
      tags: [Chat]
      summary: A match's messages, the oldest first
      description: At most 200 a page. It leaves out those of players whom I block, and without `free_text` what others typed.
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: after, in: query, description: Only those with a higher `id`., schema: {type: integer, minimum: 0}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/MessageList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/messages/read:
    put:
      operationId: markMessagesRead
      tags: [Chat]
      summary: Mark a match's messages as read
      description: The mark holds for all my devices, and never goes back. It lets the next message send a push again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ReadMark'}}}
      responses:
        '204': {description: Marked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/chat:
    get:
      operationId: getChat
      tags: [Chat]
      summary: How a match's chat stands for me, with the set phrases
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The chat., content: {application/json: {schema: {$ref: '#/components/schemas/Chat'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateChat
      tags: [Chat]
      summary: Mute a match's chat, or opt in to typed messages
      description: A change of `free_text` holds for earlier messages too, so list them again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ChatChoices'}}}
      responses:
        '200': {description: The chat., content: {application/json: {schema: {$ref: '#/components/schemas/Chat'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    MessageRequest:
      type: object
      description: One of the two.
      properties:
        text: {type: string, description: "Up to 500 characters, as people count them."}
        phrase: {type: string, description: The `id` of one of the chat's `phrases`.}
      example: {text: gg}
    Message:
      type: object
      required: [id, player_id, display_name, text, at]
      properties:
        id: {type: integer, description: "It rises within a match, with gaps for what I do not see."}
        seat: {type: integer, description: "Where its author sits now; absent if they have left the lobby. Seats change in a lobby, so keep a message by its `player_id`."}
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        text: {type: string, description: "What was typed, or the set phrase in my language. It is text, not markup."}
        phrase: {type: string, description: The `id` of a set phrase.}
        at: {type: string, format: date-time}
      example: {id: 1, seat: 0, player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana, text: gg, at: "2027-01-01T10:00:00Z"}
    MessageList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Message'}}
        next_cursor: {type: string}
      example: {items: []}
    ReadMark:
      type: object
      properties:
        through: {type: integer, minimum: 0, description: "The last `id` that was shown. If absent, all there are."}
      example: {through: 1}
    ChatChoices:
      type: object
      description: What is absent stays as it is.
      properties:
        muted: {type: boolean}
        free_text: {type: boolean}
      example: {muted: true}
    SetPhrase:
      type: object
      required: [id, text]
      properties:
        id: {type: string}
        text: {type: string, description: In my language.}
      example: {id: good_game, text: Good game!}
    Chat:
      type: object
      required: [match_id, last_id, unread, muted, free_text, withheld, phrases_only]
      properties:
        match_id: {type: string, format: uuid}
        last_id: {type: integer, description: "Of the latest message, whether I see it or not, or 0."}
        unread: {type: integer, description: It counts no further than 100.}
        muted: {type: boolean, description: "No push comes, and nothing counts as unread."}
        free_text: {type: boolean, description: I write and see typed messages. Among strangers from the queue it starts as false.}
        withheld: {type: integer, description: "How many typed messages `free_text` would show me, up to 100."}
        phrases_only: {type: array, items: {type: string, format: uuid}, description: The other players who do not see what I type.}
        phrases: {type: array, items: {$ref: '#/components/schemas/SetPhrase'}, description: Not on a stream.}
        messages:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: "Only on a stream: those since its last word of this chat. At most 200; further ones bring the rest."
        reset: {type: boolean, description: "Only on a stream: the database went back in time, so drop the messages that you hold."}
      example: {match_id: 0194f1c3-02b4-7d19-8a6e-5c1f7b2d9e03, last_id: 1, unread: 1, muted: false, free_text: true, withheld: 0, phrases_only: []}
