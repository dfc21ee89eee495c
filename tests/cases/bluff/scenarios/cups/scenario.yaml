language: 1
name: Cups
players: [2, 3]
map: table.tmx
state: {bid: 0, bidder: seat, lifted: false}
kinds:
  seat:
    fields:
      dice:
        type: list of number
        seen_by: everyone if lifted else it
        each_could_be: numbers(1, 6)
    looks:
      - {seen_by: everyone if lifted else it, caption: "Dice: {it.dice}"}
queries:
  sixes: count([die for seat in seats for die in seat.dice if die == 6])
play:
  - for: seat
    in: seats
    do:
      - roll: {dice: 4, by: seat, seen_by: seat, dice_as: rolled}
      - set: {seat.dice: rolled}
  - while: true
    do:
      - for: seat
        in: seats
        do: [{turn: seat, do: [{offer: {phase: bidding, to: seat}}]}]
phases:
  bidding: {once: true, prompt: How many sixes are there?}
actions:
  raise_bid:
    during: bidding
    if: bid < 4 * players
    do:
      - set: {bid: bid + 1, bidder: me}
      - say: "{me} bids {bid}."
    bot: 1 + count([die for die in me.dice if die == 6]) - bid
  call:
    during: bidding
    if: bid
    do:
      - set: {lifted: true}
      - end: {ending: called, winners: bidder if sixes >= bid else me}
endings:
  called: {title: "{winners} wins"}
