kinds:
  seat:
    fields: {pawn: figure}
  figure: {form: pawn}
  # A camper is a survivor until the witch makes a ghoul of them.
  camper:
    is: figure
    plural: campers
    starts_in: camp
    fields:
      ghoul: false
      wounds: 0
      die: 0             # this turn's movement roll; 0 until it is rolled
      moved: false
      misses_turn: false
      held_by: camper
      slippery: false    # cannot be grabbed until they have had a turn
      kindling: 0        # turns ended in a row on an unlit rune
      sheltered: 0       # turns ended in a row in a safe zone
      runes_lit: 0

pieces:
  red_camper: {is: camper, name: the red camper, picture: forest/survivor_red.svg}
  yellow_camper: {is: camper, name: the yellow camper, picture: forest/survivor_yellow.svg}
  green_camper: {is: camper, name: the green camper, picture: forest/survivor_green.svg}
  blue_camper: {is: camper, name: the blue camper, picture: forest/survivor_blue.svg}
  witch:
    is: figure
    name: the witch
    picture: forest/witch.svg
    text: Captures a survivor by entering their square.
    starts_in: lair
    fields:
      power: 0           # this turn's ability roll; 0 once used
      to_roll: false
      range: 0
      stunned: 0         # turns left without an ability roll
  shadow:
    is: figure
    name: the creeping shadow
    picture: forest/shadow.svg
    text: Blocks everybody, the witch too. It captures nobody.
    fields: {rounds_left: 0}
  trap:
    count: 2
    plural: traps
    name: a trap
    form: plain
    picture: forest/trap.svg
    text: A survivor who steps here stops, and misses a turn.

queries:
  survivors: [c for c in campers if not c.ghoul]
  ghouls: [c for c in campers if c.ghoul]
