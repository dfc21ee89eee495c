standing: {label: Points, text: "Those scored, and what the ramblers would bring home at dusk.", value: prospects(me)}

turning_points:
  fine_walk: {when: award, if: points >= 8, text: "{who} scores {points} for a {first(feature).terrain}"}

counts:
  ducks: {label: Ducks fed, award: Friend of the ducks, picture: meadows/duck.svg, when: award, by: who, if: first(feature) is pond, add: sights(feature)}
  sheep: {label: Sheep counted, award: Good shepherd, picture: meadows/sheep.svg, when: award, by: who, if: first(feature) is meadow, add: sights(feature)}
  lanes: {label: Tiles of lane walked, award: Worn boots, picture: meadows/cottage.svg, when: award, by: who, if: first(feature) is lane, add: count(tiles_of(feature))}
  favours: {label: Features finished for others, award: Good neighbour, picture: meadows/well.svg, value: me.from_thanks // thanks}
