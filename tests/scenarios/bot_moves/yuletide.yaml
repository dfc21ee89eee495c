#                   dining_room                               upper_landing - drawing_room
#   entrance_hall - hallway - ground_floor_staircase
#                   ballroom - sleigh_house                   basement_landing
#                   snowman_yard
map: examples/house.tmx
players: 3
given: [gather]
seed: 1

examples:
  - name: A hero with a bell to deliver does not end the turn by swinging the Woodaxe
    given:
      - bells_begin
      - move: {piece: "[woodaxe, first(all_bells)]", to: nell}
      - move: {piece: "all_bells - nell.pieces", to: snowman_yard}
      - explorer_turn: nell
    then:
      - play: walk

  - name: With nowhere better to be, the Woodaxe is swung
    given: [betray, {move: {piece: woodaxe, to: antisanta}}, {explorer_turn: antisanta}]
    then:
      - play: attack_with

  - name: With enough bells in hand, a hero who has none goes for a spare
    given:
      - bells_begin
      - move: {piece: nell, to: drawing_room}
      - move: {piece: first(loose_bells), to: ottilie}
      - repeat: 2
        do: [{set: {first(loose_bells).silenced: true}}]
      - move: {piece: loose_bells, to: upper_landing}
      - explorer_turn: nell
    then:
      - play: walk

  - name: The turn's attack is kept for a drowsy traitor next door, and not spent on coal
    options: {open_books: true}
    given:
      - naughty_begins
      - move: {piece: antisanta, to: hallway}
      - spawn: {monster: spare(coal), room: entrance_hall}
      - set: {drowsy_dice: 2, nell.might: 7}
      - explorer_turn: nell
    then:
      - play: {walk: hallway}

  - name: A gift that meets a wish is not used up
    given:
      - plain_items
      - krampus_begins
      - move: {piece: first(gift_numbers), to: unmarked_parcel}
      - move: {piece: unmarked_parcel, to: ottilie}
      - set: {wish_1.met: true}
      - move: {piece: krampus_demon, to: basement_landing}
      - explorer_turn: ottilie
    then:
      - play: walk

  - name: An attack on Krampus allows for the dice that he is known to buy
    options: {open_books: true}
    given:
      - plain_items
      - krampus_begins
      - deal: {from: omen_deck, to: krampus_demon.hoard, count: 2}
      - set: {ottilie.might: 7}
      - explorer_turn: ottilie
    then:
      - play: walk

  - name: A weakened Stranger who has stepped away from a toy does not step back
    given:
      - toys_begin
      - toy_at: {toy: spare(omen_toy), card: armor, room: entrance_hall}
      - set: {antisanta.might: 1, antisanta.speed: 4}
      - explorer_turn: antisanta
    then:
      - change: [{set: {antisanta.attacked: true, antisanta.moves: 5}}]
      - play: {walk: hallway}
      - play: end_turn
