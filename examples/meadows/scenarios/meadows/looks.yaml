round_name: "{plural(count(bag.pieces), 'tile')} left"

turn_parts:
  laying: {title: Lay a tile}
  sending: {title: Send a rambler}

looks:
  - each: seat
    picture: meadows/rambler.svg
    text: Have the most points when the bag is empty.
    caption: "{plural(at_home(it), 'rambler')} at home"
  - each: rambler
    if: it.place
    name: "{it.owner}’s rambler"
    text: On a {it.place.terrain} worth {worth(feature_of(it.place))}, with {plural(open_ends(feature_of(it.place)), "open end")}.
  - each: part
    if: it.tile in spaces
    text: Worth {worth(feature_of(it))}, with {plural(open_ends(feature_of(it)), "open end")}.

panels:
  prices:
    name: Scoring
    caption: A lane or pond scores 1 for each tile
    text: Each cottage, duck or sheep adds {per_sight} to its feature. What is unfinished at dusk scores half.
    badges:
      - {picture: meadows/cottage.svg, value: "+{per_sight}", text: For each cottage on a lane}
      - {picture: meadows/duck.svg, value: "+{per_sight}", text: For each duck on a pond}
      - {picture: meadows/sheep.svg, value: "+{per_sight}", text: For each sheep in a meadow}
