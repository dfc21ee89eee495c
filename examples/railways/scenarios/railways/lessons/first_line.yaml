name: Your first line
text: Gather wagons, claim routes and join a ticket.
players: 2
seed: 3
given:
  - {for: seat, in: seats, do: [{set: {seat.rails: rails_each}}]}
  - move: {piece: owlgate_to_barlow, to: seat_1.tickets}
  - move: {piece: "[gullhaven_to_kingsmoot, millbeck_to_foxley]", to: seat_2.tickets}
  - move: {piece: "[grain_1, bricks_1, timber_1]", to: seat_1.hand}
  - move: {piece: "[fish_1, fish_2, fish_3, plums_1]", to: seat_2.hand}
  - move: {piece: "[grain_2, bricks_2, plums_2, fish_4]", to: yard}
  - shuffle: deck
  - shuffle: office
  - move: {piece: "[timber_2, timber_3, lantern_1]", to: deck, position: 1}
  - play_rounds

steps:
  - say: Tarnvale needs a railway. Routes score points, and so do secret tickets. This one is yours.
    point: owlgate_to_barlow
  - say: Join Owlgate to Barlow with your own routes, and it scores {owlgate_to_barlow.worth}. The short way is through Foxley.
    point: "[owlgate, foxley, barlow]"
  - say: Routes are paid for with wagons of their colour. In a turn you may take two. Take the grain from the yard.
    wait: {take: grain_2}
  - say: Now take the bricks.
    wait: {take: bricks_2}
  - play: {claim: {line: foxley_kingsmoot_2}}
  - say: In place of taking cards, your rival has claimed a route. It is theirs for good.
    point: foxley_kingsmoot_2
  - say: The red route from Owlgate to Foxley is two long, and you have two red wagons. Claim it.
    wait: {claim: {line: foxley_owlgate}}
  - play: [draw, draw]
  - change: [{move: {piece: lantern_2, to: deck, position: 1}}]
  - say: The yellow route to Barlow needs three grain, and the yard has none. Try the deck, twice.
    wait: [draw, draw]
  - play: [draw, draw]
  - say: A lantern stands for any colour, and every tunnel and ferry needs one.
    point: lantern_2
  - say: Two grain and a lantern will do. Claim the route from Foxley to Barlow.
    wait: {claim: {line: barlow_foxley}}
  - expect: joined(seat_1, owlgate_to_barlow)
  - play: [draw, draw]
  - say: Your ticket is joined! Take another, but choose well. One that you fail to join costs {broken_promise} points.
    wait: [new_ticket, ticket]
  - say: Each length uses a rail. When someone is down to {last_rails}, the next round is the last. The longest line then scores {longest_bonus} more. Play on!
    point: seat_1
