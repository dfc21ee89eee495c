map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The Armor softens physical damage, but not other damage or a loss
    rule: 3
    given:
      - move: {piece: armor, to: nell}
      - lose: {who: nell, trait: might}
      - damage: {who: nell, amount: 2}
      - damage: {who: nell, amount: 1, harm: general}
    then:
      - play: {split: {might: 0, speed: 1}}
      - play: {split: {sanity: 1}}
      - expect: "[nell[t] for t in traits] == [3, 3, 4, 3] and damage_taken(ottilie, 2, physical) == 2"

  - name: Seven omens add 1 to a trait's results, for their holder alone
    dice: [1, 1, 0]
    given:
      - move: {piece: "[book, dog, holy_symbol, idol]", to: nell}
      - move: {piece: "[mask, ring, skull, armor, dagger]", to: ottilie}
      - trait_roll: {who: nell, trait: might}
    then:
      - said: 1 bonus = 3
      - expect: "[bonus_for(nell, t, for_test) for t in traits] == [1, 1, 1, 1]"
      - expect: "[bonus_for(ottilie, t, for_test) for t in traits] == [0, 1, 1, 1]"
      - expect: "[bonus_for(antisanta, t, for_test) for t in traits] == [0, 0, 0, 0]"

  - name: The Book costs 1 Sanity, and turns the next roll that is no attack to Knowledge
    given: [betray, {move: {piece: book, to: nell}}, {set: {nell.knowledge: 6}}, {explorer_turn: nell}]
    dice: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 0, 0, 0]
    then:
      - play: read_book
      - play: attack
      - do: [{trait_roll: {who: nell, trait: speed}}, {trait_roll: {who: nell, trait: speed}}]
      - said: "Nell rolls Knowledge: 2 + 2 + 2 + 2 + 2 + 1 bonus = 11"
      - expect: nell.sanity == 3

  - name: The Dagger adds 2 dice, and costs 1 Speed
    given: [betray, {move: {piece: dagger, to: nell}}, {explorer_turn: nell}]
    dice: [1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 2}}
      - expect: nell.speed == 3 and antisanta.might == 2

  - name: The Dog trades up to 4 rooms away, and stays with its holder
    given:
      - move: {piece: "[dog, ring]", to: nell}
      - build: {room: gallery, beyond: drawing_room}
      - move: {piece: ottilie, to: drawing_room}
      - move: {piece: antisanta, to: gallery}
      - explorer_turn: nell
    then:
      - offered: {send_dog: "[ottilie]"}
      - play: send_dog
      - offered: {goods: "[ring]"}
      - play: {goods: ring}
      - play: make_offer
      - play: accept
      - expect: ring.place == ottilie

  - name: The Holy Symbol may bury a tile and take the next
    given: [{move: {piece: holy_symbol, to: nell}}, {on_top: larder}, {about_to_find: kitchen}]
    then:
      - play: explore
      - play: bury_room
      - expect: nell.place == larder and last(room_stack.pieces) == kitchen

  - name: The Idol may skip an event
    given: [{move: {piece: idol, to: nell}}, {about_to_find: kitchen}]
    then:
      - play: explore
      - play: site
      - play: skip_event
      - expect: nell.knowledge == 4

  - name: The Mask pushes everyone else to adjacent rooms
    given:
      - betray
      - move: {piece: mask, to: nell}
      - move: {piece: "[nell, ottilie]", to: ballroom}
      - spawn: {monster: practice_brute_1, room: ballroom}
      - explorer_turn: nell
    then:
      - play: wear_mask
      - offered: {room: "[hallway, sleigh_house, snowman_yard]"}
      - play: {room: hallway}
      - play: {room: snowman_yard}
      - expect: places([nell, ottilie, practice_brute_1]) == [ballroom, hallway, snowman_yard]

  - name: The Ring attacks with Sanity, for mental damage
    rule: 15
    given: [betray, {move: {piece: ring, to: nell}}, {set: {antisanta.sanity: 3}}, {explorer_turn: nell}]
    dice: [1, 1, 0, 1, 1]
    then:
      - play: attack_with
      - play: {split: {knowledge: 1}}
      - expect: antisanta.knowledge == 3

  - name: The Skull saves a life on 4, with every trait critical, but not on 3
    given: [betray, {move: {piece: skull, to: nell}}, {damage: {who: nell, amount: 9}}]
    dice: [2, 1, 1, 1, 1, 1]
    then:
      - expect: "not nell.dead and [nell[t] for t in traits] == [1, 1, 1, 1]"
      - do: [{lose: {who: nell, trait: sanity}}]
      - expect: nell.dead
