language: 1
extends: yuletide
name: Yuletide House, with the Long Frost
include: [frost.yaml]
pieces:
  bells: {has: {omens: [holy_symbol], traitor_rule: the_stranger}}
