looks:
  - each: region
    group: "{it.zone} +{zone_bonus[it.zone]}"
    text: "All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points."
    badges:
      - {if: it.strategic, picture: outbreak/star.svg, text: "A star: this strategic location is worth 1 more point."}
  - {each: region, if: it.figures, count: it.figures}
  - {each: region, if: it.owner, caption: "{it.owner} holds it with {plural(it.figures, 'figure')}."}
  - each: region
    if: it.owner and it.owner.group == family
    figures: [outbreak/figures/family_1.svg, outbreak/figures/family_2.svg, outbreak/figures/family_3.svg]
  - each: region
    if: it.owner and it.owner.group == town
    figures: [outbreak/figures/town_1.svg, outbreak/figures/town_2.svg, outbreak/figures/town_3.svg]
  - each: region
    if: it.owner and it.owner.group == inmates
    figures: [outbreak/figures/inmates_1.svg, outbreak/figures/inmates_2.svg, outbreak/figures/inmates_3.svg]
  - each: region
    if: it.owner and it.owner.group == lawmen
    figures: [outbreak/figures/lawmen_1.svg, outbreak/figures/lawmen_2.svg, outbreak/figures/lawmen_3.svg]
  - {each: region, if: it == attacker or it == defender, light: "#ff8a4a"}

  - each: seat
    dimmed: it.out
    text: "Have the most points at the end: regions, stars, zones and bullets."
    badges:
      - {picture: outbreak/region.svg, value: "{count(regions_of(it))}", text: Regions held.}
      - if: not it.out
        picture: outbreak/reinforcements.svg
        value: "+{recruits_for(it)}"
        text: Reinforcements a turn, as things stand. {figures_of(it)} figures are on the map.
  - each: seat
    if: it.hand.pieces
    seen_by: it
    badges:
      - picture: outbreak/bullet.svg
        value: "{plural(bullets_of(it), 'bullet')}"
        text: Each is a point that only you see until the end. Or trade them for reinforcements.
  - each: seat
    if: it.hand.pieces
    seen_by: "[s for s in seats if s != it]"
    badges:
      - picture: outbreak/bullet.svg
        value: hidden
        text: Each of {it}'s crates holds 1 or 2 bullets. They are points, which are not in the score that you see.
  - {each: seat, if: it.out, text: Out of the game., progress: No region is left.}
  - {each: seat, if: it.group, caption: "{it.group}"}
  - {each: seat, if: it.group == family, picture: outbreak/family.svg}
  - {each: seat, if: it.group == town, picture: outbreak/town.svg}
  - {each: seat, if: it.group == inmates, picture: outbreak/inmates.svg}
  - {each: seat, if: it.group == lawmen, picture: outbreak/lawmen.svg}

# Every zone's bonus is written on the map. This lists those that are being earned.
panels:
  zone_bonuses:
    if: any(holder_of(z) for z in zones)
    name: Zone bonuses
    badges:
      - if: holder_of(pinewood)
        value: "{holder_of(pinewood)}: {pinewood} +{zone_bonus[pinewood]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(quarry)
        value: "{holder_of(quarry)}: {quarry} +{zone_bonus[quarry]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(lakeside)
        value: "{holder_of(lakeside)}: {lakeside} +{zone_bonus[lakeside]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(farmland)
        value: "{holder_of(farmland)}: {farmland} +{zone_bonus[farmland]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(old_town)
        value: "{holder_of(old_town)}: {old_town} +{zone_bonus[old_town]}"
        text: Extra reinforcements each turn, and as many points.
      - if: holder_of(midlands)
        value: "{holder_of(midlands)}: {midlands} +{zone_bonus[midlands]}"
        text: Extra reinforcements each turn, and as many points.
