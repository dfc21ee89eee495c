# Events that set a goal for the turn. Each has an `aim`, counts its progress, and has its own `reward`.

state:
  progress: 0

kinds:
  goal:
    is: event
    fields: {aim: 1}
    looks: [{caption: Goal}]
    own:
      happen: [{set: {progress: 0}}]

queries:
  progress_on:
    takes: {card: goal, me: seat}
    is: progress

  # What a goal's progress counts, for its panel.
  counted_by:
    takes: {card: goal}
    is: '"regions taken"'

procedures:
  judge_goal:
    takes: {card: goal, me: seat}
    do:
      - if: progress_on(card, me) >= card.aim
        then:
          - say: {text: "{me} meets the goal of {card}.", sound: gain}
          - reward: {card, me}
        else:
          - say: "{me} misses the goal of {card}."

  reward:
    takes: {card: goal, me: seat}

pieces:
  cull:
    is: goal
    name: The Cull
    picture: outbreak/events/cull.svg
    text: Kill {it.aim} walkers from now to the end of your turn to gain a grenade.
    has: {aim: 4}
    triggers:
      - after: kill
        if: today == it and not side.owner
        do: [{set: {progress: "min(it.aim, progress + amount)"}}]
    modifiers:
      - {change: meets_goal, if: today == it and not target.owner, to: progress < it.aim <= progress + target.figures}
      - change: prize
        if: today == it and not target.owner and progress < it.aim
        add: because(1, "Killing the walkers in {target} counts for the event.")
    own:
      counted_by: '"walkers killed"'
      reward: [{gain_grenade: me}]

  clear_the_road:
    is: goal
    name: Clear the Road
    picture: outbreak/events/clear_the_road.svg
    text: Take {it.aim} regions from walkers this turn to gain an extra crate.
    has: {aim: 2}
    triggers:
      - {before: conquer, if: today == it and not loser, do: [{add: {progress: 1}}]}
    modifiers:
      - change: prize
        if: today == it and not target.owner
        add: because(1, "Taking {target} from the walkers counts for the event.")
      - {change: meets_goal, if: today == it and not target.owner, to: progress == it.aim - 1}
    own:
      counted_by: '"taken from walkers"'
      reward: [{draw_crate: me}]

  land_grab:
    is: goal
    name: Land Grab
    picture: outbreak/events/land_grab.svg
    text: Take {it.aim} regions this turn, and {it.settlers} survivors join you as it ends.
    has: {aim: 3}
    fields: {settlers: 4}
    triggers:
      - {before: conquer, if: today == it, do: [{add: {progress: 1}}]}
    modifiers:
      - {change: meets_goal, if: today == it, to: progress == it.aim - 1}
    own:
      reward: [{recruit: {me, amount: it.settlers}}]

  armoury_raid:
    is: goal
    name: Armoury Raid
    picture: outbreak/events/armoury_raid.svg
    text: Take a strategic location this turn to gain a grenade and an extra crate.
    triggers:
      - {before: conquer, if: today == it and target.strategic, do: [{set: {progress: 1}}]}
    modifiers:
      - change: prize
        if: today == it and target.strategic
        add: because(3, "A starred region counts for the event.")
      - {change: meets_goal, if: today == it and target.strategic, to: not progress}
    own:
      counted_by: '"starred regions taken"'
      reward: [{gain_grenade: me}, {draw_crate: me}]

  vendetta:
    is: goal
    name: Vendetta
    picture: outbreak/events/vendetta.svg
    text: Take a region from a rival this turn. As it ends, steal a crate at random from the last rival that you beat.
    fields: {victim: seat}
    triggers:
      - {before: conquer, if: today == it and loser, do: [{set: {progress: 1, it.victim: loser}}]}
    modifiers:
      - change: prize
        if: today == it and target.owner and target.owner.hand.pieces
        add: because(2, "Taking {target} from a rival with crates counts for the event.")
      - {change: meets_goal, if: today == it and target.owner and target.owner.hand.pieces, to: not progress}
    own:
      counted_by: '"taken from a rival"'
      reward:
        - pick: {from: it.victim.hand.pieces, as: loot}
        - if: loot
          then:
            - move: {piece: loot, to: me.hand}
            - say: "{me} steals a crate from {it.victim}."
          else:
            - say: "{it.victim} has no crate to steal."

  hold_the_line:
    is: goal
    name: Hold the Line
    picture: outbreak/events/hold_the_line.svg
    text: End this turn with {it.aim} regions of {it.guards} or more survivors each to build a tower.
    has: {aim: 4}
    fields: {guards: 3}
    modifiers:
      # For bots: a regroup gives up no guard that the goal needs, and one that makes the last guard comes first.
      - change: worth_moving
        if: today == it and source.figures >= it.guards and it.aim - 1 <= progress_on(it, current) <= it.aim
        to: min(source.figures - it.guards, max(value, it.guards - target.figures))
      - change: regrouping_bonus
        if: today == it and target.figures < it.guards <= target.figures + amount and progress_on(it, current) == it.aim - 1
        add: because(20, "With {target} guarded, you meet the event's goal.")
    own:
      counted_by: '"regions guarded"'
      progress_on: count([r for r in regions_of(me) if r.figures >= it.guards])
      reward: [{gain_tower: me}]
