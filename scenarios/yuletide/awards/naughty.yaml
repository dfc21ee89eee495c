counts:
  presents:
    label: Presents given
    award: On the nice list
    picture: yuletide/tokens/gift_tag.svg
    when: unwrap
    by: giver
  meals: {label: Meals eaten, award: Sweet tooth, picture: yuletide/tokens/food.svg, when: eat, by: traitor}
  coal_left: {label: Coal left behind, award: Coal merchant, picture: yuletide/monsters/coal.svg, when: leave_coal, by: traitor}
