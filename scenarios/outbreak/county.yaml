# The board. Borders, and each region's `zone` and `strategic`, are set in Tiled.

terms:
  zones:
    pinewood: Pinewood
    quarry: Quarry
    lakeside: Lakeside
    farmland: Farmland
    old_town: Old Town
    midlands: Midlands

values:
  zone_bonus: {pinewood: 2, quarry: 2, lakeside: 3, farmland: 3, old_town: 4, midlands: 5}

kinds:
  # Figures in a region with no owner are walkers.
  region:
    is: space
    plural: regions
    at_least: 5
    fields:
      zone: {type: zones, required: true}
      strategic: false
      figures: 0

queries:
  regions_of:
    takes: {me: seat}
    is: [r for r in regions if r.owner == me]

  figures_of:
    takes: {me: seat}
    is: sum(r.figures for r in regions if r.owner == me)

  empty_regions: [r for r in regions if not r.figures]

  regions_by_zone: "[[r for r in regions if r.zone == z] for z in zones]"

  regions_in:
    takes: {zone: zones}
    is: regions_by_zone[position(zones, zone)]

  # The seat that owns the whole zone, if any does.
  holder_of:
    takes: {zone: zones}
    let:
      owners: [r.owner for r in regions_in(zone)]
      one: first(owners)
    is: one if one and all(other == one for other in owners) else none

  zone_bonuses:
    takes: {me: seat}
    is: sum(zone_bonus[z] for z in zones if holder_of(z) == me)

always:
  No region has fewer than no figures: all(r.figures >= 0 for r in regions)
  Every region is occupied once play begins: round == 0 or not empty_regions
  A region with an owner has a figure: all(r.figures for r in regions if r.owner)
  A player is out exactly when they have no region: round == 0 or all(s.out == (not regions_of(s)) for s in seats)
