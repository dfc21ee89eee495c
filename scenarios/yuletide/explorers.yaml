# Who can be played. A trait's field holds the space of its marker, counted from 1; the track gives the value there.

terms:
  colours: {red: Red, yellow: Yellow, green: Green, blue: Blue, violet: Violet, white: White, black: Black}

kinds:
  seat:
    fields:
      explorer: explorer
      pawn: figure         # the explorer, or the monster that has replaced them
  figure:
    form: pawn
    fields:
      might: 0
      speed: 0
      knowledge: 0
      sanity: 0
      evil: false          # the traitor and the monsters
      stunned: false
      moves: 0             # movement points left this turn
      has_moved: false
      attacked: false
      done: false          # their turn is over
  explorer:
    is: figure
    plural: explorers
    fields:
      colour: colours
      birthday: 0          # month × 100 + day
      might_track: list of number
      speed_track: list of number
      knowledge_track: list of number
      sanity_track: list of number
      starts: list of number
      dead: false
      traded: false
      extra_turns: 0
  guest: {is: explorer, plural: guests}
  stranger: {is: explorer, plural: strangers, has: {colour: black}}

pieces:
  nell:
    is: guest
    name: Nell
    text: A paper-round champion who has never been late.
    picture: yuletide/explorers/nell.svg
    has:
      colour: red
      birthday: 114
      might_track: [2, 3, 3, 3, 4, 4, 5, 6]
      might: 3
      speed_track: [3, 4, 4, 5, 5, 6, 7, 8]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 4, 5, 5, 6]
      knowledge: 3
      sanity_track: [3, 3, 4, 4, 5, 5, 6, 7]
      sanity: 4
  bram:
    is: guest
    name: Bram
    text: Carries Christmas trees for a living, two at a time.
    picture: yuletide/explorers/bram.svg
    has:
      colour: red
      birthday: 722
      might_track: [3, 4, 5, 5, 6, 6, 7, 8]
      might: 4
      speed_track: [2, 3, 4, 4, 4, 5, 6, 6]
      speed: 3
      knowledge_track: [2, 2, 3, 3, 4, 5, 5, 6]
      knowledge: 4
      sanity_track: [2, 3, 4, 4, 5, 5, 6, 7]
      sanity: 4
  ottilie:
    is: guest
    name: Ottilie
    text: Has read every ghost story, and corrected several.
    picture: yuletide/explorers/ottilie.svg
    has:
      colour: yellow
      birthday: 219
      might_track: [2, 2, 3, 3, 4, 4, 5, 6]
      might: 4
      speed_track: [2, 3, 4, 4, 5, 5, 6, 7]
      speed: 4
      knowledge_track: [3, 4, 5, 5, 6, 7, 7, 8]
      knowledge: 4
      sanity_track: [3, 3, 4, 4, 5, 6, 6, 7]
      sanity: 3
  pip:
    is: guest
    name: Pip
    text: The smallest carol singer, and the first through any door.
    picture: yuletide/explorers/pip.svg
    has:
      colour: yellow
      birthday: 830
      might_track: [2, 2, 3, 3, 3, 4, 5, 6]
      might: 4
      speed_track: [3, 4, 5, 5, 6, 6, 7, 8]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 4, 5, 6, 7]
      knowledge: 4
      sanity_track: [2, 3, 4, 4, 5, 5, 6, 6]
      sanity: 3
  hazel:
    is: guest
    name: Hazel
    text: Knows which berries are safe, and keeps calm about the rest.
    picture: yuletide/explorers/hazel.svg
    has:
      colour: green
      birthday: 325
      might_track: [2, 3, 4, 4, 4, 5, 6, 6]
      might: 3
      speed_track: [2, 2, 3, 3, 4, 5, 6, 7]
      speed: 4
      knowledge_track: [3, 3, 4, 4, 5, 5, 6, 7]
      knowledge: 4
      sanity_track: [3, 4, 5, 5, 6, 6, 7, 8]
      sanity: 4
  osric:
    is: guest
    name: Osric
    text: Came about the old clocks, and cannot leave a puzzle alone.
    picture: yuletide/explorers/osric.svg
    has:
      colour: green
      birthday: 917
      might_track: [2, 3, 4, 4, 5, 5, 5, 6]
      might: 4
      speed_track: [2, 2, 3, 3, 4, 4, 5, 6]
      speed: 4
      knowledge_track: [4, 4, 5, 5, 6, 6, 7, 8]
      knowledge: 3
      sanity_track: [2, 3, 4, 4, 4, 5, 6, 7]
      sanity: 4
  marit:
    is: guest
    name: Marit
    text: Skied here from the next valley without stopping for breath.
    picture: yuletide/explorers/marit.svg
    has:
      colour: blue
      birthday: 408
      might_track: [3, 4, 5, 5, 6, 7, 7, 8]
      might: 4
      speed_track: [3, 3, 4, 4, 5, 6, 6, 7]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 5, 5, 6, 6]
      knowledge: 3
      sanity_track: [2, 2, 3, 3, 4, 5, 5, 6]
      sanity: 4
  tobias:
    is: guest
    name: Tobias
    text: Rings the changes at midnight, and is not easily startled.
    picture: yuletide/explorers/tobias.svg
    has:
      colour: blue
      birthday: 1012
      might_track: [2, 3, 4, 4, 4, 5, 6, 7]
      might: 4
      speed_track: [2, 3, 4, 4, 5, 5, 6, 6]
      speed: 3
      knowledge_track: [2, 2, 3, 3, 4, 5, 6, 6]
      knowledge: 4
      sanity_track: [4, 4, 5, 5, 6, 7, 7, 8]
      sanity: 3
  vesna:
    is: guest
    name: Vesna
    text: Reads fortunes in candle wax, and did not like tonight's.
    picture: yuletide/explorers/vesna.svg
    has:
      colour: violet
      birthday: 527
      might_track: [2, 2, 3, 3, 4, 5, 5, 6]
      might: 4
      speed_track: [2, 3, 4, 4, 4, 5, 6, 7]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 5, 6, 6, 7]
      knowledge: 4
      sanity_track: [3, 4, 5, 5, 5, 6, 7, 8]
      sanity: 4
  lucan:
    is: guest
    name: Lucan
    text: A party conjuror with quick hands and quicker feet.
    picture: yuletide/explorers/lucan.svg
    has:
      colour: violet
      birthday: 1105
      might_track: [2, 3, 4, 4, 5, 5, 6, 6]
      might: 4
      speed_track: [4, 4, 5, 5, 6, 6, 7, 8]
      speed: 3
      knowledge_track: [3, 3, 4, 4, 4, 5, 6, 7]
      knowledge: 3
      sanity_track: [2, 2, 3, 3, 4, 4, 5, 6]
      sanity: 4
  ingrid:
    is: guest
    name: Ingrid
    text: Has delivered half the village, in all weathers.
    picture: yuletide/explorers/ingrid.svg
    has:
      colour: white
      birthday: 611
      might_track: [3, 3, 4, 4, 4, 5, 6, 7]
      might: 3
      speed_track: [2, 3, 3, 3, 4, 5, 6, 6]
      speed: 3
      knowledge_track: [3, 4, 5, 5, 5, 6, 7, 8]
      knowledge: 4
      sanity_track: [2, 3, 4, 4, 5, 6, 7, 7]
      sanity: 4
  emeric:
    is: guest
    name: Emeric
    text: Drove the last sleigh up the hill, and pushed it the final mile.
    picture: yuletide/explorers/emeric.svg
    has:
      colour: white
      birthday: 1221
      might_track: [4, 4, 5, 5, 6, 7, 8, 8]
      might: 3
      speed_track: [2, 2, 3, 3, 4, 5, 5, 6]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 4, 5, 6, 6]
      knowledge: 4
      sanity_track: [3, 3, 4, 4, 5, 5, 6, 7]
      sanity: 3
  antisanta:
    is: stranger
    name: Antisanta
    text: A huge stranger in a soot-black coat. Nobody saw him arrive.
    picture: yuletide/explorers/antisanta.svg
    has:
      might_track: [4, 5, 5, 6, 6, 7, 8, 8]
      might: 3
      speed_track: [2, 2, 3, 3, 4, 4, 5, 6]
      speed: 4
      knowledge_track: [2, 3, 4, 4, 5, 5, 6, 7]
      knowledge: 4
      sanity_track: [2, 3, 4, 4, 5, 6, 6, 7]
      sanity: 4
  elf:
    is: stranger
    name: the Elf
    text: A quick little stranger who knows everybody's name.
    picture: yuletide/explorers/elf.svg
    has:
      might_track: [2, 2, 3, 3, 4, 4, 5, 6]
      might: 4
      speed_track: [4, 5, 5, 6, 6, 7, 8, 8]
      speed: 3
      knowledge_track: [2, 3, 4, 4, 5, 6, 6, 7]
      knowledge: 4
      sanity_track: [2, 3, 4, 4, 5, 5, 6, 7]
      sanity: 4
