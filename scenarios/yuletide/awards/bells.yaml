counts:
  bells_carried:
    label: Bells picked up
    award: Bell-catcher
    picture: yuletide/tokens/bell_speed.svg
    value: count([b for b in all_bells if b.place == me.explorer])
    take: rises
  bells_silenced:
    label: Bells silenced
    award: Silent night
    picture: yuletide/tokens/blessing.svg
    if: me == current
    value: count(silenced_bells)
    take: rises
