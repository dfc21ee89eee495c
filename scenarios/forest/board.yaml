# The squares that the rules speak of. Their classes are set on the tiles in Tiled.

kinds:
  path: {is: space, name: the path}
  clearing: {is: space, name: the clearing}
  teleport:
    is: space
    name: a teleport
    text: One step leads to its twin on the far side of the forest.
  item_spot: {is: space, name: an item spot, plural: item_spots, text: The witch puts items on spots like this.}
  safe_zone:
    is: space
    name: a safe zone
    plural: safe_zones
    text: Shelters one survivor for {safe_turns} turns. The witch's side cannot enter{'' if options.gentle_witch else ', but her powers reach in'}.
  rune:
    is: space
    name: a rune
    plural: runes
    at_least: 1
    text: A survivor lights it by ending {turns_to_light} turns in a row here.
    fields: {lit: false}

spaces:
  camp:
    name: the camp
    text: Survivors start here. Once every rune is lit, the first to walk back in wins.
  lair:
    name: the lair
    text: The witch's hut. Her captives wake here as ghouls.

queries:
  # Where the witch's side can never go.
  sanctuaries: safe_zones + [camp]

  plain_squares: spaces - marked_squares
  marked_squares: sanctuaries + runes + item_spots + every(teleport) + [lair]

  unlit_runes: [r for r in runes if not r.lit]
