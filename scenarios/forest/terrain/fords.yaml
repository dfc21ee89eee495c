# Read on any board that has a square of class `ford`.

values:
  tide_rounds: 2

kinds:
  ford:
    is: space
    name: a ford
    plural: fords
    text: The tide is out, so survivors can cross. It floods in {plural(rounds_to_the_turn, "round")}.

queries:
  # The night begins at low tide.
  high_tide: (max(round, 1) - 1) // tide_rounds % 2 == 1
  rounds_to_the_turn: tide_rounds - (max(round, 1) - 1) % tide_rounds

modifiers:
  - {change: closed_to, if: high_tide, add: fords}
  - {change: boxed_in, if: high_tide and any(n is ford for n in me.place.neighbours), to: not walks_for(me)}

actions:
  walk:
    why_not: [{if: high_tide and target.space is ford and target.space != me.place, say: That ford is under the tide.}]

triggers:
  - before: take_turn
    if: round > 1 and rounds_to_the_turn == tide_rounds and me.owner == first(seats_after(witch))
    do:
      - say:
          text: "{'The tide comes in. No survivor can enter a ford' if high_tide else 'The tide goes out. The fords are open'} for {tide_rounds} rounds."
          sound: turn

looks:
  - each: ford
    if: high_tide
    picture: forest/marsh/flood.svg
    text: Under the tide, so no survivor can enter. It clears in {plural(rounds_to_the_turn, "round")}.

panels:
  tide:
    name: "{'High' if high_tide else 'Low'} tide"
    badges:
      - if: high_tide
        picture: forest/marsh/high_tide.svg
        value: "{rounds_to_the_turn}"
        text: Rounds until the fords open, counting this one.
      - if: not high_tide
        picture: forest/marsh/low_tide.svg
        value: "{rounds_to_the_turn}"
        text: Rounds until the fords flood, counting this one.

book:
  tide:
    title: Fords and the tide
    picture: forest/marsh/high_tide.svg
    text: |
      A ford is a square of stepping stones beside a striped pole. The tide is out for {tide_rounds} rounds, then in for {tide_rounds}, all night long.
      - At low tide a ford is like any other square.
      - At high tide no survivor can enter one. The witch, her shadow and her ghouls do not mind the water.
    rulings:
      - A survivor whom the tide catches on a ford comes to no harm, and may walk off it.

tips:
  the_tide:
    during: survivor_turn
    if: distance(me.place, fords) <= 3
    text: The stepping stones are a ford. It floods every {tide_rounds} rounds, and then only the witch's side can cross.
    page: tide
