paths:
  /v1/admin/players:
    get:
      operationId: adminFindPlayers
      tags: [Players]
      summary: Find players
      description: >-
        First comes whoever has `q` as their id, email address, friend code or studio `subject`, beyond the `limit`. Then come
        those whose name, or its last word, begins with it. Case and accents do not count.
      x-roles: [moderator]
      x-audit: player.search
      parameters:
        - {name: q, in: query, description: "Without it, all players, the newest first.", schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerRecordList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}:
    get:
      operationId: adminGetPlayer
      tags: [Players]
      summary: "A player, with their sign-ins and devices"
      x-roles: [moderator]
      x-audit: player.view
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The player., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerAccount'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminDeletePlayer
      tags: [Players]
      summary: "Delete a player's account, for good"
      x-roles: [admin]
      x-audit: player.delete
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Deleted. The data is erased within seconds.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/matches:
    get:
      operationId: adminListPlayerMatches
      tags: [Players]
      summary: "A player's matches, in the order of their inbox"
      x-roles: [moderator]
      x-audit: player.view_matches
      parameters:
        - $ref: '#/components/parameters/ID'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/MatchOutlineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/ban:
    put:
      operationId: adminBanPlayer
      tags: [Players]
      summary: "Ban a player, or change their ban"
      x-roles: [moderator]
      x-audit: player.ban
      parameters:
        - $ref: '#/components/parameters/ID'
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Sanction'}}}
      responses:
        '204': {description: It holds on every node within a second.}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: adminLiftBan
      tags: [Players]
      summary: Lift a ban
      description: >-
        For an account that was deleted while banned, it lets its identities sign in again.
      x-roles: [moderator]
      x-audit: player.unban
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: They are not banned.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/name:
    delete:
      operationId: adminRemoveName
      tags: [Players]
      summary: Give a player a made-up name
      x-roles: [moderator]
      x-audit: player.remove_name
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Replaced.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/transfer-codes:
    post:
      operationId: adminCreateTransferCode
      tags: [Players]
      summary: Make a code that recovers a lost account
      description: >-
        It signs its holder in as this player, once, within a day. Be sure whom you give it to.
      x-roles: [admin]
      x-audit: player.recover
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '201': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/TransferCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/admin/players/{id}/export:
    get:
      operationId: adminExportPlayer
      tags: [Players]
      summary: All of a player's data
      description: >-
        Their running matches are as no seat sees them.
      x-roles: [admin]
      x-audit: player.export
      x-bulk: true
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '200': {description: The file that they would download., content: {application/json: {schema: {$ref: '#/components/schemas/AccountExport'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    PlayerRecord:
      type: object
      required: [id, display_name, locale, created_at, banned]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        locale: {type: string}
        created_at: {type: string, format: date-time}
        banned: {type: boolean}
    PlayerRecordList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PlayerRecord'}}
        next_cursor: {type: string}
    PlayerAccount:
      type: object
      required: [id, display_name, locale, created_at, banned, identities, sessions, devices, stats]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        locale: {type: string}
        created_at: {type: string, format: date-time}
        banned: {type: boolean}
        ban: {$ref: '#/components/schemas/Ban'}
        friend_code: {type: string, description: If they have ever asked for one.}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
        sessions: {type: array, items: {$ref: '#/components/schemas/Session'}}
        devices: {type: array, items: {$ref: '#/components/schemas/Device'}}
        stats: {type: array, items: {$ref: '#/components/schemas/GameStats'}}
    Sanction:
      type: object
      properties:
        reason: {type: string, description: One line. The player can read it.}
        until: {type: string, format: date-time, description: "It is lifted within a minute of this. Without it, never."}
        resign: {type: boolean, description: "Give up their seats, so that nobody waits for their turns to run out."}
        remove_content: {type: boolean, description: "Erase their name, stories, chat and decks. Lifting the ban does not bring those back."}
      example: {reason: Insults in the chat, until: "2027-01-08T10:00:00Z"}
