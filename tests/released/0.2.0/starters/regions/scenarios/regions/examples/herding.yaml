# Each example sets up a position, plays moves with the dice given, and says what must then hold.
players: 2
given:
  - set: {gull_point.owner: seat_1, gull_point.sheep: 4, west_lea.owner: seat_2, west_lea.sheep: 2}
  - take_turn: seat_1

examples:
  - name: Sheep go only next door
    then:
      - refuse: {drive: {source: gull_point, target: crab_bay}}
        because: not next door
      - play: {drive: {source: gull_point, target: north_down, flock: 3}}
      - expect: north_down.owner == seat_1 and gull_point.sheep == 1

  - name: The higher total takes the pasture
    dice: [3, 3]
    then:
      - play: {drive: {source: gull_point, target: west_lea, flock: 3}}
      - expect: west_lea.owner == seat_1 and west_lea.sheep == 3

  - name: A tie costs the driver one sheep
    dice: [3, 4]
    then:
      - play: {drive: {source: gull_point, target: west_lea, flock: 3}}
      - expect: west_lea.owner == seat_2 and gull_point.sheep == 3

  - name: After two moves, each pasture gives its grass in wool
    then:
      - play: {breed: gull_point}
      - play: {drive: {source: gull_point, target: north_down, flock: 1}}
      - expect: seat_1.wool == 3
