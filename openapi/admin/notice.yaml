paths:
  /v1/admin/notice:
    get:
      operationId: adminGetNotice
      tags: [Notice]
      summary: The notice to all players
      x-roles: [admin]
      x-audit: none
      responses:
        '200': {description: Its `text` is empty if there is none., content: {application/json: {schema: {$ref: '#/components/schemas/Notice'}}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: adminSetNotice
      tags: [Notice]
      summary: Put up a notice
      description: Within a second, every node shows it as `notice` in `/v1/config`. An empty `text` removes it.
      x-roles: [admin]
      x-audit: notice.set
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Notice'}}}
      responses:
        '200': {description: The notice., content: {application/json: {schema: {$ref: '#/components/schemas/Notice'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminRemoveNotice
      tags: [Notice]
      summary: Take the notice down
      x-roles: [admin]
      x-audit: notice.remove
      responses:
        '204': {description: There is none now.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Notice:
      type: object
      required: [text]
      properties:
        text: {type: string, description: "Plain text of up to 500 characters, for every language without a translation."}
        translations: {type: object, additionalProperties: {type: string}, description: By the `languages` of `/v1/config`.}
        until: {type: string, format: date-time, description: When it goes by itself.}
      example: {text: "Maintenance tonight from 02:00 to 02:15 UTC.", translations: {nl: "Onderhoud vannacht van 02:00 tot 02:15 UTC."}}
