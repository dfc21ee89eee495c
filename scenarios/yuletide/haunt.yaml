# How a haunt starts. Each haunt is a piece in haunts/, with its own versions of the procedures at the end of this file.

terms:
  traitor_rules: [no_traitor, the_stranger, after_the_stranger]

values:
  haunt_roll_needed: 5

state:
  omens_drawn: 0
  revealer: explorer
  haunt_omen: omen
  haunt: haunt
  traitor: explorer
  setting_up: explorer   # who decides for the side that is setting up the haunt

kinds:
  haunt:
    form: card
    plural: haunts
    fields:
      omens: list of omen
      traitor_rule: traitor_rules

queries:
  # Every seat on the heroes' side, living or dead.
  hero_seats: [e.owner for e in party if e != traitor]

  # Who may read each side's book.
  heroes_book_readers: everyone if options.open_books else hero_seats
  traitors_book_readers: everyone if options.open_books else traitor

  # Who decides for the heroes: the first of them after the traitor, or else the revealer or the next one living.
  first_hero: >-
    revealer if not traitor and revealer in heroes else
    first([e for e in explorers_after(traitor or revealer) if e in heroes])

  # The rooms that the haunt needs people to reach.
  haunt_rooms: []

  # Monsters can climb out of the Basement, so after set-up only the traitor's own counts.
  needed_rooms: places(living + [m for m in monsters if setting_up or (traitor and traitor.owner.pawn == m)]) + haunt_rooms

  basement_shut: haunt and not setting_up and cut_off(basement_landing)

  may_jump_to:
    takes: {story: haunt}
    is: round > 0 and not revealer and options.haunt in [by_omen, story]

  cut_off:
    takes: {room: room}
    is: max(distance(room, hallway), distance(hallway, room)) > count(spaces)

procedures:
  haunt_roll:
    takes: {who: explorer, card: omen}
    do:
      - add: {omens_drawn: 1}
      - explain_roll:
          stake: '"One die for each omen that anyone has found. When the haunt begins, one of you may turn traitor."'
          scale: >-
            [[0, "The haunt begins: this is the last omen"]] if omens_drawn == count(omens) else
            [[0, "Safe for now"], [haunt_roll_needed, "The haunt begins"]]
      - roll_dice: {who, dice: omens_drawn, purpose: for_haunt, as: total}
      - if: total >= haunt_roll_needed or omens_drawn == count(omens)
        then:
          - set: {revealer: who, haunt_omen: card, who.done: true}
        else:
          - say: "No haunt yet: it needed {haunt_roll_needed}, and {who} rolled {total}."

  # It runs once the revealer's turn is over, and cuts the round short.
  start_haunt:
    - let:
        called: first([h for h in haunts if haunt_omen in h.omens] or haunts)
        story: called if options.haunt == by_omen else options.haunt
    - swap_in_omen: story
    - say:
        title: The haunt begins
        text: "{revealer} lifts {haunt_omen}, and every candle in the house goes out."
        picture: yuletide/icons/haunt.svg
        sound: dread
        wait: true
    # Nothing is shown between these two, so a haunt's panels can count on its traitor.
    - set: {haunt: story, still_to_play: []}
    - name_the_traitor
    - introduce: haunt
    - unmask: haunt
      if: traitor
    - explain: haunt
    - set: {setting_up: first_hero}
    - set_up_heroes: haunt
    - if: traitor
      then:
        - set: {setting_up: traitor}
        - turn: traitor
          do: [{set_up_traitor: haunt}]
    - set: {setting_up: first_hero}
    - open_the_basement
    - set: {setting_up: none}

  # For the designer's overlay: the explorer whose turn it is finds this haunt's omen, and fails the haunt roll.
  jump_to:
    takes: {story: haunt}
    do:
      - let: {who: current.explorer, card: first(omen_deck.pieces)}
      - give: {what: card, to: who}
      - add: {omens_drawn: 1}
      - set: {revealer: who, haunt_omen: card, who.done: true}
      - swap_in_omen: story

  swap_in_omen:
    takes: {story: haunt}
    do:
      - stop_if: haunt_omen in story.omens
      - let:
          drawn: haunt_omen
          needed: best(story.omens, by=[each.place == revealer, each.place == omen_deck])
          holder: needed.place
      - if: holder != revealer
        then:
          # It stays out of the deck until it has been named.
          - remove: drawn
          - move: {piece: needed, to: revealer}
      - set: {haunt_omen: needed}
      - say:
          title: The omen is swapped
          text: >-
            {revealer} drew {drawn}, but the haunt chosen in set-up begins with {needed}, so the two are swapped.
            {revealer} {'holds both, and keeps them' if holder == revealer else 'takes it from '}{'' if holder == revealer else holder}.
          picture: yuletide/icons/omen.svg
          wait: true
      - move: {piece: drawn, to: holder}
        if: holder != revealer

  name_the_traitor:
    - stop_if: haunt.traitor_rule == no_traitor
    - set:
        traitor: stranger if haunt.traitor_rule == the_stranger else first(explorers_after(stranger))
        traitor.evil: true
    - subtract: {heroes: [traitor]}

  open_the_basement:
    - if: any(floor_of(room) == basement and cut_off(room) for room in needed_rooms)
      then:
        - say:
            title: The Secret Staircase opens
            text: >-
              Someone, or something that the haunt needs, is in the Basement with no way up. So that the haunt can be
              won, a hidden stair is laid there. It leads to the Hallway and back, in one step.
            picture: yuletide/icons/room_back.svg
            wait: true
        - place_room: secret_staircase
        - open_passage: {here: basement_landing, there: hallway}
          if: cut_off(basement_landing)
        - link: {from: basement_landing, to: hallway}
          if: cut_off(basement_landing)

  # The story, told to everyone.
  introduce:
    takes: {story: haunt}
    do: []

  # A haunt whose traitor is not the Stranger has its own version, with the shape that they take.
  unmask:
    takes: {story: haunt}
    do:
      - if: traitor == antisanta
        then:
          - say:
              title: Antisanta is the traitor
              text: "{why_the_traitor} {traitor.owner} now plays against everyone else."
              sound: dread
              picture: yuletide/explorers/antisanta.svg
              wait: true
        else:
          - say:
              title: "{traitor} is the traitor"
              text: "{why_the_traitor} {traitor.owner} now plays against everyone else."
              sound: dread
              picture: yuletide/explorers/elf.svg
              wait: true

  # The set-up and whatever else is public, told to everyone.
  explain:
    takes: {story: haunt}
    do: []

  set_up_heroes:
    takes: {story: haunt}
    do: []

  set_up_traitor:
    takes: {story: haunt}
    do: []

  all_heroes_dead:
    takes: {story: haunt}
    do:
      - end: {ending: heroes_dead, winners: traitor}

# Once the haunt is set up, the Basement is opened as soon as anyone or any goal is shut in it.
triggers:
  - {after: arrive, if: haunt and floor_of(room) == basement and basement_shut, do: [open_the_basement]}
  - {after: lay_room, if: site.room == lift and basement_shut, do: [open_the_basement]}
  - {after: take_turn, if: haunt and not floor_of(secret_staircase) and basement_shut, do: [open_the_basement]}
