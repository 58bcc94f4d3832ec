components:
  schemas:
    Command:
      type: object
      description: |
        One flat shape for every command of every game. The schemas named `…Command` say which fields each type takes.
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer, description: "From `legal`. With an old one the command is refused as `stale_turn`; without, it applies to the present."}
        seat: {type: integer}
        card: {type: string}
        text: {type: string}
        emoji: {type: string}
        level: {type: string}
      example: {type: play, card: 7H, turn: 9}
    ResignCommand:
      x-command: {type: resign}
      type: object
      description: "Leave a match that has started."
      required: [type]
      properties: {type: {type: string}}
      example: {type: resign}
    ReactCommand:
      x-command: {type: react}
      type: object
      description: "Show the table one emoji. A seat can do so 300 times in a match."
      required: [type, emoji]
      properties: {type: {type: string}, emoji: {type: string}}
      example: {type: react, emoji: 🎉}
    NudgeCommand:
      x-command: {type: nudge}
      type: object
      description: "Ask the people whom the match awaits to move, once per turn of theirs."
      required: [type]
      properties: {type: {type: string}}
      example: {type: nudge}
    ResumeCommand:
      x-command: {type: resume}
      type: object
      description: "Take my seat back from the bot that stands in for me. Any move does that too."
      required: [type]
      properties: {type: {type: string}}
      example: {type: resume}
    LeaveCommand:
      x-command: {type: leave}
      type: object
      description: "Give up my seat in the lobby."
      required: [type]
      properties: {type: {type: string}}
      example: {type: leave}
    StartCommand:
      x-command: {type: start}
      type: object
      description: "As the host, start with those who are seated. `seat` names who begins, in a game that allows it."
      required: [type]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: start}
    TakeSeatCommand:
      x-command: {type: take_seat}
      type: object
      description: "In the lobby of a match with teams, move to a free seat, or change places with a bot."
      required: [type, seat]
      properties: {type: {type: string}, seat: {type: integer}}
      example: {type: take_seat, seat: 2}
    AddBotCommand:
      x-command: {type: add_bot}
      type: object
      description: "As the host, seat a bot in the lobby."
      required: [type]
      properties: {type: {type: string}, level: {type: string}}
      example: {type: add_bot, level: easy}
    CancelCommand:
      x-command: {type: cancel}
      type: object
      description: "As the host, close the lobby."
      required: [type]
      properties: {type: {type: string}}
      example: {type: cancel}
