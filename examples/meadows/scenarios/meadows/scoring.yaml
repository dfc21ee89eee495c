values:
  per_sight: 2    # for each cottage, duck or sheep
  thanks: 2       # for finishing a feature that only others are on

fields:
  - seat: {from_lanes: 0, from_ponds: 0, from_meadows: 0, from_thanks: 0}

score:
  - {label: Lanes, points: me.from_lanes}
  - {label: Ponds, points: me.from_ponds}
  - {label: Meadows, points: me.from_meadows}
  - {label: Thanks, points: me.from_thanks}

queries:
  sights:
    takes: {feature: list of part}
    is: sum(p.cottages if p is lane else p.ducks if p is pond else p.sheep for p in feature)
  worth:
    takes: {feature: list of part}
    is: per_sight * sights(feature) + (0 if first(feature) is meadow else count(tiles_of(feature)))
  points_for:
    takes: {feature: list of part}
    is: worth(feature) // 2 if open_ends(feature) else worth(feature)
  visitors:
    takes: {feature: list of part}
    is: distinct([r.owner for r in pieces_on(feature)])

procedures:
  finish:
    takes: {feature: list of part, finisher: seat}
    do:
      - if: finisher not in visitors(feature)
        then:
          - add: {finisher.from_thanks: thanks}
          - say:
              text: "{finisher} finishes {first(feature)} for {visitors(feature)}, and gets {thanks} points in thanks."
              at: newest
              floats: "Thanks! +{thanks}"
      - score_feature: feature

  score_feature:
    takes: {feature: list of part}
    do:
      - for: who
        in: visitors(feature)
        do: [{award: {who, feature, points: points_for(feature)}}]
      - remove: pieces_on(feature)

  award:
    takes: {who: seat, feature: list of part, points: number}
    do:
      - {add: {who.from_lanes: points}, if: first(feature) is lane}
      - {add: {who.from_ponds: points}, if: first(feature) is pond}
      - {add: {who.from_meadows: points}, if: first(feature) is meadow}
      - say:
          text: >-
            {who} scores {points} for {if open_ends(feature)}an unfinished{else}a finished{end} {first(feature).terrain}.
          at: first(r for r in pieces_on(feature) if r.owner == who)
          floats: "+{points}"
          sound: gain
