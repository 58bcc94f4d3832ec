paths:
  /v1/leagues:
    post:
      operationId: createLeague
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Create a league
      description: "I host its first season, which is `open` until I start it. A key lasts as long as that season and its name."
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/LeagueRequest'}}}
      responses:
        '201': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/me/leagues:
    get:
      operationId: listLeagues
      tags: [Leagues]
      summary: My leagues, and those that I am invited to
      description: "Those that have not finished come first. Of the ten latest finished seasons, it has those whose next I am not in."
      responses:
        '200': {description: The list., content: {application/json: {schema: {$ref: '#/components/schemas/LeagueList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/league-invites/{code}:
    get:
      operationId: previewLeague
      security: [{}, {bearer: []}]
      x-rate: invite
      tags: [Leagues]
      summary: Look at a league by its link, without joining
      description: "It shows the latest season. For someone who is not in it, it has no `you` and no players' ids."
      parameters:
        - {$ref: '#/components/parameters/LeagueCode'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/league-invites/{code}/accept:
    post:
      operationId: joinLeague
      x-repeatable: true
      x-rate: invite
      x-needs-terms: true
      tags: [Leagues]
      summary: Join a league
      description: "This accepts an invitation too. For someone who is in it already it answers again."
      parameters:
        - {$ref: '#/components/parameters/LeagueCode'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}:
    get:
      operationId: getLeague
      tags: [Leagues]
      summary: A season with its table
      description: "For its players, and those who are invited. Read it again when its `revision` in my lists changes."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: renameLeague
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Rename a league that I host
      parameters:
        - {$ref: '#/components/parameters/ID'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/LeagueChange'}}}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: cancelLeague
      tags: [Leagues]
      summary: Cancel a season that I host, before its start
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '204': {description: It is gone.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/start:
    post:
      operationId: startLeague
      x-repeatable: true
      tags: [Leagues]
      summary: Start a season that I host
      description: "It draws up the fixtures, and their first matches start within seconds. Invitations lapse. Starting again changes nothing."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/fixtures:
    get:
      operationId: listFixtures
      tags: [Leagues]
      summary: A season's fixtures and results
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: player_id, in: query, description: Only this player's., schema: {type: string, format: uuid}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200': {description: A page., content: {application/json: {schema: {$ref: '#/components/schemas/FixtureList'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/invitations:
    post:
      operationId: inviteToLeague
      x-repeatable: true
      x-rate: create
      tags: [Leagues]
      summary: Invite a friend to a season that has not started
      description: "They get a push, and the season shows in their list. Inviting again changes nothing."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InvitationRequest'}}}
      responses:
        '204': {description: Invited.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/players/{player}:
    delete:
      operationId: removeFromLeague
      tags: [Leagues]
      summary: Leave a season, decline it, or remove a player
      description: "With my own id I leave or decline. In a running season that resigns my matches, and gives up those to come. The host can remove another player until the start."
      parameters:
        - {$ref: '#/components/parameters/ID'}
        - {name: player, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '204': {description: They are out.}
        default: {$ref: '#/components/responses/Problem'}
  /v1/leagues/{id}/next-season:
    post:
      operationId: joinNextSeason
      x-repeatable: true
      x-rate: create
      x-needs-terms: true
      tags: [Leagues]
      summary: Join the season after a finished one
      description: "The first to ask opens it, with the same name, rules and link, and the others are invited. Asking again answers again."
      parameters:
        - {$ref: '#/components/parameters/ID'}
      responses:
        '200': {description: The next season., content: {application/json: {schema: {$ref: '#/components/schemas/League'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    LeagueCode: {name: code, in: path, required: true, description: "A league's `invite_code`, which all its seasons share.", schema: {type: string}}
  schemas:
    LeagueRequest:
      type: object
      required: [name]
      properties:
        name: {type: string, description: Up to 40 characters.}
        game: {type: string, description: Required unless `rule_set` gives it.}
        preset: {type: string}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_set: {type: string, format: uuid, description: One of my saved sets of house rules. `rules` overrides it.}
        decks: {type: array, items: {type: string}, description: "As for a match. The built-in deck takes over if one of them goes, or I do."}
        seats: {type: integer, description: The players in each match. By default the fewest that the rules allow.}
        turn_seconds: {type: integer, description: From 1 to 14 days' worth; one day by default.}
        vacations: {type: boolean, description: As for a match. True by default.}
        quiet_hours: {type: boolean, description: As for a match. True by default.}
        matches_at_once: {type: integer, description: "How many of the league's matches a player has going: from 1 to 5, and 3 by default."}
      example: {name: Sunday club, game: pesten, turn_seconds: 86400}
    LeagueChange:
      type: object
      required: [name]
      properties:
        name: {type: string}
      example: {name: Monday club}
    LeagueSummary:
      type: object
      required: [id, name, game, preset, season, status, player_count, revision]
      properties:
        id: {type: string, format: uuid, description: Each season has its own.}
        name: {type: string, description: "Empty if it has been removed, or I block its author."}
        game: {type: string}
        preset: {type: string}
        season: {type: integer, description: From 1.}
        status: {type: string, description: "`open`, `running` or `finished`."}
        player_count: {type: integer}
        you: {type: string, description: "`invited`, or a status as in the table."}
        revision: {type: integer, description: "It grows with every change to the season's players, fixtures or name."}
      example: {id: 0194f1c5-11aa-7c20-8f3b-2a6d9e4c7b10, name: Sunday club, game: pesten, preset: standard, season: 1, status: running, player_count: 6, you: playing, revision: 14}
    LeagueList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LeagueSummary'}}
    League:
      type: object
      description: One season of a league. It has all of a `LeagueSummary`.
      required: [id, name, game, preset, season, status, player_count, revision, invite_code, invite_url, rules, rule_changes, seats, turn_seconds, matches_at_once, min_players, max_players, matches_each, fixtures, fixtures_left, points_for_win, points_for_draw, tie_breaks, table, invited, created_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        game: {type: string}
        preset: {type: string}
        season: {type: integer}
        status: {type: string}
        player_count: {type: integer}
        you: {type: string}
        revision: {type: integer}
        invite_code: {type: string}
        invite_url: {type: string}
        host: {$ref: '#/components/schemas/LeagueEntrant'}
        rules: {$ref: '#/components/schemas/Rules'}
        rule_changes: {type: array, items: {type: string}}
        seats: {type: integer}
        turn_seconds: {type: integer}
        vacations: {type: boolean, description: True if a vacation holds a player's clock in its matches.}
        quiet_hours: {type: boolean, description: True if their deadlines keep out of their player's quiet hours.}
        matches_at_once: {type: integer}
        min_players: {type: integer}
        max_players: {type: integer}
        matches_each: {type: integer, description: "How many matches each player has in the season. Before the start, with those who have joined so far."}
        fixtures: {type: integer, description: How many the season has; 0 before the start.}
        fixtures_left: {type: integer}
        points_for_win: {type: integer}
        points_for_draw: {type: integer}
        tie_breaks: {type: array, items: {type: string}, description: "The fields of a standing that part equal points, in their order."}
        table: {type: array, description: The best first., items: {$ref: '#/components/schemas/LeagueStanding'}}
        invited: {type: array, description: Who has not answered yet., items: {$ref: '#/components/schemas/LeagueEntrant'}}
        previous_id: {type: string, format: uuid, description: "The season before, which only its own players can read."}
        next_id: {type: string, format: uuid, description: "The season after, once someone has opened it."}
        created_at: {type: string, format: date-time}
        ended_at: {type: string, format: date-time}
    LeagueEntrant:
      type: object
      required: [display_name]
      properties:
        player_id: {type: string, format: uuid, description: Absent for a deleted player.}
        display_name: {type: string}
    LeagueStanding:
      type: object
      required: [rank, display_name, status, points, played, won, drawn, lost, head_to_head, strength]
      properties:
        rank: {type: integer, description: Shared by those whom no tie-break parts.}
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        status: {type: string, description: "`playing`, `left`, or `dropped` after the clock took two matches in a row."}
        points: {type: integer}
        played: {type: integer, description: With walkovers.}
        won: {type: integer}
        drawn: {type: integer}
        lost: {type: integer}
        head_to_head: {type: integer, description: How often they came out ahead of a player who has as many points.}
        strength: {type: integer, description: The points of all whom they came out ahead of.}
      example: {rank: 1, display_name: Ana, status: playing, points: 6, played: 4, won: 3, drawn: 0, lost: 1, head_to_head: 1, strength: 10}
    Fixture:
      type: object
      required: [number, status, players]
      properties:
        number: {type: integer}
        status: {type: string, description: "`scheduled`, `playing`, `played`, `walkover`, or `void`, which counts for nobody."}
        players: {type: array, items: {$ref: '#/components/schemas/FixturePlayer'}}
        match_id: {type: string, format: uuid, description: Only in my own fixtures.}
        ended_at: {type: string, format: date-time}
      example: {number: 3, status: played, players: [{display_name: Ana, outcome: won, points: 2}, {display_name: Bo, outcome: lost, points: 0}]}
    FixturePlayer:
      type: object
      required: [display_name, points]
      properties:
        player_id: {type: string, format: uuid}
        display_name: {type: string}
        outcome: {type: string, description: "`won`, `drawn`, `lost`, `timed_out` or `absent`."}
        points: {type: integer}
    FixtureList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Fixture'}}
        next_cursor: {type: string}
