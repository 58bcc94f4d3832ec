components:
  schemas:
    Command:
      properties:
        suit: {type: string}
        call: {type: boolean}
        also: {type: array, items: {type: string}}
        rank: {type: string}
    State:
      oneOf: [{$ref: '#/components/schemas/PestenState'}]
      discriminator: {mapping: {pesten: '#/components/schemas/PestenState'}}
    PestenState:
      type: object
      description: |
        Pesten as one viewer may see it. A card is its rank (`2`–`9`, `T`, `J`, `Q`, `K`, `A`) and suit (`C`, `D`, `H`, `S`),
        or the joker `JK`. In the colours deck it is `0`–`9`, `S` (skip), `R` (reverse) or `D` (+2) and a colour
        (`R`, `Y`, `G`, `B`), or a wild: `WW`, `W4`.
      required: [game, phase, hint, hand, hand_sizes, top, penalty, direction, stock, discards, called, dealer, round, out]
      properties:
        game: {type: string}
        phase: {type: string, description: "`play`, `drawn`, `give` or `finished`."}
        hint: {type: string, description: "What the viewer can do now, in their language."}
        hand: {type: array, items: {type: string}, description: "The viewer's cards, in the order that they came."}
        hands: {type: array, items: {type: array, items: {type: string}}, description: "By seat, only where nothing is hidden."}
        hand_sizes: {type: array, items: {type: integer}, description: By seat.}
        top: {type: string, description: "Empty until the first card, under the rule `lead: free`."}
        suit: {type: string, description: "The suit in force. Absent where any may follow, as on a joker."}
        penalty: {type: integer, description: The cards that `current` must draw or pass on.}
        direction: {type: integer, description: "1 for rising seat order, -1 for falling."}
        stock: {type: integer, description: A count.}
        discards: {type: integer, description: "A count, `top` included."}
        called: {type: array, items: {type: boolean}, description: "By seat, whose last-card call stands."}
        current: {type: integer, description: "Whose turn it is; in `give`, who moves afterwards. Absent once finished."}
        duty: {type: string, description: "Why the turn of `current` goes on: `again`, `cover`, or `play_on` after a penalty. `lead` on an empty pile."}
        drawn: {type: string, description: The card that the viewer has just drawn.}
        picked: {type: array, items: {type: boolean}, description: "In `give`: by seat, who has picked."}
        gift: {type: string, description: "In `give`: the viewer's pick. It stays in `hand` until all have picked."}
        gives_to: {type: integer, description: "In `give`: the seat that gets the viewer's card."}
        dealer: {type: integer}
        round: {type: integer, description: From 1.}
        out: {type: array, items: {type: boolean}, description: "By seat, who has left or was eliminated."}
        scores: {type: array, items: {type: integer}, description: "By seat, if the rules keep score."}
        target: {type: integer, description: If the rules keep score.}
        last_round: {$ref: '#/components/schemas/PestenRoundEndedEvent'}
        against: {type: string, description: "The penalty's latest draw card, if that is not `top`."}
        skips: {type: integer, description: The turns that `current` misses unless they answer the skip.}
        sits_out: {type: array, items: {type: integer}, description: "By seat, the turns still to miss, under `skip_stacking: add_up`."}
        follow: {type: string, description: "`lower` or `higher`, if `top` asks that of this turn."}
        demand: {$ref: '#/components/schemas/PestenDemand'}
        suspect: {type: integer, description: The seat whose card `current` may challenge.}
        places: {type: array, items: {type: integer}, description: "The seats that have gone out of a round that goes on, the first one first."}
        teams: {type: array, items: {type: integer}, description: "By seat, its team, if the rules have teams."}
      example:
        game: pesten
        phase: play
        hint: Play a card that fits, or draw.
        hand: [7H, KD]
        hand_sizes: [2, 5]
        top: 7S
        suit: S
        penalty: 0
        direction: 1
        stock: 31
        discards: 16
        called: [false, false]
        current: 0
        dealer: 1
        round: 1
        out: [false, false]
    PestenRules:
      type: object
      description: The house rules. `GET /v1/games` gives each key's range and explains it in the reader's language.
      properties:
        deck: {type: string, description: "`52`, `36`, `32` or `colours`."}
        packs: {type: integer}
        jokers: {type: integer, description: In each pack.}
        hand_size: {type: integer}
        effects:
          type: object
          description: By rank or exact card. An entry replaces the preset's, and `{}` makes the card plain.
          additionalProperties: {$ref: '#/components/schemas/PestenEffect'}
        stacking: {type: string, description: "`same`, `none`, `upward`, `any` or `matching`."}
        after_penalty: {type: string, description: "`lose_turn` or `play_on`."}
        draw_limit: {type: integer, description: 0 for no limit.}
        voluntary_draw: {type: boolean}
        after_draw: {type: string, description: "`drawn_card`, `any_card` or `end_turn`."}
        start_card: {type: string, description: "`apply`, `ignore` or `redraw`."}
        wild_on_wild: {type: boolean}
        finish_on_special: {type: boolean}
        final_penalty: {type: boolean, description: A last card's penalty is still drawn.}
        reverse_skips: {type: boolean, description: "With two players, a reverse skips."}
        call: {type: string, description: "`before_last`, `with_second_last` or `none`."}
        missed_call_penalty: {type: integer}
        false_call_penalty: {type: integer}
        empty_stock: {type: string, description: "`reshuffle` or `pass`."}
        skip_stacking: {type: string, description: "`none`, `pass_on` or `add_up`."}
        challenge: {type: boolean, description: "A `last_resort` draw card may be a bluff, and be challenged."}
        several: {type: string, description: "`none` or `same_rank`."}
        jump_in: {type: boolean, description: A copy of the top card may be laid out of turn.}
        keep_drawn: {type: boolean, description: "If false, a drawn card that fits must be laid."}
        lead: {type: string, description: "`turned`, `dealers_card` or `free`."}
        next_dealer: {type: string, description: "`rotate`, `winner` or `loser`."}
        finish_penalty: {type: integer, description: "What a barred last card costs. With 0 it is refused."}
        round_end: {type: string, description: "`first_out` or `last_holder`."}
        teams: {type: integer, description: "0, or 2 to 5. A seat's team is its number modulo this."}
        scoring: {$ref: '#/components/schemas/PestenScoring'}
      example: {stacking: upward, effects: {K: {again: true}, T: {}}}
    PestenEffect:
      type: object
      description: What a card does.
      properties:
        draw: {type: integer, description: The penalty of whoever it `hits`.}
        wild: {type: boolean}
        name_suit: {type: boolean, description: "It implies `wild`, unless it `must_match`."}
        skip: {type: boolean}
        reverse: {type: boolean}
        again: {type: boolean}
        cover: {type: boolean, description: "Its player must lay a card on it, drawing until they can."}
        pass_left: {type: boolean, description: Everyone gives a card to the next seat up.}
        last_resort: {type: boolean, description: Playable only without another card of the suit in force.}
        never_starts: {type: boolean, description: "Turned up as the starting card, it goes under the stock."}
        never_finishes: {type: boolean, description: It is barred as a last card.}
        must_match: {type: boolean, description: It keeps a `name_suit` card that has a suit from being wild.}
        name_rank: {type: boolean, description: It may name a plain rank that must follow.}
        shed_suit: {type: boolean, description: It takes other cards of its suit beneath it.}
        hits: {type: string, description: "Who takes `draw`: `next`, `previous`, `others` or `self`."}
        counter: {type: string, description: "`cancel` or `forward`: what it does to a penalty."}
        follow: {type: string, description: "`any`, `lower` or `higher`: what may be laid on it."}
        move_hands: {type: string, description: "`swap` or `rotate`."}
        reveal: {type: string, description: "`next` or `others`: whose hands everyone is shown."}
      example: {wild: true, draw: 5}
    PestenScoring:
      type: object
      description: How a match of several rounds is scored. Its keys override the preset's one by one.
      properties:
        to: {type: string, description: "`none` (one round), `winner`, `holders` or `wins`."}
        target: {type: integer, description: "The score that wins, or past which a holder is out."}
        values: {type: object, additionalProperties: {type: integer}, description: By rank or exact card.}
        going_out: {type: object, additionalProperties: {type: integer}, description: Points for going out on a rank or card.}
        reset_on_target: {type: boolean, description: A holder who lands on the target goes back to 0.}
        max_rounds: {type: integer}
        multipliers: {type: object, additionalProperties: {type: integer}, description: "By the winner's last rank or card, what the hands' values are multiplied by."}
        ends: {type: string, description: "Under `holders`: `last_left` or `first_over`."}
      example: {to: winner, target: 200}
    PestenDeal:
      type: object
      description: A scripted first round. The last seat deals, and the unnamed cards lie shuffled under `stock`.
      required: [hands, top]
      properties:
        hands: {type: array, items: {type: array, items: {type: string}}, description: "One for each seat, of one card or more."}
        top: {type: string}
        stock: {type: array, items: {type: string}, description: Drawn from its front.}
      example: {hands: [[7H, 2S], [9D]], top: 5H, stock: [KC, 3D]}
    PestenNext:
      type: object
      description: Who moves next, and what they face.
      required: [seat]
      properties:
        seat: {type: integer}
        penalty: {type: integer}
        duty: {type: string, description: "`again`, `cover` or `play_on`."}
        against: {type: string, description: "The penalty's latest draw card, if that is not on top."}
        skips: {type: integer, description: The turns that they miss unless they answer.}
        follow: {type: string, description: "`lower` or `higher`."}
        demand: {$ref: '#/components/schemas/PestenDemand'}
        past: {type: array, items: {type: integer}, description: A seat for each missed turn that was served on the way here.}
      example: {seat: 1, penalty: 2}
    PestenDemand:
      type: object
      description: A rank that was named. It holds through the next turn of the seat `until`.
      required: [rank, until]
      properties: {rank: {type: string}, until: {type: integer}}
      example: {rank: "6", until: 0}

    PestenPlayCommand:
      x-command: {game: pesten, type: play}
      type: object
      description: |
        Lay a card. `suit` is for a card that names one, by default its own. `call` makes the last-card call in the same
        request: before the last card, after any other. Under house rules, `also` lays more cards in order, `rank` names a
        rank, and `seat` says whom to swap hands with.
      required: [type, card]
      properties:
        type: {type: string}
        turn: {type: integer}
        card: {type: string}
        suit: {type: string}
        call: {type: boolean}
        also: {type: array, items: {type: string}}
        rank: {type: string}
        seat: {type: integer}
      example: {type: play, card: JH, suit: S, turn: 9}
    PestenDrawCommand:
      x-command: {game: pesten, type: draw}
      type: object
      description: Draw one card, or all of a penalty.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: draw, turn: 9}
    PestenPassCommand:
      x-command: {game: pesten, type: pass}
      type: object
      description: "End the turn after drawing, with nothing left to draw, or to take a skip."
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: pass, turn: 10}
    PestenGiveCommand:
      x-command: {game: pesten, type: give}
      type: object
      description: Pick the card that goes to the player on my left.
      required: [type, card]
      properties: {type: {type: string}, turn: {type: integer}, card: {type: string}}
      example: {type: give, card: 4C, turn: 9}
    PestenCallLastCardCommand:
      x-command: {game: pesten, type: call_last_card}
      type: object
      description: Call "last card", in or out of turn. With more than one card it is accepted, at a penalty.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: call_last_card}
    PestenChallengeCommand:
      x-command: {game: pesten, type: challenge}
      type: object
      description: Say that the draw card which hit me was a bluff.
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
      example: {type: challenge, turn: 9}

    PestenDealtEvent:
      x-event: {game: pesten, type: dealt}
      type: object
      description: |
        A round began. A viewer gets their own `hand` and `hand_sizes`; `hands` and `stacked` appear only where nothing is
        hidden. The starting card's outcome is as in `played`.
      required: [round, dealer, top, next]
      properties:
        round: {type: integer}
        dealer: {type: integer}
        hand: {type: array, items: {type: string}}
        hand_sizes: {type: array, items: {type: integer}}
        hands: {type: array, items: {type: array, items: {type: string}}}
        stacked: {type: array, items: {type: string}, description: "A scripted deal's cards, laid on the shuffled stock."}
        buried: {type: array, items: {type: string}, description: Cards that were turned up and went under the stock.}
        top: {type: string}
        reversed: {type: boolean}
        skipped: {type: integer}
        open: {type: boolean}
        giving: {type: boolean}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {round: 1, dealer: 1, hand: [7H, 2S], hand_sizes: [2, 2], top: 5H, next: {seat: 0}}
    PestenPlayedEvent:
      x-event: {game: pesten, type: played}
      type: object
      description: The seat laid a card, or several. After a card that ends the round there is no `next`.
      required: [card]
      properties:
        card: {type: string}
        suit: {type: string, description: The suit that it named.}
        reversed: {type: boolean}
        skipped: {type: integer, description: The seat that it skipped.}
        also_skipped: {type: array, items: {type: integer}, description: The seats that further skips hit.}
        also: {type: array, items: {type: string}, description: "Laid after `card`, so that the last is on top."}
        shed: {type: boolean, description: The cards of `also` went beneath `card` instead.}
        open: {type: boolean, description: Any card may follow.}
        jumped_in: {type: boolean, description: It was laid out of turn.}
        challengeable: {type: boolean, description: The seat in `next` may challenge it.}
        place: {type: integer, description: "The place that the seat went out in, from 1, under `round_end: last_holder`."}
        giving: {type: boolean, description: Everyone gives a card before `next` moves.}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {card: 2S, next: {seat: 1, penalty: 2}}
    PestenDrewEvent:
      x-event: {game: pesten, type: drew}
      type: object
      description: The seat drew. Others get only `count`. Without `next` the turn stays where it was.
      required: [reason]
      properties:
        reason: {type: string, description: "`turn`, `penalty`, `missed_call`, `false_call`, `bluff`, `failed_challenge` or `barred_finish`."}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {reason: penalty, count: 2, cards: [KC, 3D], next: {seat: 0}}
    PestenPassedEvent:
      x-event: {game: pesten, type: passed}
      type: object
      description: The seat passed. A full circle of `idle` passes, made with nothing to draw, blocks the round.
      required: [next]
      properties:
        idle: {type: boolean}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {next: {seat: 1}}
    PestenCalledEvent:
      x-event: {game: pesten, type: called}
      type: object
      description: The seat called its last card; `needless` if no call was due.
      properties:
        needless: {type: boolean}
      example: {}
    PestenPickedEvent:
      x-event: {game: pesten, type: picked}
      type: object
      description: The seat picked its gift, which only it sees; `forced` if that was its only card.
      properties:
        card: {type: string}
        forced: {type: boolean}
      example: {card: 4C}
    PestenExchangedEvent:
      x-event: {game: pesten, type: exchanged}
      type: object
      description: Every gift moved. Only giver and receiver see a card.
      required: [gifts]
      properties:
        gifts: {type: array, items: {$ref: '#/components/schemas/PestenGift'}}
      example: {gifts: [{from: 0, to: 1, card: 4C}, {from: 1, to: 2}, {from: 2, to: 0, card: 9D}]}
    PestenGift:
      type: object
      required: [from, to]
      properties: {from: {type: integer}, to: {type: integer}, card: {type: string}}
    PestenSatOutEvent:
      x-event: {game: pesten, type: sat_out}
      type: object
      description: The seat takes added skips, and misses so many `turns` after this one.
      required: [turns]
      properties: {turns: {type: integer}}
      example: {turns: 2}
    PestenChallengedEvent:
      x-event: {game: pesten, type: challenged}
      type: object
      description: The seat challenged a card. It alone sees `hand`, the accused's other cards at that play. A `drew` follows.
      required: [accused, bluffed]
      properties:
        accused: {type: integer}
        bluffed: {type: boolean}
        hand: {type: array, items: {type: string}}
      example: {accused: 0, bluffed: true, hand: [2R, 9G]}
    PestenHandsMovedEvent:
      x-event: {game: pesten, type: hands_moved}
      type: object
      description: The seat's card moved whole hands. Only giver and receiver see `cards`.
      required: [how, hands]
      properties:
        how: {type: string, description: "`swap` or `rotate`."}
        hands: {type: array, items: {$ref: '#/components/schemas/PestenMovedHand'}}
      example: {how: swap, hands: [{from: 0, to: 2, count: 1, called: true}, {from: 2, to: 0, count: 4}]}
    PestenMovedHand:
      type: object
      required: [from, to]
      properties:
        from: {type: integer}
        to: {type: integer}
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        called: {type: boolean, description: Receiving one card counts as calling.}
    PestenRevealedEvent:
      x-event: {game: pesten, type: revealed}
      type: object
      description: The seat's card showed hands to everyone.
      required: [hands]
      properties:
        hands: {type: array, items: {$ref: '#/components/schemas/PestenShownHand'}}
      example: {hands: [{seat: 1, cards: [9S, 9D]}]}
    PestenShownHand:
      type: object
      required: [seat, cards]
      properties: {seat: {type: integer}, cards: {type: array, items: {type: string}}}
    PestenWithdrewEvent:
      x-event: {game: pesten, type: withdrew}
      type: object
      description: A leaver's cards went under the stock. Others get only `count`. It has `next` if the turn was theirs.
      properties:
        count: {type: integer}
        cards: {type: array, items: {type: string}}
        next: {$ref: '#/components/schemas/PestenNext'}
      example: {count: 5, next: {seat: 2}}
    PestenRoundEndedEvent:
      x-event: {game: pesten, type: round_ended}
      type: object
      description: The summary of a round.
      required: [round, reason, winners, hand_sizes]
      properties:
        round: {type: integer}
        reason: {type: string, description: "`empty_hand`, `blocked` or `move_limit`."}
        winners: {type: array, items: {type: integer}}
        places: {type: array, items: {type: integer}, description: "The seats from the best to the worst, under `round_end: last_holder`."}
        hand_sizes: {type: array, items: {type: integer}, description: By seat.}
        points: {type: array, items: {type: integer}, description: "By seat, what the round added."}
        scores: {type: array, items: {type: integer}, description: "By seat, after the round."}
        reset: {type: array, items: {type: integer}, description: The seats that landed on the target and went back to 0.}
        eliminated: {type: array, items: {type: integer}, description: The seats that passed the target.}
      example: {round: 1, reason: empty_hand, winners: [0], hand_sizes: [0, 3], points: [27, 0], scores: [27, 0]}
