paths:
  /v1/me/stats:
    get:
      operationId: getMyStats
      tags: [Ratings]
      summary: My statistics and ratings
      description: One item per game that I have finished a match of. A match counts about a second after its end.
      responses:
        '200': {description: The statistics., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerStats'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/players/{id}/stats:
    get:
      operationId: getPlayerStats
      tags: [Ratings]
      summary: A player's statistics and ratings
      description: A player who is deleted or banned, or with a block between us, is not found.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The statistics., content: {application/json: {schema: {$ref: '#/components/schemas/PlayerStats'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/matches/{id}/rating:
    get:
      operationId: getRatingChange
      tags: [Ratings]
      summary: What a finished match did to my rating
      description: A match counts about a second after its end. Until then `settled` is false, so ask again.
      parameters: [{$ref: '#/components/parameters/ID'}]
      responses:
        '200': {description: The change., content: {application/json: {schema: {$ref: '#/components/schemas/RatingChange'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/games/{game}/leaderboard:
    get:
      operationId: getLeaderboard
      tags: [Ratings]
      summary: A game's players, the highest rating first
      description: It has everyone who has finished a rated match, but for deleted and banned players. Someone whom I block is "Player N".
      parameters:
        - {name: game, in: path, required: true, schema: {type: string}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/Leaderboard'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    PlayerStats:
      type: object
      required: [player, items]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        items: {type: array, items: {$ref: '#/components/schemas/GameStats'}}
    GameStats:
      type: object
      description: Forks and scripted deals count for nothing.
      required: [game, played, won, resigned, streak, best_streak, rated_played, rated_won, rating, mu, sigma]
      properties:
        game: {type: string}
        played: {type: integer}
        won: {type: integer, description: Shared wins included.}
        resigned: {type: integer, description: By choice or by the clock.}
        streak: {type: integer, description: Wins in a row up to now.}
        best_streak: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
        rating: {type: integer, description: "The figure to show: 1000 + 40 × (`mu` − 3 × `sigma`), so 1000 at first."}
        mu: {type: number, format: double, description: The estimate of the player's skill.}
        sigma: {type: number, format: double, description: Its uncertainty.}
      example: {game: pesten, played: 3, won: 2, resigned: 0, streak: 1, best_streak: 1, rated_played: 1, rated_won: 1, rating: 1138, mu: 27.635, sigma: 8.066}
    RatingChange:
      type: object
      description: It has no figures for a match that is not rated, or that was settled before changes were kept.
      required: [settled]
      properties:
        settled: {type: boolean}
        before: {type: integer}
        after: {type: integer}
      example: {settled: true, before: 1000, after: 1138}
    LeaderboardEntry:
      type: object
      required: [rank, player, rating, rated_played, rated_won]
      properties:
        rank: {type: integer, description: From 1. Equal ratings share a rank.}
        player: {$ref: '#/components/schemas/Player'}
        rating: {type: integer}
        rated_played: {type: integer}
        rated_won: {type: integer}
      example: {rank: 1, player: {id: 0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44, display_name: Ana}, rating: 1138, rated_played: 1, rated_won: 1}
    Leaderboard:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LeaderboardEntry'}}
        next_cursor: {type: string}
