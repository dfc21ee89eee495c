standing:
  label: The race against dawn
  text: For the Fox, the share of her haul that is stolen. For the hounds, the share of the night that has passed.
  value: 100 * count(loot) // haul if me == fox.owner else 100 * round // hours

turning_points:
  theft: {when: steal, text: "The Fox steals {prize}", picture: fugitive/fox.svg}
  capture: {when: search, if: spot == fox.place, text: "{dog} catches the Fox at the {spot}"}

counts:
  stolen: {label: Treasures stolen, award: Light paws, picture: fugitive/crown.svg, when: steal, by: fox}
  close_calls:
    label: Moves within a hound's reach
    award: Nerves of steel
    picture: fugitive/silence.svg
    when: slip_away
    if: to in in_reach
    by: fox
  warm:
    label: Times on the Fox's heels
    award: Keenest nose
    picture: fugitive/lane.svg
    when: search
    if: spot in fox.place.neighbours
    by: dog
