# What the ending looks back on. None of it changes the game.

standing: {label: Points, text: What each group would have scored if the game had ended there., value: score(me)}

turning_points:
  knocked_out: {when: knock_out, text: "{loser} falls to {by or 'the walkers'}", picture: outbreak/walker.svg}

counts:
  conquests: {label: Regions taken, award: Warlord, picture: outbreak/region.svg, when: conquer, by: me}
  widest:
    label: Most regions at once
    award: High-water mark
    picture: outbreak/tower.svg
    value: count(regions_of(me))
    take: highest
  repelled:
    label: Attackers killed
    award: The wall
    picture: outbreak/star.svg
    when: take_losses
    by: target
    add: lost
  fallen: {label: Figures lost, award: Paid in blood, picture: outbreak/grenade.svg, when: kill, by: side, add: amount}
  walkers_killed:
    label: Walkers put down
    award: Gravedigger
    picture: outbreak/walker_head.svg
    when: kill
    if: not side.owner
    by: foe
    add: amount
  crates: {label: Crates drawn, award: Scavenger, picture: outbreak/crate.svg, when: draw_crate, by: me}
