# What the marsh calls things. Its rules come with its fords and reeds: see terrain/.

values:
  barrier: "water or trees"
  power_effects:
    - "cross one square of water or trees"
    - "swap two items on the map"
    - "set a trap that costs a turn"
    - "block a path with her shadow"
    - "slow a survivor by a step"
    - "send a survivor back to the camp"
  power_prompts:
    - "Phase: in this move you may cross one square of water or trees."
    - "Illusion: you may swap two items on the map. Then move."
    - "Trap: you may set one, which costs a survivor a turn. Then move."
    - "Creeping shadow: you may summon it to block a path. Then move."
    - "Wound: you may slow one survivor by a step. Then move."
    - "Recall: you may send one survivor back to the camp. Then move."

kinds:
  path: {name: the peat}
  boardwalk: {is: space, name: the boardwalk}
  teleport: {text: One step leads to its twin on the far side of the marsh.}

book:
  marsh:
    title: The marsh
    picture: forest/marsh/stilt_hut.svg
    text: |
      Islands lie in black water, joined by boardwalks and fords. The fords are the short ways, but only while the tide is out. Between the safe zones, reeds are the only cover.
      Open water counts as trees: it blocks every step, and with Phase the witch may cross one square of it.
