language: 1
extends: conquest
name: Rich Conquest
values:
  starting_figures: {by_players: {2: 45, 3: 40, 4: 35, 5: 30}}
  regions_per_recruit: 2
triggers:
  - before: knock_out
    do: [{say: "{loser} is beaten by {by}."}]
modifiers:
  - {change: recruits_for, if: count(regions_of(me)) < 4, add: 2}
