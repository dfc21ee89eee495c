# Events that move explorers, or leave a passage, an obstacle or the blessing.

pieces:
  ghost_sleigh:
    is: event
    name: The Driverless Sleigh
    picture: yuletide/events/ghost_sleigh.svg
    story: It waits, with the rug turned back.
    text: You may ride to any room that is outdoors or has another explorer in it.
    has: {worth: 4}
    own:
      happen:
        - choose:
            who: who
            as: room
            from: "[r for r in spaces if r != who.place and (r.outdoors or r in places(living))]"
            prompt: Ride where?
            label: Ride to the {room}
            skip: Let it go
            bot:
              score: room_appeal(who, room) - 1
              why: It takes you nearer to where you are heading.
              why_not: No room on offer is nearer to where you are heading.
        - relocate: {who, room}
          if: room

  whiteout:
    is: event
    name: Whiteout
    picture: yuletide/events/whiteout.svg
    story: It is snowing indoors, and you cannot find the walls.
    text: Go to a random other room on this floor. If it is outdoors, lose 1 Might.
    has: {worth: 2}
    own:
      happen:
        - pick: {from: "[r for r in spaces if r != who.place and floor_of(r) == floor_of(who.place)]", as: room}
        - stop_if: not room
        - relocate: {who, room}
        - lose: {who, trait: might}
          if: room.outdoors

  looking_glass:
    is: event
    name: The Looking Glass
    picture: yuletide/events/looking_glass.svg
    story: The reflection is someone else's, and it takes your wrist.
    text: Change places with the explorer who is farthest from you.
    own:
      happen:
        - choose:
            who: who
            as: twin
            from: all_best(others_than(who), by=distance(who.place, each.place))
            prompt: Change places with whom?
            label: Change places with {twin}
            bot:
              score: room_appeal(who, twin.place)
              why: Of these rooms, it is the best placed for where you are heading.
        - stop_if: not twin
        - let: {here: who.place}
        - relocate: {who, room: twin.place}
        - relocate: {who: twin, room: here}

  dinner_gong:
    is: event
    name: The Dinner Gong
    picture: yuletide/events/dinner_gong.svg
    story: Nobody struck it, and nobody can resist.
    text: Every other explorer who has a way to you moves one room nearer.
    own:
      happen:
        - let: {here: who.place}
        - for: diner
          in: others_than(who)
          do:
            - if: diner.place
              then:
                - choose:
                    who: diner
                    as: room
                    from: "[r for r in diner.place.neighbours if distance(r, here) < distance(diner.place, here)]"
                    prompt: The gong calls you to the {here}. Which way?
                    label: Go to the {room}
                    bot:
                      score: room_appeal(diner, room)
                      why: Of these rooms, it is the best placed for where you are heading.
                - relocate: {room, who: diner}
                  if: room

  advent_door:
    is: event
    name: The Twenty-Fifth Door
    picture: yuletide/events/advent_door.svg
    story: The calendar has one door too many, and it is just your size.
    text: Open a secret passage from here to any room on another floor.
    has: {worth: 5}
    own:
      happen:
        - choose:
            who: who
            as: room
            from: "[r for r in spaces if floor_of(r) != floor_of(who.place)]"
            prompt: Where does the door lead?
            label: Open it on the {room}
            bot:
              score: distance(who.place, room) + distance(room, who.place)
              why: It makes the longest short cut.
        - open_passage: {here: who.place, there: room}

  hoofprints:
    is: event
    name: Hoofprints
    picture: yuletide/events/hoofprints.svg
    story: They lead into the wall.
    text: |-
      Open a secret passage to a random omen room, or else the Entrance Hall. You may go through now for 1 Sanity.
    has: {worth: 4}
    own:
      happen:
        - pick: {from: "[r for r in spaces if r.symbol == omen and r != who.place] or [entrance_hall]", as: lair}
        - open_passage: {here: who.place, there: lair}
        - ask:
            who: who
            prompt: Follow the prints to the {lair}?
            answers:
              follow_prints:
                label: Follow, and lose 1 Sanity
                if: who.sanity > 1 and lair in who.place.neighbours
                do: [{lose: {who, trait: sanity}}, {relocate: {who, room: lair}}]
                bot:
                  score: -1
                  why_not: It is not worth the Sanity, and the passage stays open.
              ignore_prints: Stay here

  snowdrift:
    is: event
    name: Snowdrift
    picture: yuletide/events/snowdrift.svg
    story: The door bursts in, and half the winter follows.
    text: Put an obstacle in this room, and in every room outdoors.
    has: {worth: 1}
    own:
      happen:
        - for: room
          in: "[who.place] + [r for r in spaces if r.outdoors]"
          do: [{obstruct: room}]

  holly_thicket:
    is: event
    name: The Holly Spreads
    picture: yuletide/events/holly_thicket.svg
    story: The wreath has taken root.
    text: Tear it out and take a die of physical damage, or put an obstacle in every adjacent room.
    has: {worth: 1}
    own:
      happen:
        - ask:
            who: who
            prompt: The holly is creeping under the doors.
            answers:
              tear_holly:
                label: Tear it out
                do: [{damage_dice: who}]
                bot:
                  score: who.might + who.speed - 8.5
                  why: Your Might and Speed can take the damage.
                  why_not: Your Might and Speed are too low to risk the damage.
              leave_holly:
                label: Let it grow
                do: [{for: room, in: who.place.neighbours, do: [{obstruct: room}]}]

  midwinter_star:
    is: event
    name: The Midwinter Star
    picture: yuletide/events/midwinter_star.svg
    story: It stops, right overhead.
    text: Put the blessing in this room. Heroes here add a die to their trait rolls.
    has: {worth: 5}
    own:
      happen: [{bless: who.place}]

  wassail_bowl:
    is: event
    name: The Wassail Bowl
    picture: yuletide/events/wassail_bowl.svg
    story: You drink to absent friends.
    text: Pick another explorer. They heal their lowest trait, and the blessing goes to their room.
    has: {worth: 5}
    own:
      happen:
        - choose:
            who: who
            as: friend
            from: others_than(who)
            prompt: Drink to whom?
            label: Drink to {friend}
            bot:
              score: 1 + wounds(friend, traits) if friend.evil == who.evil else -1
              why: Of your friends, {friend} has the most to heal.
        - stop_if: not friend
        - choose:
            who: friend
            as: trait
            from: "[t for t in lowest_traits(friend) if wounds(friend, [t])]"
            prompt: Heal which trait?
            label: Heal {trait}
            bot:
              score: wounds(friend, [trait])
              why: Your {trait} has lost the most steps.
        - heal: {who: friend, among: [trait]}
          if: trait
        - bless: friend.place
