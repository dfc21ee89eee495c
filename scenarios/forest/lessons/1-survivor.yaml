name: As a survivor
text: Walk the forest, light a rune, and keep out of the witch's hands. Start here.
options: {witch_seat: 5}
rules: {include: [shared/table.yaml]}

given:
  - sit_down: campers + [witch]
  - put:
      pieces_to_put: [mark_1, mark_2, medkit_1, medkit_2, medkit_3, totem_1, totem_2, sword]
      spaces_for_them: [n12, b19, s12, h12, f8, j16, h6, l15]
  - repeat: 3
    do: [{round_of: "campers + [witch]"}]
  - round_of: [red_camper, blue_camper, witch]
  - round_of: [blue_camper, red_camper]
  - play_the_night

steps:
  - say: You are the red camper, one of four survivors who pitched their tents in the wrong wood. It belongs to a witch, and only one of you will get out.
    point: red_camper
  - say: These are the {count(runes)} runes. The survivors must light them all, and it does not matter who lights which. Then the first survivor to walk back into the camp wins, alone.
    point: runes
  - say: This is the witch, in her lair. She plays last in each round, and she wins as soon as she has captured all four survivors.
    point: witch

  # Round 1: walking.
  - say: Your turn begins with one die. The whole camp counts as one square, so your first step may be out of any side of it. Press Roll.
    dice: [3]
    wait: roll_to_move
  - say: You must walk the whole roll, with no diagonal steps, never through trees and never on the same square twice. You pick up any item that you pass or end on, so walk to this one.
    wait: {walk: n12}
    wrong: You could walk there, but fetch the item first. You will need it.
  - {dice: [3], play: [roll_to_move, {walk: h12}]}
  - {dice: [3], play: [roll_to_move, {walk: j14}]}
  - {dice: [5], play: [roll_to_move, {walk: north_circle}]}
  - {dice: [1], play: [roll_for_power, {hunt: t9}]}
  - expect: mark_1.place == red_camper
  - say: The witch first rolls a die for a power, and then moves 1 to {witch_steps} squares, as she likes. She rolled a 1, Phase, which let her cross one square of trees. That used up {phase_cost} of her steps.
    point: witch

  - say: Red stripes show where she can reach on her next turn, even through the blue teleports at the edges. Orange dashes show where she might, with luck. Look before you choose where to stop. The G key hides and shows them.

  # Round 2: a rune, and what it costs.
  - say: Roll, and walk to {raven_rune}, risky as it is. You may stop short of your roll in just three places, which are an unlit rune, the camp once it is open, and a free safe zone (a violet circle).
    dice: [5]
    wait: [roll_to_move, {walk: raven_rune}]
  - say: To light a rune, end {turns_to_light} of your turns in a row on it. This one counts. But while any rune is being lit, the witch moves up to {hurried_steps} squares. See how the red has spread. You are only {distance(witch.place, raven_rune)} away!
    point: [witch, red_camper]
  - say: Your mark of protection sends the witch back to her lair. An item works from anywhere, at any point of your own turn, and is then gone. Use it now.
    wait: use
    wrong: End your turn now, and she will capture you. Use the mark first.
  - expect: witch.place == lair
  - {dice: [2], play: [roll_to_move, {walk: h10}]}
  - {dice: [2], play: [roll_to_move, {walk: j16}]}
  - play: stay
  - {dice: [5], play: [roll_for_power, {wound: red_camper}, {hunt: j4}]}
  - say: "{blue_camper} is hiding in a safe zone, which the witch and her servants cannot enter. It holds one survivor, for {safe_turns} turns in a row at most. The next turn must end outside."
    point: north_circle

  # Round 3: the rune is lit, and someone is caught.
  - say: The witch rolled a 5, and put a wound on you. That slows your walking, but not this. Stay, without rolling, and the rune is lit for good. If you left it now, or were captured, the lighting would start again.
    wait: stay
    wrong: If you roll you must walk off the rune, and your work is lost.
  - expect: raven_rune.lit
  - {dice: [3], play: [roll_to_move, {walk: f11}]}
  - {dice: [2], play: [roll_to_move, {walk: h16}]}
  - {refuse: stay, because: must end this one outside}
  - {dice: [6], play: [roll_to_move, {loot: medkit_2}, {walk: h8}]}
  - {dice: [3], play: [roll_for_power, {set_trap: n13}, {hunt: h8}, {spot: f10}]}
  - expect: blue_camper.ghoul and witch.place == lair
  - say: The witch captures a survivor by entering their square. Both go to the lair, and she puts the captive's items back on the map. {blue_camper} waits a turn there, and then plays on as her ghoul. A ghoul never wins.
    point: blue_camper
  - say: She also rolled a 3, and set this trap. A survivor who steps on one stops there and misses a turn. She can have {count(traps)} out at once.
    point: trap_1

  # Round 4: stealing, and wounds.
  - say: A {stealing_roll} on your roll to move also lets you steal one item from any other player. Items can never be given away. Roll, and take {green_camper}'s skull totem.
    dice: [6]
    wait: [roll_to_move, {loot: totem_1}]
  - say: Each wound takes 1 off your roll, though you always get 1 step. Nobody has more than {most_wounds} wounds. So you walk {steps_for(red_camper)}. Go past the medkit. Where two ways to a square pass different items, you are asked which.
    wait: {walk: t12}
  - say: A medkit heals all your wounds. Use it, and then end your turn. To save time, the other survivors sit out this round.
    wait: [{use: medkit_1}, end_turn]
    wrong: Use the medkit, and then end your turn. Keep the skull totem for later.
  - expect: red_camper.wounds == 0
  - {dice: [2], play: [roll_for_power, {hunt: q6}]}
  - say: The witch has three more powers. On a 2 she swaps two items on the map. On a 4 her shadow appears, and blocks a path for {shadow_rounds} rounds. On a 6 she sends a survivor back to the camp, even from a safe zone.
    point: {panel: her_powers}

  # Later: a ghoul.
  - change:
      - put:
          pieces_to_put: [blue_camper, yellow_camper, green_camper, witch]
          spaces_for_them: [t8, f8, h18, n4]
      - move: {piece: medkit_3, to: yellow_camper}
      - set: {owl_rune.lit: true, fox_rune.lit: true, yellow_camper.runes_lit: 1, green_camper.runes_lit: 1}
  - say: Let us skip ahead. The others have lit two more runes, and the ghoul has crept up on you. A ghoul moves up to {ghoul_steps} squares without a roll, and grabs a survivor by ending on their square.
    point: blue_camper
  - play: {shamble: t12}
  - say: It has you! An even roll breaks free. On an odd one you miss your next turn and then try again, until you are free or the witch comes to capture you.
    dice: [4]
    wait: struggle
  - expect: not red_camper.held_by
  - say: Free! Now use the skull totem. It turns one ghoul back into a survivor, where it stands.
    wait: use
    wrong: Use the skull totem first, while you have a ghoul to cure.
  - expect: not blue_camper.ghoul
  - say: The last kind of item is the sword. It stops the witch's power for {stunned_turns} turns, though she still moves, and it removes every trap, every wound and her shadow.
    point: sword
  - say: A teleport is one step from its twin on the far edge, for everyone. Survivors may pass each other but must end apart, and can never pass the witch, a ghoul or the shadow.
    point: [u11, a11]
  - say: Nobody can walk back into the camp until all {count(runes)} runes are lit, and being sent there never wins. One is left, so think where you want to be when it is lit!
    point: camp
  - say: If nobody has won after {options.round_limit} rounds, dawn comes, and the free survivor who lit most runes wins. This panel counts the runes and the rounds.
    point: {panel: night}
