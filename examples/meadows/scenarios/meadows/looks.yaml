round_name: "{plural(count(bag.pieces), 'tile')} left"

turn_parts:
  laying: {title: Lay a tile}
  sending: {title: Send a rambler}

looks:
  - each: seat
    picture: meadows/rambler.svg
    text: Have the most points when the bag is empty.
    badges:
      - {picture: meadows/rambler.svg, value: "{at_home(it)}", text: Ramblers at home}
  - {each: rambler, name: "{it.owner}'s rambler"}
  - each: part
    if: it.tile in spaces
    text: Worth {worth(feature_of(it))}, with {plural(open_ends(feature_of(it)), "open end")}.

panels:
  prices:
    name: A finished feature
    text: A lane or pond scores 1 a tile. Each cottage, duck or sheep is {per_sight} more. Unfinished at dusk, it scores half.
    badges:
      - {picture: meadows/cottage.svg, value: "+{per_sight}", text: For each cottage on a lane}
      - {picture: meadows/duck.svg, value: "+{per_sight}", text: For each duck on a pond}
      - {picture: meadows/sheep.svg, value: "+{per_sight}", text: For each sheep in a meadow}
