paths:
  /v1/match-previews:
    post:
      operationId: previewMatch
      x-repeatable: true
      tags: [Matches]
      summary: See what a request for a match would play
      description: |
        It stores nothing, and refuses what `POST /v1/matches` would refuse in the body, so a form can be drawn from its
        answer. It needs a sign-in only for one's own decks and rule sets, and asks no hook.
      security: [{}, {bearer: []}]
      x-rate: address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MatchRequest'}}}
      responses:
        '200': {description: What would be played., content: {application/json: {schema: {$ref: '#/components/schemas/MatchPreview'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    MatchPreview:
      type: object
      required: [preset, rules, rule_changes, min_seats, excludable]
      properties:
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}, description: A sentence for each rule that differs from the preset.}
        decks: {type: array, items: {$ref: '#/components/schemas/DeckPin'}}
        min_seats: {type: integer, description: The fewest that the host could start with.}
        excludable: {type: array, items: {$ref: '#/components/schemas/Option'}, description: What `exclude` may take out.}
      example: {preset: standard, rules: {hand_size: 5}, rule_changes: [Everyone starts with 5 cards.], min_seats: 2, excludable: []}
