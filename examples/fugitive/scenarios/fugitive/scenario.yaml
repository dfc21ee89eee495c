language: 1
name: Fugitive
text: The Fox robs Saltmarket by night, unseen. Two hounds of the watch follow the sounds that she makes.
players: [2, 3]
minutes: 15
picture: fugitive/cover.svg
ambience: night
map: saltmarket.tmx
include: [pieces.yaml, hints.yaml, looks.yaml, book.yaml, awards.yaml]

values:
  haul: 4       # the treasures that the Fox must steal
  hours: 14     # the rounds until dawn

terms:
  noise: {footsteps: footsteps, splash: a splash, rattle: a rattle of tiles, silence: nothing}

state:
  suspects: list of space     # where the Fox may be, by all that everyone has seen and heard
  earlier_suspects: list of any   # the same, before each of her moves
  noises: list of noise       # what was heard of each move
  sighted: false
  tiptoes: 3

seat_options:
  role: {label: Role, from: [fox, hound], needs: [{one_of: fox}]}

queries:
  ground: links - roofs
  unstolen: "[t for t in treasures if t.place is space]"
  loot: treasures - unstolen
  watch: seats - [fox.owner]
  hideouts: "[s for s in spaces if distance(s, places(hounds), along=ground) > 1] - places(unstolen)"
  way_between: {takes: {here: space, there: space}, is: "first(links_between(here, there))"}
  # Where a move from here can lead, if this is what was heard of it.
  exits:
    takes: {here: space, heard: noise}
    is: >-
      here.neighbours if heard == silence else
      [s for way in links_at(here) if way.sound == heard for s in way.ends if s != here]
  spread: {takes: {heard: noise}, is: "distinct([s for old in suspects for s in exits(old, heard)]) - places(hounds)"}
  escapes: fox.place.neighbours - places(hounds)
  beat: {takes: {here: space}, is: "[s for way in links_at(here) if way.sound != rattle for s in way.ends if s != here]"}

play:
  - take_sides
  - set: {suspects: hideouts}
  - turn: fox
    do:
      - choose:
          who: fox
          as: hideout
          from: hideouts
          secret: true
          prompt: Choose where to hide. The hounds will not see it.
          label: Hide at the {hideout}
          why_not: You must start away from the hounds, and not on a treasure.
          page: fox
          bot: {score: "prospects(hideout, places(unstolen))", vary: 25, why: It is near a treasure that the hounds do not guard.}
      - move: {piece: fox, to: hideout}
      - say: {text: The Fox is somewhere in Saltmarket., seen_by: everyone}
  - play_the_night

procedures:
  take_sides:
    - pick:
        from: "[s for s in seats if s.chosen_role == fox] or [s for s in seats if not s.chosen_role]"
        as: thief
    - set: {fox.owner: thief}
    - for: dog
      in: hounds
      do:
        - pick:
            from: "[s for s in watch if s.chosen_role == dog] or all_best(watch, by=-share_of(each))"
            as: handler
        - set: {dog.owner: handler}

  play_the_night:
    - while: round < hours
      do:
        - round:
            - {turn: fox, do: [{offer: {phase: running, to: fox}}]}
            - for: seat
              in: watch
              do: [{turn: seat, do: [{hounds_turn: seat}]}]
    - end: {ending: dawn, winners: watch}

  hounds_turn:
    takes: {who: seat}
    do:
      - for: dog
        in: pack_of(who)
        do: [{offer: {phase: hunting, to: dog}}]

  slip_away:
    takes: {to: space, heard: noise}
    do:
      - set: {sighted: false}
      - move: {to, piece: fox}
      - add: {earlier_suspects: [suspects], noises: [heard]}
      - set: {suspects: spread(heard) - places(unstolen)}
      - if: pieces(to, treasure)
        then: [{steal: "first(pieces(to, treasure))"}]
        else:
          - move: {piece: "first(c for c in clues if c.sound == heard and not c.place)", to: overheard}
          - say: {text: "The Fox moves. The hounds hear {heard}.", seen_by: everyone}

  steal:
    takes: {prize: treasure}
    do:
      - set: {sighted: true, suspects: [fox.place]}
      - remove: overheard.pieces
      - move: {piece: prize, to: fox.owner}
      - say:
          title: Stop, thief!
          text: The Fox is seen at the {fox.place}, stealing {prize}. That makes {count(loot)} of {haul}.
          picture: fugitive/fox.svg
          at: fox
          sound: gain
          seen_by: everyone
      - {end: {ending: got_away, winners: fox}, if: count(loot) == haul}

  search:
    takes: {dog: hound, spot: space}
    do:
      - move: {piece: dog, to: spot}
      - if: spot == fox.place
        then:
          - set: {sighted: true, suspects: [spot]}
          - say: {text: "{dog} catches the Fox at the {spot}!", at: spot, seen_by: everyone}
          - end: {ending: caught, winners: watch}
      - say: {text: "{dog} {if spot in suspects}searches the {spot}, and finds nobody{else}goes to the {spot}{end}.", at: spot}
      - subtract: {suspects: [spot]}

phases:
  running: {for: fox, once: true, page: fox, prompt: "Move one place. The hounds hear which kind of way you take."}
  hunting: {for: hound, once: true, page: hounds, prompt: "Move {me} along a lane or a canal, or keep watch."}

actions:
  run:
    during: running
    label: Run to the {to}
    direct: true
    choose:
      to: &next_place
        from: escapes
        why_not:
          - {if: target.space in places(hounds), say: A hound stands there.}
          - {if: target.space == me.place, say: You must move on.}
          - No lane, canal or rooftop leads there from where you are.
    do:
      - slip_away: {to, heard: "way_between(me.place, to).sound"}
    bot:
      let: {prizes: places(unstolen)}
      score: run_worth(to, prizes, count(spread(way_between(me.place, to).sound) - prizes))
      vary: 12
      why: It is as good a way as any to a treasure.

  tiptoe:
    during: running
    title: Tiptoe ({tiptoes} left)
    label: Tiptoe to the {to}
    text: Move without a sound, so that the hounds cannot tell which kind of way you took.
    picture: fugitive/silence.svg
    needs:
      - {that: tiptoes > 0, else: You have no tiptoes left.}
    choose:
      to: *next_place
    do:
      - subtract: {tiptoes: 1}
      - slip_away: {to, heard: silence}
    bot:
      let:
        prizes: places(unstolen)
        cover: count(spread(silence) - prizes)
        loud: count(spread(way_between(me.place, to).sound) - prizes)
        pressed: to not in prizes and loud <= 2 and distance(to, places(hounds), along=ground) <= 2
      score: >-
        run_worth(to, prizes, cover) + because(2, "The hounds are close, and a sound would give you away.")
        if pressed else -500
      vary: 12

  chase:
    during: hunting
    label: Move to the {to}
    direct: true
    choose:
      to:
        from: beat(me.place) - places(hounds)
        why_not:
          - {if: target.space in places(hounds), say: A hound stands there already.}
          - {if: target.space in me.place.neighbours, say: Hounds cannot climb the rooftops.}
          - "No lane or canal leads there from the {me.place}, where {me} stands."
    do:
      - search: {dog: me, spot: to}
    bot:
      let: &bearings
        other: first(hounds - [me]).place
        paths: ground
      score: post_worth(to, other, paths)

  stay:
    during: hunting
    title: Keep watch
    picture: fugitive/stay.svg
    label: Keep watch
    text: Stay here. The Fox cannot enter a place where a hound stands.
    do:
      - say: {text: "{me} keeps watch at the {me.place}.", at: me}
    bot:
      let: *bearings
      score: post_worth(me.place, other, paths)
      why: No move would leave this hound better placed.

endings:
  got_away: {title: Clean away, text: "With {haul} treasures in her sack, the Fox is over the wall. Her trail is on the board.", picture: fugitive/fox.svg}
  caught: {title: Caught by the tail, text: "The chase ends at the {fox.place}. Her trail is on the board.", picture: fugitive/bramble.svg}
  dawn: {title: Dawn breaks, text: The town wakes before the Fox has filled her sack. Her trail is on the board., picture: fugitive/dawn.svg}
