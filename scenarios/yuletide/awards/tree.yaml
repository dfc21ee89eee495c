counts:
  decorations:
    label: Decorations hung
    award: Trimmer of the tree
    picture: yuletide/tokens/decoration.svg
    if: me == current
    value: decorations_hung
    take: rises
  planted:
    label: Monsters planted
    award: Green fingers
    picture: yuletide/monsters/vine.svg
    when: tree_plants_one
    by: traitor
