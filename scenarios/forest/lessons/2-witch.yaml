name: As the witch
text: Roll for your powers, capture the campers, and set your ghouls on the rest.
options: {witch_seat: 5}
seat: seat_5
rules: {include: [shared/table.yaml]}

given:
  - sit_down: campers + [witch]
  - put:
      pieces_to_put: [red_camper, yellow_camper, green_camper]
      spaces_for_them: [k8, h7, m11]
  - put:
      pieces_to_put: [mark_1, mark_2, medkit_1, medkit_2, medkit_3, totem_1, totem_2]
      spaces_for_them: [j16, h16, s12, h12, f10, red_camper, l15]
  - hide: sword
  - repeat: 3
    do: [{round_of: "[red_camper, yellow_camper, witch]"}]
  - round_of: [red_camper, yellow_camper, green_camper, witch]
  - round_of: [yellow_camper, green_camper, blue_camper]
  - round_of: [red_camper, witch]
  - play_the_night

steps:
  - say: You are the witch, and four campers have pitched their tents in your wood. You win as soon as you have captured all four of these survivors.
    point: witch
  - say: They must light all {count(runes)} runes. Then the first of them to walk back into the camp wins alone, and you lose. Until then the camp is shut to anyone who has left it.
    point: runes
  - say: A game begins with you putting {count(items)} items on the item spots, for the survivors to pick up. Only the sword is left. Put it in this far corner.
    wait: {spot: b19}

  # Round 1: a power, and a move.
  - say: A survivor rolls one die and must walk exactly that far, but may stop early on an unlit rune or in a safe zone. You play last in each round. In this lesson, only the campers that matter move.
    point: [red_camper, yellow_camper]
  - {dice: [3], play: [roll_to_move, {walk: north_circle}]}
  - {dice: [3], play: [roll_to_move, {walk: f6}]}
  - say: Your turn begins with a roll for your power. Each face of the die is a different one, as the panel on the left shows, and you need not use it. Press Roll.
    dice: [5]
    wait: roll_for_power
  - say: A 5 is Wound. A survivor walks 1 less for each wound, though always at least 1. Nobody has more than {most_wounds} wounds, and a red badge counts them. Press Wound, and choose {red_camper}.
    wait: {wound: red_camper}
  - say: Now move 1 to {witch_steps} squares, as you like, with no diagonal steps and never through trees. Your move ends your turn, so always use your power first.
    wait: {hunt: n2}

  # Round 2: safe zones and runes.
  - play: stay
  - {dice: [4], play: [roll_to_move, {walk: owl_rune}]}
  - say: You can never enter a safe zone or the camp, though your powers reach into a safe zone. It holds one survivor, for {safe_turns} turns in a row. So {red_camper} must come out next turn.
    point: north_circle
  - expect: witch.range == hurried_steps
  - say: "{yellow_camper} is lighting a rune, which takes {turns_to_light} turns ended on it in a row. While a rune is being lit, you move up to {hurried_steps} squares. Even that is too few today."
    point: owl_rune
  - say: Roll again. A 6 is Recall, which sends any survivor back to the camp, even from a safe zone. Use it on {yellow_camper}, whose lighting must then start again.
    dice: [6]
    wait: [roll_for_power, {recall: yellow_camper}]
  - expect: witch.range == witch_steps and not yellow_camper.kindling
  - say: Your Recall stopped the lighting, and so ended your hurry at once. You are back to {witch_steps} squares. Lie in wait near the safe zone.
    wait: {hunt: j4}

  # Round 3: a capture.
  - {dice: [4], play: [roll_to_move, {walk: k8}]}
  - {dice: [5], play: [roll_to_move, {walk: north_circle}]}
  - say: Roll. A 1 is Phase, which lets you cross one square of trees in this move. That uses up {phase_cost} of your steps. You capture a survivor by entering their square, so take {red_camper}!
    dice: [1]
    wait: [roll_for_power, {hunt: k8}]
  - expect: red_camper.ghoul and witch.place == lair
  - say: A capture takes you both to your lair. You put the captive's items back on empty item spots. Put this skull totem here.
    wait: {spot: o14}

  # Round 4: a trap, and a long move.
  - say: "{red_camper} is now your ghoul, and waits one turn in the lair. The same player goes on moving it, for your side. A ghoul has no powers, ignores items and never wins."
    point: red_camper
  - {dice: [2], play: [roll_to_move, {walk: l4}]}
  - {dice: [3], play: [roll_to_move, {walk: raven_rune}]}
  - say: Roll. A 3 is a trap, which goes on any free square but the camp and the lair. You can have {count(traps)} out, and they never harm your side. Set one on this way out of the camp.
    dice: [3]
    wait: [roll_for_power, {set_trap: k13}]
  - say: "{green_camper} has begun to light a rune, so you have {hurried_steps} squares, to spend on anyone. {yellow_camper} has strayed too near."
    wait: {hunt: l4}

  # Round 5: what the others do.
  - play: stay
  - {dice: [4], play: [roll_to_move, {walk: k13}]}
  - expect: raven_rune.lit and blue_camper.misses_turn
  - say: "{green_camper} has lit that rune for good. But {blue_camper} stepped on your trap, had to stop there, and misses a turn. The trap is used up."
    point: blue_camper

  # Later: a ghoul holds someone.
  - change:
      - put:
          pieces_to_put: [red_camper, green_camper, blue_camper, witch]
          spaces_for_them: [r14, o12, d14, t11]
      - set: {blue_camper.misses_turn: false}
  - say: Let us skip ahead. A ghoul moves up to {ghoul_steps} squares without a roll, and grabs a survivor by ending on their square. Like you, it cannot enter the camp or a safe zone.
    point: red_camper
  - {dice: [3], play: [{shamble: o12}, struggle]}
  - expect: green_camper.held_by == red_camper
  - say: A grabbed survivor rolls at once, and an even die breaks free. This one was odd, so {green_camper} misses a turn before trying again. A ghoul only holds them. Only you can capture.
    point: green_camper
  - say: Roll. A 4 is your creeping shadow. For {shadow_rounds} rounds it blocks everybody, even you, and you may move it {shadow_steps} squares a turn. It captures nobody. Summon it behind you.
    dice: [4]
    wait: [roll_for_power, {summon_shadow: t10}]
  - say: Now collect what your ghoul is holding for you.
    wait: {hunt: o12}
  - expect: count(ghouls) == 3
  - say: Survivors pick up items as they pass, and steal one from another player on a roll of {stealing_roll}. A medkit heals all wounds, and a skull totem turns a ghoul back into a survivor.
    point: [medkit_2, totem_2]
  - say: A mark of protection sends you back to your lair. The sword stops your power for {stunned_turns} turns, and clears traps, wounds and your shadow. Your last power, Illusion on a 2, swaps two items on the map.
    point: [mark_2, sword]
  - say: A teleport is one step from its twin on the far edge, for you as for everyone else.
    point: [k1, k21]
  - say: Do not dawdle. After {options.round_limit} rounds dawn comes, and the free survivor who lit most runes wins. One camper is still out there. Finish the hunt!
    point: {panel: night}
