# With three players Nell, who sits after the Stranger, is the traitor. Ottilie and Antisanta are the heroes.
map: examples/house.tmx
players: 3
given: [gather, plain_items]
seed: 1

procedures:
  # Ottilie has wish 1 and Antisanta wish 2. Parcels 1 to 4 are on show, over numbers 1 to 4. Krampus has no omens.
  krampus_begins:
    - reveal: dagger
    - move: {piece: "first(gift_numbers, 4)", to: hidden_numbers}
    - remove: wishes
    - for: hero
      in: heroes
      do:
        - move:
            piece: wishes[position(heroes, hero)]
            to: hero
    - move: {piece: krampus_demon.hoard.pieces, to: omen_deck}

  has_found:
    takes: {who: explorer, number: number}
    do:
      - move:
          piece: gift_numbers[number]
          to: parcels[number]
      - move:
          piece: parcels[number]
          to: who

examples:
  - name: Set-up buries the omens and the traitor's items, shows four gifts and deals the heroes a wish each
    rule: K5
    given:
      - move: {piece: "[armor, practice_parcel_9]", to: ottilie}
      - move: {piece: practice_parcel_1, to: nell}
      - reveal: dog
    then:
      - expect: haunt == krampus and traitor == nell and krampus_demon.place == entrance_hall and not nell.place
      - expect: not places(corpses) and last(item_deck.pieces) == practice_parcel_1
      - expect: count(omen_deck.pieces) == 8 and count(krampus_demon.hoard.pieces) == 1
      - expect: count(gift_display.pieces) == 4 and count(hidden_numbers.pieces) == 4
      - expect: count(unmet_wishes) == 2 and all(count(pieces(h, wish)) == 1 for h in heroes)
      - expect: practice_parcel_9.place == ottilie and first(turn_order) == ottilie
      - secret: {piece: gift_number_1, seen_by: nobody}
      - secret: {piece: first(krampus_demon.hoard.pieces), seen_by: nobody}

  - name: With six players there are 7 gifts, 4 omens and a sack of 7
    rule: [K2, G4]
    players: 6
    given: [{reveal: dagger}]
    then:
      - expect: traitor == hazel and count(gift_display.pieces) == 7 and count(krampus_demon.hoard.pieces) == 4
      - expect: sackful == 7 and count(unmet_wishes) == 5

  - name: With balanced haunts, five items fill the sack against five heroes, and Krampus has 1 more Might and Speed
    players: 6
    options: {balanced: true}
    given: [{reveal: dagger}]
    then:
      - expect: "[dice_for(krampus_demon, t, for_test) for t in traits] == [6, 5, 4, 4]"
      - do: [{into_the_sack: "first(item_deck.pieces, 5)"}]
      - ended: krampus_full_sack

  - name: A successful search marks the room and turns up the gift's number
    rule: K12
    given: [krampus_begins, {place_room: armory}, {move: {piece: ottilie, to: armory}}, {explorer_turn: ottilie}]
    then:
      - {dice: [1, 1, 0], play: find_gift}
      - expect: may_be_searched(armory)
      - do: [{explorer_turn: ottilie}]
      - {dice: [1, 1, 1], play: find_gift}
      - play: {gift: practice_parcel_3}
      - expect: practice_parcel_3.place == ottilie and gift_number_3.place == practice_parcel_3
      - secret: {piece: gift_number_3, seen_by: everyone}
      - do: [{explorer_turn: ottilie}]
      - {refuse: find_gift, because: has been searched}

  - name: With no marker left a search still works, and may take the top of the deck
    rule: K12
    given:
      - krampus_begins
      - place_room: conservatory
      - move: {piece: every(searched_token), to: hallway}
      - move: {piece: ottilie, to: conservatory}
      - explorer_turn: ottilie
    then:
      - {dice: [2, 2, 2], play: find_gift}
      - play: skip
      - expect: practice_parcel_5.place == ottilie and may_be_searched(conservatory)

  - name: The heroes win when each is handed their own gift, whatever the decoys
    rule: [K6, K7, krampus_outgiven]
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - has_found: {who: antisanta, number: 1}
      - explorer_turn: ottilie
    then:
      - play: {trade: antisanta}
      - play: {goods: practice_parcel_1}
      - play: {goods: practice_parcel_2}
      - play: make_offer
      - play: accept
      - ended: {ending: krampus_outgiven, winners: "[ottilie, antisanta]"}

  - name: Finding your own gift is not enough, until it is given back
    rule: K7
    given: [krampus_begins, {has_found: {who: ottilie, number: 1}}, count_wishes]
    then:
      - expect: not wish_1.met
      - do: [{hand_over: {what: practice_parcel_1, giver: ottilie, taker: antisanta}}]
      - expect: not wish_1.met and not wish_2.met
      - do: [{hand_over: {what: practice_parcel_1, giver: antisanta, taker: ottilie}}]
      - expect: wish_1.met

  - name: A lone survivor need only hold the gifts, the dead hero's too
    rule: [K8, K9]
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 1}
      - damage: {who: antisanta, amount: 20}
    then:
      - expect: wish_1.met and unmet_wishes == [wish_2] and wish_2.place == ottilie
      - do: [{take_a_gift: ottilie}]
      - play: {gift: practice_parcel_2}
      - ended: {ending: krampus_outgiven, winners: "[ottilie, antisanta]"}

  - name: A dead hero's met wish stays met; Krampus takes their items and leaves their omens
    rule: [K9, K16]
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - hand_over: {what: practice_parcel_2, giver: ottilie, taker: antisanta}
      - move: {piece: "[idol, practice_parcel_9]", to: antisanta}
      - damage: {who: antisanta, amount: 20}
    then:
      - expect: unmet_wishes == [wish_1] and idol.place is corpse
      - expect: krampus_demon.sack.pieces == [practice_parcel_2, practice_parcel_9]

  - name: A dying hero chooses who inherits their wish
    rule: K9
    players: 4
    given: [krampus_begins, {damage: {who: nell, amount: 20}}]
    then:
      - asks: nell
      - play: {heir: antisanta}
      - expect: pieces(antisanta, wish) == [wish_3, wish_1]

  - name: When a death would win for both sides, Krampus wins
    rule: [K9, K2, krampus_full_sack]
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 1}
      - has_found: {who: ottilie, number: 2}
      - move: {piece: "first(item_deck.pieces, 4)", to: antisanta}
      - damage: {who: antisanta, amount: 20}
    then:
      - ended: {ending: krampus_full_sack, winners: nell}

  - name: Winning a defence lets him take an item, but not an omen or one with its holder's number
    rule: [K10, K13, K16]
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 1}
      - has_found: {who: ottilie, number: 3}
      - move: {piece: "[dog, practice_parcel_9]", to: ottilie}
      - attack: {attacker: ottilie, target: krampus_demon}
    dice: [0, 0, 0, 1, 0, 0, 0, 0]
    then:
      - play: {split: {might: 1}}
      - asks: nell
      - offered: {prize: "[practice_parcel_3, practice_parcel_9]"}

  - name: He takes nothing from someone in another room
    rule: K13
    given:
      - krampus_begins
      - move: {piece: practice_parcel_9, to: ottilie}
      - move: {piece: ottilie, to: hallway}
      - attack: {attacker: ottilie, target: krampus_demon}
    dice: [0, 0, 0, 1, 0, 0, 0, 0]
    then:
      - play: {split: {might: 1}}
      - asks: none

  - name: A stolen number goes under a new gift, and found numbers stay where they are
    rule: K11
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 1}
      - has_found: {who: ottilie, number: 2}
      - into_the_sack: [practice_parcel_2]
    then:
      - expect: gift_display.pieces == [practice_parcel_3, practice_parcel_4, practice_parcel_5]
      - expect: gift_number_2.place == hidden_numbers and gift_number_1.place == practice_parcel_1

  - name: Burying a gift undoes the wish that it met
    rule: K11
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - hand_over: {what: practice_parcel_2, giver: ottilie, taker: antisanta}
      - bury: practice_parcel_2
    then:
      - expect: wish_2 in unmet_wishes

  - name: Whoever spends a numbered item may move its number to a new card, and no number is mixed
    rule: K11
    given: [krampus_begins, {has_found: {who: antisanta, number: 2}}, {use_up: practice_parcel_2}]
    then:
      - asks: antisanta
      - play: skip
      - expect: gift_number_2.place == practice_parcel_5 and practice_parcel_5.place == gift_display
      - expect: hidden_numbers.pieces == [gift_number_1, gift_number_3, gift_number_4]
      - expect: last(item_deck.pieces) == practice_parcel_2
      - do: [{take_a_gift: ottilie}]
      - play: {gift: practice_parcel_5}
      - expect: wish_for(practice_parcel_5) == wish_2 and count(hidden_numbers.pieces) == 3

  - name: Or they move it to a gift on show, whose own number goes unseen under a new card
    rule: K11
    given: [krampus_begins, {has_found: {who: antisanta, number: 2}}, {use_up: practice_parcel_2}]
    then:
      - play: {gift: practice_parcel_3}
      - expect: gift_number_2.place == practice_parcel_3
      - secret: {piece: gift_number_3, seen_by: nobody}
      - do: [{take_a_gift: ottilie}]
      - play: {gift: practice_parcel_4}
      - do: [{take_a_gift: ottilie}]
      - play: {gift: practice_parcel_5}
      - expect: wish_for(practice_parcel_4) == wish_4 and wish_for(practice_parcel_5) == wish_3

  - name: A theft mixes every number on show face down, one that was moved there too
    rule: K11
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 3}
      - has_found: {who: antisanta, number: 2}
      - use_up: practice_parcel_2
    then:
      - play: skip
      - do: [{into_the_sack: "[practice_parcel_3]"}]
      - expect: count(hidden_numbers.pieces) == 4
      - secret: {piece: gift_number_2, seen_by: nobody}

  - name: A gift that has been given is safe from theft, whoever holds it later
    rule: K10
    given:
      - krampus_begins
      - has_found: {who: ottilie, number: 2}
      - hand_over: {what: practice_parcel_2, giver: ottilie, taker: antisanta}
      - hand_over: {what: practice_parcel_2, giver: antisanta, taker: ottilie}
      - move: {piece: practice_parcel_9, to: ottilie}
      - attack: {attacker: krampus_demon, target: ottilie}
    dice: [1, 0, 0, 0, 0, 0, 0, 0]
    then:
      - play: {split: {might: 1}}
      - refuse: {prize: practice_parcel_2}
      - play: {prize: practice_parcel_9}

  - name: Buying no dice and taking no item give away neither rule
    rule: 14
    given:
      - krampus_begins
      - move: {piece: idol, to: krampus_demon.hoard}
      - move: {piece: practice_parcel_9, to: ottilie}
      - attack: {attacker: krampus_demon, target: ottilie}
    then:
      - {dice: [1, 0, 0, 0, 0, 0, 0, 0], play: {bought: 0}}
      - play: {split: {might: 1}}
      - play: skip
      - expect: not greed_rule_disclosed and not theft_rule_disclosed and not sack_rule_disclosed

  - name: What he takes lies face down
    rule: K14
    given: [krampus_begins, {move: {piece: practice_parcel_9, to: ottilie}}, {into_the_sack: "[practice_parcel_9]"}]
    then:
      - secret: {piece: practice_parcel_9, seen_by: nell}

  - name: With an empty deck the heroes give up an unnumbered item
    rule: K15
    given:
      - krampus_begins
      - move: {piece: "[practice_parcel_8, practice_parcel_9]", to: antisanta}
      - remove: item_deck.pieces
      - has_found: {who: ottilie, number: 2}
      - into_the_sack: [practice_parcel_2]
    then:
      - play: {card: practice_parcel_9}
      - expect: practice_parcel_9.place == gift_display and gift_number_2.place == hidden_numbers

  - name: With no item to give up, the number waits for the next that is buried
    rule: K15
    given:
      - krampus_begins
      - remove: item_deck.pieces
      - has_found: {who: ottilie, number: 2}
      - into_the_sack: [practice_parcel_2]
    then:
      - expect: gift_number_2.place == waiting_numbers
      - do: [{bury: practice_parcel_2}]
      - expect: gift_number_2.place == hidden_numbers and last(gift_display.pieces) == practice_parcel_2

  - name: He takes an omen once a turn in an omen room, again next turn, and omens never fill the sack
    rule: [K1, K3]
    given:
      - krampus_begins
      - move: {piece: krampus_demon, to: ballroom}
      - move: {piece: "first(item_deck.pieces, 3)", to: krampus_demon.sack}
      - repeat: 2
        do: [monster_turn]
    then:
      - play: {bought: 0}
      - play: mine_mine_mine
      - refuse: mine_mine_mine
      - play: rest
      - play: {bought: 0}
      - play: mine_mine_mine
      - expect: count(krampus_demon.hoard.pieces) == 2
      - play: {walk: hallway}

  - name: He buys dice before a roll, and an item spent stops counting
    rule: [K2, K4]
    given:
      - krampus_begins
      - move: {piece: idol, to: krampus_demon.hoard}
      - move: {piece: "[practice_parcel_8, practice_parcel_9]", to: krampus_demon.sack}
      - monster_turn
    then:
      - offered: {bought: "[0, 1, 2, 3]"}
      - {dice: [1, 1, 1, 1, 1, 1], play: {bought: 2}}
      - expect: krampus_demon.moves == 6 and idol.place == omen_deck
      - expect: krampus_demon.sack.pieces == [practice_parcel_9]
      - refuse: mine_mine_mine

  - name: Krampus can be stunned, and then loses a turn
    rule: K14
    given: [krampus_begins, {attack: {attacker: ottilie, target: krampus_demon}}]
    dice: [2, 2, 2, 1, 1, 1, 1, 1]
    then:
      - expect: krampus_demon.stunned
      - do: [monster_turn]
      - asks: none
      - do: [monster_turn]
      - asks: nell
      - refuse: explore

  - name: Krampus wins when every hero is dead
    rule: krampus_empty_house
    given: [krampus_begins, {damage: {who: ottilie, amount: 20}}, {damage: {who: antisanta, amount: 20}}]
    then:
      - ended: {ending: krampus_empty_house, winners: nell}

  - name: With four players there are 5 gifts, 2 omens and a sack of 5
    rule: [K2, G4]
    players: 4
    given: [{reveal: dagger}]
    then:
      - expect: count(gift_display.pieces) == 5 and count(krampus_demon.hoard.pieces) == 2 and sackful == 5

  - name: With five players there are 6 gifts, 3 omens and a sack of 6
    rule: [K2, G4]
    players: 5
    given: [{reveal: dagger}]
    then:
      - expect: count(gift_display.pieces) == 6 and count(krampus_demon.hoard.pieces) == 3 and sackful == 6

  - name: Omens do not make up a sack that is one item short
    rule: K1
    given:
      - krampus_begins
      - move: {piece: "first(omen_deck.pieces, 4)", to: krampus_demon.hoard}
      - into_the_sack: first(item_deck.pieces, 3)
      - explorer_turn: ottilie
    then:
      - asks: ottilie
      - do: [{into_the_sack: "first(item_deck.pieces, 1)"}]
      - ended: krampus_full_sack

  - name: He buys dice to defend and to attack, and takes an item of his choice when he wins
    rule: [K4, K13]
    given:
      - krampus_begins
      - move: {piece: "[idol, armor]", to: krampus_demon.hoard}
      - move: {piece: "[practice_parcel_8, practice_parcel_9]", to: ottilie}
      - attack: {attacker: ottilie, target: krampus_demon}
      - attack: {attacker: krampus_demon, target: ottilie}
    dice: [2, 2, 2]
    then:
      - {dice: [1, 1, 1, 1, 1, 1], play: {bought: 1}}
      - {dice: [1, 1, 1, 1, 1, 1, 2, 2, 1], play: {bought: 1}}
      - play: {split: {might: 1}}
      - play: {prize: practice_parcel_9}
      - expect: krampus_demon.sack.pieces == [practice_parcel_9]

  - name: The cards that he holds do nothing for him
    rule: K14
    given:
      - krampus_begins
      - move: {piece: "[idol, armor]", to: krampus_demon.hoard}
      - move: {piece: nutcracker, to: krampus_demon.sack}
    then:
      - expect: dice_for(krampus_demon, might, for_defence) == 5 and bonus_for(krampus_demon, might, for_attack) == 0
      - expect: damage_taken(krampus_demon, 1, physical) == 1
