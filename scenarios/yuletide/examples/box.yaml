# What the game is made of.
map: house.tmx
players: 3
given: [gather]

examples:
  - name: The supplies are 20 small monsters, 8 runes, 6 fires, 5 foods and 5 searched tokens
    rule: [19, G10]
    then:
      - expect: "[count(every(small_toy)), count(every(coal)), count(every(mistletoe_vine))] == [20, 20, 20]"
      - expect: count(decorations) == 8 and count(every(gift_tag)) == 8
      - expect: count(every(burning_log)) == 6 and count(all_food) == 5 and count(every(searched_token)) == 5

  - name: There are 9 omens, at least 24 items with 5 weapons among them, and at least 40 events
    then:
      - expect: count(omens) == 9 and [o for o in omens if o.weapon] == [dagger, ring]
      - expect: count(items - parcels) >= 24 and count([i for i in items if i.weapon]) == 5
      - expect: count(events - [practice_event]) >= 40

  - name: Each omen adds to the trait that is printed on it
    then:
      - expect: "[o.boosts for o in [book, skull, dog, mask]] == [knowledge, knowledge, speed, speed]"
      - expect: "[o.boosts for o in [holy_symbol, ring, idol, armor, dagger]] == [sanity, sanity, might, none, none]"

  - name: Each omen names its haunt and its traitor
    rule: G2
    then:
      - expect: toys.omens == [armor] and toys.traitor_rule == no_traitor
      - expect: bells.omens == [mask, holy_symbol] and bells.traitor_rule == the_stranger
      - expect: naughty.omens == [book, skull] and naughty.traitor_rule == the_stranger
      - expect: tree.omens == [idol, ring] and tree.traitor_rule == after_the_stranger
      - expect: krampus.omens == [dagger, dog] and krampus.traitor_rule == after_the_stranger

  - name: The monsters have their printed Might, Speed, Knowledge and Sanity
    rule: 18
    then:
      - expect: "[small_toy_1[t] for t in traits] == [3, 3, 1, 1]"
      - expect: "[mistletoe_vine_1[t] for t in traits] == [3, 3, 1, 1]"
      - expect: "[burning_log_1[t] for t in traits] == [3, 3, 1, 1]"
      - expect: "[coal_1[t] for t in traits] == [4, 2, 2, 2]"
      - expect: "[krampus_demon[t] for t in traits] == [5, 4, 4, 4]"

  - name: The rooms that the haunts name have their floors and symbols
    then:
      - expect: all(floors_for(r) == [ground] for r in [chapel, conservatory, graveyard, kitchen, larder, time_lost_tree])
      - expect: all(floors_for(r) == [upper] for r in [gallery, observatory, tower])
      - expect: all(floors_for(r) == [basement, ground] for r in [armory, root_cellar])
      - expect: all(floors_for(r) == [basement, upper] for r in [organ_room, soundproofed_room])
      - expect: floors_for(secret_staircase) == [basement]
      - expect: all(r.symbol == omen for r in [chapel, graveyard, observatory, soundproofed_room])
      - expect: all(r.symbol == event for r in [gallery, kitchen, organ_room, time_lost_tree, tower])
      - expect: all(r.symbol == item for r in [conservatory, root_cellar])
      - expect: not any(r.symbol for r in [armory, larder, secret_staircase])
