map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: Each omen forces a roll of one die per omen so far, and 4 is not enough
    rule: 13
    dice: [2, 2, 2, 2, 1, 1]
    given: [{draw_omen: nell}, {draw_omen: ottilie}, {draw_omen: nell}]
    then:
      - expect: omens_drawn == 3 and not revealer

  - name: On 5 the omen picks the haunt, the revealer's turn is over, and the new order starts
    rule: [13, 14, G2, G9]
    dice: [2, 2, 1]
    given:
      - set: {omens_drawn: 2}
      - on_top: mask
      - lay_belfries
      - on_top: trophy_room
      - play_rounds
    then:
      - play: end_turn
      - play: explore
      - play: site
      - expect: revealer == ottilie and haunt == bells and traitor == antisanta and round == 2
      - asks: nell
      - said: Antisanta is the traitor
      - said: For Whom the Bell Tolls

  - name: The ninth omen starts the haunt whatever the roll
    rule: 13
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0]
    given: [{set: {omens_drawn: 8}}, {draw_omen: ottilie}]
    then:
      - expect: revealer == ottilie

  - name: A chosen haunt swaps in its omen from the deck
    rule: 13
    options: {haunt: bells}
    given: [{move: {piece: mask, to: ottilie}}, {reveal: dog}]
    then:
      - expect: haunt == bells and nell.pieces == [holy_symbol] and dog.place == omen_deck and mask.place == ottilie
      - said: Nell drew the Dog, but the haunt chosen in set-up begins with the Holy Symbol, so the two are swapped

  - name: A chosen haunt swaps with whoever holds its omen, if the deck has none
    rule: 13
    options: {haunt: bells}
    given: [{move: {piece: "[mask, holy_symbol]", to: ottilie}}, {reveal: dog}]
    then:
      - expect: nell.pieces == [mask] and dog.place == ottilie

  - name: The swap is told even if the revealer already holds the omen that the haunt needs
    rule: 13
    options: {haunt: bells}
    given: [{move: {piece: mask, to: nell}}, {reveal: armor}]
    then:
      - expect: nell.pieces == [mask, armor] and haunt_omen == mask
      - said: Nell drew the Armor, but the haunt chosen in set-up begins with the Mask, so the two are swapped

  - name: Exploring goes on after the haunt, with no haunt roll
    rule: 14
    given: [betray, {about_to_find: trophy_room}]
    then:
      - play: explore
      - play: site
      - expect: pieces(nell, omen) and omens_drawn == 0

  - name: The seat after the Stranger may be the traitor, even as the revealer
    rule: G2
    given:
      - set: {haunt: blank_haunt, blank_haunt.traitor_rule: after_the_stranger, revealer: nell}
      - name_the_traitor
    then:
      - expect: traitor == nell and heroes == [ottilie, antisanta]

  - name: A hero who is cut off in the Basement brings the Secret Staircase
    rule: G8
    given: [{move: {piece: nell, to: basement_landing}}, betray, open_the_basement]
    then:
      - expect: secret_staircase in hallway.neighbours and not cut_off(basement_landing)

  - name: A hero who slides into a closed Basement after the haunt has begun brings the Secret Staircase at once
    rule: G8
    given: [betray, {build: {room: coal_chute, beyond: entrance_hall}}, {explorer_turn: nell}]
    then:
      - expect: secret_staircase not in spaces
      - play: {walk: basement_landing}
      - expect: secret_staircase in hallway.neighbours and not cut_off(basement_landing)

  - name: So does a traitor who takes the Lift down
    rule: G8
    given: [betray, {build: {room: lift, beyond: entrance_hall}}, {move: {piece: antisanta, to: lift}}, {explorer_turn: antisanta}]
    dice: [0, 0]
    then:
      - play: ride_lift
      - play: door
      - expect: floor_of(lift) == basement and not cut_off(lift)

  - name: Before the haunt, the way out of the Basement must be found
    rule: G8
    given: [{relocate: {who: nell, room: basement_landing}}]
    then:
      - expect: cut_off(basement_landing)

  - name: A Basement that is empty, or has a way out, needs no staircase
    rule: G8
    given:
      - betray
      - open_the_basement
      - build: {room: graveyard, beyond: entrance_hall}
      - build: {room: ice_cavern, beyond: basement_landing}
      - move: {piece: nell, to: basement_landing}
      - open_the_basement
    then:
      - expect: secret_staircase not in spaces

  - name: The heroes set up before the traitor
    rule: 14
    given: [plain_items, {place_room: kitchen}, {place_room: larder}, {reveal: book}]
    then:
      - asks: nell
      - expect: book.place == nell and not monsters
      - play: {plates: 5}
      - expect: book.place == antisanta and monsters
