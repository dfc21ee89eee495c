players: 2
given:
  - set: {fox.owner: seat_1, bramble.owner: seat_2, pepper.owner: seat_2}
procedures:
  seen_at:
    takes: {spot: space}
    do:
      - move: {piece: fox, to: spot}
      - set: {sighted: true, suspects: [spot]}

examples:
  - name: A hound goes by lane or canal, and never by rooftop
    given: [{seen_at: maze}, {hounds_turn: seat_2}]
    then:
      - refuse: {chase: tavern}
        because: cannot climb
      - offered: {chase: "[dye_works, kennels, guildhall, fish_steps, west_quay]"}

  - name: A splash leaves only the places along a canal, and hides the Fox again
    given: [{seen_at: lock}, play_the_night]
    then:
      - play: {run: sluice}
      - said: hear a splash
      - expect: count(suspects) == 3 and not [tannery, basin, sluice] - suspects
      - secret: {piece: fox, seen_by: seat_1}

  - name: A tiptoe may have taken any way, but not to a treasure
    given: [{seen_at: maze}, play_the_night]
    then:
      - play: {tiptoe: sluice}
      - said: hear nothing
      - expect: tiptoes == 2 and count(suspects) == 2 and not [lock, sluice] - suspects

  - name: The Fox cannot tiptoe a fourth time
    given: [{seen_at: maze}, {set: {tiptoes: 0}}, play_the_night]
    then:
      - refuse: tiptoe
        because: no tiptoes

  - name: A theft shows the Fox
    given: [{seen_at: maze}, play_the_night]
    then:
      - play: {run: palace}
      - expect: loot == [crown] and suspects == [palace]
      - secret: {piece: fox, seen_by: seats}

  - name: The fourth treasure wins at once
    given: [{seen_at: maze}, {move: {piece: "[gold, bell, ruby]", to: seat_1}}, play_the_night]
    then:
      - play: {run: palace}
      - ended: {ending: got_away, winners: seat_1}

  - name: A search rules a place out, or catches the Fox
    given: [{seen_at: mill_quay}, play_the_night]
    then:
      - play: {run: dye_works}
      - expect: suspects == [dye_works]
      - play: {chase: dye_works}
      - ended: {ending: caught, winners: seat_2}

  - name: The Fox cannot move onto a hound
    given: [{seen_at: kennels}, play_the_night]
    then:
      - refuse: {run: old_bridge}
        because: hound stands there

  - name: The hounds win at dawn
    given: [{seen_at: maze}, {repeat: hours - 1, do: [{round: []}]}, play_the_night]
    then:
      - play: [{run: sluice}, stay, stay]
      - ended: {ending: dawn, winners: seat_2}
