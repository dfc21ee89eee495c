# Procedures for all the examples. On examples/house.tmx these rooms are already laid:
#
#                   dining_room                               upper_landing - drawing_room
#   entrance_hall - hallway - ground_floor_staircase
#                   ballroom - sleigh_house                   basement_landing
#                   snowman_yard

pieces:
  blank_haunt: {is: haunt, has: {traitor_rule: the_stranger}}
  practice_brute: {is: monster, count: 2, name: a brute, has: {might: 3, speed: 2, knowledge: 1, sanity: 1}}
  practice_wisp: {is: monster, name: a wisp, has: {might: 1, speed: 1, knowledge: 1, sanity: 1, fragile: true}}
  practice_charm: {is: keepsake, name: a charm}

procedures:
  # Seats 1 to 6 are nell, ottilie, antisanta, hazel, marit and vesna, as far as there are players. Every track is
  # 2 2 2 3 4 5 6 7 with its marker on space 4, so every trait roll has 3 dice. The decks are not shuffled.
  gather:
    - let:
        cast: [nell, ottilie, antisanta, hazel, marit, vesna]
        track: [2, 2, 2, 3, 4, 5, 6, 7]
    - for: seat
      in: seats
      do:
        - let:
            who: cast[seat.number]
        - set: {who.might_track: track, who.speed_track: track, who.knowledge_track: track, who.sanity_track: track}
        - set: {who.might: 4, who.speed: 4, who.knowledge: 4, who.sanity: 4}
        - join: {seat, who}
    - set: {first_explorer: nell}
    - survey

  # Nell reveals the haunt with this omen. Its whole set-up runs.
  reveal:
    takes: {card: omen}
    do:
      - move: {piece: card, to: nell}
      - set: {revealer: nell, haunt_omen: card}
      - start_haunt

  # The haunt is under way with Antisanta as traitor, but with no story and so none of a story's rules.
  betray:
    - set: {revealer: nell, haunt: blank_haunt, traitor: antisanta, antisanta.evil: true}
    - subtract: {heroes: [antisanta]}

  # Puts a card or a room on top of its deck.
  on_top:
    takes: {what: thing}
    do:
      - move: {piece: what, to: what.place, position: 1}

  # Lays a room beyond the first open door of another.
  build:
    takes: {room: room, beyond: room}
    do:
      - lay_room: first(sites(room, first(open_doors([beyond]))))
