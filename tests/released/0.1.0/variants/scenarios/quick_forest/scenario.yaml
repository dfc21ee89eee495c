language: 1
extends: forest
name: The Quick Forest
values:
  witch_steps: 5
options:
  round_limit: {default: 40}
state: {captures: 0}
triggers:
  - after: capture
    do:
      - add: {captures: 1}
      - say: "{victim} is capture number {captures}."
modifiers:
  - {change: steps_for, if: not unlit_runes, add: 1}
