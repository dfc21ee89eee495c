pieces:
  black_ice:
    is: event
    name: Black Ice
    text: "The boards are glazed from wall to wall. Roll Speed. 4+: gain 1 Speed. 0-3: take a die of physical damage."
    own:
      happen:
        - trait_roll: {who: who, trait: speed, need: 4, as: total}
        - if: total >= 4
          then: [{gain: {who: who, trait: speed}}]
          else: [{damage_dice: who}]

  candle_in_the_window:
    is: event
    name: A Candle in the Window
    text: Somebody left it burning for you. Put the blessing in this room.
    own:
      happen: [{bless: who.place}]
