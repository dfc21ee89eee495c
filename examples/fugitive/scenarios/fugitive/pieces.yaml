kinds:
  way: {is: link, fields: {sound: noise}}
  lane: {is: way, has: {sound: footsteps}, text: A lane. The Fox's footsteps are heard on it.}
  canal: {is: way, has: {sound: splash}, text: A canal. The Fox is heard to splash in it.}
  roof: {is: way, plural: roofs, has: {sound: rattle}, text: "Rooftops, which only the Fox can cross. The tiles rattle."}
  hound: {form: pawn, plural: hounds, text: "A hound of the watch, who goes by lane or canal."}
  treasure: {form: plain, plural: treasures, text: "The Fox steals it by moving to it, and is seen as she does."}
  clue: {form: plain, plural: clues, fields: {sound: noise}}

piles:
  overheard: {name: Heard since she was last seen}

spaces: {observatory: {}, bell_tower: {}, palace: {}, mint: {}, guildhall: {}, library: {}, museum: {}, old_bridge: {}, market: {}}

pieces:
  fox:
    name: the Fox
    form: pawn
    picture: fugitive/fox.svg
    text: The thief. She goes by lane, canal or rooftop.
    place: {seen_by: everyone if sighted else it.owner, could_be: suspects}
    trail:
      seen_by: it.owner
      each_could_be: "[s for s in earlier_suspects[nth] if later in exits(s, noises[nth])]"

  bramble: {is: hound, name: Bramble, picture: fugitive/bramble.svg, starts_in: old_bridge}
  pepper: {is: hound, name: Pepper, picture: fugitive/pepper.svg, starts_in: market}

  spyglass: {is: treasure, name: the Spyglass, picture: fugitive/spyglass.svg, starts_in: observatory}
  bell: {is: treasure, name: the Silver Bell, picture: fugitive/bell.svg, starts_in: bell_tower}
  crown: {is: treasure, name: the Crown, picture: fugitive/crown.svg, starts_in: palace}
  gold: {is: treasure, name: the Gold, picture: fugitive/gold.svg, starts_in: mint}
  goblet: {is: treasure, name: the Goblet, picture: fugitive/goblet.svg, starts_in: guildhall}
  atlas: {is: treasure, name: the Star Atlas, picture: fugitive/book.svg, starts_in: library}
  ruby: {is: treasure, name: the Ruby, picture: fugitive/ruby.svg, starts_in: museum}

  lane_clue: {is: clue, count: 14, name: Footsteps, text: She took a lane., picture: fugitive/lane.svg, has: {sound: footsteps}}
  canal_clue: {is: clue, count: 14, name: A splash, text: She took a canal., picture: fugitive/canal.svg, has: {sound: splash}}
  roof_clue: {is: clue, count: 14, name: A rattle, text: She took the rooftops., picture: fugitive/roof.svg, has: {sound: rattle}}
  no_clue: {is: clue, count: 3, name: Silence, text: She tiptoed along any way., picture: fugitive/silence.svg, has: {sound: silence}}

queries:
  pack_of: {takes: {who: seat}, is: "[h for h in hounds if h.owner == who]"}
  share_of: {takes: {who: seat}, is: "count([h for h in hounds if h.owner == who or who.chosen_role == h])"}
