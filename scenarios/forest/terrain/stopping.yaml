# For the squares on which a survivor may stop early.

queries:
  # A shortest way to each square within the roll.
  short_walks:
    takes: {me: camper, leaps: list}
    defaults: {leaps: []}
    is: >-
      routes(me.place, steps_for(me), avoid=barred_for(me), never_stop_at=taken_for(me),
      stop_at=places(traps) + [camp], leaps=leaps)
