language: 1
name: The Witch's Forest
text: Four campers race to light the runes and get home, while a witch turns them into her ghouls one by one.
author: Lanternfall
version: "1.0"
players: 5
minutes: 20
picture: forest/cover.svg
ambience: night
map: forest.tmx

boards:
  classic: {title: The old wood, text: "A maze of narrow paths, with the camp at its heart."}
  marsh:
    map: forest_marsh.tmx
    title: The marsh
    text: Islands and boardwalks. The tide closes the short ways, and reeds hide you from the witch.
    include: marsh.yaml
  ridge:
    map: forest_ridge.tmx
    title: The ridge
    text: A slow climb through the snow, hot springs to heal in, and ice slides for a fast way down.
    include: ridge.yaml

# Paint one of these classes on any board, and its rules come with it.
rules_for:
  ford: terrain/fords.yaml
  reeds: [terrain/reeds.yaml, terrain/stopping.yaml]
  slide: [terrain/slides.yaml, terrain/stopping.yaml]
  spring: [terrain/springs.yaml, terrain/stopping.yaml]

include:
  - board.yaml
  - figures.yaml
  - setup.yaml
  - survivors.yaml
  - runes.yaml
  - witch.yaml
  - powers.yaml
  - ghouls.yaml
  - items.yaml
  - hints.yaml
  - looks.yaml
  - book.yaml
  - awards.yaml

options:
  witch_seat:
    label: The witch's seat
    text: The number beside a name in the list of seats. Otherwise the highest opening roll plays her.
    default: 0
    most: 5
    zero: Roll for it
  round_limit:
    label: Rounds until dawn
    text: Most games end long before. At dawn the survivor who lit most runes wins, so the witch cannot stall for ever.
    default: 80
    zero: "Off"
  earn_the_exit:
    label: Earn the exit
    text: Only a survivor who lit a rune can win, unless no such survivor is free.
    default: false
  slow_runes:
    label: Slow runes
    text: The turn on which a survivor reaches a rune does not count towards lighting it.
    default: false
  gentle_witch:
    label: Gentle witch
    text: Traps go only on empty plain squares, and a safe zone shields against Recall.
    default: false

presets:
  bot_witch:
    label: A bot is the witch
    text: The last seat plays the witch. The campers are still rivals, since only one of them escapes.
    options: {witch_seat: 5}
    against_bots: true
  first_witch:
    label: I am the witch
    text: The first seat plays the witch, and hunts the other four.
    options: {witch_seat: 1}

play:
  - set_up
  - play_the_night

procedures:
  play_the_night:
    - while: true
      do:
        - round:
            - for: seat
              in: seats_after(witch)
              do:
                - turn: seat
                  do:
                    - take_turn: seat.pawn
        - dawn:
          if: round == options.round_limit

  take_turn:
    takes: {me: figure}
    do:
      - cases:
          - if: me is witch
            then: [witch_turn]
          - if: me.ghoul
            then: [{ghoul_turn: me}]
          - else: [{survivor_turn: me}]

  dawn:
    - end:
        ending: round_limit
        winners: best(survivors, by=[each.runes_lit, -distance(each.place, camp), -each.owner.number])

round_name: "Round {round}{if options.round_limit} of {options.round_limit}{end}"

# Each figure's turn has its own shape.
turn_parts:
  seating: {if: round == 0, title: Pitch camp, text: The parts are dealt and the items laid out., now: true}
  roll:
    if: current and current.pawn is camper and not current.pawn.ghoul
    title: Roll
    text: Roll a die to move, or stay where you are.
    now: not current.pawn.die and not current.pawn.moved
  walk:
    if: current and current.pawn is camper and not current.pawn.ghoul
    title: Walk
    text: Walk as many squares as the die shows, less your wounds.
    now: not current.pawn.moved
  finish:
    if: current and current.pawn is camper and not current.pawn.ghoul
    title: Items
    text: Use an item if you wish, and end your turn.
    now: current.pawn.moved
  power: {if: current and current.pawn is witch, title: Power, text: The witch rolls for a power., now: witch.to_roll}
  hunt:
    if: current and current.pawn is witch
    title: Hunt
    text: The witch uses her power and moves. She captures a survivor whose square she enters.
    now: not witch.to_roll
  prowl:
    if: current and current.pawn is camper and current.pawn.ghoul
    title: Prowl
    text: A ghoul moves, and grabs a survivor on whom it ends.
    now: true

endings:
  escape:
    title: "{winners} escapes!"
    text: The four runes blaze, the campfire opens like a door, and one camper steps through it. The rest stay.
    picture: forest/rune_lit.svg
  all_ghouls:
    title: The witch wins
    text: Four new servants shuffle after her to the crooked hut. {winners} keeps the forest.
    picture: forest/witch.svg
  round_limit:
    title: Dawn saves {winners}
    text: The sun clears the trees and the witch withdraws. The camper who did most walks home.
    picture: forest/dawn.svg

always:
  The witch is never in the camp or a safe zone: witch.place not in sanctuaries
  No ghoul is in the camp or a safe zone: not any(g.place in sanctuaries for g in ghouls)
  A safe zone holds one survivor at most: all(count(pieces(zone, camper)) <= 1 for zone in safe_zones)
  Nobody has more wounds than the limit: all(0 <= c.wounds <= most_wounds for c in campers)
  A ghoul carries nothing, once its items are put back: count([g for g in ghouls if g.pieces]) <= 1
  Whoever is held shares a square with their ghoul: all(s.held_by.place == s.place for s in survivors if s.held_by)
  No item spot has two items: all(count(pieces(spot, item)) <= 1 for spot in item_spots)
