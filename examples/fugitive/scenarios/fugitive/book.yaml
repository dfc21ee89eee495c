briefing:
  goal: The Fox wins by stealing four treasures before dawn. The hounds win by moving onto her, or by holding out until then.
  turn: The Fox moves one place in secret, and the hounds hear whether it was by lane, canal or rooftop. Then each hound moves one place.
  beware: A theft shows everyone where the Fox is. Hounds cannot climb the rooftops.

book:
  night:
    title: A night in Saltmarket
    picture: fugitive/cover.svg
    text: |
      One player is the Fox. The others share the two hounds of the watch, and win or lose together.
      The Fox wins as soon as she has stolen {haul} of the {count(treasures)} treasures.
      The hounds win if one of them moves onto her, or when round {hours} ends and dawn breaks.
      In each round the Fox moves, and then each hound. When the game is over, her whole trail is shown.
  fox:
    title: The Fox
    picture: fugitive/fox.svg
    text: |
      She starts in secret, at any place with no treasure that is at least two moves from both hounds.
      In her turn she must move one place, by lane, canal or rooftop. She cannot move onto a hound.
      When she moves onto a treasure, she steals it. Everyone then sees her, until she moves again.
      Three times in the night she may tiptoe: she moves as usual, and makes no sound.
  clues:
    title: What the hounds hear
    picture: fugitive/roof.svg
    text: |
      The hounds do not see the Fox move, but they hear which kind of way she takes.
      Footsteps mean a cobbled lane. A splash means a blue canal. A rattle of tiles means the red rooftops.
      If nothing is stolen, she is not on a treasure.
      The board marks each place that fits all the clues with a fox's head. She is always on one of them.
  hounds:
    title: The hounds
    picture: fugitive/bramble.svg
    text: |
      Each hound in turn moves one place by lane or canal, or stays to keep watch. Hounds cannot climb the rooftops, and never share a place.
      A hound searches the place that it moves to. If the Fox is there, she is caught.
      Spread out: a place is guarded as long as a hound is one move from it.
    diagrams:
      - example: A hound goes by lane or canal, and never by rooftop
        caption: From the Old Bridge, Bramble can reach the lit places. The rooftops to the Old Well and the Tavern are closed to him.
        around: [old_well, tavern]
