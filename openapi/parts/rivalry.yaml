paths:
  /v1/me/friend-code:
    get:
      operationId: getFriendCode
      tags: [Opponents]
      summary: My friend code, to read aloud
      responses:
        '200': {description: The code., content: {application/json: {schema: {$ref: '#/components/schemas/FriendCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: renewFriendCode
      tags: [Opponents]
      summary: Replace my friend code
      description: The old one finds nobody from now on. Friends and requests stay.
      responses:
        '200': {description: The new code., content: {application/json: {schema: {$ref: '#/components/schemas/FriendCode'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/friend-codes/{code}:
    get:
      operationId: findByFriendCode
      tags: [Opponents]
      summary: Whose friend code it is
      description: Show the name, then ask with `PUT /v1/me/friends/{id}`. A player who is deleted or banned, or with a block between us, is not found.
      x-rate: friend-code
      parameters:
        - {name: code, in: path, required: true, description: "In any case, with or without dashes and spaces.", schema: {type: string}}
      responses:
        '200': {description: The player., content: {application/json: {schema: {$ref: '#/components/schemas/Player'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard/me:
    get:
      operationId: getMyRank
      tags: [Ratings]
      summary: My place on a game's leaderboard
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: The rank., content: {application/json: {schema: {$ref: '#/components/schemas/OwnRank'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard/friends:
    get:
      operationId: getFriendsLeaderboard
      tags: [Ratings]
      summary: My friends and me, by rating and then by wins
      description: It has those of us who have finished a match of the game, rated or not. It has one page.
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/FriendsLeaderboard'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/records:
    get:
      operationId: listRecords
      tags: [Ratings]
      summary: My record against each opponent
      description: One item per opponent and game, the last played first. A block, a ban or a deletion hides an opponent.
      parameters:
        - {name: opponent, in: query, description: Only against this player., schema: {type: string, format: uuid}}
        - {name: game, in: query, description: Only in this game., schema: {type: string}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/OpponentRecordList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/series:
    get:
      operationId: getSeries
      tags: [Ratings]
      summary: The running score across rematches
      description: It counts the matches that led to this one, and this one once it has finished, 1,000 at most.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The score., content: {application/json: {schema: {$ref: '#/components/schemas/Series'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    FriendCode:
      type: object
      required: [code]
      properties:
        code: {type: string}
      example: {code: K7M-2QX-9RD}
    OwnRank:
      type: object
      description: It has no `rank` or `rating` until I have finished a rated match.
      required: [approximate]
      properties:
        rank: {type: integer}
        rating: {type: integer}
        approximate: {type: boolean, description: "Below the first 500, a rank goes by the others' ratings of up to five minutes ago."}
      example: {rank: 12, rating: 1138, approximate: false}
    FriendsLeaderboardEntry:
      type: object
      required: [rank, player, rating, rated_played, rated_won, played, won]
      properties:
        rank: {type: integer, description: From 1. Those with equal ratings and wins share a rank.}
        player: {$ref: '#/components/schemas/Player'}
        rating: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
        played: {type: integer}
        won: {type: integer}
      example: {rank: 1, player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}, rating: 1000, rated_played: 0, rated_won: 0, played: 5, won: 3}
    FriendsLeaderboard:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/FriendsLeaderboardEntry'}}
      example: {items: []}
    OpponentRecord:
      type: object
      description: Forks, scripted deals and matches as partners count for nothing.
      required: [opponent, game, won, lost, drawn, last_played_at]
      properties:
        opponent: {$ref: '#/components/schemas/Player'}
        game: {type: string}
        won: {type: integer, description: Matches in which I came out ahead of them.}
        lost: {type: integer}
        drawn: {type: integer, description: "We came out level, as when a third player won."}
        last_played_at: {type: string, format: date-time}
      example: {opponent: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}, game: pesten, won: 3, lost: 2, drawn: 0, last_played_at: "2027-01-01T10:00:00Z"}
    OpponentRecordList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/OpponentRecord'}}
        next_cursor: {type: string}
      example: {items: []}
    SeriesScore:
      type: object
      required: [seat, won]
      properties:
        seat: {type: integer, description: In the match that was asked about.}
        won: {type: integer, description: Shared wins included.}
      example: {seat: 0, won: 2}
    Series:
      type: object
      required: [played, scores, others_won]
      properties:
        played: {type: integer}
        scores: {type: array, items: {$ref: '#/components/schemas/SeriesScore'}, description: One for each person in this match.}
        others_won: {type: integer, description: "Matches that none of them won: a bot did, someone who has not come back, or nobody."}
      example: {played: 3, scores: [{seat: 0, won: 2}, {seat: 1, won: 1}], others_won: 0}
