map: examples/house.tmx
players: 3
given: [gather]

pieces:
  practice_parcel: {is: item, count: 12, plural: parcels, name: a parcel}

procedures:
  # Leaves only items that do nothing in the deck.
  plain_items:
    - remove: items - parcels

  # The haunt is under way, with no food, coal or cards about.
  naughty_begins:
    - plain_items
    - set: {revealer: nell, haunt: naughty, traitor: antisanta, antisanta.evil: true}
    - subtract: {heroes: [antisanta]}
    - place_room: kitchen
    - place_room: larder

examples:
  - name: Set-up shares out the food, arms the traitor and sets coal on each hero
    rule: [N1, N2, N3, N12]
    given:
      - plain_items
      - move: {piece: ottilie, to: ballroom}
      - move: {piece: practice_parcel_1, to: antisanta}
      - reveal: skull
    then:
      - asks: nell
      - play: {door: entrance_hall}
      - play: site
      - play: {door: snowman_yard}
      - play: {plates: 2}
      - expect: haunt == naughty and traitor == antisanta and skull.place == antisanta
      - expect: count(pieces(kitchen, food)) == 2 and count(pieces(larder, food)) == 3 and not spare(food)
      - expect: count(pieces(antisanta, item)) == 2 and antisanta.might == 5
      - expect: places(monsters) == [entrance_hall, ballroom]

  - name: The Book begins it too, and with six players the traitor has 5 items and gains 2
    rule: [N1, G4]
    players: 6
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 0}
      - expect: haunt == naughty and count(pieces(antisanta, item)) == 5 and antisanta.sanity == 6
      - expect: count(monsters) == 5

  - name: A hero picks up one plate a turn, and offers it where there is none
    rule: Looks Tasty
    options: {open_books: true}
    given: [naughty_begins, {move: {piece: "[food_1, food_2]", to: entrance_hall}}, {explorer_turn: nell}]
    then:
      - play: take_food
      - refuse: take_food
      - {refuse: offer_food, because: already}
      - play: {walk: hallway}
      - expect: deed_prompt(nell)
      - play: offer_food
      - expect: food_1.place == hallway and not deed_prompt(nell)

  - name: Starting a turn on food counts as arriving, and he eats one plate and stays
    rule: [N4, N5]
    given: [naughty_begins, {move: {piece: "[food_1, food_2]", to: entrance_hall}}, {explorer_turn: antisanta}]
    dice: [2, 2, 0, 1]
    then:
      - play: {split: {sanity: 1}}
      - expect: antisanta.sanity == 3 and drowsy_dice == 1 and not food_1.place and food_2.place == entrance_hall
      - refuse: walk

  - name: Carried food does not draw him
    rule: N5
    given:
      - naughty_begins
      - move: {piece: nell, to: hallway}
      - move: {piece: food_1, to: nell}
      - explorer_turn: antisanta
    then:
      - play: end_turn

  - name: He must walk straight to food in sight, and a failed roll costs two dice
    rule: N6
    given: [naughty_begins, {move: {piece: food_1, to: ground_floor_staircase}}, {explorer_turn: antisanta}]
    then:
      - offered: {walk: ground_floor_staircase}
      - refuse: end_turn
      - refuse: explore
      - {dice: [1, 1, 1, 1, 1], play: walk}
      - play: {split: {knowledge: 2}}
      - expect: antisanta.knowledge == 2 and drowsy_dice == 2 and antisanta.moves == 0

  - name: He chooses between two plates that are equally near, and ignores one out of sight
    rule: N6
    given:
      - naughty_begins
      - move: {piece: antisanta, to: hallway}
      - move: {piece: food_1, to: dining_room}
      - move: {piece: food_2, to: ballroom}
      - move: {piece: food_3, to: sleigh_house}
      - explorer_turn: antisanta
    then:
      - offered: {room: "[dining_room, ballroom]"}

  - name: Being pushed onto food makes him eat, and food can kill him
    rule: [N6, N8, naughty_sent_packing]
    given:
      - naughty_begins
      - set: {antisanta.knowledge: 1, antisanta.sanity: 1}
      - move: {piece: food_1, to: hallway}
      - relocate: {who: antisanta, room: hallway}
    dice: [0, 0, 1, 0]
    then:
      - ended: {ending: naughty_sent_packing, winners: "[nell, ottilie]"}

  - name: The Skull can save him
    rule: N2
    given:
      - naughty_begins
      - move: {piece: skull, to: antisanta}
      - damage: {who: antisanta, amount: 20}
    dice: [2, 2, 0]
    then:
      - expect: not antisanta.dead and antisanta.might == 1

  - name: The extra dice add up, and the next attack on him spends them all
    rule: N7
    given:
      - naughty_begins
      - move: {piece: "[food_1, food_2]", to: entrance_hall}
      - eat
      - eat
      - attack: {attacker: nell, target: antisanta}
      - attack: {attacker: ottilie, target: antisanta}
    dice: [2, 2, 2, 0, 0, 0, 0, 0, 0,  1, 1, 1, 0, 0, 0, 1, 1, 1,  1, 1, 1, 1, 1, 1]
    then:
      - expect: drowsy_dice == 0

  - name: The glare reaches along a line of sight, and he may pay an item for coal
    rule: N9
    given:
      - naughty_begins
      - move: {piece: nell, to: ground_floor_staircase}
      - move: {piece: ottilie, to: ballroom}
      - move: {piece: practice_parcel_1, to: antisanta}
      - explorer_turn: antisanta
    dice: [2, 2, 0, 1, 1, 0]
    then:
      - refuse: {terrifying_glare: ottilie}
      - play: {terrifying_glare: nell}
      - play: {split: {sanity: 2}}
      - play: {price: practice_parcel_1}
      - expect: nell.sanity == 2 and coal_1.place == ground_floor_staircase and practice_parcel_1.place == item_deck
      - refuse: terrifying_glare

  - name: A glare that he loses hurts him, and with every creature out he moves one
    rule: N9
    given:
      - naughty_begins
      - move: {piece: practice_parcel_1, to: antisanta}
      - for: creature
        in: every(coal)
        do: [{spawn: {monster: creature, room: ballroom}}]
      - explorer_turn: antisanta
    dice: [0, 0, 0, 1, 0, 0]
    then:
      - play: {terrifying_glare: nell}
      - play: {split: {knowledge: 1}}
      - play: {price: practice_parcel_1}
      - play: {creature: coal_7}
      - expect: antisanta.knowledge == 3 and coal_7.place == entrance_hall

  - name: A gift clears even stunned coal, and never passes to another hero
    rule: N10
    given:
      - naughty_begins
      - spawn: {monster: coal_1, room: entrance_hall}
      - spawn: {monster: coal_2, room: entrance_hall}
      - stun: coal_2
      - move: {piece: "[practice_parcel_1, practice_parcel_2, armor]", to: nell}
      - explorer_turn: nell
    then:
      - refuse: {good_gift: {present: armor}}
      - refuse: {good_gift: {friend: antisanta}}
      - play: {good_gift: {present: practice_parcel_1, friend: ottilie}}
      - expect: practice_parcel_1.place == ottilie and not monsters and not nell.traded
      - expect: not may_take(nell, practice_parcel_1) and not giftable(ottilie)
      - do: [{bury: practice_parcel_1}]
      - expect: not gift_tag_1.place

  - name: A gift cannot be refused
    rule: N10
    given:
      - naughty_begins
      - spawn: {monster: coal_1, room: entrance_hall}
      - move: {piece: practice_parcel_1, to: nell}
      - explorer_turn: nell
    then:
      - play: good_gift
      - asks: nell
      - expect: practice_parcel_1.place == ottilie and not monsters

  - name: A gift's tag bars only heroes, so the traitor can loot it
    rule: N10
    given:
      - naughty_begins
      - unwrap: {present: practice_parcel_1, giver: nell, friend: ottilie}
      - damage: {who: ottilie, amount: 20}
      - explorer_turn: antisanta
    then:
      - play: {loot: practice_parcel_1}
      - expect: practice_parcel_1.place == antisanta and not may_take(nell, practice_parcel_1)

  - name: The traitor can loot a plate like an item, but makes no offering of it
    rule: G6
    given:
      - naughty_begins
      - move: {piece: food_1, to: ottilie}
      - damage: {who: ottilie, amount: 20}
      - explorer_turn: antisanta
    then:
      - play: {loot: food_1}
      - expect: food_1.place == antisanta and not drowsy_dice
      - refuse: offer_food

  - name: He eats each time that he is pushed onto food, even twice in a turn
    rule: N6
    given:
      - naughty_begins
      - move: {piece: food_1, to: hallway}
      - move: {piece: food_2, to: ballroom}
      - relocate: {who: antisanta, room: hallway}
      - relocate: {who: antisanta, room: ballroom}
    dice: [2, 2, 0, 0,  2, 2, 0, 0]
    then:
      - expect: drowsy_dice == 2 and not food_rooms

  - name: Coal that loses is stunned but still rolls its die, and a missing item costs general damage
    rule: N11
    given:
      - naughty_begins
      - spawn: {monster: coal_1, room: entrance_hall}
      - move: {piece: "[practice_parcel_1, idol, food_1]", to: nell}
      - attack: {attacker: coal_1, target: nell}
    dice: [0, 0, 0, 0, 1, 1, 1, 2]
    then:
      - play: {split: {sanity: 1}}
      - expect: coal_1.stunned and coal_1.place and nell.pieces == [idol, food_1] and nell.sanity == 3

  - name: The victim chooses what the coal takes
    rule: N11
    given:
      - naughty_begins
      - spawn: {monster: coal_1, room: entrance_hall}
      - move: {piece: "[practice_parcel_1, practice_parcel_2]", to: nell}
      - attack: {attacker: coal_1, target: nell}
    dice: [1, 1, 1, 0, 1, 1, 1, 1]
    then:
      - asks: nell
      - play: {lost: practice_parcel_2}
      - expect: nell.pieces == [practice_parcel_1]

  - name: New food is barred only to its cook, and only that turn
    rule: N12
    given:
      - naughty_begins
      - move: {piece: "[nell, ottilie]", to: kitchen}
      - explorer_turn: nell
      - explorer_turn: ottilie
    dice: [1, 1, 1]
    then:
      - play: cook_food
      - {refuse: take_food, because: too hot}
      - play: end_turn
      - {refuse: cook_food, because: already}
      - play: take_food

  - name: A failed roll cooks nothing, and with every plate in use nobody can try
    rule: N12
    given: [naughty_begins, {move: {piece: nell, to: larder}}, {explorer_turn: nell}]
    dice: [1, 1, 0]
    then:
      - play: cook_food
      - expect: not food_rooms
      - do: [{move: {piece: all_food, to: kitchen}}, {explorer_turn: nell}]
      - {refuse: cook_food, because: Every plate}

  - name: The traitor wins when every hero is dead
    rule: naughty_all_punished
    given: [naughty_begins, {damage: {who: nell, amount: 20}}, {damage: {who: ottilie, amount: 20}}]
    then:
      - ended: {ending: naughty_all_punished, winners: antisanta}

  - name: With four players the traitor has 3 items and gains 1
    rule: G4
    players: 4
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 5}
      - expect: count(pieces(antisanta, item)) == 3 and antisanta.sanity == 5 and count(monsters) == 3

  - name: With five players he has 4 items and gains 2
    rule: G4
    players: 5
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 5}
      - expect: count(pieces(antisanta, item)) == 4 and antisanta.sanity == 6 and count(monsters) == 4

  - name: With balanced haunts and five players he gains only 1
    players: 5
    options: {balanced: true}
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 5}
      - expect: "[antisanta[t] for t in traits] == [5, 5, 5, 5]"

  - name: With balanced haunts and three players he gains only in Might and Speed
    options: {balanced: true}
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 5}
      - expect: "[antisanta[t] for t in traits] == [5, 5, 4, 4]"

  - name: A traitor with more items than he needs keeps them, and draws none
    rule: N2
    given: [plain_items, {move: {piece: "first(parcels, 3)", to: antisanta}}, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - play: {plates: 5}
      - expect: pieces(antisanta, item) == first(parcels, 3)

  - name: Until he knows what food does he may set out past it, and the walk ends at the plate
    rule: [N5, 14]
    given:
      - naughty_begins
      - move: {piece: "[nell, ottilie]", to: drawing_room}
      - move: {piece: food_1, to: ballroom}
      - explorer_turn: antisanta
    then:
      - expect: not meal_rule_disclosed
      - {dice: [2, 2, 2, 0], play: {walk: snowman_yard}}
      - expect: antisanta.place == ballroom and not food_1.place and antisanta.moves == 0
      - expect: meal_rule_disclosed and not lure_rule_disclosed

  - name: An offering tells neither what food does nor that it draws him
    rule: 14
    given: [naughty_begins, {move: {piece: food_1, to: nell}}, {explorer_turn: nell}]
    then:
      - play: {walk: hallway}
      - play: offer_food
      - expect: offering_rule_disclosed and not meal_rule_disclosed and not lure_rule_disclosed
      - do: [{explorer_turn: antisanta}]
      - expect: lure_rule_disclosed and not meal_rule_disclosed

  - name: Food that he had not seen stops him on the way
    rule: N5
    options: {open_books: true}
    given:
      - naughty_begins
      - move: {piece: "[nell, ottilie]", to: drawing_room}
      - move: {piece: food_1, to: ballroom}
      - explorer_turn: antisanta
    then:
      - refuse: {walk: snowman_yard}
      - {dice: [2, 2, 2, 0], play: {walk: ballroom}}
      - expect: not food_1.place and antisanta.moves == 0

  - name: He may end his turn short of food that he cannot reach, once he has gone as far as he can
    rule: N6
    given:
      - naughty_begins
      - set: {antisanta.speed: 1}
      - move: {piece: food_1, to: ground_floor_staircase}
      - explorer_turn: antisanta
    then:
      - offered: {walk: hallway}
      - play: walk
      - play: end_turn

  - name: The glare is his one attack
    rule: N9
    given: [naughty_begins, {explorer_turn: antisanta}]
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: {terrifying_glare: nell}
      - refuse: attack
      - do: [{explorer_turn: antisanta}]
      - play: {attack: nell}
      - refuse: terrifying_glare

  - name: A stunned creature that he moves stays stunned
    rule: [N9, 18]
    given:
      - naughty_begins
      - move: {piece: practice_parcel_1, to: antisanta}
      - for: creature
        in: every(coal)
        do: [{spawn: {monster: creature, room: ballroom}}]
      - stun: coal_7
      - leave_coal: entrance_hall
    then:
      - play: {price: practice_parcel_1}
      - play: {creature: coal_7}
      - expect: coal_7.place == entrance_hall and coal_7.stunned

  - name: An item used this turn is no gift, and no hero can loot a gift
    rule: N10
    given:
      - naughty_begins
      - move: {piece: "[skates, practice_parcel_1]", to: nell}
      - explorer_turn: nell
    dice: [1, 1]
    then:
      - play: skate
      - refuse: {good_gift: {present: skates}}
      - play: {good_gift: {present: practice_parcel_1}}
      - do: [{damage: {who: ottilie, amount: 20}}, {explorer_turn: nell}]
      - expect: practice_parcel_1.place is corpse
      - refuse: loot

  - name: Coal that wins rolls its die after the damage, and a blank takes nothing
    rule: N11
    given:
      - naughty_begins
      - spawn: {monster: coal_1, room: entrance_hall}
      - move: {piece: practice_parcel_1, to: nell}
      - attack: {attacker: coal_1, target: nell}
    dice: [1, 1, 1, 1, 1, 1, 1, 0]
    then:
      - play: {split: {might: 1}}
      - expect: nell.pieces == [practice_parcel_1]
      - asks: none
