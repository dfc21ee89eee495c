language: 1
name: Yuletide House
text: Explore a snowbound mansion room by room, until a midwinter haunt turns the house, or one of you, against the rest.
author: Lanternfall
version: "1.0"
players: [3, 4, 5, 6]
minutes: 60
picture: yuletide/cover.svg
ambience: house
map: house.tmx

include:
  - explorers.yaml
  - setup.yaml
  - turns.yaml
  - traits.yaml
  - rolls.yaml
  - explaining.yaml
  - damage.yaml
  - movement.yaml
  - discovery.yaml
  - rooms.yaml
  - tokens.yaml
  - cards.yaml
  - trading.yaml
  - attacks.yaml
  - odds.yaml
  - monsters.yaml
  - haunt.yaml
  - omens.yaml
  - items.yaml
  - events.yaml
  - hints.yaml
  - looks.yaml
  - book.yaml
  - awards/house.yaml
  - haunts/toys.yaml
  - haunts/bells.yaml
  - haunts/naughty.yaml
  - haunts/krampus.yaml
  - haunts/tree.yaml

options:
  haunt:
    label: Haunt
    text: Let the omen decide, or choose the haunt that will start.
    default: by_omen
    choices: {by_omen: The omen decides}
    choices_from: haunt
    remembered: {title: Haunts seen, unseen: A haunt that we have not seen, seen: haunt}
  balanced:
    label: The haunts' numbers
    text: Balanced evens out the haunts that favour one side. Each haunt's book says what changes.
    default: false
    off_label: As printed
    on_label: Balanced
    # Wherever the heroes win under 35% or over 65% in docs/figures.md.
    warnings:
      - options: {balanced: false, haunt: by_omen}
        players: [3, 4]
        say: As printed, most haunts favour one side. Between bots, the heroes win from 3 to 8 games in 10, by haunt.
      - options: {balanced: false, haunt: by_omen}
        players: [5, 6]
        say: As printed, every haunt favours one side with this many players, and some heavily.
      - options: {balanced: false, haunt: toys}
        players: [3, 4, 5]
        say: As printed, this haunt is hard on the heroes. Between bots, they win about 3 games in 10.
      - options: {balanced: false, haunt: toys}
        players: [6]
        say: As printed, this haunt is hard on the heroes. Between bots, they win about 2 games in 10.
      - options: {balanced: false, haunt: bells}
        players: [5]
        say: As printed, this haunt is hard on the heroes with five players. Between bots, they win about 3 games in 10.
      - options: {balanced: false, haunt: bells}
        players: [6]
        say: As printed, the heroes have almost no chance with six players. Between bots, they win about 3 games in 100.
      - options: {balanced: false, haunt: tree}
        say: As printed, this haunt is hard on the traitor. Between bots, the heroes win 8 or 9 games in 10.
      - options: {balanced: false, haunt: naughty}
        players: [5, 6]
        say: As printed, this haunt goes against the heroes with this many players. Between bots, they win about 3 games in 10.
      - options: {balanced: false, haunt: krampus}
        players: [3, 4, 5]
        say: As printed, this haunt favours the heroes. Between bots, they win 7 or 8 games in 10.
      - options: {balanced: false, haunt: krampus}
        players: [6]
        say: As printed, the traitor has little chance with six players. Between bots, the heroes win 9 games in 10.
  stranger_seat:
    label: The Stranger's seat
    text: Who plays Antisanta or the Elf, the traitor in two of the haunts. Too high a number means the last seat.
    default: 0
    most: 6
    zero: By lot
  date:
    label: Today's date
    text: As month × 100 + day. The explorer with the next birthday goes first.
    default: 0
    most: 1231
    zero: By lot
    today: true
  open_books:
    label: Open books
    text: Everyone may read both sides' books, goals and monsters from the start of the haunt.
    default: false
  round_limit:
    label: Rounds until morning
    text: Ends a stalemate, with no winner.
    default: 200
    zero: "Off"

play:
  - set_up
  - play_rounds

endings:
  round_limit:
    title: Morning comes
    no_winner: draw
    text: A snowplough grinds up the drive, and whatever was in the house goes back to sleep. Nobody wins.
    picture: yuletide/cover.svg
  heroes_dead:
    title: The house wins
    no_winner: defeat
    text: By morning the snow has covered every footprint that led to the door.
    picture: yuletide/icons/skull.svg

always:
  Every living explorer is in a room: all(e.place in spaces for e in living)
  No trait is off its track: all(0 <= e[t] <= top_space for e in party for t in traits)
  Nobody dies before the haunt: haunt or living == party
  The traitor is no hero: traitor not in heroes
  Every monster in play is in the house: all(m.space in spaces for m in monsters)
  The dead hold nothing: not any(e.pieces for e in party - living)
