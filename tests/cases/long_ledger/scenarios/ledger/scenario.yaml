# Each payment may go on any line of a long ledger, so every decision has 180,000 legal moves.
language: 1
name: The Ledger
players: [2]
map: table.tmx
state: {lines: list of number}
kinds:
  seat:
    fields: {paid: 0}
phases:
  paying: {once: true}
actions:
  pay:
    during: paying
    choose: {coins: "numbers(1, 9)", line: "numbers(1, 20000)"}
    do:
      - roll: {by: me, as: fee}
      - add: {me.paid: coins, lines: "[line + fee]"}
play:
  - repeat: 500
    do:
      - for: clerk
        in: seats
        do: [{offer: {phase: paying, to: clerk}}]
  - end: {ending: balanced, winners: seats}
endings:
  balanced: {title: The books balance}
