# The pictures that maps/outbreak.tmx opens. Rebuild them with `python -m tools.build_art outbreak`.
county.png:
  size: [2000, 1400]
  columns: 1
  tiles: [county.svg]
landmarks.png:
  size: [256, 256]
  columns: 3
  tiles:
    - landmarks/prison.svg
    - landmarks/sawmill.svg
    - landmarks/barn.svg
    - landmarks/mine.svg
    - landmarks/waterworks.svg
    - landmarks/hospital.svg
