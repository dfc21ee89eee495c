# A secret move on the board. The second seat then searches, in the open or in secret.
language: 1
name: Ambush
players: [2]
map: fields.tmx
options:
  quiet_search: {label: The search is secret too, default: false}
play:
  - choose: {who: seat_1, as: lair, from: spaces, secret: true, prompt: Hide somewhere., note: "Hide in {lair}."}
  - say: {text: "You hide in {lair}.", at: lair, seen_by: seat_1}
  - if: options.quiet_search
    then:
      - choose: {who: seat_2, as: guess, from: spaces, secret: true, prompt: Search somewhere.}
      - end: {ending: over, winners: seat_2 if guess == lair else seat_1}
  - choose: {who: seat_2, as: searched, from: spaces, prompt: Search somewhere.}
  - end: {ending: over, winners: seat_2 if searched == lair else seat_1}
endings:
  over: {title: "{winners} wins"}
