# Built by `python -m tools.build_art forest`. Add tiles at the end: maps refer to them by position.

# A square is the middle 96 pixels of a tile. The margin lets treetops and light reach over its neighbours.
tiles.png:
  size: [128, 128]
  columns: 8
  tiles:
    - tiles/path_1.svg
    - tiles/path_2.svg
    - tiles/path_3.svg
    - tiles/path_4.svg
    - tiles/path_5.svg
    - tiles/path_6.svg
    - tiles/path_7.svg
    - tiles/path_8.svg
    - tiles/clearing_1.svg
    - tiles/clearing_2.svg
    - tiles/clearing_3.svg
    - tiles/clearing_4.svg
    - tiles/trees_1.svg
    - tiles/trees_2.svg
    - tiles/trees_3.svg
    - tiles/trees_4.svg
    - tiles/trees_5.svg
    - tiles/trees_6.svg
    - tiles/trees_7.svg
    - tiles/trees_8.svg
    - tiles/trees_9.svg
    - tiles/trees_10.svg
    - tiles/trees_11.svg
    - tiles/trees_12.svg
    - tiles/rune.svg
    - tiles/safe_zone.svg
    - tiles/item_spot.svg
    - tiles/teleport.svg
    - tiles/leaves_1.svg
    - tiles/leaves_2.svg
    - tiles/toadstools.svg
    - tiles/twig.svg
    - tiles/puddle.svg
    - tiles/bones.svg
    - tiles/fireflies_1.svg
    - tiles/fireflies_2.svg
    - tiles/mist.svg

scenery.png:
  size: [384, 384]
  columns: 3
  tiles:
    - scenery/camp.svg
    - scenery/lair.svg
    - scenery/firelight.svg
    - scenery/witchlight.svg
    - scenery/hut.svg
    - scenery/nightfall.svg
