# A lesson is an example that talks. Take it with `lanternfall learn`; `check` and `examples` play it too.
name: Your first sale
text: Sell by ware, and then by price.
players: 2
given:
  - move: {piece: tea_2_1, to: counter}
  - move: {piece: "[tea_4_1, silk_3_1, spice_1_1, magpie_1]", to: seat_1.hand}
  - move: {piece: "[spice_3_1, silk_1_1, silk_2_1, spice_2_1]", to: seat_2.hand}
  - shuffle: deck
  - trade

steps:
  - say: The first to earn {options.goal} coins wins. A card sells only if it matches this one, on the counter.
    point: on_show
  - say: Tea is on the counter, so any tea sells. Play yours, and earn the price in its corner.
    wait: {play_card: tea_4_1}
  - play: {play_card: spice_3_1}
  - say: The same price is a match too. Sell your fan.
    wait: {play_card: silk_3_1}
  - expect: seat_1.coins == 7
