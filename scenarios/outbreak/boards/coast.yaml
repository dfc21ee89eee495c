# The zones of the coast, in every game that is played on it. Each region's zone is set in Tiled.

terms:
  zones:
    saltmarsh: Saltmarsh
    chalk_downs: Chalk Downs
    harbour_town: Harbour Town
    the_sound: The Sound
    gull_island: Gull Island
    great_island: Great Island

values:
  zone_bonus: {saltmarsh: 2, chalk_downs: 3, harbour_town: 4, the_sound: 4, gull_island: 2, great_island: 3}

panels:
  zone_bonuses:
    badges:
      - if: holder_of(saltmarsh)
        value: "{holder_of(saltmarsh)}: {saltmarsh} +{zone_bonus[saltmarsh]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(chalk_downs)
        value: "{holder_of(chalk_downs)}: {chalk_downs} +{zone_bonus[chalk_downs]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(harbour_town)
        value: "{holder_of(harbour_town)}: {harbour_town} +{zone_bonus[harbour_town]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(the_sound)
        value: "{holder_of(the_sound)}: {the_sound} +{zone_bonus[the_sound]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(gull_island)
        value: "{holder_of(gull_island)}: {gull_island} +{zone_bonus[gull_island]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(great_island)
        value: "{holder_of(great_island)}: {great_island} +{zone_bonus[great_island]}"
        text: Extra reinforcements each turn, and as many points.

book:
  reinforcing:
    diagrams: []
    text: |
      You get 1 figure for every {regions_per_recruit} regions that you hold, rounded down{if options.generous}, plus {least_recruits}{end}. Each whole zone adds its bonus. Place them on your own regions.
      - {saltmarsh} {zone_bonus[saltmarsh]}, {chalk_downs} {zone_bonus[chalk_downs]}, {harbour_town} {zone_bonus[harbour_town]}
      - {the_sound} {zone_bonus[the_sound]}, {gull_island} {zone_bonus[gull_island]}, {great_island} {zone_bonus[great_island]}
  terrain:
    text: |
      Regions that share a border are neighbours. You attack and regroup only from neighbour to neighbour.
      - A dotted line over the sea is a ferry, or the causeway. The regions at its ends are neighbours.
      - The four islets of the Sound are hard to hold, since most ferries call there.
      - A row of crosses on a border is a line of cliffs. Nobody crosses it.
