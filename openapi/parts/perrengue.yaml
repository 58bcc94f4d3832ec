components:
  schemas:
    Command:
      properties:
        more: {type: boolean, description: "Perrengue! `tell`: post a part and keep the floor."}
        cat: {type: boolean, description: "Perrengue! `vote`: for the Cat's story."}
        kind: {type: string, description: "Perrengue! `vote`: `best`, the default, or `dullest`."}
        target: {type: integer, description: "Perrengue! `play_card`: the seat that `fake_news` hits."}
        story_card: {type: string, description: "Perrengue! `play_card`: the story card that `redraw` swaps."}
    State:
      oneOf: [{$ref: '#/components/schemas/PerrengueState'}]
      discriminator: {mapping: {perrengue: '#/components/schemas/PerrengueState'}}
    PerrengueRules:
      type: object
      description: "The rules of Perrengue!."
      properties:
        modes: {type: array, items: {type: string}, description: "Any of `multiple_choice`, `respectful`, `endless`, `judgement`, `constant`, `calm` and `feline`; `constant` goes with neither `calm` nor `judgement`."}
        tie: {type: string, description: "`carry_over`, `retell` or `cat`."}
        order: {type: string, description: "`in_turn` or `together`."}
        telling: {type: string, description: "`written` or `spoken`."}
        starter: {type: integer, description: "The seat that starts, or -1 to draw lots. The seat in the host's `start` command overrules it."}
        recordings: {type: string, description: "`none`, `voice`, or `video`, which allows voice too. A match from before this rule lacks it."}
      example: {modes: [feline], tie: carry_over, order: in_turn, telling: written, starter: -1, recordings: none}
    PerrengueCard:
      type: object
      description: "A card in the reader's language. `text` is empty once its deck was erased."
      required: [id, text]
      properties:
        id: {type: string}
        text: {type: string}
        name: {type: string}
        emoji: {type: string}
        effect: {type: string, description: "On Perrengue cards: `twist`, `sing`, `mime`, `language`, `secret_item`, `redraw`, `mirage`, `second_item`, `fake_news` or `meow`."}
        hint: {type: string, description: "On Perrengue cards: when it is played and what it does."}
        takes_text: {type: boolean, description: "Offer a field for `play_card`'s optional `text`."}
      example: {id: p08, name: Now a Musical, text: Every story this round must be sung or told in rhyme., effect: sing, hint: "Before any story: every story is sung or rhymed."}
    PerrengueWords:
      type: object
      description: "Where a player's words are kept, and their measure. It appears only in a replay."
      required: [ref, length, bytes]
      properties:
        ref: {type: integer}
        length: {type: integer}
        bytes: {type: integer}
        emoji_only: {type: boolean}
        recording: {$ref: '#/components/schemas/RecordingMeasure'}
      example: {ref: 14, length: 31, bytes: 31}
    PerrenguePart:
      type: object
      description: "A part of a story."
      required: [text]
      properties:
        text: {type: string, description: "As typed, or empty if withheld. For a recording without a caption, it says that it is one."}
        recording: {$ref: '#/components/schemas/Recording'}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
        added: {type: boolean, description: "It was added in the closing."}
      example: {text: The chicken paid.}
    PerrengueSuggestion:
      type: object
      description: "An idea for a teller who is stuck."
      required: [seat, text]
      properties:
        seat: {type: integer}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
      example: {seat: 2, text: Blame the baker.}
    PerrengueStory:
      type: object
      description: "One seat's story."
      required: [seat, status, parts]
      properties:
        seat: {type: integer}
        status: {type: string, description: "`waiting`, `telling`, `told` or `skipped`."}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        parts: {type: array, items: {$ref: '#/components/schemas/PerrenguePart'}}
        earlier_parts: {type: array, items: {$ref: '#/components/schemas/PerrenguePart'}, description: "The first telling, during a retelling."}
        behind: {type: boolean, description: "It was told before the items changed or a twist came."}
        stuck: {type: boolean, description: "Its teller showed the card and welcomes suggestions."}
        timed_out: {type: boolean, description: "The clock skipped it, or ended it after its last part."}
        suggestions: {type: array, items: {$ref: '#/components/schemas/PerrengueSuggestion'}}
      example: {seat: 0, status: told, card: {id: s09, text: I only popped out for some bread…}, parts: [{text: The chicken paid.}]}
    PerrenguePlayedCard:
      type: object
      description: "A Perrengue card on the table, with its player's words if any."
      required: [card]
      properties:
        card: {$ref: '#/components/schemas/PerrengueCard'}
        seat: {type: integer, description: "Absent if it was turned up from the pile."}
        target: {type: integer}
        outranked: {type: boolean, description: "`mime` sets it aside."}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
      example: {seat: 1, card: {id: p08, name: Now a Musical, text: Every story this round must be sung or told in rhyme., effect: sing, hint: "Before any story: every story is sung or rhymed."}}
    PerrengueTeller:
      type: object
      description: "A seat, or the Cat."
      properties:
        seat: {type: integer}
        cat: {type: boolean}
      example: {seat: 1}
    PerrengueBallot:
      type: object
      description: "A vote for the story of `seat`, or for the Cat's."
      required: [voter, kind]
      properties:
        voter: {type: integer}
        kind: {type: string, description: "`best` or `dullest`."}
        seat: {type: integer}
        cat: {type: boolean}
      example: {voter: 0, kind: best, seat: 1}
    PerrengueOutcome:
      type: object
      description: "A round that has ended. `winner` is absent if nobody won it."
      required: [round, starter, items, in_force, stories, ballots, cause, points]
      properties:
        round: {type: integer, description: "From 1."}
        starter: {type: integer}
        retelling: {type: boolean}
        items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "What the stories are about; empty while face down."}
        hidden_items: {type: integer, description: "How many items lie face down."}
        carried_items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "At stake too, after a tie."}
        in_force: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'}, description: "The cards that hold for the round."}
        played: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'}, description: "The round's cards that did one thing at once."}
        stories: {type: array, items: {$ref: '#/components/schemas/PerrengueStory'}, description: "By rising seat. A story's card is absent until it is told or shown, except for its teller."}
        cat_story: {$ref: '#/components/schemas/PerrengueCard'}
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'}, description: "Those that counted."}
        cause: {type: string, description: "`vote`, `tie`, `carry_over`, `no_retelling` or `meow`."}
        winner: {$ref: '#/components/schemas/PerrengueTeller'}
        points: {type: integer, description: "What the winner scored."}
        card_to: {type: integer, description: "The seat that drew a Perrengue card."}
      example: {round: 1, starter: 0, items: [{id: i01, text: a rubber chicken, emoji: 🐔}], in_force: [], stories: [], ballots: [], cause: carry_over, points: 0}
    PerrengueState:
      type: object
      description: "A match of Perrengue! as one viewer may see it. When a round ends, all of it moves to `last_round`."
      required: [game, phase, hint, round, starter, items, in_force, stories, ballots, voted, points, cat_points, hand_sizes, hand, story_cards, stock]
      properties:
        game: {type: string}
        phase: {type: string, description: "`opening`, `telling`, `closing`, `voting`, `gift` or `over`."}
        hint: {type: string, description: "What the viewer can do now, in their language."}
        round: {type: integer, description: "From 1."}
        starter: {type: integer}
        retelling: {type: boolean}
        items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "What the stories are about; empty while face down."}
        hidden_items: {type: integer, description: "How many items lie face down."}
        carried_items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "At stake too, after a tie."}
        in_force: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'}, description: "The cards that hold for the round."}
        played: {type: array, items: {$ref: '#/components/schemas/PerrenguePlayedCard'}, description: "The round's cards that did one thing at once."}
        stories: {type: array, items: {$ref: '#/components/schemas/PerrengueStory'}, description: "By rising seat. A story's card is absent until it is told or shown, except for its teller."}
        cat_story: {$ref: '#/components/schemas/PerrengueCard'}
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'}, description: "The viewer's own. If the match ends in mid vote, they stay sealed and count for nothing."}
        text_rule: {type: string, description: "`emoji_only` while stories are mimed."}
        text_room: {type: integer, description: "How many more characters the viewer's story can take, while they are asked for some."}
        recording_rule: {type: string, description: "What a story may be recorded as now: `voice`, `video` (or voice), or `silent_video` while stories are mimed. Absent if not at all."}
        recording_room: {type: integer, description: "How many more seconds of recordings the viewer's story can take, beside `text_room`."}
        voted: {type: array, items: {type: integer}, description: "The seats that have voted for the best story."}
        voted_dullest: {type: array, items: {type: integer}, description: "The same for the dullest, during such a vote."}
        target: {type: integer, description: "The points that win, for a player who holds no Perrengue card. Absent in `endless`."}
        points: {type: array, items: {type: integer}, description: "By seat."}
        cat_points: {type: integer}
        laughs: {type: array, items: {type: integer}, description: "By seat, in `endless`."}
        cat_laughs: {type: integer}
        hand_sizes: {type: array, items: {type: integer}, description: "How many Perrengue cards each seat holds."}
        hand: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "The viewer's Perrengue cards."}
        story_cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}, description: "The viewer's story cards."}
        hands: {type: array, items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}, description: "Every seat's `hand`, where nothing is hidden."}
        story_hands: {type: array, items: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}, description: "Every seat's `story_cards`, where nothing is hidden."}
        stock: {$ref: '#/components/schemas/PerrengueStock'}
        calm: {type: boolean, description: "This round has no Perrengue cards."}
        excluded: {type: array, items: {type: string}, description: "The effects that players took out."}
        last_round: {$ref: '#/components/schemas/PerrengueOutcome'}
      example:
        game: perrengue
        phase: telling
        hint: "Tell a story about the item, built on your story card."
        round: 1
        starter: 0
        items: [{id: i01, text: a rubber chicken, emoji: 🐔}]
        in_force: []
        stories: [{seat: 0, status: telling, parts: []}, {seat: 1, status: waiting, parts: []}, {seat: 2, status: waiting, parts: []}]
        ballots: []
        text_room: 2000
        voted: []
        points: [0, 0, 0]
        cat_points: 0
        hand_sizes: [0, 0, 0]
        hand: []
        story_cards: [{id: s09, text: I only popped out for some bread…}]
        stock: {items: 39, stories: 59, perrengues: 20}
    PerrengueStock:
      type: object
      description: "How many cards are left in each pile."
      required: [items, stories, perrengues]
      properties:
        items: {type: integer}
        stories: {type: integer}
        perrengues: {type: integer}
      example: {items: 39, stories: 59, perrengues: 20}
    PerrengueTellCommand:
      x-command: {game: perrengue, type: tell}
      type: object
      description: "Tell my story, or with `more` a part of it. It needs `text` or `recording`, but for the last part of a spoken story."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        card: {type: string, description: "The story card, in `multiple_choice`."}
        more: {type: boolean}
        recording: {type: string, description: "The id of an upload of mine to this match. `text` is then an optional caption."}
      example: {type: tell, text: The chicken paid., turn: 4}
    PerrengueVoteCommand:
      x-command: {game: perrengue, type: vote}
      type: object
      description: "Vote for the story of `seat`, or with `cat` for the Cat's. It is final, and sealed until the vote closes."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        seat: {type: integer}
        cat: {type: boolean}
        kind: {type: string, description: "`best`, the default, or `dullest`."}
      example: {type: vote, seat: 1, kind: best}
    PerrengueGiftCommand:
      x-command: {game: perrengue, type: gift}
      type: object
      description: "As the round's winner, pick who draws a Perrengue card."
      required: [type, seat]
      properties:
        type: {type: string}
        turn: {type: integer}
        seat: {type: integer}
      example: {type: gift, seat: 2}
    PerrenguePlayCardCommand:
      x-command: {game: perrengue, type: play_card}
      type: object
      description: "Play a Perrengue card, in anyone's turn. `target` is for `fake_news`; `text`, up to 500 characters, says how a twist happens or names a language."
      required: [type, card]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string}
        target: {type: integer}
        story_card: {type: string, description: "For `redraw` in `multiple_choice`: the one to swap. The first by default."}
        text: {type: string}
      example: {type: play_card, card: p18, target: 1}
    PerrengueReadyCommand:
      x-command: {game: perrengue, type: ready}
      type: object
      description: "Pass the opening or the closing, or end a story in parts as it stands."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: ready}
    PerrengueAddCommand:
      x-command: {game: perrengue, type: add}
      type: object
      description: "In the closing, fit my story to what changed after I told it. It needs `text` or `recording`."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        recording: {type: string, description: "The id of an upload of mine to this match. `text` is then an optional caption."}
      example: {type: add, text: It was a sock all along.}
    PerrengueSkipCommand:
      x-command: {game: perrengue, type: skip}
      type: object
      description: "Tell no story this round. Any parts are withdrawn."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: skip}
    PerrengueShowCardCommand:
      x-command: {game: perrengue, type: show_card}
      type: object
      description: "Show my story card and ask for suggestions. In `multiple_choice` this chooses the card."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string, description: "The story card, in `multiple_choice`."}
      example: {type: show_card}
    PerrengueSuggestCommand:
      x-command: {game: perrengue, type: suggest}
      type: object
      description: "Suggest a story, in up to 500 characters, to a teller who is stuck. `seat` is needed only if several are."
      required: [type, text]
      properties:
        type: {type: string}
        turn: {type: integer}
        text: {type: string}
        seat: {type: integer}
      example: {type: suggest, seat: 0, text: Blame the baker.}
    PerrengueBringBackCommand:
      x-command: {game: perrengue, type: bring_back}
      type: object
      description: "As the host of a `calm` match, bring the Perrengue cards back from the next round."
      required: [type]
      properties:
        type: {type: string}
        turn: {type: integer}
      example: {type: bring_back}
    PerrengueTableSetEvent:
      x-event: {game: perrengue, type: table_set}
      type: object
      description: "The game's first event: who hosts, and the effects that players took out."
      required: [host, excluded]
      properties:
        host: {type: integer}
        excluded: {type: array, items: {type: string}}
      example: {host: 0, excluded: [mime]}
    PerrengueRoundStartedEvent:
      x-event: {game: perrengue, type: round_started}
      type: object
      description: "The seat starts a round. Its item lies face down, and appears only where nothing is hidden."
      required: [round]
      properties:
        round: {type: integer}
        calm: {type: boolean}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {round: 1}
    PerrengueItemsRevealedEvent:
      x-event: {game: perrengue, type: items_revealed}
      type: object
      description: "The round's items are turned up."
      required: [card_ids]
      properties:
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {card_ids: [i01], cards: [{id: i01, text: a rubber chicken, emoji: 🐔}]}
    PerrengueTellingStartedEvent:
      x-event: {game: perrengue, type: telling_started}
      type: object
      description: "These seats owe a story: all of them, or one whose card was swapped in the closing."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 1, 2]}
    PerrengueStoryCardsDrawnEvent:
      x-event: {game: perrengue, type: story_cards_drawn}
      type: object
      description: "The seat drew story cards, which only it sees."
      properties:
        count: {type: integer}
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {count: 1, card_ids: [s09], cards: [{id: s09, text: I only popped out for some bread…}]}
    PerrengueFloorGivenEvent:
      x-event: {game: perrengue, type: floor_given}
      type: object
      description: "These seats may tell now."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0]}
    PerrengueToldEvent:
      x-event: {game: perrengue, type: told}
      type: object
      description: "The seat told a story, or with `more` a part, whose card others do not see yet. There is no text if it was spoken, or only ends the earlier parts."
      properties:
        more: {type: boolean}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
        recording: {$ref: '#/components/schemas/Recording'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {text: The chicken paid., card_id: s09, card: {id: s09, text: I only popped out for some bread…}}
    PerrengueSkippedEvent:
      x-event: {game: perrengue, type: skipped}
      type: object
      description: "The seat tells no story this round."
      example: {}
    PerrengueCardShownEvent:
      x-event: {game: perrengue, type: card_shown}
      type: object
      description: "The seat is stuck, and shows its story card."
      required: [card_id]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: s09, card: {id: s09, text: I only popped out for some bread…}}
    PerrengueSuggestedEvent:
      x-event: {game: perrengue, type: suggested}
      type: object
      description: "The seat suggested a story."
      required: [to]
      properties:
        to: {type: integer}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
      example: {to: 0, text: Blame the baker.}
    PerrengueCatToldEvent:
      x-event: {game: perrengue, type: cat_told}
      type: object
      description: "A story card was drawn as the Cat's story."
      required: [card_id]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: s02, card: {id: s02, text: The lift stopped between two floors…}}
    PerrengueClosingStartedEvent:
      x-event: {game: perrengue, type: closing_started}
      type: object
      description: "All stories are told, and the closing waits for these seats."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [2]}
    PerrengueAddedEvent:
      x-event: {game: perrengue, type: added}
      type: object
      description: "The seat added to its story."
      properties:
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
        recording: {$ref: '#/components/schemas/Recording'}
      example: {text: It was a sock all along.}
    PerrengueAwaitingEvent:
      x-event: {game: perrengue, type: awaiting}
      type: object
      description: "These seats must act now. Matches at revision 1 lack it, so go by the match's `waiting_for`."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 2]}
    PerrengueReadiedEvent:
      x-event: {game: perrengue, type: readied}
      type: object
      description: "The seat passed the opening or the closing."
      example: {}
    PerrengueCardPlayedEvent:
      x-event: {game: perrengue, type: card_played}
      type: object
      description: "The seat played a Perrengue card."
      required: [card_id, effect]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
        target: {type: integer}
        words: {$ref: '#/components/schemas/PerrengueWords'}
        text: {type: string, description: "As typed, or empty if withheld."}
        withheld: {type: boolean, description: "The words were erased, or are not for this reader."}
      example: {card_id: p08, effect: sing, card: {id: p08, name: Now a Musical, text: Every story this round must be sung or told in rhyme., effect: sing, hint: "Before any story: every story is sung or rhymed."}}
    PerrengueCardTurnedUpEvent:
      x-event: {game: perrengue, type: card_turned_up}
      type: object
      description: "A Perrengue card was turned up from the pile, in `constant` or for a retelling."
      required: [card_id, effect]
      properties:
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
      example: {card_id: p08, effect: sing, card: {id: p08, name: Now a Musical, text: Every story this round must be sung or told in rhyme., effect: sing, hint: "Before any story: every story is sung or rhymed."}}
    PerrengueStoryCardSwappedEvent:
      x-event: {game: perrengue, type: story_card_swapped}
      type: object
      description: "The seat dropped its story and its card, and drew another. Only it sees the cards."
      properties:
        old_card_id: {type: string}
        old_card: {$ref: '#/components/schemas/PerrengueCard'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {old_card_id: s09, old_card: {id: s09, text: I only popped out for some bread…}, card_id: s02, card: {id: s02, text: The lift stopped between two floors…}}
    PerrengueItemAddedEvent:
      x-event: {game: perrengue, type: item_added}
      type: object
      description: "Another item joined the round. Nobody sees one that is face down."
      properties:
        face_down: {type: boolean}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {card_id: i03, card: {id: i03, text: a soggy sock, emoji: 🧦}}
    PerrengueItemReplacedEvent:
      x-event: {game: perrengue, type: item_replaced}
      type: object
      description: "A new item replaced the round's first."
      required: [old_card_id, card_id]
      properties:
        old_card_id: {type: string}
        old_card: {$ref: '#/components/schemas/PerrengueCard'}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
      example: {old_card_id: i01, old_card: {id: i01, text: a rubber chicken, emoji: 🐔}, card_id: i03, card: {id: i03, text: a soggy sock, emoji: 🧦}}
    PerrengueVotingStartedEvent:
      x-event: {game: perrengue, type: voting_started}
      type: object
      description: "The vote is open, for these kinds of ballot."
      required: [kinds]
      properties:
        kinds: {type: array, items: {type: string}}
      example: {kinds: [best]}
    PerrengueVotedEvent:
      x-event: {game: perrengue, type: voted}
      type: object
      description: "The seat voted. Only it sees for whom."
      required: [kind]
      properties:
        kind: {type: string}
        seat: {type: integer}
        cat: {type: boolean}
      example: {kind: best}
    PerrengueAbstainedEvent:
      x-event: {game: perrengue, type: abstained}
      type: object
      description: "The seat's time to vote ran out."
      example: {}
    PerrengueVoteClosedEvent:
      x-event: {game: perrengue, type: vote_closed}
      type: object
      description: "The ballots that count, without those by and for leavers."
      required: [ballots]
      properties:
        ballots: {type: array, items: {$ref: '#/components/schemas/PerrengueBallot'}}
      example: {ballots: [{voter: 0, kind: best, seat: 1}]}
    PerrengueRetellingStartedEvent:
      x-event: {game: perrengue, type: retelling_started}
      type: object
      description: "After a tie, these seats tell their stories again."
      required: [seats]
      properties:
        seats: {type: array, items: {type: integer}}
      example: {seats: [0, 1, 2]}
    PerrengueRoundEndedEvent:
      x-event: {game: perrengue, type: round_ended}
      type: object
      description: "The round is over. The cards are the items that were at stake; `winner` is absent if nobody won."
      required: [round, cause, points, card_ids]
      properties:
        round: {type: integer}
        cause: {type: string, description: "`vote`, `tie`, `carry_over`, `no_retelling` or `meow`."}
        winner: {$ref: '#/components/schemas/PerrengueTeller'}
        points: {type: integer}
        card_ids: {type: array, items: {type: string}}
        cards: {type: array, items: {$ref: '#/components/schemas/PerrengueCard'}}
      example: {round: 1, cause: vote, winner: {seat: 1}, points: 1, card_ids: [i01], cards: [{id: i01, text: a rubber chicken, emoji: 🐔}]}
    PerrengueGiftOwedEvent:
      x-event: {game: perrengue, type: gift_owed}
      type: object
      description: "The seat must pick who draws a Perrengue card."
      example: {}
    PerrengueCardGivenEvent:
      x-event: {game: perrengue, type: card_given}
      type: object
      description: "`to` drew a Perrengue card, which only it sees. The event's seat is the giver, and is absent in `judgement`."
      required: [to]
      properties:
        to: {type: integer}
        card_id: {type: string}
        card: {$ref: '#/components/schemas/PerrengueCard'}
        effect: {type: string}
      example: {to: 2}
    PerrengueCardsBroughtBackEvent:
      x-event: {game: perrengue, type: cards_brought_back}
      type: object
      description: "The host ended the calm, from the next round."
      example: {}
