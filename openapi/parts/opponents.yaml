paths:
  /v1/me/lists:
    get:
      operationId: getLists
      tags: [Opponents]
      summary: My invitations, friends, queue entries and leagues at once
      description: What an app reads on opening, beside its matches. `/v1/me/socket` and `/v1/me/stream` send the same whenever it changes.
      responses:
        '200': {description: The lists., content: {application/json: {schema: {$ref: '#/components/schemas/Lists'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends:
    get:
      operationId: listFriends
      tags: [Opponents]
      summary: My friends, and the requests to and from me
      description: Requests to me come first, then friends, then my own requests; each group by name. It has one page.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/FriendList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends/{id}:
    put:
      operationId: addFriend
      tags: [Opponents]
      summary: Ask a player to be friends, or accept their request
      description: The id is a `player_id`, which seats show. A new request sends a push, and asking again changes nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: How we stand now., content: {application/json: {schema: {$ref: '#/components/schemas/Friend'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeFriend
      tags: [Opponents]
      summary: Decline or withdraw a request, or end a friendship
      description: The other player gets no push.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: Nothing is left between us.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/friends/{id}/accept:
    post:
      operationId: acceptFriend
      x-repeatable: true
      tags: [Opponents]
      summary: Accept a friend request
      description: If it has been withdrawn this is 404, where `PUT` would send a request of my own. Accepting again changes nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: How we stand now., content: {application/json: {schema: {$ref: '#/components/schemas/Friend'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/invitations:
    post:
      operationId: inviteFriend
      x-repeatable: true
      tags: [Opponents]
      summary: Invite a friend to a lobby that I am in
      description: They get a push. No seat is kept for them, and inviting again changes nothing.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InvitationRequest'}}}
      responses:
        '204': {description: Invited.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations:
    get:
      operationId: listInvitations
      tags: [Opponents]
      summary: The invitations and rematch offers that I can accept
      description: One per lobby, the latest 200, newest first.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/InvitationList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations/{id}:
    delete:
      operationId: declineInvitation
      tags: [Opponents]
      summary: Decline an invitation
      description: The id is the invitation's `match_id`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: It is gone.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/invitations/{id}/accept:
    post:
      operationId: acceptInvitation
      x-repeatable: true
      x-needs-terms: true
      tags: [Opponents]
      summary: Accept an invitation and take a seat
      description: The id is the invitation's `match_id`, which its push carries too. For someone already seated it answers again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/AcceptRequest'}}}
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/queue:
    post:
      operationId: joinQueue
      x-needs-terms: true
      tags: [Opponents]
      summary: Wait for opponents
      description: |
        The entry waits for others with the same game, preset, seats, pace and language, and a rating near mine. I need not
        stay online. The match then starts at once, with a push, and shows on my streams. It is rated unless it has bots.
        While an equal entry of mine waits, I get that one, with this request's `bots_after_seconds`.
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/QueueRequest'}}}
      responses:
        '201': {description: The entry as it stands., content: {application/json: {schema: {$ref: '#/components/schemas/QueueEntry'}}}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listQueueEntries
      tags: [Opponents]
      summary: My entries in the queue
      description: Those that wait come first, then the latest that were matched or have expired, 50 in all.
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/QueueEntryList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/queue/{id}:
    get:
      operationId: getQueueEntry
      tags: [Opponents]
      summary: One of my entries
      description: It is kept for a week after its `expires_at`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The entry., content: {application/json: {schema: {$ref: '#/components/schemas/QueueEntry'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: leaveQueue
      tags: [Opponents]
      summary: Stop waiting
      description: An entry that has become a match gets 409 `already_matched`.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '204': {description: It will not become a match.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/queue:
    get:
      operationId: listQueueLines
      tags: [Opponents]
      summary: How many are waiting for what
      description: The longest line first, my own entries included. The counts are up to two seconds old.
      parameters: [{$ref: '#/components/parameters/GameFilter'}]
      responses:
        '200': {description: The lines in which someone waits., content: {application/json: {schema: {$ref: '#/components/schemas/QueueLineList'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Friend:
      type: object
      required: [player, status, since]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        status: {type: string, description: "`friend`, `incoming` (they asked me) or `outgoing` (I asked them)."}
        since: {type: string, format: date-time}
      example: {player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}, status: friend, since: "2027-01-01T10:00:00Z"}
    FriendList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Friend'}}
    InvitationRequest:
      type: object
      required: [player_id]
      properties:
        player_id: {type: string, format: uuid, description: One of my friends.}
      example: {player_id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44}
    Invitation:
      type: object
      required: [match_id, game, preset, seat_count, invite_code, from, created_at]
      properties:
        match_id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        seat_count: {type: integer}
        invite_code: {type: string, description: "For `GET /v1/invites/{code}`, which shows the rules and who is seated. A rematch's is its id, and works only for those who are offered it."}
        rematch_of: {type: string, format: uuid, description: "For a rematch, the match that has finished."}
        from: {$ref: '#/components/schemas/Player'}
        created_at: {type: string, format: date-time}
      example:
        match_id: 0194f1c3-02d1-7b6a-8c11-5e9a7d40f2b3
        game: pesten
        preset: standard
        seat_count: 2
        invite_code: K7QM2XPA
        from: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}
        created_at: "2027-01-01T10:00:00Z"
    Invitee:
      type: object
      required: [match_id, player]
      properties:
        match_id: {type: string, format: uuid}
        player: {$ref: '#/components/schemas/Player'}
    Lists:
      type: object
      required: [invitations, invitees, friends, queue, leagues]
      properties:
        invitations: {type: array, description: As `GET /v1/me/invitations`., items: {$ref: '#/components/schemas/Invitation'}}
        invitees:
          type: array
          description: "Whom my lobbies await: the friends that I invited and a rematch's other players, until they answer. The latest 200."
          items: {$ref: '#/components/schemas/Invitee'}
        friends: {type: array, description: "As `GET /v1/me/friends`, with requests.", items: {$ref: '#/components/schemas/Friend'}}
        queue: {type: array, description: As `GET /v1/me/queue`., items: {$ref: '#/components/schemas/QueueEntry'}}
        leagues: {type: array, description: As `GET /v1/me/leagues`., items: {$ref: '#/components/schemas/LeagueSummary'}}
      example: {invitations: [], invitees: [], friends: [], queue: [], leagues: []}
    InvitationList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Invitation'}}
    QueueRequest:
      type: object
      required: [game, seats]
      properties:
        game: {type: string}
        seats: {type: integer}
        preset: {type: string}
        pace: {type: string, description: "A turn's length: `live` (a minute), `hourly`, `daily` (the default) or `slow` (three days)."}
        language: {type: string, description: "For a game with `words`: one of the server's languages, by default the one that I read. Other games pass it over."}
        bots_after_seconds: {type: integer, description: "Once the entry is this old, bots take the seats that are still free, and the match is unrated. From 0 to a minute before it expires. Without it there are never bots."}
      example: {game: pesten, seats: 2, pace: daily}
    QueueEntry:
      type: object
      required: [id, game, preset, seats, pace, turn_seconds, status, created_at, expires_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        preset: {type: string}
        seats: {type: integer}
        pace: {type: string}
        language: {type: string, description: "In a game with `words`."}
        turn_seconds: {type: integer}
        status: {type: string, description: "`waiting`, `matched`, `expired` or `left`."}
        match_id: {type: string, format: uuid, description: The match that it became.}
        created_at: {type: string, format: date-time}
        any_rating_at: {type: string, format: date-time, description: "Until then it holds out for opponents near my rating, in a band that widens."}
        bots_at: {type: string, format: date-time, description: When bots take the free seats.}
        expires_at: {type: string, format: date-time, description: "After five minutes for `live`, three hours for `hourly`, else a week."}
      example:
        id: 0194f1c2-9b44-7d01-a3c7-6f2e8d5b0a19
        game: pesten
        preset: standard
        seats: 2
        pace: daily
        turn_seconds: 86400
        status: waiting
        created_at: "2027-01-01T10:00:00Z"
        expires_at: "2027-01-08T10:00:00Z"
    QueueEntryList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueEntry'}}
    QueueLine:
      type: object
      required: [game, preset, seats, pace, turn_seconds, waiting]
      properties:
        game: {type: string}
        preset: {type: string}
        seats: {type: integer}
        pace: {type: string}
        language: {type: string, description: "In a game with `words`."}
        turn_seconds: {type: integer}
        waiting: {type: integer}
      example: {game: perrengue, preset: together, seats: 4, pace: daily, language: nl, turn_seconds: 86400, waiting: 3}
    QueueLineList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/QueueLine'}}
