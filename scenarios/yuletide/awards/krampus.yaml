turning_points:
  wish_met: {when: meet_wish, text: "A wish is met with {card}", picture: yuletide/tokens/wish.svg}

counts:
  gifts_found:
    label: Gifts found
    award: Father Christmas
    picture: yuletide/tokens/gift_tag.svg
    when: take_a_gift
    by: who
  sacked:
    label: Items put in the sack
    award: Light fingers
    picture: yuletide/monsters/krampus.svg
    when: into_the_sack
    by: traitor
    add: count(cards)
