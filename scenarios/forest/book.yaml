book:
  goal:
    title: The night ahead
    picture: forest/cover.svg
    text: |
      Four campers have pitched their tents in the wrong wood. One player is the witch who owns it; the rest are survivors, and only one of them can get out.
      - Survivors: light all {count(runes)} runes, then be the first to walk back into the camp.
      - The witch: capture all four survivors, and make ghouls of them.
      Unless a seat has chosen her, the highest opening roll plays the witch. The others pick their campers, and she puts {count(items)} items on the item spots, for all to see. The seat after hers starts, so she plays last in each round.
    rulings:
      - The printed rules come without a board, so this one is our own. Items lie face up, since the printed game's are coloured blocks.
      - Players who tie for the highest opening roll roll again.
      - "The witch could guard the last rune for ever, so the night has an end. At dawn the free survivor who lit most runes wins; then the one nearest the camp; then the earlier seat. {'Dawn comes after round ' if options.round_limit else 'Dawn is turned off in this game'}{options.round_limit or ''}."

  moving:
    title: A survivor's turn
    picture: forest/survivor_red.svg
    text: |
      Roll one die, take off 1 for each wound, and walk exactly that far. Steps go up, down, left and right, and never through {barrier}. A walk cannot be taken back.
      - You may stop early on an unlit rune, in a free safe zone or in the open camp.
      - The camp counts as one square, so each square beside it is one step away.
      - A teleport is one step from its twin on the far edge.
      - You cannot go back into the camp until every rune is lit.
      - A safe zone holds one survivor, and the witch cannot enter it. You may stay {safe_turns} turns; then you must spend one outside.
    diagrams:
      - example: A roll of 4 walks four squares
        caption: Red rolled 4, and must end on a lit square, four steps away.
      - example: A walk may stop early in a safe zone
        caption: Blue rolled 3, but may stop after two steps in the safe zone.
    rulings:
      - You always have at least 1 step. You enter no square twice, or any roll could be wasted on the spot. With no path that long you take a longest one, and with none you pass.
      - A lit rune has done its work, and is no place to stop early. The open camp is, so that no game hangs on an exact roll.
      - Survivors pass each other but end apart. They cannot cross the witch or a ghoul, or enter the lair, which is her side's own ground.
      - You do not roll when you stay on an unlit rune or in a safe zone.
      - In a safe zone the turn of arrival counts, as on a rune, and so does a missed turn.
      - The turn outside must end outside every safe zone, or you could hide for ever. If you are boxed in, you leave at the first chance.

  runes:
    title: Runes
    picture: forest/rune_lit.svg
    text: |
      End {turns_to_light} of your turns in a row on a rune to light it. It stays lit. If you leave it or the witch captures you first, it starts again. A ghoul's hold does not undo your work.
      While anyone is lighting a rune, the witch moves {hurried_steps} squares in place of {witch_steps}. If she recalls the only one who is, she slows at once.
      With every rune lit, the first survivor to walk into the camp wins alone.
    diagrams:
      - example: A walk may stop early on an unlit rune
        caption: Green rolled 5, and stops on the rune after three steps to start lighting it.
    rulings:
      - The turn on which you arrive counts. The house rule "Slow runes" leaves it out.
      - Progress is your own. A missed turn adds nothing to it, since you do nothing in that turn.
      - Being sent to the camp never wins, or Recall would be a gift. Whoever is in the camp when it opens must end a turn outside first.
      - With the house rule "Earn the exit", the camp stays shut to a survivor who lit no rune while one who did is free.

  witch:
    title: The witch's turn
    picture: forest/witch.svg
    text: |
      Roll for a power, use it if you wish, then move 1 to {witch_steps} squares. You cannot enter a safe zone.
      Enter a survivor's square to capture them. You both go to the lair, you put their items back on item spots, and they become a ghoul.
    diagrams:
      - example: The witch catches a survivor within her reach
        caption: She may stop on any lit square. She enters Red's, and captures them.
    rulings:
      - She cannot enter the camp, where she could take survivors who have had no chance to move.
      - A captive's items go on item spots with no item or figure, as at the start.
      - Her move ends her turn, so her power and the shadow come first.
      - She passes ghouls but ends apart from them, unless she is capturing the survivor on their square.
      - She captures one survivor a turn, of her choice if two share the square, and only by moving there.

  powers:
    title: The witch's die
    picture: forest/phase.svg
    text: |
      - 1, Phase: once in this move she may cross one square of {barrier}. That uses up {phase_cost} of her steps.
      - 2, Illusion: she swaps two items on the map.
      - 3, Trap: she sets a trap {'on an empty plain square (the house rule "Gentle witch")' if options.gentle_witch else 'anywhere, even on a rune or in a safe zone'}. A survivor who steps on it misses a turn. There are {count(traps)} traps.
      - 4, Creeping shadow: her shadow walks for {shadow_rounds} rounds, up to {shadow_steps} squares a turn. It blocks everybody, her too, and she may dismiss it.
      - 5, Wound: a survivor walks 1 less. Each can have {most_wounds} wounds.
      - 6, Recall: a survivor goes back to the camp, {'unless they are in a safe zone ("Gentle witch")' if options.gentle_witch else 'even from a safe zone'}.
    diagrams:
      - example: Phase takes the witch through the trees
        caption: With Phase, the trees between her and Yellow are no shelter.
    rulings:
      - Every power is optional, and she picks its victim.
      - Crossing is two steps, to the square straight beyond, and costs her one more.
      - A plain square is one with no marking, so not a rune, safe zone, teleport or item spot.
      - No trap goes in the camp or the lair, which are not single squares, nor under a figure or a trap, since it must be stepped on.
      - A trap is in sight of all. It stops the survivor who springs it and is removed. It does not harm her side. A third trap moves an old one.
      - The shadow appears beside her, may move at once, passes nobody and blocks ghouls too. It keeps to plain squares, so that it cannot sit on a rune or in a safe zone.
      - Recall takes a survivor, since no ghoul may be in the camp. They keep their items, are free of any ghoul, and must leave on the next turn that they play.

  ghouls:
    title: Ghouls
    picture: forest/ghoul_green.svg
    text: |
      A captured player plays on as a ghoul, after waiting one turn in the lair. A ghoul moves up to {ghoul_steps} squares without a roll, or stays where it is. It has no powers, and never wins.
      A ghoul that ends on a survivor grabs them. The survivor rolls, and an even die breaks free. On an odd die they miss their next turn and try again, until they are free or the witch comes for them.
    diagrams:
      - example: A ghoul ends on a survivor to grab them
        caption: The ghoul may stop on any lit square. It ends on Blue, who must roll to break free.
    rulings:
      - A ghoul serves the witch, so like her it uses teleports, ignores items, and cannot enter the camp or a safe zone.
      - It cannot end a turn on an empty unlit rune, which it could block for ever.
      - It lets go if it walks away. A turn that the survivor has already lost to an odd die is still missed.
      - One ghoul holds one survivor. Someone who broke free cannot be grabbed until they have had a turn, or they might never move again.
      - The survivor rolls at once, and again at the end of each missed turn.

  items:
    title: Items
    picture: forest/sword.svg
    text: |
      Use an item from anywhere, at any point of your own turn. It is then gone. Items cannot be given away, but a natural {stealing_roll} on your movement roll lets you steal one.
      - Medkit: removes your wounds.
      - Skull totem: one ghoul becomes a survivor again.
      - Sword: the witch has no power for {stunned_turns} turns, and all traps, all wounds and the shadow are removed.
      - Mark of protection: the witch goes back to her lair.
    rulings:
      - You pick up every item that you pass or end on, and choose your route where it matters.
      - No item can be used on a missed turn, which is not played, or when it would do nothing, so that none is lost to a slip.
      - Only the movement roll steals. A {stealing_roll} against a ghoul just breaks free, since it may fall in another player's turn.
      - The printed rules do not count the marks. There are {count(every(mark))}, which makes up their {count(items)} items.
      - A medkit heals every wound, and used after the roll it still restores that roll.
      - The witch still moves after the sword, since the printed rule takes only her die.
      - A ghoul that is brought back stays where it is, unwounded and empty-handed, and cannot be grabbed until it has had a turn. A new captive still waits their turn in the lair.

tips:
  first_roll:
    during: survivor_turn
    text: Head for the rune stones in the green clearings. Once all are lit, the first survivor back to the camp wins.
    page: goal
  walking:
    during: survivor_turn
    if: me.die and not me.moved
    text: Walk the whole roll; the camp counts as one square. Choose a glowing square to go there.
    page: moving
  witch_near:
    during: survivor_turn
    if: distance(me.place, witch.place) <= hurried_steps and me.place != camp
    text: The witch moves {witch_steps} squares, or {hurried_steps} while a rune is being lit. She cannot enter a purple circle{'' if options.gentle_witch else ', but Recall reaches into one'}.
    page: witch
  on_a_rune:
    during: survivor_turn
    if: me.kindling
    text: Press Light the rune to stay here. If you roll, you must walk off, and the lighting starts again.
    page: runes
  first_item:
    during: survivor_turn
    if: me.pieces
    text: Hover over an item to see what it does. You can use it at any point of your turn.
    page: items
  hunting:
    during: witch_turn
    text: Capture all four survivors to win. Roll for a power, use it, then move.
    page: witch
  a_ghoul_now:
    during: ghoul_turn
    text: You serve the witch now. End your move on a survivor to hold them for her, or stay where you are to block a path.
    page: ghouls

briefing:
  goal: The survivors light all four runes, each by ending two turns in a row on it. Then the first to walk back into the camp wins alone. The witch wins by capturing all four survivors.
  turn: A survivor rolls a die and walks exactly that far, picking up items on the way. The witch rolls for a power, then moves up to 6 squares, and captures a survivor by entering their square.
  beware: While anyone is lighting a rune, the witch moves 12 squares, not 6. Count the steps before you stop on one.
