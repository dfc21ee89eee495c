# A monster's trait fields hold its fixed values. The traitor's seat plays it, unless it has its own `monster_acts`.

state:
  monsters: list of monster   # those in play
  monsters_acting: false      # only the bar reads it

values:
  monster_stairs: [[basement_landing, ground_floor_staircase]]

kinds:
  monster:
    is: figure
    has: {evil: true}
    fields:
      fragile: false       # destroyed instead of stunned
      rooted: false        # never moves
      traits_shown: list of traits   # those that its kind has rolled

turn_parts:
  monsters:
    if: (monsters or monsters_acting) and not setting_up
    order: 1
    title: Monsters
    text: When every explorer has had a turn, the monsters move and attack.
    now: monsters_acting
    whose: the monsters
    picture: yuletide/icons/skull.svg
    commanded: true

phases:
  monster_acts:
    for: monster
    until: me.done or me.stunned or not me.place
    prompt: >-
      Act for {me}: {'walk to a glowing room' if can_step(me) else 'too little movement is left to leave' if me.moves
      else 'no movement is left'}{'' if me.attacked else ', and you may attack once'}.
    page: monsters
    chore: true

queries:
  # Whether the reader knows this trait. A traitor's monsters are printed in his book alone, so each trait is secret until
  # it is first rolled. A haunt that tells all at once changes this with a modifier.
  knows_trait:
    takes: {who: figure, trait: traits}
    is: not who is monster or not traitor or trait in who.traits_shown or knows(traitors_book_readers)

  known_value:
    takes: {who: figure, trait: traits}
    is: value_of(who, trait) if knows_trait(who, trait) else "?"

  # Monsters with nothing to do are passed over, so that nobody is asked about them.
  has_work:
    takes: {who: monster}
    is: not who.stunned and who.place is room and (not who.rooted or targets_of(who))

actions:
  rest:
    during: monster_acts
    title: "{'End turn' if me.owner.pawn == me else 'Done with this monster'}"
    page: monsters
    ends_phase: true
    bot: {why: There is nothing more to gain this turn.}

procedures:
  # Does nothing if `monster` is none, as `spare` gives when the supply is empty.
  spawn:
    takes: {monster: monster, room: room}
    do:
      - stop_if: not monster
      - set: {monster.stunned: false, monster.moves: 0, monster.owner: traitor.owner if traitor else none}
      - add: {monsters: [monster]}
        if: monster not in monsters
      - move: {piece: monster, to: room}
      - say: {text: "{monster} appears in the {room}.", at: monster}

  # The explorer leaves the game with no corpse, and their seat plays the monster instead.
  become:
    takes: {who: explorer, monster: monster}
    do:
      - spawn: {monster, room: who.place}
      - for: card
        in: pieces(who, card)
        do: [{bury: card}]
      - set: {who.owner.pawn: monster}
      - leave_play: who

  stun:
    takes: {monster: monster}
    do:
      - if: monster.fragile
        then: [{destroy: monster}]
        else:
          - set: {monster.stunned: true, monster.moves: 0}
          - say: {text: "{monster} is stunned.", at: monster, sound: hit}

  destroy:
    takes: {monster: monster}
    do:
      - say: {text: "{monster} is destroyed.", at: monster, sound: hit}
      - subtract: {monsters: [monster]}
      - remove: monster

  recover:
    takes: {monster: monster}
    do:
      - set: {monster.stunned: false}
      - say: {text: "{monster} recovers.", at: monster}

  monster_turn:
    - stop_if: not monsters
    - set: {monsters_acting: true}
    - turn: traitor
      do:
        - set: {new_cards: [], used_cards: []}
        - say: Now it is the monsters' turn.
          if: not (traitor and traitor.dead)
        - let:
            waiting: [m for m in monsters if not m.stunned]
        - for: monster
          in: monsters - waiting
          do: [{recover: monster}]
        - roll_for_monsters: waiting
        - while: true
          do:
            - let:
                able: [m for m in waiting if has_work(m)]
            - choose:
                who: traitor
                as: monster
                from: distinct(able, by=[each.name, each.place]) if traitor else first(able, 1)
                prompt: Choose the monster that acts next.
                why_not:
                  - {if: target in able, say: The one like it in this room goes first. Choose the one under the arrow.}
                  - {if: target in waiting, say: It has nothing to do this turn.}
                  - {if: target is monster, say: It cannot act again until the monsters' next turn.}
                label: Play {monster}
                page: monsters
                chore: true
            - leave_loop:
              if: not monster
            - subtract: {waiting: [monster]}
            - monster_acts: monster
            - set: {monster.moves: 0}
    - set: {monsters_acting: false}

  # Monsters of one kind share a roll, and can always manage one room.
  roll_for_monsters:
    takes: {waiting: list of monster}
    do:
      - for: monster
        in: waiting
        do:
          - set: {monster.moves: 0, monster.has_moved: false, monster.attacked: false, monster.done: false}
      - for: leader
        in: distinct([m for m in waiting if not m.rooted], by=each.name)
        do:
          - explain_roll: {stake: '"Each monster of this kind has that much movement, and at least 1."'}
          - trait_roll: {who: leader, trait: speed, purpose: for_movement, as: total}
          - for: monster
            in: [m for m in waiting if m.name == leader.name]
            do:
              - set:
                  monster.moves: max(1, total)

  monster_acts:
    takes: {monster: monster}
    do:
      - offer: {phase: monster_acts, to: monster}

triggers:
  - before: trait_roll
    if: who is monster and not knows_trait(who, trait)
    do:
      - for: fellow
        in: [m for m in every(monster) if m.name == who.name]
        do: [{add: {fellow.traits_shown: [trait]}}]
      - say: {text: "{who} turns out to have {trait} {value_of(who, trait)}.", at: who}
