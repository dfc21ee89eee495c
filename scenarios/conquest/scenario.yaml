language: 1
extends: outbreak
name: Conquest
text: A war for the whole county, with no outbreaks or events. Even the walkers can be a side.
players: [2, 3, 4, 5]
minutes: 90
picture: outbreak/cover_conquest.svg

without:
  - walkers.yaml
  - gear.yaml
  - powers.yaml
  - events.yaml
  - goals.yaml
  - gambles.yaml
  - tactics.yaml
  - attacks.yaml
  - famines.yaml
  - options.event_cards
  - options.group_powers
  - values.first_survivors
  - endings.overrun
  - endings.all_dead

include: [setup.yaml, book.yaml]

boards:
  valley: {minutes: 55, include: [../outbreak/boards/valley.yaml, boards/valley.yaml]}
  coast: {include: [../outbreak/boards/coast.yaml, boards/coast.yaml]}

options:
  claim_in_turn:
    label: Claim regions in turn
    text: Players choose their first regions, instead of being dealt them.
    default: false
  walker_side:
    label: One side is the walkers
    text: They play like any other side. With five players this always applies.
    default: false
    shown_for: {players: [2, 3, 4]}
  round_limit:
    label: Round limit
    text: After this many rounds the game is scored, so that a stalemate cannot last for ever.
    default: 60
    zero: "Off"

presets:
  short:
    text: The game is scored after eight rounds.
    options: {round_limit: 8}
    minutes: 45

# Its standing is rougher than Outbreak's, so a hard bot plays the rivals' answers out.
bots:
  foresight: 4
  effort: 85

round_name: "Round {round}{if options.round_limit} of {options.round_limit}{end}"

play:
  - set_up
  - play_to_the_end

procedures:
  play_to_the_end:
    do:
      - while: true
        do:
          - play_round
          - end: {ending: round_limit, winners: leaders}
            if: round == options.round_limit

  take_turn:
    do:
      - begin_turn: me
      - lead_group: me

endings:
  round_limit:
    title: A truce, on the terms of {winners}
    text: Nobody could take it all. The county goes to whoever holds the most.
    picture: outbreak/score.svg
