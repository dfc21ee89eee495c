language: 1
name: Liar's Dice
players: [2, 3, 4]
include: [looks.yaml, hints.yaml]

options:
  dice_each: {label: Dice each, default: 1, least: 1, most: 5}
  knockout:
    label: A lost challenge
    text: Either the first challenge settles the game, or its loser gives up a die and the last with any dice wins.
    default: false
    off_label: Ends the game
    on_label: Costs a die
presets:
  tavern: {label: Tavern rules, text: "Five dice each, until only one player has any.", options: {dice_each: 5, knockout: true}, minutes: 20}

values: {wild: 6}
state: {standing_bid: bid, opener: seat, cups_up: false}

kinds:
  seat:
    piles: {cup: {seen_by: everyone if cups_up else it}}
  # A tile for each bid, from the lowest up. It belongs to whoever has made it.
  bid: {plural: bids, fields: {quantity: 0, pips: 0}}
pieces:
  from: {file: bids.csv, is: bid}
  die:
    count: 20
    name: a die
    form: plain
    back: {name: a die}
    fields:
      shows: {start: 1, seen_by: everyone if cups_up or not it.owner else it.owner, could_be: [1, 2, 3, 4, 5, 6]}
piles:
  ladder: {}

queries:
  still_in: "[s for s in seats if s.cup.pieces]"
  next_in: {takes: {who: seat}, is: "first([s for s in seats_after(who) if s.cup.pieces])"}
  dice_in_play: sum(count(s.cup.pieces) for s in seats)
  height: {takes: {claim: bid}, is: claim.quantity * 6 + claim.pips if claim else 0}
  counts_for: {takes: {one: die, claim: bid}, is: "one.shows in [claim.pips, wild]"}
  held: {takes: {who: seat, claim: bid}, is: "count([d for d in who.cup.pieces if counts_for(d, claim)])"}
  found: {takes: {claim: bid}, is: "sum(held(s, claim) for s in seats)"}

play: [take_dice, play_rounds]

procedures:
  take_dice:
    - set: {opener: seat_1}
    - for: seat
      in: seats
      do:
        - repeat: options.dice_each
          do:
            - set: {spare(die).owner: seat}
            - move: {piece: spare(die), to: seat.cup}

  play_rounds:
    - while: true
      do: [{round: [shake, bid_in_turn]}]

  shake:
    - set: {cups_up: false, standing_bid: none}
    - {for: claim, in: ladder.pieces, do: [{set: {claim.owner: none}}]}
    - remove: "[b for b in ladder.pieces if b.quantity > dice_in_play]"
    - move: {piece: "[b for b in bids if b.quantity <= dice_in_play and not b.place]", to: ladder}
    - for: one
      in: "[d for s in seats for d in s.cup.pieces]"
      do:
        - pick: {from: "numbers(1, 6)", as: thrown}
        - set: {one.shows: thrown}
    - say: {text: The cups are shaken., sound: dice}

  bid_in_turn:
    - let: {speaker: opener}
    - while: not cups_up
      do:
        - {turn: speaker, do: [{offer: {phase: bidding, to: speaker}}]}
        - set: {speaker: next_in(speaker)}

  announce:
    takes: {who: seat, claim: bid}
    do:
      - set: {claim.owner: who, standing_bid: claim}
      - say: "{who} bids {claim}."

  settle:
    takes: {winner: seat, loser: seat}
    do:
      - say:
          title: "{if loser == standing_bid.owner}A lie!{else}The bid stands!{end}"
          text: "The bid was {standing_bid}, and the cups hold {found(standing_bid) or 'none'}. {loser} loses{if options.knockout} a die{end}."
          deed: "{winner} beats {loser} over {standing_bid}."
          sound: lose
      - remove: last(loser.cup.pieces)
        if: options.knockout
      - end: {ending: challenge, winners: winner}
        if: not options.knockout
      - end: {ending: last_cup, winners: winner}
        if: count(still_in) == 1
      - set: {opener: loser if loser.cup.pieces else next_in(loser)}

phases:
  bidding:
    once: true
    secret: true    # so that at a shared screen, each bids with their own dice in view
    prompt: "{if standing_bid}{standing_bid.owner} bids {standing_bid}. Bid higher, or call it a lie.{else}Open the bidding.{end}"
    page: bidding

actions:
  raise_to:
    during: bidding
    title: Bid
    label: Bid {claim}
    direct: true
    choose:
      claim:
        from: "[b for b in ladder.pieces if height(b) > height(standing_bid)]"
        note: "You hold {held(me, claim) or 'none'}. By your dice alone, it is true {percent(chance(me, claim))} times in 100."
        if_none: There is no higher bid.
        why_not: "Choose a higher bid: more dice, or as many of a higher number."
    do: [{announce: {claim, who: me}}]
    bot: {score: "bid_appeal(me, claim)", vary: 14}
  call:
    during: bidding
    title: Liar!
    label: Call it a lie
    text: Lift the cups. If there are fewer such dice than were bid, you win the challenge.
    picture: liars_dice/cup.svg
    needs: [{that: standing_bid, else: Nobody has bid yet.}]
    do:
      - say: "{me} calls {standing_bid.owner} a liar."
      - set: {cups_up: true}
      - if: found(standing_bid) >= standing_bid.quantity
        then: [{settle: {winner: standing_bid.owner, loser: me}}]
        else: [{settle: {winner: me, loser: standing_bid.owner}}]
    bot: {score: call_appeal(me), vary: 14}
