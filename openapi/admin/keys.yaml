paths:
  /v1/admin/me:
    get:
      operationId: adminGetOwnKey
      tags: [Keys]
      summary: The key that I call with
      x-roles: [moderator, service]
      x-audit: none
      responses:
        '200': {description: The key., content: {application/json: {schema: {$ref: '#/components/schemas/Key'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/keys:
    get:
      operationId: adminListKeys
      tags: [Keys]
      summary: The keys, by name
      x-roles: [admin]
      x-audit: none
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/KeyList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: adminCreateKey
      tags: [Keys]
      summary: Make a key
      description: >-
        Only this answer has the secret. A name that is in use is 409 `name_taken`, so a retry makes no second key; if the
        first answer was lost, revoke that one.
      x-roles: [admin]
      x-audit: key.create
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/KeyRequest'}}}
      responses:
        '201': {description: The key., content: {application/json: {schema: {$ref: '#/components/schemas/IssuedKey'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/keys/{name}:
    delete:
      operationId: adminRevokeKey
      tags: [Keys]
      summary: Revoke a key, on every node at once
      x-roles: [admin]
      x-audit: key.revoke
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '204': {description: Revoked.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/audit:
    get:
      operationId: adminListAudit
      tags: [Keys]
      summary: The audit log, the latest first
      x-roles: [admin]
      x-audit: none
      parameters:
        - {name: key, in: query, description: Only what the key with this name did., schema: {type: string}}
        - {name: action, in: query, description: "Only this action, such as `player.ban`.", schema: {type: string}}
        - {name: target, in: query, description: Only what was done to this id or name., schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/AuditList'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Key:
      type: object
      required: [name, role, created_at]
      properties:
        name: {type: string}
        role: {type: string, description: "`admin`, `moderator` or `service`."}
        created_at: {type: string, format: date-time}
        used_at: {type: string, format: date-time, description: "Its last use, to the minute."}
        operations: {type: array, items: {type: string}, description: "Of one's own key: the `operationId` of all that it may call."}
      example: {name: maria, role: moderator, created_at: "2027-01-01T10:00:00Z"}
    KeyList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Key'}}
        next_cursor: {type: string}
      example: {items: []}
    KeyRequest:
      type: object
      required: [name, role]
      properties:
        name: {type: string, description: "Up to 64 ASCII letters, digits and `._@-`. The audit log shows it."}
        role: {type: string, description: "`admin`, `moderator` or `service`."}
      example: {name: maria, role: moderator}
    IssuedKey:
      type: object
      required: [name, role, created_at, key]
      properties:
        name: {type: string}
        role: {type: string}
        created_at: {type: string, format: date-time}
        key: {type: string, description: The secret. It is not shown again.}
      example: {name: maria, role: moderator, created_at: "2027-01-01T10:00:00Z", key: carteado_key_EXAMPLE}
    AuditEntry:
      type: object
      required: [id, at, key, action, outcome]
      properties:
        id: {type: integer, format: int64}
        at: {type: string, format: date-time}
        key: {type: string, description: "The key's name, or `command line`."}
        action: {type: string, description: The operation's `x-audit`.}
        target: {type: string, description: The id or name of what the action's first word says.}
        details: {type: object, additionalProperties: true, description: "Ids and the operator's own values, never a player's words."}
        outcome: {type: string, description: "`ok`, a problem's `code`, or `unknown` while it runs or if its node died meanwhile."}
        request_id: {type: string}
      example: {id: 41, at: "2027-01-01T10:00:00Z", key: maria, action: player.ban, target: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, outcome: ok}
    AuditList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next_cursor: {type: string}
      example: {items: []}
