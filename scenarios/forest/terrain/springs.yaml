# Read on any board that has a square of class `spring`.

kinds:
  spring:
    is: space
    name: a hot spring
    text: A wounded survivor may stop here early. Ending a walk here heals every wound.

modifiers:
  - change: walks_for
    if: me.wounds
    add: "[r for r in short_walks(me) if r.end is spring and not any(w.end == r.end for w in value)]"

  # For bots and hints.
  - change: walking_worth
    if: route.end is spring
    add: because(5 * sum(c.wounds for c in campers if c.owner == current), "The hot spring heals you.")

triggers:
  - after: step_on
    if: square is spring and square == me.place and me.wounds
    do:
      - set: {me.wounds: 0}
      - say: {text: "The hot spring heals {me}.", at: me, sound: gain}

book:
  springs:
    title: Hot springs
    picture: forest/ridge/spring.svg
    text: |
      A survivor who ends a walk in a hot spring loses every wound. A wounded survivor may stop there early.
      A spring gives no shelter, and never runs dry.
    rulings:
      - Only arriving heals. Someone who is wounded while in the water must leave it and come back.
