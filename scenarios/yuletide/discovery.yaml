# Laying rooms: by exploring, and in a haunt's set-up.

piles:
  room_stack: {name: the room stack, seen_by: nobody}

state:
  frontier: list of room      # rooms with a door that can still be explored
  jammed_doors: list of door  # doors that no tile would fit, until the house next changes

queries:
  usable_doors:
    takes: {room: room}
    is: >-
      [] if room not in frontier else
      open_doors([room]) - jammed_doors if jammed_doors else open_doors([room])

  may_explore:
    takes: {who: figure}
    is: who.place in frontier and can_step(who)

  # A tile may close a floor's last open door only if it is the floor's last tile.
  fitting_sites:
    takes: {tile: room, door: door}
    let:
      ways: sites(tile, door)
    is: >-
      [site for site in ways if doors_left(site)] or
      ([] if not ways or any(floor_of(door.room) in floors_for(t) for t in room_stack.pieces if t != tile) else ways)

  doors_for:
    takes: {room: room}
    is: open_doors([r for r in spaces if floor_of(r) in floors_for(room)])

  # Where a haunt may lay a room. If it can, it leaves its floor an open door; then it uses the floor `storey`; and then
  # it lies next to none of `apart`.
  places_for:
    takes: {room: room, storey: text, apart: list of room}
    let:
      anywhere: "[s for d in doors_for(room) for s in sites(room, d)]"
      on_storey: "[s for d in doors_for(room) if floor_of(d.room) == storey for s in sites(room, d) if doors_left(s)]"
      ways: on_storey or [s for s in anywhere if doors_left(s)] or anywhere
    is: "[s for s in ways if not any(n in apart for n in neighbours_at(s))] or ways"

  skips_event:
    takes: {who: explorer}
    is: who.evil

actions:
  explore:
    during: explorer_turn
    if: me.moves and (me.place in frontier or open_doors([me.place]))
    title: Explore
    label: Explore beyond {door}
    text: Go through an open door and lay a new room. That ends your turn.
    picture: yuletide/icons/room_back.svg
    page: discovery
    direct: true
    needs:
      - {that: me.place in frontier, else: No room that is left in the stack fits here.}
      - {that: may_explore(me), else: You cannot leave by that door now. Leaving an obstacle or an enemy costs 2.}
    choose:
      door: {from: usable_doors(me.place), prompt: Choose an open door.}
    do:
      - explore: {door, who: me}
    bot:
      score: exploring_worth(me)
      why: >-
        {if haunt}There is no goal that you can walk to, so open up the house.{else}New rooms bring items and omens,
        which make you stronger.{end}

procedures:
  explore:
    takes: {who: explorer, door: door}
    do:
      - draw_tile: {who, door, as: tile}
      - stop_if: not tile
      - choose:
          who: who
          as: site
          from: fitting_sites(tile, door)
          prompt: Turn the {tile}, and lay it.
          label: Lay the {site}
          page: discovery
          bot:
            score: doors_left(site)
            why: This way round leaves the most doors to explore.
      - lay_room: site
      - set: {who.done: true, who.has_moved: true, who.moves: 0}
      - move: {piece: who, to: tile}
      - say: {text: "{who} discovers the {tile}.", at: tile}
      - discover: {who, room: tile}
      - draw_for_symbol: {who, room: tile}
      - arrive: {who, room: tile}
        if: who.place == tile

  # Takes the first tile that fits out of the stack, burying those above it. Gives none if no tile fits.
  draw_tile:
    takes: {who: figure, door: door}
    do:
      - next_tile: {door, as: tile}
      - return: tile

  next_tile:
    takes: {door: door}
    do:
      - for: tile
        in: room_stack.pieces
        do:
          - if: floor_of(door.room) in floors_for(tile) and fitting_sites(tile, door)
            then:
              - remove: tile
              - return: tile
          - move: {piece: tile, to: room_stack}
      - say: No room in the stack fits beyond {door}. The attempt costs nothing.
      - add: {jammed_doors: [door]}
      - subtract: {frontier: [door.room]}
        if: not usable_doors(door.room)

  lay_room:
    takes: {site: site, furnished: truth}
    defaults: {furnished: true}
    do:
      - lay: site
      - survey
      - furnish: site.room
        if: furnished

  survey:
    - let: {unfinished: []}
    - for: storey
      in: storeys
      do:
        - for: tile
          in: room_stack.pieces
          do:
            - if: storey in floors_for(tile)
              then: [{add: {unfinished: [storey]}}, leave_loop]
    - set:
        jammed_doors: []
        frontier: >-
          distinct([door.room for door in
          open_doors(spaces if unfinished == storeys else [r for r in spaces if floor_of(r) in unfinished])])

  # A room's own versions of these hold its text. `furnish` happens unless a haunt says not; `discover` is for its finder.
  furnish:
    takes: {room: room}
    do: []

  discover:
    takes: {room: room, who: explorer}
    do: []

  draw_for_symbol:
    takes: {room: room, who: explorer}
    do:
      - cases:
          - if: room.symbol == omen
            then: [{draw_omen: who}]
          - if: room.symbol == item
            then: [{draw_item: who}]
          - if: room.symbol == event and skips_event(who)
            then:
              - ask:
                  who: who
                  prompt: You may skip this room's event.
                  page: discovery
                  answers:
                    face_event: {label: Draw the event, do: [{draw_event: who}]}
                    skip_event:
                      label: Skip it
                      do: [{say: "{who} slips past the event."}]
                      bot:
                        score: 1
                        why: Events do harm as often as good.
          - if: room.symbol == event
            then: [{draw_event: who}]

  # Lays a room that a haunt calls for, with no cards or bonuses, unless it is laid already. The side that is setting up
  # chooses among `places_for` it; at any other time the place is drawn by lot. Gives the room, or the Hallway if no door is left.
  place_room:
    takes: {room: room, storey: text, apart: list of room}
    defaults: {storey: "", apart: []}
    do:
      - return: room
        if: floor_of(room)
      - let:
          legal: places_for(room, storey, apart)
          doors: "[d for d in doors_for(room) if any(s in legal for s in sites(room, d))]"
      - return: hallway
        if: not doors
      - remove: room
      - if: setting_up
        then:
          - choose:
              who: setting_up
              as: door
              from: doors
              prompt: >-
                Where does the {room} go? Choose a glowing door: {distinct([floor_of(d.room) for d in doors])}.
              label: Lay the {room} beyond {door}
              page: haunt
              chore: true
              bot:
                score: placing_worth(room, door.room)
                why: It puts the room where your side is best served.
          - choose:
              who: setting_up
              as: site
              from: "[s for s in sites(room, door) if s in legal]"
              prompt: Turn the {room}, and lay it.
              label: Lay the {site}
              page: haunt
              chore: true
              bot:
                score: doors_left(site)
                why: This way round leaves the most doors to explore.
          - lay: site
        else:
          - pick: {from: doors, as: door}
          - lay: best([s for s in sites(room, door) if s in legal], by=doors_left(each))
      - survey
      - furnish: room
      - shuffle: room_stack
      - say: {text: "The {room} appears.", at: room}
      - return: room
