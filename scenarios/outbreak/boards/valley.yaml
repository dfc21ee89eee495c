# The zones of the valley, in every game that is played on it. Each region's zone is set in Tiled.

terms:
  zones:
    high_fells: High Fells
    larchwood: Larchwood
    vineyards: Vineyards
    water_meadows: Water Meadows
    millbridge: Millbridge

values:
  zone_bonus: {high_fells: 2, larchwood: 2, vineyards: 2, water_meadows: 2, millbridge: 3}

panels:
  zone_bonuses:
    badges:
      - if: holder_of(high_fells)
        value: "{holder_of(high_fells)}: {high_fells} +{zone_bonus[high_fells]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(larchwood)
        value: "{holder_of(larchwood)}: {larchwood} +{zone_bonus[larchwood]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(vineyards)
        value: "{holder_of(vineyards)}: {vineyards} +{zone_bonus[vineyards]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(water_meadows)
        value: "{holder_of(water_meadows)}: {water_meadows} +{zone_bonus[water_meadows]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(millbridge)
        value: "{holder_of(millbridge)}: {millbridge} +{zone_bonus[millbridge]}"
        text: Extra reinforcements each turn, and as many points.

book:
  reinforcing:
    diagrams: []
    text: |
      You get 1 figure for every {regions_per_recruit} regions that you hold, rounded down{if options.generous}, plus {least_recruits}{end}. Each whole zone adds its bonus. Place them on your own regions.
      - {high_fells} {zone_bonus[high_fells]}, {larchwood} {zone_bonus[larchwood]}, {vineyards} {zone_bonus[vineyards]}
      - {water_meadows} {zone_bonus[water_meadows]}, {millbridge} {zone_bonus[millbridge]}
  terrain:
    text: |
      Regions that share a border are neighbours. You attack and regroup only from neighbour to neighbour.
      - The river parts the two banks. Cross it at the toll bridge, or through the prison, or go round by Tarn Head.
      - A dotted line is a bridge. The regions at its ends are neighbours.
      - A row of crosses on a border is scree. Nobody crosses it.
