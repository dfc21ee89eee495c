queries:
  turns_to_light: 3 if options.slow_runes else 2

  camp_open_to:
    takes: {me: camper}
    is: not unlit_runes and (not options.earn_the_exit or me.runes_lit or not any(s.runes_lit for s in survivors))

  a_rune_is_being_lit: any(c.kindling for c in campers)

procedures:
  # A survivor has ended a turn on an unlit rune.
  kindle:
    takes: {me: camper}
    do:
      - add: {me.kindling: 1}
      - if: me.kindling < turns_to_light
        then:
          - say: {text: "{me} is lighting {me.place}. The witch can feel it.", at: me}
          - stop
      - set: {me.place.lit: true}
      - for: other
        in: pieces(me.place, camper)
        do: [{set: {other.kindling: 0}}]
      - add: {me.runes_lit: 1}
      - say:
          title: "{me} lights {me.place}"
          text: "{plural(count(unlit_runes), 'rune') if unlit_runes else 'That was the last'}{' to go' if unlit_runes else ''}."
          picture: forest/rune_lit.svg
          at: me.place
          sound: magic
      - say:
          title: The way home is open
          text: The first survivor to walk into the camp wins.
          picture: forest/rune_lit.svg
          at: camp
        if: not unlit_runes
