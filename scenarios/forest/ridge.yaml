# What the ridge calls things. Its rules come with its slides and springs: see terrain/.

values:
  barrier: "trees or rock"
  power_effects:
    - "cross one square of trees or rock"
    - "swap two items on the map"
    - "set a trap that costs a turn"
    - "block a path with her shadow"
    - "slow a survivor by a step"
    - "send a survivor back to the camp"
  power_prompts:
    - "Phase: in this move you may cross one square of trees or rock."
    - "Illusion: you may swap two items on the map. Then move."
    - "Trap: you may set one, which costs a survivor a turn. Then move."
    - "Creeping shadow: you may summon it to block a path. Then move."
    - "Wound: you may slow one survivor by a step. Then move."
    - "Recall: you may send one survivor back to the camp. Then move."

kinds:
  path: {name: the snow}
  steps: {is: space, name: the steps}
  bridge: {is: space, name: a rope bridge}
  teleport: {text: One step leads to its twin on the far side of the ridge.}

spaces:
  lair: {text: The witch's tower. Her captives wake here as ghouls.}

book:
  ridge:
    title: The ridge
    picture: forest/ridge/tower.svg
    text: |
      Four terraces climb from the camp to the witch's tower, and a gorge splits them. The way up is slow, by a few flights of steps and three rope bridges. The way down can be one step, on a slide.
      Cliffs, ice and the gorge count as trees: they block every step, and with Phase the witch may cross one square of them.
