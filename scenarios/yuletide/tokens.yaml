# Tokens that rooms, cards and haunts leave about the house. With none left, a placement is skipped.

pieces:
  obstacle:
    count: 8
    plural: obstacles
    name: an obstacle
    picture: yuletide/tokens/obstacle.svg
    text: Leaving this room costs 2 movement.
  passage:
    count: 8
    name: a secret passage
    picture: yuletide/tokens/passage.svg
    text: One step leads to the {it.leads_to or 'other end'}.
    fields: {leads_to: room}
  blessing:
    name: the blessing
    picture: yuletide/tokens/blessing.svg
    text: Heroes in this room add a die to their trait rolls.
    modifiers:
      - {change: dice_for, if: it.place and it.place == who.place and not who.evil, add: 1}

procedures:
  obstruct:
    takes: {room: room}
    do:
      - if: spare(obstacle) and not pieces(room, obstacle)
        then:
          - move: {piece: spare(obstacle), to: room}
          - say: {text: "An obstacle blocks the {room}.", at: room}

  bless:
    takes: {room: room}
    do:
      - move: {piece: blessing, to: room}
      - say: {text: "A blessing settles on the {room}.", at: room, sound: magic}

  open_passage:
    takes: {here: room, there: room}
    do:
      - stop_if: here == there or not spare(passage)
      - for: room
        in: [here, there]
        do:
          - let: {mouth: spare(passage)}
          - set: {mouth.leads_to: there if room == here else here}
          - move: {piece: mouth, to: room}
      - link: {from: here, to: there}
      - say: {text: "A secret passage joins the {here} to the {there}.", at: here, sound: magic}
