paths:
  /v1/admin/overview:
    get:
      operationId: adminGetOverview
      tags: [Overview]
      summary: "The figures, now and by day"
      x-roles: [admin]
      x-audit: none
      parameters:
        - {name: days, in: query, description: 30 by default., schema: {type: integer, minimum: 1, maximum: 400}}
      responses:
        '200': {description: The figures., content: {application/json: {schema: {$ref: '#/components/schemas/Overview'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Overview:
      type: object
      required: [players, open_reports, stuck_matches, health, days]
      properties:
        players: {type: integer}
        open_reports: {type: integer}
        stuck_matches: {type: integer, description: "Counted up to 1,000."}
        health: {$ref: '#/components/schemas/Health'}
        days: {type: array, items: {$ref: '#/components/schemas/OverviewDay'}, description: "The oldest first, and today last."}
    OverviewDay:
      type: object
      required: [day, new_players, active_players, matches_started, matches_finished, moves, bot_moves, queue_seated]
      properties:
        day: {type: string, description: "In UTC, such as `2027-01-31`."}
        new_players: {type: integer}
        active_players: {type: integer, description: Those who made any request with their token.}
        matches_started: {type: integer}
        matches_finished: {type: integer}
        moves: {type: integer, description: By people.}
        bot_moves: {type: integer}
        queue_seated: {type: integer}
        queue_wait_seconds: {type: number, description: "The mean of those players, if there were any."}
