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

# The marsh and the ridge have a wider margin: a square is the middle 96 pixels of 160.
marsh_tiles.png:
  size: [160, 160]
  columns: 8
  tiles:
    - marsh/peat_1.svg
    - marsh/peat_2.svg
    - marsh/peat_3.svg
    - marsh/peat_4.svg
    - marsh/moss_1.svg
    - marsh/moss_2.svg
    - marsh/moss_3.svg
    - marsh/boardwalk_across_1.svg
    - marsh/boardwalk_across_2.svg
    - marsh/boardwalk_down_1.svg
    - marsh/boardwalk_down_2.svg
    - marsh/ford.svg
    - marsh/reeds_1.svg
    - marsh/reeds_2.svg
    - marsh/water_1.svg
    - marsh/water_2.svg
    - marsh/water_3.svg
    - marsh/water_4.svg
    - marsh/shallows_1.svg
    - marsh/shallows_2.svg
    - marsh/bank_1.svg
    - marsh/bank_2.svg
    - marsh/bank_3.svg
    - marsh/grass_1.svg
    - marsh/grass_2.svg
    - marsh/grass_3.svg
    - marsh/willow_1.svg
    - marsh/willow_2.svg
    - marsh/willow_3.svg
    - marsh/cypress_1.svg
    - marsh/cypress_2.svg
    - marsh/snag.svg
    - marsh/lilies_1.svg
    - marsh/lilies_2.svg
    - marsh/lilies_3.svg
    - marsh/frog.svg
    - marsh/rushes_1.svg
    - marsh/rushes_2.svg
    - marsh/log.svg
    - marsh/heron.svg
    - marsh/boat.svg
    - marsh/wisp.svg
    - marsh/lantern.svg

marsh_scenery.png:
  size: [384, 384]
  columns: 3
  tiles:
    - marsh/stage.svg
    - marsh/stilt_hut.svg
    - marsh/moon.svg

ridge_tiles.png:
  size: [160, 160]
  columns: 8
  tiles:
    - ridge/snow_1.svg
    - ridge/snow_2.svg
    - ridge/snow_3.svg
    - ridge/snow_4.svg
    - ridge/meadow_1.svg
    - ridge/meadow_2.svg
    - ridge/meadow_3.svg
    - ridge/steps.svg
    - ridge/bridge.svg
    - ridge/spring.svg
    - ridge/slide.svg
    - ridge/thicket.svg
    - ridge/chute.svg
    - ridge/chute_end.svg
    - ridge/cliff_1.svg
    - ridge/cliff_2.svg
    - ridge/cliff_3.svg
    - ridge/cliff_4.svg
    - ridge/pines_1.svg
    - ridge/pines_2.svg
    - ridge/pines_3.svg
    - ridge/pines_4.svg
    - ridge/pines_5.svg
    - ridge/crag_1.svg
    - ridge/crag_2.svg
    - ridge/gorge_1.svg
    - ridge/gorge_2.svg
    - ridge/snowfall_1.svg
    - ridge/snowfall_2.svg
    - ridge/brazier.svg
    - ridge/goat.svg

ridge_scenery.png:
  size: [384, 384]
  columns: 2
  tiles:
    - ridge/court.svg
    - ridge/tower.svg

ridge_sky.png:
  size: [2208, 288]
  columns: 1
  tiles:
    - ridge/sky.svg
