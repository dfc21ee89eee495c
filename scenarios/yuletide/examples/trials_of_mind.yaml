map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The carol cheers this room and the next
    given:
      - move: {piece: ottilie, to: hallway}
      - move: {piece: antisanta, to: ballroom}
      - meet: carol_singers
    dice: [2, 1, 1]
    then:
      - expect: "[e.sanity for e in party] == [5, 5, 4]"

  - name: The carol chills on 3
    given:
      - meet: carol_singers
    dice: [1, 1, 1, 2]
    then:
      - play: {split: {sanity: 2}}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 2]"

  - name: The Snowman is felled on 4
    given:
      - meet: snowman
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"

  - name: The Snowman chases to the landing
    given:
      - move: {piece: nell, to: drawing_room}
      - meet: snowman
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 3]"
      - expect: nell.place == upper_landing

  - name: The Empty Chair, 5, heals
    given:
      - set: {nell.might: 1, nell.speed: 6, nell.knowledge: 2}
      - meet: empty_chair
    dice: [2, 2, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 6, 4, 4]"

  - name: The Empty Chair, 3, does nothing
    given:
      - set: {nell.might: 1}
      - meet: empty_chair
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [1, 4, 4, 4]"

  - name: The Empty Chair, 2, takes from the highest trait
    given:
      - set: {nell.speed: 6}
      - meet: empty_chair
    dice: [1, 1, 0]
    then:
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: The Portrait teaches more for each omen
    given:
      - move: {piece: dagger, to: nell}
      - meet: family_portrait
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 6, 4]"

  - name: The Portrait hurts more for each omen
    given:
      - move: {piece: dagger, to: nell}
      - meet: family_portrait
    dice: [1, 1, 1]
    then:
      - play: {split: {sanity: 2}}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 2]"

  - name: Company helps as the candles go out
    given:
      - meet: candles_out
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 5]"

  - name: The dark hurts the whole floor
    given:
      - move: {piece: antisanta, to: upper_landing}
      - meet: candles_out
    dice: [1, 1, 1]
    then:
      - play: {split: {sanity: 1}}
      - play: {split: {sanity: 1}}
      - expect: "[e.sanity for e in party] == [3, 3, 4]"

  - name: The Music Box stops on a 4
    given:
      - meet: music_box
    dice: [1, 1, 1, 2, 1, 1]
    then:
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [3, 5, 4, 4]"

  - name: The Music Box runs down after three rolls
    given:
      - meet: music_box
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: {split: {might: 1}}
      - play: {split: {might: 1}}
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [1, 4, 4, 4]"
      - asks: none

  - name: The Music Box stops for the dead
    given:
      - betray
      - set: {nell.might: 1, nell.speed: 1}
      - meet: music_box
    dice: [1, 1, 1]
    then:
      - expect: nell.dead and music_box.place == event_deck

  - name: The frost shows an omen, which may be buried
    given:
      - on_top: ring
      - meet: frost_writing
    dice: [2, 1, 1]
    then:
      - play: bury_omen
      - expect: "[nell[t] for t in traits] == [4, 4, 5, 4]"
      - expect: last(omen_deck.pieces) == ring

  - name: The omen in the frost may be left
    given:
      - on_top: ring
      - meet: frost_writing
    dice: [2, 1, 1]
    then:
      - play: leave_omen
      - expect: first(omen_deck.pieces) == ring

  - name: The frost baffles on 3
    given:
      - meet: frost_writing
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 3, 4]"

  - name: The Grey Mare is outrhymed
    given:
      - meet: grey_mare
    dice: [1, 1, 1, 2, 1, 1]
    then:
      - play: {trait: speed}
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: A tie with the Grey Mare does nothing
    given:
      - meet: grey_mare
    dice: [1, 1, 1, 1, 1, 1]
    then:
      - asks: none
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: The Grey Mare wins by the difference
    given:
      - meet: grey_mare
    dice: [2, 2, 1, 1, 1, 1]
    then:
      - play: {split: {knowledge: 2}}
      - expect: "[nell[t] for t in traits] == [4, 4, 2, 4]"

  - name: The Chime, 5, gives a turn
    given:
      - meet: thirteenth_chime
    dice: [2, 2, 1]
    then:
      - expect: nell.extra_turns == 1

  - name: The Chime, 3, passes
    given:
      - meet: thirteenth_chime
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
      - expect: nell.extra_turns == 0

  - name: The Chime, 2, ages
    given:
      - meet: thirteenth_chime
    dice: [1, 1, 0]
    then:
      - expect: "[nell[t] for t in traits] == [3, 3, 5, 4]"

  - name: The mice take an item to someone else
    given:
      - meet: mouse_court
    dice: [2, 1, 1]
    then:
      - refuse: {friend: nell}
      - play: {friend: ottilie}
      - expect: count(ottilie.pieces) == 1 and not nell.pieces

  - name: The mice take offence
    given:
      - meet: mouse_court
    dice: [1, 1, 1]
    then:
      - play: {split: {sanity: 1}}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 3]"

  - name: The Lights, 6 with 2 for outdoors, give 2
    given:
      - set: {nell.speed: 3}
      - move: {piece: nell, to: snowman_yard}
      - meet: northern_lights
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: The Lights, 4, give 1
    given:
      - set: {nell.might: 2}
      - meet: northern_lights
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Lights, 3, fade
    given:
      - set: {nell.might: 2}
      - meet: northern_lights
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [2, 4, 4, 4]"

  - name: The Letter adds 2 dice to one roll
    given:
      - meet: unsent_letter
    dice: [2, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1]
    then:
      - do: [{trait_roll: {who: nell, trait: might}}, {trait_roll: {who: nell, trait: might}}]
      - said: 2 + 2 + 2 + 2 + 2 = 10

  - name: The Letter takes a die from one roll
    given:
      - meet: unsent_letter
    dice: [1, 1, 1, 2, 2, 1, 1, 1]
    then:
      - do: [{trait_roll: {who: nell, trait: might}}, {trait_roll: {who: nell, trait: might}}]
      - said: 2 + 2 = 4

  - name: The Empty Chair, 4, heals nothing
    given:
      - set: {nell.might: 2}
      - meet: empty_chair
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [2, 4, 4, 4]"
      - asks: none

  - name: The Empty Chair, 3, takes nothing
    given:
      - meet: empty_chair
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
      - asks: none

  - name: The Chime, 4, gives no turn
    given:
      - meet: thirteenth_chime
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4] and not nell.extra_turns"
      - asks: none

  - name: The Lights, 5 with 2 for outdoors, give 1
    given:
      - set: {nell.might: 2}
      - move: {piece: nell, to: snowman_yard}
      - meet: northern_lights
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"
      - asks: none
