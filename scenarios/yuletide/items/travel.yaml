# Items that help their holder get about.

values:
  skating_roll: 2
  flue_cost: 3
  landings: [basement_landing, hallway, upper_landing]

queries:
  # For bots: how many more steps than it has this figure would need to reach a goal.
  steps_short:
    takes: {who: explorer}
    let:
      goals: reachable_goals(who)
    is: steps_to(who, who.place, goals) - who.moves if goals else 0

  # For bots: a short cut comes before a walk if it saves more steps than it costs.
  short_cut_worth:
    takes: {who: explorer, room: room, cost: number}
    let:
      goals: goal_rooms(who)
      saved: steps_to(who, who.place, goals) - steps_to(who, room, goals) if goals else 0
    is: 21 + min(saved, 9) if saved > cost else -1

pieces:
  snowshoes:
    is: item
    name: the Snowshoes
    picture: yuletide/items/snowshoes.svg
    story: They work just as well on furniture.
    text: Obstacle tokens do not slow you. Enemies still do.
    has: {worth: 2}
    modifiers:
      - change: slow_rooms
        order: -1
        if: it.place == who
        to: places(enemies_of(who))

  skates:
    is: item
    name: the Skates
    picture: yuletide/items/skates.svg
    story: Ice forms just ahead of the blades.
    text: |-
      Once a turn, roll {it.dice} dice. {skating_roll}+: gain that much movement. Less: take 1 physical damage.
    has: {worth: 4}
    fields: {dice: 2}
    actions:
      skate:
        during: explorer_turn
        if: it.place == me
        title: Skate
        text: Roll {it.dice} dice for more movement. Under {skating_roll}, you fall and take 1 physical damage.
        picture: yuletide/items/skates.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use: it
          - explain_roll:
              aim: '"to skate"'
              stake: '"Succeed, and the total is added to your movement. Fail, and take 1 physical damage."'
          - roll_dice: {who: me, dice: it.dice, purpose: for_movement, need: skating_roll, as: total}
          - if: total >= skating_roll
            then: [{add: {me.moves: total}}]
            else: [{damage: {who: me, amount: 1}}]
        bot:
          score: 60 if me.might + me.speed > 6 and 0 < steps_short(me) <= 3 else -1
          why: Your goal is just out of reach, and you can stand a fall.

  sweeps_brush:
    is: item
    name: the Sweep's Brush
    picture: yuletide/items/sweeps_brush.svg
    story: It knows every flue in the house.
    text: Once a turn, indoors, spend {flue_cost} movement to climb to the Hallway or either Landing.
    has: {worth: 4}
    actions:
      climb_flue:
        during: explorer_turn
        if: it.place == me
        title: Climb the flue
        label: Climb to the {room}
        text: Spend {flue_cost} movement to go to the Hallway or either Landing.
        picture: yuletide/items/sweeps_brush.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
          - {that: me.moves >= flue_cost, else: "It takes {flue_cost} movement."}
          - {that: not me.place.outdoors, else: There is no chimney out here.}
          - {that: may_jump(me), else: You cannot leave that way now.}
        choose:
          room: {from: "landings - [me.place]", prompt: "Climb out where?"}
        do:
          - use: it
          - set: {me.moves: me.moves - flue_cost, me.has_moved: true}
          - relocate: {room, who: me}
        bot:
          score: short_cut_worth(me, room, flue_cost)
          why: It saves more steps than it costs.

  toboggan:
    is: item
    name: the Toboggan
    picture: yuletide/items/toboggan.svg
    story: No brakes, and no steering.
    text: Once a turn, spend 1 movement to slide to any room in your line of sight, past whatever is in the way.
    has: {worth: 4}
    actions:
      ride_toboggan:
        during: explorer_turn
        if: it.place == me
        title: Ride the Toboggan
        label: Slide to the {room}
        text: Spend 1 movement to go to any room in your line of sight.
        picture: yuletide/items/toboggan.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
          - {that: me.moves, else: You have no movement left.}
          - {that: may_jump(me), else: You cannot leave that way now.}
        choose:
          room:
            from: in_sight(me.place) - [me.place]
            prompt: Slide where?
            if_none: No room lies in a straight line from here.
            why_not: [It goes only in a straight line through doors.]
        do:
          - use: it
          - set: {me.moves: me.moves - 1, me.has_moved: true}
          - relocate: {room, who: me}
        bot:
          score: short_cut_worth(me, room, 1)
          why: It saves more steps than it costs.
