# A small game of rooms. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Rooms"
text: Mice raid a cellar that is different every night. Fill your sack, dodge the cat, and be home before the candle dies.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4]
minutes: 10
picture: cellar/cover.svg   # from the sprites folder
ambience: house
map: cellar.tmx             # from the maps folder

include: [looks.yaml]

# House rules. The set-up screen shows them by itself.
options:
  rounds: {label: Rounds of candlelight, default: 7, least: 2, most: 12}

values:
  moves_a_turn: 3
  home_bonus: 5
  noisy_roll: 3

piles:
  unexplored: {name: Unexplored rooms, seen_by: nobody}
  larder_deck: {name: Food, seen_by: nobody}

kinds:
  seat:
    fields: {pawn: mouse}
    # Only its own seat sees into a sack. Views, the log and the bots all follow from this line.
    piles: {sack: {seen_by: it}}
  # The squares of class "room". Each one's `food` is a property in the map. Those with no `start` begin in the pile.
  room:
    is: space
    starts_in: unexplored
    back: {name: a room}
    fields: {food: 0}
  # Rooms with a tile of class "lair" in them: the cat's baskets.
  lair: {is: space, text: The cat sleeps here.}
  morsel:
    form: card
    starts_in: larder_deck
    back: {name: a morsel, picture: cellar/sack.svg}
    text: Worth {it.worth}.
    fields: {worth: 1}

spaces:
  mouse_hole: {text: "Be here when the candle dies, for {home_bonus} points."}

pieces:
  mouse: {count: 4, form: pawn, picture: cellar/mouse.svg, fields: {moves: 0}}
  crust: {is: morsel, count: 9, name: a crust, picture: cellar/crust.svg}
  cheese: {is: morsel, count: 8, name: some cheese, picture: cellar/cheese.svg, has: {worth: 2}}
  cake: {is: morsel, count: 4, name: a cake, picture: cellar/cake.svg, has: {worth: 4}}

# A query gives a name to an expression.
queries:
  moves_left:
    takes: {me: mouse}
    is: me.moves + moves_a_turn * (options.rounds - round)

# The whole game, from set-up to its end.
play:
  - set_up
  - repeat: options.rounds
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do:
                  - take_turn: seat.pawn
  - end: {ending: lights_out, winners: "all_best(seats, by=score(each))"}

procedures:
  set_up:
    - shuffle: unexplored
    - shuffle: larder_deck
    - for: seat
      in: seats
      do:
        - let: {pawn: spare(mouse)}
        - set: {pawn.owner: seat, seat.pawn: pawn}
        - move: {piece: pawn, to: mouse_hole}

  take_turn:
    takes: {me: mouse}
    do:
      - set: {me.moves: moves_a_turn}
      - offer: {phase: raiding, to: me}

  tiptoe:
    takes: {me: mouse}
    do:
      - roll: {by: me, label: to keep quiet, as: total}
      - stop_if: total > noisy_roll
      - pick: {from: me.owner.sack.pieces, as: dropped}
      - move: {piece: dropped, to: larder_deck}
        if: dropped
      - move: {piece: me, to: mouse_hole}
      - set: {me.moves: 0}
      - say: {title: The cat wakes!, text: "{me} bolts for home.", picture: cellar/cat.svg, sound: dread}

phases:
  raiding: {for: mouse, until: me.moves == 0, prompt: "{plural(me.moves, 'move')} left.", page: rules}

# One declaration gives the legal moves, the highlights, the refusals and the bots' choice.
actions:
  scurry:
    during: raiding
    title: Scurry
    label: Scurry to {route}
    direct: true
    choose:
      route: {from: "routes(me.place, me.moves)", why_not: That room is out of reach., if_none: Open a door first.}
    do:
      - subtract: {me.moves: route.cost}
      - move: {piece: me, along: route}
    # Bots play the move with the highest score: home when time is short, and otherwise towards food or new doors.
    bot:
      let:
        late: moves_left(me) - route.cost <= distance(route.end, mouse_hole) + 1
        lure: 3 if route.end.food else 1 if unexplored.pieces and open_doors([route.end]) else -1
      score: 5 * (distance(me.place, mouse_hole) - distance(route.end, mouse_hole)) - 1 if late else lure - route.cost / 2
      why: >-
        {if late}Time is short, and this is the way home.{else}That room has {'food' if route.end.food else 'a door to
        open'}.{end}
      why_not: No other room is worth the trip.

  explore:
    during: raiding
    if: unexplored.pieces
    title: Open a door
    label: Open {door}
    direct: true
    choose:
      door: {from: "open_doors([me.place])", if_none: This room has no unopened door.}
    do:
      - let: {found: first(unexplored.pieces)}
      - choose:
          who: me
          as: site
          from: sites(found, door)
          prompt: Turn the new room as you like.
          chore: true
          bot:
            score: doors_left(site)
            why: This way round leaves the most doors to explore.
      - lay: site
      - move: {piece: me, to: found}
      - subtract: {me.moves: 1}
      - say: {text: "{me} finds the {found}.", at: me}
    bot:
      score: 2 if moves_left(me) > distance(me.place, mouse_hole) + 2 else -1
      why: There is time to see what lies beyond, and still get home.
      why_not: There is no time left to explore.

  forage:
    during: raiding
    title: Forage
    text: Put one of this room's morsels in your sack. Beside the cat's basket, a roll of 1 to {noisy_roll} then wakes her.
    picture: cellar/cheese.svg
    needs:
      - {that: me.place.food and larder_deck.pieces, else: There is nothing to eat here.}
    do:
      - subtract: {me.moves: 1, me.place.food: 1}
      - deal: {from: larder_deck, to: me.owner.sack, as: prize}
      - say: {text: "{me} finds {prize}.", at: me, sound: gain}
      - tiptoe: me
        if: me.place is lair
    bot:
      score: 10 if moves_left(me) > distance(me.place, mouse_hole) else 1
      why: There is food here for the taking.

  rest:
    during: raiding
    title: End turn
    ends_phase: true
    wait: true
    bot: {why: There is nothing more to gain this turn.}

# Goals and dangers, marked on the board for the seat `me`.
guides:
  food: {kind: goal, label: Food is left here, spaces: "[r for r in spaces if r.food]"}

score:
  - {label: Food, points: sum(m.worth for m in me.sack.pieces), seen_by: me}
  - {label: Safe at home, points: home_bonus if me.pawn and me.pawn.place == mouse_hole else 0}

endings:
  lights_out: {title: The candle dies, text: "The finest feast belongs to {winners}.", picture: cellar/cake.svg}

# How well the seat `me` is doing, from 0 to 1. Hard bots search for the best of it.
bots:
  standing: score(me) / (1 + sum(score(s) for s in seats))
