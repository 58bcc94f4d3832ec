paths:
  /v1/admin/reports:
    get:
      operationId: adminListReports
      tags: [Reports]
      summary: "The open reports, the oldest first"
      x-roles: [moderator]
      x-audit: report.list
      x-bulk: true
      parameters:
        - {name: accused, in: query, description: Only those about this player., schema: {type: string, format: uuid}}
        - {name: closed, in: query, description: The closed ones too., schema: {type: boolean}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page of at most 100., content: {application/json: {schema: {$ref: '#/components/schemas/CaseList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}:
    get:
      operationId: adminGetReport
      tags: [Reports]
      summary: A report with all that it is about
      x-roles: [moderator]
      x-audit: report.view
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The report., content: {application/json: {schema: {$ref: '#/components/schemas/Case'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}/uphold:
    post:
      operationId: adminUpholdReport
      tags: [Reports]
      summary: Remove what a report is about
      description: >-
        It closes every open report of the same thing. Conduct has nothing to remove.
      x-roles: [moderator]
      x-audit: report.uphold
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: Closed., content: {application/json: {schema: {$ref: '#/components/schemas/Verdict'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/reports/{id}/dismiss:
    post:
      operationId: adminDismissReport
      tags: [Reports]
      summary: Close a report and remove nothing
      description: >-
        It closes every open report of the same thing.
      x-roles: [moderator]
      x-audit: report.dismiss
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: Closed., content: {application/json: {schema: {$ref: '#/components/schemas/Verdict'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Case:
      type: object
      required: [id, kind, reason, status, created_at, accused, accused_name, content]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string}
        reason: {type: string}
        note: {type: string}
        status: {type: string, description: "`open`, `upheld` or `dismissed`."}
        created_at: {type: string, format: date-time}
        accused: {type: string, format: uuid}
        accused_name: {type: string}
        reporter: {type: string, format: uuid, description: Absent once they have deleted their account.}
        reporter_name: {type: string}
        match_id: {type: string, format: uuid}
        versions: {type: array, items: {type: integer}, description: "Of a story's moves, or a message's id."}
        deck_id: {type: string, format: uuid}
        deck_revision: {type: integer}
        league_id: {type: string, format: uuid}
        name: {type: string, description: "The player's or league's, when it was reported."}
        content: {type: array, items: {type: string}, description: "The reported texts that have not been removed. In a list, only the first."}
        stories: {type: array, items: {$ref: '#/components/schemas/Story'}, description: "A story's content, with its recordings apart."}
        context: {type: array, items: {$ref: '#/components/schemas/ChatLine'}, description: A message with the five before and after it.}
    CaseList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Case'}}
        next_cursor: {type: string}
    Verdict:
      type: object
      required: [closed]
      properties:
        closed: {type: integer, description: How many reports it closed.}
