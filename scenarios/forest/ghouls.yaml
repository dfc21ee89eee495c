values:
  ghoul_steps: 6

phases:
  ghoul_turn:
    for: camper
    once: true
    prompt: Move up to {ghoul_steps} squares, or stay. End on a survivor to grab them.
    page: ghouls

queries:
  grip_of:
    takes: {me: camper}
    is: first(c for c in pieces(me.place, camper) if c.held_by == me)

  # Squares that a ghoul may cross, but not end on. The lair has room for all.
  taken_for_ghouls:
    let:
      crowded: places([c for c in campers if c.ghoul or c.slippery]) + [witch.place]
    is: crowded - [lair] + unattended_runes

  # A ghoul that waited on one of these could block it for ever.
  unattended_runes: unlit_runes - places(survivors)

  prey_beside:
    takes: {me: camper}
    is: first(c for c in pieces(me.place, camper) if not c.ghoul and not c.slippery and not c.held_by)

actions:
  shamble:
    during: ghoul_turn
    title: Move
    label: Move to {route}
    direct: true
    wait: true
    choose:
      route:
        from: routes(me.place, ghoul_steps, avoid=sanctuaries + places([shadow]), never_stop_at=taken_for_ghouls)
        prompt: Move up to {ghoul_steps} squares, or stay.
        note: "{'Move here to grab a survivor.' if route.end in places(survivors) else ''}"
        why_not:
          - if: target.space == me.place and me.place not in unattended_runes
            say: To stay where you are, press {'Hold on' if grip_of(me) else 'Stay and grab' if prey_beside(me) else 'Stay here'}.
          - {if: target.space in sanctuaries, say: A ghoul cannot enter the camp or a safe zone.}
          - {if: target.space == shadow.place, say: The shadow blocks everybody.}
          - {if: target.space in places(ghouls) or target.space == witch.place, say: The witch's side must end apart.}
          - {if: "any(s.slippery and s.place == target.space for s in survivors)", say: They must have a turn first.}
          - {if: target.space in taken_for_ghouls, say: A ghoul cannot wait on an empty unlit rune.}
          - That is out of reach. A ghoul moves up to {ghoul_steps} squares.
    do:
      - let: {held: grip_of(me)}
      - if: held
        then:
          - set: {held.held_by: none}
          - say: "{me} lets {held} go."
      - move: {piece: me, along: route}
      - grab: {me, victim: prey_beside(me)}
        if: prey_beside(me)
    bot:
      let: {quarry: ghoul_quarry(me)}
      score: shambling_worth(route, quarry)
      why: It is the best square from which to hunt.

  hold_on:
    during: ghoul_turn
    if: grip_of(me)
    title: Hold on
    text: Stay, and keep your grip until they break free or the witch comes.
    bot:
      score: 500
      why: Holding on keeps them still for the witch.

  lurk:
    during: ghoul_turn
    if: not grip_of(me)
    title: "{'Stay and grab' if prey_beside(me) else 'Stay here'}"
    label: Stay here
    text: A ghoul need not move. It grabs a survivor on its square, unless they have only just got free.
    page: ghouls
    needs:
      - {that: me.place not in unattended_runes, else: A ghoul cannot wait on an empty unlit rune.}
    do:
      - say: {text: "{me} stays where it is.", at: me}
      - grab: {me, victim: prey_beside(me)}
        if: prey_beside(me)
    bot:
      score: lurking_worth(me)
      why: No move would bring you nearer a survivor whom you can grab.

procedures:
  ghoul_turn:
    takes: {me: camper}
    do:
      - if: me.misses_turn
        then:
          - set: {me.misses_turn: false}
          - say: {text: "{me} waits in the lair, turning green.", at: me}
        else:
          - offer: {phase: ghoul_turn, to: me}

  grab:
    takes: {me: camper, victim: camper}
    do:
      - set: {victim.held_by: me}
      - say: {text: "{me} grabs {victim}!", at: victim, sound: hit}
      - struggle: victim

  struggle:
    takes: {me: camper}
    do:
      - ask:
          who: me
          prompt: A ghoul has you. An even roll breaks free.
          page: ghouls
          wait: true
          answers: {struggle: Roll to break free}
      - roll: {by: me, label: to break free, why: An even number breaks free., at_once: true, as: total}
      - if: total % 2 == 0
        then:
          - set: {me.held_by: none, me.slippery: true}
          - say: {text: "{me} breaks free.", at: me}
        else:
          - set: {me.misses_turn: true}
          - say: {text: "{me} is held fast, and will miss a turn.", at: me}
