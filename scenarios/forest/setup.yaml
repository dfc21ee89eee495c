seat_options:
  part:
    label: Plays
    text: Of those who choose nothing, the highest roll is the witch, and the rest pick a camper by the fire.
    from: [witch, camper]
    needs: [{one_of: witch, seat_in: witch_seat}]

procedures:
  set_up:
    - choose_the_witch
    - for: seat
      in: seats_after(witch) - [witch.owner]
      do:
        - choose:
            who: seat
            as: pawn
            from: >-
              [seat.chosen_part] if seat.chosen_part else
              [c for c in campers if not c.owner and c not in options.chosen_part]
            prompt: Choose a camper by the fire to be yours.
            label: Play {pawn}
            page: goal
            chore: true
        - set: {seat.pawn: pawn, pawn.owner: seat}
    - for: item
      in: items
      do:
        - hide: item
    - say:
        title: Night falls
        text: The survivors must light all the runes, then race back to the camp. The witch must capture all four.
        picture: forest/rune.svg

  choose_the_witch:
    - let: {rivals: "[seats[options.witch_seat]] if options.witch_seat else seats"}
    - for: seat
      in: seats
      do:
        - subtract: {rivals: [seat]}
          if: seat.chosen_part is camper
    - while: count(rivals) > 1
      do:
        - let: {best_roll: 0, leaders: []}
        - for: seat
          in: rivals
          do:
            - roll: {by: seat, label: for the witch's part, why: The highest roll is the witch., as: total}
            - set: {best_roll: total, leaders: []}
              if: total > best_roll
            - add: {leaders: [seat]}
              if: total == best_roll
        - set: {rivals: leaders}
    - let: {seat: first(rivals)}
    - say: {title: "{seat} is the witch", text: The four campers are the survivors., picture: forest/witch.svg}
    - set: {witch.owner: seat, shadow.owner: seat, seat.pawn: witch}

  # The witch puts an item on an empty item spot.
  hide:
    takes: {item: item}
    do:
      - let:
          unused: [s for s in item_spots if not pieces(s, item)]
          empty: [s for s in unused if not pieces(s, figure)]
      - choose:
          who: witch
          as: spot
          from: empty or unused
          prompt: Put {item} on an item spot. It {effect_of(item)}.
          label: Put {item} on an item spot
          page: items
          chore: true
          why_not:
            - {if: target is item_spot, say: That spot is taken.}
            - Items go on the marked item spots.
          bot:
            score: hiding_worth(item, spot)
            vary: 9
            why: It is a long walk from the runes and the camp, so fetching {item} costs them time.
      - move: {piece: item, to: spot}
