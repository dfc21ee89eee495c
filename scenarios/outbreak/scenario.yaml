language: 1
name: Outbreak
text: Rival groups fight over a county while the dead, who belong to nobody, pour in. Hold the most when it falls.
author: Lanternfall
version: "1.0"
players: [2, 3, 4]
minutes: 60
picture: outbreak/cover.svg
ambience: wind
map: outbreak.tmx

boards:
  classic: {title: The county, text: "32 regions of open country, with the prison in the middle."}
  valley:
    map: outbreak_valley.tmx
    title: The valley
    text: A short game on 20 regions. A river parts them, and the prison guards its bridges.
    players: [2, 3]
    minutes: 40
    include: [boards/valley.yaml, boards/valley_walkers.yaml]
  coast:
    map: outbreak_coast.tmx
    title: The coast
    text: 30 regions of shore and islands. Hold the ferry landings, and the rest is safe from rivals.
    include: [boards/coast.yaml, boards/coast_walkers.yaml]

include:
  - county.yaml
  - groups.yaml
  - setup.yaml
  - turn.yaml
  - crates.yaml
  - battle.yaml
  - scoring.yaml
  - hints.yaml
  - looks.yaml
  - book.yaml
  - terrain.yaml
  - awards.yaml
  # The files above know nothing of those below, so a game can leave these out, as Conquest does.
  - walkers.yaml
  - gear.yaml
  - powers.yaml
  - events.yaml
  - goals.yaml
  - gambles.yaml
  - tactics.yaml
  - attacks.yaml
  - famines.yaml

options:
  event_cards:
    label: Event cards
    text: One is drawn each turn, and the game ends as they run out. Fewer make a shorter game. The valley uses two thirds as many.
    default: 27
    least: 7
    most: 27
  least_reinforcements:
    label: Least reinforcements
    text: You get at least this many figures a turn for your regions. It helps a player who has fallen behind.
    default: 3
    most: 10
    zero: No minimum
  generous:
    label: Generous reinforcements
    text: You get 3 new figures a turn, plus 1 for every 3 regions. Without it, you get only those for regions, or the minimum.
    default: false
  group_powers:
    label: Group powers
    text: Each group has one small power of its own.
    default: false

presets:
  short:
    label: A quick evening
    text: About half as many turns, and the outbreak grows twice as fast.
    options: {event_cards: 13}
    minutes: 30

play:
  - prepare_events
  - build_first_tower
  - deal_groups
  - infest_the_county
  - claim_regions: first_survivors
  - say:
      title: The dead are walking
      text: Take land and hold it. When the event cards run low the county falls, and the most points win.
      picture: outbreak/biohazard.svg
  - play_to_the_end

procedures:
  play_to_the_end:
    do:
      - while: not last_round
        do: [play_round]
      - turn: none
        do: [final_outbreak]
      - end: {ending: overrun, winners: leaders}

  take_turn:
    takes: {me: seat}
    do:
      - begin_turn: me
      - set: {outbreak_step: step_for_round}
      - outbreak
      - turn_event: me
      - if: not me.out
        then:
          - lead_group: me
          - settle_event: me

endings:
  overrun:
    title: The county falls
    text: The last fences go down. Whoever holds the most land and bullets will see the spring.
    picture: outbreak/events/overrun.svg
  last_standing:
    title: One group is left
    text: Every other banner is down. The county, or what remains of it, has one master.
    picture: outbreak/star.svg
  all_dead:
    title: Nobody is left
    no_winner: defeat
    verdict: The dead have beaten you all
    text: The last lamp goes out, and the county belongs to the dead.
    picture: outbreak/walker.svg
