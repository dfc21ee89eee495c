# Where a card meets a haunt's own rules.
map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The Woodaxe cannot end the traitor's turn while he must still walk to food
    rule: N6
    given:
      - naughty_begins
      - move: {piece: food_1, to: hallway}
      - move: {piece: woodaxe, to: antisanta}
      - move: {piece: ottilie, to: hallway}
      - explorer_turn: antisanta
    then:
      - {refuse: attack_with, because: must move first}
      - {dice: [2, 2, 2, 0], play: {walk: hallway}}
      - {dice: [1, 1, 1, 0, 0, 1, 1, 1], play: attack_with}
      - asks: none

  - name: Extra movement does not carry him on from his meal, and nor does a jump
    rule: [N5, N6]
    given:
      - naughty_begins
      - move: {piece: food_1, to: entrance_hall}
      - move: {piece: "[sugar_mouse, snow_globe, toboggan]", to: antisanta}
      - explorer_turn: antisanta
    dice: [2, 2, 2, 0]
    then:
      - play: eat_sugar_mouse
      - refuse: walk
      - refuse: explore
      - {refuse: shake_snow_globe, because: cannot leave}
      - {refuse: ride_toboggan, because: cannot leave}

  - name: A blast does not spend the dice that food has earned
    rule: N7
    given: [naughty_begins, {move: {piece: ottilie, to: hallway}}, {set: {drowsy_dice: 2}}, {turn_with: cracker}]
    dice: [2, 2, 2]
    then:
      - play: throw_cracker
      - expect: drowsy_dice == 2

  - name: The Fire Poker does not drive back a Treant that has grown again elsewhere
    rule: V9
    given:
      - tree_begins: "[ballroom]"
      - set: {nell.might: 1, nell.speed: 1}
      - move: {piece: fire_poker, to: ottilie}
      - explorer_turn: ottilie
    dice: [2, 2, 2, 0, 0]
    then:
      - play: attack_with
      - refuse: room
      - expect: nell.place == ballroom

  - name: An extra turn of the traitor's tolls the clock too
    rule: B2
    given: [{ring_in: mask}, {move: {piece: hourglass, to: antisanta}}, {take_turn: antisanta}]
    then:
      - play: turn_hourglass
      - play: end_turn
      - expect: bell_clock == 4

  - name: A gift that is traded on still meets its wish, until Krampus takes it from the dead
    rule: [K10, K11]
    given:
      - plain_items
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - hand_over: {what: practice_parcel_2, giver: ottilie, taker: antisanta}
      - hand_over: {what: practice_parcel_2, giver: antisanta, taker: ottilie}
    then:
      - expect: wish_2.met and not stealable(ottilie)
      - do: [{damage: {who: ottilie, amount: 20}}]
      - expect: not wish_2.met

  - name: There are five haunts, and every omen starts exactly one
    rule: [G2, G15]
    then:
      - expect: count([h for h in haunts if h.omens]) == 5
      - expect: all(count([h for h in haunts if o in h.omens]) == 1 for o in omens)

  - name: An event that hurts the traitor and the last hero to death at once wins for the side that drew it
    rule: G11
    given:
      - naughty_begins
      - damage: {who: ottilie, amount: 20}
      - set: {nell.knowledge: 1, nell.sanity: 1, antisanta.knowledge: 1, antisanta.sanity: 1}
      - happen: {card: candles_out, who: nell}
    dice: [0, 0]
    then:
      - ended: naughty_sent_packing

  - name: So does the Straw Goat, for the traitor
    rule: G11
    given:
      - naughty_begins
      - damage: {who: ottilie, amount: 20}
      - set: {nell.might: 1, nell.speed: 1, antisanta.might: 1, antisanta.speed: 1}
      - happen: {card: straw_goat, who: antisanta}
    dice: [0, 0]
    then:
      - ended: naughty_all_punished

  - name: So does the Wild Hunt
    rule: G11
    given:
      - naughty_begins
      - damage: {who: ottilie, amount: 20}
      - set: {nell.might: 1, nell.speed: 1, antisanta.might: 1, antisanta.speed: 1}
      - move: {piece: antisanta, to: snowman_yard}
      - happen: {card: wild_hunt, who: nell}
    dice: [0, 0, 1]
    then:
      - ended: naughty_sent_packing

  - name: So do the Stockings
    rule: G11
    given:
      - naughty_begins
      - damage: {who: ottilie, amount: 20}
      - set: {nell.sanity: 1, antisanta.sanity: 1}
      - happen: {card: stockings, who: nell}
    dice: [0]
    then:
      - ended: naughty_sent_packing

  - name: The Fire Poker can drive the traitor onto food, and the dice that this earns are kept for the next attack
    rule: [N6, N7]
    given: [naughty_begins, {move: {piece: food_1, to: hallway}}, {turn_with: fire_poker}]
    dice: [1, 1, 1, 1, 1, 1, 2, 2, 0, 0]
    then:
      - play: attack_with
      - play: {split: {might: 1}}
      - play: {room: hallway}
      - expect: drowsy_dice == 1 and not food_1.place

  - name: A toy that the Cracker stuns must be left for a friend too
    rule: T6
    given:
      - toys_begin
      - move: {piece: "[ottilie, antisanta]", to: ballroom}
      - toy_at: {toy: weapon_toy_1, card: dagger, room: entrance_hall}
      - turn_with: cracker
    dice: [0, 0]
    then:
      - play: throw_cracker
      - {refuse: pick_up_toy, because: just stunned}

  - name: A gift that the Dog carries meets a wish
    rule: K7
    given:
      - plain_items
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - move: {piece: dog, to: ottilie}
      - move: {piece: antisanta, to: ballroom}
      - explorer_turn: ottilie
    then:
      - play: send_dog
      - play: {goods: practice_parcel_2}
      - play: make_offer
      - play: accept
      - expect: wish_2.met

  - name: The Skull's save keeps a hero's items from the sack
    rule: [G14, K9]
    given:
      - plain_items
      - krampus_begins
      - move: {piece: "[skull, practice_parcel_9]", to: ottilie}
      - damage: {who: ottilie, amount: 20}
    dice: [2, 2, 0]
    then:
      - expect: practice_parcel_9.place == ottilie and wish_1.place == ottilie
