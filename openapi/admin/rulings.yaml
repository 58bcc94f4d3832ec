paths:
  /v1/admin/matches/{id}/time:
    post:
      operationId: adminGiveTime
      tags: [Rulings]
      summary: Put a deadline off
      x-roles: [admin]
      x-audit: match.give_time
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TimeRuling'}}}
      responses:
        '204': {description: Recorded.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/resign:
    post:
      operationId: adminResignSeat
      tags: [Rulings]
      summary: Resign a seat
      x-roles: [admin]
      x-audit: match.resign_seat
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SeatRuling'}}}
      responses:
        '204': {description: It has resigned.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/end:
    post:
      operationId: adminEndMatch
      tags: [Rulings]
      summary: End a match with no winner
      description: >-
        It counts for nobody. A lobby or a damaged match is cancelled. One that has a result by now is 409 `match_not_active`.
      x-roles: [admin]
      x-audit: match.end
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Ruling'}}}
      responses:
        '204': {description: It is over.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/matches/{id}/void:
    post:
      operationId: adminVoidMatch
      tags: [Rulings]
      summary: Strike out a finished match's result
      description: >-
        Ratings, statistics, records and a league's table are counted again without it.
      x-roles: [admin]
      x-audit: match.void
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Ruling'}}}
      responses:
        '204': {description: It is void.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Ruling:
      type: object
      properties:
        reason: {type: string, description: "One line, for the audit log alone."}
    SeatRuling:
      type: object
      required: [seat]
      properties:
        seat: {type: integer}
        reason: {type: string, description: "One line, for the audit log alone."}
      example: {seat: 1}
    TimeRuling:
      type: object
      required: [seconds]
      properties:
        seconds: {type: integer, description: Up to 30 days. A deadline that has passed counts from now.}
        seat: {type: integer, description: "Without it, every person who is awaited."}
        reason: {type: string, description: "One line, for the audit log alone."}
      example: {seat: 1, seconds: 86400}
