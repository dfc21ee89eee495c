briefing:
  goal: Have the most points when the last tile is laid. Your ramblers earn them on lanes, ponds and meadows.
  turn: Lay your tile where its sides match. You may then send a rambler to a lane, pond or meadow on it that nobody is on.
  beware: You have only four ramblers, and each stays out until its feature is finished. Big meadows seldom are.

book:
  turn:
    title: Your turn
    picture: meadows/cottage.svg
    text: |
      Draw a tile, turn it as you like, and lay it beside the others. Wherever it touches one, lane must meet lane, pond meet pond and meadow meet meadow. If it fits nowhere, set it aside and draw again.
      Lanes, ponds and meadows are features, and run on from tile to tile. You may send one of your {ramblers_each} ramblers to a feature on the new tile, if nobody is on any part of that feature.
      Then score every feature that the tile has finished.
    diagrams:
      - {example: A cove fits against the water or the grass, caption: "A cove may meet the water or the grass, but not the lane."}
  scoring:
    title: Scoring
    picture: meadows/duck.svg
    text: |
      A feature is finished when it has no open end. A lane stops at a well, a jetty or a cottage. A pond needs a shore all round. A meadow must be ringed by lanes and water.
      A lane is worth 1 a tile, and {per_sight} for each cottage. A pond is worth 1 a tile, and {per_sight} for each duck. A meadow is worth {per_sight} for each sheep.
      Everyone who has a rambler on a finished feature scores its whole worth, once, and those ramblers come home.
    diagrams:
      - {example: A pond scores its tiles and its ducks, caption: "Two tiles and a duck: this pond is worth 4.", around: [shore_1]}
  neighbours:
    title: Good neighbours
    picture: meadows/well.svg
    text: |
      You cannot send a rambler to a feature that someone is on. But you can start one nearby and join the two with a later tile. Then you both score all of it.
      If your tile finishes a feature that has ramblers on it, and none is yours, you get {thanks} points in thanks.
  dusk:
    title: Dusk
    picture: meadows/sheep.svg
    text: |
      Dusk falls when the last tile is laid. Each unfinished feature scores half its worth, rounded down, for everyone on it.
      The most points win. Those who tie share the win.

tips:
  last_rambler:
    during: sending
    if: at_home(me) == 1 and count(bag.pieces) > 12
    text: This is your last rambler at home. The others come back only when their features are finished.
    page: scoring
  dusk_is_near:
    during: sending
    if: at_home(me) and count(bag.pieces) < 3 * players
    text: Dusk is near. Unfinished features still score half, so look for a meadow full of sheep.
    page: dusk
