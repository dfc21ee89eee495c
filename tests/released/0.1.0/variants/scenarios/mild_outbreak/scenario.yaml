language: 1
extends: outbreak
name: A Mild Outbreak
values:
  least_recruits: 5
  tower_bonus: 2
triggers:
  - after: begin_turn
    if: count(regions_of(me)) < 3
    do: [{draw_crate: me}]
modifiers:
  - {change: regroups_for, add: 1}
