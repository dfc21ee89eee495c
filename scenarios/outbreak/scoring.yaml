score:
  - {label: Regions, points: count(regions_of(me))}
  - {label: Stars, points: "count([r for r in regions_of(me) if r.strategic])"}
  - {label: Zones, points: zone_bonuses(me)}
  - {label: Hidden bullets, points: bullets_of(me), seen_by: me}

queries:
  leaders: all_best(living, by=[score(each), count(regions_of(each)), figures_of(each)])
