paths:
  /v1/auth/guest:
    post:
      operationId: signInAsGuest
      tags: [Accounts]
      summary: Create a player and sign in
      security: []
      x-rate: sign-in
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/GuestRequest'}}}
      responses:
        '201': {description: The new player., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/refresh:
    post:
      operationId: refresh
      x-repeatable: true
      tags: [Accounts]
      summary: Get new tokens
      description: A refresh token stays valid until one issued from it has been used, so a lost answer locks nobody out.
      security: []
      x-rate: address
      x-any-version: true
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RefreshRequest'}}}
      responses:
        '200': {description: New tokens., content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/auth/logout:
    post:
      operationId: logOut
      x-while-banned: true
      tags: [Accounts]
      summary: End this sign-in
      description: Its tokens, streams and push device end with it.
      x-any-version: true
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me:
    get:
      operationId: getProfile
      tags: [Accounts]
      summary: My profile and settings
      responses:
        '200': {description: The profile., content: {application/json: {schema: {$ref: '#/components/schemas/Profile'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateProfile
      tags: [Accounts]
      summary: Change my profile or settings
      description: What the body leaves out stays as it is, inside `settings` too.
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ProfileChange'}}}
      responses:
        '200': {description: The profile., content: {application/json: {schema: {$ref: '#/components/schemas/Profile'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteAccount
      x-while-banned: true
      tags: [Accounts]
      summary: Delete my account, for good
      description: |
        Every sign-in ends and my name and words are hidden at once. Then my seats are resigned, my data is erased and Apple's
        grant is revoked. The other players' matches go on. A retry after a lost answer gets 401.
      x-any-version: true
      responses:
        '204': {description: Deleted.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/export:
    get:
      operationId: exportAccount
      x-bulk: true
      tags: [Accounts]
      summary: Download all my data
      description: One JSON file, sent while it is read. Each match is as my seat sees it.
      x-rate: export
      x-any-version: true
      responses:
        '200': {description: The file., content: {application/json: {schema: {$ref: '#/components/schemas/AccountExport'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/sessions:
    get:
      operationId: listSessions
      tags: [Accounts]
      summary: My sign-ins
      description: The most recently used first. A player has at most 100, and one more ends the one that was used longest ago.
      responses:
        '200': {description: All of them., content: {application/json: {schema: {$ref: '#/components/schemas/SessionList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: endOtherSessions
      tags: [Accounts]
      summary: End all my sign-ins but this one
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/sessions/{id}:
    delete:
      operationId: endSession
      tags: [Accounts]
      summary: End one of my sign-ins
      description: Its tokens, streams and push device end with it.
      parameters:
        - $ref: '#/components/parameters/ID'
      responses:
        '204': {description: Ended.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    GuestRequest:
      type: object
      properties:
        display_name: {type: string, description: Up to 32 characters. One is made up if it is absent.}
        locale: {type: string, description: "A BCP 47 tag, or the platform's own name for the locale."}
      example: {display_name: Ana, locale: pt-BR}
    RefreshRequest:
      type: object
      required: [refresh_token]
      properties:
        refresh_token: {type: string}
      example: {refresh_token: AZTxwnoQfD6dUjuObwocRA…}
    Player:
      type: object
      required: [id, display_name]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
      example: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
    Metadata:
      type: object
      additionalProperties: true
      description: What the studio's own server has attached to a player or a match, such as an avatar. At most 1 KiB. No app can write it.
      example: {avatar: fox}
    SignIn:
      type: object
      required: [player, access_token, refresh_token, expires_in]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        access_token: {type: string}
        refresh_token: {type: string}
        expires_in: {type: integer, description: The access token's life in seconds.}
        new_player: {type: boolean, description: This request created the account.}
      example:
        player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
        access_token: eyJhbGciOiJIUzI1NiJ9…
        refresh_token: AZTxwnoQfD6dUjuObwocRA…
        expires_in: 3600
    Profile:
      type: object
      required: [id, display_name, settings, created_at]
      properties:
        id: {type: string, format: uuid}
        display_name: {type: string}
        locale: {type: string}
        settings: {$ref: '#/components/schemas/Settings'}
        metadata: {$ref: '#/components/schemas/Metadata'}
        created_at: {type: string, format: date-time}
      example:
        id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44
        display_name: Ana
        locale: pt-BR
        settings: {music: false, time_zone: America/Sao_Paulo}
        created_at: "2027-01-01T10:00:00Z"
    ProfileChange:
      type: object
      properties:
        display_name: {type: string}
        locale: {type: string, description: An empty one goes back to `Accept-Language`.}
        settings: {$ref: '#/components/schemas/Settings'}
      example: {settings: {quiet_hours: {enabled: true}, time_zone: Europe/Amsterdam}}
    Settings:
      type: object
      description: Complete in an answer.
      properties:
        music: {type: boolean, description: Off until asked for.}
        notifications: {$ref: '#/components/schemas/NotificationSettings'}
        quiet_hours: {$ref: '#/components/schemas/QuietHours'}
        time_zone: {type: string, description: "An IANA name, for the quiet hours. UTC at first."}
    NotificationSettings:
      type: object
      description: Which kinds of push the player wants. All are on at first.
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        nudge: {type: boolean}
        match_started: {type: boolean}
        match_finished: {type: boolean}
        invited: {type: boolean}
        friend_request: {type: boolean}
        message: {type: boolean}
    QuietHours:
      type: object
      properties:
        enabled: {type: boolean}
        start: {type: string, example: "22:00"}
        end: {type: string, example: "08:00"}
    Session:
      type: object
      description: One sign-in.
      required: [id, client, current, created_at, refreshed_at]
      properties:
        id: {type: string, format: uuid}
        client: {type: string, description: The `User-Agent` that signed in.}
        current: {type: boolean, description: It is the one that asks.}
        created_at: {type: string, format: date-time}
        refreshed_at: {type: string, format: date-time, description: When it last got tokens.}
      example: {id: 6f1d0c9e-3b7a-4e52-8a14-c2d9f7e05b38, client: Cards/1.4 iOS, current: true, created_at: "2027-01-01T10:00:00Z", refreshed_at: "2027-01-02T09:00:00Z"}
    SessionList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Session'}}
      example: {items: []}
    AccountExport:
      type: object
      description: Its other members are `ban`, `devices`, `decks`, `rule_sets`, `shares`, `watch_links`, `vacations`, `terms`, `friends`, `friend_code`, `records`, `messages`, `chats`, `invitations`, `queue`, `leagues` and `stats`.
      additionalProperties: true
      required: [format, exported_at, profile, identities, sessions, blocks, reports, matches]
      properties:
        format: {type: string}
        exported_at: {type: string, format: date-time}
        profile: {$ref: '#/components/schemas/Profile'}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
        sessions: {type: array, items: {$ref: '#/components/schemas/Session'}}
        blocks: {type: array, items: {$ref: '#/components/schemas/Block'}}
        reports: {type: array, items: {$ref: '#/components/schemas/Report'}}
        matches: {type: array, items: {$ref: '#/components/schemas/Outcome'}}
        unreadable_matches:
          type: array
          description: The ids of my matches that are missing from `matches`, being damaged or from a newer release.
          items: {type: string, format: uuid}
