map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The Mummers reward a 5 in the chosen trait
    given:
      - meet: mummers
    dice: [2, 2, 1]
    then:
      - play: {trait: sanity}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 5]"

  - name: The Mummers punish a 4
    given:
      - meet: mummers
    dice: [2, 1, 1]
    then:
      - play: {trait: speed}
      - expect: "[nell[t] for t in traits] == [4, 3, 4, 4]"

  - name: The candle of the past heals one trait
    given:
      - set: {nell.might: 1, nell.speed: 2}
      - meet: three_candles
    then:
      - play: candle_past
      - play: {trait: might}
      - expect: "[nell[t] for t in traits] == [4, 2, 4, 4]"

  - name: The candle of the present raises a mental trait
    given:
      - meet: three_candles
    then:
      - play: candle_present
      - refuse: {trait: might}
      - play: {trait: sanity}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 5]"

  - name: The candle of the future adds 3 dice
    given:
      - meet: three_candles
    dice: [2, 2, 2, 2, 2, 2, 1, 1, 1]
    then:
      - play: candle_future
      - do: [{trait_roll: {who: nell, trait: might}}, {trait_roll: {who: nell, trait: might}}]
      - said: = 12

  - name: The Sideboard is forced
    given:
      - meet: locked_sideboard
    dice: [2, 1, 1]
    then:
      - play: {trait: might}
      - expect: "[nell[t] for t in traits] == [6, 4, 4, 4]"

  - name: The Sideboard is picked
    given:
      - meet: locked_sideboard
    dice: [2, 1, 1]
    then:
      - play: {trait: knowledge}
      - expect: count(nell.pieces) == 1

  - name: The Sideboard bruises
    given:
      - meet: locked_sideboard
    dice: [1, 1, 1]
    then:
      - play: {trait: might}
      - play: {split: {speed: 1}}
      - expect: "[nell[t] for t in traits] == [4, 3, 4, 4]"

  - name: The Sideboard vexes
    given:
      - meet: locked_sideboard
    dice: [1, 1, 1]
    then:
      - play: {trait: knowledge}
      - play: {split: {sanity: 1}}
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 3]"

  - name: Snapdragon pays for each raisin, up to three
    given:
      - meet: snapdragon
    dice: [1, 2, 1]
    then:
      - play: snatch_raisin
      - play: snatch_raisin
      - play: snatch_raisin
      - expect: "[nell[t] for t in traits] == [4, 7, 4, 4]"
      - asks: none

  - name: Snapdragon may be left early
    given:
      - meet: snapdragon
    dice: [2]
    then:
      - play: snatch_raisin
      - play: stop_snatching
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: A blank at Snapdragon loses every raisin
    given:
      - meet: snapdragon
    dice: [2, 0]
    then:
      - play: snatch_raisin
      - play: snatch_raisin
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Last Slice, 3, hides an item
    given:
      - meet: pudding_charm
    dice: [2, 1]
    then:
      - play: eat_slice
      - expect: count(nell.pieces) == 1

  - name: The Last Slice, 2, nourishes
    given:
      - meet: pudding_charm
    dice: [1, 1]
    then:
      - play: eat_slice
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"

  - name: The Last Slice, 1, cracks a tooth
    given:
      - meet: pudding_charm
    dice: [1, 0]
    then:
      - play: eat_slice
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Last Slice may be left
    given:
      - meet: pudding_charm
    then:
      - play: leave_slice
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A staked item wins two
    given:
      - move: {piece: skates, to: nell}
      - meet: jack_frosts_wager
    dice: [1, 1, 1, 2, 1, 1]
    then:
      - play: stake_item
      - expect: count(nell.pieces) == 3

  - name: A tie loses the staked item
    given:
      - move: {piece: skates, to: nell}
      - meet: jack_frosts_wager
    dice: [1, 1, 1, 1, 1, 1]
    then:
      - play: stake_item
      - expect: not nell.pieces
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: Staked Speed wins one item
    given:
      - meet: jack_frosts_wager
    dice: [1, 1, 1, 2, 1, 1]
    then:
      - refuse: stake_item
      - play: stake_speed
      - expect: count(nell.pieces) == 1

  - name: Staked Speed is lost
    given:
      - meet: jack_frosts_wager
    dice: [2, 1, 1, 1, 1, 1]
    then:
      - play: stake_speed
      - expect: "[nell[t] for t in traits] == [4, 3, 4, 4]"

  - name: Jack Frost may be refused
    given:
      - meet: jack_frosts_wager
    then:
      - play: stake_nothing
      - asks: none

  - name: Every explorer has a stocking
    given:
      - meet: stockings
    dice: [1, 0, 2]
    then:
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"
      - expect: "[ottilie[t] for t in traits] == [4, 4, 4, 4]"
      - expect: "[antisanta[t] for t in traits] == [4, 4, 4, 3]"

  - name: The Pedlar sells an item
    given:
      - meet: pedlar
    then:
      - play: buy_wares
      - expect: "[nell[t] for t in traits] == [4, 4, 3, 4]"
      - expect: count(nell.pieces) == 1

  - name: The Pedlar buys an item
    given:
      - move: {piece: skates, to: nell}
      - meet: pedlar
    then:
      - play: sell_wares
      - play: {trait: speed}
      - expect: "[nell[t] for t in traits] == [4, 6, 4, 4]"
      - expect: not nell.pieces

  - name: The Pedlar takes no critical trait
    given:
      - set: {nell.knowledge: 1}
      - meet: pedlar
    then:
      - asks: none
      - expect: not nell.pieces

  - name: A fed gnome clears the obstacles
    given:
      - obstruct: hallway
      - obstruct: ballroom
      - meet: house_gnome
    then:
      - play: feed_gnome
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 5]"
      - expect: not places(obstacles)

  - name: A hungry gnome lashes out
    given:
      - meet: house_gnome
    dice: [2]
    then:
      - play: refuse_gnome
      - play: {split: {knowledge: 2}}
      - expect: "[nell[t] for t in traits] == [4, 4, 2, 4]"

  - name: The Queen's kiss leaves Sanity critical
    given:
      - meet: winter_queen
    then:
      - play: accept_kiss
      - expect: "[nell[t] for t in traits] == [5, 5, 5, 1]"

  - name: The Queen may be refused
    given:
      - meet: winter_queen
    then:
      - play: refuse_kiss
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A Resolution moves up to 2 spaces
    given:
      - meet: resolution
    then:
      - play: {old: might}
      - offered: {amount: "[1, 2]"}
      - play: {amount: 2}
      - play: {trait: sanity}
      - expect: "[nell[t] for t in traits] == [2, 4, 4, 6]"

  - name: A Resolution may be put off
    given:
      - meet: resolution
    then:
      - play: skip
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
