paths:
  /v1/me/vacation:
    get:
      operationId: getVacation
      tags: [Accounts]
      summary: My vacation, and how much I have left
      responses:
        '200': {description: It has `until` while I am on one., content: {application/json: {schema: {$ref: '#/components/schemas/Vacation'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: setVacation
      x-bulk: true
      tags: [Accounts]
      summary: Go on vacation now, or move its end
      description: My clocks stand still in every match that has `vacations`. A player has 30 days in any year.
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/VacationRequest'}}}}
      responses:
        '200': {description: The vacation., content: {application/json: {schema: {$ref: '#/components/schemas/Vacation'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: endVacation
      x-bulk: true
      tags: [Accounts]
      summary: End my vacation
      description: My clocks run on from where they stood, and I keep the days that I did not use.
      responses:
        '204': {description: I am on none.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    VacationRequest:
      type: object
      required: [until]
      properties:
        until: {type: string, format: date-time}
      example: {until: "2027-01-10T00:00:00Z"}
    Vacation:
      type: object
      required: [seconds_left]
      properties:
        until: {type: string, format: date-time}
        seconds_left: {type: integer, description: What I can still book. The present vacation is counted up to its end.}
      example: {until: "2027-01-10T00:00:00Z", seconds_left: 1814400}
    GiveTimeCommand:
      x-command: {type: give_time}
      type: object
      description: "Add one turn's length to the deadline of another person whom the match awaits. A turn can get that three times."
      required: [type, seat]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: give_time, seat: 1}
    TimeGivenEvent:
      x-event: {type: time_given}
      type: object
      description: "The seat put off the deadline of the seat `to`."
      required: [to, seconds]
      properties: {to: {type: integer}, seconds: {type: integer}}
      example: {to: 1, seconds: 86400}
    VacationChangedEvent:
      x-event: {type: vacation_changed}
      type: object
      description: "The seat's clock stands still `until` then. Without that, its vacation is over."
      properties: {until: {type: string, format: date-time}}
      example: {until: "2027-01-10T00:00:00Z"}
    DeadlineMovedEvent:
      x-event: {type: deadline_moved}
      type: object
      description: "The seat's deadline was put off, past its player's quiet hours."
      required: [seconds]
      properties: {seconds: {type: integer}}
      example: {seconds: 21600}
