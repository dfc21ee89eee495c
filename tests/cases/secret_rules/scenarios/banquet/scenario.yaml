# The first seat is the host, who has a secret action. The guests have a secret rule that is no action.
language: 1
name: The Banquet
players: [3]
map: table.tmx
options:
  open_books: {label: Open books, default: false}
  vials: {label: Vials, default: 2}
state: {served: false}
kinds:
  seat:
    fields: {gold: 5, herbs: 1}
queries:
  hosts_side: nobody if not served else everyone if options.open_books else seat_1
  guests_side: nobody if not served else everyone if options.open_books else seats - [seat_1]
secret_rules:
  poison: {seen_by: hosts_side, title: Nightshade, text: The host may make a guest lose 2 gold., page: hosts_book}
  antidote: {seen_by: guests_side, title: The Antidote, text: A guest with rue loses that instead., page: guests_book}
phases:
  main: {once: true, prompt: "Take your turn.{if me == seat_1 and knows(poison)} Nightshade, perhaps?{end}"}
actions:
  pour:
    during: main
    secret_rule: poison
    if: me == seat_1
    title: Pour Nightshade
    reminder: You have poured no Nightshade.
    choose:
      guest: {from: "seats - [me]", prompt: For whom?}
    needs:
      - {that: options.vials, else: You have no Nightshade.}
    do:
      - if: guest.herbs
        then: [{disclose: antidote}, {subtract: {guest.herbs: 1}}]
        else: [{subtract: {guest.gold: 2}}]
  sell:
    during: main
    title: Sell a sprig
    needs:
      - {that: me.herbs > 1, else: "Keep your last{if knows(antidote)}: it is the Antidote{else} sprig{end}."}
  toast: {during: main, ends_phase: true, wait: true, do: [{say: "{me} drinks a toast."}], bot: 1}
play:
  - ask: {who: seat_1, wait: true, answers: {serve: Serve dinner}}
  - set: {served: true}
  - repeat: 3
    do:
      - for: diner
        in: "[seat_2, seat_1, seat_3]"
        do:
          - turn: diner
            do: [{offer: {phase: main, to: diner}}]
  - end: over
endings:
  over: {title: Good night}
looks:
  - each: seat
    badges:
      - {value: "{it.gold} gold"}
      - {if: knows(antidote), value: "{it.herbs} rue", text: Doses of the Antidote.}
panels:
  cellar: {name: Nightshade in the cellar, seen_by: poison}
book:
  dinner: {title: Dinner, text: "Eat and drink.{if knows(poison)} Mind the Nightshade.{end}"}
  hosts_book: {title: The host's book, seen_by: hosts_side, text: You want them poor.}
  guests_book: {title: The guests' book, seen_by: guests_side, text: You want to get home.}
tips:
  rue: {during: main, if: knows(antidote), text: Rue is the Antidote.}
