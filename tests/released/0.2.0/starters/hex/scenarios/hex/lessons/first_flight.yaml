# A lesson is an example that talks. Take it with `lanternfall learn`; `check` and `examples` play it too.
name: Your first drop
text: Fetch a drop of nectar, and store it.
players: 2
picks: [g3, a3, d1, c7, e7]   # where the first drops well up

steps:
  - say: You are this bee. The first to store {options.goal} drops of nectar in the hive wins.
    point: seat_1.pawn
  - say: A bee flies as far as it likes, but only in a straight line. Fly to this drop.
    wait: {fly: g3}
  - {picks: [a6], play: {fly: a3}}
  - say: Nectar counts only once it is stored. Fly back to the hive.
    wait: {fly: hive}
  - expect: seat_1.stored == 1
