language: 1
name: Goofspiel
players: 2
include: [looks.yaml, hints.yaml]

kinds:
  seat:
    # Both hands start alike and every bid is shown, so a hand is no secret. Only the next bid is.
    piles: {hand: {}, played: {}, won: {}}
  card: {form: card, fields: {rank: 0}}
  sun: {is: card, plural: suns}
  moon: {is: card, plural: moons}
  prize: {is: card, starts_in: deck, back: {name: a prize, picture: goofspiel/back.svg}}
pieces: {from: cards.csv}
piles:
  deck: {seen_by: nobody}
  on_offer: {}
  tied: {}

queries:
  stake: first(on_offer.pieces)
  rival: {takes: {who: seat}, is: first(seats_after(who))}
  last_bid: {takes: {who: seat}, is: first(who.played.pieces)}
  points: {takes: {who: seat}, is: sum(p.rank for p in who.won.pieces)}

play: [take_suits, {shuffle: deck}, bid_for_all]

procedures:
  take_suits:
    - move: {piece: suns, to: seat_1.hand}
    - move: {piece: moons, to: seat_2.hand}

  bid_for_all:
    - while: deck.pieces
      do: [{round: [auction]}]
    - end: drawn
      if: points(seat_1) == points(seat_2)
    - end: {ending: richer, winners: "best(seats, by=points(each))"}

  auction:
    - deal: {from: deck, to: on_offer}
    - choose_together:
        who: seats
        as: bid
        item: offered
        from: each.hand.pieces
        prompt: Bid a card for {stake}.
        label: Bid {offered}
        why_not: Bid a card from your own hand.
        page: bidding
        quiet: true    # the cards are turned up on the table instead
        bot: {score: "appeal(each, offered)", vary: 2, why: It is about as high a card as this prize is worth.}
    - for: seat
      in: seats
      do: [{move: {piece: "bid[seat]", to: seat.played, position: 1}}]
    - if: last_bid(seat_1).rank == last_bid(seat_2).rank
      then:
        - say: Both bid {last_bid(seat_1).rank}, so nobody gets {stake}.
        - move: {piece: stake, to: tied, position: 1}
      else:
        - award: {winner: "best(seats, by=last_bid(each).rank)", lot: stake}

  award:
    takes: {winner: seat, lot: prize}
    do:
      - say:
          text: "{winner} takes {lot}, by {last_bid(winner).rank} to {last_bid(rival(winner)).rank}."
          sound: gain
      - move: {piece: lot, to: winner.won}

score:
  - {label: Gems won, points: points(me)}
