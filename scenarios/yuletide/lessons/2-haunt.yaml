name: A haunt, from both sides
text: Fight as a hero, and then as the traitor, in a practice haunt that spoils none of the five.
players: 4
options: {haunt: long_cold}
seed: 3

rules:
  include: [shared/stacking.yaml, shared/long_cold.yaml]
  procedures:
    build:
      takes: {room: room, beyond: room}
      do: [{lay_room: "first(sites(room, last(open_doors([beyond]))))"}]

given:
  - join: {seat: seat_1, who: nell}
  - join: {seat: seat_2, who: hazel}
  - join: {seat: seat_3, who: vesna}
  - join: {seat: seat_4, who: antisanta}
  - shuffle: room_stack
  - shuffle: omen_deck
  - shuffle: item_deck
  - shuffle: event_deck
  - build: {room: ballroom, beyond: hallway}
  - build: {room: kitchen, beyond: entrance_hall}
  - lay_room: first(sites(conservatory, open_doors([ballroom])[1]))
  - build: {room: library, beyond: upper_landing}
  - move: {piece: [blunderbuss, armor], to: nell}
  - move: {piece: idol, to: hazel}
  - move: {piece: ring, to: vesna}
  - move: {piece: dagger, to: antisanta}
  - move: {piece: nell, to: hallway}
  - move: {piece: hazel, to: upper_landing}
  - set: {first_explorer: nell, omens_drawn: 4}
  - stack: {next_up: [dining_room, bathroom, mask]}
  - play_rounds

steps:
  - say: You are Nell, and four omens have been found. The next means a haunt roll of 5 dice, and {haunt_roll_needed} or more starts the haunt. Explore this door, and lay the room. Your side's book will then open.
    dice: [2, 1, 1, 2, 0]
    wait: [{explore: "[hallway, 'north']"}, site]
  - expect: revealer == nell and traitor == antisanta and haunt == long_cold
  - say: The omen picks the haunt, and the haunt names the traitor, no matter who rolled. It may be the Stranger, the player after the Stranger, or nobody. Everyone else is a hero, and the heroes win or lose together.
    point: antisanta
  - play: [{room: hallway}, {room: ballroom}]
  - say: The heroes set up first, and then the traitor, who has placed two monsters. The story and the set-up are public. But each side has its own book, and its goal and rules stay secret until it uses them.
    point: monsters
  - expect: not lantern_rule_disclosed and not bolt_rule_disclosed
  - say: Your book says that the heroes win by lighting all {count(hall_lanterns)} lanterns. Three are here, and one is upstairs. Each haunt has its own goals, so always read your book. The book button at the top opens it again.
    point: hall_lanterns
  - expect: turn_order == [nell, hazel, vesna, antisanta, long_cold]

  # As a hero.
  - say: The player after the traitor goes first, which is you. The traitor plays after the heroes, and the monsters last. A haunt gives you special actions, each once a turn. Light the lantern here.
    dice: [2, 1, 2, 1]
    wait: light_lantern
  - expect: lanterns_lit == 1 and lantern_rule_disclosed
  - say: It is lit, and now the traitor knows that rule too. You may still move, and attack once, in any order. Without a weapon that reaches, you can attack only in your own room. Walk to this snowman.
    wait: {walk: hallway}
  - say: Attack it. You both roll Might, and whoever rolls lower takes the difference as physical damage. A tie hurts nobody.
    dice: [2, 2, 1, 1, 1, 0]
    wait: attack
  - expect: walking_snowman_1.stunned and nell.moves == 4
  - refuse: attack_with
  - say: You won, 5 to 2. A monster's traits never drop. Any damage stuns it instead, and it spends its next turn recovering. Until then it cannot be attacked, and it slows nobody.
    point: walking_snowman_1
  - say: The other snowman is awake. Leaving a room with an enemy costs 2 movement, as with an obstacle. Push past it to the lantern in the Conservatory, for 3 movement in all.
    wait: {walk: conservatory}
  - expect: nell.moves == 1
  - refuse: light_lantern
  - say: You have used this turn's attack and this turn's lighting, so that lantern must wait. End your turn.
    wait: end_turn
  - {dice: [1, 0, 1, 1], play: [{walk: library}, light_lantern, end_turn]}
  - {dice: [1, 1, 0, 2, 1, 1, 1, 0], play: [attack, {split: {might: 2, speed: 1}}, end_turn]}
  - expect: vesna.might == 2 and vesna.speed == 3
  - say: Hazel failed to light her lantern. Vesna attacked the traitor, lost by 3, and took the 3 damage herself. An attacker can get hurt! Now you take the traitor's seat. His book opens next.
    point: seat_3

  # As the traitor.
  - seat: antisanta
  - say: You are now Antisanta, the traitor, alone against the rest. Your book says that you win by drawing the front door's {door_bolts} bolts. The heroes also lose if they all die. Draw a bolt.
    dice: [2, 2, 1, 1, 1]
    wait: draw_bolt
  - expect: bolts_drawn == 1
  - say: You may use one weapon in an attack, but never in defence, and not on the turn that you gain it. Your Dagger adds {dagger.attack_dice} dice, and costs a step of Speed. Use it on Vesna.
    dice: [2, 2, 1, 1, 1, 1, 0, 1, 0]
    wait: attack_with
  - expect: vesna.dead and ring.place is corpse
  - say: Now that the haunt has begun, any trait that drops to ×, the skull, kills. Vesna leaves a corpse with her cards. Anyone in its room may take one card a turn. Search it.
    wait: loot
  - expect: ring.place == antisanta
  - say: The traitor plays the monsters too, straight after his own turn. Each kind first rolls its Speed for movement, and always gets at least 1. You will roll for the snowmen when this turn ends.
    point: monsters
  - say: Everyone may still explore, and omens bring no more haunt rolls. The traitor ignores damage from rooms, and may skip their events. Explore this door, lay the room, and skip its event.
    dice: [1, 1, 1]
    wait: [{explore: "[entrance_hall, 'north']"}, site, skip_event]
  - expect: not walking_snowman_1.stunned and walking_snowman_2.moves == 3
  - say: Now the monsters. The stunned one has spent its turn recovering, and the other has {walking_snowman_2.moves} movement. Walk it to Nell.
    wait: {walk: conservatory}
  - say: Each monster may attack once a turn, just as an explorer does. Attack Nell.
    dice: [2, 1, 1, 1, 1, 0]
    wait: attack
  - play: {split: {might: 1, speed: 0}}
  - expect: nell.might == 2
  - say: It won by 2, and her Armor stopped 1. Monsters cannot hold cards or explore. But rooms never hurt them, and they can climb between the Basement Landing and the Staircase. Press "Done with this monster".
    wait: rest

  # As a hero again.
  - seat: nell
  - say: A new round, and you are Nell again. An enemy in your room does not stop your actions. Light the second lantern.
    dice: [2, 2, 1, 0]
    wait: light_lantern
  - say: Some weapons reach along your line of sight, which is a straight line of rooms through doors, on one floor. Walk to the Ballroom, from where you can see both snowmen.
    wait: {walk: ballroom}
  - expect: hallway in in_sight(ballroom) and conservatory in in_sight(ballroom)
  - say: Your Blunderbuss attacks with Speed, so both sides roll Speed. An attack with Knowledge or Sanity would deal mental damage. Fire at the snowman in the Hallway.
    dice: [2, 1, 1, 1, 0, 1, 1, 0]
    wait: {attack_with: {foe: walking_snowman_1}}
  - expect: walking_snowman_1.stunned and lanterns_lit == 2
  - say: The first side to reach its goal wins, its dead included. Killing the traitor wins only if your book says so. Two lanterns are left, and two bolts. Play on, and head for the Kitchen.
    point: {panel: long_cold}
