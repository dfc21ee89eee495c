round_name: Round {round} of {hours}

turn_parts:
  running: {title: The Fox runs, now: round > 0 and current == fox.owner}
  hunting: {title: The hounds hunt}

looks:
  - {each: seat, progress: "{count(loot)} of {haul} stolen."}
  - each: seat
    if: it == fox.owner
    picture: fugitive/fox.svg
    colour: white
    caption: The Fox
    text: Steal {haul} treasures before dawn, and do not get caught.
    badges:
      - {picture: fugitive/silence.svg, value: "{tiptoes}", text: Tiptoes left.}
  - each: seat
    if: pack_of(it)
    like: first(pack_of(it))
    caption: "{pack_of(it)}"
    text: Catch the Fox, or keep her from {haul} treasures until dawn.
  - {each: fox, colour: white}
  - {each: bramble, colour: blue}
  - {each: pepper, colour: green}

panels:
  heard:
    name: Heard since {if loot}the last theft{else}nightfall{end}
    caption: "{if sighted}The Fox is in plain sight.{else}The clues leave {plural(count(suspects), 'place')}.{end}"
    cards: overheard.pieces

guides:
  suspected:
    kind: goal
    label: "{if me == fox.owner}Where the hounds think you may be{else}The Fox may be here{end}"
    picture: fugitive/suspect.svg
    if: round > 0 and not sighted
    spaces: suspects
  reach:
    kind: danger
    label: A hound can get here
    if: me == fox.owner
    spaces: in_reach - places(hounds)
    text: A hound can reach the {it} this round.
