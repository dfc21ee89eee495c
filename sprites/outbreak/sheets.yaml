# The pictures that the county's maps open. Rebuild them with `python -m tools.build_art outbreak`.
county.png:
  size: [2000, 1400]
  columns: 1
  tiles: [county.svg]
valley.png:
  size: [2080, 1120]
  columns: 1
  tiles: [valley.svg]
coast.png:
  size: [2240, 1240]
  columns: 1
  tiles: [coast.svg]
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
